"""What the journal holds. These shapes are the game file's format: see docs/game-file.md."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, TypeAlias

from voevoda.core.dice import Roll
from voevoda.core.turns import Reveal
from voevoda.storage.journal import stored_as

SeedOrigin: TypeAlias = Literal["first", "spare", "kept", "replaced"]


@dataclass(frozen=True)
class GameInfo:
    """What a game began with. Stored as `heading`, and again only if the GM renames it."""

    rules: str
    title: str
    language: str | None
    scenario: Any  # as typed
    pictures: dict[str, str] = field(default_factory=dict)  # data URIs, by file name


@dataclass(frozen=True)
class SpareSeed:
    """The seed for replaying a turn with other orders. An undo draws it and announces its hash."""

    seed: str
    proven: bool
    is_announced: bool = True
    words: dict[str, str] | None = None


@dataclass(frozen=True)
class TurnSeed:
    """All that decides a turn's dice: its seed, the players' words and the GM's faces.

    Stored as `lot`. It outlives an undo, so that a replay with the same orders rolls the same.
    """

    seed: str
    proven: bool  # the seed is random, and its hash could be published before the orders
    words: dict[str, str] | None = None  # by player; None until the first die freezes them
    supplied: dict[str, tuple[int, ...]] = field(default_factory=dict)
    resupplied: bool = False  # only in format 1; later formats mark the operation
    spare: SpareSeed | None = None
    # How a replay came by this seed: it is the `spare`; the GM `kept` the known one although the
    # orders differ; or it has `replaced` a known one with no notice.
    origin: SeedOrigin = "first"
    # The seed is its hash. Secret checks are rolled from it, and it is published only at the close.
    root: str | None = None


@dataclass(frozen=True)
class CheckSeed:
    """All that decides the dice of one of the GM's checks. It outlives an undo."""

    name: str  # of its roll; the names of its effects' rolls begin with it
    what: tuple[str, ...]  # who, on which dice or skill, and why
    seed: str
    # It is the turn's seed, the root of that seed, or one that no post has announced.
    origin: Literal["turn", "root", "own"]
    proven: bool

    def owns(self, roll_name: str) -> bool:
        return f"{roll_name}.".startswith(f"{self.name}.")


@dataclass(frozen=True)
class Operation:
    """One change to a game, with its outcome. Stored under its own `kind`.

    `head_before`, `position`, `position_before` and `amends` are numbers of journal records.
    """

    kind: Literal["start", "turn", "draft", "wait", "entry", "edit", "amendment", "close"]
    turn: int
    head_before: Annotated[int | None, stored_as("desk_before")]
    position: int
    events: list[dict[str, Any]] = field(default_factory=list)
    rolls: tuple[Roll, ...] = ()
    # An entry, an edit or an amendment as it was typed, so that a replay can apply it again.
    typed: Any = None
    checks: tuple[CheckSeed, ...] = ()  # of an entry; their rolls are among `rolls`
    # The rest is for a turn or a draft.
    position_before: int | None = None
    orders: dict[str, dict[str, Any]] = field(default_factory=dict)
    steps: int = 1  # all but the first were played by standing orders
    last_orders: dict[str, dict[str, Any]] = field(default_factory=dict)  # of a later step, amended
    reveal: Reveal = Reveal.AT_ONCE
    redone: bool = False  # it had been published, and was undone
    corrected: bool = False  # it differs from its first draft
    amends: int | None = None  # the version that it replaces
    amended_faces: tuple[tuple[str, int, int], ...] = ()  # roll name, die, face
    resupplied: bool = False  # the GM changed a supplied face after seeing its result
    bot_seats: tuple[str, ...] = ()  # they missed the deadline, and a bot gave their orders
    # A draft's dice, which become the turn's only if it is published.
    turn_seed: Annotated[TurnSeed | None, stored_as("lot")] = None

    @property
    def turn_rolls(self) -> tuple[Roll, ...]:
        """Those that came from the turn's dice, and not from a check's."""
        return tuple(r for r in self.rolls if not any(c.owns(r.name) for c in self.checks))


@dataclass(frozen=True)
class GameHead:
    """Where the game stands now. Stored as `desk`.

    Every change appends a new head, and an undo appends an old one. `position`, `played`,
    `last_operation`, `since`, `wait` and `draft` are numbers of journal records.
    """

    turn: int  # turns resolved
    position: int
    played: int  # the operation of the last turn, or of the start
    last_operation: Annotated[int | None, stored_as("last_act")] = None  # what an undo takes back
    since: tuple[int, ...] = ()  # the entries, edits and amendments after the last turn
    narration: str = ""
    closed: bool = False
    step: int = 0  # grows with each change, except a submission of orders
    # The seats taken since the start, each with a random number that tells its holder from earlier
    # holders of a seat of the same name.
    seated: dict[str, int] = field(default_factory=dict)
    # The rest is for the coming turn.
    orders: dict[str, dict[str, Any]] = field(default_factory=dict)
    # Orders that are not legal just now. They come back if the position allows them again.
    set_aside: dict[str, dict[str, Any]] = field(default_factory=dict)
    bot_seats: tuple[str, ...] = ()
    # By side, whose orders a bot gave in the undone turn. They stand unless a bot plays again.
    bot_ordered: dict[str, list[str]] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)
    keeps_dice: bool = False  # replay on the undone turn's dice, although the orders differ
    wait: int | None = None
    asking: bool = False  # the turn stops for each roll, which is made elsewhere
    drafting: bool = False
    draft: int | None = None  # None while drafting, if something has changed since
    draft_narration: str = ""

    @property
    def is_resolving(self) -> bool:
        """Whether a turn is under way: it waits for something, or is the GM's draft."""
        return self.drafting or self.wait is not None

    def not_resolving(self) -> "GameHead":
        """The same head, with no draft and nothing that the turn waits for."""
        return replace(self, wait=None, asking=False, keeps_dice=False, drafting=False, draft=None)


@dataclass(frozen=True)
class Undo:
    kind: str  # of the operation that was undone
    turn: int
    why: str
    chain: str  # that operation's hash, which a post may have published
    commitment: str | None = None  # the hash of the spare seed that it announces
    # The head just before the undo. It holds all that was typed after the undone operation.
    head: Annotated[int | None, stored_as("desk")] = None
