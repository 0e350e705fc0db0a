"""Skill checks, alone and opposed."""

from collections.abc import Mapping
from typing import Any

from voevoda.kit.character_sheet import CHECK_TN, USUAL_FIGURE, Figure, Skill, roll_check
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.declarations import CheckOrder
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.state import CheckResult, Fighter
from voevoda.systems.duel.turn.exchange import Exchange


def make_checks(exchange: Exchange, ordered: Mapping[str, CheckOrder]) -> dict[str, int]:
    """Returns the successes of each who made his check."""
    able = {id_: check for id_, check in ordered.items() if exchange.fighters[id_].is_active}
    while lone := [i for i, check in able.items() if check.against not in (None, *able)]:
        for id_ in lone:
            side = exchange.fighters[id_].side
            exchange.events.append(ev.Lapsed(seen_by=(side,), fighter=id_, why="no-rival"))
            del able[id_]
    scores = {id_: _roll(exchange, exchange.fighters[id_], check) for id_, check in able.items()}

    def need(check: CheckOrder) -> int:
        return scores[check.against] + 1 if check.against else check.need

    for id_, check in able.items():
        failing = scores[id_] < need(check)
        scores[id_] += exchange.boost(exchange.fighters[id_], CHECK_TN, failing=failing)
    for id_, check in able.items():
        result = exchange.fighters[id_].check = CheckResult(scores[id_], scores[id_] >= need(check))
        event = ev.CheckDecided(
            seen_by=None,
            fighter=id_,
            successes=result.successes,
            need=need(check),
            rival=check.against,
            passed=result.passed,
        )
        exchange.events.append(event)
    return scores


def check_pool(arena: Arena, fighter: Fighter, skill: Skill | None, figure: Figure) -> int:
    level = fighter.skills.get(skill, 0) if skill else 0
    pool = arena.perception(fighter) if figure == "perception" else arena.figures(fighter)[figure]
    pool += level + arena.bonus(fighter, f"check_{skill}") - arena.test_penalty(fighter)
    return pool - (arena.fight.terrain if figure == "mobility" else 0)


def _roll(exchange: Exchange, fighter: Fighter, check: CheckOrder) -> int:
    skill = check.skill
    figure = check.attribute or (skill and USUAL_FIGURE[skill])
    assert figure is not None
    level = fighter.skills.get(skill, 0) if skill else 0
    pool = check_pool(exchange.arena, fighter, skill, figure)
    name, shares = f"{fighter.id}.check", exchange.shares(fighter, figure, skill or "")
    made = roll_check(exchange.dice, name, pool, level, roll_all=exchange.rules.master_rolls_all)
    event = ev.Checked(
        seen_by=None,
        rolls=(name,),
        fighter=fighter.id,
        skill=skill,
        attribute=figure,
        sure=made.sure,
        by_rules=shares,
    )
    exchange.events.append(event)
    return made.successes


def roll_save(exchange: Exchange, fighter: Fighter, what: Any) -> int:
    """Check a figure or a skill for one of the GM's own rules, and return the successes."""
    skill, figure = what if what in USUAL_FIGURE else None, USUAL_FIGURE.get(what, what)
    arena, level = exchange.arena, fighter.skills.get(what, 0)
    pool = check_pool(arena, fighter, skill, figure) + arena.bonus(fighter, "saves")
    name, shares = f"{fighter.id}.save", exchange.shares(fighter, figure, what, "saves")
    made = roll_check(exchange.dice, name, pool, level, roll_all=exchange.rules.master_rolls_all)
    event = ev.Saved(
        seen_by=None,
        rolls=(name,),
        fighter=fighter.id,
        what=what,
        successes=made.successes,
        sure=made.sure,
        by_rules=shares,
    )
    exchange.events.append(event)
    return made.successes
