"""`clash` in a campaign."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from voevoda.core.messages import Term
from voevoda.core.quartermaster import Aftermath, Fate, Troop
from voevoda.core.turns import Outcome
from voevoda.kit.army.casualties import Casualties
from voevoda.kit.army.quartermaster import LEDGER_SCALE, ArmyQuartermaster
from voevoda.kit.army.rating import rating_of
from voevoda.kit.army.unit import TypedUnit, profile_of
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.setup.deployment import raise_unit
from voevoda.systems.clash.setup.scenario import TypedSide
from voevoda.systems.clash.state import Battle
from voevoda.systems.clash.tables import Stance
from voevoda.systems.clash.turn.ending import declare_result


class ClashQuartermaster(ArmyQuartermaster[Rules, Battle]):
    side_type = TypedSide

    @property
    def wage_per_br(self) -> int:
        return self.rules.wage_per_br

    @property
    def ransom(self) -> int:
        return self.rules.ransom

    def labour(self) -> float:
        return self.rules.labour

    def stances(self) -> Mapping[str, Term]:
        return {stance: Term("clash-stance", stance) for stance in get_args(Stance)}

    def check_unit(self, id_: str, unit: TypedUnit) -> None:
        br = rating_of(self.rules, profile_of(unit, self.rules, LEDGER_SCALE))
        raise_unit(self.rules, LEDGER_SCALE, "", id_, unit.model_copy(update={"br": br}))

    def aftermath(self, state: Battle, troops: Mapping[str, Troop]) -> Aftermath:
        battle = state if state.outcome else declare_result(self.rules, state, Outcome(()))
        fates = {
            id_: self._fate(battle, troop)
            for id_, troop in troops.items()
            if id_ in battle.units or id_ in battle.leaders
        }
        return Aftermath(fates, {id_: s.spoils for id_, s in battle.sides.items() if s.spoils})

    def fallen_leader(self, state: Battle, id_: str) -> list[dict[str, Any]]:
        is_in = id_ in state.leaders and state.leaders[id_].status == "active"
        return [{"leader": id_, "status": "out"}] if is_in else []

    def _fate(self, battle: Battle, troop: Troop) -> Fate:
        side = (battle.units.get(troop.id) or battle.leaders[troop.id]).side
        return replace(self._losses(battle, troop), days_to_heal=battle.sides[side].healing_days)

    def _losses(self, battle: Battle, troop: Troop) -> Fate:
        if unit := battle.units.get(troop.id):
            losses = Casualties(unit.dead, unit.returning, unit.captured, unit.deserted)
            return self.fate(troop, losses, of_men=unit.full_men, enemy=battle.enemy_of(unit.side))
        leader = battle.leaders[troop.id]
        return self.leaders_fate(
            troop,
            has_fallen=battle.has_fallen(leader),
            is_taken=battle.is_taken(leader),
            enemy=battle.enemy_of(leader.side),
        )
