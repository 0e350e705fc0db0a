"""`generals` between battles: a man is an element, and upkeep is a share of the limit."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.faults import Fault, refuse_errors
from voevoda.core.messages import Msg, Text
from voevoda.core.quartermaster import (
    Aftermath,
    Disbandment,
    Enlisted,
    Fate,
    News,
    Quartermaster,
    Situation,
    Troop,
    TroopKind,
)
from voevoda.core.schema import parse
from voevoda.kit.system import with_rules
from voevoda.systems.generals.campaign import muster
from voevoda.systems.generals.campaign.muster import HEALS_IN, CharacterSheet, unit_of
from voevoda.systems.generals.mechanics.elements import limit_of
from voevoda.systems.generals.mechanics.forces import Battlefield, elements_lost
from voevoda.systems.generals.mechanics.legality import locked_grades, starting_grade_faults
from voevoda.systems.generals.mechanics.logistics import rogue_fate, upkeep_factor
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup import Armoury, UnitSheet, raise_unit
from voevoda.systems.generals.show.words import term
from voevoda.systems.generals.state import Battle, Health


class GeneralsQuartermaster(Quartermaster[Rules, Battle]):
    keeps = ("unit", "character")
    upkeep_in = "limit"
    muster = with_rules(muster.muster)

    def keys(self, kind: TroopKind) -> Collection[str]:
        return (UnitSheet if kind == "unit" else CharacterSheet).model_fields.keys()

    def enlist(
        self, id_: str, kind: TroopKind, sheet: Mapping[str, Any], situation: Situation
    ) -> Enlisted:
        if kind == "character":
            return Enlisted(parse(CharacterSheet, dict(sheet)).name or id_, 1)
        unit = raise_unit(self.rules, id_, "", parse(UnitSheet, dict(sheet), rules=self.rules))
        if self.rules.starting_grades == "refuse":
            refuse_errors(starting_grade_faults(self.rules, id_, unit, self._unlocked(situation)))
        return Enlisted(unit.name, unit.count, turns=1)

    def terrains(self) -> Collection[str]:
        return self.rules.terrain.keys()

    def check_hire(self, troop: Troop, situation: Situation) -> None:
        if troop.kind == "character":
            return
        unit = unit_of(self.rules, troop)
        refuse_errors(locked_grades(self.rules, troop.id, unit, self._unlocked(situation)))

    def _unlocked(self, situation: Situation) -> tuple[str, ...]:
        typed = muster.side_keys(situation).get("unlocked")
        return parse(Armoury, {"unlocked": typed}, rules=self.rules).unlocked

    def new_faults(self, troop: Troop, situation: Situation) -> Iterable[Fault]:
        if troop.kind == "character":
            return ()
        unit = unit_of(self.rules, troop)
        return starting_grade_faults(self.rules, troop.id, unit, self._unlocked(situation))

    def upkeep(self, troop: Troop, situation: Situation, *, disbanding: bool = False) -> float:
        if troop.kind == "character":
            return 0
        terrain = muster.terrain_of(self.rules, situation) or "plains"
        road, at_base = situation.road, situation.at_base
        factor = upkeep_factor(
            self.rules, terrain, road=road, at_base=at_base, disbanding=disbanding
        )
        return float(limit_of(self.rules, unit_of(self.rules, troop)) * factor)

    def limit_taken(self, troop: Troop, situation: Situation) -> float:
        return self.upkeep(troop, situation) if self.rules.upkeep == "limit" else 0

    def disband(self, troop: Troop, situation: Situation, dice: Dice) -> Disbandment:
        is_rogue = troop.kind == "unit" and not situation.at_base
        is_rolled = is_rogue and troop.men and self.rules.rogue_roll
        fate = rogue_fate(self.rules, f"{troop.id}.rogue", dice) if is_rolled else None
        news = (News("rogue", {"fate": term("fate", fate)}),) if fate else ()
        limit = (
            self.upkeep(troop, situation, disbanding=True) if self.rules.upkeep == "limit" else 0
        )
        return Disbandment(is_rogue, limit, news)

    def rest(self, troop: Troop, days: int, turns: int, situation: Situation) -> Fate:
        if HEALS_IN not in troop.condition:
            return Fate()
        left = troop.condition[HEALS_IN] - days
        return Fate(condition={HEALS_IN: left} if left > 0 else {})

    def describe(self, troop: Troop) -> Text | None:
        days = troop.condition.get(HEALS_IN)
        return Msg("generals-healing", days=days) if days else None

    def aftermath(self, state: Battle, troops: Mapping[str, Troop]) -> Aftermath:
        field = Battlefield(self.rules, state)
        leaders = {side.commander_id: side.commander for side in state.sides.values()}
        leaders |= {id_: hero.status for id_, hero in state.heroes.items()}
        fates = {}
        for id_, troop in troops.items():
            if id_ in state.units:
                fates[id_] = _unit_fate(field, troop)
            elif (hero := state.heroes.get(id_)) and hero.turned and hero.status != "dead":
                fates[id_] = Fate(deserted=1)
            elif id_ in leaders:
                fates[id_] = self._leader_fate(troop, leaders[id_])
        return Aftermath(fates)

    def _leader_fate(self, troop: Troop, status: Health) -> Fate:
        days = self.rules.healing_days
        match status:
            case "dead":
                return Fate(dead=1, condition={})
            case "out":
                return Fate(wounded=1, days_to_heal=2 * days, condition={})
            case "wounded":
                return Fate(condition={HEALS_IN: troop.condition.get(HEALS_IN, days)})
        return Fate(condition={})


def _unit_fate(field: Battlefield, troop: Troop) -> Fate:
    unit = field.battle.units[troop.id]
    if unit.status == "disbanded":
        return Fate(discharged=troop.men)
    if unit.status == "rogue" or (unit.turned and unit.status != "destroyed"):
        return Fate(deserted=troop.men)
    # The GM may have changed the count: fewer elements are losses, and more are not the ledger's.
    left = unit.count - elements_lost(field, troop.id)
    return Fate(dead=max(0, troop.men - left))
