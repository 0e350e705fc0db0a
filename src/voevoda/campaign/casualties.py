"""Applying a troop's losses and gains to the ledger, so that no man is lost or counted twice."""

from collections.abc import Iterator

from voevoda.campaign.notes import Note, factions_note, system_note, troop_note
from voevoda.campaign.state import CampaignState, Prisoners
from voevoda.core.quartermaster import Fate


def _recall_wounded_and_captured(state: CampaignState, id_: str) -> None:
    troop = state.troops[id_]
    held = [key for key, group in state.prisoners.items() if group.troop == id_]
    troop.men, troop.healing = troop.living + sum(state.prisoners.pop(key).men for key in held), []


def apply_fate(
    state: CampaignState, id_: str, fate: Fate, system: str, occasion: str
) -> Iterator[Note]:
    """A loss is capped at the men present: an episode may have taken some of them first."""
    troop, faction = state.troops[id_], state.faction_of(id_)
    if fate.condition is not None:
        troop.condition[system] = fate.condition
    if troop.is_disbanded:
        return
    troop.sheet = troop.sheet | fate.sheet
    yield from (system_note(state, system, id_, news) for news in fate.news)
    if fate.recruits:
        troop.men += fate.recruits
        faction.tally.raised += fate.recruits
        faction.reserves = max(0, faction.reserves - fate.recruits)
        yield troop_note(state, "reinforced", id_, men=fate.recruits)
    if troop.kind == "character" and fate.dead and not troop.men:
        _recall_wounded_and_captured(state, id_)  # a death overrides an earlier wound or capture
    if troop.kind == "unit" and fate.dead + fate.captured + fate.deserted > troop.men:
        yield factions_note(state, "cut", battle=occasion, troop=troop.name)
    lost = []
    for men in (fate.dead, fate.captured, fate.deserted, fate.wounded, fate.discharged):
        lost.append(min(men, troop.men))
        troop.men -= lost[-1]
    dead, captured, deserted, wounded, discharged = lost
    faction.tally.dead += dead
    faction.tally.deserted += deserted
    faction.tally.discharged += discharged
    if discharged:
        yield troop_note(state, "disbanded", id_, men=discharged)
    if wounded:
        troop.healing.append((wounded, state.day + fate.days_to_heal))
    if captured:
        captor = fate.captor or ""
        state.prisoners[f"{occasion}/{id_}"] = Prisoners(id_, captor, captured, fate.ransom)
        parties, by = (state.faction_id(id_), captor), state.name_of(captor)
        yield factions_note(
            state, f"{troop.kind}-captured", *parties, troop=troop.name, men=captured, captor=by
        )
    for what, men in (("dead", dead), ("deserted", deserted), ("wounded", wounded)):
        if men:
            yield troop_note(state, f"{troop.kind}-{what}", id_, men=men)
