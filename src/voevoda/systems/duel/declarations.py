"""What a fighter declares for an exchange, and the standing plans that declare for him."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from voevoda.core.faults import unknown, unreadable
from voevoda.core.house_rules import row_of
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, Model, reject
from voevoda.core.spelling import canonical
from voevoda.kit.character_sheet import Figure, Skill
from voevoda.systems.duel.tables.body import Flank, Location, Part, Zone
from voevoda.systems.duel.tables.manoeuvres import PASS
from voevoda.systems.duel.tables.numbers import Metres

Colour: TypeAlias = Literal["red", "grey", "blue"]
Drama: TypeAlias = Literal["boost", "boost_on_fail", "soften", "rescue", "divert"]
RoundActionName: TypeAlias = Literal["run", "rest", "ready", "bandage"]
Fact: TypeAlias = Literal[
    "attacked", "initiative", "engaged", "grappling", "held", "prone", "wounded", "pain",
    "bleeding", "tired", "health", "pool", "exchange", "loaded", "aimed", "armed", "distance",
    "burning",
]  # fmt: skip

COLOURS: tuple[Colour, ...] = get_args(Colour)
DRAMA: tuple[Drama, ...] = get_args(Drama)
ROUND_ACTIONS: tuple[RoundActionName, ...] = get_args(RoundActionName)
MOST_NEED = 100
SHARES = ("half", "all", "match")
CONDITION = re.compile(r"([a-z_]+)(?: (<=|>=|<|>|=) (-?[0-9]{1,6}))?")


def _one_of(known_in: Callable[[Any], list[str]]) -> AfterValidator:
    """Annotates a word that the house rules must know."""

    def find(typed: str, info: ValidationInfo) -> str:
        if info.context is None or typed in (known := known_in(info.context)):
            return typed
        if canonical(typed) not in known:
            reject(unknown("fault-unknown-value", typed, known))
        return canonical(typed)

    return AfterValidator(find)


def _dice(typed: Any) -> Any:
    word = canonical(str(typed))
    if word in SHARES:
        return word
    if not re.fullmatch("[0-9]{1,3}", str(typed).strip()) or int(word) < 1:
        reject(unreadable(Msg("duel-fault-dice", value=str(typed)[:60])))
    return int(word)


def _condition(typed: str) -> str:
    plain = typed.casefold().replace("≥", ">=").replace("≤", "<=").replace("==", "=")
    spaced = " ".join(re.sub("([<>=]+)", r" \1 ", plain).split())
    if not (found := CONDITION.fullmatch(spaced)):
        reject(unreadable(Msg("duel-fault-condition", value=typed[:60])))
    if found[1] not in get_args(Fact):
        reject(unknown("fault-unknown-value", found[1], get_args(Fact)))
    return spaced


Condition = Annotated[str, AfterValidator(_condition)]
_ManoeuvreId = Annotated[str, _one_of(lambda rules: [*rules.manoeuvres, PASS])]
_ItemId = Annotated[str, _one_of(lambda rules: [*rules.weapons, *rules.missiles, *rules.shields])]


class CheckOrder(Model):
    skill: Skill | None = None
    attribute: Figure | None = None
    need: int = Field(default=1, ge=1, le=MOST_NEED)
    against: Id | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        return {"attribute" if canonical(data) in get_args(Figure) else "skill": data}


class Deed(Model):
    """One manoeuvre, and what it is aimed at."""

    manoeuvre: _ManoeuvreId | None = None
    dice: Annotated[int | str, BeforeValidator(_dice)] | None = None
    target: Id | None = None
    zone: Zone | None = None
    side: Flank | None = None
    location: Location | None = None
    part: Part | None = None
    to: Metres | None = None
    weapon: _ItemId | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        if data == {}:
            return {"manoeuvre": PASS}
        return {"manoeuvre": data} if isinstance(data, str) else data


class Declaration(Deed):
    """All that a fighter does in an exchange."""

    instants: tuple[Annotated[str, row_of("manoeuvres")], ...] = ()
    extra: tuple[Deed, ...] = ()
    action: RoundActionName | None = None
    check: CheckOrder | None = None
    yields: bool = Field(default=False, alias="yield")
    truce: bool = False

    @classmethod
    def expand(cls, data: Any) -> Any:
        word = canonical(data) if isinstance(data, str) else None
        if word in ("yield", "truce"):
            return {word: True}
        return {"action": word} if word in ROUND_ACTIONS else super().expand(data)

    @property
    def declares(self) -> bool:
        return bool(self.manoeuvre) or self.acts

    @property
    def acts(self) -> bool:
        others = (self.instants, self.extra, self.action, self.check, self.yields, self.truce)
        return self.manoeuvre not in (None, PASS) or any(others)


class Step(Declaration):
    when: tuple[Condition, ...] = Field(default=(), alias="if")
    unless: tuple[Condition, ...] = ()


class Plan(Model):
    """It answers for a fighter until it is replaced: the first step that fits is declared."""

    initiative: Colour | None = None
    drama: tuple[Drama, ...] = ()
    steps: tuple[Step, ...] = Field(default=(), max_length=40)

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"steps": data} if isinstance(data, list | tuple) else data

    @property
    def is_empty(self) -> bool:
        return not (self.initiative or self.drama or self.steps)


NO_DECLARATION = Declaration.model_construct()
