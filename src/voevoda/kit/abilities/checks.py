"""What is wrong with rules taken together, or with the battle that they are for."""

from collections.abc import Collection, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from voevoda.core.faults import Fault, collect, illegal
from voevoda.core.messages import Msg, joined
from voevoda.kit.abilities.book import Book
from voevoda.kit.abilities.language.reader import unknown_name
from voevoda.kit.abilities.language.rule import ORDERED, Effect, Rule
from voevoda.kit.abilities.language.selectors import SELECTOR
from voevoda.kit.abilities.language.shapes import DAMAGE_KINDS
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.state import BATTLE
from voevoda.kit.abilities.world import World

_UNKNOWN_FAULTS = {
    "counter": "ability-fault-counter",
    "tag": "ability-fault-tag",
    "hurt_by": "ability-fault-tag",
}


def book_faults(book: Book) -> Iterator[Fault]:
    yield from name_faults(book, book.all.values())
    for path, name in book.rules.named_abilities():
        if name not in marks_of(book):
            yield unknown_name("ability-fault-unknown", name, list(book.abilities), *path)
    yield from _loop_faults(book)


def marks_of(book: Book) -> Collection[str]:
    """What a piece may hold: an ability, or a bare mark that some rule asks for."""
    return book.abilities.keys() | book.mentioned("has")


def name_faults(book: Book, rules: Iterable[Rule]) -> Iterator[Fault]:
    """The names that these rules use, and that mean nothing to any rule."""
    rows = book.reader().rows
    tags = [*DAMAGE_KINDS.ids, *sorted(book.mentioned("kind"))]
    tags += (tag for names in book.vocabulary.tags for tag in rows(names.ids))
    abilities = list(book.abilities)
    laid = [*abilities, *_short_names(book), *sorted(book.mentioned("status"))]
    known = {
        "ability": abilities,
        "zone": abilities,
        "status": [*abilities, *sorted(book.mentioned("has"))],
        "tag": [*tags, *abilities],
        "hurt_by": [*tags, *abilities],
        "immune": [*tags, *laid],
        "counter": sorted(book.mentioned("counted")),
    }
    for rule in rules:
        for mention in rule.mentions:
            if mention.value not in known.get(mention.kind, [mention.value]):
                key = _UNKNOWN_FAULTS.get(mention.kind, "ability-fault-unknown")
                yield unknown_name(key, mention.value, known[mention.kind], *mention.path)
            elif mention.kind == "ability" and book.abilities[mention.value].moments != {ORDERED}:
                yield illegal(Msg("ability-fault-use", name=mention.value), *mention.path)


def battle_faults(engine: Engine, rules: Iterable[Rule]) -> Iterator[Fault]:
    """The pieces, places and marks that these rules name, and that the battle lacks."""
    world, book = engine.world, engine.book
    names = {id_: world.name_of(id_) for group in world.groups().values() for id_ in group}
    names |= {id_: id_ for id_ in book.mentioned("newcomer")}
    sides = list(world.state.sides)
    marks = [*book.abilities, *_short_names(book), *sorted(_borne(engine))]
    known: dict[str, tuple[str, Collection[str]]] = {
        "id": ("fault-unknown-id", names),
        "side": ("fault-unknown-side", sides),
        "result": ("fault-unknown-side", [*sides, "draw"]),
        "has": ("ability-fault-unknown", marks),
        "removed": ("ability-fault-unknown", marks),
    }
    faults: list[Fault] = []
    for mention in (mention for rule in rules if not rule.is_built_in for mention in rule.mentions):
        if mention.kind in known and mention.value not in known[mention.kind][1]:
            key, among = known[mention.kind]
            if mention.kind == "id":  # a mistyped `enemies` is read as an id
                among = names | {word: word for word in SELECTOR.words(book.vocabulary)}
            faults.append(unknown_name(key, mention.value, among, *mention.path))
        elif mention.kind == "place" and not world.is_on_map(mention.value):
            faults.append(world.off_map_fault(mention.value).under(*mention.path))
        elif mention.kind == "sheet":
            with collect(faults, *mention.path):
                world.check_sheet(mention.value)
    return iter(faults)


def edit_faults(before: World, after: World) -> Iterator[Fault]:
    """An edit may give known traits. What rules keep is changed only by rules and rulings."""
    marks = marks_of(after.rules.book)
    for id_ in (BATTLE, *(id_ for group in after.groups().values() for id_ in group)):
        if after.rule_state(id_) != before.rule_state(id_):
            yield illegal(Msg("ability-fault-edit"))
        had = getattr(before.piece(id_), "traits", ())
        for trait in getattr(after.piece(id_), "traits", ()):
            if trait not in marks and trait not in had:
                yield unknown_name("ability-fault-unknown", trait, sorted(marks))


def _borne(engine: Engine) -> set[str]:
    """The marks that some piece has, or could come by."""
    book, holdings = engine.book, engine.holdings
    borne = {name for id_ in (*holdings.pieces(), BATTLE) for name in holdings.marks(id_)}
    borne |= book.mentioned("status") | {name for _, name in book.rules.named_abilities()}
    for sheet in (sheet for rule in book.all.values() for sheet in rule.mentioned("sheet")):
        traits = sheet.get("traits") or [] if isinstance(sheet, dict) else []
        borne.update(map(str, traits if isinstance(traits, list) else [traits]))
    return borne


def _short_names(book: Book) -> list[str]:
    return [key.rpartition(":")[2] for key in (*book.events, *book.carried)]


def _loop_faults(book: Book) -> Iterator[Fault]:
    """Rules that could set one another off without end."""
    unbounded = {
        key: rule
        for key, rule in sorted(book.all.items())
        if rule.uses is None and rule.recharge is None and rule.after is None
    }
    causes = {
        key: [other for other, cause in unbounded.items() if _sets_off(book, cause, rule)]
        for key, rule in unbounded.items()
        if rule.triggers
    }
    try:
        TopologicalSorter(causes).prepare()
    except CycleError as error:
        loop = error.args[1]
        message = Msg("ability-fault-loop", names=joined(map(book.title, loop), " → "))
        yield illegal(message, *book.all[loop[0]].path).hinting(Msg("ability-hint-loop"))


def _sets_off(book: Book, cause: Rule, rule: Rule) -> bool:
    if rule.key in cause.mentioned("ability"):
        return True
    moments = book.vocabulary.moments
    heard = {
        moment for moment in rule.moments if moment in moments and not moments[moment].is_final
    }
    return any(heard.intersection(e.word.causes) and _can_pass(rule, e) for e in cause.effects())


def _can_pass(rule: Rule, effect: Effect) -> bool:
    """A rule that asks `with` is not set off by damage of another kind."""
    if "kind" not in effect.word.options:  # such as a free attack, which may be of any kind
        return True
    wanted = (test.value for test in rule.condition if "tags" in test.word.needs)
    return all(effect.options.get("kind") in tags for tags in wanted)
