"""Rosters that a scenario names, from its folder or from uploads."""

import json
from copy import deepcopy
from pathlib import Path

import pytest

from tests.cli.conftest import run  # noqa: F401
from tests.formats.rosters.workbooks import as_csv, as_xlsx
from tests.support import data, example, refused
from voevoda import api
from voevoda.core.faults import Refusal
from voevoda.formats.rosters.places import place_named, roster_places
from voevoda.language.translator import Translator
from voevoda.referee.game import Game
from voevoda.referee.game_setup import load_scenario, read_scenario
from voevoda.registry import system_class, system_names

NORTH = [["Отряд", "Шаблон", "Гекс", "Направление"], ["Лучники", "стрелки", "2;1", "юг"]]
SOUTH = [NORTH[0], ["Лучники", "стрелки", "2;5", "север"]]
HERO = ["Ратибор", "", "", "", "воин", "лучники"]


def battle(north, south):
    sides = {"north": {"name": "Север", "units": north}, "south": {"units": south}}
    return {"rules": "skirmish", "sides": sides}


def places(scenario, files):
    sides = load_scenario(scenario, files).scenario.sides
    return {side: {id_: u.at for id_, u in keys.units.items()} for side, keys in sides.items()}


def told(scenario, files):
    with pytest.raises(Refusal) as caught:
        Game.start(scenario, None, files)
    return "\n".join(map(Translator("en").fault, caught.value.faults))


BOTH = [["Сторона", *NORTH[0]], ["север", *NORTH[1]], ["South"], ["", *SOUTH[1]]]


@pytest.mark.parametrize(
    ("north", "south", "files"),
    [
        ("n.csv", "armies\\S.XLSX", {"n.csv": as_csv(NORTH), "s.xlsx": as_xlsx(SOUTH)}),
        ("a.xlsx#1", "a.xlsx # 2", {"a.xlsx": as_xlsx(**{"1": NORTH, "2": SOUTH})}),
        ("a.xlsx", "a.xlsx", {"a.xlsx": as_xlsx(South=SOUTH, Север=NORTH)}),
        ("a.csv", "a.csv", {"a.csv": as_csv(BOTH)}),
        ("Лучники: стрелки, гекс 2,1, юг\n", as_csv(SOUTH, "\t").decode(), None),
    ],
    ids=["two files", "named sheets", "sheets named for sides", "a column of sides", "pasted"],
)
def test_each_side_gets_its_own_rows(north, south, files):
    before = deepcopy(scenario := battle(north, south))
    assert places(scenario, files) == {"north": {"Лучники": (2, 1)}, "south": {"Лучники 2": (2, 5)}}
    assert scenario == before


def test_a_name_in_a_cell_means_the_unit_of_that_side():
    south = as_csv([[*SOUTH[0], "Класс", "В отряде"], SOUTH[1], HERO])
    opening = load_scenario(battle("n.csv", "s.csv"), {"n.csv": as_csv(NORTH), "s.csv": south})
    assert opening.scenario.sides["south"].units["Ратибор"].attached_to == "Лучники 2"


def test_a_row_of_no_side_is_not_dropped():
    files = {"a.csv": as_csv([*BOTH, ["Севре", "Стража", "пехота"]])}
    assert told(battle("a.csv", "a.csv"), files) == (
        "a.csv: row 5, column A (“Сторона”): Unknown side or player “Севре”. Did you mean “north”?"
    )


def test_a_fault_that_only_the_rules_find_names_its_cell():
    files = {"n.csv": as_csv(NORTH), "s.xlsx": as_xlsx([SOUTH[0], ["Рать", "пехота", "2;50", "С"]])}
    message = told(battle("n.csv", "s.xlsx"), files)
    assert message.startswith("s.xlsx: sheet “Лист1”, row 2, column C (“Гекс”): ")


@pytest.mark.parametrize("files", [None, {}, {"other.csv": b""}])
def test_an_uploaded_scenario_reads_nothing_from_the_disk(tmp_path, monkeypatch, files):
    monkeypatch.chdir(tmp_path)
    for name in ("army.csv", "map.png"):
        Path(name).write_bytes(as_csv(NORTH))
    assert places(battle("army.csv", "army.csv"), tmp_path)
    for name in ("army.csv", str(tmp_path / "army.csv")):
        assert set(refused(load_scenario, battle(name, name), files)) == {"fault-not-attached"}
    with_picture = example("realm") | {"map": "map.png"}
    assert refused(load_scenario, with_picture, files) == ["fault-not-attached"]


def test_a_scenario_reads_nothing_outside_its_folder(tmp_path):
    (tmp_path / "army.csv").write_bytes(as_csv(NORTH))
    (folder := tmp_path / "game").mkdir()
    for name in ("../army.csv", str(tmp_path / "army.csv"), "a\0.csv"):
        assert set(refused(load_scenario, battle(name, name), folder)) == {"fault-file-elsewhere"}


def as_cell(value):
    if isinstance(value, list) and not any(isinstance(item, dict | list) for item in value):
        return "; ".join(map(str, value)) or "нет"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else value


@pytest.mark.parametrize("system", system_names())
def test_each_starters_troops_come_back_from_a_table(system):
    scenario, place = example(system, language="ru"), place_named(system_class(system), None)
    assert next(iter(roster_places(system_class(system)))) == place.pattern
    typed, files = deepcopy(scenario), {}
    for id_, side in typed["sides"].items():
        sheets = {unit: place.row_spec.model.expand(s) for unit, s in side[place.key].items()}
        keys = list({key: None for sheet in sheets.values() for key in sheet})
        rows = [
            [unit, *(as_cell(sheet.get(key, "")) for key in keys)] for unit, sheet in sheets.items()
        ]
        header = ["id", *(place.row_spec.keys.title(key, "ru") for key in keys)]
        side[place.key], files[f"{id_}.csv"] = f"{id_}.csv", as_csv([header, *rows], ";")
    assert read_scenario(typed, files)[1] == read_scenario(scenario)[1]


PROVINCES = [
    ["Лен", "Население", "Богатство", "Замок", "Владелец", "X", "Y"],
    ["Турий Рог", 7, 5, "да", "", 0, 9.5],
    ["Брод", 2, 2, "", "туры", 12, 11],
    ["Дубрава", 7, 5, "x", "", 32, 6],
]
HOUSES = [
    ["Дом", "Положение", "Родной лен", "Персонажи"],
    ["Туры", "великий лорд", "турий рог", "Мстислав, Рогнеда"],
    ["Вепри", "", "Дубрава", ""],
]
ARMIES = [["Дом", "Отряд", "Сила", "Командующий"], ["Туры", "Дружина", 4, "мстислав"]]
REALM = "{rules: realm, лены: мир.xlsx, границы: мир.xlsx, дома: мир.xlsx}"


def world(borders):
    sheets = {"Лены": PROVINCES, "Границы": borders, "Дома": HOUSES, "Отряды": ARMIES}
    return {"мир.xlsx": as_xlsx(**sheets)}


@pytest.mark.parametrize(
    "borders",
    [
        [["Откуда", "Куда"], ["Брод", "Турий Рог"], ["брод", "Дубрава"]],
        [["Брод", "Турий Рог, Дубрава"]],
        [["Брод — Турий Рог"], ["Брод — Дубрава"]],
        [["", "Турий Рог", "Брод", "Дубрава"], ["Турий Рог", "-", 0, 0], ["Брод", "x", "x", 1]],
    ],
    ids=["pairs", "lists", "dashes", "square"],
)
def test_a_realm_from_one_workbook(borders):
    scenario = load_scenario(data(REALM), world(borders)).scenario
    assert {id_: p.neighbours for id_, p in scenario.provinces.items()} == {
        "Турий Рог": (),
        "Брод": ("Турий Рог", "Дубрава"),
        "Дубрава": (),
    }
    crag, house = scenario.provinces["Турий Рог"], scenario.sides["Туры"]
    assert (crag.pos, crag.castle, scenario.provinces["Брод"].owner) == ((0, 9.5), True, "Туры")
    assert (house.rank, house.home) == ("great_lord", "Турий Рог")
    assert list(house.characters) == ["Мстислав", "Рогнеда"]
    assert (house.armies["Дружина"].commander, scenario.sides["Вепри"].armies) == ("Мстислав", {})
    assert Game.start(data(REALM), None, world(borders))[0].position.sides


def test_a_border_with_nowhere_names_its_cell():
    assert told(data(REALM), world([["Брод", "Дубрава"], ["Брод", "Дубрва"]])) == (
        "мир.xlsx: sheet “Границы”, row 2, column B: Unknown id “Дубрва”. Did you mean “Дубрава”?"
    )


def test_a_game_needs_its_rosters_only_to_begin(run):  # noqa: F811
    Path("war").mkdir()
    Path("war/a.csv").write_bytes(as_csv(BOTH, ";", "cp1251"))
    Path("war/battle.yaml").write_text(json.dumps(battle("a.csv", "a.csv")))
    run("new game war/battle.yaml")
    converted = data(run("roster skirmish war/a.csv").out)
    assert converted["sides"]["South"]["units"]["Лучники 2"]["at"] == [2, 5]
    Path("war/a.csv").unlink()
    run("turn game --bots")
    run("verify game")
    assert "a.csv: There is no such file" in run("new other war/battle.yaml", status=2).err


def test_starting_a_game_tells_what_its_rosters_left_out(run):  # noqa: F811
    Path("a.csv").write_bytes(as_csv([*BOTH, ["", "~~Стража~~"]]))
    Path("battle.yaml").write_text(json.dumps(battle("a.csv", "a.csv")))
    for command in ("new game battle.yaml", "play battle.yaml"):
        assert run(command).err.count("“Стража” is struck out") == 1
    with api.Game.start(Path("battle.yaml")) as game:
        assert ["“Стража” is struck out" in warning for warning in game.warnings] == [True]
