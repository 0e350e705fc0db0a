"""The forces meet: recon, and the kind of battle that comes of it."""

from collections.abc import Generator, Iterator

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.systems.generals import events as ev
from voevoda.systems.generals.mechanics.forces import Field
from voevoda.systems.generals.mechanics.targets import recon_parts
from voevoda.systems.generals.play.rolls import die_at_most, luck
from voevoda.systems.generals.state import Opening
from voevoda.systems.generals.tables.numbers import total

_TIE_DIE = "recon.tie"


def make_contact(field: Field, dice: Dice) -> Iterator[Event]:
    battle, opening = field.battle, field.battle.opening
    if opening.battle == "recon":
        opening = yield from _reconnoitre(field, dice)
    battle.battle = "encounter" if opening.battle == "encounter" else "pitched"
    battle.initiative, battle.surprise = opening.initiative, opening.surprise
    surprised = next(filter(battle.was_surprised, battle.sides), None)
    if surprised is not None:
        battle.sides[surprised].confused = True
    yield ev.Contact(
        seen_by=None,
        battle=battle.battle,
        initiative=battle.initiative,
        surprise=battle.surprise,
        surprised=surprised,
    )


def _reconnoitre(field: Field, dice: Dice) -> Generator[Event, None, Opening]:
    first, second = field.battle.sides
    rating, targets = field.terrain_rating, []
    for side in (first, second):
        parts = recon_parts(field, side)
        targets.append(total(parts))
        yield ev.ReconRolled(
            seen_by=(side,), rolls=(f"{side}.recon",), side=side, parts=parts, target=total(parts)
        )
    lead = targets[0] - targets[1] + dice.outcome(luck, f"{first}.recon", f"{second}.recon")
    if lead:
        winner, margin = first if lead > 0 else second, abs(lead)
        ambush_at = rating * 5 if field.rules.ambush == "times_5" else rating + 5
        dug_in = field.battle.sides[winner].posture == "dug_in"
        yield ev.ReconWon(
            seen_by=(),
            side=winner,
            margin=margin,
            surprise_at=rating,
            ambush_at=ambush_at,
            dug_in=dug_in,
        )
        if not dug_in:
            if margin >= ambush_at:
                return Opening("pitched", winner, "ambush")
            return Opening("pitched", winner, "surprise" if margin >= rating else "none")
    is_pitched = dice.outcome(die_at_most, _TIE_DIE, rating)
    yield ev.ReconTied(seen_by=None, rolls=(_TIE_DIE,), rating=rating)
    return Opening("pitched" if is_pitched else "encounter")
