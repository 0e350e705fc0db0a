"""The GM's entries that his rules make for him."""

from collections.abc import Iterator, Sequence

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.faults import Fault, Refusal, collect
from voevoda.core.schema import Model, parse_marked
from voevoda.core.system import AnySystem
from voevoda.formats.files.normalise import normalise_entry
from voevoda.kit.abilities.play.events import EntryDue, RuleFailed
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.referee.position import Applied, Position

# Seats are the GM's own business, and the others could call one another without end.
_NOT_BY_RULE = ("player", "hand_over", "episode", "check", "do", "packs")


def entry_faults(system: AnySystem) -> Iterator[Fault]:
    """What is wrong with the entries in the system's rules, as far as it shows before they act."""
    faults: list[Fault] = []
    rules = (
        system.book.all.values()
        if isinstance(system, AbilitySystem) and system.rules.model_fields_set
        else ()
    )
    for mention in (
        mention for rule in rules for mention in rule.mentions if mention.kind == "entry"
    ):
        with collect(faults, *mention.path):
            types = _types(system)
            parse_marked(
                types, normalise_entry(type(system), mention.value, types), rules=system.rules
            )
    return iter(faults)


def with_due_entries(position: Position, events: Sequence[Event], dice: Dice) -> Applied:
    """Make the entries that these events call for. One that is refused is skipped, and told."""
    from voevoda.referee.entries import apply_entry  # an entry may call for entries

    system = position.system
    if not (isinstance(system, AbilitySystem) and EntryDue in map(type, events)):
        return position, events
    told = [event for event in events if not isinstance(event, EntryDue)]
    for due in (event for event in events if isinstance(event, EntryDue)):
        entry = normalise_entry(type(system), due.entry, _types(system))
        if "result" in entry and position.verdict is not None:
            continue  # of two results, the first stands
        try:
            position, happened = apply_entry(position, entry, dice)
        except Refusal:
            happened = [RuleFailed(seen_by=(), rule=due.rule, title=due.title, why="entry")]
        told += happened
    return position, told


def _types(system: AnySystem) -> dict[str, type[Model]]:
    from voevoda.referee.entries import ENTRY_TYPES

    types = ENTRY_TYPES | dict(system.entry_types)
    return {key: kind for key, kind in types.items() if key not in _NOT_BY_RULE}
