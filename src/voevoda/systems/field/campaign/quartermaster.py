"""`field` in a campaign. It has no rules for prisoners or spoils, and borrows those of `clash`."""

from collections.abc import Mapping
from math import ceil
from typing import Any

from voevoda.core.faults import Refusal
from voevoda.core.quartermaster import Aftermath, Armies, Fate, Troop
from voevoda.core.schema import parse
from voevoda.kit.army.casualties import Casualties, casualties_of
from voevoda.kit.army.command import TypedLeader
from voevoda.kit.army.quartermaster import LEDGER_SCALE, ArmyQuartermaster, Keys
from voevoda.kit.army.rating import wage_of
from voevoda.kit.army.unit import TypedUnit, profile_of
from voevoda.kit.decimals import exact
from voevoda.systems.field.campaign.muster import divisions_needed, draw_up
from voevoda.systems.field.mechanics.powers import killed, share_of_dead
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.setup.roster import build_unit, sheet_of
from voevoda.systems.field.setup.scenario import SideSheet, UnitSheet
from voevoda.systems.field.state import LOST, Battle, Unit


class FieldQuartermaster(ArmyQuartermaster[Rules, Battle]):
    side_type = SideSheet

    def check_unit(self, id_: str, unit: TypedUnit) -> None:
        typed = {key: getattr(unit, key) for key in unit.model_fields_set}
        anywhere = UnitSheet(at=(0, 0), facing="n").model_copy(update=typed)
        build_unit(self.rules, id_, "", anywhere, LEDGER_SCALE)

    def can_be_general(self, leader: Keys, units: int) -> bool:
        try:
            return parse(TypedLeader, leader).figure("charisma") >= divisions_needed(units)
        except Refusal:  # the battle will refuse his sheet, and say where
            return False

    def muster(self, scenario: Mapping[str, Any], armies: Armies) -> Keys:
        return draw_up(self.rules, super().muster(scenario, armies), list(armies))

    def aftermath(self, state: Battle, troops: Mapping[str, Troop]) -> Aftermath:
        winners = state.outcome.winners if state.outcome else ()
        winner = winners[0] if len(winners) == 1 else None
        fates = {
            id_: self._fate(state, troop, winner)
            for id_, troop in troops.items()
            if id_ in state.units or id_ in state.leaders
        }
        spoils = self._spoils(state, winner) if winner else 0
        return Aftermath(fates, {winner: spoils} if winner and spoils else {})

    def fallen_leader(self, state: Battle, id_: str) -> list[dict[str, Any]]:
        is_in = id_ in state.leaders and state.leaders[id_].is_in
        return [{"leader": id_, "status": "out", "now": True}] if is_in else []

    def _fate(self, battle: Battle, troop: Troop, winner: str | None) -> Fate:
        leader = battle.leaders.get(troop.id)
        unit = battle.units[leader.unit if leader else troop.id]
        enemy = next(side for side in battle.sides if side != unit.side)
        if leader:
            is_taken = winner == enemy and unit.status == "destroyed"
            return self.leaders_fate(
                troop, has_fallen=leader.has_fallen, is_taken=is_taken, enemy=enemy
            )
        dead, wounded = self._casualties(unit)
        if unit.defected:
            losses = Casualties(dead, deserted=unit.full_men - dead)
        elif unit.status in LOST:
            losses = casualties_of(
                dead, wounded, routed=unit.status == "routed", defeated=winner == enemy
            )
        else:
            losses = Casualties(dead, returning=wounded)
        return self.fate(troop, losses, of_men=unit.full_men, enemy=enemy)

    def _casualties(self, unit: Unit) -> tuple[int, int]:
        """The dead and the wounded. A routed unit loses at least `rout_losses` of its men."""
        dead = killed(self.rules, unit)
        wounded = unit.men_lost - dead
        if unit.status != "routed":
            return dead, wounded
        lost = unit.full_men * exact(unit.rout_losses)
        share = share_of_dead(self.rules, unit)
        dead = max(dead, ceil(lost * share))
        return dead, min(unit.full_men - dead, max(wounded, ceil(lost * (1 - share))))

    def _spoils(self, battle: Battle, winner: str) -> int:
        lost = (
            sheet_of(self.rules, battle, id_)
            for id_, unit in battle.units.items()
            if unit.side != winner and unit.status in LOST
        )
        profiles = (profile_of(sheet, self.rules, battle.scale) for sheet in lost)
        return sum(wage_of(self.rules, unit, battle.scale, self.wage_per_br) for unit in profiles)
