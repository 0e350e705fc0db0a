"""Every change to a campaign's state is a step. Steps are stored, so that they can be replayed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from voevoda.campaign.calendar import pass_days
from voevoda.campaign.casualties import apply_fate
from voevoda.campaign.edits import apply_edit
from voevoda.campaign.entries import apply_entry
from voevoda.campaign.notes import Note, factions_note, public_note
from voevoda.campaign.quartermasters import Quartermasters
from voevoda.campaign.state import BattleRecord, CampaignState, Result
from voevoda.core.schema import dump, parse
from voevoda.storage.limits import require_bounded_numbers


@dataclass(frozen=True)
class Step:
    kind: Literal["found", "entry", "days", "edit", "begin", "settle", "reopen"]
    data: Any = None
    battle: str = ""


def apply_step(
    before: CampaignState, step: Step, *, again: bool = False
) -> tuple[CampaignState, list[Note]]:
    """The state after the step. `before` is left as it was.

    `again` marks a replay: a replayed hire stands even if it no longer fits the faction's limit.
    """
    if step.kind == "edit":
        return apply_edit(before, **step.data)
    state = parse(CampaignState, dump(CampaignState, before))
    match step.kind:
        case "entry":
            require_bounded_numbers(step.data)
            notes = apply_entry(Quartermasters(state, enforce_limit=not again), step.data)
        case "days":
            notes = pass_days(Quartermasters(state), step.data)
        case "begin":
            battle = state.battles[step.battle] = parse(BattleRecord, step.data)
            notes = iter([public_note(state, "battle-begun", battle=battle.title)])
        case "settle":
            notes = _settle(state, step.battle, parse(Result, step.data))
        case _:
            notes = _reopen(state, state.battles[step.battle])
    return state, list(notes)


def _reopen(state: CampaignState, battle: BattleRecord) -> Iterator[Note]:
    others = dict.fromkeys(other for troop in battle.troops for other in state.battles_of(troop))
    battle.status = "reopened"
    yield public_note(state, "battle-reopened", battle=battle.title)
    for other in (id_ for id_ in others if id_ != battle.within):
        yield factions_note(state, "overlap", battle=battle.title, other=state.battles[other].title)


def _settle(state: CampaignState, id_: str, result: Result) -> Iterator[Note]:
    battle = state.battles[id_]
    battle.status, battle.result = "settled", result
    names = list(map(state.name_of, result.winners))
    what = "battle-won" if names else "battle-drawn"
    yield public_note(state, what, battle=battle.title, winners=", ".join(names))
    for troop, fate in result.aftermath.fates.items():
        if troop in state.troops:
            yield from apply_fate(state, troop, fate, battle.rules, id_)
    for side, coins in result.aftermath.spoils.items():
        if coins and side in state.factions:
            state.factions[side].add_money("spoils", coins)
            yield factions_note(
                state, "spoils", side, faction=state.factions[side].name, coins=coins
            )
