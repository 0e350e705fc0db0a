"""What the journal holds. These shapes are the game file's format: see docs/game-file.md."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from voevoda.core.dice import Roll
from voevoda.core.turns import Reveal


@dataclass(frozen=True)
class Heading:
    rules: str
    title: str
    language: str | None
    scenario: Any  # as typed
    pictures: dict[str, str] = field(default_factory=dict)  # data URIs, by file name


@dataclass(frozen=True)
class Lot:
    """The dice of one turn number. They outlive any undo, so that an undo gives no fresh ones."""

    seed: str
    proven: bool  # the seed is random, and its hash was there to publish before the turn
    words: dict[str, str] | None = None  # None until the first die
    supplied: dict[str, tuple[int, ...]] = field(default_factory=dict)
    resupplied: bool = False  # the GM changed his faces once he had seen what they led to


@dataclass(frozen=True)
class Act:
    """Something that happened, with its outcome. Numbers are those of other records."""

    kind: Literal["start", "turn", "draft", "wait", "entry", "edit", "amendment", "close"]
    turn: int
    desk_before: int | None
    position: int
    events: list[dict[str, Any]] = field(default_factory=list)
    rolls: tuple[Roll, ...] = ()
    # An entry, an edit or an amendment as it was typed, so that a replay can apply it again.
    typed: Any = None
    # The rest is for a turn or a draft.
    position_before: int | None = None
    orders: dict[str, dict[str, Any]] = field(default_factory=dict)
    reveal: Reveal = Reveal.AT_ONCE
    redone: bool = False  # it had been published, and was undone
    corrected: bool = False  # it differs from its first draft
    amends: int | None = None  # the version that it replaces
    amended_faces: tuple[tuple[str, int, int], ...] = ()  # roll name, die, face


@dataclass(frozen=True)
class Desk:
    """Where the game stands. Every change appends a new desk, and an undo appends an old one."""

    turn: int  # turns resolved
    position: int
    played: int  # the last turn, or the start
    last_act: int | None = None  # what an undo would take back
    since: tuple[int, ...] = ()  # the entries, edits and amendments after the last turn
    narration: str = ""
    closed: bool = False
    # The coming turn.
    orders: dict[str, dict[str, Any]] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)
    wait: int | None = None
    asking: bool = False  # its dice are rolled elsewhere
    drafting: bool = False
    draft: int | None = None  # None while drafting, if something has changed since
    draft_narration: str = ""

    @property
    def is_resolving(self) -> bool:
        """Whether a turn is under way: it waits for something, or is the GM's draft."""
        return self.drafting or self.wait is not None

    def at_rest(self) -> "Desk":
        """With no turn under way."""
        return replace(self, wait=None, asking=False, drafting=False, draft=None)


@dataclass(frozen=True)
class Undo:
    kind: str  # of the act that was taken back
    turn: int
    why: str
    chain: str  # the act's hash, which a post may have published
