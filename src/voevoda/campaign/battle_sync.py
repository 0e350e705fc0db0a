"""Bringing the ledger up to date with its battles.

The ledger pulls each result from its game, and compares it with the one that it holds. So this can
be run at any time and any number of times, and a crash only leaves work for the next run.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from voevoda.campaign.ledger import Ledger
from voevoda.campaign.notes import Note
from voevoda.campaign.quartermasters import Quartermasters
from voevoda.campaign.results import read_result
from voevoda.campaign.state import BattleRecord, CampaignState, Result
from voevoda.campaign.steps import Step
from voevoda.core.faults import Fault, Kind, Refusal, warning
from voevoda.core.messages import Msg
from voevoda.core.schema import dump
from voevoda.referee.events import EpisodeEnded
from voevoda.referee.game import Game
from voevoda.referee.player_report import build_report

# These faults don't mean that the game is lost, so the GM must not be advised to abandon it.
_UNREADABLE_BUT_PRESENT = (
    "fault-game-damaged",
    "fault-game-newer",
    "fault-game-busy",
    "fault-game-disk",
)


@dataclass
class LedgerChange:
    notes: list[Note] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)


def sync(ledger: Ledger) -> LedgerChange:
    done = LedgerChange()
    for id_ in _in_order(ledger.state):
        with ledger.journal.transaction():
            state = ledger.state
            battle = state.battles[id_]
            is_known, result = _result_of(ledger, battle, done.warnings)
            if not is_known or _agrees(battle, result):
                if battle.result and _is_missing_from_parent(ledger, state, id_):
                    done.warnings += _enter_episode_in_parent(ledger, state, id_, battle.result)
                continue
            if result is None:
                done.notes += ledger.apply(Step("reopen", battle=id_))
                continue
            if battle.within:
                done.warnings += _enter_episode_in_parent(ledger, state, id_, result)
            if battle.result is None:
                done.notes += ledger.apply(Step("settle", dump(Result, result), id_))
            else:
                notes, warnings = ledger.rewrite_result(id_, result)
                done.notes += notes
                done.warnings += warnings
    return done


def out_of_date(ledger: Ledger) -> list[Fault]:
    """Warnings of the battles that `sync` would act on. Nothing is written."""
    warnings: list[Fault] = []
    state = ledger.state
    for id_ in _in_order(state):
        is_known, result = _result_of(ledger, state.battles[id_], warnings)
        is_changed = is_known and not _agrees(state.battles[id_], result)
        if is_changed or _is_missing_from_parent(ledger, state, id_):
            warnings.append(warning(Msg("campaign-fault-out-of-date", name=id_)))
    return warnings


def _in_order(state: CampaignState) -> Iterator[str]:
    """As they were begun, but each episode before the battle that it is part of."""
    live = {id_: b for id_, b in state.battles.items() if b.status != "abandoned"}
    seen: list[str] = []
    for id_, battle in live.items():
        seen.insert(seen.index(battle.within) if battle.within in seen else len(seen), id_)
    return iter(seen)


def _agrees(battle: BattleRecord, result: Result | None) -> bool:
    if result is None:
        return battle.holds_troops
    return battle.status == "settled" and battle.result == result


def _result_of(
    ledger: Ledger, battle: BattleRecord, warnings: list[Fault]
) -> tuple[bool, Result | None]:
    """Whether the game could be read, and its result if it has ended."""
    try:
        with Game.open(ledger.folder / battle.file) as game:
            if game.identity == battle.game:
                return True, read_result(game, battle)
    except Refusal as refusal:
        if any(fault.message.key in _UNREADABLE_BUT_PRESENT for fault in refusal.faults):
            warnings += [replace(fault, kind=Kind.WARNING) for fault in refusal.faults]
            return False, None
    if battle.holds_troops:  # a settled battle's file may have been archived
        warnings.append(warning(Msg("campaign-fault-game-lost", file=battle.file)))
    return False, None


def _is_missing_from_parent(ledger: Ledger, state: CampaignState, id_: str) -> bool:
    """Whether it is a settled episode whose entry was undone in its still running parent battle."""
    episode = state.battles[id_]
    parent = state.battles.get(episode.within or "")
    if parent is None or episode.status != "settled" or not parent.holds_troops:
        return False
    try:
        with Game.open(ledger.folder / parent.file) as game:
            is_running = game.identity == parent.game and not game.is_over
            return is_running and id_ not in _episodes_in(game)
    except Refusal:
        return False


def _enter_episode_in_parent(
    ledger: Ledger, state: CampaignState, id_: str, result: Result
) -> list[Fault]:
    """Enter an episode's result in its parent battle, unless an interrupted run has done so."""
    episode = state.battles[id_]
    parent = state.battles[episode.within or ""]
    by_hand = [warning(Msg("campaign-fault-episode-by-hand", name=id_, file=parent.file))]
    try:
        with Game.open(ledger.folder / parent.file) as game, game.atomically():
            has_another_end = episode.result and _episode_summary(
                episode.result
            ) != _episode_summary(result)
            if has_another_end and game.identity == parent.game and _is_last_step(game, id_):
                game.undo()
            if game.identity != parent.game or id_ in _episodes_in(game):
                return by_hand if has_another_end else []
            if game.is_over:
                return by_hand
            entries: list[Any] = [
                e for side in result.winners for e in episode.if_won.get(side, ())
            ]
            quartermaster = Quartermasters(state).by_system[parent.rules]
            for troop in _fallen(result):
                if troop in parent.troops:
                    entries += quartermaster.fallen_leader(game.position.state, troop) or ()
            names = list(map(state.name_of, result.winners))
            entry = {"episode": id_, "title": episode.title, "winners": names, "entries": entries}
            return game.enter(entry)
    except Refusal as refusal:
        return [*by_hand, *(warning(fault.message) for fault in refusal.faults)]


def _fallen(result: Result) -> list[str]:
    fates = result.aftermath.fates.items()
    return [id_ for id_, f in fates if f.dead + f.captured + f.deserted + f.wounded]


def _episode_summary(result: Result) -> tuple[tuple[str, ...], list[str]]:
    """All that the parent battle learns of an episode."""
    return result.winners, _fallen(result)


def _is_last_step(game: Game, episode: str) -> bool:
    with game.reading() as log:
        last = log.head().last_operation
        events = [] if last is None else log.events(log.operation(last))
    return any(isinstance(event, EpisodeEnded) and event.episode == episode for event in events)


def _episodes_in(game: Game) -> set[str]:
    report = build_report(game, "gm", whole=True)
    seen_events = [turn.before for turn in report.turns] + (
        [report.coming.entered] if report.coming else []
    )
    return {e.episode for seen in seen_events for e in seen.events if isinstance(e, EpisodeEnded)}
