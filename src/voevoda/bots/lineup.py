"""Which bot plays for whom."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from voevoda.bots.strong import StrongBot
from voevoda.core.dice import Dice
from voevoda.core.faults import Refusal, illegal, unknown
from voevoda.core.messages import Msg
from voevoda.core.system import AnySystem
from voevoda.core.viewers import Viewer, side_viewer
from voevoda.referee.bots import Bot, default_bot, random_bot
from voevoda.referee.position import Position

BOTS: Mapping[str, Bot] = {"random": random_bot, "default": default_bot, "strong": StrongBot()}
_RUSSIAN = {"случайный": "random", "обычный": "default", "сильный": "strong"}


def bot_name(typed: str) -> str:
    """The key in `BOTS` that a name stands for, in either language."""
    word = typed.strip().casefold()
    if (name := _RUSSIAN.get(word, word)) not in BOTS:
        raise Refusal(unknown("bots-fault-unknown", typed, list(BOTS)))
    return name


@dataclass(frozen=True)
class Lineup:
    """A bot that delegates: each actor goes to the first entry of `chosen` that commands it."""

    chosen: tuple[tuple[Viewer, str], ...] = ()
    others: str | None = "default"  # None leaves the rest without orders

    def name_for(self, side: str, actor: str) -> str | None:
        names = (name for viewer, name in self.chosen if viewer.commands(side, actor))
        return next(names, self.others)

    @property
    def names(self) -> set[str]:
        return {name for _, name in self.chosen} | ({self.others} if self.others else set())

    @property
    def is_default(self) -> bool:
        """Whether the default bot plays everyone."""
        return self.others is not None and self.names == {"default"}

    def __call__(
        self, system: AnySystem, view: Any, side: str, actors: Sequence[str], dice: Dice
    ) -> Mapping[str, Any]:
        shares: dict[str, list[str]] = {}
        for actor in actors:
            if name := self.name_for(side, actor):
                shares.setdefault(name, []).append(actor)
        orders: dict[str, Any] = {}
        for name, share in shares.items():
            orders |= BOTS[name](system, view, side, share, dice)
        return orders


def read_lineup(
    words: Sequence[str] | None, position: Position, others: str | None = "default"
) -> Lineup:
    """Parse `BOT`, `SIDE=BOT` and `SEAT=BOT`. A side's bot also plays its unnamed seats."""
    named: dict[str | None, str] = {}
    for word in words or ():
        who, is_, typed = word.rpartition("=")
        name = bot_name(typed)
        if (before := named.setdefault(who.strip() if is_ else None, name)) != name:
            raise Refusal(illegal(Msg("bots-fault-twice", first=before, second=word)))
    seats = [(position.player(id_), name) for id_, name in named.items() if id_ is not None]
    sides = [(side_viewer(viewer.id), name) for viewer, name in seats if viewer.id == viewer.side]
    seats = [(viewer, name) for viewer, name in seats if viewer.id != viewer.side]
    return Lineup((*seats, *sides), named.get(None, others))
