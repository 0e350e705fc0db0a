import icepool
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.support import play
from tests.systems.enumeration import assert_solved_as_enumerated
from tests.systems.skirmish.battles import BLUE, CALM, FAR, RED, Fight, army, hero, scenario, unit


def solved(*arguments, **keywords):
    position = Fight(*arguments, **keywords).game.position
    return position.system.solve(position.state)


def sheets(facings):
    figures = {
        "attack": st.integers(0, 4),
        "defence": st.integers(1, 3),
        "hp": st.integers(1, 4),
        "mobility": st.sampled_from([1, 2, 4]),
        "facing": st.sampled_from(facings),
    }
    extras = {
        "class": st.sampled_from(["warrior", "mage", "ranger"]),
        "traits": st.just(["first_strike"]),
        "charge": st.just(2),
        "attack_in": st.just({"hill": 5}),
    }
    return st.fixed_dictionaries(figures, optional=extras)


HOUSE_RULES = st.fixed_dictionaries(
    {"blow_dice": st.just("1d2"), "max_rounds": st.integers(1, 4)},
    optional={
        "retaliation": st.booleans(),
        "retaliations_per_round": st.integers(0, 2),
        "attacks_per_round": st.just(2),
        "min_damage": st.integers(0, 2),
        "terrain_of": st.just("target"),
    },
)
FACING_WALLS = """walls:
  ours: {kind: log_wall, defence: 1, at: [2, 2], side: north}
  theirs: {kind: log_wall, defence: 0, at: [2, 3], side: south}
"""
GROUNDS = st.sampled_from(
    [
        "{}",
        "{map: {terrain: {hill: [[2, 2]], swamp: [[2, 3]]}}}",
        "{walls: {fence: {kind: barricade, at: [2, 3], side: south}}}",
        FACING_WALLS,
    ]
)
# The quicker faints of the blow in return, and the slower then finishes him.
HASTY_HERO = {"class": "warrior", "attack": 1, "defence": 1, "hp": 2, "mobility": 4, "facing": "s"}


@settings(max_examples=70, derandomize=True, deadline=None)
@given(sheets(["s", "se"]), sheets(["n", "nw"]), HOUSE_RULES, GROUNDS)
@example(HASTY_HERO, {"template": "infantry", "facing": "n"}, {}, "{}")
def test_the_fast_path_equals_the_enumerated_reading(red, blue, rules, ground):
    typed = scenario(RED, BLUE, rules=rules, more=ground)
    typed["sides"]["north"]["units"]["red"] = red | {"at": [2, 2]}
    typed["sides"]["south"]["units"]["blue"] = blue | {"at": [2, 3]}
    assert_solved_as_enumerated(play(typed).position)


def test_a_fight_to_the_death_has_its_known_odds():
    red = unit("red", (2, 2), extra="attack: 5, defence: 3, hp: 30")
    blue = unit("blue", (2, 3), "n", "attack: 4, defence: 3, hp: 30")
    ends = solved(red, blue, rules=CALM).ends
    assert (ends["north",], ends[()]) == pytest.approx((0.791285494286, 0.070399784445), abs=1e-12)


def test_it_agrees_with_icepool():
    def blow(lead):
        return (lead + icepool.d6 - icepool.d6).map(lambda margin: max(1, margin))

    def round_(hp, dealt, taken):
        red, blue = hp
        return (max(0, red - taken), max(0, blue - dealt)) if red and blue else (red, blue)

    end = icepool.map(round_, (7, 9), blow(2), blow(1), repeat=9, star=False)
    won = float(end.map(lambda red, blue: red > 0).probability(True))
    red, blue = unit("red", (2, 2), extra="attack: 4, hp: 7"), unit("blue", (2, 3), "n", "hp: 9")
    assert solved(red, blue, rules=CALM).ends["north",] == pytest.approx(won, abs=1e-12)


@pytest.mark.parametrize(
    ("north", "keys"),
    [
        (army(RED, FAR), {}),
        (unit("red", (2, 0)), {}),
        (unit("red", (2, 2), "n"), {}),
        (unit("red", (2, 2), extra="attack: null"), {}),
        (hero("red", "assassin", (2, 2)), {}),
        (RED, {"more": "{objectives: {hill: {hexes: [[2, 2]], rounds: 3}}}"}),
        (RED, {"more": "{walls: {keep: {kind: fortress, at: [2, 3], side: south}}}"}),
        (RED, {"more": "{walls: {keep: {kind: fortress, at: [2, 2], side: north}}}"}),
        (
            hero("red", "ranger", (2, 2)),
            {"more": FACING_WALLS, "rules": "{wall_point_blank: true}"},
        ),
        (RED, {"rules": "{min_damage: 0, quiet_rounds: 2}"}),
    ],
)
def test_any_other_battle_falls_back(north, keys):
    assert solved(north, BLUE, **keys) is None
