"""The forces meet: recon, and the kind of battle that comes of it."""

from collections.abc import Generator, Iterator

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.systems.generals.events import approach as ev
from voevoda.systems.generals.mechanics.forces import Battlefield
from voevoda.systems.generals.mechanics.rolls import dice_lead, die_at_most, recon_parts
from voevoda.systems.generals.state import Opening
from voevoda.systems.generals.tables.numbers import total

_TIE_DIE = "recon.tie"


def make_contact(field: Battlefield, dice: Dice) -> Iterator[Event]:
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


def _reconnoitre(field: Battlefield, dice: Dice) -> Generator[Event, None, Opening]:
    first, second = field.battle.sides
    rules, rating = field.rules, field.terrain_rating
    leads = [(yield from _contest(field, dice, second=False))]
    if _commanders_roll(field, leads[0]):
        leads.append((yield from _contest(field, dice, second=True)))
    if lead := sum(leads):
        winner, margin = first if lead > 0 else second, abs(lead)
        ambush_at = rating * 5 if rules.ambush == "times_5" else rating + 5
        dug_in = rules.dug_in_recon == "tie" and field.battle.sides[winner].posture == "dug_in"
        yield ev.ReconWon(
            seen_by=(),
            side=winner,
            margin=margin,
            surprise_at=rating,
            ambush_at=ambush_at,
            dug_in=dug_in,
            leads=tuple(each if lead > 0 else -each for each in leads),
        )
        if not dug_in:
            if margin >= ambush_at:
                return Opening("pitched", winner, "ambush")
            return Opening("pitched", winner, "surprise" if margin >= rating else "none")
    is_pitched = dice.outcome(die_at_most, _TIE_DIE, rating)
    yield ev.ReconTied(seen_by=None, rolls=(_TIE_DIE,), rating=rating)
    return Opening("pitched" if is_pitched else "encounter")


def _commanders_roll(field: Battlefield, lead: int) -> bool:
    rules = field.rules
    if rules.second_recon == "never" or rules.recon_skill == "average":
        return False
    # The rulebook has a result for a tie and for a win by the rating, and none for a lesser win.
    return rules.second_recon == "always" or 0 < abs(lead) < field.terrain_rating


def _contest(field: Battlefield, dice: Dice, *, second: bool) -> Generator[Event, None, int]:
    """The first side's lead."""
    rolls, targets = [], []
    for side in field.battle.sides:
        parts = recon_parts(field, side, second=second)
        rolls.append(f"{side}.recon_strategy" if second else f"{side}.recon")
        targets.append(total(parts))
        yield ev.ReconRolled(
            seen_by=(side,),
            rolls=(rolls[-1],),
            side=side,
            parts=parts,
            target=targets[-1],
            second=second,
        )
    return targets[0] - targets[1] + dice.outcome(dice_lead, rolls[0], rolls[1])
