"""Armies between battles. One sheet serves both systems, so a unit can pass between them."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import astuple, replace
from itertools import accumulate, pairwise
from typing import Any, ClassVar, TypeVar

from voevoda.core.coercion import coerce
from voevoda.core.faults import faults_under
from voevoda.core.house_rules import overlay
from voevoda.core.quartermaster import (
    Armies,
    Enlisted,
    Fate,
    Quartermaster,
    Situation,
    Troop,
    TroopKind,
)
from voevoda.core.schema import Model, by_id, canonical_keys, parse
from voevoda.core.turns import StateT
from voevoda.kit.army.casualties import Casualties
from voevoda.kit.army.command import TypedLeader
from voevoda.kit.army.figures import Figures
from voevoda.kit.army.rating import LABOUR, RANSOM, WAGE_PER_BR, depleted, rating_of, wage_of
from voevoda.kit.army.rules import ArmyRules, Scale
from voevoda.kit.army.unit import Profile, TypedUnit, profile_of
from voevoda.kit.muster import laid_over

ArmyRulesT = TypeVar("ArmyRulesT", bound=ArmyRules)
Keys = dict[str, Any]

# A troop that states no men or wage is a company, whatever the scale of its battles.
LEDGER_SCALE: Scale = "company"
# These list units, so they can't hold for every force of a faction.
_OF_ONE_ARMY = ("units", "leaders", "divisions", "vanguard", "rearguard", "general")


class ArmyQuartermaster(Quartermaster[ArmyRulesT, StateT]):
    keeps = ("unit", "character")
    side_type: ClassVar[type[Model]]

    @property
    def wage_per_br(self) -> int:
        return WAGE_PER_BR

    @property
    def ransom(self) -> int:
        return RANSOM

    def labour(self) -> float:
        return LABOUR

    @abstractmethod
    def check_unit(self, id_: str, unit: TypedUnit) -> None:
        """Refuse a unit that lacks a figure which this system needs."""

    def keys(self, kind: TroopKind) -> Collection[str]:
        if kind == "character":
            return _keys_of(TypedLeader)
        return (*_keys_of(Figures), "type", "line", "officer")

    def enlist(
        self, id_: str, kind: TroopKind, sheet: Mapping[str, Any], situation: Situation
    ) -> Enlisted:
        if kind == "character":
            return Enlisted(parse(TypedLeader, dict(sheet)).name or id_, 1)
        unit = parse(TypedUnit, dict(sheet), rules=self.rules)
        self.check_unit(id_, unit)
        profile = profile_of(unit, self.rules, LEDGER_SCALE)
        return Enlisted(profile.name or id_, profile.men)

    def upkeep(self, troop: Troop, situation: Situation) -> float:
        if troop.kind == "character" or not troop.men:
            return 0
        return self._as_it_is(troop, LEDGER_SCALE).wage or 0

    def muster(self, scenario: Mapping[str, Any], armies: Armies) -> Keys:
        battle = canonical_keys(scenario)
        with faults_under("scale"):
            any_scale: Any = Scale
            scale = parse(any_scale, coerce(battle.get("scale", LEDGER_SCALE), Scale))
        sides = by_id(battle.get("sides"), "sides")
        for side, (troops, situation) in armies.items():
            with faults_under("sides", side):
                sides[side] = self._army(canonical_keys(sides.get(side)), troops, situation, scale)
        return battle | {"sides": sides}

    def can_be_general(self, leader: Keys, units: int) -> bool:
        return True

    def fate(self, troop: Troop, losses: Casualties, *, of_men: int, enemy: str) -> Fate:
        """`of_men` fought. The GM may have changed their number, so losses are taken as shares."""
        of_men = max(of_men, sum(astuple(losses)), 1)
        marks = (lost * troop.men // of_men for lost in accumulate(astuple(losses), initial=0))
        losses = Casualties(*(after - before for before, after in pairwise(marks)))
        return Fate(
            dead=losses.dead,
            wounded=losses.returning,
            captured=losses.captured,
            deserted=losses.deserted,
            captor=enemy if losses.captured else None,
            ransom=self.ransom if losses.captured else 0,
        )

    def leaders_fate(self, troop: Troop, *, has_fallen: bool, is_taken: bool, enemy: str) -> Fate:
        """Only an episode or the GM kills a character: in the ranks he is one of the wounded."""
        losses = Casualties(captured=1) if is_taken else Casualties(returning=1)
        return self.fate(troop, losses if has_fallen else Casualties(), of_men=1, enemy=enemy)

    def _army(
        self, typed: Keys, troops: Sequence[Troop], situation: Situation, scale: Scale
    ) -> Keys:
        units = {troop.id: self._unit(troop, scale) for troop in troops if troop.kind == "unit"}
        units = laid_over(units, typed, "units", TypedUnit)
        leaders = {troop.id: _leader(troop, units) for troop in troops if troop.kind != "unit"}
        leaders = laid_over(leaders, typed, "leaders", TypedLeader)
        faction = canonical_keys(situation.side)
        known = set(_keys_of(self.side_type)).difference(_OF_ONE_ARMY)
        army = {key: value for key, value in faction.items() if key in known}
        named = [id_ for id_ in leaders if id_ == faction.get("general")]
        able = (id_ for id_, sheet in leaders.items() if self.can_be_general(sheet, len(units)))
        army["general"] = named[0] if named else next(able, None)
        whole: Keys = overlay(army, typed)
        return whole | {"units": units, "leaders": leaders}

    def _unit(self, troop: Troop, scale: Scale) -> Keys:
        with faults_under("units", troop.id):
            now = self._as_it_is(troop, scale)
        figures = {"men": now.men, "hp": now.hp, "br": now.br, "wage": now.wage}
        return {**troop.sheet, **{key: n for key, n in figures.items() if n is not None}}

    def _as_it_is(self, troop: Troop, scale: Scale) -> Profile:
        unit = parse(TypedUnit, {**troop.sheet, "men": troop.full}, rules=self.rules)
        on_the_books = profile_of(unit, self.rules, LEDGER_SCALE)
        wage = wage_of(self.rules, on_the_books, LEDGER_SCALE, self.wage_per_br)
        whole = profile_of(unit, self.rules, scale)
        return depleted(replace(whole, br=rating_of(self.rules, whole), wage=wage), troop.men)


def _keys_of(model: type[Model]) -> tuple[str, ...]:
    return tuple(field.alias or name for name, field in model.model_fields.items())


def _leader(troop: Troop, units: Collection[str]) -> Keys:
    """His own unit may be elsewhere, or no more."""
    return {k: v for k, v in troop.sheet.items() if k != "unit" or str(v) in units}
