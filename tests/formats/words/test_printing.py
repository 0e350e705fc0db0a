"""Every order prints as words that read back as the same order."""

import os
from functools import cache

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.formats.words.games import codec, starter
from tests.generic.games import EXAMPLES, SYSTEMS, orders_by, play_turns, unscripted
from tests.support import data, play
from voevoda.core.schema import dump, parse
from voevoda.core.turns import ByActor
from voevoda.formats.words.lines import lines_of
from voevoda.referee.bots import default_bot, random_bot
from voevoda.referee.submissions import codec_of, try_orders

ROSTERS = max(4, int(os.environ.get("VOEVODA_FUZZ", "0")) // 20)  # for each system
AWKWARD = [
    "attack", "атака", "стоять", "не", "и", "the", "nearest enemy", "word", "слово", "5 кубов",
    "7", "-1", "[b]", "[/spoiler]", "@everyone", "<script>", "=1+1", "#1", "a #b", "a: b", "a, b",
    "a; b", "{x}", "(", '"', "«Сокол»", "Полк «Сокол»", "'", "\\", "*", "- x", "1) x", "&a b", "🐺",
    "Ёж", "Еж", "cop", "сор", "Александр", "Александра", "волк", "волки", "Белые волки", "и\u0306",
    "true", "null", "план", "hold", "risk", "```", "4,5",
]  # fmt: skip
GROUPS = {"units", "fighters", "leaders", "heroes", "armies", "provinces", "characters", "walls"}
REFERENCES = {"attached_to", "unit", "general", "leads", "carried_by", "home", "neighbours"}
REFERENCES |= {"commander", "members", "commands"}


def ids_in(node):
    for key, item in node.items() if isinstance(node, dict) else ():
        yield from item if key in GROUPS else ()
        yield from ids_in(item)


def renamed(node, ids, names, key=None):
    if isinstance(node, dict) and key in GROUPS:
        return {ids.get(i, i): renamed(x, ids, names) | {"name": names[i]} for i, x in node.items()}
    if isinstance(node, dict):
        return {k: renamed(item, ids, names, k) for k, item in node.items()}
    if isinstance(node, list):
        return [renamed(item, ids, names, key) for item in node]
    return ids.get(node, node) if key in REFERENCES else node


@cache
def scenario(system):
    return unscripted(system, None, "ru")


def printed(position, bot, seed):
    """Each side's orders as text, once they are seen to read back through a whole submission."""
    kind = position.system.order_type
    for side, given_orders in orders_by(bot, position, seed).items():
        viewer = position.viewer(side)
        own = {actor: o for actor, o in given_orders.items() if viewer.commands(side, actor)}
        own_codec = codec_of(position, viewer)
        for language in ("en", "ru"):
            text = own_codec.print_orders(own, language)
            parsed = own_codec.read(lines_of(text))
            read = {
                a: parse(kind, o, rules=position.system.rules) for a, o in parsed.orders.items()
            }
            assert [(a, dump(kind, o)) for a, o in read.items()] == [
                (a, dump(kind, o)) for a, o in own.items()
            ], text
            if (trial := try_orders(position, {}, viewer, text, language=None)).ok:
                assert [dump(kind, o) for o in trial.submitted.values()] == [
                    dump(kind, o) for o in own.values()
                ], text
            else:  # random orders may be legal only one at a time
                assert not try_orders(position, {}, viewer, as_data(kind, own)).ok, text
            yield text


def as_data(kind, own):
    return ByActor({actor: dump(kind, order, as_typed=True) for actor, order in own.items()})


@pytest.mark.parametrize(("system", "name"), [e for e in EXAMPLES if e[1] != "continent"])
def test_the_orders_of_a_game_need_nothing_but_words(system, name):
    game = play(unscripted(system, name, "ru"))
    for turn, bot in enumerate((default_bot, random_bot)):
        if game.position.outcome is None:
            assert not [text for text in printed(game.position, bot, turn) if "{" in text]
        play_turns(game, not turn)


@pytest.mark.parametrize("system", SYSTEMS)
@settings(
    max_examples=ROSTERS, derandomize=True, deadline=None, database=None, phases=[Phase.generate]
)
@given(st.data(), st.integers(0, 10**6))
def test_awkward_names_and_ids(system, drawn, seed):
    old = list(ids_in(scenario(system)))
    name = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=8)
    names = {id_: drawn.draw(name) for id_ in old}
    new = drawn.draw(st.permutations([id_ for id_ in AWKWARD if id_ != "word"]))
    ids = dict(zip(old, new, strict=False)) if drawn.draw(st.booleans()) else {}
    position = play(renamed(scenario(system), ids, names)).position
    assert not [text for text in printed(position, random_bot, seed) if '{"' in text]


@pytest.mark.parametrize(
    ("system", "side", "actor", "order", "russian"),
    [
        (
            "duel",
            "north",
            "ivan",
            """{initiative: grey, manoeuvre: parry, dice: 1, extra: [{manoeuvre: block, dice: 2}],
                otherwise: {manoeuvre: swing, extra: [void]}, drama: [boost, boost_on_fail],
                plan: {initiative: red, steps: [{if: [attacked, pain > 2], manoeuvre: flee},
                       {unless: loaded, check: {skill: stealth, need: 2}}]}}""",
            "Иван: цвет: серый, парирование, 1 куб, ещё: блок щитом, 2 куба; "
            "иначе: рубящий удар, ещё: (вольт); Драма: доброс, доброс при неудаче, "
            "цвет плана: красный, план: если атакуют, если боль > 2, бегство; "
            "если не заряжено, проверка: Скрытность, нужно успехов: 2",
        ),
        ("duel", "north", "ivan", "{manoeuvre: thrust, zone: belly}", "Иван: укол в живот"),
        ("duel", "north", "ivan", "{plan: {}}", "Иван: отменить план"),
        (
            "generals",
            "rebels",
            "rebels",
            "{move: camp, hire: {t: {type: tank, count: 2, name: Т-34, strength: 9, classes: []}}}",
            'Вольные старатели: стать лагерем, нанять «t»: {"strength": 9.0, "classes": []}, '
            "танк, 2 шт, название «Т-34»",
        ),
        (
            "realm",
            "tur",
            "tur",
            "{give: {sych: 2}, new: [{muster: 2, commander: rogneda}, levy]}",
            "Туры: передать Сычам золото: 2, новый отряд: созыв, сила 2, командует Рогнеда; "
            "новый отряд: пополнение",
        ),
        (
            "realm",
            "tur",
            "tur1",
            "{move: ford, retreat: mills}",
            "Туры 1: идти в Белый Брод, при поражении отступать в Мельницы",
        ),
        ("clash", "north", "north", "{catch: [unseen]}", "Княжество: первыми настигать «unseen»"),
        ("clash", "north", "north", "{commit: []}", '«north» — {"commit": []}'),
        (
            "skirmish",
            "north",
            "wolves",
            "{path: [[2, 2], [2, 3]], attack: [olga, nearest]}",
            "Белые волки: идти через 2,2 → 2,3, атаковать Княгиню Ольгу или ближайшего врага",
        ),
    ],
)
def test_orders_that_forms_do_not_make(system, side, actor, order, russian):
    game = starter(system)
    kind, rules, own_codec = (
        game.position.system.order_type,
        game.position.system.rules,
        codec(game, side),
    )
    order = parse(kind, data(order), rules=rules)
    assert own_codec.print_order(actor, order, "ru") == russian
    for language in ("en", "ru"):
        parsed = own_codec.read(lines_of(own_codec.print_order(actor, order, language)))
        assert parse(kind, parsed.orders[actor], rules=rules) == order
