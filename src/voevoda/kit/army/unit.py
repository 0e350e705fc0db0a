"""A unit as a scenario gives it, and its figures once every gap is filled."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from voevoda.core.art import PieceArt
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.house_rules import row_of
from voevoda.core.messages import Msg, joined
from voevoda.core.schema import reject
from voevoda.kit.army.classes import UnitClass, is_foot
from voevoda.kit.army.figures import Attack, Figures, Signal
from voevoda.kit.army.line import read_line
from voevoda.kit.army.rules import ArmyRules, Scale
from voevoda.kit.army.tables import type_named
from voevoda.kit.decimals import exact, nearest

_FOOT, _RIDERS = 120, 60  # a company's men
_HIT_DICE_PER_POINT = 15  # so that 120 men of 0.75 have 6 hit points


def _readable(line: str) -> str:
    try:
        read_line(line)
    except Refusal as refusal:
        causes = joined((fault.message for fault in refusal.faults), " ")
        reject(unreadable(Msg("army-fault-line", causes=causes)))
    return line


def _translated(typed: str, info: ValidationInfo) -> str:
    """A row that the GM added keeps its name."""
    is_row = info.context is not None and typed in info.context.unit_types
    return typed if is_row else type_named(typed) or typed


class TypedUnit(PieceArt, Figures):
    """It has the keys of both systems, so that one roster serves either."""

    type: Annotated[str, AfterValidator(_translated), row_of("unit_types")] | None = None
    line: Annotated[str, AfterValidator(_readable)] | None = None
    # These matter only on a map; `field` narrows them.
    officer: bool = False
    at: tuple[int, int] | None = None
    facing: str | None = None
    damage: Annotated[int, Field(ge=0)] = 0
    disordered: bool = False
    formation: str | None = None
    stance: Literal["defend", "ready"] | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        """Bare text is a line, or else a type; a bare number is a Battle Rating."""
        if type(data) in (int, float):
            return {"br": data}
        if isinstance(data, str):
            return {"line" if "," in data or ";" in data else "type": data}
        return data

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.type is not None and self.line is not None:
            reject(unreadable(Msg("army-fault-type-and-line"), "line"))
        return self


@dataclass(frozen=True, slots=True, kw_only=True)
class Profile:
    """A unit's figures. What neither system can default is None; each refuses what it needs."""

    name: str  # empty if it has none
    type: str | None
    troops: str  # as typed; empty where `type` stands for it
    men: int
    class_: UnitClass
    move: tuple[int, int, int] | None
    armour: int
    hd: float | None
    hp: int | None
    morale: int
    melee: Attack | None
    ranged: Attack | None
    ammo: int | None
    impact: bool | None
    fearless: bool
    undead: bool
    dead_share: float | None  # None follows the house rule
    br: float | None
    wage: int | None
    officer: bool = False
    signals: tuple[Signal, ...] = ()
    traits: tuple[str, ...] = ()


def profile_of(unit: TypedUnit, rules: ArmyRules, scale: Scale) -> Profile:
    """Plain keys over the line or the type, whose traits it keeps besides its own.

    Scale changes only the men and wage left unstated.
    """
    factor = exact(rules.scales[scale])
    figures = _overridden(_source(unit, rules, factor), unit)
    unit_class = figures.class_ or "formed_foot"
    men = figures.men or ceil((_FOOT if is_foot(unit_class) else _RIDERS) * factor)
    hp = figures.hp
    if hp is None and figures.hd is not None:
        hp = max(1, nearest(men / factor * exact(figures.hd) / _HIT_DICE_PER_POINT))
    return Profile(
        name=figures.name or "",
        type=unit.type,
        troops=figures.troops or "",
        men=men,
        class_=unit_class,
        move=figures.move,
        armour=figures.armour or 0,
        hd=figures.hd,
        hp=hp,
        morale=figures.morale or 0,
        melee=figures.melee,
        ranged=figures.ranged,
        ammo=figures.ammo,
        impact=figures.impact,
        fearless=bool(figures.fearless),
        undead=bool(figures.undead),
        dead_share=figures.dead_share,
        br=figures.br,
        wage=figures.wage,
        officer=unit.officer,
        signals=figures.signals or (),
        traits=figures.traits,
    )


def _source(unit: TypedUnit, rules: ArmyRules, factor: Fraction) -> Figures:
    if unit.line is not None:
        return read_line(unit.line)
    if unit.type is None:
        return Figures()
    row = rules.unit_types[unit.type]
    scaled = {key: getattr(row, key) for key in ("men", "wage")}
    return row.model_copy(update={k: ceil(n * factor) for k, n in scaled.items() if n is not None})


def _overridden(source: Figures, unit: TypedUnit) -> Figures:
    changes = {key: getattr(unit, key) for key in unit.model_fields_set & set(Figures.model_fields)}
    for key in ("melee", "ranged"):
        old, new = getattr(source, key), changes.get(key)
        if old is not None and new is not None:
            changes[key] = old.model_copy(update=new.model_dump(exclude_unset=True))
    if unit.type is not None and unit.hd is not None:
        changes.setdefault("hp", None)  # the type's hit points went with its own hit dice
    changes["traits"] = tuple(dict.fromkeys((*source.traits, *unit.traits)))
    return source.model_copy(update=changes)
