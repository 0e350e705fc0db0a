"""What happens in a round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from voevoda.core.events import Who, event
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.kit.army.morale import Verdict
from voevoda.kit.character_sheet import skill_name, tell_pool
from voevoda.kit.terms import Terms
from voevoda.systems.clash.events.base import (
    NAMES,
    Ids,
    SideEvent,
    added_up,
    gains,
    modifiers,
    two_dice,
    with_added_dice,
    with_terms,
)


@event("episode", "clash-episode")
class EpisodeEntered(SideEvent):
    hits: int
    modifier: int
    morale: int
    why: str

    def tell(self, names: Names) -> Line:
        hits = [Msg("clash-episode-hits", hits=self.hits)] if self.hits else []
        effects = [*hits, *gains(self.modifier, self.morale)] or [Msg("clash-episode-nothing")]
        return Line(_with_why(self.sentence(names, effects=joined(effects)), self.why))


@event("leader_changed", "clash-leader-{status}")
class LeaderChanged(SideEvent):
    leader: Who
    status: Literal["active", "out"]
    why: str = ""

    def tell(self, names: Names) -> Line:
        return Line(_with_why(self.sentence(names), self.why), style="strong")


@event("committed", "clash-committed")
class Committed(SideEvent):
    secrets = ("reserve",)

    units: Ids
    reserve: tuple[str, ...] | None

    def tell(self, names: Names) -> Line:
        reserve = self.reserve and Msg("clash-reserve", units=NAMES.text(self.reserve, names))
        return Line(self.sentence(names), reserve or None)


@event("checked")
class Checked(SideEvent):
    leader: Who
    skill: str
    sure: int
    successes: int
    needed: int
    attack: int
    morale: int
    terms: Terms = ()  # the dice that rules add

    def tell(self, names: Names) -> Line:
        passed = "clash-check-passed" if self.attack or self.morale else "clash-check-done"
        key = passed if self.successes >= self.needed else "clash-check-failed"
        skill, bonus = skill_name(self.skill), joined(gains(self.attack, self.morale))
        pool = Msg("clash-needed", pool=tell_pool(self.faces[0], sure=self.sure), need=self.needed)
        return Line(
            self.sentence(names, key, skill=skill, gains=bonus), with_added_dice(pool, self.terms)
        )


@dataclass(frozen=True, slots=True)
class Pool:
    """The dice of those units in an attack that have the same modifiers of their own."""

    units: tuple[str, ...]
    terms: Terms
    dice: int
    need: int
    hits: int


@event("attacked", "clash-attacked")
class Attacked(SideEvent):
    secrets = ("br", "br_terms")

    br: float | None
    dice: int
    hit_on: int
    terms: Terms
    need: int
    hits: int
    # The rest is the work of the GM's own rules.
    unit: str | None = None  # that attacks alone, out of the army's turn
    br_terms: tuple[tuple[str, float], ...] | None = ()
    pools: tuple[Pool, ...] = ()
    hit_terms: Terms = ()

    def tell(self, names: Names) -> Line:
        parts: list[Text] = [] if self.br is None else [Msg("clash-rating", br=self.br)]
        if self.br_terms:
            parts = [Msg("clash-counted-in", sum=parts[0], terms=modifiers(self.br_terms))]
        parts += self._rolls(names)
        if self.terms:
            parts.append(Msg("clash-attack-terms", usual=self.hit_on, terms=modifiers(self.terms)))
        if self.hit_terms:
            parts.append(Msg("clash-hit-terms", terms=modifiers(self.hit_terms)))
        harm = Msg("clash-harm", hits=self.hits)
        if self.unit:
            return Line(Msg("clash-volley", unit=names[self.unit], harm=harm), joined(parts, "; "))
        return Line(self.sentence(names, harm=harm), joined(parts, "; "))

    def _rolls(self, names: Names) -> Iterator[Text]:
        if not self.pools:
            yield _dice(self.need, self.faces[0])
            return
        for pool, faces in zip(self.pools, self.faces, strict=True):
            who = with_terms(NAMES.text(pool.units, names), pool.terms)
            yield Msg("clash-pool", units=who, dice=_dice(pool.need, faces))


def _dice(need: int, faces: Sequence[int]) -> Text:
    shown = joined(sorted(faces, reverse=True), " ")
    return Msg("clash-attack-dice", dice=len(faces), need=need, faces=shown)


@event("silent", "clash-silent-{why}")
class NoAttack(SideEvent):
    why: Literal["surprised", "nobody", "unable"]


@dataclass(frozen=True, slots=True)
class Toughness:
    """The hits that destroy a unit, where they are not just its BR."""

    unit: str
    hits: float
    terms: tuple[tuple[str, float], ...]


@event("losses", "clash-lost-{cause}")
class LossesTaken(SideEvent):
    secrets = ("pending", "toughness")

    cause: Literal["attack", "episode", "rule"]
    hits: int
    destroyed: Ids
    pending: float | None
    toughness: tuple[Toughness, ...] | None = ()

    def tell(self, names: Names) -> Line:
        parts = [
            Msg("clash-toughness", unit=names[one.unit], sum=added_up(one.terms), hits=one.hits)
            for one in self.toughness or ()
        ]
        parts += [Msg("clash-pending", pending=self.pending)] if self.pending else []
        detail = joined(parts, "; ") if parts else None
        if not self.destroyed:
            return Line(self.sentence(names, f"clash-held-{self.cause}"), detail)
        return Line(self.sentence(names, count=len(self.destroyed)), detail, "strong")


@event("morale_due", "clash-morale-due")
class MoraleDue(SideEvent):
    secrets = ("break_point",)

    lost: int
    break_point: int | None

    def tell(self, names: Names) -> Line:
        limit = self.break_point and Msg("clash-break-point", limit=self.break_point)
        return Line(self.sentence(names), limit, "strong")


@event("morale", "clash-verdict-{verdict}")
class MoraleRolled(SideEvent):
    secrets = ("terms",)

    unit: Who
    terms: Terms | None
    verdict: Verdict
    is_held: bool = False  # it would have been worse, but a rule forbids the unit to retreat

    def tell(self, names: Names) -> Line:
        detail = two_dice(self.faces[0], self.terms)
        detail = Msg("clash-held-back", dice=detail) if self.is_held else detail
        return Line(self.sentence(names), detail, "strong" if self.verdict == "routed" else "plain")


def _with_why(text: Text, why: str) -> Text:
    return joined((text, why), " ") if why else text
