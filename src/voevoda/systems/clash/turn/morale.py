"""The morale of an army that has reached its break point."""

from operator import attrgetter

from voevoda.core.viewers import Audience
from voevoda.kit.abilities.state import split_figure
from voevoda.kit.army.morale import morale_roll
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.clash.events.by_rules import Saved
from voevoda.systems.clash.events.fighting import MoraleDue, MoraleRolled
from voevoda.systems.clash.tables import MoraleModifier
from voevoda.systems.clash.turn.context import Round


def check_morale(round_: Round) -> None:
    """Both armies' modifiers are fixed before either rolls."""
    battle = round_.battle
    due = {
        side: _modifiers(round_, side, _afraid(round_, side))
        for side in battle.sides
        if _is_due(round_, side)
    }
    for side, units in due.items():
        if units:
            lost, limit = battle.lost(side), battle.break_point(side)
            round_.events.append(MoraleDue(side=side, lost=lost, break_point=limit))
        for id_, terms in units.items():
            _roll(round_, id_, terms)


def test_unit(round_: Round, id_: str) -> None:
    """Out of turn, at a rule's call."""
    _roll(round_, id_, _modifiers(round_, round_.battle.units[id_].side, [id_])[id_])


def save(round_: Round, id_: str, seen_by: Audience) -> bool:
    """Whether 2d6 and its own morale, or a leader's grit, would leave it steady."""
    if round_.has_power(id_, "fearless"):
        return True
    battle, name = round_.battle, f"{id_}.morale"
    round_.disclose(id_, "morale", "grit")
    if leader := battle.leaders.get(id_):
        side, own = leader.side, split_figure(leader, "grit", leader.grit, "leader")
    elif unit := battle.units.get(id_):
        side, own = unit.side, split_figure(unit, "morale", unit.morale, "unit")
    else:
        side, own = id_, ()
    round_.disclose(side, "morale")
    army, need = battle.sides[side], round_.rules.morale_table["steady"]
    terms = nonzero(*own, *split_figure(army, "morale", army.morale, "side"))
    passed = round_.dice.total(name, 2, 6) + total(terms) >= need
    round_.events.append(
        Saved(
            seen_by=seen_by,
            side=side,
            rolls=(name,),
            target=id_,
            terms=terms,
            need=need,
            passed=passed,
        )
    )
    return passed


def _afraid(round_: Round, side: str) -> list[str]:
    units = round_.battle.active_units(side)
    return [id_ for id_ in units if not round_.has_power(id_, "fearless")]


def _is_due(round_: Round, side: str) -> bool:
    battle, is_bloodied = round_.battle, side in round_.bloodied
    if is_bloodied:
        round_.disclose(side, "break_point")
    if round_.rules.morale_trigger == "both":
        return is_bloodied and battle.lost(side) >= battle.break_point(side)
    return is_bloodied or battle.lost(side) >= battle.break_point(side)


def _roll(round_: Round, id_: str, terms: Terms) -> None:
    unit, name = round_.battle.units[id_], f"{id_}.morale"
    unit.seen, engine = True, round_.engine
    if engine is not None:
        terms += engine.values("tests_morale", id_, morale=total(terms)).get("morale", ())
    verdict = round_.dice.outcome(morale_roll, name, total(terms), round_.rules.morale_bands)
    is_held = verdict in ("retreating", "routed") and round_.has_power(id_, "cannot:retreat")
    verdict = "wavering" if is_held else verdict
    round_.events.append(
        MoraleRolled(
            side=unit.side, rolls=(name,), unit=id_, terms=terms, verdict=verdict, is_held=is_held
        )
    )
    round_.tested.add(id_)
    if verdict == "routed":
        round_.lose_units([id_], "routed")
    else:
        unit.mood = verdict


def _modifiers(round_: Round, side: str, ids: list[str]) -> dict[str, Terms]:
    """Those of each of these units."""
    battle, table = round_.battle, round_.rules.morale_modifiers
    leaders = battle.active_leaders(side)
    for id_ in (side, *leaders, *ids) if round_.engine and ids else ():
        round_.disclose(id_, "morale", "grit")
    shared, found = _army_modifiers(round_, side), {}
    grit = {  # of each unit's best leader
        leader.unit: split_figure(leader, "grit", leader.grit, "leader")
        for leader in sorted(leaders.values(), key=attrgetter("grit"))
    }
    for id_ in ids:
        unit = battle.units[id_]
        found[id_] = nonzero(
            *split_figure(unit, "morale", unit.morale, "unit"),
            *grit.get(id_, ()),
            ("wavering", table["wavering"] * (unit.mood == "wavering")),
            ("retreating", table["retreating"] * (unit.mood == "retreating")),
            *shared,
        )
    return found


def _army_modifiers(round_: Round, id_: str) -> Terms:
    battle = round_.battle
    side, general = battle.sides[id_], battle.general(id_)
    full = lost = enemy_lost = 0.0
    for unit in battle.units.values():
        if unit.side != id_:
            enemy_lost += unit.br * unit.is_lost
        elif unit.status != "absent":
            full, lost = full + unit.br, lost + unit.br * unit.is_lost
    holds: dict[MoraleModifier, bool] = {
        "lost_half": 2 * lost >= full and 3 * lost < 2 * full,
        "lost_two_thirds": 3 * lost >= 2 * full,
        "lost_less": lost < enemy_lost,
        "lost_more": lost > enemy_lost,
        "trapped": side.trapped,
        "enveloped": side.enveloped,
    }
    return (
        ("general", general.grit // 2 if general else 0),
        *((name, round_.rules.morale_modifiers[name]) for name in holds if holds[name]),
        *split_figure(side, "morale", side.morale, "side"),
        ("episode", side.episodes.morale),
        *((skill, deed.morale) for skill, deed in round_.deeds.get(id_, {}).items()),
    )
