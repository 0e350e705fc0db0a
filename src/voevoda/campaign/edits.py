"""The GM's edits, which set values of the campaign's state by their paths."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple
from math import inf
from typing import Any

from voevoda.campaign.notes import Note, factions_note, public_note
from voevoda.campaign.quartermasters import Quartermasters
from voevoda.campaign.state import CampaignState
from voevoda.core.faults import Refusal, faults_under, find, illegal, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import dump, parse
from voevoda.referee.edits import set_values

_EDITABLE = ("factions", "places", "forces", "troops", "prisoners")


def values_at(state: CampaignState, values: Mapping[str, Any]) -> dict[str, Any]:
    """What stands now at each path that an edit would set."""
    data = dump(CampaignState, state)
    editable = {key: data[key] for key in _EDITABLE}
    return {
        path: next(iter(set_values(editable, {path: new}).values())) for path, new in values.items()
    }


def _shifted(value: Any, was: Any, now: Any) -> Any:
    return value + now - was if {type(value), type(was), type(now)} == {int} else value


def apply_edit(
    before: CampaignState, values: Mapping[str, Any], why: str, were: Mapping[str, Any]
) -> tuple[CampaignState, list[Note]]:
    if not why.strip():
        raise Refusal(unreadable(Msg("fault-edit-why")))
    # When an edit is replayed after a battle's result has changed, it shifts a number by the same
    # amount as it first did.
    now = values_at(before, values)
    shifted = {path: _shifted(value, were[path], now[path]) for path, value in values.items()}
    data = dump(CampaignState, before)
    editable = {key: data[key] for key in _EDITABLE}
    old = set_values(editable, shifted)
    state = parse(CampaignState, data | editable)
    if lost := before.ids - state.ids:
        raise Refusal(illegal(Msg("fault-edit-removes", names=", ".join(sorted(lost)))))
    _check_references(state)
    for id_, faction in state.factions.items():
        # An edit is recorded in the accounts and the tally, so that the sums still hold.
        if coins := faction.money - sum(faction.accounts.values()):
            faction.accounts["gm"] = faction.accounts.get("gm", 0) + coins
        tally = faction.tally
        counted = state.living(id_) + state.captive(id_) + tally.dead + tally.deserted
        surplus = counted + tally.discharged + tally.sold - tally.raised
        tally.raised += max(0, surplus)
        tally.discharged += max(0, -surplus)
    paths = ", ".join(dict.fromkeys(_owner_name(state, path) for path in old))
    return state, [
        public_note(state, "edited", why=why),
        factions_note(state, "values", paths=paths),
    ]


def _owner_name(state: CampaignState, path: Sequence[str]) -> str:
    """Of the faction, place, force or troop whose value it is."""
    owner = getattr(state, path[0]).get(path[1]) if len(path) > 1 else None
    return getattr(owner, "name", None) or ".".join(path[:2])


def _check_references(state: CampaignState) -> None:
    quartermasters = Quartermasters(state)
    _check_forces(quartermasters)
    _check_prisoners(state)
    for id_, faction in state.factions.items():
        if (least := min(faction.reserves, *astuple(faction.tally))) < 0:
            raise Refusal(
                illegal(Msg("fault-want-at-least", limit=0, value=least), "factions", id_)
            )
    for id_, troop in state.troops.items():
        with faults_under("troops", id_):
            find(state.forces, troop.force, "force")
            find(quartermasters.by_system, troop.keeper, "keeper")
            if min(troop.men, *(men for men, _ in troop.healing), troop.full - troop.living) < 0:
                raise Refusal(illegal(Msg("campaign-fault-men", full=troop.full), "men"))
            if troop.living and (troop.is_disbanded or state.forces[troop.force].is_gone):
                raise Refusal(illegal(Msg("campaign-fault-use-disband")))
            with faults_under("sheet"):
                quartermasters.enlist(id_, troop.kind, troop.force, troop.sheet)
            for system in troop.condition:
                with faults_under("condition", system):
                    find(quartermasters.by_system, system).describe(
                        quartermasters.troop(id_, system)
                    )


def _check_forces(quartermasters: Quartermasters) -> None:
    state = quartermasters.state
    for id_, force in state.forces.items():
        state.faction(force.faction, "forces", id_, "faction")
        find(state.places, force.place, "forces", id_, "place")
        for key in ("stance", "next_stance"):
            if (stance := getattr(force, key)) is not None:
                quartermasters.stance(stance, "forces", id_, key)


def _check_prisoners(state: CampaignState) -> None:
    for id_, group in state.prisoners.items():
        find(state.troops, group.troop, "prisoners", id_, "troop")
        for key, least in (("men", 1), ("working", 0), ("earns", 0)):
            if not least <= (value := getattr(group, key)) < inf:
                raise Refusal(illegal(Msg("fault-bad-value", value=value), "prisoners", id_, key))
        group.working = min(group.working, group.men)
