"""From a scenario's rosters to the armies, before they have met."""

from collections.abc import Iterator
from dataclasses import replace

from voevoda.core.faults import Fault, Refusal, collect, illegal, refuse_errors, unknown, warning
from voevoda.core.messages import Msg
from voevoda.core.scenario import id_faults
from voevoda.kit.army.command import TypedLeader, command_faults, id_places
from voevoda.kit.army.figures import HIGHEST_RATING
from voevoda.kit.army.rating import range_of, rating_of, wage_of
from voevoda.kit.army.rules import Scale
from voevoda.kit.army.unit import Profile, TypedUnit, profile_of
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.setup.scenario import ClashScenario, TypedSide
from voevoda.systems.clash.state import Battle, Leader, Side, Unit


def deploy(rules: Rules, scenario: ClashScenario) -> tuple[Battle, list[Fault]]:
    """The armies and the warnings. Refuses with every fault in the scenario."""
    faults = list(id_faults(id_places(scenario.sides)))
    if len(scenario.sides) != 2:
        faults.append(illegal(Msg("clash-fault-two-sides", count=len(scenario.sides)), "sides"))
    battle = Battle(
        scale=scenario.scale,
        both_seated={seat.side for seat in scenario.players.values()} >= set(scenario.sides),
        sides={id_: _side(id_, typed) for id_, typed in scenario.sides.items()},
        units={},
        leaders={},
    )
    for side, typed in scenario.sides.items():
        own = [*command_faults(side, typed), *_march_faults(side, typed)]
        for id_, unit in typed.units.items():
            with collect(own, "units", id_):
                battle.units[id_] = raised = raise_unit(rules, scenario.scale, side, id_, unit)
                own += [f.under("units", id_) for f in _warnings(rules, raised.record)]
        for id_, sheet in typed.leaders.items():
            battle.leaders[id_] = raise_leader(side, id_, sheet)
        faults += [fault.under("sides", side) for fault in own]
    return battle, refuse_errors(faults)


def skip_turns(battle: Battle, count: int) -> Battle:
    """Nobody is known to have been held in reserve."""
    units = {id_: replace(unit, committed=unit.can_fight) for id_, unit in battle.units.items()}
    return replace(battle, rounds=count, units=units)


def raise_unit(rules: Rules, scale: Scale, side: str, id_: str, typed: TypedUnit) -> Unit:
    profile = profile_of(typed, rules, scale)
    br = rating_of(rules, profile) if typed.line or typed.type else profile.br
    if br is None or br > HIGHEST_RATING:
        raise Refusal(illegal(Msg("clash-fault-no-rating"), "br"))
    return Unit(
        side=side,
        name=profile.name or id_,
        class_=profile.class_,
        br=br,
        morale=profile.morale,
        men=profile.men,
        wage=wage_of(rules, profile, scale, rules.wage_per_br),
        fearless=profile.fearless,
        undead=profile.undead,
        dead_share=profile.dead_share,
        traits=profile.traits,
        # A view has the record whole, and a trait may be secret.
        record=replace(profile, traits=()) if profile.traits else profile,
    )


def raise_leader(side: str, id_: str, sheet: TypedLeader) -> Leader:
    return Leader(
        side=side,
        name=sheet.name or id_,
        unit=sheet.unit,
        grit=sheet.figure("grit"),
        sheet=sheet.model_copy(update={"traits": ()}) if sheet.traits else sheet,
        traits=sheet.traits,
    )


def _warnings(rules: Rules, unit: Profile) -> Iterator[Fault]:
    if unit.br is None and unit.ranged is not None and range_of(rules, unit) is None:
        yield warning(Msg("clash-fault-no-range", weapon=unit.ranged.weapon))


def _side(id_: str, typed: TypedSide) -> Side:
    vanguard, rearguard = _march_order(typed)
    return Side(
        name=typed.name or id_,
        general=typed.general,
        divisions=typed.divisions,
        stance=typed.stance,
        aware=typed.aware is True,
        vanguard=vanguard,
        rearguard=rearguard,
        modifier=typed.modifier,
        morale=typed.morale,
        high_ground=typed.high_ground,
        walls=typed.walls,
        dead_share=typed.dead_share,
        healing_days=typed.healing_days,
        trapped=typed.trapped,
        traits=typed.traits,
    )


def _column(typed: TypedSide) -> list[str]:
    """What marches: the divisions, or the units of an army that has none."""
    return list(typed.divisions or typed.units)


def _guard_sizes(column: list[str]) -> tuple[int, int]:
    return max(1, len(column) // 4), max(1, len(column) // 3)


def _march_order(typed: TypedSide) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """An army of one division is its own vanguard and rearguard."""
    column = _column(typed)
    least, _ = _guard_sizes(column)
    taken = (*(typed.vanguard or ()), *(typed.rearguard or ()))
    free = [id_ for id_ in column if id_ not in taken] or column
    return typed.vanguard or tuple(free[:least]), typed.rearguard or tuple(free[-least:])


def _march_faults(side: str, typed: TypedSide) -> Iterator[Fault]:
    column, placed = _column(typed), set()
    least, most = _guard_sizes(column)
    missing = "clash-fault-unknown-division" if typed.divisions else "army-fault-unknown-unit"
    for guard, ids in (("vanguard", typed.vanguard), ("rearguard", typed.rearguard)):
        if ids is None:
            continue
        if not least <= len(ids) <= most:
            allowed = least if least == most else f"{least}–{most}"
            size = Msg("clash-fault-guard-size", side=side, allowed=allowed, of=len(column))
            yield illegal(size, guard)
        for index, id_ in enumerate(ids):
            if id_ not in column:
                yield unknown(missing, id_, column, guard, index)
            elif id_ in placed and len(column) > 1:
                yield illegal(Msg("clash-fault-listed-twice", name=id_), guard, index)
            placed.add(id_)
