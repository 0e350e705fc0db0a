"""Every word of every system's rules can be typed in Russian, and is worded in both languages."""

import pytest

from tests.generic.catalogues import all_keys
from tests.generic.games import unscripted
from tests.generic.random_rules import SYSTEMS
from tests.support import play
from voevoda.app import rulebooks
from voevoda.app.entry_forms import entry_forms
from voevoda.app.games import OpenGame
from voevoda.core.messages import Term
from voevoda.formats.files.glossary import is_russian
from voevoda.formats.files.rule_specs import RuleSpecs
from voevoda.formats.files.specs import DictOf, ListOf, Record, specs_of
from voevoda.kit.abilities.language.questions import questions_of
from voevoda.kit.abilities.language.records import SLOTS
from voevoda.kit.abilities.language.shapes import ABILITIES, OneOf
from voevoda.kit.abilities.language.verbs import OPTIONAL, verbs_of
from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.abilities.world import World
from voevoda.registry import system_class
from voevoda.render.posts.dialects import render
from voevoda.render.posts.document import BlockWriter


def word_lists(spec, seen):
    if id(spec) in seen:
        return
    seen.add(id(spec))
    if isinstance(spec, ListOf | DictOf):
        yield from word_lists(spec.item, seen)
    elif isinstance(spec, Record):
        yield from filter(None, (spec.keys, spec.shorthand))
        for inner in spec.fields.values():
            yield from word_lists(inner, seen)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_word_has_a_russian_name_of_its_own(system):
    lacking = set()
    for words in word_lists(RuleSpecs(specs_of(system_class(system))).of_slot(""), set()):
        for word in (word for word in words.values if not word[0].isdigit()):
            name = words.glossary.name(word, "ru", *words.scopes)
            if not is_russian(name) or words.find(name) != word:
                lacking.add((word, name, words.find(name)))
    assert lacking == set()


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_word_has_its_messages(system):
    rules = system_class(system).rules_type()
    words, rows = rules.vocabulary, rules.book.reader().rows
    declared = [*questions_of(words).values(), *verbs_of(words).values()]
    keys = {word.message for word in (*declared, *words.moments.values())} - {""}
    keys |= {f"{words.figure_prefix}-{name}" for name in words.figures}
    values = {name for moment in words.moments.values() for name in moment.values} - {"harm"}
    keys |= {f"{words.figure_prefix}-{name}" for name in values}
    keys |= {f"{words.ability_prefix}-{name}" for name in rules.abilities}
    options = [shape for verb in verbs_of(words).values() for shape in verb.options.values()]
    for shape in (*(word.shape for word in declared), *options):
        for names in shape.lists(words) if isinstance(shape, OneOf) else ():
            if names and names is not ABILITIES:
                keys |= {f"{names.prefix}-{id_}" for id_ in rows(names.ids)}
    assert keys - all_keys() == set()


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_word_hides_another(system):
    words = system_class(system).rules_type.vocabulary
    bare = type(words)(
        **{**vars(words), "figures": {}, "powers": {}, "verbs": {}, "questions": {}, "moments": {}}
    )
    options = {key for verb in verbs_of(words).values() for key in verb.options}
    own = [*words.figures, *words.powers, *words.verbs]
    assert len(own) == len(set(own))
    assert set(own) & {*verbs_of(bare), *options, "to", "if", "for"} == set()
    searching = SLOTS["to"].keys(bare).keys()
    assert {*words.figures, *words.questions} & searching == set()
    assert words.figures.keys() & words.questions.keys() == set()


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_world_does_all_that_its_vocabulary_offers(system):
    position = play(unscripted(system)).position
    engine = position.system.engine(position.state, NO_DICE)
    world, words = type(engine.world), engine.vocabulary
    needed = [*words.can, *["distance"] * (words.place is not None), *["save"] * bool(words.saves)]
    assert set(words.can) <= OPTIONAL.keys()
    assert [name for name in needed if getattr(world, name) is getattr(World, name)] == []
    assert set(engine.world.groups()) == set(words.kinds)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_form_of_a_ruling_is_in_russian(system):
    menus = entry_forms(OpenGame(play(unscripted(system))), "ru", for_gm=True).menus
    slots = {key.key: menus[key.menu] for key in menus[0].keys}
    assert len(slots["to"].words) > 2
    assert [key.title for menu in menus for key in menu.keys if not is_russian(key.title)] == []
    titles = [effect.title for effect in slots["do"].keys if not effect.beside]
    assert len(titles) == len(set(titles))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_ban_can_be_typed_as_a_sentence_words_it(system):
    kind = system_class(system)
    words, write = kind.rules_type.vocabulary, BlockWriter("ru")
    bans = RuleSpecs(specs_of(kind)).words(verbs_of(words)["cannot"].shape)
    assert [bans.find(write(Term(words.ban_prefix, ban))) for ban in words.bans] == [*words.bans]


def test_the_gm_alone_is_given_the_list_of_words():
    game = OpenGame(play(unscripted("skirmish")))

    def page(viewer):
        return "".join(render(rulebooks.of_game(game, viewer).blocks("ru"), "markdown", "ru"))

    assert "| бьёт первым | он бьёт первым |" in page("gm")
    assert "Слова для своих правил" not in page("north")
