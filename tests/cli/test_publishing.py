import json
from pathlib import Path

import pytest

from voevoda.render import packet

SEATED = """
rules: skirmish
players: {con: {side: north, commands: [red]}, Маша: {side: south}}
sides:
  north:
    units:
      red: {template: infantry, at: [2, 2], facing: s}
      rose: {template: infantry, at: [4, 2], facing: s}
  south: {units: {blue: {template: infantry, at: [2, 9], facing: n}}}
"""


def listed(folder):
    return sorted(f.relative_to(folder).as_posix() for f in Path(folder).rglob("*") if f.is_file())


@pytest.fixture
def no_drawing(monkeypatch):
    monkeypatch.setattr(packet, "to_png", str.encode)


def test_a_packet_has_a_folder_for_everyone_who_gives_orders(run):
    Path("battle.yaml").write_text(SEATED, "utf-8")
    run("new game battle.yaml")
    assert "north, con, Маша" in run("packet game out --format markdown").err
    folders = ("private/con_", "private/north", "private/Маша", "public")
    assert listed("out") == [f"{f}/{name}" for f in folders for name in ("map.png", "post.md")]
    assert Path("out/public/map.png").read_bytes().startswith(b"\x89PNG")
    assert "Private: Маша" in Path("out/private/Маша/post.md").read_text("utf-8")
    assert Path("out/public/post.md").read_text("utf-8") == run("show game --format markdown").out


def test_a_new_packet_leaves_no_part_of_the_old_one(run, game, no_drawing):
    run("turn game --bots")
    run("narrate game -", stdin="A long tale. " * 300)
    run("packet game out --format discord")
    assert "public/post-2.txt" in listed("out")
    Path("out/public/notes.txt").write_text("mine")
    run("packet game out --turn 0")
    assert listed("out/public") == ["map.png", "notes.txt", "post.txt"]


def test_a_packet_says_that_it_leaves_a_draft_out(run, game, no_drawing):
    run("turn game --bots --draft")
    assert "draft of turn 1 is left out" in run("packet game out").err


def test_a_long_post_is_printed_in_parts(run, game):
    run("narrate game -", stdin="A long tale. " * 300)
    done = run("show game --format discord")
    count = done.out.count("a new message starts here") + 1
    assert f"**Part {count} of {count}**" in done.out and f"cut into {count} parts" in done.err
    assert done.out.count("A long tale.") == 300


def test_json_steers_no_terminal(run, game):
    run("turn game --bots")
    run("undo game --why", said := "a\x1b[2J\x9b2J\u202e")
    out = run("show game --format json").out
    assert out.replace("\n", "").isprintable() and json.loads(out)["undos"][0]["why"] == said


def test_files_are_public_unless_asked(run, game):
    assert "--as gm" in run("chronicle game -o a.html").err
    assert "For the GM only" not in Path("a.html").read_text("utf-8")
    run("chronicle game --as gm -o a.html")
    assert "For the GM only" in Path("a.html").read_text("utf-8")
    run("export game -o a.XLSX")
    run("export game --losses --lang ru -o a.csv")
    assert Path("a.XLSX").read_bytes().startswith(b"PK")
    assert Path("a.csv").read_text("utf-8-sig").startswith("Сторона;")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("chronicle game -o battle.yaml", ".html"),
        ("export game -o a.xls", ".csv or .xlsx"),
        ("export game --turn 5 -o a.csv", "5"),
        ("export game --as nobody -o a.csv", "nobody"),
        ("packet game battle.yaml", "battle.yaml"),
        ("packet game out --turn 5", "5"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(run, game, no_drawing, command, cause):
    before = {name: Path(name).read_bytes() for name in listed(".")}
    assert cause in run(command, status=2).err
    assert {name: Path(name).read_bytes() for name in listed(".")} == before
