import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.systems.clash.armies import HIT, army, clash
from tests.systems.enumeration import assert_solved_as_enumerated

CALM = "{morale: false}"


def side(prefix, ratings, keys=None):
    return army(keys, **{f"{prefix}{number}": br for number, br in enumerate(ratings)})


def solved(*arguments, **keywords):
    position = clash(*arguments, **keywords).position
    return position.system.solve(position.state)


RATINGS = st.lists(st.sampled_from([0.25, 0.5, 1, 1.5, 2.25]), min_size=1, max_size=3)
KEYS = st.fixed_dictionaries(
    {}, optional={"modifier": st.integers(-6, 16), "high_ground": st.booleans()}
)
HOUSE_RULES = st.fixed_dictionaries(
    {"morale": st.just(False)},
    optional={
        "br_rounding": st.sampled_from(["nearest", "up"]),
        "leftover_hits": st.just("round_up"),
        "hits_reach_reserve": st.booleans(),
        "mood_ratings": st.just({"steady": 1.5}),
    },
)


@settings(max_examples=80, derandomize=True, deadline=None)
@given(RATINGS, RATINGS, KEYS, HOUSE_RULES, st.booleans())
def test_the_fast_path_equals_the_enumerated_reading(north, south, keys, rules, aware):
    game = clash(side("n", north, keys), side("s", south, {"aware": aware}), rules=rules)
    assert_solved_as_enumerated(game.position)


def test_it_serves_a_battle_half_fought():
    turn = f"dice: {{north.attack: [{HIT}, {HIT}, 1, 1], south.attack: [{HIT}, 1, 1]}}"
    game = clash(side("n", [1.5, 2.5]), side("s", [0.5, 1, 2]), turn, rules=CALM)
    assert [side.pending for side in game.position.state.sides.values()] == [1, 0.5]
    assert_solved_as_enumerated(game.position)


def test_it_serves_the_fearless_under_morale():
    dead, brave = {"br": 1, "undead": True}, {"br": 1.5, "fearless": True}
    assert_solved_as_enumerated(clash(side("n", [dead] * 3), side("s", [brave] * 2)).position)


@pytest.mark.parametrize(
    ("units", "win", "draw"), [(1, 3 / 7, 1 / 7), (40, 0.499375837576, 0.001248324847)]
)
def test_equal_armies_have_their_known_odds(units, win, draw):
    ends = solved(side("n", [1] * units), side("s", [1] * units), rules=CALM).ends
    assert ends == pytest.approx({("north",): win, ("south",): win, (): draw}, abs=1e-12)


def test_it_agrees_with_icepool():
    hit = icepool.d20 >= 16

    def round_(north, south):
        def struck(dealt, taken):
            return max(0, north - taken), max(0, south - dealt)

        return icepool.map(struck, north @ hit, south @ hit) if north and south else (north, south)

    end = icepool.Die([(5, 4)]).map(round_, repeat="inf")
    won = float(end.map(lambda north, south: north > 0).probability(True))
    ends = solved(side("n", [1] * 5), side("s", [1] * 4), rules=CALM).ends
    assert ends["north",] == pytest.approx(won, abs=1e-12)


@pytest.mark.parametrize(
    ("north", "rules"),
    [
        (side("n", [1, 1]), None),
        (side("n", [1, 1], "{walls: {capacity: 1}}"), CALM),
        (side("n", [401]), CALM),
    ],
)
def test_any_other_battle_falls_back(north, rules):
    assert solved(north, side("s", [1]), rules=rules) is None
