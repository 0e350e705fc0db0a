"""Posts as players write them, on the starter battles. All are model-written."""

import pytest

from tests.generic.games import SYSTEMS
from tests.support import data, example
from voevoda import api

WOLVES = {"wolves": {"attack": ["infantry"]}}
READ = [
    ("skirmish", "north", "Всем привет! Волки с воем кидаются на пехоту. P.S. уезжаю", WOLVES),
    ("skirmish", "north", "по пехоте бьют волки", WOLVES),
    ("skirmish", "north", "djkrb fnfre.n gt[jne", WOLVES),
    ("skirmish", "north", "волки отакуют пихоту", WOLVES),
    ("skirmish", "north", "Волки атакуют рыцарей. Нет, стоп, лучше пехоту.", WOLVES),
    ("skirmish", "north", "[s]Волки стоят[/s] Волки чарджат пехоту", WOLVES),
    ("skirmish", "north", "[quote]Пехота атакует Дружину[/quote] Волки, рвите её!", WOLVES),
    ("skirmish", "north", "Вчера Охотники стреляли по рыцарям. Волки атакуют пехоту.", WOLVES),
    ("duel", "north", "Красный. Рублю его по башке на 5", None),
    ("clash", "north", "В бой все, кроме охотников", None),
    ("generals", "rebels", "Ну что, идём в тотальную атаку. Риск +1", None),
    ("front", "league", "Гаубицы накрывают охрану копей", None),
    ("realm", "tur", "Отряд Мстислава ведём на Белый Брод", {"tur1": {"move": "ford"}}),
]
MEANT = {
    "duel": {"ivan": {"initiative": "red", "manoeuvre": "swing", "zone": "head", "dice": 5}},
    "clash": {"commit": ["retinue", "spears", "bolts", "levy", "varangians"]},
    "generals": {"strategy": "all_out_attack", "risk": 1},
    "front": {"howitzers": {"order": "artillery_strike", "target": "guards"}},
}
NO_ORDERS = [
    "Спасибо за сводку, приказы скину вечером.",
    "А волки могут атаковать пехоту через лес?",
    "В прошлом ходу Волки атаковали пехоту.",
    "Ваши рыцари ещё побегут от моих волков!",
    "Через пару ходов, может, отправлю волков на пехоту.",
    "",
]


def start(system, language="ru", **changes):
    return api.Game.start(example(system, language=language) | changes)


def stored(game):
    orders = game.report("gm")["orders"]
    return {row["actor"]: row["order"] for row in orders if row["order"] is not None}


@pytest.mark.parametrize(("system", "side", "text", "meant"), READ)
def test_the_first_reading_is_what_was_meant_and_each_is_legal(system, side, text, meant):
    game = start(system)
    readings = game.read(side, text)
    assert readings[0]["orders"] == (meant or MEANT[system])
    assert stored(game) == {}
    for reading in readings:
        start(system).order(side, reading["orders"])


@pytest.mark.parametrize("text", NO_ORDERS)
def test_nothing_is_offered_for_a_post_with_no_order(text):
    assert start("skirmish").read("north", text) == []


def test_a_reading_says_what_it_used_and_skipped():
    text = "Good evening! The wolves go for the infantry. See you on Monday."
    [first, *_] = start("skirmish", "en").read("north", text)
    assert first["orders"] == WOLVES
    assert "White Wolves" in first["echo"]
    used, skipped = (" ".join(part["text"] for part in first[key]) for key in ("used", "skipped"))
    assert ("wolves" in used, "infantry" in used, "Monday" in used) == (True, True, False)
    assert "Monday" in skipped
    assert all(text[part["start"] : part["end"]] == part["text"] for part in first["used"])


def test_the_rest_hold_and_a_good_line_outlives_a_bad_one():
    game = start("skirmish")
    [first, *_] = game.read("north", "Волки атакуют пехоту, остальные стоят")
    assert first["orders"] == WOLVES | {id_: {} for id_ in first["orders"] if id_ != "wolves"}
    assert {"hunters", "axemen", "riders"} <= first["orders"].keys()
    [first, *_] = game.read("north", "Волки: атаковать пехоту\nСекирщики: идти на 99,99")
    assert first["orders"] == WOLVES


def test_the_rest_are_not_those_who_were_told_something_else():
    game = start("skirmish")
    orders = game.read("north", "волки на рыцарей, охотники туда же, остальные стоят")[0]["orders"]
    assert orders["hunters"] == orders["wolves"] == {"attack": ["knights"]}
    orders = game.read("north", "Секирщики идут на 99,99. Остальные стоят.")[0]["orders"]
    assert ("axemen" in orders, "hunters" in orders) == (False, True)


def test_places_by_objective_and_by_heading():
    game = start("skirmish")
    state = game.report("north")["state"]
    x, y = state["units"]["hunters"]["at"]
    assert game.read("north", "охотники на гекс вперёд")[0]["orders"] == {
        "hunters": {"move": [x, y + 1]}
    }
    [goal] = state["objectives"].values()
    assert game.read("north", "всадников к броду")[0]["orders"]["riders"]["move"] in goal["hexes"]


def test_a_nickname_is_kept_for_its_side_alone(tmp_path):
    with start("skirmish") as game:
        game.nickname("north", "пушистики", "Белые волки")
        game.save_as(tmp_path / "game")
    with api.Game.open(tmp_path / "game") as game:
        assert game.read("north", "пушистикам бить пехоту")[0]["orders"] == WOLVES
        offered = game.read("south", "пехота атакует пушистиков")
        assert {"infantry": {"attack": ["wolves"]}} not in [one["orders"] for one in offered]
        with pytest.raises(api.Refusal):
            game.nickname("north", "кто-то", "Драконы")


def test_a_gms_own_ability_by_its_name_and_by_its_effect():
    scenario = example("skirmish", language="en")
    ability = "{name: Poultice, when: ordered, target: friend, range: 9, do: {heal: 2}}"
    scenario["house_rules"] = data(f"abilities: {{poultice: {ability}}}")
    scenario["sides"]["north"]["units"]["hunters"]["traits"] = ["poultice"]
    game = api.Game.start(scenario)
    for text in ("hunters slap a poultice on the axemen", "The hunters heal the axemen"):
        [use] = game.read("north", text)[0]["orders"]["hunters"]["use"]
        assert (use["name"], use["target"]) == ("poultice", "axemen")


def test_a_hidden_unit_is_read_as_if_it_were_not_there():
    def readings(**more):
        scenario = example("skirmish", language="en")
        scenario["sides"]["south"]["units"] |= more
        return api.Game.start(scenario).read("north", "The hunters shoot the Shade")

    hidden = data("{name: Shade, class: assassin, at: [1, 6], facing: n}")
    assert readings(shade=hidden) == readings()


def test_a_condition_in_a_post():
    text = "Секирщики пока ждут, а если рыцари подойдут, бьют их"
    order = start("skirmish").read("north", text)[0]["orders"]["axemen"]
    assert order["if"]["some"]["is"] == "knights"
    assert order["then"] == {"attack": ["knights"]}


@pytest.mark.parametrize("system", SYSTEMS)
def test_rubbish_raises_nothing_and_a_long_post_is_refused(system):
    game = start(system)
    side = game.report("gm")["orders"][0]["side"]
    for text in (
        "[quote][b]~~ ((( 1,2,3 ;;; если если",
        "не \u202e- : → 99999999999999999999 к",
        "?",
    ):
        for reading in game.read(side, text):
            start(system).order(side, reading["orders"])
    with pytest.raises(api.Refusal):
        game.read(side, "вперёд " * 3000)
