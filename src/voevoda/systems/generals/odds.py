"""What odds and luck ask: who lives, what came of an order, and whose luck a roll is."""

from collections.abc import Iterator, Sequence

from voevoda.core.dice import Roll
from voevoda.core.events import Event
from voevoda.core.messages import Msg, Text
from voevoda.systems.generals.events import battle as ev
from voevoda.systems.generals.mechanics.forces import Battlefield, elements_lost
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.tables.numbers import WIPED_OUT

_NEUTRAL_ROLLS = ("tie", "pursuit", "rogue")


def alive(rules: Rules, battle: Battle) -> dict[str, dict[str, bool]]:
    """A unit lives while it has an element left."""
    field = Battlefield(rules, battle)
    return {
        side: {id_: elements_lost(field, id_) < u.count for id_, u in battle.active(side).items()}
        | {id_: hero.status != "dead" for id_, hero in battle.heroes.items() if hero.side == side}
        for side in battle.sides
    }


def marks(
    before: Battle, events: Sequence[Event], after: Battle, side: str, actor: str
) -> Iterator[Text]:
    enemy = before.enemy(side)
    (own, rival), was = (after.sides[side], after.sides[enemy]), before.sides
    met = before.battle is None and after.battle is not None
    told = {
        "contact": met,
        "initiative": met and after.initiative == side,
        "surprises": met and after.was_surprised(enemy),
        "surprised": met and after.was_surprised(side),
        "wins": any(isinstance(e, ev.RoundDecided) and e.winner == side for e in events),
        "loses": any(isinstance(e, ev.RoundDecided) and e.winner == enemy for e in events),
        "ground": own.position - rival.position > was[side].position - was[enemy].position,
        "rallies": was[side].confused and not own.confused,
        "leader": any(isinstance(e, ev.LeaderHit) and e.side == side for e in events),
        "escapes": any(isinstance(e, ev.Escaped) and e.side == side for e in events),
        "destroys": rival.casualties >= WIPED_OUT,
        "destroyed": own.casualties >= WIPED_OUT,
    }
    return (Msg(f"generals-mark-{mark}") for mark, happened in told.items() if happened)


def fortune(battle: Battle, roll: Roll) -> tuple[str, int] | None:
    """Low faces are lucky, except in a misfortune roll."""
    who, _, kind = roll.name.rpartition(".")
    side = battle.heroes[who].side if who in battle.heroes else who
    if kind in _NEUTRAL_ROLLS or side not in battle.sides:
        return None
    return side, 1 if kind == "misfortune" else -1
