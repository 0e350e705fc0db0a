"""The GM's desk: each file in his folder, with what waits for him there."""

import time
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

from voevoda.app import deadlines
from voevoda.app.backups import has_backup
from voevoda.app.campaigns import Campaign
from voevoda.app.games import OpenGame
from voevoda.app.hosting.hosted_games import HostedGames
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.language.translator import Translator
from voevoda.referee.events import verdict_text
from voevoda.referee.game import Game


@dataclass(frozen=True)
class FileSummary:
    name: str  # of the file
    kind: str  # game, campaign or unreadable
    title: str
    about: str
    standing: str = ""
    over: bool = False
    restorable: bool = False
    waits: bool = False  # for the GM
    owing: list[str] = field(default_factory=list)  # the names of those who owe orders
    late: bool = False  # their time has run out
    due: float | None = None  # seconds since 1970
    changed: float = 0
    archived: bool = False
    copy_of: str | None = None  # the file that holds the game, if this is a stray copy of it


def desk(games: HostedGames, language: str) -> list[FileSummary]:
    """The last changed first."""
    translate, summaries = Translator(language), {}
    copies: defaultdict[str, dict[str, int]] = defaultdict(dict)
    archived = games.store.settings_under("archived:")
    for path in games.folder.files():
        summary, identity, length = _summary(path, translate)
        changed = path.stat().st_mtime if path.exists() else 0
        is_archived = archived.get(path.name) == "yes"
        summaries[path.name] = replace(summary, changed=changed, archived=is_archived)
        if identity:
            copies[identity][path.name] = length
    for identity, lengths in copies.items():
        original = games.original(identity, lengths)
        for name in lengths.keys() - {original}:
            summaries[name] = replace(summaries[name], copy_of=original)
    return list(summaries.values())


def archive(games: HostedGames, name: str, *, archived: bool) -> None:
    """It only leaves the desk: its links and its deadline go on working."""
    games.folder.existing_path(name)
    games.store.set(f"archived:{name}", "yes" if archived else "no")


def rename(games: HostedGames, name: str, title: str) -> None:
    if not (title := " ".join(title.split())):
        raise Refusal(unreadable(Msg("fault-empty"), "title"))
    try:
        with games.folder.changing(name) as game:
            game.referee.rename(title)
    except Refusal as refusal:
        if refusal.faults[0].message.key != "fault-not-a-game":
            raise
        with Campaign(games.folder.existing_path(name)) as campaign:
            campaign.rename(title)


def _summary(path: Path, translate: Translator) -> tuple[FileSummary, str | None, int]:
    """With a game's identity, and the length of its journal."""
    try:
        with OpenGame.open(path) as opened, opened.reading() as game:
            opened.check()
            summary = _game_summary(path, game, translate)
            return summary, opened.identity, game.log.journal.last_number()
    except Refusal as refusal:
        problem = translate(refusal.faults[0].message)
    try:
        return _campaign_summary(path, translate), None, 0
    except Refusal as refusal:
        if (message := refusal.faults[0].message).key != "fault-not-a-ledger":
            problem = translate(message)
    summary = FileSummary(path.name, "unreadable", path.name, problem, restorable=has_backup(path))
    return summary, None, 0


def _campaign_summary(path: Path, translate: Translator) -> FileSummary:
    with Campaign(path) as campaign, campaign.reading():
        campaign.check()
        about = translate(Msg("web-card-campaign", day=campaign.state.day))
        waits = campaign.is_behind_its_battles()
        standing = translate(Msg("web-card-unsynced")) if waits else ""
        return FileSummary(
            path.name, "campaign", campaign.title or path.stem, about, standing, waits=waits
        )


def _game_summary(path: Path, game: Game, translate: Translator) -> FileSummary:
    info, head, position = game.info, game.head, game.position
    owing = [] if game.is_over or head.is_resolving else game.owing()
    if position.outcome is not None:
        standing = verdict_text(position.outcome.winners, position.names)
    elif head.closed:
        standing = Msg("web-card-closed")
    elif head.is_resolving:
        standing = Msg("web-card-yours", turn=head.turn + 1)
    else:
        standing = Msg("web-card-owing", turn=head.turn + 1, count=len(owing))
    due = deadlines.due(game)
    return FileSummary(
        path.name,
        "game",
        info.title or path.stem,
        translate(Msg(f"{info.rules}-title")),
        translate(standing),
        game.is_over,
        waits=not (game.is_over or owing),
        owing=[position.names[seat] for seat in owing],
        late=bool(owing and due and due.at < time.time()),
        due=due.at if due else None,
    )
