"""What odds and luck ask: who lives, what an order did, its other splits, and whose a roll is."""

from collections.abc import Iterator, Sequence

from voevoda.core.dice import Roll
from voevoda.core.events import Event
from voevoda.core.messages import Msg, Text
from voevoda.kit.pieces import alive_by_side
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.declaring.prepare import attempt
from voevoda.systems.duel.orders import Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import DOWN, Fight
from voevoda.systems.duel.view import View, arena_of

_GRAVE = 3  # a wound's level
_NOBODYS_LUCK = (
    "location",
    "zone",
    "side",
    "victim",
    "stray",
    "stray_attack",
    "minutes",
    "brain_injury",
)


def alive(fight: Fight) -> dict[str, dict[str, bool]]:
    return alive_by_side(fight.sides, fight.fighters, dead="dead")


def marks(before: Fight, events: Sequence[Event], after: Fight, id_: str) -> Iterator[Text]:
    def new_wounds(of: str) -> list[int]:
        return [w.level for w in after.fighters[of].wounds[len(before.fighters[of].wounds) :]]

    if id_ not in before.fighters:
        return
    contests = [e for e in events if isinstance(e, ev.Contested) and id_ in e.fighters]
    nets = [(e.fighters[0] == id_, e.successes[0] - e.successes[1], e.answer) for e in contests]
    hits = [e for e in events if isinstance(e, ev.Hit) and e.by == id_]
    dealt = [level for hit in hits if hit.level for level in new_wounds(hit.fighter)]
    fates = [after.fighters[hit.fighter].status for hit in hits if hit.level]
    met = [net for attacks, net, answer in nets if not attacks and answer == "defence"]
    own = after.fighters[id_]
    told = {
        "lands": any(e.fighter == id_ and e.hit for e in events if isinstance(e, ev.ShotFell))
        or any(net > 0 if attacks else net < 0 and by == "attack" for attacks, net, by in nets),
        "wounds": dealt,
        "gravely": any(level >= _GRAVE for level in dealt) or "dead" in fates,
        "fells": any(status in DOWN for status in fates),
        "kills": "dead" in fates,
        "guards": met and max(met) <= 0,
        "passes": any(e.fighter == id_ and e.passed for e in events if isinstance(e, ev.Judged)),
        "initiative": any(bout.initiative == id_ for bout in after.bouts),
        "flees": own.status == "fled",
        "wounded": new_wounds(id_),
        "felled": own.status in DOWN,
    }
    yield from (Msg(f"duel-chance-{mark}") for mark, happened in told.items() if happened)


def splits(rules: Rules, view: View, id_: str, order: Order) -> list[Order]:
    """The order with each number of dice that its manoeuvre can have."""
    if (prompt := view.prompts.get(id_)) is None:
        return []
    arena, fewest = arena_of(rules, view), order.model_copy(update={"dice": 1})
    prepared = attempt(arena, arena.fighters[id_], fewest, prompt.footing(order.initiative))
    if not prepared or not prepared.moves or prepared.moves[0].id != order.manoeuvre:
        return []
    tried = (order.model_copy(update={"dice": n + 1}) for n in range(prepared.moves[0].most_dice))
    footing = prompt.footing(order.initiative)
    return [split for split in tried if attempt(arena, arena.fighters[id_], split, footing)]


def fortune(fight: Fight, roll: Roll) -> tuple[str, int] | None:
    who, _, kind = roll.name.rpartition(".")
    is_own = who in fight.fighters and kind not in _NOBODYS_LUCK
    return (fight.fighters[who].side, 1) if is_own else None


def roller(rules: Rules, roll: Roll) -> str | None:
    """An award is public, so it can't rest on secret rolls."""
    who, _, kind = roll.name.rpartition(".")
    return who if kind != "bleed" or rules.open_sheets else None
