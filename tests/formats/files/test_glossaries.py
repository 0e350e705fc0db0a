"""Every key and word has a Russian name, and a file in those names is the English file."""

import pytest

from tests.support import data, example, play, refused, result
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Refusal
from voevoda.core.schema import Model, dump
from voevoda.core.viewers import side_viewer
from voevoda.formats.files import specs
from voevoda.formats.files.form_schema import form_schema
from voevoda.formats.files.glossary import glossary_of, is_russian
from voevoda.formats.files.normalise import (
    normalise,
    normalise_entry,
    normalise_orders,
    submission_specs,
)
from voevoda.formats.files.yaml import parse_yaml
from voevoda.language.translator import Translator
from voevoda.referee.entries import ENTRY_TYPES
from voevoda.referee.game_setup import load_scenario, read_scenario
from voevoda.registry import system_class, system_names

EXAMPLES = [(system, name) for system in system_names() for name in system_class(system).examples]


def lists_of_words(spec):
    if isinstance(spec, specs.WordList):
        yield spec
    for part in vars(spec).values():
        inner = part.values() if isinstance(part, dict) else part if type(part) is tuple else [part]
        for item in inner:
            if isinstance(item, specs.Spec):
                yield from lists_of_words(item)


def all_lists(system):
    kind = system_class(system)
    known = specs.specs_of(kind)
    entries = map(known.of, (ENTRY_TYPES | dict(kind.entry_types)).values())
    roots = (known.scenario, known.turn, *submission_specs(kind), *entries)
    return {words for root in roots for words in lists_of_words(root)}


@pytest.mark.parametrize("system", system_names())
def test_every_word_has_a_russian_name_and_each_title_reads_back(system):
    pairs = [
        (words, word)
        for words in all_lists(system)
        for word in words.values
        if isinstance(word, str) and not word[0].isdigit()
    ]
    assert len(pairs) > 100
    assert {word for words, word in pairs if not is_russian(words.title(word, "ru"))} == set()
    for language in ("ru", "en"):
        assert {w for words, w in pairs if words.find(words.title(w, language)) != w} == set()


def models(base=Model):
    return {base, *(model for child in base.__subclasses__() for model in models(child))}


@pytest.mark.parametrize("system", system_names())
def test_a_glossary_speaks_only_of_models_that_exist(system):
    all_lists(system)
    glossary = glossary_of(system)
    scopes = {key.partition(".")[0] for key in (*glossary.names, *glossary.takes)}
    named = {scope for scope in scopes if not scope.islower() and scope != "*"}
    assert named - {model.__name__ for model in models()} == set()


def in_russian(value, schema):
    """What a person would type who followed the titles of a form."""
    for option in schema.get("anyOf", ()):
        value = in_russian(value, option)
    if isinstance(value, str):
        words = (*schema.get("oneOf", ()), *schema.get("x-suggestions", ()))
        return next((word["title"] for word in words if word["const"] == value), value)
    if isinstance(value, list):
        return [in_russian(item, schema.get("items", {})) for item in value]
    if isinstance(value, dict) and (keys := schema.get("properties")):
        return {keys[key]["title"]: in_russian(item, keys[key]) for key, item in value.items()}
    if isinstance(value, dict) and "propertyNames" in schema:
        key, item = schema["propertyNames"], schema["additionalProperties"]
        return {in_russian(k, key): in_russian(v, item) for k, v in value.items()}
    return value


@pytest.mark.parametrize(("system", "name"), EXAMPLES)
def test_a_bundled_scenario_in_russian_is_the_same_scenario(system, name):
    kind, english = system_class(system), example(system, name, "ru")
    russian = in_russian(english, form_schema(kind, kind.scenario_type, "ru"))
    assert all(map(is_russian, russian))
    assert read_scenario(russian)[1] == read_scenario(english)[1]


@pytest.mark.parametrize("system", system_names())
def test_a_bots_orders_in_russian_are_the_same_orders(system):
    position, kind = play(example(system)).position, system_class(system)
    side, schema = position.sides[0], form_schema(kind, kind.order_type, "ru")
    orders = position.system.bot(position.view(side_viewer(side)), side, Sampled("orders"))
    assert orders
    for order in orders.values():
        english = dump(kind.order_type, order, as_typed=True)
        assert normalise(kind, kind.order_type, in_russian(english, schema)) == english


@pytest.mark.parametrize(
    ("system", "russian", "english"),
    [
        (
            "skirmish",
            "{волки: {атака: Ближайший}, атака: стоять, слово: лес}",
            "{волки: {attack: nearest}, атака: hold, word: лес}",
        ),
        ("clash", "{в бой: [лучники], отступить: сразу}", "{commit: [лучники], withdraw: now}"),
        ("field", "[{отряд: бег, движение: бег}]", "[{unit: бег, move: run}]"),
        ("field", "{полк: ждать, отступить: да}", "{полк: wait, withdraw: да}"),
        ("generals", "{нанять: {танк: танк}, риск: 1}", "{hire: {танк: tank}, risk: 1}"),
        ("realm", "{тур1: оборона, передать: {сыч: 1}}", "{тур1: defend, give: {сыч: 1}}"),
        (
            "duel",
            "{иван: {план: [{если: [боль > 3], маневр: вольт, кубы: половина}]}}",
            "{иван: {plan: [{if: [pain > 3], manoeuvre: void, dice: half}]}}",
        ),
        (
            "front",
            "{горячие точки: [{офицер: Ким, вид: тяжелая}]}",
            "{hot_spots: [{officer: Ким, kind: heavy}]}",
        ),
    ],
)
def test_a_submission_keeps_its_ids(system, russian, english):
    assert normalise_orders(system_class(system), data(russian)) == data(english)


def test_an_id_of_the_game_is_never_taken_for_a_word():
    orders = {"новые": {"нападение": "х"}, "дать": {"новые": 1}}
    assert normalise_orders(system_class("realm"), orders, {"новые"}) == {
        "новые": {"attack": "х"},
        "give": {"новые": 1},
    }


@pytest.mark.parametrize(
    ("system", "russian", "english"),
    [
        (
            "clash",
            "{ввести: Сила, сторона: юг, отряд: {сила: 5, навыки: {тактика: 2}}}",
            "{bring_in: Сила, side: юг, unit: {strength: 5, skills: {tactics: 2}}}",
        ),
        (
            "duel",
            "{ввести: и, отряд: {оружие: {основа: булава, длина: 3}, недостатки: [толстый]}}",
            "{bring_in: и, unit: {weapon: {base: mace, reach: 3}, banes: [fat]}}",
        ),
        (
            "realm",
            "{эпизод: Бой, записи: [{удар: Глеб, зона: голова}, {итог: ничья}]}",
            "{episode: Бой, entries: [{hit: Глеб, zone: head}, {result: draw}]}",
        ),
        (
            "skirmish",
            "{домашние правила: {шаблоны: {пехота: {хиты: 9}, орки: {атака: 1}}}}",
            "{house_rules: {templates: {infantry: {hp: 9}, орки: {attack: 1}}}}",
        ),
    ],
)
def test_an_entry(system, russian, english):
    kind = system_class(system)
    assert normalise_entry(kind, data(russian), ENTRY_TYPES | kind.entry_types) == data(english)


BATTLE = """\
Правила: Бой на гексах
стороны:
  север:
    отряды:
      пехота: {шаблон: пехота, название: пехота, XП: 9, гекс: [2, 1], направление: Ю}
  юг:
    отряды:
      лес: {шаблон: пикинеры, гекс: [2, 2], направление: C}
ходы:
  - приказы: {север: {пехота: {атака: лес}}}
"""


def test_a_game_in_russian_is_stored_in_our_words_and_keeps_its_names():
    game = play(BATTLE)
    assert game.info.scenario["sides"]["север"]["units"] == {
        "пехота": {"template": "infantry", "name": "пехота", "hp": 9, "at": [2, 1], "facing": "s"}
    }
    assert {roll["name"] for roll in result(game)["rolls"]} >= {"пехота.attack"}


def test_one_key_in_two_languages_is_given_twice():
    assert refused(load_scenario, data(BATTLE.replace("XП: 9", "хиты: 9, hp: 3"))) == [
        "fault-key-twice"
    ]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("XП: 9", "хиты: 0", "бой:5: стороны.север.отряды.пехота.хиты: "),
        ("XП", "мараль", "Может быть, «мораль»?"),
        ("пикинеры", "пикенеры", "бой:8: стороны.юг.отряды.лес.шаблон: "),
        ("пикинеры", "пикенеры", "Может быть, «пикинёры»?"),
    ],
)
def test_a_fault_is_told_in_the_words_that_were_typed(old, new, told):
    source = parse_yaml(BATTLE.replace(old, new), "бой")
    with pytest.raises(Refusal) as caught, source.blamed():
        load_scenario(source.data)
    assert told in Translator("ru").fault(caught.value.faults[0])
