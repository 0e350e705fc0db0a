"""`skirmish` between battles. A unit counts as one man: it is there whole, or it is dead."""

from collections.abc import Collection, Mapping
from typing import Any

from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg, Text
from voevoda.core.quartermaster import (
    Aftermath,
    Armies,
    Enlisted,
    Fate,
    Quartermaster,
    Situation,
    Troop,
    TroopKind,
)
from voevoda.core.schema import parse
from voevoda.systems.skirmish.campaign.muster import muster, side_of
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.setup.deployment import hunger
from voevoda.systems.skirmish.setup.roster import raise_unit
from voevoda.systems.skirmish.setup.scenario import UnitSheet
from voevoda.systems.skirmish.state import Battle, Side, Unit
from voevoda.systems.skirmish.tables.troops import Figures

_UNIT_KEYS = ("name", "template", *Figures.model_fields)
_HERO_KEYS = ("name", "class", "level", "level_ups", *Figures.model_fields)


class SkirmishQuartermaster(Quartermaster[Rules, Battle]):
    keeps = ("unit", "character")

    def keys(self, kind: TroopKind) -> Collection[str]:
        return _UNIT_KEYS if kind == "unit" else _HERO_KEYS

    def enlist(
        self, id_: str, kind: TroopKind, sheet: Mapping[str, Any], situation: Situation
    ) -> Enlisted:
        if kind == "character" and "class" not in sheet:
            raise Refusal(illegal(Msg("fault-missing"), "class"))
        unit = self._unit(id_, sheet, situation)
        return Enlisted(unit.name, 1, unit.price or 0)

    def rest(self, troop: Troop, days: int, turns: int, situation: Situation) -> Fate:
        if not turns:
            return Fate()
        hp = self._unit(troop.id, troop.sheet, situation).max_hp
        starves = hp <= hunger(self.rules, side_of(situation), situation.siege_turns)
        hungry = {"siege_turns": situation.siege_turns} if situation.siege_turns else {}
        return Fate(dead=int(starves and troop.men > 0), condition=hungry)

    def describe(self, troop: Troop) -> Text | None:
        wounds = troop.condition.get("wounds")
        return Msg("skirmish-note-wounds", wounds=wounds) if wounds else None

    def muster(self, scenario: Mapping[str, Any], armies: Armies) -> dict[str, Any]:
        return muster(self.rules, scenario, armies)

    def aftermath(self, state: Battle, troops: Mapping[str, Troop]) -> Aftermath:
        fates = {}
        for id_, troop in troops.items():
            unit = state.units[id_]
            wounds = {**troop.condition, "wounds": unit.wounds}
            fates[id_] = Fate(dead=1) if unit.status == "dead" else Fate(condition=wounds)
        return Aftermath(fates)

    def _unit(self, id_: str, sheet: Mapping[str, Any], situation: Situation) -> Unit:
        side = side_of(situation)
        typed = parse(UnitSheet, {**sheet, "at": (0, 0), "facing": "n"}, rules=self.rules)
        return raise_unit(self.rules, id_, "", Side("", "", side.faction, side.image), typed)
