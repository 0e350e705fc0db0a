"""A whole game as one web page that needs no other file, with a replay turn by turn."""

import base64
import hashlib
import re
from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from string import Template

from voevoda.core.messages import Msg, Text, joined
from voevoda.referee.game import Game
from voevoda.referee.player_report import PlayerReport, build_report
from voevoda.render.maps.game_map import map_of
from voevoda.render.posts.dialects.html import fragment, stylesheet
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.post import banners, post_body

_LABELS = ("replay", "back", "on", "play", "pause", "turn", "arithmetic", "all", "made_by")
_PICTURE = re.compile(r"<image [^>]*/>")


def chronicle(game: Game, viewer: str, write: BlockWriter) -> str:
    """Each turn as the viewer knew it then. Without scripts the page shows them all in order."""
    with game.reading():
        now = build_report(game, viewer)
        earlier = range(now.start_turn, now.turn)
        reports = [*(build_report(game, viewer, turn) for turn in earlier), now]
    language = write.language

    def escaped(text: Text) -> str:
        return escape(write(text))

    maps, pictures = _sharing_pictures([map_of(report, language) for report in reports])
    script = _asset("js")
    undecided = Msg("publish-closed" if now.closed else "publish-goes-on")
    ending = now.verdict if now.outcome else undecided
    return Template(_asset("html")).substitute(
        {label: escaped(Msg(f"publish-label-{label}")) for label in _LABELS},
        language=language,
        title=escaped(now.caption),
        kind=escaped(joined((Msg("publish-chronicle"), Msg(f"{now.system.name}-title")), " · ")),
        summary=escaped(joined((Msg("publish-turns", count=now.turn), ending), " · ")),
        banners="".join(f'<p class="banner">{escaped(line.text)}</p>' for line in banners(now)),
        last=len(earlier),
        turns="".join(_turns(reports, maps, write)),
        pictures=pictures,
        style=stylesheet() + _asset("css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _asset(kind: str) -> str:
    return (files("voevoda.render") / "page" / f"chronicle.{kind}").read_text(encoding="utf-8")


def _turns(
    reports: Sequence[PlayerReport], maps: Sequence[str], write: BlockWriter
) -> Iterator[str]:
    enlarge = escape(write(Msg("publish-label-enlarge")))
    for report, svg in zip(reports, maps, strict=True):
        turn = report.turn
        name = write(report.heading(turn) if turn else Msg("publish-start"))
        yield (
            f'<section class="turn" id="turn-{turn}" data-name="{escape(name)}">\n'
            f'<figure class="map" tabindex="0" aria-label="{enlarge}">{svg}</figure>\n'
            f'<div class="story">\n{fragment(post_body(report, write))}</div>\n</section>\n'
        )


def _sharing_pictures(maps: Sequence[str]) -> tuple[list[str], str]:
    """The maps, and the GM's own pictures that they refer to, each kept once for all turns."""
    numbers: dict[str, int] = {}

    def reference(found: re.Match[str]) -> str:
        return f'<use href="#picture-{numbers.setdefault(found[0], len(numbers))}"/>'

    shared = [_PICTURE.sub(reference, svg) for svg in maps]
    return shared, "".join(f'<g id="picture-{n}">{image}</g>' for image, n in numbers.items())
