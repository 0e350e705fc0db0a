"""One viewer's map of a game for the page: its layers, its pictures, and each piece's card."""

from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from typing import Any

from voevoda.app.errors import NotFound
from voevoda.app.games import OpenGame
from voevoda.core.messages import Msg
from voevoda.formats.files.pictures import content_of
from voevoda.kit.labelled_cells import labels_of
from voevoda.language.translator import Translator
from voevoda.referee.forms import known_names
from voevoda.referee.player_report import PlayerReport, build_report
from voevoda.render.maps.game_map import as_shown, scene_of
from voevoda.render.maps.page import MapData, PageWriter
from voevoda.render.posts.cards import card_of
from voevoda.render.posts.document import BlockWriter, Paragraph


@dataclass(frozen=True)
class PieceCard:
    name: str
    portrait: str | None  # the key of a picture
    figures: list[tuple[str, str]]
    rules: list[Paragraph]


def live_map(game: OpenGame, viewer: str, language: str, turn: int | None = None) -> MapData:
    report = build_report(game.referee, viewer, turn)
    return page_writer(report, language).map(scene_of(report))


def preview_map(game: OpenGame, language: str) -> MapData:
    """For the editor, which knows pictures by the names of their files."""
    report = build_report(game.referee, "gm")
    return replace(page_writer(report, language), key_of=str).map(scene_of(report))


def page_writer(report: PlayerReport, language: str) -> PageWriter:
    labels = labels_of(report.system.rules)

    def name_of(pick: Any) -> str:
        is_cell = isinstance(pick, list)
        return labels.text((pick[0], pick[1])) if is_cell else report.names.get(pick, str(pick))

    return PageWriter(
        Translator(language), name_of, cache(lambda name: key_of(report.pictures[name]))
    )


def key_of(picture: str) -> str:
    """Only one who has been shown a picture can know its key."""
    return sha256(picture.encode()).hexdigest()[:32]


def picture(game: OpenGame, key: str) -> tuple[bytes, str]:
    """The file, and its media type."""
    for stored in game.referee.info.pictures.values():
        if key_of(stored) == key:
            return content_of(as_shown(stored))
    raise NotFound(Msg("web-fault-no-picture"))


def piece_card(
    game: OpenGame, viewer: str, id_: str, language: str, turn: int | None = None
) -> PieceCard:
    report = build_report(game.referee, viewer, turn)
    if id_ not in known_names(report):
        raise NotFound(Msg("web-fault-no-piece"))
    figures, rules = card_of(report, id_, BlockWriter(language))
    face = report.art.portraits.get(id_) or report.art.tokens.get(id_)
    return PieceCard(report.names[id_], face and key_of(report.pictures[face]), figures, rules)
