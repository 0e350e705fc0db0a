"""The subjects of odds, a scenario or a game, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from voevoda.core.messages import Msg, Text
from voevoda.core.system import Names
from voevoda.core.viewers import Viewer
from voevoda.referee.game import Game
from voevoda.referee.position import dump_position


@dataclass(frozen=True)
class ScenarioSubject:
    """A battle from its start. The scenario's script is not played."""

    data: Any
    viewer: str = "gm"
    pictures: Mapping[str, str] = field(default_factory=dict)  # data URIs, by file name


@dataclass(frozen=True)
class GameSubject:
    path: str | Path
    viewer: str = "gm"


@dataclass(frozen=True)
class Snapshot:
    """A game as it stood when it was read, so that every worker sees the same."""

    rules: str
    title: str
    position: Any
    orders: Any
    viewer: str


Subject: TypeAlias = ScenarioSubject | GameSubject | Snapshot


def snapshot(game: Game, viewer: str) -> Snapshot:
    with game.reading() as log:
        info, head = log.info, log.head()
        position = dump_position(log.position(head.position))
    return Snapshot(info.rules, info.title, position, head.orders, viewer)


@dataclass(frozen=True)
class Caption:
    """Which battle an answer is about, and whose knowledge went into it."""

    title: Text
    viewer: Viewer
    names: Names  # of the viewer, the sides and the units that the answer lists

    @classmethod
    def of(cls, rules: str, title: str, viewer: Viewer, names: Names) -> "Caption":
        return cls(title or Msg(f"{rules}-title"), viewer, names)
