"""A map with what can be clicked on it."""

from dataclasses import dataclass
from typing import Any

from voevoda.app.form_templates import Offer, offers
from voevoda.app.games import OpenGame
from voevoda.core.scene import Circle, Frame, Polygon
from voevoda.referee.player_report import build_report
from voevoda.render.maps.game_map import map_of
from voevoda.render.maps.svg import scene_corner
from voevoda.render.posts.document import Block, BlockWriter


@dataclass(frozen=True)
class Spot:
    """Something to click: a polygon, or a circle around its one point."""

    pick: Any
    points: tuple[tuple[float, float], ...]
    radius: float | None = None


@dataclass(frozen=True)
class Picture:
    svg: str
    corner: tuple[float, float]  # of the scene in the picture; spots and the frame count from it
    width: float
    height: float
    spots: list[Spot]
    frame: Frame | None


def picture_of(game: OpenGame, viewer: str, language: str, turn: int | None = None) -> Picture:
    account = build_report(game.referee, viewer, turn)
    scene = account.system.scene(account.view, account.turns[-1].played.events)
    svg = map_of(account, language)
    spots = [
        Spot(shape.pick, shape.points)
        if isinstance(shape, Polygon)
        else Spot(shape.pick, (shape.centre,), shape.radius)
        for shape in scene.shapes
        if isinstance(shape, Polygon | Circle) and shape.pick is not None
    ]
    return Picture(svg, scene_corner(scene), scene.width, scene.height, spots, scene.frame)


def forces_of(game: OpenGame, language: str) -> tuple[list[Block], list[Offer]]:
    """The GM's tables of a scenario that is being built, and every id in it."""
    account = build_report(game.referee, "gm")
    tables = BlockWriter(language).blocks(account.system.summarise(account.view))
    return list(tables), offers(account.names)
