"""The forces meet: recon, and the kind of battle that comes of it."""

from voevoda.systems.generals.abilities.world import Theatre
from voevoda.systems.generals.events import approach as ev
from voevoda.systems.generals.mechanics.forces import Battlefield
from voevoda.systems.generals.mechanics.rolls import die_at_most, recon_parts
from voevoda.systems.generals.state import Opening
from voevoda.systems.generals.tables.numbers import total
from voevoda.systems.generals.turn.contest import roll_contest

_TIE_DIE = "recon.tie"


def make_contact(world: Theatre) -> None:
    battle, opening = world.state, world.state.opening
    if opening.battle == "recon":
        opening = _reconnoitre(world)
    battle.battle = "encounter" if opening.battle == "encounter" else "pitched"
    battle.initiative, battle.surprise = opening.initiative, opening.surprise
    surprised = next(filter(battle.was_surprised, battle.sides), None)
    world.events.append(
        ev.Contact(
            seen_by=None,
            battle=battle.battle,
            initiative=battle.initiative,
            surprise=battle.surprise,
            surprised=surprised,
        )
    )
    has_moved_in = bool(battle.rounds)  # so its beginning is past
    if surprised is not None and not has_moved_in and world.can_be_confused(surprised):
        battle.sides[surprised].confused = True
    world.engine.settle()
    if not has_moved_in:
        world.engine.fire("contact")


def _reconnoitre(world: Theatre) -> Opening:
    field = world.field
    first, second = field.battle.sides
    rules, rating = field.rules, field.terrain_rating
    leads = [_contest(world, second=False)]
    if _commanders_roll(field, leads[0]):
        leads.append(_contest(world, second=True))
    if lead := sum(leads):
        winner, margin = first if lead > 0 else second, abs(lead)
        ambush_at = rating * 5 if rules.ambush == "times_5" else rating + 5
        dug_in = rules.dug_in_recon == "tie" and field.battle.sides[winner].posture == "dug_in"
        world.events.append(
            ev.ReconWon(
                seen_by=(),
                side=winner,
                margin=margin,
                surprise_at=rating,
                ambush_at=ambush_at,
                dug_in=dug_in,
                leads=tuple(each if lead > 0 else -each for each in leads),
            )
        )
        if not dug_in:
            if margin >= ambush_at:
                return Opening("pitched", winner, "ambush")
            return Opening("pitched", winner, "surprise" if margin >= rating else "none")
    is_pitched = world.dice.outcome(die_at_most, _TIE_DIE, rating)
    world.events.append(ev.ReconTied(seen_by=None, rolls=(_TIE_DIE,), rating=rating))
    return Opening("pitched" if is_pitched else "encounter")


def _commanders_roll(field: Battlefield, lead: int) -> bool:
    rules = field.rules
    if rules.second_recon == "never" or rules.recon_skill == "average":
        return False
    # The rulebook has a result for a tie and for a win by the rating, and none for a lesser win.
    return rules.second_recon == "always" or 0 < abs(lead) < field.terrain_rating


def _contest(world: Theatre, *, second: bool) -> int:
    """The first side's lead."""
    return roll_contest(world, *[_tell_target(world, side, second) for side in world.state.sides])


def _tell_target(world: Theatre, side: str, second: bool) -> ev.ReconRolled:
    world.engine.disclose_to_owner(side, "recon_modifier", "strategy" if second else "intelligence")
    parts = recon_parts(world.field, side, second=second)
    rolled = ev.ReconRolled(
        seen_by=(side,),
        rolls=(f"{side}.recon_strategy" if second else f"{side}.recon",),
        side=side,
        parts=parts,
        target=total(parts),
        second=second,
    )
    world.events.append(rolled)
    return rolled
