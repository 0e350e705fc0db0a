"""For odds and luck: what came of an order, its other numbers of dice, and whose a roll is."""

from collections.abc import Iterator, Sequence

from voevoda.core.dice import Roll
from voevoda.core.events import Event
from voevoda.core.messages import Msg, Text
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.mechanics.prepare import attempt
from voevoda.systems.duel.orders import Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import DOWN, Fight
from voevoda.systems.duel.view import View, arena_of

_GRAVE = 3  # a wound's level
# The rolls in which a high face is no better than a low one.
_NEUTRAL = (
    "location",
    "zone",
    "side",
    "victim",
    "stray",
    "stray_attack",
    "minutes",
    "brain_injury",
)


def marks(
    before: Fight, events: Sequence[Event], after: Fight, side: str, id_: str
) -> Iterator[Text]:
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
        "passes": any(
            e.fighter == id_ and e.passed for e in events if isinstance(e, ev.CheckDecided)
        ),
        "initiative": any(bout.initiative == id_ for bout in after.bouts),
        "flees": own.status == "fled",
        "wounded": new_wounds(id_),
        "felled": own.status in DOWN,
    }
    yield from (Msg(f"duel-chance-{mark}") for mark, happened in told.items() if happened)


def dice_variants(rules: Rules, view: View, side: str, id_: str, order: Order) -> list[Order]:
    """The order with each number of dice that its manoeuvre can have."""
    if (prompt := view.prompts.get(id_)) is None or not rules.manoeuvre(order.manoeuvre).rolls:
        return []
    arena, context = arena_of(rules, view), prompt.context(order.initiative)
    fighter = arena.fighters[id_]
    tried = (order.model_copy(update={"dice": n + 1}) for n in range(fighter.pool))
    return [variant for variant in tried if attempt(arena, fighter, variant, context)]


def fortune(fight: Fight, roll: Roll) -> tuple[str, int] | None:
    who, _, kind = roll.name.rpartition(".")
    is_own = who in fight.fighters and kind not in _NEUTRAL
    return (fight.fighters[who].side, 1) if is_own else None


def roller(rules: Rules, fight: Fight, roll: Roll) -> str | None:
    """An award is public, so it can't rest on secret rolls."""
    who, _, kind = roll.name.rpartition(".")
    return who if kind != "bleed" or rules.open_sheets else None
