"""A whole battle from one viewer's picture of it."""

from functools import cache, lru_cache

from voevoda.kit.army.classes import is_mounted
from voevoda.kit.army.command import TypedLeader
from voevoda.kit.army.figures import Attack
from voevoda.kit.army.tables import UNIT_TYPES
from voevoda.kit.records import recast
from voevoda.kit.terms import total
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.casualties import end_if_empty
from voevoda.systems.field.mechanics.chain import zone_terms
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.setup.roster import melee_arms, raise_leader, ranged_arms
from voevoda.systems.field.state import Army, Battle, Leader, Unit
from voevoda.systems.field.view import KnownLeader, KnownUnit, SeenLeader, SeenUnit, View

# The type that strangers of each class are taken for.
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
_BAREST_SHEET = {"at": [0, 0], "facing": "n"}  # no view holds what was typed


def imagine(rules: Rules, view: View) -> Board:
    battle = Battle(
        turn=view.turn,
        first=view.first,
        scale=view.scale,
        map=view.map,
        sides={side: recast(army, Army) for side, army in view.sides.items()},
        leaders={id_: _leader(seen) for id_, seen in view.leaders.items()},
        units={id_: _unit(rules, seen) for id_, seen in view.units.items()},
        episodes=view.episodes,
        sheets={id_: {} for id_ in view.leaders} | dict.fromkeys(view.units, _BAREST_SHEET),
    )
    board = Board(rules, battle)
    for id_, leader in battle.leaders.items():
        if isinstance(view.leaders[id_], KnownLeader):
            leader.control -= total(zone_terms(board, leader))
    end_if_empty(board)
    return board


def _leader(seen: KnownLeader | SeenLeader) -> Leader:
    if isinstance(seen, KnownLeader):
        return recast(seen, Leader)
    return recast(
        _usual_leader(), Leader, name=seen.name, side=seen.side, unit=seen.unit, status=seen.status
    )


@cache
def _usual_leader() -> Leader:
    return raise_leader("usual", "", TypedLeader(unit="usual"))


@lru_cache(maxsize=1024)
def _usual_attack(weapon: str) -> Attack:
    return Attack(attacks=2, weapon=weapon)


def _unit(rules: Rules, seen: KnownUnit | SeenUnit) -> Unit:
    if isinstance(seen, KnownUnit):
        return recast(seen, Unit)
    usual = UNIT_TYPES[_USUAL_TYPES[seen.class_]]
    like = rules.unit_types.get(seen.type or "", usual)
    max_hp = like.hp or usual.hp or 1

    def armed(weapon: str | None, attack: Attack | None) -> Attack | None:
        return None if weapon is None else attack or _usual_attack(weapon)

    return recast(
        seen,
        Unit,
        hp=max(int(seen.at is not None), round(max_hp * seen.men / seen.full_men)),
        max_hp=max_hp,
        move=like.move or usual.move or (0, 0, 0),
        armour=like.armour or 0,
        morale=like.morale or 0,
        melee=melee_arms(rules, armed(seen.melee_weapon, like.melee)),
        ranged=ranged_arms(rules, armed(seen.ranged_weapon, like.ranged if seen.type else None)),
        ammo=_VOLLEYS,
        impact=is_mounted(seen.class_),
        signals=like.signals or (),
    )
