"""An event of one side, and the parts of the story's lines that several events share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Self, TypeAlias, get_args

from voevoda.core.events import Event, Knows, Who
from voevoda.core.messages import Msg, Term, Text, dice_label, joined, signed, sum_of
from voevoda.core.told import NAME, each
from voevoda.core.viewers import Audience, Viewer
from voevoda.kit.character_sheet import Skill, skill_name
from voevoda.kit.terms import Terms, total
from voevoda.systems.clash.abilities.vocabulary import ABILITIES

NAMES = each(NAME)
Ids: TypeAlias = Annotated[tuple[str, ...], NAMES]


@dataclass(frozen=True, kw_only=True)
class SideEvent(Event):
    """Everyone learns of it, but its `secrets` are None for those who don't know the side."""

    secrets: ClassVar[tuple[str, ...]] = ()

    seen_by: Audience = None
    side: Who

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        hidden: dict[str, Any] = dict.fromkeys(self.secrets)
        return replace(self, **hidden) if hidden and not knows(self.side) else self


def modifiers(terms: Iterable[tuple[str, float]]) -> Text:
    return joined(joined((_label(term), signed(value)), " ") for term, value in terms)


def added_up(terms: Iterable[tuple[str, float]]) -> Text:
    return sum_of((_label(term), value) for term, value in terms)


def with_terms(text: Text, terms: Terms) -> Text:
    return joined((text, " (", modifiers(terms), ")"), "") if terms else text


def with_added_dice(pool: Text, terms: Terms) -> Text:
    return Msg("clash-added-dice", pool=pool, terms=modifiers(terms)) if terms else pool


def two_dice(faces: Sequence[int], terms: Terms | None) -> Text:
    """The whole sum, or only the dice where the modifiers are secret."""
    rolled = sum_of([(dice_label(faces), sum(faces)), *((_label(t), n) for t, n in terms or ())])
    if terms is None:
        return Msg("clash-secret-terms", dice=rolled)
    return joined((rolled, sum(faces) + total(terms)), " = ") if terms else rolled


def gains(attack: int, morale: int) -> list[Text]:
    figures = {"attack": attack, "morale": morale}
    return [
        Msg(f"clash-gain-{what}", by=signed(figures[what])) for what in figures if figures[what]
    ]


def _label(term: str) -> Text:
    if term in ABILITIES:
        return Term("army-trait", term)
    return skill_name(term) if term in get_args(Skill) else Term("clash-term", term)
