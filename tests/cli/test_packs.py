from pathlib import Path

from voevoda.formats.packs import bundled

PACK = """\
rules: skirmish
title: <<The Marsh|Топи>>
terrain: {<<quagmire|трясина>>: {cost: 3}}
"""


def test_listing_copying_and_adding_a_pack(run, game, tmp_path, monkeypatch):
    (folder := tmp_path / "bundled").mkdir()
    (folder / "marsh.yaml").write_text(PACK, "utf-8")
    monkeypatch.setattr(bundled, "pack_folder", lambda system: folder)
    assert "marsh (Топи)" in run("example skirmish --lang ru").err
    Path("gm").mkdir()
    run("example skirmish marsh --lang ru -o gm/mine.yaml")
    Path("gm/entry.yaml").write_text("packs: [mine.yaml]")
    assert "трясина" in run("order game gm gm/entry.yaml").out


def test_a_fault_names_the_packs_line(run):
    run("example skirmish -o battle.yaml")
    with Path("battle.yaml").open("a") as file:
        file.write("packs: [mine.yaml]\n")
    Path("mine.yaml").write_text("rules: skirmish\nterrain:\n  bog: {cost: 0}\n")
    for command in ("new game", "play", "odds"):
        error = run(f"{command} battle.yaml", status=2).err
        assert error.startswith("mine.yaml:3: terrain.bog.cost")
