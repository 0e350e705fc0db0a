"""A turn that is undone, or played again in an older copy of the game."""

import json
import shutil
from pathlib import Path

import pytest

from tests.app.battles import TWO_UNITS, faces, play, shown
from tests.support import data, example
from voevoda import api


def verified(run, *posted):
    """What `verify` says of the game, which it must say of its export too."""
    run("show game --format json -o export.json")
    flags = [word for text in posted for word in ("--posted", text)]
    return run("verify game", *flags).out, run("verify export.json", *flags).out


def test_the_same_orders_keep_their_dice(run, fight):
    run("order game south - --word heron", stdin="Blues: hold")
    run("turn game")
    first = shown(run)
    run("undo game")
    play(run, "reds: {attack: blues}")  # submitted again, in other words and another sequence
    again = shown(run)
    assert again["rolls"] == first["rolls"]
    assert [again["turns"][1][key] for key in ("proven", "words")] == [True, {"south": "heron"}]


def test_other_orders_take_the_seed_that_the_undo_announced_and_fresh_words(run, fight):
    run("order game south - --word heron", stdin="Blues: hold")
    old_post = run("turn game --format bbcode").out
    old = shown(run)["turns"][1]
    told, post = run("undo game").out, run("show game --format bbcode").out
    run("order game south - --word otter", stdin="Blues: attack Reds")
    new_post = run("turn game --format bbcode").out
    new = shown(run, "public")["turns"][1]
    assert new["seed"] != old["seed"]
    assert new["commitment"] in told and new["commitment"] in post and new["seed"] not in post
    assert (new["proven"], new["words"]) == (True, {"south": "otter"})
    assert "spare seed" in new_post
    for said in verified(run, old_post, post, new_post):
        assert "does not have now" in said


def test_undoing_again_and_again_does_not_shop_for_a_seed(run, fight):
    announced = set()
    for _ in range(3):
        run("turn game")
        run("undo game")
        announced.add(shown(run)["spare_commitment"])
    assert len(announced) == 1 and None not in announced


@pytest.mark.parametrize(
    "steps", [["turn game --keep-dice"], ["turn game --keep-dice --draft", "publish game"]]
)
def test_the_gm_may_keep_the_old_dice_and_the_turn_is_then_unproven(run, fight, steps):
    run("turn game")
    first = shown(run)
    run("undo game")
    run("order game north -", stdin="Shade: face south")
    *_, last = map(run, steps)
    again = shown(run)
    assert (faces(again, 1), again["turns"][1]["proven"]) == (faces(first, 1), False)
    assert "kept its dice" in last.out
    assert all("Unproven" in said or "unproven" in said for said in verified(run))


def test_a_draft_on_the_spare_seed_does_not_cost_the_old_orders_their_dice(run, fight):
    run("turn game")
    first = shown(run)
    run("undo game")
    play(run, "Reds: hold", "--draft")
    play(run)
    assert shown(run)["rolls"] == first["rolls"]


@pytest.mark.parametrize("system", api.systems())
def test_in_no_system_do_other_orders_meet_dice_that_were_shown(system):
    with api.Game.start(example(system) | {"turns": []}) as game:
        game.turn(bot="default")
        old = game.report()["turns"][1]["commitment"]
        game.undo()
        game.turn(bot="random")
        assert (
            game.report()["turns"][1]["commitment"]
            == game.report()["undos"][0]["commitment"]
            != old
        )
        game.finish()
        assert api.verify(game.report(), [old]) == []


def test_turn_1_is_corrected_and_the_later_turns_are_played_again(run, fight):
    for turn in (1, 2, 3):
        play(run)
        run("narrate game -", stdin=f"Story {turn}")
    run("order game south - --word heron", stdin="Blues: attack Reds")
    first = shown(run)
    for _ in range(3):
        run("undo game")
    run("order game north -", stdin="Shade: face south")
    run("turn game --keep-dice")
    for _ in range(2):
        run("turn game")
    again = shown(run)
    assert again["state"]["units"]["shade"]["facing"] == "s"
    assert (again["rolls"], again["orders"]) == (first["rolls"], first["orders"])
    assert [(t["proven"], t["narration"]) for t in again["turns"][2:]] == [
        (True, "Story 2"),
        (True, "Story 3"),
    ]
    run("turn game")
    assert shown(run)["turns"][4]["words"] == {"south": "heron"}
    verified(run)


def test_an_order_changed_in_turn_1_does_not_meet_the_known_dice_of_turn_2(run, fight):
    run("turn game")
    play(run)
    first = shown(run)["turns"]
    told = run("undo game").out
    run("undo game")
    run("order game north -", stdin="Shade: face south")
    for _ in range(2):
        run("turn game")
    again = shown(run)["turns"][2]
    assert again["seed"] != first[2]["seed"]
    assert again["proven"] and again["commitment"] in told
    verified(run)


def test_a_later_order_that_is_no_longer_legal_waits_until_it_is(run, fight):
    run(
        "order game gm -",
        stdin="{bring_in: aid, side: north, unit: {template: infantry, at: [0, 0], facing: s}}",
    )
    run("turn game")
    run("order game north -", stdin="aid: {move: [0, 1]}")
    run("undo game")
    run("undo game")
    assert "set aside" in run("turn game").err
    run(
        "order game gm -",
        stdin="{bring_in: aid, side: north, unit: {template: infantry, at: [0, 0], facing: s}}",
    )
    assert {o["actor"]: o["order"] for o in shown(run)["orders"]}["aid"] == {"move": [0, 1]}


@pytest.mark.parametrize("system", api.systems())
def test_an_undone_turn_keeps_the_bots_orders(system):
    with api.Game.start(example(system) | {"turns": []}) as game:
        game.turn(bot="default")
        first = game.report("gm")
        game.undo()
        game.turn()
        assert [game.report("gm")[key] for key in ("state", "rolls")] == [
            first["state"],
            first["rolls"],
        ]


def test_one_undo_opens_a_turn_that_was_published_from_drafts(server):
    gm = server.gm.start(data(TWO_UNITS))
    north = gm.invite("north")
    north.post("/orders", turn=1, text="Reds: attack Blues")
    gm.change("/turn")
    gm.post("/orders", seat="south", turn=1, text="Blues: attack Reds")
    gm.change("/turn")
    gm.change("/publish", text="")
    gm.change("/undo")
    north.post("/orders", turn=1, text="Reds: hold", word="heron")
    gm.change("/turn", draft=False)
    export = gm.get("/export", **{"as": "gm"})
    assert export["turns"][1]["words"] == {"north": "heron"}
    assert "blues.attack" in dict(faces(export, 1))


def test_entries_undone_on_the_way_back_are_made_again(run, fight):
    aid = "{bring_in: aid, side: north, unit: {template: infantry, at: [%s], facing: s}}"
    run("turn game")
    run("order game gm -", stdin=aid % "5, 5")
    run("undo game")  # a slip, which is not to come back
    run("order game gm -", stdin=aid % "0, 0")
    run("edit game units.reds.hp=7 --why rain")
    run("order game north -", stdin="aid: {move: [0, 1]}")
    run("turn game")
    first = shown(run)["state"]
    for _ in range(4):
        run("undo game")
    assert "voevoda redo game" in run("turn game").err
    assert "rain" in run("redo game").out
    assert "No undone entry" in run("redo game", status=2).err
    assert "redo" not in run("turn game").err
    assert shown(run)["state"] == first


def test_an_undone_entry_that_is_no_longer_legal_is_left_out(run, fight):
    aid = "{bring_in: %s, side: north, unit: {template: infantry, at: [%s], facing: s}}"
    run("order game gm -", stdin=f"[{aid % ('a', '0, 0')}, {aid % ('b', '5, 5')}]")
    run("undo game")
    run("order game gm -", stdin=aid % ("c", "0, 0"))
    assert "can't be made again" in run("redo game").err
    assert shown(run)["state"]["units"].keys() & {"a", "b", "c"} == {"b", "c"}


def test_a_game_in_memory_exposes_the_seed_of_its_saved_copy(tmp_path):
    with api.Game.start(TWO_UNITS) as game:
        game.save_as(tmp_path / "saved")
        game.turn(bot="default")
        seed = game.report()["turns"][1]["seed"]
    with api.Game.open(tmp_path / "saved") as saved:
        saved.turn(bot="random")
        turn = saved.report()["turns"][1]
    assert turn["seed"] != seed and not turn["proven"]


def test_a_story_is_not_published_over_another_outcome_but_is_offered_back(run, fight):
    run("turn game --draft")
    run("publish game --narration -", stdin="The Reds strike.")
    run("undo game")
    replayed = play(run, "Reds: hold")
    assert "The Reds strike" not in replayed.out and "--earlier" in replayed.err
    run("narrate game --earlier")
    assert shown(run, "public")["turns"][1]["narration"] == "The Reds strike."


def test_a_story_outlives_two_undos(run, fight):
    run("turn game")
    play(run, flags="--draft")
    run("publish game --narration -", stdin="The Reds strike.")
    for command in ("undo", "undo", "turn"):
        run(f"{command} game")
    assert "The Reds strike." in run("turn game").out


@pytest.mark.parametrize("with_backups", [True, False])
def test_an_older_copy_does_not_pass_a_published_seed_off_as_proven(run, fight, with_backups):
    older = fight.read_bytes()
    run("turn game")
    published = shown(run)["turns"][1]
    fight.write_bytes(older)
    if not with_backups:  # the whole folder was put back
        shutil.rmtree(".voevoda", ignore_errors=True)
    assert "unproven" in play(run, "Reds: attack Blues\nShade: hold").out
    play(run)
    replayed, following = shown(run)["turns"][1:]
    assert (replayed["proven"], following["proven"]) == (False, True)
    assert replayed["seed"] != published["seed"]
    verified(run, published["commitment"])


def test_a_copy_that_is_only_kept_costs_the_game_nothing(run, fight):
    shutil.copy(fight, "copy")
    run("show copy")
    run("turn game")
    assert shown(run)["turns"][1]["proven"]


@pytest.mark.parametrize(
    ("typed", "face", "is_marked"),
    [("", 6, False), ("6\n1\n2\n2", 6, False), ("3\n1\n2\n2", 3, True)],
)
def test_forum_dice_can_be_typed_again_and_only_another_face_is_marked(
    run, fight, typed, face, is_marked
):
    assert "Reds — attack: 1d6 rolled 6" in run("turn game --ask", stdin="6\n1\n2\n2").err
    run("undo game")
    assert "reds.attack): 6" in run("dice game").out
    run("turn game --ask", stdin=typed)
    report = shown(run, "public")
    assert (faces(report, 1)[0], report["turns"][1]["resupplied"]) == (
        ("reds.attack", [face]),
        is_marked,
    )


def test_the_page_lists_and_corrects_entered_dice(server, fight):
    with api.Game.open(fight) as game:
        gm = server.add_game(game, "game")
    gm.change("/turn", ask=True, draft=False)
    assert len(gm.change("/dice", text="6\n1\n2\n2")["echoes"]) == 4
    gm.change("/undo")
    listed = gm.board["backstage"]["entered_dice"][0]
    assert listed == {"name": "reds.attack", "what": "Reds — attack", "faces": [6]}
    step = gm.board["backstage"]["step"]
    assert (
        gm.refused("/dice/correct", step=step, faces={"reds.attack": [7]})[1] == "fault-face-range"
    )
    gm.change("/dice/correct", faces={"reds.attack": [3]})
    gm.change("/turn", ask=True, draft=False)
    assert faces(gm.get("/export"), 1)[0] == ("reds.attack", [3])
    assert "changed the dice" in gm.board["html"]


def draft_a_duel(run, ivan, oleg):
    Path("duel.json").write_text(json.dumps(example("duel")), "utf-8")
    run("new game duel.json")
    run("order game north -", stdin=f"ivan: {{{ivan}}}")
    run("order game south -", stdin=f"oleg: {{initiative: blue, {oleg}}}")
    run("turn game --draft")


def test_mending_an_attack_in_a_draft_keeps_the_answer(run):
    draft_a_duel(
        run, "initiative: red, manoeuvre: swing, dice: 4, zone: head", "manoeuvre: parry, dice: 5"
    )
    run("order game north -", stdin="ivan: {manoeuvre: swing, dice: 4, zone: neck}")
    run("publish game")
    assert "oleg.defence" in dict(faces(shown(run), 1))


def test_a_defender_left_with_no_answer_to_a_mended_attack_is_asked_again(run):
    draft_a_duel(run, "initiative: blue", "")
    mended = run("order game north -", stdin="ivan: {initiative: red, manoeuvre: swing, dice: 4}")
    assert "Oleg must answer again" in mended.err
    assert "no draft" in run("publish game", status=2).err
    assert [order["status"] for order in shown(run, "south")["orders"]] == ["missing"]
