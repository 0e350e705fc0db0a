"""The map of a game, for one viewer."""

from voevoda.core.messages import Msg, Text, joined
from voevoda.core.scene import Picture, Scene
from voevoda.formats.files.pictures import upright
from voevoda.referee.forms import known_names
from voevoda.referee.player_report import PlayerReport
from voevoda.render.maps.own_art import with_art
from voevoda.render.maps.svg import to_svg


def scene_of(report: PlayerReport) -> Scene:
    """What both the post's picture and the page's map are drawn from."""
    return with_art(report.system.scene(report.view, report.turns[-1].played.events), report.art)


def map_of(report: PlayerReport, language: str) -> str:
    """SVG, with the last turn's events on it."""
    scene = scene_of(report)
    notes: list[Text] = [report.heading(report.turn)]
    if report.outcome is not None:
        notes.append(report.verdict)
    if report.viewer.is_gm:
        notes.append(Msg("story-draft" if report.is_draft else "story-for-gm"))
    elif report.viewer.side:
        id_ = report.viewer.id  # a seat may have joined after the turn shown
        notes.append(Msg("story-for-player", name=report.names.get(id_, id_)))
    portraits = _portraits(report, scene)
    used = {shape.name for shape in scene.all_shapes() if isinstance(shape, Picture)}
    pictures = {name: as_shown(report.pictures[name]) for name in used.union(dict(portraits))}
    return to_svg(scene, report.caption, joined(notes, " · "), language, pictures, portraits)


def _portraits(report: PlayerReport, scene: Scene) -> list[tuple[str, str]]:
    """Of those whom the viewer knows. A token stands in for one whose piece is on no map."""
    on_the_map = {token.id for token in scene.tokens}
    faces = {id_: name for id_, name in report.art.tokens.items() if id_ not in on_the_map}
    faces = faces if report.system.blueprint.board is None else {}
    faces |= report.art.portraits
    known = known_names(report) if faces else {}
    return [(name, known[id_]) for id_, name in faces.items() if id_ in known]


def as_shown(picture: str) -> str:
    """Apply a photo's EXIF rotation, which format 1 did not, to draw it as a browser does."""
    try:
        return upright(picture)
    except (OSError, ValueError):  # only its header was ever checked
        return picture
