"""The GM's own wordings of the sentences in his game's posts."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from voevoda.app.games import OpenGame
from voevoda.app.postings import awaited
from voevoda.app.settings import change_settings, settings_of
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg, Text
from voevoda.referee.game import Game
from voevoda.referee.player_report import build_report
from voevoda.render.posts.document import BlockWriter, one_line
from voevoda.render.posts.post import PostParts
from voevoda.render.posts.wordings import Sentence, Wording, sentence_of, wording_of
from voevoda.storage.limits import require_max_length

MOST_WORDINGS = 500
LONGEST_WORDING = 500


@dataclass(frozen=True)
class SentenceRow:
    example: str  # as we word it, with what varies in braces
    own: str | None


def sentences(game: OpenGame, language: str) -> list[SentenceRow]:
    """Those that the game's story has used so far, the draft's too, and those that he reworded."""
    found = _collected(game.referee, language)
    return [
        SentenceRow(one.text, own.typed if (own := found.rewording.find(one)) else None)
        for one in found.sentences.values()
    ]


def reword(game: OpenGame, example: str, text: str, language: str) -> None:
    """`example` is as `sentences` gives it. With no `text`, our wording comes back."""
    require_max_length(text, LONGEST_WORDING, "text")
    with game.changing() as referee:
        found = _collected(referee, language)
        meant = [one for one in found.sentences.values() if one.text == example]
        if not meant:
            raise Refusal(illegal(Msg("publish-wording-unknown")))
        replaced = list(map(found.rewording.find, meant))
        kept = [wording for wording in settings_of(referee).wordings if wording not in replaced]
        if (typed := one_line(text)) not in ("", example):
            kept += (wording_of(one, typed, found.translate) for one in meant)
        if len(kept) > MOST_WORDINGS:
            raise Refusal(illegal(Msg("publish-wording-too-many", limit=MOST_WORDINGS)))
        change_settings(referee, wordings=tuple(kept))


class _Collector(BlockWriter):
    """Keeps one example of each sentence that it writes, and rewords none."""

    def __init__(self, language: str, wordings: Iterable[Wording]) -> None:
        super().__init__(language, wordings)
        self.sentences: dict[tuple[str, str], Sentence] = {}

    def reworded(self, message: Msg) -> Text:
        one = sentence_of(message, self.translate)
        known = self.sentences.get((one.key, one.outline))
        if own := self.rewording.find(one):  # his wording was written for that example
            one = replace(one, example=own.example)
        if one.has_words and (known is None or (one.is_clear and not known.is_clear)):
            self.sentences[one.key, one.outline] = one
        return message


def _collected(game: Game, language: str) -> _Collector:
    collector = _Collector(language, settings_of(game).wordings)
    for viewer in ("gm", "public"):  # some sentences are only for those who see less
        report = build_report(game, viewer, whole=True, draft=True)
        list(PostParts(report, collector).story())
    collector(Msg("story-changes"))
    if who := awaited(game, report):
        collector(who.line(language).text)
    return collector
