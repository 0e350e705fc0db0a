"""Damage, shock, the morale stage and retreats."""

from functools import partial
from operator import attrgetter

from voevoda.kit.abilities.state import bonuses_of, split_figure
from voevoda.kit.army.morale import Verdict, morale_roll
from voevoda.kit.decimals import exact
from voevoda.kit.geometry.grids import Compass
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.field.events.armies import MoraleStage
from voevoda.systems.field.events.units import FAILED, MoraleRolled, Retreated
from voevoda.systems.field.mechanics.powers import has_power, is_banned
from voevoda.systems.field.state import Unit
from voevoda.systems.field.tables import LINE
from voevoda.systems.field.turn.context import Turn
from voevoda.systems.field.turn.shifts import displace


def take_hp(unit: Unit, damage: int) -> int:
    """Returns the men lost."""
    before = unit.men_lost
    unit.hp = max(0, unit.hp - damage)
    return unit.men_lost - before


def disorder(turn: Turn, unit: Unit) -> None:
    unit.disordered |= not has_power(turn.rules, unit, "keeps_order")


def after_damage(
    turn: Turn,
    id_: str,
    *,
    source: str | None = None,
    away: Compass | None = None,
    outflanked: bool = False,
) -> None:
    """What follows a loss of hp. `away` leads from the melee attacker."""
    unit = turn.units[id_]
    if unit.hp == 0:
        turn.lose(id_, "destroyed", source)
        return
    share = exact(turn.rules.shock_share)
    is_shaken = unit.hp * share.denominator <= unit.max_hp * share.numerator
    terms = _morale_terms(turn, unit, outflanked=outflanked) if is_shaken else ()
    if turn.rules.damage_disorders:
        disorder(turn, unit)
    if is_shaken:
        turn.abilities.then(partial(_shock, turn, id_, terms, away))


def morale_stage(turn: Turn) -> None:
    battle = turn.battle
    for side, army in battle.sides.items():
        army.lost_its_general &= turn.rules.general_shakes
        is_broken = army.lost_a_unit and battle.lost(side) >= army.break_point
        if turn.rules.morale and not turn.is_over and (army.lost_its_general or is_broken):
            _roll_army(turn, side)
        army.lost_a_unit = army.lost_its_general = False


def test_morale(turn: Turn, id_: str) -> None:
    """A roll that a rule calls for, with all its consequences."""
    unit = turn.units[id_]
    _test(turn, id_, _generals_bonus(turn, unit.side), _morale_terms(turn, unit), shock=False)


def save(turn: Turn, id_: str) -> bool:
    """Whether a roll would leave it steady. Nothing else comes of it."""
    unit = turn.units[id_]
    if has_power(turn.rules, unit, "fearless"):
        return True
    bonus, terms = _generals_bonus(turn, unit.side), _morale_terms(turn, unit)
    return _roll(turn, id_, bonus, terms, shock=False, is_a_save=True) not in FAILED


def retreat(turn: Turn, id_: str, away: Compass | None = None) -> None:
    unit, rules = turn.units[id_], turn.rules
    if is_banned(rules, unit, "retreat"):
        return
    unit.mood = "retreating"
    turn.fresh_moods.add(id_)
    if rules.retreat_disorders:
        disorder(turn, unit)
    if rules.retreat_breaks_ranks:
        unit.stance, unit.aiming, unit.formation = None, False, LINE
    if rules.retreat_halts:
        turn.halted.add(id_)
    path, leaves = [unit.cell], False
    speed = 0 if is_banned(rules, unit, "move") else unit.speed("march")
    for at in turn.grid.ray(unit.cell, away or turn.grid.opposite(unit.facing), speed):
        leaves = rules.edge_routs and not turn.map.holds(at) and not is_banned(rules, unit, "flee")
        if at in turn.occupants or turn.entry_cost(unit, at) is None:
            break
        path.append(at)
    displace(
        turn, id_, path[-1], partial(Retreated, unit=id_, path=tuple(path), off_the_map=leaves)
    )
    turn.abilities.note("retreats", id_)
    if leaves:
        turn.lose(id_, "routed")


def _shock(turn: Turn, id_: str, terms: Terms, away: Compass | None) -> None:
    turn.abilities.settle()
    bonus = _generals_bonus(turn, turn.units[id_].side)
    _test(turn, id_, bonus, terms, shock=True, away=away)


def _roll_army(turn: Turn, side: str) -> None:
    has_fallen = turn.battle.sides[side].lost_its_general
    army = turn.army(side).items()
    if not (rolling := {id_: unit for id_, unit in army if _rolls_morale(turn, unit)}):
        return
    turn.events.append(
        MoraleStage(seen_by=None, side=side, cause="general" if has_fallen else "losses")
    )
    bonus = _generals_bonus(turn, side)
    for id_, unit in rolling.items():
        _test(turn, id_, bonus, _morale_terms(turn, unit), shock=False)
        turn.settle()


def _rolls_morale(turn: Turn, unit: Unit) -> bool:
    return turn.rules.morale and unit.at is not None and not has_power(turn.rules, unit, "fearless")


def _generals_bonus(turn: Turn, side: str) -> int:
    general = turn.leaders.get(turn.battle.sides[side].general or "")
    return general.grit // 2 if general and general.is_in else 0


def _morale_terms(turn: Turn, unit: Unit, *, outflanked: bool = False) -> Terms:
    applies = {"half_hp": unit.is_halved, "disordered": unit.disordered, "outflanked": outflanked}
    return nonzero(
        *((name, by * applies[name]) for name, by in turn.rules.morale_modifiers.items())
    )


def _test(
    turn: Turn, id_: str, general: int, terms: Terms, *, shock: bool, away: Compass | None = None
) -> None:
    """Rules have their say before the roll, and again before its verdict is carried out."""
    unit, abilities = turn.units[id_], turn.abilities
    if turn.is_over or not _rolls_morale(turn, unit):
        return
    terms += abilities.values("tests_morale", id_, morale=unit.morale).get("morale", ())

    def roll() -> None:
        if not _rolls_morale(turn, unit):
            return
        verdict = _roll(turn, id_, general, terms, shock=shock)
        turn.fresh_moods.add(id_)
        if verdict != "routed":
            unit.mood = verdict
        if verdict in FAILED:
            abilities.note("fails_morale", id_)
        abilities.then(partial(_obey, turn, id_, verdict, away))

    abilities.then(roll)


def _roll(
    turn: Turn, id_: str, general: int, terms: Terms, *, shock: bool, is_a_save: bool = False
) -> Verdict:
    unit = turn.units[id_]
    if turn.abilities.is_on:
        _disclose(turn, id_)
    leader = max(turn.leaders_with(id_), key=attrgetter("grit"), default=None)
    grit = split_figure(leader, "grit", leader.grit, "leader") if leader else ()
    spirit = nonzero(("morale", unit.morale - unit.bonus("morale")), *grit, ("general", general))
    terms = bonuses_of(unit, "morale") + terms
    name = f"{id_}.shock" if shock else f"{id_}.morale"
    modifier = total(spirit) + total(terms)
    verdict = turn.dice.outcome(morale_roll, name, modifier, turn.rules.morale_bands)
    turn.events.append(
        MoraleRolled(
            seen_by=unit.audience,
            rolls=(name,),
            unit=id_,
            shock=shock,
            spirit=spirit,
            terms=terms,
            verdict=verdict,
            is_a_save=is_a_save,
        )
    )
    return verdict


def _disclose(turn: Turn, id_: str) -> None:
    """The secret rules that enter its roll."""
    turn.abilities.disclose_figures(id_, "morale", openly=True)
    general = turn.battle.sides[turn.units[id_].side].general
    for name, leader in turn.leaders.items():
        if leader.unit == id_ or name == general:
            turn.disclose(name, "grit")


def _obey(turn: Turn, id_: str, verdict: Verdict, away: Compass | None) -> None:
    """One that can't flee retreats, and one that can't retreat wavers."""
    unit = turn.units[id_]
    if unit.at is None:
        return
    if verdict == "routed" and not is_banned(turn.rules, unit, "flee"):
        turn.lose(id_, "routed")
    elif verdict in ("routed", "retreating"):
        unit.mood = "wavering"
        retreat(turn, id_, away)
    elif verdict == "inspired" and turn.rules.inspiration_reforms:
        unit.disordered = False
