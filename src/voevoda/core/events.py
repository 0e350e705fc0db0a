"""What happened, as typed facts. Each names the message that tells it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache
from typing import Annotated, Any, ClassVar, Protocol, Self, TypeAlias, TypeVar, dataclass_transform

from voevoda.core.annotations import mark_of
from voevoda.core.dice import Roll
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.story import Line, Style
from voevoda.core.told import NAME, ToldAs
from voevoda.core.viewers import Audience, Seen, Viewer


class Knows(Protocol):
    def __call__(self, id_: str, level: Seen = Seen.KNOWN) -> bool:
        """Whether the viewer sees those fields of this piece that have that mark."""


Who: TypeAlias = Annotated[str, NAME]  # an id, which is told by its name


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    kind: ClassVar[str]  # as it is stored
    # Its catalogue key. A field's name in braces stands for that field's value.
    message: ClassVar[str] = ""
    # The key of the arithmetic behind it, which is given the dice as `faces` too.
    detail_message: ClassVar[str] = ""
    emphasis: ClassVar[Style] = "plain"

    # No default: whoever reports a fact must say who learns it.
    seen_by: Audience
    # An actor, if within `seen_by` only the seat that commands it may know.
    private_to: str | None = None
    # The names of the rolls that decided it. Every roll is cited by exactly one event, in the
    # order of rolling, and a viewer sees a roll only through the event that cites it.
    rolls: tuple[str, ...] = ()
    # The faces of those rolls. The referee fills them in, so rules never handle single faces.
    faces: tuple[tuple[int, ...], ...] = ()

    def reaches(self, viewer: Viewer) -> bool:
        if not viewer.among(self.seen_by):
            return False
        return self.private_to is None or viewer.commands(viewer.side or "", self.private_to)

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        """Override where a viewer whom it reaches may learn only a part."""
        return self

    def tell(self, names: Mapping[str, str]) -> Line | None:
        """Its line of the story. Override where it takes more than its fields to word it."""
        detail = None
        if self.detail_message:
            faces = joined(joined(dice, "+") for dice in self.faces)
            detail = self.sentence(names, self.detail_message, faces=faces)
        return Line(self.sentence(names), detail, self.emphasis) if self.message else None

    def sentence(self, names: Mapping[str, str], key: str = "", /, **more: Text) -> Msg:
        """Its message, or another. The arguments are its texts, its numbers, its `ToldAs` fields,
        and its flags as `yes` or `no`.
        """
        kind: Any = type(self)
        values = {name: getattr(self, name) for name in _told_fields(kind)}
        args = {name: value for name, value in values.items() if type(value) in (str, int, float)}
        for name, told in _told_fields(kind).items():
            if told and values[name] is not None:
                args[name] = told.text(values[name], names)
            elif isinstance(values[name], bool):
                args[name] = "yes" if values[name] else "no"
        return Msg((key or self.message).format_map(values), **args | more)


EventT = TypeVar("EventT", bound=Event)


@dataclass_transform(kw_only_default=True, frozen_default=True)
def event(
    kind: str, message: str = "", style: Style = "plain", *, detail: str = ""
) -> Callable[[type[EventT]], type[EventT]]:
    """Make a subclass of `Event` a dataclass, with the kind that is stored and its message."""

    def declared(cls: type[EventT]) -> type[EventT]:
        cls.kind, cls.message, cls.emphasis = kind, message, style
        cls.detail_message = detail
        return dataclass(frozen=True, kw_only=True)(cls)

    return declared


@cache
def _told_fields(kind: Any) -> dict[str, ToldAs | None]:
    common = {field.name for field in fields(Event)}
    return {f.name: mark_of(f.type, ToldAs) for f in fields(kind) if f.name not in common}


def cited_rolls(events: Sequence[Event], rolls: Sequence[Roll]) -> Iterator[list[Roll]]:
    """The rolls that each event cites: a name stands for its next roll."""
    waiting: dict[str, list[Roll]] = {}
    for roll in reversed(rolls):
        waiting.setdefault(roll.name, []).append(roll)
    for event in events:
        yield [waiting[name].pop() for name in event.rolls]
