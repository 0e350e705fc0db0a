"""A game as one viewer may see it: posts, JSON, maps and the files made of them."""

from dataclasses import dataclass
from typing import Any, Literal

from voevoda.app.games import OpenGame
from voevoda.app.postings import posting, postings, writer
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.referee.effects import lasting_state
from voevoda.referee.game import Game
from voevoda.referee.own_rules import lasting_rules
from voevoda.referee.player_report import PlayerReport, build_report
from voevoda.render.posts.document import Block
from voevoda.render.posts.export import export
from voevoda.render.posts.post import post
from voevoda.render.posts.posting import Posting


@dataclass(frozen=True)
class Report:
    _game: Game
    _report: PlayerReport

    @property
    def turn(self) -> int:
        return self._report.turn

    def blocks(self, language: str) -> list[Block]:
        return post(self._report, writer(self._game, language))

    def posting(self, language: str) -> Posting:
        """The post for a forum or a chat, and its companion."""
        return posting(self._game, self._report, writer(self._game, language))

    def data(self) -> dict[str, Any]:
        return export(self._report)

    def svg(self, language: str) -> str:
        from voevoda.render.maps.game_map import map_of

        return map_of(self._report, language)

    def cards(self, language: str) -> list[list[Block]]:
        from voevoda.render.posts.cards import cards

        return cards(self._report, language)

    def phrases(self, language: str) -> list[Block]:
        from voevoda.render.posts.phrases import phrases_page

        return phrases_page(self._report.system, language)


@dataclass(frozen=True)
class Packet:
    files: dict[str, bytes]
    turn: int
    recipients: list[str]
    leaves_out_a_draft: bool


def report(
    game: OpenGame,
    viewer: str,
    turn: int | None = None,
    *,
    whole: bool = False,
    draft: bool = False,
) -> Report:
    """With `whole`, the report includes every turn.

    With `draft`, which only the GM may ask for, a draft is shown as that viewer would see it.
    """
    return Report(game.referee, build_report(game.referee, viewer, turn, whole=whole, draft=draft))


def require_viewer(game: OpenGame, viewer: str) -> None:
    game.referee.position.viewer(viewer)


def packet(
    game: OpenGame, format: str, language: str, turn: int | None = None, *, details: bool = False
) -> Packet:
    """It holds every player's secrets, and nothing of a draft."""
    from voevoda.render import packet as packets

    with game.reading() as referee:
        head, seats = referee.head, packets.recipients(referee.position)
        reports = [build_report(referee, id_, turn) for id_ in ("public", *seats)]
        made = postings(referee, reports, writer(referee, language))
    files = packets.packet(
        dict(zip(("public", *seats), made, strict=True)), format, details=details
    )
    return Packet(files, head.turn if turn is None else turn, seats, head.drafting)


def chronicle(game: OpenGame, viewer: str, language: str) -> str:
    from voevoda.render import chronicle as chronicles

    return chronicles.chronicle(game.referee, viewer, writer(game.referee, language))


def spreadsheet(
    game: OpenGame,
    viewer: str,
    kind: Literal["csv", "xlsx"],
    language: str,
    *,
    turn: int | None = None,
    losses: bool = False,
) -> bytes:
    from voevoda.render import spreadsheets

    return spreadsheets.spreadsheet(game.referee, viewer, kind, language, turn=turn, losses=losses)


def survivors(game: OpenGame) -> tuple[dict[str, Any], bool]:
    """What is left of a finished battle as the next one's scenario, and whether a side is gone."""
    with game.reading() as referee:
        position, info, is_over = referee.position, referee.info, referee.is_over
    if not is_over:
        raise Refusal(illegal(Msg("cli-not-over")))
    if (left := position.system.survivors(lasting_state(position))) is None:
        raise Refusal(illegal(Msg("cli-no-survivors", system=info.rules)))
    keys = {
        "title": info.title,
        "language": info.language,
        "house_rules": lasting_rules(position.house_rules, info.scenario),
    }
    scenario = {"rules": info.rules, **{k: value for k, value in keys.items() if value}, **left}
    return scenario, len(left["sides"]) < len(position.sides)
