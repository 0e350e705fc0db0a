"""The map of a game, for one viewer."""

from voevoda.core.messages import Msg, Text, joined
from voevoda.formats.files.pictures import upright
from voevoda.referee.player_report import PlayerReport
from voevoda.render.maps.svg import to_svg


def map_of(report: PlayerReport, language: str) -> str:
    """SVG, with the last turn's events on it."""
    scene = report.system.scene(report.view, report.turns[-1].played.events)
    notes: list[Text] = [report.heading(report.turn)]
    if report.outcome is not None:
        notes.append(report.verdict)
    if report.viewer.is_gm:
        notes.append(Msg("story-draft" if report.is_draft else "story-for-gm"))
    elif report.viewer.side:
        id_ = report.viewer.id  # a seat may have joined after the turn shown
        notes.append(Msg("story-for-player", name=report.names.get(id_, id_)))
    pictures = {name: _as_shown(picture) for name, picture in report.pictures.items()}
    return to_svg(scene, report.caption, joined(notes, " · "), language, pictures)


def _as_shown(picture: str) -> str:
    """Apply a photo's EXIF rotation, which format 1 did not, to draw it as a browser does."""
    try:
        return upright(picture)
    except (OSError, ValueError):  # only its header was ever checked
        return picture
