"""Damage, shock, the morale stage and retreats."""

from voevoda.kit.army.morale import morale_roll
from voevoda.kit.decimals import exact
from voevoda.kit.geometry.grids import Compass
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.field.events.armies import MoraleStage
from voevoda.systems.field.events.units import MoraleRolled, Retreated
from voevoda.systems.field.mechanics.casualties import remove_unit
from voevoda.systems.field.state import Unit
from voevoda.systems.field.tables import LINE
from voevoda.systems.field.turn.context import Turn


def take_hp(unit: Unit, damage: int) -> int:
    """Returns the men lost."""
    before = unit.men_lost
    unit.hp = max(0, unit.hp - damage)
    return unit.men_lost - before


def after_damage(
    turn: Turn, id_: str, *, away: Compass | None = None, outflanked: bool = False
) -> None:
    """What follows a loss of hp. `away` leads from the melee attacker."""
    unit = turn.units[id_]
    if unit.hp == 0:
        turn.events += remove_unit(turn, id_, "destroyed")
        return
    terms = _morale_terms(turn, unit, outflanked=outflanked)
    unit.disordered |= turn.rules.damage_disorders
    if unit.hp <= unit.max_hp * exact(turn.rules.shock_share):
        _roll(turn, id_, _generals_bonus(turn, unit.side), terms, shock=True, away=away)


def morale_stage(turn: Turn) -> None:
    battle = turn.battle
    for side, army in battle.sides.items():
        army.lost_its_general &= turn.rules.general_shakes
        is_broken = army.lost_a_unit and battle.lost(side) >= army.break_point
        if turn.rules.morale and not turn.is_over and (army.lost_its_general or is_broken):
            _roll_army(turn, side)
        army.lost_a_unit = army.lost_its_general = False


def _roll_army(turn: Turn, side: str) -> None:
    has_fallen = turn.battle.sides[side].lost_its_general
    if not (rolling := {id_: unit for id_, unit in turn.army(side).items() if _rolls_morale(unit)}):
        return
    turn.events.append(
        MoraleStage(seen_by=None, side=side, cause="general" if has_fallen else "losses")
    )
    bonus = _generals_bonus(turn, side)
    for id_, unit in rolling.items():
        _roll(turn, id_, bonus, _morale_terms(turn, unit), shock=False)


def _rolls_morale(unit: Unit) -> bool:
    return not unit.fearless and not unit.undead


def _generals_bonus(turn: Turn, side: str) -> int:
    general = turn.leaders.get(turn.battle.sides[side].general or "")
    return general.grit // 2 if general and general.is_in else 0


def _morale_terms(turn: Turn, unit: Unit, *, outflanked: bool = False) -> Terms:
    applies = {"half_hp": unit.is_halved, "disordered": unit.disordered, "outflanked": outflanked}
    return nonzero(
        *((name, by * applies[name]) for name, by in turn.rules.morale_modifiers.items())
    )


def _roll(
    turn: Turn, id_: str, general: int, terms: Terms, *, shock: bool, away: Compass | None = None
) -> None:
    unit = turn.units[id_]
    if not turn.rules.morale or not _rolls_morale(unit):
        return
    grit = max((leader.grit for leader in turn.leaders_with(id_)), default=0)
    spirit = nonzero(("morale", unit.morale), ("leader", grit), ("general", general))
    name = f"{id_}.shock" if shock else f"{id_}.morale"
    modifier = total(spirit) + total(terms)
    verdict = turn.dice.outcome(morale_roll, name, modifier, turn.rules.morale_bands)
    turn.events.append(
        MoraleRolled(
            seen_by=None,
            rolls=(name,),
            unit=id_,
            shock=shock,
            spirit=spirit,
            terms=terms,
            verdict=verdict,
        )
    )
    if verdict == "routed":
        turn.events += remove_unit(turn, id_, "routed")
        return
    unit.mood = verdict
    turn.fresh_moods.add(id_)
    if verdict == "inspired" and turn.rules.inspiration_reforms:
        unit.disordered = False
    elif verdict == "retreating":
        _retreat(turn, id_, away or turn.grid.opposite(unit.facing))


def _retreat(turn: Turn, id_: str, heading: Compass) -> None:
    unit, rules = turn.units[id_], turn.rules
    unit.disordered |= rules.retreat_disorders
    if rules.retreat_breaks_ranks:
        unit.stance, unit.aiming, unit.formation = None, False, LINE
    if rules.retreat_halts:
        turn.halted.add(id_)
    path, leaves = [unit.cell], False
    for at in turn.grid.ray(unit.cell, heading, unit.speed("march")):
        leaves = rules.edge_routs and not turn.map.holds(at)
        if at in turn.occupants or turn.entry_cost(unit, at) is None:
            break
        path.append(at)
    turn.place(id_, path[-1])
    turn.events.append(Retreated(seen_by=None, unit=id_, path=tuple(path), off_the_map=leaves))
    if leaves:
        turn.events += remove_unit(turn, id_, "routed")
