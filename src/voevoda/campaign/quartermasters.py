"""The campaign's access to the rules of its systems: hiring, upkeep, stances and limits."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from voevoda.campaign.state import CampaignState, TroopRecord
from voevoda.core.faults import Fault, Key, Refusal, faults_under, illegal, refuse_errors, unknown
from voevoda.core.messages import Msg, Term
from voevoda.core.quartermaster import Enlisted, Quartermaster, Situation, Troop, TroopKind
from voevoda.core.schema import canonical_keys, parse
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.checks import marks_of
from voevoda.kit.abilities.house_rules import AbilityRules
from voevoda.registry import quartermaster_class, system_class


class Quartermasters:
    """Each system's quartermaster, applied to one campaign's state."""

    def __init__(self, state: CampaignState, *, enforce_limit: bool = True) -> None:
        self.state, self.enforce_limit = state, enforce_limit
        self.by_system: dict[str, Quartermaster[Any, Any]] = {}
        for name in state.systems:
            with faults_under("rules"):
                quartermaster_class(name)
            with faults_under("house_rules", name):
                self.set_rules(name, state.house_rules.get(name, {}))

    def set_rules(self, system: str, house_rules: dict[str, Any]) -> None:
        rules = parse(system_class(system).rules_type, house_rules)
        self.by_system[system] = quartermaster_class(system)(rules)

    def systems_for(self, kind: TroopKind) -> list[str]:
        return [
            name for name, quartermaster in self.by_system.items() if kind in quartermaster.keeps
        ]

    def troop(self, id_: str, system: str) -> Troop:
        """A troop's record in the form that that system's rules take."""
        record = self.state.troops[id_]
        sheet = self._own_keys(system, record.kind, record.sheet)
        condition = record.condition.get(system, {})
        return Troop(id_, record.kind, sheet, record.full, record.men, condition)

    def situation(self, force_id: str) -> Situation:
        force = self.state.forces[force_id]
        faction, place = self.state.factions[force.faction], self.state.places[force.place]
        # A faction in a battle has no reserves to offer, or two battles could spend the same men.
        is_lent = any(force.faction in b.factions for b in self.state.unfinished.values())
        return Situation(
            side=faction.side | ({"stance": force.stance} if force.stance else {}),
            terrain=place.terrain,
            road=place.road,
            at_base=force.faction in place.base_of,
            siege_turns=force.siege_turns,
            besieged=force.besieged,
            reserves=0 if is_lent else faction.reserves,
        )

    def situation_with_nearby(self, force_id: str, system: str) -> Situation:
        """The force's situation, with the troops nearby in the form that that system takes."""
        situation = self.situation(force_id)
        side = self._own_traits(system, situation.side)
        return replace(situation, side=side, nearby=_Nearby(self, force_id, system))

    def stances(self) -> dict[str, Term]:
        return {id_: name for m in self.by_system.values() for id_, name in m.stances().items()}

    def stance(self, id_: str, *path: Key) -> Term:
        if not (known := self.stances()):
            raise Refusal(illegal(Msg("campaign-fault-no-stances"), *path))
        if id_ not in known:
            raise Refusal(unknown("fault-unknown-value", id_, list(known), *path))
        return known[id_]

    def enlist(
        self, id_: str, kind: TroopKind, force: str, typed: Mapping[str, Any]
    ) -> tuple[TroopRecord, Enlisted]:
        """A new troop's record. Its keeper is the first system that accepts its sheet."""
        systems = self.systems_for(kind)
        if not systems:
            raise Refusal(illegal(Msg(f"campaign-fault-no-{kind}s")))
        sheet = canonical_keys(typed)
        if len(sheet) < len(typed):
            twice = next(key for key in sheet if [canonical(k) for k in typed].count(key) > 1)
            raise Refusal(illegal(Msg("fault-key-twice", name=twice)))
        known = [key for name in systems for key in self.by_system[name].keys(kind)]
        refuse_errors(unknown("fault-unknown-key", k, known, k) for k in sheet if k not in known)
        accepted: dict[str, Enlisted] = {}
        refused: dict[str, Refusal] = {}
        for name in systems:
            own = self._own_keys(name, kind, sheet)
            try:
                accepted[name] = self.by_system[name].enlist(id_, kind, own, self.situation(force))
            except Refusal as refusal:
                refused[name] = refusal
        checked = {key for name in accepted for key in self.by_system[name].keys(kind)}
        for name, cause in refused.items():
            # A system may refuse a sheet as incomplete, if another has checked each typed key of
            # it.
            if not accepted or self._own_keys(name, kind, sheet).keys() - checked:
                raise cause
        keeper, found = next(iter(accepted.items()))
        return TroopRecord(found.name, kind, force, keeper, sheet, found.men, found.men), found

    def new_faults(self, id_: str) -> Iterator[Fault]:
        record = self.state.troops[id_]
        for system in self.systems_for(record.kind):
            # A system may have refused the sheet as incomplete.
            with suppress(Refusal):
                troop, situation = self.troop(id_, system), self.situation(record.force)
                yield from self.by_system[system].new_faults(troop, situation)

    def upkeep(self, force: str, unit: str) -> float:
        """The force's coins a day if `unit` is money, or else its share of the limit."""
        total = 0.0
        for id_ in self.state.present(force):
            keeper = self.state.troops[id_].keeper
            quartermaster = self.by_system[keeper]
            if quartermaster.upkeep_in == unit:
                period = quartermaster.upkeep_days if unit == "money" else 1
                total += (
                    quartermaster.upkeep(self.troop(id_, keeper), self.situation(force)) / period
                )
        return total

    def faction_upkeep(self, faction: str, unit: str) -> float:
        forces = (id_ for id_, force in self.state.forces.items() if force.faction == faction)
        parting = self.state.factions[faction].parting_limit if unit == "limit" else 0
        return parting + sum(self.upkeep(force, unit) for force in forces)

    def limit_taken(self, faction: str, but: Collection[str] = ()) -> float:
        """How much of the faction's limit its troops take, arriving or disbanding too."""
        return self.state.factions[faction].parting_limit + sum(
            self.by_system[t.keeper].limit_taken(self.troop(id_, t.keeper), self.situation(t.force))
            for id_, t in self.state.troops.items()
            if t.men and self.state.faction_id(id_) == faction and id_ not in but
            if self.by_system[t.keeper].upkeep_in == "limit"
        )

    def _own_keys(self, system: str, kind: TroopKind, sheet: Mapping[str, Any]) -> dict[str, Any]:
        known = self.by_system[system].keys(kind)
        return self._own_traits(system, {k: value for k, value in sheet.items() if k in known})

    def _own_traits(self, system: str, keys: Mapping[str, Any]) -> dict[str, Any]:
        """A trait that only the campaign's other systems know lies idle in this one."""
        if not (typed := keys.get("traits")):
            return dict(keys)
        known = {name: _traits_known(master.rules) for name, master in self.by_system.items()}
        idle = set().union(*known.values()) - known[system]
        traits = typed if isinstance(typed, list | tuple) else [typed]
        own = [trait for trait in traits if idle.isdisjoint((str(trait), canonical(str(trait))))]
        return {**keys, "traits": typed if len(own) == len(traits) else own}


def _traits_known(rules: object) -> set[str]:
    return set(marks_of(rules.book)) if isinstance(rules, AbilityRules) else set()


class _Nearby(Mapping[str, Troop]):
    """The friendly troops at a force's place. Lazy, since one is made for every troop's rest."""

    def __init__(self, quartermasters: Quartermasters, force_id: str, system: str) -> None:
        self._quartermasters = quartermasters
        self._force = quartermasters.state.forces[force_id]
        self._system = system

    def __getitem__(self, id_: str) -> Troop:
        if not self._is_here(id_):
            raise KeyError(id_)
        return self._quartermasters.troop(id_, self._system)

    def __iter__(self) -> Iterator[str]:
        return filter(self._is_here, self._quartermasters.state.troops)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _is_here(self, id_: str) -> bool:
        state, ours = self._quartermasters.state, self._force
        troop = state.troops[id_]
        force = state.forces[troop.force]
        is_fit = troop.men > 0 and troop.arrives <= state.day
        is_ours = (force.faction, force.place) == (ours.faction, ours.place)
        return is_fit and is_ours and force.besieged == ours.besieged
