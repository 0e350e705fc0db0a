"""The morale of an army that has reached its break point."""

from voevoda.kit.army.morale import morale_roll
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.clash.events.fighting import MoraleDue, MoraleRolled
from voevoda.systems.clash.tables import MoraleModifier
from voevoda.systems.clash.turn.context import Round


def check_morale(round_: Round) -> None:
    """Both armies' modifiers are fixed before either rolls."""
    battle = round_.battle
    due = {side: _modifiers(round_, side) for side in battle.sides if _is_due(round_, side)}
    for side, units in due.items():
        if units:
            lost, limit = battle.lost(side), battle.break_point(side)
            round_.events.append(MoraleDue(side=side, lost=lost, break_point=limit))
        for id_, terms in units.items():
            _roll(round_, id_, terms)


def _is_due(round_: Round, side: str) -> bool:
    battle, is_bloodied = round_.battle, side in round_.bloodied
    if round_.rules.morale_trigger == "both":
        return is_bloodied and battle.lost(side) >= battle.break_point(side)
    return is_bloodied or battle.lost(side) >= battle.break_point(side)


def _roll(round_: Round, id_: str, terms: Terms) -> None:
    unit, name = round_.battle.units[id_], f"{id_}.morale"
    verdict = round_.dice.outcome(morale_roll, name, total(terms), round_.rules.morale_bands)
    round_.events.append(
        MoraleRolled(side=unit.side, rolls=(name,), unit=id_, terms=terms, verdict=verdict)
    )
    round_.tested.add(id_)
    unit.seen = True
    if verdict == "routed":
        round_.lose_units([id_], "routed")
    else:
        unit.mood = verdict


def _modifiers(round_: Round, side: str) -> dict[str, Terms]:
    """Those of each unit that has to roll."""
    table, shared = round_.rules.morale_modifiers, _army_modifiers(round_, side)
    grit: dict[str | None, int] = {}  # of each unit's best leader
    for leader in round_.battle.active_leaders(side).values():
        grit[leader.unit] = max(leader.grit, grit.get(leader.unit, leader.grit))
    return {
        id_: nonzero(
            ("unit", unit.morale),
            ("leader", grit.get(id_, 0)),
            ("wavering", table["wavering"] * (unit.mood == "wavering")),
            ("retreating", table["retreating"] * (unit.mood == "retreating")),
            *shared,
        )
        for id_, unit in round_.battle.active_units(side).items()
        if unit.feels_fear
    }


def _army_modifiers(round_: Round, id_: str) -> Terms:
    battle = round_.battle
    side, general = battle.sides[id_], battle.general(id_)
    full = sum(unit.br for unit in battle.army(id_).values())
    gone = [unit for unit in battle.units.values() if unit.is_lost]
    lost = sum(unit.br for unit in gone if unit.side == id_)
    enemy_lost = sum(unit.br for unit in gone if unit.side != id_)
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
        ("side", side.morale),
        ("episode", side.episodes.morale),
        *((skill, deed.morale) for skill, deed in round_.deeds.get(id_, {}).items()),
    )
