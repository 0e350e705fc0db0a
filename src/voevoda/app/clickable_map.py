"""A map with what can be clicked on it."""

from dataclasses import dataclass
from typing import Any

from voevoda.app.games import OpenGame
from voevoda.app.schema_forms import FormOption, form_options
from voevoda.core.scene import Circle, Frame, Polygon
from voevoda.referee.player_report import build_report
from voevoda.render.maps.game_map import map_of
from voevoda.render.maps.svg import scene_corner
from voevoda.render.posts.document import Block, BlockWriter
from voevoda.render.posts.forces import summary


@dataclass(frozen=True)
class ClickTarget:
    """Something to click: a polygon, or a circle around its one point."""

    pick: Any
    points: tuple[tuple[float, float], ...]
    radius: float | None = None


@dataclass(frozen=True)
class ClickableMap:
    svg: str
    corner: tuple[float, float]  # of the scene in the picture; spots and the frame count from it
    width: float
    height: float
    spots: list[ClickTarget]
    frame: Frame | None


def clickable_map_of(
    game: OpenGame, viewer: str, language: str, turn: int | None = None
) -> ClickableMap:
    report = build_report(game.referee, viewer, turn)
    scene = report.system.scene(report.view, report.turns[-1].played.events)
    svg = map_of(report, language)
    spots = [
        ClickTarget(shape.pick, shape.points)
        if isinstance(shape, Polygon)
        else ClickTarget(shape.pick, (shape.centre,), shape.radius)
        for shape in scene.shapes
        if isinstance(shape, Polygon | Circle) and shape.pick is not None
    ]
    return ClickableMap(svg, scene_corner(scene), scene.width, scene.height, spots, scene.frame)


def forces_of(game: OpenGame, language: str) -> tuple[list[Block], list[FormOption]]:
    """The GM's tables of a scenario that is being built, and every id in it."""
    report = build_report(game.referee, "gm")
    tables = BlockWriter(language).blocks(summary(report))
    return list(tables), form_options(report.names)
