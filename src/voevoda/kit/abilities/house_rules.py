"""The parts of house rules and scenarios in which a GM writes or names his own rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, GetJsonSchemaHandler, ValidationInfo, model_validator

from voevoda.core.faults import Where, refuse_errors
from voevoda.core.house_rules import HouseRules, Origin, RowOf, table
from voevoda.core.messages import Term, Text
from voevoda.core.scenario import Scenario
from voevoda.core.schema import Id, Model, Name, reject
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.book import Book
from voevoda.kit.abilities.checks import book_faults, marks_of
from voevoda.kit.abilities.language.reader import unknown_name
from voevoda.kit.abilities.language.rule import Home
from voevoda.kit.abilities.language.vocabulary import Vocabulary
from voevoda.kit.abilities.state import Holder

RULE_TABLES: dict[str, Home] = {"abilities": "ability", "events": "event"}
MAX_RULES = 500  # in each table
MAX_TRAITS = 50


@dataclass(frozen=True)
class RulePart:
    """Marks a value that the rules' own reader reads: a whole rule, or one of its slots."""

    slot: str = ""

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> Any:
        return {"x-rule": self.slot}


TypedRule = Annotated[Any, RulePart()]
TypedRules = Annotated[dict[Id, TypedRule], Field(max_length=MAX_RULES)]


def _known_trait(typed: str, info: ValidationInfo) -> str:
    if info.context is None:  # among the house rules, which are checked once they are whole
        return typed if not typed.isascii() else canonical(typed)
    marks = marks_of(info.context.book)
    if (name := typed if typed in marks else canonical(typed)) not in marks:
        reject(unknown_name("ability-fault-unknown", typed, sorted(marks)))
    return name


# The name of an ability, or of a mark that rules ask for.
Trait = Annotated[Id, RowOf(_known_trait, "abilities")]
Traits = Annotated[tuple[Trait, ...], Field(max_length=MAX_TRAITS)]


class Carrier(Model):
    """A row that can carry effects: a spell, a command, a manoeuvre, a strategy."""

    do: Annotated[Any, RulePart("do")] = None
    to: Annotated[Any, RulePart("to")] = None
    condition_: Annotated[Any, RulePart("if"), Field(alias="if")] = None
    rounds_: Annotated[Any, RulePart("for"), Field(alias="for")] = None

    def carried(self) -> dict[str, Any]:
        """Its rule as typed; empty if it has none."""
        slots = {"do": self.do, "to": self.to, "if": self.condition_, "for": self.rounds_}
        return {key: value for key, value in slots.items() if value is not None}


class AbilityRules(HouseRules):
    """A system with built-in abilities declares `abilities` anew, with them as its rows."""

    vocabulary: ClassVar[Vocabulary]

    abilities: TypedRules = table({}, Origin.DEFAULT)
    events: TypedRules = table({}, Origin.DEFAULT)

    @model_validator(mode="after")
    def _check_rules(self) -> Self:
        if self.model_fields_set:
            refuse_errors(book_faults(self.book))
        return self

    @cached_property
    def book(self) -> Book:
        return Book(self)

    def has_power(self, piece: Holder, power: str) -> bool:
        """`flies`, or `cannot:move`."""
        if piece.rule_state is not None and any(p == power for p, _ in piece.rule_state.powers):
            return True
        return bool(piece.traits) and power in self.book.fixed_powers(piece.traits)

    def carried_rules(self) -> Iterator[tuple[str, Text, Where, Any]]:
        """Each row that carries effects: its key for `Engine.carry`, title, path and rule."""
        for name, prefix in self.vocabulary.carrying_tables.items():
            for path, row in self._rows(name):
                if data := row.carried():
                    yield ":".join(map(str, path)), Term(prefix, str(path[-1])), path, data

    def named_abilities(self) -> Iterator[tuple[Where, str]]:
        """The abilities that the rows of tables name, each with its path."""
        for name, column in self.vocabulary.holding_tables.items():
            for path, row in self._rows(name):
                yield from (((*path, column), ability) for ability in getattr(row, column))

    def _rows(self, name: str) -> Iterator[tuple[Where, Any]]:
        outer, _, inner = name.partition(".")
        for id_, row in getattr(self, outer).items():
            if not inner:
                yield (outer, id_), row
            else:
                yield from (((outer, id_, inner, k), one) for k, one in getattr(row, inner).items())


class Ruling(Model):
    """Effects that the GM carries out by hand, in the words of a rule."""

    do: Annotated[Any, RulePart("do")]
    to: Annotated[Any, RulePart("to")] = None
    condition: Annotated[Any, RulePart("if"), Field(alias="if")] = None
    rounds: Annotated[Any, RulePart("for"), Field(alias="for")] = None
    why: Name = ""


class AbilityScenario(Scenario):
    events: TypedRules = Field(default_factory=dict)
    # What is done before the first turn, as by the GM's entry `do`.
    in_force: Annotated[tuple[Ruling, ...], Field(max_length=MAX_RULES)] = ()
