"""Whether and how a unit can attack a target from a hex."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.hexes import Hex
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.state import Unit, Wall

Target: TypeAlias = Unit | Wall
AttackMode: TypeAlias = Literal["melee", "shot", "arcing"]

ATTACK_COST = 2
NEAREST = "nearest"  # as a target: whichever enemy is nearest by then


def find_target(board: Board, id_: str) -> Target:
    return board.units[id_] if id_ in board.units else board.battle.walls[id_]


def place_of(target: Target) -> Hex:
    return target.at if isinstance(target, Wall) else target.hex


def can_target(board: Board, side: str, target: Target) -> bool:
    """Whether the side can still aim at it."""
    if isinstance(target, Wall):
        return not target.broken
    return target.on_field and board.sees(side, target)


def can_attack(board: Board, side: str, target: Target) -> bool:
    """Whether it is still there, and has not come over to this side."""
    return can_target(board, side, target) and not board.battle.allied(side, target.side)


def can_shoot(board: Board, unit: Unit) -> bool:
    return unit.missile is not None and not board.rules.has_power(unit, "cannot:shoot")


def choose_target(board: Board, unit: Unit, targets: Sequence[str]) -> str | None:
    """The first of them that can still be attacked."""
    for target in targets:
        if target != NEAREST:
            if can_attack(board, unit.side, find_target(board, target)):
                return target
        elif nearest := next(board.enemies_by_distance(unit), None):
            return nearest[1]
    return None


def attack_mode(
    board: Board, unit: Unit, at: Hex, target: Target, *, melee_only: bool = False
) -> AttackMode | None:
    """How the unit would attack from `at`, whatever the target's immunity. None if it can't."""
    goal = place_of(target)
    gap = hexes.distance(at, goal)
    shoots = unit.missile is not None and not melee_only and can_shoot(board, unit)
    if gap == 1 and not (shoots and board.rules.wall_point_blank and board.is_high(at)):
        return "melee" if isinstance(target, Wall) or unit.attack is not None else None
    if not shoots or not 1 <= gap <= (unit.range or 0):
        return None
    if gap > 1 and not board.rules.engaged_can_shoot and _is_engaged(board, unit, at):
        return None
    if board.is_line_clear(unit, at, goal):
        return "shot"
    return None if unit.arcing is None else "arcing"


def is_immune(board: Board, unit: Unit, at: Hex, target: Target, mode: AttackMode) -> bool:
    if isinstance(target, Wall):
        return False
    if mode == "melee":
        return not board.rules.melee_from_walls if board.is_high(at) else board.is_high(target.hex)
    shelter = board.own_wall(target)
    if shelter is None or not shelter.loopholes:
        return False
    return not (board.rules.machines_pierce_loopholes and is_siege_engine(board, unit))


def is_siege_engine(board: Board, unit: Unit) -> bool:
    return board.rules.has_power(unit, "siege_engine")


def _is_engaged(board: Board, unit: Unit, at: Hex) -> bool:
    beside = (board.seen_at(unit.side, near) for near in hexes.neighbours(at))
    return any(
        other and other.status == "active" and not board.battle.allied(unit.side, other.side)
        for other in beside
    )
