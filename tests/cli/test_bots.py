import json
from pathlib import Path


def test_the_gm_edits_a_draft_and_hands_it_in(run, game):
    assert "voevoda order game north n.txt" in run("draft game north -o n.txt").err
    heading, first, *_ = Path("n.txt").read_text("utf-8").splitlines()
    edited = f"{heading}\n{first}\n"
    Path("n.txt").write_text(edited, "utf-8")
    run("draft game north -o n.txt", status=2)
    assert Path("n.txt").read_text("utf-8") == edited
    assert first.split(":")[0] in run("order game north n.txt").out


def test_a_demo_is_played_by_the_bots_named(run):
    usual = run("demo generals --seed 1").out.split("Checking the dice")[0]
    assert run("demo generals --seed 1 --bot default").out.startswith(usual)
    assert not run("demo generals --seed 1 --bot rebels=random").out.startswith(usual)
    assert "strong" in run("demo generals --bot strng", status=2).err


def test_a_bot_named_for_one_side_plays_no_other(run, game):
    before = json.loads(run("show game --format json").out)["state"]["units"]
    after = json.loads(run("turn game --bot south=default --format json").out)["state"]["units"]
    assert {unit["side"] for id_, unit in after.items() if unit["at"] != before[id_]["at"]} == {
        "south"
    }
