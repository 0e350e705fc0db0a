"""What one viewer knows of a campaign. A faction knows its own affairs, and of others' nothing."""

from dataclasses import dataclass

from voevoda.campaign.ledger import Ledger, LedgerUndo
from voevoda.campaign.notes import Note
from voevoda.campaign.quartermasters import Quartermasters
from voevoda.campaign.state import CampaignState, Faction, Force, Place, Prisoners, TroopRecord
from voevoda.core.faults import Refusal, unknown
from voevoda.core.messages import Term, Text, joined
from voevoda.core.viewers import GM, PUBLIC, Viewer


@dataclass(frozen=True)
class Upkeep:
    money: float  # a day
    limit: float


@dataclass(frozen=True)
class Headcount:
    living: int
    captive: int


@dataclass(frozen=True)
class BattleView:
    title: str
    rules: str
    status: str
    winners: tuple[str, ...]


@dataclass(frozen=True)
class CampaignView:
    title: str
    viewer: str
    day: int
    turn: int
    names: dict[str, str]  # of every faction, and of the troops that its prisoners come from
    places: dict[str, Place]
    battles: dict[str, BattleView]
    factions: dict[str, Faction]
    upkeep: dict[str, Upkeep]
    heads: dict[str, Headcount]
    forces: dict[str, Force]
    troops: dict[str, TroopRecord]
    prisoners: dict[str, Prisoners]
    notes: tuple[Note, ...]
    undos: tuple[LedgerUndo, ...]
    stances: dict[str, Term]


def viewer_in(state: CampaignState, id_: str) -> Viewer:
    """A faction sees all its forces; a seat, those that it commands."""
    if id_ in (GM.id, PUBLIC.id):
        return GM if id_ == GM.id else PUBLIC
    if id_ in state.factions:
        return Viewer(id_, id_)
    if (seat := state.seats.get(id_)) is None:
        known = [*state.factions, *state.seats, GM.id, PUBLIC.id]
        raise Refusal(unknown("fault-unknown-side", id_, known))
    return Viewer(id_, seat.side, None if seat.commands is None else frozenset(seat.commands))


def view_of(ledger: Ledger, viewer_id: str, since: int = 0) -> tuple[CampaignView, dict[str, Text]]:
    """The view, with the notes from day `since`; and the condition of each troop in it."""
    with ledger.journal.transaction(write=False):
        state, history, undos = ledger.state, ledger.history(), ledger.undos()
    viewer, quartermasters = viewer_in(state, viewer_id), Quartermasters(state)
    factions = {id_: f for id_, f in state.factions.items() if viewer.among((id_,))}
    forces = {
        i: f for i, f in state.forces.items() if not f.is_gone and viewer.commands(f.faction, i)
    }
    troops = {id_: troop for force in forces for id_, troop in state.members(force).items()}
    prisoners = {
        id_: group
        for id_, group in state.prisoners.items()
        if viewer.among((group.captor, state.faction_id(group.troop)))
    }
    view = CampaignView(
        ledger.info.title,
        viewer_id,
        state.day,
        state.day // state.turn_days + 1,
        {id_: faction.name for id_, faction in state.factions.items()}
        | {group.troop: state.troops[group.troop].name for group in prisoners.values()},
        state.places,
        {
            id_: BattleView(b.title, b.rules, b.status, b.result.winners if b.result else ())
            for id_, b in state.battles.items()
        },
        factions,
        {
            i: Upkeep(
                quartermasters.faction_upkeep(i, "money"), quartermasters.faction_upkeep(i, "limit")
            )
            for i in factions
        },
        {id_: Headcount(state.living(id_), state.captive(id_)) for id_ in factions},
        forces,
        troops,
        prisoners,
        tuple(
            n for record in history for n in record.notes if n.day >= since and n.reaches(viewer)
        ),
        tuple(undo for undo in undos if undo.made_on >= since),
        quartermasters.stances(),
    )
    return view, {id_: text for id_ in troops if (text := _condition(quartermasters, id_))}


def _condition(quartermasters: Quartermasters, id_: str) -> Text | None:
    record = quartermasters.state.troops[id_]
    systems = dict.fromkeys((record.keeper, *record.condition))
    descriptions = [
        quartermasters.by_system[system].describe(quartermasters.troop(id_, system))
        for system in systems
    ]
    return joined(filter(None, descriptions)) if any(descriptions) else None
