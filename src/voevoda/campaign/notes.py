"""What happened in a campaign, and who may know it."""

from dataclasses import dataclass, replace

from voevoda.campaign.state import CampaignState
from voevoda.core.messages import Term
from voevoda.core.quartermaster import News
from voevoda.core.viewers import Audience, Viewer


@dataclass(frozen=True)
class Note:
    """`what` names its message, and `values` fill it."""

    what: str
    day: int
    seen_by: Audience
    force: str | None  # if given, only the seat that commands it may know
    values: dict[str, str | int | Term]
    catalogue: str = "campaign"  # or the system whose news it is

    def reaches(self, viewer: Viewer) -> bool:
        if not viewer.among(self.seen_by):
            return False
        return self.force is None or viewer.commands(viewer.side or "", self.force)


def public_note(state: CampaignState, what: str, **values: str | int | Term) -> Note:
    return Note(what, state.day, None, None, values)


def factions_note(
    state: CampaignState, what: str, *factions: str, **values: str | int | Term
) -> Note:
    return Note(what, state.day, factions, None, values)


def force_note(state: CampaignState, what: str, id_: str, **values: str | int | Term) -> Note:
    force = state.forces[id_]
    return Note(what, state.day, (force.faction,), id_, {"force": force.name, **values})


def troop_note(state: CampaignState, what: str, id_: str, **values: str | int | Term) -> Note:
    troop = state.troops[id_]
    return force_note(state, what, troop.force, troop=troop.name, **values)


def system_note(state: CampaignState, system: str, id_: str, news: News) -> Note:
    return replace(troop_note(state, news.what, id_, **news.values), catalogue=system)
