"""A turn as steps to watch: each is a few lines of its story, and what moves on the map."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from voevoda.app.games import OpenGame
from voevoda.app.live_map import page_writer
from voevoda.core.scene import Circle, Motion, Point, Polygon, Scene
from voevoda.core.story import Line
from voevoda.referee.player_report import PlayerReport, build_report
from voevoda.render.maps.game_map import scene_of
from voevoda.render.maps.page import TokenData, centre_of
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.story import event_lines


@dataclass(frozen=True)
class StepLine:
    text: str
    detail: str
    style: str


@dataclass(frozen=True)
class StepMotion:
    kind: Literal["move", "strike", "fall"]
    piece: str | None
    path: list[Point]  # in pixels; a move's token ends on the last
    target: str | None


@dataclass(frozen=True)
class Step:
    lines: list[StepLine] = field(default_factory=list)
    motions: list[StepMotion] = field(default_factory=list)


@dataclass(frozen=True)
class Replay:
    tokens: list[TokenData]  # as they looked before the turn
    starts: dict[str, Point]  # where those stood, on the map of the turn's end
    steps: list[Step]


def replay(game: OpenGame, viewer: str, language: str, turn: int | None = None) -> Replay:
    report = build_report(game.referee, viewer, turn)
    if report.is_start:
        return Replay([], {}, [])
    earlier = build_report(game.referee, viewer, report.turn - 1)
    after = scene_of(report)
    if report.system.blueprint.board is None:  # cards are laid out afresh each turn
        earlier = report
    before = after if earlier is report else scene_of(earlier)
    starts = {token.id: _moved_over(token.at, before, after) for token in before.tokens}
    tokens = page_writer(earlier, language).map(Scene(0, 0, (), tokens=before.tokens)).tokens
    return Replay(tokens, starts, list(_steps(report, after, BlockWriter(language))))


def _moved_over(pixel: Point, before: Scene, after: Scene) -> Point:
    """A map without cells may show other ground each turn."""
    if before.frame is None or after.frame is None or before.frame == after.frame:
        return pixel
    return after.frame.pixel_of(before.frame.point_at(pixel))


def _steps(report: PlayerReport, scene: Scene, write: BlockWriter) -> Iterator[Step]:
    """A step begins at each line that has a motion, at each heading, and on a still map at all."""
    events = report.turns[-1].played.events
    lines = list(event_lines(report.system, events, report.names, write.language))
    motions = _motions_by_line(report, lines, scene)
    step = Step()
    for number, line in enumerate(lines):
        is_told = any(told.style != "heading" for told in step.lines)
        begins = number in motions or line.style == "heading" or not step.motions
        if is_told and begins:
            yield step
            step = Step()
        step.lines.append(StepLine(write(line.text), write(line.detail or ""), line.style))
        step.motions.extend(motions.get(number, ()))
    if step.lines:
        yield step


def _motions_by_line(
    report: PlayerReport, lines: Sequence[Line], scene: Scene
) -> dict[int, list[StepMotion]]:
    """An event that has no line of its own goes with the one after the last that was found."""
    shown = [(e, m) for e in report.turns[-1].played.events if (m := report.system.motion(e))]
    last_moves = {motion.piece: motion for _, motion in shown if motion.kind == "move"}
    places, ends = _places(scene), {token.id: token.at for token in scene.tokens}
    found: dict[int, list[StepMotion]] = {}
    texts, at = [line.text for line in lines], 0
    for event, motion in shown:
        own = event_lines(report.system, [event], report.names, "en")
        told = [line.text for line in own if line.style != "heading"][:1]
        if told and told[0] in texts[at:]:
            at = texts.index(told[0], at)
        path = _path(motion, places, scene)
        if path and last_moves.get(motion.piece) is motion and motion.piece in ends:
            path[-1] = ends[motion.piece]
        if path or motion.kind != "move":
            made = StepMotion(motion.kind, motion.piece, path, motion.target)
            found.setdefault(min(at, len(lines) - 1), []).append(made)
        at += bool(told)
    return found


def _places(scene: Scene) -> dict[Any, Point]:
    picked = (s for s in scene.shapes if isinstance(s, Polygon | Circle) and s.pick is not None)
    return {tuple(s.pick) if isinstance(s.pick, list) else s.pick: centre_of(s) for s in picked}


def _path(motion: Motion, places: dict[Any, Point], scene: Scene) -> list[Point]:
    """Without the place where it began."""
    path: list[Point] = []
    for place in motion.path[1:]:
        if place in places:
            path.append(places[place])
        elif scene.frame and isinstance(place, tuple):
            path.append(scene.frame.pixel_of(place))
    return path
