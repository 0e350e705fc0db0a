"""The GM's own rules in fog, under Hot Spots, and in the next battle."""

import json

import pytest

from tests.support import events, play, refused, report, result
from tests.systems.front.battles import LAID, MINES, ONES, figures, ruled, scenario, turn, unit

FOG = {"fog": True}
FIVES = (5, 5, 5, 5)


def seen(game, viewer):
    return set(result(game, viewer)["state"]["units"])


def everything(game, viewer):
    return json.dumps(result(game, viewer)) + report(game, viewer)


def holder(x=0, y=0, type="infantry", **more):
    return unit(x, y, type, traits=["r"], **more)


def test_rules_change_who_sees_whom():
    game = ruled("r: {do: {sight: +3}}", {"a": holder()}, {"b": unit(8)}, rules=FOG)
    assert (seen(game, "north"), seen(game, "south")) == ({"a", "b"}, {"b"})
    for gap, units in ((1.1, {"b"}), (1, {"a", "b"})):
        game = ruled("r: {do: stealthy}", {"a": holder()}, {"b": unit(gap)}, rules=FOG)
        assert seen(game, "south") == units


@pytest.mark.parametrize(
    "rule",
    [
        "{to: enemies, do: {power: -1, cannot: spot}}",
        "{when: round_end, to: enemies, do: {damage: 1d3}}",
        "{when: round_end, to: enemies, do: {push: 1}}",
        "{when: round_start, do: [{zone: fumes, radius: 1}, {summon: tanks}], for: 1}",
        "{when: round_start, after: 1, to: enemies, do: shake}",
    ],
)
def test_a_rule_does_not_name_its_unseen_holder(rule):
    abilities = f"r: {rule}, fumes: {{do: {{cover: +1}}}}"
    game = ruled(abilities, {"ghost": holder(-31.25)}, {"b": unit(0)}, turn(), turn(), rules=FOG)
    assert "ghost" in everything(game, "north")
    for secret in ("ghost", "31.25", "r_1"):
        assert secret not in everything(game, "south") + everything(game, "public")


def test_a_zone_in_fog_is_seen_when_its_ground_is():
    def zones(x):
        laid = [{"do": {"zone": "r", "at": [x, 0], "radius": 1, "side": "north"}}]
        north, south = {"a": unit(-30)}, {"b": unit(0)}
        game = ruled("r: {do: {cover: +1}}", north, south, rules=FOG, in_force=laid)
        return len((result(game, "south")["state"]["rule_state"] or {}).get("zones", ()))

    assert (zones(6), zones(6.1)) == (1, 0)


def test_an_ability_cannot_be_aimed_at_an_unseen_unit():
    def aim(target):
        rule = "r: {when: ordered, target: enemy, do: {damage: 1}}"
        script = turn(a={"use": {"name": "r", "target": target}})
        return refused(ruled, rule, {"a": holder()}, {"b": unit(30)}, script, rules=FOG)

    assert aim("b") == aim("nobody")


def test_a_minefield_is_its_sides_secret_until_it_goes_off():
    def marched(x):
        script = turn(a={"order": "move", "to": [x, 0]})
        return ruled(MINES, {"a": unit(0)}, {"b": unit(30)}, script, in_force=LAID)

    assert "mines" in everything(marched(1), "south")
    assert "mines" not in everything(marched(1), "north")
    assert "mines" in everything(marched(3), "north")


def test_an_officers_open_abilities_are_known_and_his_secret_ones_once_they_act():
    def traits(*turns):
        abilities = "dash: {do: {move: +1}}, ruse: {secret: true, do: {power: +1}}"
        officers = {"o": {"unit": "a", "traits": ["dash", "ruse"]}}
        game = ruled(abilities, {"a": unit(0)}, {"b": unit(1)}, *turns, officers=officers)
        state = result(game, "south")["state"]
        return state["officers"]["o"]["traits"], state["units"]["a"]["power"]

    assert (traits(), traits(turn())) == ((["dash"], 4), (["dash", "ruse"], 5))


def test_a_rule_does_not_betray_an_officers_skill():
    def shown(skill):
        officers = {"o": {"unit": "a", "tactics": skill}}
        script, rule = turn({"a.test": [1]}, a="dig_in"), "r: {do: {tactics: x0.5}}"
        game = ruled(rule, {"a": holder()}, {"b": unit(9)}, script, officers=officers)
        told = result(game, "south")
        return told["state"], told["events"], report(game, "south").partition("Checking")[0]

    assert shown(60) == shown(80)


def test_a_reroll_does_not_name_a_target_that_a_third_side_cannot_see():
    north = {"guns": holder(0, 0, "artillery"), "scouts": unit(10)}
    rules = {**FOG, "abilities": {"r": {"do": {"reroll": "damage"}}}}
    script = turn({"guns.damage.ghost": [*ONES, *FIVES]})
    battle = scenario(north, {"ghost": unit(12)}, script, rules=rules)
    battle["sides"]["west"] = {"units": {"c": unit(-4)}}
    game = play(battle)
    assert events(game, "rule_rerolled", "north")
    assert "ghost" not in everything(game, "west")


# Hot Spots


def spot(kind, roll, die=1, face=1):
    return [{"officer": "o", "kind": kind, "dice": [{"roll": roll, "die": die, "face": face}]}]


OFFICER = {"o": {"unit": "a", "hot_spots": {"light": 1, "heavy": 1}}}


def test_a_hot_spot_takes_back_what_rules_made_of_a_death():
    def played(**amended):
        rule = "r: {when: dies, do: [{summon: tanks}, {terrain: heavy}, {zone: r}]}"
        script = turn({"b.damage.a": FIVES, "a.damage.b": ONES}) | amended
        north = {"a": holder(strength=16), "c": unit(-30)}
        return result(ruled(rule, north, {"b": unit(1)}, script, officers=OFFICER))["state"]

    assert ("r_1" in played()["units"], len(played()["terrain"])) == (True, 1)
    saved = played(hot_spots=spot("light", "b.damage.a"))
    assert (saved["units"]["a"]["strength"], list(saved["units"])) == (4, ["a", "c", "b"])
    assert not saved["terrain"]
    assert not (saved["rule_state"] or {}).get("zones")


def test_only_a_heavy_hot_spot_changes_a_rules_own_die():
    def played(kind):
        script = turn({"r.a": [9]}) | {"hot_spots": spot(kind, "r.a", face=2)}
        rule = "r: {when: round_end, do: {damage: 1d10}}"
        return ruled(rule, {"a": holder()}, {"b": unit(30)}, script, officers=OFFICER)

    assert figures(played("heavy"), "a.strength") == 98
    assert refused(played, "light") == ["front-fault-damage-only"]


def test_a_hot_spot_cannot_find_the_die_of_a_secret_rule():
    def played(roll):
        rule = 'r: {secret: true, when: round_end, if: {chance: "1d6>=6"}, do: flee}'
        game = ruled(rule, {"a": unit(0)}, {"b": holder(30)}, turn({"r.b": [1]}), officers=OFFICER)
        game.amend("north", *spot("heavy", roll, face=6))

    assert refused(played, "r.b") == refused(played, "q.b") == ["front-fault-no-roll"]


def test_dice_that_were_rolled_again_are_numbered_after_the_first():
    script = turn({"a.damage.b": [*ONES, *FIVES], "b.damage.a": ONES})
    amended = script | {"hot_spots": spot("light", "a.damage.b", die=5, face=10)}
    game = ruled(
        "r: {do: {reroll: damage}}", {"a": holder()}, {"b": unit(1)}, amended, officers=OFFICER
    )
    assert [hit["first_die"] for hit in events(game, "hit") if hit["shooter"] == "a"] == [5]
    assert figures(game, "b.strength") == 79


def test_a_replayed_turn_spends_an_ability_once():
    rule = "r: {when: ordered, uses: 2, cost: {reserves: 5}, do: {power: +1}}"
    script = turn({"b.damage.a": FIVES}, a={"use": "r"}) | {
        "hot_spots": spot("light", "b.damage.a")
    }
    game = ruled(rule, {"a": holder()}, {"b": unit(1)}, script, officers=OFFICER, reserves=20)
    assert figures(game, "a.power", "a.rule_state.used") == [5, [["r", 1]]]
    assert result(game)["state"]["sides"]["north"]["reserves"] == 15


# Afterwards


def test_traits_follow_a_unit_into_its_next_battle_and_modifiers_do_not():
    rule = "r: {when: round_end, do: [{power: +1}, {status: dash}]}, dash: {do: {move: +1}}"
    officers = {"o": {"unit": "a", "traits": ["dash"]}}
    game = ruled(rule, {"a": holder()}, {"b": unit(30)}, turn(), officers=officers)
    north = game.position.system.survivors(game.position.state)["sides"]["north"]
    full = {"strength": 100, "max_strength": 100}
    assert north["units"]["a"] == {"type": "infantry", "at": [0, 0], "traits": ["r"], **full}
    assert north["officers"]["o"]["traits"] == ["dash"]
