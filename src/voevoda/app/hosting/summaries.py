"""Each file at the table in a few words, for the GM's first page."""

from dataclasses import dataclass
from pathlib import Path

from voevoda.app.backups import has_backup
from voevoda.app.games import OpenGame
from voevoda.campaign.ledger import Ledger
from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.language.translator import Translator
from voevoda.referee.events import verdict_text


@dataclass(frozen=True)
class Card:
    name: str  # of the file
    kind: str  # game, campaign or unreadable
    title: str
    about: str
    standing: str = ""
    over: bool = False
    restorable: bool = False


def card_of(path: Path, language: str) -> Card:
    word = Translator(language)
    try:
        return _game_card(path, word)
    except Refusal as refusal:
        trouble = word(refusal.faults[0].message)
    try:
        with Ledger.open(path) as ledger, ledger.journal.transaction(write=False):
            ledger.journal.check()
            about = word(Msg("web-card-campaign", day=ledger.state.day))
            return Card(path.name, "campaign", ledger.title.title or path.stem, about)
    except Refusal as refusal:
        if (message := refusal.faults[0].message).key != "fault-not-a-ledger":
            trouble = word(message)
    return Card(path.name, "unreadable", path.name, trouble, restorable=has_backup(path))


def _game_card(path: Path, word: Translator) -> Card:
    with OpenGame.open(path) as opened, opened.reading() as game:
        opened.check()
        heading, head, position, owed = game.info, game.head, game.position, game.owing()
        is_over = game.is_over
    if position.outcome is not None:
        standing = verdict_text(position.outcome.winners, position.names)
    elif head.closed:
        standing = Msg("web-card-closed")
    elif head.is_resolving:
        standing = Msg("web-card-yours", turn=head.turn + 1)
    else:
        standing = Msg("web-card-owing", turn=head.turn + 1, count=len(owed))
    rules = word(Msg(f"{heading.rules}-title"))
    return Card(path.name, "game", heading.title or path.stem, rules, word(standing), is_over)
