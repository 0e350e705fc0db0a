"""Starting a battle, or an episode inside one, from the ledger's troops."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import Field

from voevoda.campaign.ledger import Ledger
from voevoda.campaign.quartermasters import Quartermasters
from voevoda.campaign.state import BattleRecord, CampaignState
from voevoda.campaign.steps import Step
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import (
    Fault,
    Refusal,
    collect,
    faults_under,
    find,
    illegal,
    refuse_errors,
    require_known,
    unknown,
    warning,
)
from voevoda.core.house_rules import overlay
from voevoda.core.messages import Msg
from voevoda.core.quartermaster import Situation, Troop
from voevoda.core.schema import Id, Model, dump, parse
from voevoda.core.spelling import canonical
from voevoda.formats.files.attachments import Attachments
from voevoda.formats.files.normalise import normalise_scenario
from voevoda.formats.files.source import Source
from voevoda.formats.packs.include import with_packs
from voevoda.referee.entries import apply_entry
from voevoda.referee.game import Game
from voevoda.referee.game_setup import system_of
from voevoda.referee.turn_seeds import SeedSource


class _Contingent(Model):
    """The forces and single troops that a faction sends to a battle."""

    forces: tuple[Id, ...] = ()
    troops: tuple[Id, ...] = ()


class _BattleKeys(Model):
    """The keys of a battle's scenario that the campaign reads itself."""

    rules: str
    sides: dict[Id, dict[str, Any]]
    episode_of: str | None = None
    if_won: dict[Id, tuple[Any, ...]] = Field(default_factory=dict)
    house_rules: dict[str, Any] = Field(default_factory=dict)


@dataclass(frozen=True)
class _Army:
    troops: list[Troop]
    situation: Situation
    places: set[str]


@dataclass(frozen=True)
class _Muster:
    plan: _BattleKeys
    scenario: dict[str, Any]
    armies: dict[str, _Army]
    warnings: list[Fault]


def begin_battle(
    ledger: Ledger,
    path: str | Path,
    data: Any,
    files: Attachments = None,
    seeds: SeedSource | None = None,
) -> list[Fault]:
    """Write a new game file, and mark its troops as engaged. The file's stem is the battle's id."""
    kind = system_of(data)
    source = with_packs(
        kind,
        Source(normalise_scenario(kind, data)),
        files,
        in_force=ledger.state.house_rules.get(kind.name),
        within=ledger.info.typed,
    )
    with source.blamed():
        return [*source.warnings, *_begin(ledger, path, source.data, files, seeds)]


def muster(ledger: Ledger, data: Any) -> tuple[dict[str, Any], dict[str, list[str]]]:
    """The whole scenario that a battle would start from, and the ids of each faction's troops."""
    made = _muster(ledger, data)
    return made.scenario, {s: [troop.id for troop in a.troops] for s, a in made.armies.items()}


def _muster(ledger: Ledger, data: Any) -> _Muster:
    typed, rest = _split_keys(data, _BattleKeys)
    plan = parse(_BattleKeys, typed)
    state, system = ledger.state, canonical(plan.rules)
    if system not in state.systems:
        raise Refusal(unknown("campaign-fault-system", plan.rules, state.systems, "rules"))
    quartermasters = Quartermasters(state)
    house_rules = overlay(state.house_rules.get(system, {}), plan.house_rules)
    with faults_under("house_rules"):
        quartermasters.set_rules(system, house_rules)
    sides, armies = _armies(quartermasters, system, plan)
    scenario = {"language": ledger.info.language, **rest, "rules": system, "sides": sides}
    scenario.setdefault("players", _players(state, armies))
    called = {side: (army.troops, army.situation) for side, army in armies.items()}
    scenario = quartermasters.by_system[system].muster(
        scenario | {"house_rules": house_rules}, called
    )
    return _Muster(plan, scenario, armies, list(_stances_overruled(quartermasters, sides, armies)))


def _begin(
    ledger: Ledger, path: str | Path, data: Any, files: Attachments, seeds: SeedSource | None
) -> list[Fault]:
    id_ = Path(path).stem
    with ledger.journal.transaction():
        if id_ in (state := ledger.state).battles:
            raise Refusal(illegal(Msg("campaign-fault-battle-taken", name=id_)))
        made = _muster(ledger, data)
        plan, armies, system = made.plan, made.armies, canonical(made.plan.rules)
        game, warnings = Game.start(made.scenario, seeds, files)
        warnings += made.warnings
        with game:
            troops = {troop.id: troop for army in armies.values() for troop in army.troops}
            if duplicates := sorted(
                game.position.names.keys() & state.troops.keys() - troops.keys()
            ):
                raise Refusal(
                    illegal(Msg("campaign-fault-twin", names=", ".join(duplicates)), "sides")
                )
            file, title = _relative(Path(path), ledger.folder), game.info.title or id_
            record = BattleRecord(
                title,
                system,
                file,
                game.identity,
                tuple(armies),
                troops,
                plan.episode_of,
                plan.if_won,
            )
            if plan.episode_of is not None:
                _check_episode(ledger, state, record, game.position.sides)
            ledger.apply(Step("begin", dump(BattleRecord, record), id_))
            # Last, so that a failure here undoes the step. A crash after it leaves a spare file.
            game.save_as(path)
    return warnings


def _split_keys(data: Any, model: type[Model]) -> tuple[Any, dict[str, Any]]:
    """The keys that the model knows, and the others."""
    if not isinstance(data, dict):
        return data, {}
    own = {key: value for key, value in data.items() if canonical(key) in model.model_fields}
    return own, {canonical(key): value for key, value in data.items() if key not in own}


def _relative(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # another drive
        return path.resolve().as_posix()


def _armies(
    quartermasters: Quartermasters, system: str, plan: _BattleKeys
) -> tuple[dict[str, Any], dict[str, _Army]]:
    sides, armies = {}, {}
    faults: list[Fault] = []
    if plan.episode_of is not None:
        find(quartermasters.state.unfinished, plan.episode_of, "episode_of")
    elif plan.if_won:
        faults.append(illegal(Msg("campaign-fault-stakes"), "if_won"))
    for side, keys in plan.sides.items():
        typed, sides[side] = _split_keys(keys, _Contingent)
        if typed:
            with collect(faults, "sides", side):
                armies[side] = _army(
                    quartermasters, system, side, parse(_Contingent, typed), plan.episode_of
                )
                sides[side].setdefault("name", quartermasters.state.factions[side].name)
    refuse_errors(faults)
    if not armies:
        raise Refusal(illegal(Msg("campaign-fault-no-forces"), "sides"))
    if len(places := {place for army in armies.values() for place in army.places}) > 1:
        raise Refusal(
            illegal(Msg("campaign-fault-apart", places=", ".join(sorted(places))), "sides")
        )
    return sides, armies


def _army(
    quartermasters: Quartermasters,
    system: str,
    side: str,
    contingent: _Contingent,
    within: str | None,
) -> _Army:
    state = quartermasters.state
    state.faction(side)
    forces = {id_: state.force(id_, "forces").faction for id_ in contingent.forces}
    owners = forces | {
        id_: state.forces[state.troop(id_, "troops").force].faction for id_ in contingent.troops
    }
    if foreign := next((id_ for id_, owner in owners.items() if owner != side), None):
        raise Refusal(illegal(Msg("fault-not-your-side", name=foreign)))

    def can_fight(id_: str) -> bool:
        troop = state.troops[id_]
        return troop.kind in quartermasters.by_system[system].keeps and id_ in state.present(
            troop.force
        )

    if unfit := next((id_ for id_ in contingent.troops if not can_fight(id_)), None):
        raise Refusal(illegal(Msg("campaign-fault-unfit", name=unfit), "troops"))
    members = (id_ for force in forces for id_ in state.members(force))
    if not (ids := list(dict.fromkeys(filter(can_fight, (*members, *contingent.troops))))):
        raise Refusal(illegal(Msg("campaign-fault-unfit", name=", ".join(forces)), "forces"))
    state.require_idle(id_ for id_ in ids if state.battles_of(id_) != [within])
    homes = [state.troops[id_].force for id_ in ids]
    troops = [quartermasters.troop(id_, system) for id_ in ids]
    places = {state.forces[home].place for home in homes}
    if (limit := state.factions[side].limit) is not None:
        limit = max(0, round(limit - quartermasters.limit_taken(side, but=set(ids)), 6))
    return _Army(
        troops, replace(quartermasters.situation_with_nearby(homes[0], system), limit=limit), places
    )


def _stances_overruled(
    quartermasters: Quartermasters, sides: dict[str, Any], armies: dict[str, _Army]
) -> Iterator[Fault]:
    """Warn where the typed stance differs from the ledger's.

    The typed one is used, but the GM may have forgotten that a change takes effect next morning.
    """
    for side, army in armies.items():
        force = quartermasters.state.forces[quartermasters.state.troops[army.troops[0].id].force]
        known, typed = list(quartermasters.stances()), canonical(str(sides[side].get("stance")))
        if typed not in known or not (force.stance or force.next_stance):
            continue
        if typed != canonical(str(army.situation.side.get("stance", known[0]))):
            message = Msg("campaign-fault-stance-overruled", force=force.name)
            yield warning(message, "sides", side, "stance")


def _players(state: CampaignState, armies: dict[str, _Army]) -> dict[str, Any]:
    """The battle's `players`, from the ledger's seats. A seat with a whole army leads its side."""
    players: dict[str, Any] = {}
    for side, army in armies.items():
        left = [troop.id for troop in army.troops]
        seats = {id_: seat for id_, seat in state.seats.items() if seat.side == side}
        for id_ in sorted(seats, key=lambda id_: seats[id_].commands is None):
            forces = seats[id_].commands
            own = [troop for troop in left if forces is None or state.troops[troop].force in forces]
            left = [troop for troop in left if troop not in own]
            if own:
                takes_the_rest = forces is None or len(own) == len(army.troops)
                players[id_] = {"side": side, "commands": None if takes_the_rest else own}
    return players


def _check_episode(
    ledger: Ledger, state: CampaignState, episode: BattleRecord, sides: Sequence[str]
) -> None:
    """Check that the episode's leaders are in the parent battle, and dry-run `if_won` there."""
    parent = state.battles[episode.within or ""]
    if not (leaders := [id_ for id_ in episode.troops if id_ in parent.troops]):
        raise Refusal(illegal(Msg("campaign-fault-not-there"), "episode_of"))
    with Game.open(ledger.folder / parent.file) as game:
        position, quartermaster = game.position, Quartermasters(state).by_system[parent.rules]
    for id_ in leaders:
        if (fall_entries := quartermaster.fallen_leader(position.state, id_)) is None:
            raise Refusal(
                illegal(Msg("campaign-fault-no-episodes", name=parent.rules), "episode_of")
            )
        if not fall_entries:
            raise Refusal(illegal(Msg("campaign-fault-unfit", name=id_), "sides"))
    for side, entries in episode.if_won.items():
        require_known("fault-unknown-side", side, sides, "if_won", side)
        for index, entry in enumerate(entries):
            with faults_under("if_won", side, index):
                apply_entry(position, entry, Sampled(0))
