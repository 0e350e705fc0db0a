"""The figures that rules read and change, and where each is kept."""

from voevoda.kit.abilities.state import Number
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Battle, Unit, share_of
from voevoda.systems.clash.turn.casualties import dead_share_of

# The fields that take modifiers. The other figures are worked out, with the rules' shares.
FIELDS = {"br": "br_bonus", "morale": "morale", "grit": "grit"}


def figure_of(rules: Rules, battle: Battle, id_: str, name: str) -> Number | None:
    if unit := battle.units.get(id_):
        return _of_unit(rules, battle, unit, name)
    if leader := battle.leaders.get(id_):
        return leader.grit if name == "grit" else None
    return _of_army(battle, id_, name)


def _of_unit(rules: Rules, battle: Battle, unit: Unit, name: str) -> Number | None:
    match name:
        case "br":
            return unit.br + unit.br_bonus
        case "toughness":
            return unit.br + share_of(unit, name)
        case "dead_share":
            return dead_share_of(rules, battle, unit)
        case "morale":
            return unit.morale
        case "men":
            return unit.men
    return None


def _of_army(battle: Battle, id_: str, name: str) -> Number | None:
    side = battle.sides[id_]
    match name:
        case "morale":
            return side.morale
        case "frontage":
            return battle.usual_frontage(id_) + share_of(side, name)
        case "break_point":
            return battle.usual_break_point(id_) + share_of(side, name)
        case "lost":
            return battle.lost(id_)
        case "army_br":
            return sum(unit.br for unit in battle.active_units(id_).values())
        case "full_br":
            return sum(unit.br for unit in battle.army(id_).values())
        case "pending":
            return side.pending
    return None
