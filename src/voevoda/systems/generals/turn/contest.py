"""Two sides' rolls against each other."""

from voevoda.core.events import Event
from voevoda.systems.generals.abilities.world import Theatre
from voevoda.systems.generals.events.base import ContestRoll
from voevoda.systems.generals.mechanics.rolls import dice_lead


def roll_contest(world: Theatre, first: ContestRoll, second: ContestRoll) -> int:
    """The first side's lead. Both events have been told, and a reroll goes in before its own."""
    events, told = world.events, len(world.events)
    by_dice = world.engine.dice.outcome(dice_lead, first.rolls[0], second.rolls[0])
    rerolls: list[Event] = events[told:]
    del events[told:]
    for event in rerolls:
        events.insert(events.index(second if event.rolls == second.rolls else first), event)
    return first.target - second.target + by_dice
