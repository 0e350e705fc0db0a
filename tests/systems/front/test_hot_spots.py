"""Hot Spots, through a game in memory, a game file and the command line."""

import io
import json

import pytest

from tests.support import refused, report, result
from tests.systems.front.battles import ONES, fight, figures, rolled, scenario, told, turn, unit
from voevoda.cli.main import main
from voevoda.referee.verify import verify_export, verify_game
from voevoda.systems.front.hot_spots.rewriting import words, words_changed

POST = "one two three four five six seven eight nine ten"
ALL = {"light": 1, "medium": 1, "heavy": 1, "complex": 1}


def defeat(*, strength=20, **more):
    """`b` fires first: 28 + 4 − 8 = 24, which breaks a Strength of 20."""
    dice = {"a.initiative": [1], "b.initiative": [10], "b.damage.a": [10, 4, 10, 4],
            "a.damage.b": [5, 5, 5, 5], "b.morale_loss": [6]}  # fmt: skip
    officers = {
        "ivan": {"unit": "a"},
        "petr": {"unit": "a", "hot_spots": ALL},
        "olga": {"unit": "b", "hot_spots": ALL},
    }
    script = {**turn(dice), "narration": POST}
    return fight(
        {"a": unit(0, strength=strength)}, {"b": unit(1)}, script, officers=officers, **more
    )


def die(number, face=None, roll="b.damage.a"):
    return {"roll": roll, "die": number, **({"face": face} if face else {"erase": True})}


def spot(kind, *dice, officer="ivan", **more):
    return {"officer": officer, "kind": kind, "dice": list(dice), **more}


def stock(game, officer="ivan"):
    return result(game)["state"]["officers"][officer]["hot_spots"]


def test_the_journal_keeps_both_versions():
    game = defeat()
    game.amend("north", spot("light", die(1, 1)))
    played = result(game, "public")
    assert (played["turn"], played["over"], figures(game, "a.strength")) == (1, False, 5)
    faces = {roll["name"]: roll["faces"] for roll in played["rolls"]}
    assert (faces["b.damage.a"], faces["a.damage.b"]) == ([10, 4, 10, 4], [5, 5, 5, 5])
    assert told(game, "hit", "faces") == [[[1, 4, 10, 4]], [[5, 5, 5, 5]]]
    [[change]] = told(game, "hot_spot", "dice", "public")
    assert [change[key] for key in ("roll", "die", "old", "new")] == ["b.damage.a", 1, 10, 1]
    for text in ("Strength 20 → 5", "Strength 20 → 0", "b.damage.a, die 1: 10 → 1"):
        assert text in report(game, "public")
    assert verify_game(game).failures == verify_export(played).failures == []


def test_a_hot_spot_can_end_a_battle_and_drop_orders_already_in():
    game = defeat(strength=30)
    game.submit("south", {"b": {"order": "attack", "target": "a"}})
    warnings = game.amend("south", spot("light", die(2, 10), officer="olga"))
    assert [fault.message.key for fault in warnings] == ["fault-order-dropped"]
    assert result(game)["winner"] == "south"
    game.undo()
    assert [o["status"] for o in result(game, "south")["orders"]] == ["given"]


def test_legal_orders_stay_and_the_next_turn_follows_the_replay():
    game = defeat(strength=100)
    game.submit("north", {"a": "dig_in"})
    game.amend("north", spot("medium", die(1), die(3)))
    game.supply_faces(
        {"a.initiative": (1,), "b.initiative": (9,), "a.test": (1,), "b.damage.a": ONES}
    )
    game.turn()
    assert figures(game, "a.strength", "a.cover") == [96, 10]
    assert stock(game)["medium"] == 0
    game.amend("north", spot("light", die(1, 3)))  # a new turn, so the officer may spend again
    assert figures(game, "a.strength") == 94


def test_undo_is_the_veto_and_refunds():
    game = defeat()
    game.amend("north", spot("light", die(1, 1), text=POST.replace("ten", "eleven")))
    assert stock(game)["light"] == 1
    game.undo()
    assert (result(game)["winner"], stock(game)["light"], game.head.narration) == ("south", 2, POST)
    game.amend("north", spot("medium", die(1)))
    assert figures(game, "a.strength") == 6


def test_an_officer_spends_all_that_he_likes_and_the_last_change_stands():
    game = defeat()
    game.amend("north", [spot("medium", die(1, 1)), spot("light", die(3, 1))])
    game.amend("south", spot("light", die(1, 5), officer="olga"))
    assert figures(game, "a.strength") == 20 - (5 + 4 + 1 + 4 - 4)
    assert [stock(game)["light"], stock(game)["medium"]] == [1, 0]
    assert refused(game.amend, "north", spot("medium", die(2, 1))) == ["front-fault-no-stock"]


def test_by_a_house_rule_a_heavier_kind_wins():
    game = defeat(rules={"hot_spot_precedence": True})
    game.amend("north", spot("light", die(1, 1)))
    same = spot("light", die(1, 10), officer="olga")
    assert refused(game.amend, "south", same) == ["front-fault-die-taken"]
    game.amend("south", spot("medium", die(1, 2), officer="olga"))
    game.amend("north", spot("light", die(3, 5), officer="petr"))
    assert figures(game, "a.strength") == 20 - (2 + 4 + 5 + 4 - 4)
    assert [stock(game)["light"], stock(game, "olga")["medium"]] == [1, 0]
    assert [dice[0]["old"] for dice in told(game, "hot_spot", "dice")] == [10, 1, 10]


def test_a_heavy_hot_spot_granted_after_the_turn_changes_any_roll():
    game = defeat()
    heavy = spot("heavy", die(1, 10, "a.initiative"), die(1, 1, "b.initiative"), die(1), die(3))
    assert refused(game.amend, "north", heavy) == ["front-fault-no-stock"]
    game.edit({"officers.ivan.hot_spots.heavy": 1}, "a fine speech")
    game.amend("north", heavy)
    assert told(game, "hit", "shooter") == ["a", "b"]
    assert (figures(game, "a.strength"), stock(game)["heavy"]) == (16, 0)
    game.amend("south", spot("complex", die(1, 1, "a.initiative"), officer="olga"))
    assert (figures(game, "a.initiative"), stock(game)["heavy"]) == (5, 0)


def test_entries_made_after_the_turn_survive_a_replay():
    game = defeat(strength=100)
    game.enter([{"bring_in": "c", "side": "south", "unit": unit(9)}, {"take_out": "b"}])
    game.amend("north", spot("light", die(1, 1)))
    assert figures(game, "a.strength", "b.status", "c.status") == [85, "withdrawn", "active"]


def test_a_replay_takes_its_missing_dice_from_the_seed():
    game = defeat(strength=100)
    game.amend("north", spot("light", die(1, 10, "a.damage.b")))
    [faces] = [e["faces"][0] for e in result(game)["events"] if "b.morale_loss" in e["rolls"]]
    assert (len(faces), faces[0], figures(game, "b.morale")) == (2, 6, 80 - sum(faces))


@pytest.mark.parametrize(
    ("who", "typed", "fault"),
    [
        ("south", spot("light", die(1, 1)), "front-fault-not-your-officer"),
        ("public", spot("light", die(1, 1)), "front-fault-not-your-officer"),
        ("gm", spot("light", die(1, 1), officer="a"), "front-fault-not-your-officer"),
        ("north", spot("light"), "front-fault-idle-spot"),
        ("north", spot("light", die(1)), "front-fault-no-erasing"),
        ("north", spot("light", die(1, 11)), "front-fault-no-face"),
        ("north", spot("light", die(5, 1)), "front-fault-no-die"),
        ("north", spot("light", die(1, 1, "a.damage.b")), "front-fault-no-roll"),
        ("north", spot("light", {**die(1), "face": 2}), "front-fault-face-or-erase"),
        ("north", spot("medium", die(1), die(1, 2)), "front-fault-die-twice"),
        ("north", spot("medium", die(1), die(2), die(3)), "front-fault-too-many-dice"),
        ("north", spot("medium", die(1, 9, "a.initiative")), "front-fault-damage-only"),
        ("north", spot("heavy", die(1, None, "a.initiative"), officer="petr"),
         "front-fault-erase-damage"),
        ("north", [spot("light", die(1, 1)), spot("light", die(2, 1))], "front-fault-one-a-turn"),
    ],
)  # fmt: skip
def test_a_refused_hot_spot_changes_nothing(who, typed, fault):
    game = defeat(rules={"hot_spots_per_turn": 1})
    before = result(game)
    assert refused(game.amend, who, typed) == [fault]
    assert result(game) == before


def test_the_officer_must_have_begun_the_turn_in_an_active_unit():
    game = fight({"a": unit(0), "c": unit(-9)}, {"b": unit(1)}, officers={"ivan": {"unit": "c"}})
    game.edit({"units.c.strength": 0}, "losses")
    game.turn()
    game.enter({"officer": "late", "unit": "a"})
    for officer in ("ivan", "late"):
        typed = spot("light", die(1, 1), officer=officer)
        assert refused(game.amend, "north", typed) == ["front-fault-officer-absent"]


def test_a_seat_spends_only_for_its_own_units():
    game = defeat(players={"masha": {"side": "north", "commands": ["a"]}})
    typed = spot("light", die(1, 1))
    assert refused(game.amend, "north", typed) == ["front-fault-not-your-officer"]
    game.amend("masha", typed)
    assert figures(game, "a.strength") == 5


def test_the_reach_of_a_unit_takes_in_the_support_that_it_called():
    north = {"a": unit(0), "guns": unit(-9, type="artillery")}
    dice = {"a.support_command": [1], "a.support_tactics": [1], "guns.support": [1, 1],
            "guns.damage.b": ONES, "a.initiative": [10], "guns.initiative": [1]}  # fmt: skip
    script = turn(dice, a={"support": {"from": "guns", "target": "b"}})
    more = {"officers": {"ivan": {"unit": "a"}}}
    barrage = spot("light", die(1, 5, "guns.damage.b"))
    game = fight(north, {"b": unit(2)}, script, **more)
    game.amend("north", barrage)
    assert figures(game, "b.strength") == 100 - 3 - 6
    game = fight(north, {"b": unit(2)}, script, rules={"hot_spot_reach": "unit"}, **more)
    assert refused(game.amend, "north", barrage) == ["front-fault-out-of-reach"]
    game.amend("north", spot("light", die(2, 5, "guns.support")))
    assert figures(game, "b.strength") == 100 - 7 - 2


@pytest.mark.parametrize(("kind", "limit"), [("light", 3), ("medium", 5)])
def test_the_share_of_the_post(kind, limit):
    def rewritten(count):
        return " ".join(["new"] * count + POST.split()[count:])

    game = defeat()
    too_much = spot(kind, text=rewritten(limit + 1))
    assert refused(game.amend, "north", too_much) == ["front-fault-too-much-text"]
    state = result(game, "public")["state"]
    game.amend("north", spot(kind, text=rewritten(limit)))
    assert (game.head.narration, result(game, "public")["state"]) == (rewritten(limit), state)
    assert told(game, "hot_spot", "old_text", "public") == [POST]


def test_a_heavy_hot_spot_deletes_the_post():
    game = defeat()
    game.amend("north", spot("heavy", officer="petr", text=""))
    assert game.head.narration == ""
    assert "The post is deleted" in report(game, "public")


@pytest.mark.parametrize(
    ("old", "new", "count"),
    [
        ("a b c d", "b c d e", 2),
        ("a b", "", 2),
        ("", "a", 1),
        ("1-й полк — цел.", "• 1-й полк цел!", 0),
        ("a b c", "a x b c", 1),
        ("we lost", "we_won_it_all", 3),
        ("we lost", "we won-it-all-at-once", 3),
        ("Ещё бой, it’s", "Еще бои\u0306, it's", 0),
    ],
)
def test_words_changed(old, new, count):
    assert words_changed(words(old), words(new)) == count


def test_in_fog_an_unseen_shooters_dice_have_a_name_of_their_own():
    north = {"a": unit(0), "guns": unit(-9, type="artillery"), "more": unit(-8, type="artillery")}
    dice = {"guns.initiative": [9], "more.initiative": [1], "guns.damage.b": ONES,
            "more.damage.b": [1, 6, 1, 1]}  # fmt: skip
    officers = {"olga": {"unit": "b"}, "vera": {"unit": "b"}}
    rules = {"fog": True, "hot_spot_precedence": True}
    game = fight(north, {"b": unit(2)}, turn(dice), officers=officers, rules=rules)
    for roll in ("more.damage.b", "nobody.damage.b"):
        typed = spot("light", die(2, 1, roll), officer="olga")
        assert refused(game.amend, "south", typed) == ["front-fault-no-roll"]
    game.amend("south", spot("light", die(6, 1, "unseen.damage.b"), officer="olga"))
    assert figures(game, "b.strength") == 96
    again = spot("light", die(6, 2, "unseen.damage.b"), officer="vera")
    assert refused(game.amend, "south", again) == ["front-fault-die-taken"]
    assert "more" not in json.dumps(result(game, "south")) + report(game, "south")
    assert "more.damage.b" in rolled(game, "north")


def test_the_seed_is_sealed_while_the_turn_can_be_amended():
    game = defeat(strength=100)
    assert result(game, "public")["turns"][1]["seed"] is None
    game.turn()
    assert [t["seed"] is None for t in result(game, "public")["turns"][1:]] == [False, True]


def test_a_stored_battle_that_was_over_runs_again(tmp_path, monkeypatch, capsys):
    def run(command, typed=None):
        stdin = io.TextIOWrapper(io.BytesIO(json.dumps(typed).encode()), "utf-8")
        monkeypatch.setattr("sys.stdin", stdin)
        assert main(command.split()) == 0
        return capsys.readouterr().out

    def shown():
        return json.loads(run("show game --as public --format json"))

    monkeypatch.chdir(tmp_path)
    north, officers = {"a": unit(0, strength=20)}, {"ivan": {"unit": "a"}}
    run("new game -", scenario(north, {"b": unit(1)}, officers=officers, language="en"))
    run(
        "turn game --no-orders --dice -",
        {"a.initiative": [1], "b.initiative": [10], "b.damage.a": [10, 4, 10, 4]},
    )
    assert shown()["winner"] == "south"
    said = run("order game north -", {"hot_spots": [spot("medium", die(1), die(3, 1))]})
    assert "the 10 is erased" in said
    assert (shown()["over"], shown()["state"]["units"]["a"]["strength"]) == (False, 15)
    run("order game north -", {"a": "dig_in"})
    run("turn game")
    run("close game")
    assert shown()["turn"] == 2
    (tmp_path / "export.json").write_text(json.dumps(shown()))
    assert "Everything agrees" in run("verify game")
    assert "Everything agrees" in run("verify export.json")


def test_the_unchanged_post_wastes_no_hot_spot():
    typed = spot("heavy", officer="petr", text=POST.replace(" ", "\n"))
    assert refused(defeat().amend, "north", typed) == ["front-fault-same-text"]


@pytest.mark.parametrize("kind", ["Лёгкая", "легкая"])
def test_a_kind_may_be_typed_as_the_post_prints_it(kind):
    game = defeat()
    game.amend("north", spot(kind, die(1, 1)))
    assert (stock(game)["light"], figures(game, "a.strength")) == (1, 5)


def test_fog_hides_who_spent_a_hot_spot():
    north, officers = {"a": unit(0), "staff": unit(-20)}, {"ivan": {"unit": "staff"}}
    script = turn({"b.damage.a": [5] * 4})
    game = fight(north, {"b": unit(1)}, script, officers=officers, rules={"fog": True})
    game.amend("north", spot("light", die(1, 1)))
    assert told(game, "hot_spot", "officer", "north") == ["ivan"]
    for viewer in ("south", "public"):
        assert "An unseen officer spends" in report(game, viewer)
        assert "ivan" not in json.dumps(result(game, viewer)) + report(game, viewer)


@pytest.mark.parametrize("reveal", ["turn", "close"])
def test_an_undo_does_not_reopen_a_turn_whose_seed_was_published(reveal):
    game = defeat(strength=100)
    getattr(game, reveal)()
    game.undo()
    assert refused(game.amend, "north", spot("light", die(1, 1))) == ["fault-amend-revealed"]


def test_a_player_is_not_told_which_of_a_rivals_orders_were_dropped():
    north = {"a": unit(0), "c": unit(-20)}
    south, officers = {"b": unit(1, strength=5), "d": unit(20)}, {"ivan": {"unit": "a"}}
    game = fight(north, south, turn({"a.damage.b": [2, 2, 2, 1]}), officers=officers)
    game.submit("south", {"b": "dig_in"})
    assert game.amend("north", spot("light", die(4, 10, "a.damage.b"))) == []
    assert figures(game, "b.status") == "broken"


def test_an_amended_turn_is_still_checked_in_the_export():
    game = defeat(strength=100)
    game.amend("north", spot("light", die(1, 1)))
    played = result(game, "public")
    next(e for e in played["events"] if e["kind"] == "initiative")["faces"] = [[7]]
    assert verify_export(played).failures
