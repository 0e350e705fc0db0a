"""The dice of the GM's checks: provable, apart from the turn's, and the same after an undo."""

import json
import shutil

import pytest

from tests.referee.conftest import SCENARIO
from tests.referee.test_amendments import HOT_SPOT
from tests.referee.test_amendments import SCENARIO as FRONT
from tests.support import data, events, play, report, result
from voevoda.app.games import OpenGame
from voevoda.core.dice import proof
from voevoda.core.schema import Model
from voevoda.core.turns import Change
from voevoda.referee.events import TakenOut
from voevoda.referee.game import Game
from voevoda.referee.verify import verify_export, verify_game

# So many faces that two different rolls are never alike.
CLIMB = {"check": "red", "dice": "6d1000", "target": 3000, "why": "climbs"}
SWIM = CLIMB | {"why": "swims"}
SECRET = CLIMB | {"why": "spies", "secret": True}


def rolled(game, entry):
    game.enter(entry)
    return events(game, "gm_check")[-1]["faces"][0]


def from_seed(seed, turn, name):
    return [proof.face(bytes.fromhex(seed), turn, {}, name, die, 1000) for die in range(6)]


def failures(exported):
    return {failure.key for failure in verify_export(exported).failures}


def test_a_check_leaves_the_turns_dice_and_the_players_words_alone(game, path, tmp_path):
    with Game.open(shutil.copy(path, tmp_path / "copy.voevoda")) as plain:
        game.enter([CLIMB, SECRET])
        for one in (game, plain):
            assert one.submit("south", {}, word="late") == []
            one.turn()
        assert result(game)["turns"][1]["words"] == {"south": "late"}
        assert result(game)["rolls"] == result(plain)["rolls"] != []


def test_an_open_check_is_proven_with_its_turn(game):
    faces = rolled(game, CLIMB)
    assert result(game, "public")["checks"][0]["seed"] is None
    assert verify_export(result(game, "public")).sealed == 6
    game.submit("south", {}, word="late")
    game.turn()
    exported = result(game, "public")
    assert faces == from_seed(exported["turns"][1]["seed"], 1, "gm.check.red.1")
    in_turn = sum(len(roll["faces"]) for roll in exported["rolls"])
    assert verify_export(exported).proven == verify_game(game).proven == in_turn + 6


@pytest.mark.parametrize("entry", [CLIMB, SECRET])
def test_verify_finds_a_forged_check(game, entry):
    game.enter(entry)
    game.turn()
    game.close()

    def forged(*, seed=None, name=None, in_roll=None, in_event=None):
        exported = result(game, "public")
        (check,), event = exported["checks"], exported["events"][0]
        roll = check["rolls"][0]
        check["seed"] = seed or check["seed"]
        check["name"] = roll["name"] = event["rolls"][0] = name or check["name"]
        faces = from_seed(check["seed"], 1, check["name"])
        roll["faces"], event["faces"] = in_roll or faces, [in_event or faces]
        return exported

    assert failures(forged()) == set()
    assert failures(forged(in_event=[1] * 6)) == {"verify-wrong-event"}
    assert failures(forged(in_event=[1] * 6, in_roll=[1] * 6)) == {"verify-wrong-face"}
    assert failures(forged(seed="ab" * 32)) == {"verify-wrong-seed"}
    skipping = verify_export(forged(name="gm.check.red.5"))
    assert (skipping.unproven, skipping.out_of_sequence) == (6, [(1, "gm.check.red.5")])


def test_a_second_attempt_has_dice_of_its_own(game):
    assert rolled(game, CLIMB) != rolled(game, CLIMB)


@pytest.mark.parametrize(
    "change", [{}, {"why": "scales"}, {"target": 1}, {"dice": "7д1000+1"}, {"secret": True}]
)
def test_a_check_entered_again_has_the_same_faces(game, change):
    faces = rolled(game, CLIMB)
    game.undo()
    assert rolled(game, CLIMB | change)[:6] == faces


@pytest.mark.parametrize("between", [SWIM, SECRET, CLIMB | {"check": "blue"}])
def test_another_check_in_between_changes_nothing(game, between):
    faces = rolled(game, CLIMB)
    game.undo()
    game.enter(between)
    assert rolled(game, CLIMB) == faces


def test_checks_keep_their_faces_in_another_order(game):
    first, second = rolled(game, CLIMB), rolled(game, SWIM)
    game.undo()
    game.undo()
    assert (rolled(game, SWIM), rolled(game, CLIMB)) == (second, first)


def test_a_check_keeps_its_faces_when_its_turn_takes_the_spare_seed(game):
    faces = rolled(game, CLIMB)
    game.turn()
    game.undo()
    game.submit("south", {"blue": {}})
    game.turn()
    assert result(game)["turns"][1]["seed_origin"] == "spare"
    assert failures(result(game, "public")) == set()
    game.undo()
    game.undo()
    assert rolled(game, CLIMB) == faces
    assert verify_game(game).failures == []


def test_an_amendment_of_the_last_turn_keeps_a_later_check_as_it_was():
    game = play(FRONT)
    for entry in (CLIMB, CLIMB, SECRET):
        game.enter(entry | {"check": "first"})
    before = result(game)["checks"]
    game.amend("masha", data(HOT_SPOT))
    assert result(game)["checks"] == before


def test_an_undone_check_is_disclosed_with_its_dice(game):
    game.enter([CLIMB | {"dice": "2d6", "target": 13}, SWIM])
    game.undo()
    for _ in range(2):
        post = " ".join(report(game, "public").split())
        assert "Undone: red — a check “climbs”: failure. 2d6 (" in post
        assert "Undone: red — a check “swims”" in post
        game.turn()
    checked = verify_export(result(game, "public"))
    assert checked.failures == []
    assert checked.undone_checks == verify_game(game).undone_checks == {1}


def test_a_secret_check_leaves_no_trace_until_the_close(game):
    before = [(result(game, viewer), report(game, viewer)) for viewer in ("public", "north")]
    faces = rolled(game, SECRET)
    assert [(result(game, v), report(game, v)) for v in ("public", "north")] == before
    game.enter(CLIMB)
    game.turn()
    exported = result(game, "north")
    assert [check["name"] for check in exported["checks"]] == ["gm.check.red.1"]
    assert "spies" not in json.dumps(exported)
    assert faces != from_seed(exported["turns"][1]["seed"], 1, "gm.secret.red.1")

    game.close()
    exported = result(game, "public")
    root = exported["checks"][0]["seed"]
    assert faces == from_seed(root, 1, "gm.secret.red.1")
    assert proof.commitment(bytes.fromhex(root)) == exported["turns"][1]["seed"]
    assert (failures(exported), verify_export(exported).unproven) == (set(), 0)
    assert "a secret check “spies”" in report(game, "public")


def test_an_undone_secret_check_is_disclosed_only_at_the_close(game):
    faces = rolled(game, SECRET)
    game.undo()
    assert rolled(game, SECRET | {"why": "peeps"}) == faces
    assert "spies" not in report(game, "public") + json.dumps(result(game, "public"))
    game.close()
    assert "Undone: red — a secret check “spies”" in report(game, "public")


def test_the_effect_of_a_secret_check_looks_like_any_entry(game, path, tmp_path):
    effect = {"effect": "Haste", "target": "red", "figure": "mobility", "by": 1}
    with Game.open(shutil.copy(path, tmp_path / "copy.voevoda")) as plain:
        plain.enter(effect)
        game.enter(SECRET | {"success": effect, "failure": effect})
        assert result(game, "north") == result(plain, "north")


class Fall(Model):
    """An entry that rolls dice, as a system's own may."""

    fall: str


@pytest.mark.parametrize("entry", [CLIMB, SECRET])
def test_an_effect_rolls_the_checks_dice(game, monkeypatch, entry):
    def apply(system, state, entry, dice):
        dice.total("red.attack", 6, 1000)
        told = TakenOut(seen_by=None, id="red", rolls=("red.attack",))
        return Change(state, [told])

    monkeypatch.setattr(game.log.system_type, "entry_types", {"fall": Fall})
    monkeypatch.setattr(game.log.system_type, "apply", apply)
    game.enter(entry | {"success": {"fall": "red"}, "failure": {"fall": "red"}})
    assert game.submit("south", {}, word="late") == []
    game.turn()
    exported = result(game, "public")
    assert "gm.secret" not in json.dumps(exported)
    assert failures(exported) == set()
    assert next(roll for roll in exported["rolls"] if roll["name"] == "red.attack")["first"] == 0
    game.close()
    closed = result(game, "public")
    assert (len(closed["checks"][0]["rolls"]), failures(closed)) == (2, set())


def test_a_check_before_a_replay_does_not_follow_from_the_published_seed(game):
    game.turn()
    seed = result(game, "public")["turns"][1]["seed"]
    game.undo()
    assert rolled(game, CLIMB) != from_seed(seed, 1, "gm.check.red.1")
    game.turn()
    assert verify_export(result(game, "public")).sealed == 6
    game.close()
    checked = verify_export(result(game, "public"))
    assert (checked.failures, checked.unproven, checked.sealed) == ([], 0, 0)


def test_a_seed_that_a_close_has_published_is_not_used_again(game):
    game.enter(CLIMB)
    game.close()
    exported = result(game, "public")
    assert verify_export(exported).proven == 6
    game.undo()
    assert rolled(game, SWIM) != from_seed(exported["checks"][0]["seed"], 1, "gm.check.red.2")
    assert "The dice of these checks are unproven" in report(game, "public")
    game.turn()
    assert result(game)["turns"][1]["seed_origin"] == "replaced"
    assert failures(result(game, "public")) == set()


@pytest.mark.parametrize("publish", [Game.turn, Game.close])
def test_a_check_in_an_older_copy_is_unproven(game, path, tmp_path, publish):
    copy = shutil.copy(path, tmp_path / "copy.voevoda")
    with OpenGame.open(path) as newer, newer.changing() as referee:
        referee.enter(CLIMB)
        publish(referee)
    with OpenGame.open(copy) as older:
        older.referee.enter(SWIM)
        assert [check["proven"] for check in result(older.referee)["checks"]] == [False]


def test_checks_are_proven_in_a_game_that_has_moved_in():
    game, _ = Game.start(data(SCENARIO) | {"turn": 7})
    game.enter([CLIMB, SECRET])
    game.turn()
    game.enter(CLIMB)
    game.close()
    assert verify_export(result(game, "public")).proven == verify_game(game).proven == 18
