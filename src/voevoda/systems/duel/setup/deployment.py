"""From a scenario to a fight."""

from collections.abc import Iterator

from voevoda.core.dice import Dice
from voevoda.core.faults import Fault, collect, refuse_errors, warning
from voevoda.core.messages import Msg
from voevoda.core.scenario import id_faults
from voevoda.core.turns import Change
from voevoda.systems.duel.abilities.world import open_exchange
from voevoda.systems.duel.amendments import AMENDMENT_KEY
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.setup.roster import (
    boon_points_spent,
    budget_faults,
    check_fighter_count,
    enlist,
    fighter_faults,
)
from voevoda.systems.duel.setup.scenario import DuelScenario, FighterSheet
from voevoda.systems.duel.state import Fight, Fighter
from voevoda.systems.duel.tables.characters import SUPERIOR_LEVELS, TALENT_LEVELS
from voevoda.systems.duel.turn.rounds import refresh


def deploy(rules: Rules, scenario: DuelScenario, dice: Dice) -> Change[Fight]:
    sides = {id_: side.name or id_ for id_, side in scenario.sides.items()}
    listed = [
        (side, id_, sheet)
        for side, roster in scenario.sides.items()
        for id_, sheet in roster.fighters.items()
    ]
    check_fighter_count(len(listed), "sides")
    places = {id_: ("sides", side, "fighters", id_) for side, id_, _ in listed}
    every_place = [("sides", side, "fighters", id_) for side, id_, _ in listed]
    refuse_errors(id_faults([*(("sides", s) for s in sides), *every_place], [AMENDMENT_KEY]))
    surgeons = {id_: side.surgeon for id_, side in scenario.sides.items() if side.surgeon}
    fight = Fight(terrain=scenario.terrain, sides=sides, fighters={}, surgeons=surgeons)
    arena = Arena(rules, fight)
    faults: list[Fault] = []
    for side, id_, sheet in listed:
        with collect(faults, *places[id_]):
            enlist(arena, side, id_, sheet)
    refuse_errors(faults)
    for _, id_, sheet in listed:
        fighter = arena.fighters[id_]
        found = [*fighter_faults(arena, fighter), *_limit_warnings(arena, fighter, sheet)]
        found += budget_faults(rules, sheet, fighter)
        faults += [fault.under(*places[id_]) for fault in found]
    warnings = refuse_errors(faults)
    exchange = open_exchange(arena, dice, {})
    for fighter in arena.fighters.values():
        refresh(exchange, fighter)
    return Change(arena.fight, exchange.events, warnings)


def _limit_warnings(arena: Arena, fighter: Fighter, sheet: FighterSheet) -> Iterator[Fault]:
    limits = {
        "talents": sum(level <= fighter.school for level in TALENT_LEVELS),
        "superior": sum(level <= fighter.school for level in SUPERIOR_LEVELS)
        + arena.bonus(fighter, "superior"),
    }
    if fighter.style:
        limits["proficiencies"] = arena.rules.styles[fighter.style].proficiencies
    for key, limit in limits.items():
        if len(set(getattr(fighter, key) or ())) > limit:
            yield warning(Msg("duel-fault-too-many", limit=limit), key)
    has_firearm = any(arm.proficiency == "firearm" for arm in arena.arms(fighter))
    if arena.rules.heads[fighter.ammo].firearm and not has_firearm:
        yield warning(Msg("duel-fault-no-firearm"), "ammo")
    if sheet.boon_points is not None and sheet.budget is None:
        short = boon_points_spent(fighter) - sheet.boon_points
        if short > 0:
            yield warning(Msg("duel-fault-boon-points", short=short), "boon_points")
    for key, rows in (("boons", arena.rules.boons), ("banes", arena.rules.banes)):
        for name in getattr(fighter, key):
            if name not in rows and name not in arena.rules.book.mentioned("has"):
                yield warning(Msg("duel-fault-story-trait", name=name), key, name)
