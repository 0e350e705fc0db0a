"""A check as it was made, and its arithmetic."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from voevoda.core.dice.expression import Pool, Replayed
from voevoda.core.dice.notation import read_expression
from voevoda.core.events import Event, Who, event
from voevoda.core.messages import Msg, Term, Text, joined, sum_of
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.core.viewers import Audience, Viewer
from voevoda.kit.character_sheet import tell_pool
from voevoda.kit.skills import LabelledTerms


@dataclass(frozen=True)
class Workings:
    """What a roll was set against.

    `high` and `low` add the terms to the dice, and compare the sum with the target. For `under`
    the terms add up to the highest roll that passes, and for `pool` to the number of d10s.
    """

    rule: Literal["high", "low", "under", "pool"]
    terms: LabelledTerms | None  # None for a viewer who may not know them
    dice: str = ""  # as `read_expression` reads them
    target: int = 0
    sure: int = 0  # a master's unrolled successes


@event("gm_check")
class CheckMade(Event):
    who: Who
    why: str
    skill: Term | None
    secret: bool
    supplied: bool
    workings: Workings
    terms_seen_by: Audience
    passed: bool

    def as_seen(self, viewer: Viewer) -> Self:
        terms = self.workings.terms if viewer.among(self.terms_seen_by) else None
        return replace(self, workings=replace(self.workings, terms=terms), terms_seen_by=None)

    def tell(self, names: Names) -> Line:
        what: list[Text] = [Msg("checks-secret" if self.secret else "checks-open")]
        what += [Msg("checks-why", why=self.why)] if self.why else []
        what += [Msg("checks-skill", skill=self.skill)] if self.skill else []
        detail = list(self._arithmetic())
        if self.supplied:
            detail.append(Msg("checks-supplied"))
        if self.seen_by is not None and not self.secret:
            detail.append(Msg("checks-hidden"))
        text = self.sentence(names, "checks-made", what=joined(what, " "))
        return Line(text, joined(detail, "; "))

    def _arithmetic(self) -> Iterator[Text]:
        rule, terms, target = self.workings.rule, self.workings.terms, self.workings.target
        if rule == "pool":
            if terms is not None:
                yield Msg("checks-pool", sum=_added_up(terms))
            yield tell_pool(self.faces[0], sure=self.workings.sure)
            yield Msg("checks-need-successes", count=target)
            return
        dice, rolled = _dice(self.workings.dice, self.faces)
        if rule == "under":
            is_one_die = len(self.faces[0]) == 1
            yield dice if is_one_die else Msg("checks-total", sum=dice, total=rolled)
            yield from self._limit(rolled)
            return
        if terms is None:
            yield Msg("checks-plus-unknown", dice=dice, skill=self.skill or "")
        else:
            added = [_signed(value, label) for label, value in terms]
            total = rolled + _total(terms)
            yield Msg("checks-total", sum=joined((dice, *added), " "), total=total)
        yield Msg(f"checks-need-{rule}", target=target)

    def _limit(self, rolled: int) -> Iterator[Text]:
        if (terms := self.workings.terms) is None:
            yield Msg("checks-need-under-unknown")
            return
        yield Msg("checks-need-under", limit=_total(terms), sum=sum_of(terms))
        if rolled <= _total(terms) and not self.passed:
            yield Msg("checks-always-fails")


def _dice(notation: str, faces: Sequence[Sequence[int]]) -> tuple[Text, int]:
    """An expression with its faces, and its value."""
    expression = read_expression(notation)
    if expression.rest is not None:
        total = int(expression.total(Replayed(faces), "", rolls := list[tuple[int, ...]]()))
        fell = joined((joined(rolled, " ") for rolled in rolls), "; ")
        return Msg("checks-summed", dice=notation, faces=fell), total
    parts: list[Text] = []
    total = expression.constant
    for pool, rolled in zip(expression.pools, faces, strict=True):
        parts += ["−"] if pool.sign < 0 else ["+"] if parts else []
        parts.append(_pool(pool, rolled))
        total += pool.value(rolled)
    parts += [_signed(expression.constant)] if expression.constant else []
    return joined(parts, " "), total


def _pool(pool: Pool, faces: Sequence[int]) -> Text:
    dice = Msg("checks-dice", count=str(pool.count), sides=str(pool.sides))
    if pool.hits is None:
        return Msg("checks-summed", dice=dice, faces=joined(faces, "+"))
    shown = joined(sorted(faces, reverse=True), " ")
    return Msg("checks-counted", dice=dice, faces=shown, low=pool.hits[0], high=pool.hits[-1])


def _signed(value: int, *label: Text) -> Text:
    return joined(("−" if value < 0 else "+", *label, abs(value)), " ")


def _total(terms: LabelledTerms) -> int:
    return sum(value for _, value in terms)


def _added_up(terms: LabelledTerms) -> Text:
    if len(terms) == 1:
        return sum_of(terms)
    return Msg("checks-total", sum=sum_of(terms), total=_total(terms))
