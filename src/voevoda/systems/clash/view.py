"""What a viewer knows beyond the marks in `state`, and a whole battle guessed from that."""

from dataclasses import dataclass, replace
from functools import partial
from statistics import mean
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.viewers import Seen, Viewer
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.state import RuleState
from voevoda.kit.abilities.system import NO_DICE, as_known
from voevoda.kit.army.morale import Mood
from voevoda.kit.army.rules import Scale
from voevoda.kit.army.unit import Profile, TypedUnit
from voevoda.kit.records import recast
from voevoda.kit.visibility import Clearance, Known, Public, clearance_of, visible
from voevoda.systems.clash.abilities.world import engine_of
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.setup.deployment import raise_unit
from voevoda.systems.clash.state import Battle, Leader, Side, Status, Unit, Volley

_USUAL_RATING = 2.0


@dataclass(kw_only=True)
class UnitView(Unit):
    """Scouts learn no `status` or `mood`, and only the best of them count an enemy's `men`."""

    type: Public[str | None]
    troops: Public[str]
    status: Public[Status | None]  # type: ignore[assignment]
    mood: Public[Mood | None]  # type: ignore[assignment]
    men: Public[int | None]  # type: ignore[assignment]
    record: Known[Profile | None]  # type: ignore[assignment]

    @property
    def is_known(self) -> bool:
        return not self.hides("br")


@dataclass(kw_only=True)
class LeaderView(Leader):
    can_check: Known[bool] = False


@dataclass(kw_only=True)
class SideView(Side):
    break_point: Known[int] = 0
    lost: Public[int]
    dice: Public[int]  # of the last attack, as are `hits`
    hits: Public[int]
    dead: Public[int]
    wounded: Public[int]
    returning: Public[int]
    captured: Public[int]
    deserted: Public[int]

    @property
    def is_known(self) -> bool:
        """Whether the viewer has the army's whole roster."""
        return not self.hides("break_point")


@dataclass(kw_only=True)
class View(Battle):
    minutes: Public[int]
    sides: Public[dict[str, SideView]]  # type: ignore[assignment]
    units: Public[dict[str, UnitView]]  # type: ignore[assignment]
    leaders: Public[dict[str, LeaderView]]  # type: ignore[assignment]


def knows_figures(rules: Rules, battle: Battle, viewer: Viewer, side: str) -> bool:
    return rules.open_rosters


def view_of(rules: Rules, battle: Battle, viewer: Viewer, orders: Any) -> View:
    battle = as_known(engine_of, rules, battle, viewer)
    clearance = clearance_of(viewer, battle.sides, partial(knows_figures, rules, battle, viewer))
    # The public is told nothing of what scouts found, or the enemy would learn that they had.
    intel = battle.sides[viewer.side].scouting.learnt if viewer.side in battle.sides else "nothing"
    known = [side for side in battle.sides if clearance[side] >= Seen.KNOWN]
    units = {}
    for id_, unit in battle.units.items():
        is_scouted = intel in ("troops", "men") and not unit.came_late
        if unit.side in known:
            record = unit.record
            units[id_] = visible(unit, clearance, UnitView, type=record.type, troops=record.troops)
        elif unit.seen or is_scouted:
            units[id_] = _enemy_unit(unit, clearance, is_counted=is_scouted and intel == "men")
    return visible(
        battle,
        clearance,
        View,
        minutes=battle.rounds * rules.round_minutes[battle.scale],
        sides={id_: _seen_side(battle, id_, clearance) for id_ in battle.sides},
        units=units,
        leaders={id_: _seen_leader(battle, one, clearance) for id_, one in battle.leaders.items()},
    )


def _enemy_unit(unit: Unit, clearance: Clearance, *, is_counted: bool) -> UnitView:
    return visible(
        unit,
        clearance,
        UnitView,
        type=unit.record.type,
        troops=unit.record.troops,
        status=unit.status if unit.seen else None,
        mood=unit.mood if unit.seen else None,
        committed=unit.committed and unit.seen,
        men=unit.men if is_counted else None,
    )


def _seen_leader(battle: Battle, leader: Leader, clearance: Clearance) -> LeaderView:
    unit = leader.unit
    if unit and clearance[leader.side] < Seen.KNOWN and not battle.units[unit].seen:
        unit = None
    return visible(leader, clearance, LeaderView, unit=unit, can_check=battle.can_check(leader))


def _seen_side(battle: Battle, id_: str, clearance: Clearance) -> SideView:
    side = battle.sides[id_]
    last = side.volleys[-1] if side.volleys else Volley(0, 0)
    return visible(
        side,
        clearance,
        SideView,
        owner=id_,
        break_point=battle.break_point(id_),
        lost=battle.lost(id_),
        dice=last.dice,
        hits=last.hits,
        **battle.casualties(id_),
    )


def imagine(rules: Rules, view: View, dice: Dice) -> Battle:
    """A unit is taken to be as good as its type, and an unseen army as a match for the viewer's."""
    known = [unit.br for unit in view.units.values() if unit.is_known and unit.status != "absent"]
    usual = max(1, round(mean(known) * 4)) / 4 if known else _USUAL_RATING
    battle = _as_seen(rules, view, usual)
    for id_, side in view.sides.items():
        if side.is_known or view.outcome or battle.fit_units(id_):
            continue
        for number in range(max(1, len(known) - len(battle.army(id_)))):
            unseen = f"{id_}.{number}"  # no real id holds a dot
            battle.units[unseen] = raise_unit(rules, view.scale, id_, unseen, TypedUnit(br=usual))
    return battle


def engine_of_view(rules: Rules, view: View) -> Engine:
    """For the questions that checks and forms put to the GM's own rules."""
    return engine_of(rules, _as_seen(rules, view, _USUAL_RATING), NO_DICE)


def _as_seen(rules: Rules, view: View, usual: float) -> Battle:
    battle = recast(
        view,
        Battle,
        sides={id_: recast(side, Side) for id_, side in view.sides.items()},
        units={id_: _guessed_unit(rules, view.scale, u, usual) for id_, u in view.units.items()},
        leaders={id_: recast(leader, Leader) for id_, leader in view.leaders.items()},
    )
    for group in (battle.sides, battle.units, battle.leaders) if rules.book.secrets else ():
        for piece in group.values():
            # An enemy's rule state is hidden, but a secret trait is in the view only once seen.
            if piece.rule_state is None and (seen := rules.book.secrets.intersection(piece.traits)):
                piece.rule_state = RuleState(shown=tuple(sorted(seen)))
    return battle


def _guessed_unit(rules: Rules, scale: Scale, seen: UnitView, usual: float) -> Unit:
    if seen.is_known:
        return recast(seen, Unit)
    row = rules.unit_types.get(seen.type or "")
    typed = TypedUnit.model_validate({"class": seen.class_, "br": (row and row.br) or usual})
    like = raise_unit(rules, scale, seen.side, seen.name, typed)
    return recast(
        seen,
        Unit,
        br=like.br,
        morale=(row and row.morale) or 0,
        men=like.men if seen.men is None else seen.men,
        wage=like.wage,
        status=seen.status or "active",
        mood=seen.mood or "steady",
        seen=seen.status is not None,
        record=replace(like.record, type=seen.type),
    )
