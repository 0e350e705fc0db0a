"""What fog hides beyond the marks in `state`, and a whole battle guessed from a view."""

from collections import Counter
from dataclasses import replace
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.viewers import Viewer
from voevoda.kit.abilities.state import EMPTY
from voevoda.kit.abilities.system import as_known
from voevoda.kit.records import recast
from voevoda.kit.visibility import clearance_of, imagined, visible
from voevoda.systems.front.abilities.vocabulary import SKILLS
from voevoda.systems.front.abilities.world import engine_of
from voevoda.systems.front.events import UNSEEN
from voevoda.systems.front.gm import accept_edit
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.mechanics.extent import WORLD, Extent, extent_of
from voevoda.systems.front.mechanics.geometry import Point
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.setup.roster import add_units
from voevoda.systems.front.setup.scenario import UnitSheet
from voevoda.systems.front.state import Battle, Officer, Unit, View
from voevoda.systems.front.tables import USUAL_STRENGTH

_TRIES = 8


def view_of(rules: Rules, battle: Battle, viewer: Viewer, orders: Any) -> View:
    clearance = clearance_of(viewer, battle.sides)
    # Fog is judged on the true battle, where a secret rule may hide a unit.
    board, battle = Board(rules, battle), as_known(engine_of, rules, battle, viewer)
    units = _seen_in_fog(board, battle, viewer) if rules.fog else battle.units
    return visible(
        battle,
        clearance,
        View,
        round=rules.round_of(battle.turn),
        units={
            id_: visible(_without_skills(unit, viewer) if unit.rule_state else unit, clearance)
            for id_, unit in units.items()
        },
        officers={
            id_: visible(_without_secrets(rules, battle, officer, viewer), clearance)
            for id_, officer in battle.officers.items()
            if officer.unit in units or viewer.among((officer.side,))
        },
    )


def _without_secrets(rules: Rules, known: Battle, officer: Officer, viewer: Viewer) -> Officer:
    """His unit holds his abilities, and so remembers which have been seen to act."""
    if not officer.traits or viewer.among((officer.side,)):
        return officer
    hidden = rules.book.secrets.difference(
        (known.units[officer.unit or ""].rule_state or EMPTY).shown
    )
    return replace(officer, traits=tuple(trait for trait in officer.traits if trait not in hidden))


def _without_skills(unit: Unit, viewer: Viewer) -> Unit:
    """A rule's share in a skill may tell the officer's own, as when it halves it."""
    if unit.rule_state is None or viewer.among((unit.side,)):
        return unit
    bonuses = tuple(bonus for bonus in unit.rule_state.bonuses if bonus.figure not in SKILLS)
    kept = replace(unit.rule_state, bonuses=bonuses)
    return replace(unit, rule_state=None if kept == EMPTY else kept)


def _seen_in_fog(board: Board, known: Battle, viewer: Viewer) -> dict[str, Unit]:
    seen = {
        id_: known.units[id_]
        for id_, unit in board.units.items()
        if viewer.among((unit.side,)) or viewer.among(board.audience(unit))
    }
    return seen | {
        id_: replace(unit, flanking={t: n for t, n in unit.flanking.items() if t in seen})
        for id_, unit in seen.items()
        if unit.flanking
    }


def imagine(rules: Rules, view: View, dice: Dice) -> Battle:
    """Enemies get no reserves or skills. In fog, infantry is added to match the largest side."""
    rosters: dict[str, Any] = {id_: {} for id_ in view.units}
    battle = accept_edit(rules, recast(imagined(view), Battle, rosters=rosters))
    if not rules.fog:
        return battle
    counts = Counter(unit.side for unit in view.units.values())
    sizes = [unit.max_strength for unit in view.units.values()] or [USUAL_STRENGTH]
    for side, known in view.sides.items():
        if known.hides("reserves"):
            board, extent = Board(rules, battle), extent_of(battle)
            usual = UnitSheet(type="infantry", strength=sum(sizes) // len(sizes), at=(0, 0))
            hidden = {
                f"{UNSEEN} {side} {number}": usual.model_copy(
                    update={"at": _hiding_place(board, extent, side, dice)}
                )
                for number in range(counts[side], max(counts.values(), default=1))
            }
            add_units(rules, battle, side, hidden)
    return battle


def _hiding_place(board: Board, extent: Extent, side: str, dice: Dice) -> Point:
    for _ in range(_TRIES):
        at = extent.spot(dice.total("east", 1, 9) / 10, dice.total("north", 1, 9) / 10)
        if not board.enemies_near(side, at, board.sight):
            return at
    return WORLD.clamp((extent.east + board.sight, extent.north))
