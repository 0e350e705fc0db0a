"""What a viewer knows beyond the marks in `state`, and a whole battle guessed from that."""

from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.viewers import Seen, Viewer
from voevoda.kit.abilities.system import NO_DICE, as_known
from voevoda.kit.army.classes import UnitClass, is_mounted
from voevoda.kit.army.command import TypedLeader
from voevoda.kit.army.figures import Attack
from voevoda.kit.army.morale import break_point
from voevoda.kit.army.tables import UNIT_TYPES
from voevoda.kit.cache import cached_by_rules
from voevoda.kit.pieces import of_side
from voevoda.kit.records import recast
from voevoda.kit.terms import total
from voevoda.kit.visibility import Clearance, Known, Public, clearance_of, visible
from voevoda.systems.field.abilities.world import engine_of
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.casualties import end_if_empty
from voevoda.systems.field.mechanics.chain import zone_of, zone_terms
from voevoda.systems.field.mechanics.powers import killed
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.setup.roster import build_leader, melee_arms, ranged_arms
from voevoda.systems.field.state import Army, Battle, Leader, Unit

# The type that an enemy of each class is taken for, if its own is not in the table.
_USUAL_TYPES = {
    "irregular_foot": "militia",
    "formed_foot": "heavy_infantry",
    "light_foot": "light_infantry",
    "irregular_mounted": "light_cavalry",
    "formed_mounted": "medium_cavalry",
    "light_mounted": "light_cavalry",
    "flyer": "light_cavalry",
}
_VOLLEYS = 3
_BLANK_SHEET = {"at": [0, 0], "facing": "n"}  # no view holds what was typed


@dataclass(kw_only=True)
class UnitView(Unit):
    men: Public[int]
    melee_weapon: Public[str | None]
    ranged_weapon: Public[str | None]
    dead: Known[int] = 0
    wounded: Known[int] = 0

    @property
    def is_known(self) -> bool:
        return not self.hides("hp")


@dataclass(kw_only=True)
class ArmyView(Army):
    lost: Public[int]


@dataclass(kw_only=True)
class View(Battle):
    """A leader's `control` here includes what the ground and signals add."""

    sides: Public[dict[str, ArmyView]]  # type: ignore[assignment]
    units: Public[dict[str, UnitView]]  # type: ignore[assignment]


def knows_figures(rules: Rules, battle: Battle, viewer: Viewer, side: str) -> bool:
    return rules.open_figures


def view_of(rules: Rules, battle: Battle, viewer: Viewer, orders: Any) -> View:
    battle = as_known(engine_of, rules, in_sight(rules, battle, viewer), viewer)
    board = Board(rules, battle)
    clearance = clearance_of(viewer, battle.sides, partial(knows_figures, rules, battle, viewer))
    return visible(
        battle,
        clearance,
        View,
        sides={
            side: visible(army, clearance, ArmyView, owner=side, lost=battle.lost(side))
            for side, army in battle.sides.items()
        },
        leaders={id_: _seen_leader(board, one, clearance) for id_, one in battle.leaders.items()},
        units={id_: _seen_unit(rules, unit, clearance) for id_, unit in battle.units.items()},
    )


def in_sight(rules: Rules, battle: Battle, viewer: Viewer) -> Battle:
    """As if the units that he can't see, and the leaders with them, had never been there."""
    units = {id_ for id_, u in battle.units.items() if u.unseen and not viewer.among(u.audience)}
    if not units:
        return battle
    leaders = {id_: one for id_, one in battle.leaders.items() if one.unit not in units}
    left = {id_: unit for id_, unit in battle.units.items() if id_ not in units}

    def army_of(side: str, army: Army) -> Army:
        whole, seen = (break_point(len(of_side(group, side))) for group in (battle.units, left))
        divisions = {
            id_: replace(
                old, units=own, commander=old.commander if old.commander in leaders else None
            )
            for id_, old in army.divisions.items()
            if (own := tuple(unit for unit in old.units if unit in left))
        }
        general = army.general if army.general in leaders else None
        limit = army.break_point - whole + seen
        return replace(army, general=general, divisions=divisions, break_point=limit)

    sides = {side: army_of(side, army) for side, army in battle.sides.items()}
    engine = engine_of(rules, replace(battle, sides=sides, leaders=leaders, units=left), NO_DICE)
    engine.settle_figures()  # without their auras
    known: Battle = engine.world.state
    return known


def _seen_unit(rules: Rules, unit: Unit, clearance: Clearance) -> UnitView:
    """Even where figures are open, only its own side knows that a unit stands ready."""
    level, men_lost = clearance[unit.side], unit.men_lost
    dead = killed(rules, unit) if men_lost and level >= Seen.KNOWN else 0
    return visible(
        unit,
        clearance,
        UnitView,
        stance=unit.stance if level >= Seen.OWN or unit.stance != "ready" else None,
        aiming=unit.aiming and level >= Seen.OWN,
        men=unit.full_men - men_lost,
        melee_weapon=unit.melee.weapon if unit.melee else None,
        ranged_weapon=unit.ranged.weapon if unit.ranged else None,
        dead=dead,
        wounded=men_lost - dead,
    )


def _seen_leader(board: Board, leader: Leader, clearance: Clearance) -> Leader:
    spent = leader.spent if clearance[leader.side] >= Seen.OWN else 0
    return visible(leader, clearance, control=zone_of(board, leader), spent=spent)


def imagine(rules: Rules, view: View, dice: Dice) -> Battle:
    return imagined_board(rules, view).battle


def imagined_board(rules: Rules, view: View) -> Board:
    battle = Battle(
        turn=view.turn,
        first=view.first,
        scale=view.scale,
        map=view.map,
        sides={side: recast(army, Army) for side, army in view.sides.items()},
        leaders={id_: _guessed_leader(seen) for id_, seen in view.leaders.items()},
        units={id_: _guessed_unit(rules, seen) for id_, seen in view.units.items()},
        episodes=view.episodes,
        rule_state=view.rule_state,
        sheets={id_: {} for id_ in view.leaders} | dict.fromkeys(view.units, _BLANK_SHEET),
    )
    board = Board(rules, battle)
    for id_, leader in battle.leaders.items():
        if not view.leaders[id_].hides("control"):
            leader.control -= total(zone_terms(board, leader))
    end_if_empty(board)
    return board


def _guessed_leader(seen: Leader) -> Leader:
    if not seen.hides("control"):
        return recast(seen, Leader)
    return recast(
        _usual_leader(), Leader, name=seen.name, side=seen.side, unit=seen.unit, status=seen.status
    )


@cache
def _usual_leader() -> Leader:
    return build_leader("usual", "", TypedLeader(unit="usual"))


def _guessed_unit(rules: Rules, seen: UnitView) -> Unit:
    if seen.is_known:
        return recast(seen, Unit)
    figures = _usual_figures(rules, seen.type, seen.class_, seen.melee_weapon, seen.ranged_weapon)
    hp = max(int(seen.at is not None), round(figures["max_hp"] * seen.men / seen.full_men))
    return recast(seen, Unit, hp=hp, **figures)


@cached_by_rules
def _usual_figures(
    rules: Rules, type_: str | None, class_: UnitClass, melee: str | None, ranged: str | None
) -> dict[str, Any]:
    """The hidden fields of a unit that has these weapons, as its type or class suggests them."""
    usual = UNIT_TYPES[_USUAL_TYPES[class_]]
    like = rules.unit_types.get(type_ or "", usual)

    def armed(weapon: str | None, attack: Attack | None) -> Attack | None:
        return None if weapon is None else attack or Attack(attacks=2, weapon=weapon)

    return {
        "max_hp": like.hp or usual.hp or 1,
        "move": like.move or usual.move or (0, 0, 0),
        "armour": like.armour or 0,
        "morale": like.morale or 0,
        "melee": melee_arms(rules, armed(melee, like.melee)),
        "ranged": ranged_arms(rules, armed(ranged, like.ranged if type_ else None)),
        "ammo": _VOLLEYS,
        "impact": is_mounted(class_),
        "signals": like.signals or (),
        "traits": tuple(trait for trait in like.traits if trait not in rules.book.secrets),
    }
