"""A whole battle from one viewer's knowledge."""

from statistics import mean

from voevoda.kit.army.command import TypedLeader
from voevoda.kit.army.unit import TypedUnit
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.setup.roster import raise_unit
from voevoda.systems.clash.state import Battle, Leader, Side, Unit
from voevoda.systems.clash.view import (
    SIDE_OPEN,
    SIDE_SECRETS,
    UNIT_SECRETS,
    UNIT_SEEN,
    LeaderView,
    SideView,
    UnitView,
    View,
    taken,
)

_USUAL_RATING = 2.0


def imagine(rules: Rules, view: View) -> Battle:
    """A unit is taken to be as good as its type, and an unseen army as a match for the viewer's."""
    known = [unit.br for unit in view.units.values() if unit.br and unit.status != "absent"]
    usual = max(1, round(mean(known) * 4)) / 4 if known else _USUAL_RATING
    battle = Battle(
        **taken(view, ("scale", "both_seated", "situation", "rounds", "outcome", "winner")),
        sides={id_: _side(side) for id_, side in view.sides.items()},
        units={id_: _unit(rules, view, id_, unit, usual) for id_, unit in view.units.items()},
        leaders={id_: _leader(leader) for id_, leader in view.leaders.items()},
    )
    for id_, side in view.sides.items():
        if side.is_known or view.outcome or any(u.can_fight for u in battle.army(id_).values()):
            continue
        for number in range(max(1, len(known) - len(battle.army(id_)))):
            # No real id holds a dot.
            unseen = f"{id_}.{number}"
            battle.units[unseen] = raise_unit(rules, view.scale, id_, unseen, TypedUnit(br=usual))
    return battle


def _side(side: SideView) -> Side:
    secrets = taken(side, SIDE_SECRETS) if side.is_known else {"divisions": {}}
    return Side(**taken(side, SIDE_OPEN), **secrets)


def _unit(rules: Rules, view: View, id_: str, unit: UnitView, usual: float) -> Unit:
    if unit.record is not None:
        return Unit(**taken(unit, ("side", "name", "class_", *UNIT_SEEN, *UNIT_SECRETS)))
    row = rules.unit_types.get(unit.type or "")
    typed = TypedUnit.model_validate(
        {"class": unit.class_, "name": unit.name, "br": row.br if row and row.br else usual}
    )
    guess = raise_unit(rules, view.scale, unit.side, id_, typed)
    guess.morale = (row.morale if row else None) or 0
    guess.men = guess.men if unit.men is None else unit.men
    if unit.status is not None:
        guess.seen = True
        for name, value in taken(unit, UNIT_SEEN).items():
            setattr(guess, name, value)
    return guess


def _leader(leader: LeaderView) -> Leader:
    sheet = leader.sheet or TypedLeader()
    return Leader(
        **taken(leader, ("side", "name", "status", "out_by", "falling", "unit")),
        grit=sheet.figure("grit") if leader.grit is None else leader.grit,
        sheet=sheet,
    )
