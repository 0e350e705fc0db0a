"""What lines mean, and which are refused."""

import pytest

from tests.formats.words.games import codec, errors, orders, refusal, skirmish, starter
from tests.generic.games import SYSTEMS
from tests.support import play
from voevoda.formats.words.codec import MAX_LINE_LENGTH, MAX_LINES
from voevoda.formats.words.lines import lines_of

SIDES = {"generals": "rebels", "front": "league", "realm": "tur"}
ATTACK = {"wolves": {"attack": ["infantry"]}}


def meaning(system, text):
    """As read, whether or not the rules allow it just now."""
    parsed = codec(starter(system), SIDES.get(system, "north")).read(lines_of(text))
    return [
        fault.message.key.removeprefix("words-fault-") for fault in parsed.faults
    ] or parsed.orders


def test_a_charge_and_its_target():
    units = {
        "north": {"k": {"name": "Рыцари", "type": "heavy_cavalry", "at": [4, 2], "facing": "s"}},
        "south": {"m": {"name": "Ополчение", "type": "militia", "at": [4, 6], "facing": "n"}},
    }
    sides = {side: {"units": army} for side, army in units.items()}
    game = play({"rules": "field", "map": {"width": 9, "height": 9}, "sides": sides})
    assert orders(game, "north", "рыцари натиск на 4,5, атака ополчения") == {
        "k": {"move": "charge", "to": [4, 5], "attack": "m"}
    }


def test_a_siege():
    game = play("""
        rules: realm
        provinces:
          dread: {population: 4, wealth: 4, neighbours: [w]}
          w: {name: Winterfell, population: 4, wealth: 4, castle: true}
        sides:
          bolton: {home: dread, characters: {roose: {}}, armies: {bolton1: {strength: 3}}}
          stark: {home: w}
    """)
    assert orders(game, "bolton", "bolton1 besiege Winterfell") == {"bolton1": {"besiege": "w"}}


def test_a_blow():
    assert orders(starter("duel"), "north", "Иван: рубящий в голову, 5 кубов") == {
        "ivan": {"manoeuvre": "swing", "zone": "head", "dice": 5}
    }


@pytest.mark.parametrize(
    "line",
    [
        "Белые волки: атаковать пехоту",
        "БЕЛЫЕ ВОЛКИ АТАКУЮТ ПЕХОТУ!",
        "белым волкам — атаковать пехоту.",
        "волки, атака пехоты",
        "Бeлыe вoлки: aтaкoвaть пexoту",  # every vowel that can be is Latin
        "«Белые волки»: атака на «пехоту»",
        "Белые волки: атака → Пехота",
        "[b]Белые волки[/b]: **атаковать** пехоту  # не жалея сил",
        "1) Белые волки атакуют пехо\u0301ту",
        "Wolves attacks the INFANTRY",
        "Белые волки:\n  - атаковать пехоту",
        '[private="Мастер"]\nволки — в атаку на [color=red]пехоту[/color]!\n[/private]',
        "||волки атакуют пехоту||",
        "Белые волки: {атака: Пехота}",
        "WOLVES:\n  attack: INFANTRY",
    ],
)
def test_one_order_said_in_many_ways(line):
    assert orders(starter("skirmish"), "north", line) == ATTACK


@pytest.mark.parametrize(
    ("system", "text", "meant"),
    [
        ("skirmish", "волки атакуют пикинеров", {"wolves": {"attack": ["pikes"]}}),
        ("skirmish", "волки идут на (4; 5)", {"wolves": {"move": [4, 5]}}),
        (
            "skirmish",
            "волки: идти на 4, 5\nволки: атаковать Ольгу",
            {"wolves": {"move": [4, 5], "attack": ["olga"]}},
        ),
        (
            "skirmish",
            "Ратибор: огненный шар в рыцарей, исцеление на дружину",
            {
                "ratibor": {
                    "cast": [
                        {"name": "fireball", "target": "knights"},
                        {"name": "heal", "target": "guard"},
                    ]
                }
            },
        ),
        ("skirmish", "волки -> 3,3", {"wolves": {"move": [3, 3]}}),
        ("skirmish", "волки перемещаются на 3,3", {"wolves": {"move": [3, 3]}}),
        ("skirmish", "волков повернуть на юг", {"wolves": {"face": "s"}}),
        (
            "skirmish",
            "охотники отходят на 6,0 и стреляют по пехоте",
            {"hunters": {"move": [6, 0], "attack": ["infantry"]}},
        ),
        (
            "field",
            "витязи идут в атаку на пращников",
            {"knights": {"move": "march", "towards": "slings", "attack": "slings"}},
        ),
        ("field", "bows hold, fire at spears", {"bows": {"move": "hold", "shoot": "spears"}}),
        ("clash", "дружина и варяги идут в бой", {"north": {"commit": ["retinue", "varangians"]}}),
        ("duel", "уклоняюсь, 3к10", {"ivan": {"manoeuvre": "dodge", "dice": 3}}),
        ("duel", "Иван, сдавайся", {"ivan": {"yield": True}}),
        ("front", "ополчение марш на 12,7", {"militia": {"order": "move", "to": [12, 7]}}),
        ("front", "ополчение марш на 1,5; −7", {"militia": {"order": "move", "to": [1.5, -7]}}),
        ("front", "ополчение марш на 1,5 7,5", {"militia": {"order": "move", "to": [1.5, 7.5]}}),
        ("front", "ополчение не стрелять по миномётам", {"militia": {"spare": ["mortars"]}}),
        ("skirmish", "волки стоят лицом к югу", {"wolves": {"face": "s"}}),
        ("duel", "удар головой", {"ivan": {"manoeuvre": "headbutt"}}),
        (
            "duel",
            "укол в сочленение в шею",
            {"ivan": {"manoeuvre": "joint_thrust", "location": "neck"}},
        ),
        (
            "duel",
            "укол Олегу в шею",
            {"ivan": {"manoeuvre": "thrust", "target": "oleg", "zone": "neck"}},
        ),
        ("duel", "выхватить кинжал", {"ivan": {"instants": ["draw"], "weapon": "dagger"}}),
        (
            "duel",
            "план: если атакуют и боль > 2 — блок; если не ранен — укол; иначе пас",
            {
                "ivan": {
                    "plan": {
                        "steps": [
                            {"if": ["attacked", "pain > 2"], "manoeuvre": "block"},
                            {"unless": ["wounded"], "manoeuvre": "thrust"},
                            {"manoeuvre": "pass"},
                        ]
                    }
                }
            },
        ),
        ("generals", "оборона, риск–2", {"rebels": {"strategy": "defence", "risk": -2}}),
        (
            "generals",
            "нанять 4 танка как «Броня»",
            {"rebels": {"hire": {"Броня": {"type": "tank", "count": 4}}}},
        ),
        ("clash", "не преследовать\nотступить", {"north": {"pursue": False, "withdraw": True}}),
        ("realm", "Туры 3: пополнение", {"tur3": {"levy": True}}),
        (
            "realm",
            "новый отряд: созыв 2, командир Рогнеда; дать Сычам 3 золота",
            {"tur": {"new": [{"muster": 2, "commander": "rogneda"}], "give": {"sych": 3}}},
        ),
        (
            "field",
            "дружина стоять, {stance: ready}",
            {"guard": {"move": "hold", "stance": "ready"}},
        ),
    ],
)
def test_meanings(system, text, meant):
    assert meaning(system, text) == meant


@pytest.mark.parametrize(
    ("system", "text", "why"),
    [
        ("skirmish", "волки: не атаковать пехоту", "negation"),
        ("skirmish", "волки атакуют любого, кроме пехоты", "negation"),
        ("skirmish", "wolves don't attack infantry", "negation"),
        ("skirmish", "волки атакуют пехоту, если она подойдёт", "unread-from"),
        ("skirmish", "волки атакуют пехоту?", "unread-from"),
        ("skirmish", "волки атакуют пехоту и рыцарей", "unread-from"),
        ("skirmish", "волки и охотники атакуют пехоту", "unread-from"),
        ("skirmish", "волки: [s]атаковать пехоту[/s]", "unread-from"),
        ("skirmish", "волки атакуют пехоту2", "unread-from"),
        ("skirmish", "волки атакуют пехоту #2", "unread-from"),
        ("skirmish", "волки идут на 4,5,6", "unread-from"),
        ("skirmish", "волки идут на 4.5", "unread-from"),
        ("skirmish", "волки идут на 4-5", "unread-from"),
        ("skirmish", "волки идут на 4,5, идут на 4,6", "contradiction"),
        ("skirmish", "волки стоять, атаковать пехоту", "contradiction"),
        ("skirmish", "волки стоять\nволки атакуют пехоту", "earlier-line"),
        ("skirmish", "волки атакованы пехотой", "unread-from"),
        ("skirmish", "волки атакуют пехоту, затем идут на 4,5", "unread-from"),
        ("skirmish", "волки атакуют", "unfinished"),
        ("skirmish", "Волки:\nОхотники: стоять", "unfinished"),
        ("skirmish", "атаковать пехоту", "unread"),
        ("skirmish", "волки атакуют пехоту и отходят на 2,0", "contradiction"),
        ("skirmish", "волки атакуют пехоту на 6,7", "contradiction"),
        ("skirmish", "дружину атакуют рыцари", "unread"),
        ("field", "bows hold fire at spears", "unread-from"),
        ("clash", "в бой идут варяги, охотники отступают", "unread-from"),
        ("duel", "Сдавайся!", "unread"),
        ("duel", "план: если атакую, укол; блок", "unread-from"),
        ("realm", "дать Сычам 1 золото\nдать Сычам 1 золото", "earlier-line"),
        ("generals", "отступаем", "ambiguous"),
        ("front", "ополчение марш на 1,500; 7", "unread-from"),
        ("generals", "атака, риск - 2", "unread-from"),
        ("generals", "атака, риск 1,5", "unread-from"),
        ("duel", "рубящий в левую руку", "ambiguous"),
        ("duel", "удар голова", "ambiguous"),
        ("duel", "кинжал, {instants: 5}", "contradiction"),
        ("duel", "рубящий в лицо", "contradiction"),
        ("duel", "укол кинжалом", "contradiction"),
        ("duel", "рубящий, 4,5 куба", "unread-from"),
        ("duel", "если атакуют — блок", "unread"),
        ("duel", "отменить план, план: блок", "contradiction"),
        ("realm", "Туры 1: отступать в Мельницы", "unread-from"),
    ],
)
def test_nothing_is_dropped_or_guessed(system, text, why):
    assert meaning(system, text) == [why]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("пехоту", "foot"),  # a whole name, though it is a part of another
        ("тяжелую пехоту", "heavy"),
        ("Александру", None),
        ("Александра", None),  # her name, or a form of his
        ("«Александра»", "she"),
        ("лучников", None),
        ("bows2", "bows2"),
        ("Гримбольда", "grim"),  # not in the dictionary
        ("полк №2, сводный", "second"),
        ("Полк #A", "sharp"),
    ],
)
def test_names(typed, meant):
    foes = {
        "foot": "Пехота", "heavy": "Тяжёлая пехота", "he": "Александр", "she": "Александра",
        "bows1": "Лучники", "bows2": "Лучники", "grim": "Гримбольд", "first": "Полк",
        "second": "Полк №2, сводный", "sharp": "Полк #A",
    }  # fmt: skip
    game, line = skirmish({"a": "Волки"}, foes), f"волки атакуют {typed}"
    if meant:
        assert orders(game, "north", line) == {"a": {"attack": [meant]}}
    else:
        assert refusal(game, "north", line)[0] == "ambiguous"


def test_an_ambiguous_line_is_answered_with_lines_that_are_not():
    game = skirmish({"a": "Волки"}, {"b": "Конные лучники", "c": "Лучники", "d": "Лучники"})
    _, told = refusal(game, "north", "волки атакуют лучников")
    offered = told.partition("one of these: ")[2].split(" | ")
    assert [orders(game, "north", line)["a"]["attack"] for line in offered] == [["c"], ["d"]]


def test_a_unit_called_not_swallows_no_negation():
    game = skirmish({"a": "Не"}, {"b": "Пехота"})
    assert refusal(game, "north", "не атаковать пехоту")[0] == "negation"
    assert orders(game, "north", "«Не»: атаковать пехоту") == {"a": {"attack": ["b"]}}


def test_one_of_many_numbered_namesakes():
    game = skirmish({"a": "Волки"}, {f"r{n}": f"Полк {n}" for n in range(150)})
    assert orders(game, "north", "волки атакуют полк 117") == {"a": {"attack": ["r117"]}}
    assert refusal(game, "north", "волки атакуют полк")[0] == "ambiguous"


def test_a_refusal_offers_what_would_fit():
    game = starter("skirmish")
    assert "Did you mean “Пехота (infantry)”" in refusal(game, "north", "волки бьют пехотту")[1]
    assert "Рыцари (knights), Пикинёры" in refusal(game, "north", "волки бьют дружину")[1]


def test_two_units_on_a_line_are_told_to_part():
    for line in ("волки и всадники атакуют пехоту", "волки стоят; дружина стоит"):
        assert "a line of its own" in refusal(starter("skirmish"), "north", line)[1]


def test_a_list_of_names_is_not_taken_for_one_id_though_it_is_sound_yaml():
    assert orders(starter("clash"), "north", "в бой: дружина, варяги") == {
        "north": {"commit": ["retinue", "varangians"]}
    }


def test_a_name_in_yaml_must_be_one_units_alone():
    game = skirmish({"a": "Волки"}, {"b": "Полк", "c": "Полк"})
    assert refusal(game, "north", "a: {attack: Полк}")[0] == "fault-unknown-id"


def test_yaml_with_mixed_indents_is_not_blamed_as_words():
    typed = "wolves:\n  attack: infantry\nguard:\n\tmove: [5, 2]\n\trepeat: true"
    assert refusal(starter("skirmish"), "north", typed)[0] == "fault-yaml-tabs"


def test_the_rules_answer_words_with_names():
    _, told = refusal(starter("realm"), "tur", "Туры 1: осадить Дубраву")
    assert all(name in told for name in ("Туры 1", "Турий Рог", "Дубрава", "Красный Бор"))


def test_limits():
    game = starter("skirmish")
    assert refusal(game, "north", "волки " * (MAX_LINE_LENGTH // 5))[0] == "too-long"
    assert refusal(game, "north", "волки стоять\n" * (MAX_LINES + 1))[0] == "too-much"
    twins = skirmish({"a": "Волки"}, {"b": "Полк", "c": "Полк"})
    assert refusal(twins, "north", "волки атакуют " + " или ".join(["полк"] * 200))[0] == "tangled"
    assert len(errors(game, "north", "чепуха\n" * 500)) == 20


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_examples_of_the_help_are_legal_and_the_same_in_both_languages(system):
    in_english, in_russian = starter(system, "en"), starter(system, "ru")
    side = SIDES.get(system, "north")
    examples = codec(in_english, side).book.examples
    assert examples
    for english, russian in examples:
        assert orders(in_english, side, english) == orders(in_russian, side, russian) != {}
