"""A short summary of each file in the folder, for the GM's home page."""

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
class FileSummary:
    name: str  # of the file
    kind: str  # game, campaign or unreadable
    title: str
    about: str
    standing: str = ""
    over: bool = False
    restorable: bool = False


def summarise_file(path: Path, language: str) -> FileSummary:
    translate = Translator(language)
    try:
        return _game_summary(path, translate)
    except Refusal as refusal:
        problem = translate(refusal.faults[0].message)
    try:
        with Ledger.open(path) as ledger, ledger.journal.transaction(write=False):
            ledger.journal.check()
            about = translate(Msg("web-card-campaign", day=ledger.state.day))
            return FileSummary(path.name, "campaign", ledger.info.title or path.stem, about)
    except Refusal as refusal:
        if (message := refusal.faults[0].message).key != "fault-not-a-ledger":
            problem = translate(message)
    return FileSummary(path.name, "unreadable", path.name, problem, restorable=has_backup(path))


def _game_summary(path: Path, translate: Translator) -> FileSummary:
    with OpenGame.open(path) as opened, opened.reading() as game:
        opened.check()
        info, head, position, owed = game.info, game.head, game.position, game.owing()
        is_over = game.is_over
    if position.outcome is not None:
        standing = verdict_text(position.outcome.winners, position.names)
    elif head.closed:
        standing = Msg("web-card-closed")
    elif head.is_resolving:
        standing = Msg("web-card-yours", turn=head.turn + 1)
    else:
        standing = Msg("web-card-owing", turn=head.turn + 1, count=len(owed))
    rules = translate(Msg(f"{info.rules}-title"))
    return FileSummary(
        path.name, "game", info.title or path.stem, rules, translate(standing), is_over
    )
