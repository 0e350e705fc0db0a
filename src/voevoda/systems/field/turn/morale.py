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
from voevoda.systems.field.turn.context import Play


def take_hp(unit: Unit, damage: int) -> int:
    """Returns the men lost."""
    before = unit.men_lost
    unit.hp = max(0, unit.hp - damage)
    return unit.men_lost - before


def suffer(play: Play, id_: str, *, away: Compass | None = None, outflanked: bool = False) -> None:
    """What follows a loss of hp. `away` leads from the melee attacker."""
    unit = play.units[id_]
    if unit.hp == 0:
        play.events += remove_unit(play, id_, "destroyed")
        return
    terms = _circumstances(play, unit, outflanked=outflanked)
    unit.disordered |= play.rules.damage_disorders
    if unit.hp <= unit.max_hp * exact(play.rules.shock_share):
        _roll(play, id_, _generals_bonus(play, unit.side), terms, shock=True, away=away)


def morale_stage(play: Play) -> None:
    battle = play.battle
    for side, army in battle.sides.items():
        army.lost_its_general &= play.rules.general_shakes
        is_broken = army.lost_a_unit and battle.lost(side) >= army.break_point
        if play.rules.morale and not play.is_over and (army.lost_its_general or is_broken):
            _roll_army(play, side)
        army.lost_a_unit = army.lost_its_general = False


def _roll_army(play: Play, side: str) -> None:
    has_fallen = play.battle.sides[side].lost_its_general
    if not (rolling := {id_: unit for id_, unit in play.army(side).items() if _can_fear(unit)}):
        return

    play.events.append(
        MoraleStage(seen_by=None, side=side, cause="general" if has_fallen else "losses")
    )
    bonus = _generals_bonus(play, side)
    for id_, unit in rolling.items():
        _roll(play, id_, bonus, _circumstances(play, unit), shock=False)


def _can_fear(unit: Unit) -> bool:
    return not unit.fearless and not unit.undead


def _generals_bonus(play: Play, side: str) -> int:
    general = play.leaders.get(play.battle.sides[side].general or "")
    return general.grit // 2 if general and general.is_in else 0


def _circumstances(play: Play, unit: Unit, *, outflanked: bool = False) -> Terms:
    applies = {"half_hp": unit.is_halved, "disordered": unit.disordered, "outflanked": outflanked}
    return nonzero(
        *((name, by * applies[name]) for name, by in play.rules.morale_modifiers.items())
    )


def _roll(
    play: Play, id_: str, general: int, terms: Terms, *, shock: bool, away: Compass | None = None
) -> None:
    unit = play.units[id_]
    if not play.rules.morale or not _can_fear(unit):
        return
    grit = max((leader.grit for leader in play.leaders_with(id_)), default=0)
    spirit = nonzero(("morale", unit.morale), ("leader", grit), ("general", general))
    name = f"{id_}.shock" if shock else f"{id_}.morale"
    modifier = total(spirit) + total(terms)
    verdict = play.dice.outcome(morale_roll, name, modifier, play.rules.morale_bands)
    play.events.append(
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
        play.events += remove_unit(play, id_, "routed")
        return
    unit.mood = verdict
    play.fresh_moods.add(id_)
    if verdict == "inspired" and play.rules.inspiration_reforms:
        unit.disordered = False
    elif verdict == "retreating":
        _retreat(play, id_, away or play.grid.opposite(unit.facing))


def _retreat(play: Play, id_: str, heading: Compass) -> None:
    unit, rules = play.units[id_], play.rules
    unit.disordered |= rules.retreat_disorders
    if rules.retreat_breaks_ranks:
        unit.stance, unit.aiming, unit.formation = None, False, LINE
    if rules.retreat_halts:
        play.halted.add(id_)
    path, leaves = [unit.cell], False
    for at in play.grid.ray(unit.cell, heading, unit.speed("march")):
        leaves = rules.edge_routs and not play.map.holds(at)
        if at in play.occupants or play.entry_cost(unit, at) is None:
            break
        path.append(at)
    play.place(id_, path[-1])
    play.events.append(Retreated(seen_by=None, unit=id_, path=tuple(path), off_the_map=leaves))
    if leaves:
        play.events += remove_unit(play, id_, "routed")
