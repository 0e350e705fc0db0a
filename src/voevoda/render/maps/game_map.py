"""The map of a game, for one viewer."""

from voevoda.core.messages import Msg, Text, joined
from voevoda.formats.files.pictures import upright
from voevoda.referee.player_report import PlayerReport
from voevoda.render.maps.svg import to_svg


def map_of(account: PlayerReport, language: str) -> str:
    """SVG, with the last turn's events on it."""
    scene = account.system.scene(account.view, account.turns[-1].played.events)
    notes: list[Text] = [Msg("story-turn", turn=account.turn)]
    if account.outcome is not None:
        notes.append(account.verdict)
    if account.viewer.is_gm:
        notes.append(Msg("story-draft" if account.is_draft else "story-for-gm"))
    elif account.viewer.side:
        id_ = account.viewer.id  # a seat may have joined after the turn shown
        notes.append(Msg("story-for-player", name=account.names.get(id_, id_)))
    pictures = {name: _as_shown(picture) for name, picture in account.pictures.items()}
    return to_svg(scene, account.caption, joined(notes, " · "), language, pictures)


def _as_shown(picture: str) -> str:
    """A format 1 game may keep a photo unturned. It fills the same box as it did in a browser."""
    try:
        return upright(picture)
    except (OSError, ValueError):  # only its header was ever checked
        return picture
