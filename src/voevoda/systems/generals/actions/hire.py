"""New units join the force, as far as the side's limit allows."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Annotated

from pydantic import Field

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.faults import Fault, illegal
from voevoda.core.limits import FEW_ENOUGH_UNITS, MAX_UNITS
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.phrasebook import Clause, Inner, Many, Number, OneOf, Quoted, terms
from voevoda.core.scenario import RESERVED_IDS
from voevoda.core.schema import Id, dump
from voevoda.core.system import Names
from voevoda.kit.actions import offers
from voevoda.kit.actions.ask import Ask
from voevoda.kit.cache import cached_by_rules
from voevoda.kit.records import recast
from voevoda.systems.generals.actions.base import Approaching, DayAction, Words
from voevoda.systems.generals.events.approach import Hired
from voevoda.systems.generals.mechanics.legality import is_locked, locked_grades
from voevoda.systems.generals.mechanics.logistics import limit_in_force, transport_faults
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup import HireSheet, raise_unit
from voevoda.systems.generals.show.words import feature_term, term
from voevoda.systems.generals.state import Battle, Unit
from voevoda.systems.generals.tables.numbers import MOST_ELEMENTS
from voevoda.systems.generals.tables.troops import OUTFIT, OutfitKey

_MOST_OFFERED = 100  # elements, until a form is asked for more


class Hire(DayAction):
    hire: Annotated[dict[Id, HireSheet], FEW_ENOUGH_UNITS] = Field(default_factory=dict)

    @staticmethod
    def declare(ask: Ask, actor: Approaching) -> None:
        """A player makes up ids and may set figures of his own. A form does neither."""
        if ask.check_whole("hire", partial(_sheet_faults, actor)):
            return
        hired: dict[str, Unit] = {}
        for id_ in _free_ids(actor.side[:48], actor.battle.ids(), start=1):
            if (unit := _HireForm(ask, actor, hired, id_).unit()) is None:
                return
            hired[id_] = unit

    def describe(self, names: Names) -> Iterator[Text]:
        for id_, sheet in self.hire.items():
            name, details = sheet.name or id_, joined(_details(sheet))
            yield Msg("generals-order-hire", name=name, count=sheet.count, details=details)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        id_, type_ = Quoted("id"), terms("type", "generals-type", words.rules.templates)
        sheet = Inner("sheet", _sheet_phrases(words, type_), keeps_blanks=True)
        yield Clause({"hire": {id_: sheet}}, "hire {id}: {sheet}", "нанять {id}: {sheet}")
        yield Clause(
            {"hire": {id_: {"type": type_, "count": Number("number")}}},
            "hire {number} {type} as {id}",
            "нанять {number} {type} как {id}",
        )

    def apply(self, rules: Rules, battle: Battle, side: str, dice: Dice) -> Iterator[Event]:
        if rules.has_power(battle.sides[side], "cannot:hire"):
            return
        # A player can't know the enemy's ids, so one that turns out to be taken gets a number.
        taken, ids = battle.ids(), {}
        for typed in self.hire:
            numbered = _free_ids(typed[:54], taken | self.hire.keys(), start=2)
            ids[typed] = next(numbered) if typed in taken else typed
            taken.add(ids[typed])
        for typed, sheet in self.hire.items():
            unit = raise_unit(rules, typed, side, sheet)
            carrier = unit.carried_by and ids.get(unit.carried_by, unit.carried_by)
            battle.units[ids[typed]] = replace(unit, carried_by=carrier)
            yield Hired(
                seen_by=(side,), side=side, unit=ids[typed], ordered_as=typed, count=unit.count
            )


def _free_ids(stem: str, taken: Collection[str], *, start: int) -> Iterator[str]:
    return (id_ for number in count(start) if (id_ := f"{stem}_{number}") not in taken)


def _sheet_faults(actor: Approaching, sheets: Mapping[str, HireSheet]) -> Iterator[Fault]:
    hired = {id_: raise_unit(actor.rules, id_, actor.side, sheet) for id_, sheet in sheets.items()}
    return _faults(actor, hired)


def _faults(actor: Approaching, hired: dict[str, Unit]) -> Iterator[Fault]:
    rules, battle, own = actor.rules, actor.battle, actor.own
    if hired and rules.has_power(own, "cannot:hire"):
        yield illegal(actor.message("generals-fault-cannot-hire"))
    if (number := len(actor.units) + len(hired)) > MAX_UNITS:
        yield illegal(Msg("limits-units", count=number, limit=MAX_UNITS))
    for id_, unit in hired.items():
        holder = battle.units.get(id_) or battle.heroes.get(id_)
        if id_ in RESERVED_IDS or id_ in battle.sides or (holder and holder.side == actor.side):
            yield illegal(actor.message("generals-fault-id-taken", name=id_), id_)
        yield from (fault.under(id_) for fault in locked_grades(rules, id_, unit, own.unlocked))
    for id_, fault in transport_faults(actor.units | hired):
        yield fault.under(id_, "carried_by")
    used = actor.limit_used + actor.limit_taken(*hired.values())
    if (limit := limit_in_force(rules, own)) is not None and used > limit:
        figures = {"used": float(used), "limit": float(limit)}
        yield illegal(actor.message("generals-fault-over-limit", names=joined(hired), **figures))


def _details(sheet: HireSheet) -> Iterator[Text]:
    """Figures that the player set himself are shown as typed, for the GM to approve."""
    for key, value in dump(HireSheet, sheet, as_typed=True).items():
        if key in ("name", "count") or value is None:
            continue
        if key == "type" or key in OUTFIT:
            yield term(OUTFIT.get(key, "type"), value)
        else:
            yield joined((key, joined(value, " ") if isinstance(value, list) else value), ": ")


def _sheet_phrases(words: Words, type_: OneOf) -> tuple[Clause, ...]:
    """A player's own figures are rare, and are typed as data, for the GM to approve."""
    names_for = words.rules.names_for
    grades = {key: terms(key, f"generals-{table}", names_for(key)) for key, table in OUTFIT.items()}
    features = Many("features", terms("feature", "generals-feature", names_for("features")))
    return (
        Clause({"type": type_}, "{type}", "{type}"),
        Clause({"count": Number("number")}, "count {number}|(x|×) {number}", "{number} (шт|штук)"),
        Clause({"name": Quoted("text")}, "named {text}", "название {text}"),
        *(Clause({key: slot}, f"{{{key}}}", f"{{{key}}}") for key, slot in grades.items()),
        Clause({"carried_by": words.unit}, "carried by {unit}", "транспорт: {unit}"),
        Clause({"features": features}, "features: {features}", "особенности: {features}"),
    )


@dataclass(frozen=True)
class _HireForm:
    """The questions about one new unit. Each offers only what `_faults` will pass."""

    ask: Ask
    actor: Approaching
    earlier: dict[str, Unit]
    id: str

    def unit(self) -> Unit | None:
        rules = self.actor.rules

        def of_type(name: str) -> Unit:
            return raise_unit(rules, self.id, self.actor.side, HireSheet(type=name))

        prompt = "generals-ask-hire-another" if self.earlier else "generals-ask-hire"
        types = offers.rows("generals-type", rules.templates, lambda n: self._price(of_type(n)))
        name = self.ask.pick(
            self._key("type"), prompt, types, lambda n: self._fault_at_best(of_type(n), OUTFIT)
        )
        if name is None:
            return None
        unit, keys = of_type(name), list(OUTFIT)
        while keys:
            unit = self._with_outfit(unit, keys.pop(0), keys)
        self.ask.require(self._fault(unit))
        if self.ask.more():
            return self._with_carrier(self._with_count(self._with_features(unit), MOST_ELEMENTS))
        return self._with_count(unit, _MOST_OFFERED)

    def _with_outfit(self, unit: Unit, key: OutfitKey, later: Sequence[OutfitKey]) -> Unit:
        units = _outfitted(self.actor.rules, unit, key, self.actor.own.unlocked)
        name = self.ask.pick(
            self._key(key),
            f"generals-ask-{key}",
            offers.Offer(units, partial(term, OUTFIT[key]), lambda n: self._price(units[n])),
            lambda n: self._fault_at_best(units[n], later),
        )
        return units[name] if name else unit

    def _with_features(self, unit: Unit) -> Unit:
        rules = self.actor.rules

        def offer(earlier: Sequence[str]) -> offers.Offer[str]:
            others = (name for name in rules.names_for("features") if name not in earlier)
            return offers.Offer(others, partial(feature_term, rules))

        features = self.ask.pick_list(
            self._key("features"),
            "generals-ask-feature",
            offer,
            lambda earlier, name: self._fault(replace(unit, features=(*earlier, name))),
        )
        return replace(unit, features=tuple(features)) if features else unit

    def _with_count(self, unit: Unit, most: int) -> Unit:
        actor = self.actor
        limit = limit_in_force(actor.rules, actor.own)
        if limit is not None and (price := actor.limit_taken(unit)):
            room = limit - actor.limit_used - actor.limit_taken(*self.earlier.values())
            most = min(most, room // price)
        number = self.ask.number(self._key("count"), "generals-ask-count", (1, most))
        return replace(unit, count=number or 1)

    def _with_carrier(self, unit: Unit) -> Unit:
        others = self.actor.units | self.earlier
        carrier = self.ask.pick(
            self._key("carried_by"),
            "generals-ask-carrier",
            offers.pieces(others),
            lambda id_: self._fault(replace(unit, carried_by=id_)),
        )
        return replace(unit, carried_by=carrier)

    def _fault_at_best(self, unit: Unit, open_keys: Iterable[OutfitKey]) -> Fault | None:
        """What is still wrong if the open questions get their cheapest answers."""
        for key in open_keys:
            if self._fault(unit) is None:
                return None
            units = _outfitted(self.actor.rules, unit, key, self.actor.own.unlocked)
            unit = min((*units.values(), unit), key=self.actor.limit_taken)
        return self._fault(unit)

    def _fault(self, unit: Unit) -> Fault | None:
        return next(_faults(self.actor, self.earlier | {self.id: unit}), None)

    def _price(self, unit: Unit) -> Text:
        return Msg("generals-ask-limit", limit=float(self.actor.limit_taken(unit)))

    def _key(self, name: str) -> str:
        return f"hire.{self.id}.{name}"


@cached_by_rules
def _outfitted(
    rules: Rules, unit: Unit, key: OutfitKey, unlocked: Sequence[str]
) -> dict[str, Unit]:
    """The unit with each grade or piece of gear that its side has unlocked."""
    names = (name for name in rules.names_for(key) if not is_locked(rules, key, name, unlocked))
    return {name: recast(unit, Unit, **{key: name}) for name in names}
