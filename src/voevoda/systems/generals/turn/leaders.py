"""Commanders and heroes in a round: their deeds and their misfortunes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.systems.generals.events import battle as ev
from voevoda.systems.generals.mechanics.elements import is_zealous
from voevoda.systems.generals.mechanics.rolls import check, wound
from voevoda.systems.generals.orders import Order
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import FIT, Battle, Hero
from voevoda.systems.generals.tables.numbers import CASUALTY_STEP, Part, Parts, itemised, total

_HEROISM = Part("base", 5)
_MASTERY = 15
_DEED_BONUS = {"critical": 2, "success": 1, "failure": 0}


def _leaders(battle: Battle, id_: str, order: Order) -> Iterator[tuple[str | None, Hero, int]]:
    """Each fit leader with his risk. The commander comes first, as a hero without an id."""
    side = battle.sides[id_]
    if side.commander in FIT:
        commander = Hero(
            name=side.commander_name, side=id_, skill=side.strategy, status=side.commander
        )
        yield None, commander, order.risk
    for hero_id, hero in battle.fit_heroes(id_).items():
        yield hero_id, hero, order.heroes.get(hero_id, 0)


def attempt_deeds(
    rules: Rules, battle: Battle, side: str, order: Order, dice: Dice
) -> Iterator[ev.HeroismRolled]:
    for id_, hero, risk in _leaders(battle, side, order):
        if id_ is None and rules.heroism == "rulebook":
            continue
        roll = f"{id_ or side}.heroism"
        parts = _heroism_parts(rules, battle, hero, risk, is_commander=id_ is None)
        bonus = _DEED_BONUS[dice.outcome(check, roll, total(parts))]
        yield ev.HeroismRolled(
            seen_by=(side,),
            rolls=(roll,),
            side=side,
            hero=id_,
            name=hero.name,
            parts=parts,
            bonus=bonus,
        )


def _heroism_parts(
    rules: Rules, battle: Battle, hero: Hero, risk: int, *, is_commander: bool
) -> Parts:
    unit = battle.active(hero.side).get(hero.leads or "")
    zealous = unit is not None and is_zealous(rules, unit)
    if rules.heroism == "parent":
        parts = [
            Part("risk", risk),
            Part("commander", int(is_commander)),
            Part("mastery", int(hero.skill >= _MASTERY)),
            Part("zealots", int(zealous)),
        ]
    else:
        leads = unit is not None and not (zealous and rules.zealot_bonus == "replace")
        parts = [
            Part("mastery", int(hero.skill > _MASTERY or hero.useful)),
            Part("leads", int(leads)),
            Part("zealots", 2 * zealous),
        ]
    return itemised(_HEROISM, *parts, *([wound(rules)] if hero.status == "wounded" else []))


def suffer_misfortunes(
    rules: Rules, battle: Battle, side: str, order: Order, casualties: int, dice: Dice
) -> Iterator[Event]:
    base = Part("base", rules.wounds["misfortune"])
    carnage = Part("carnage", casualties // CASUALTY_STEP * rules.wounds["per_5"])
    for id_, hero, risk in list(_leaders(battle, side, order)):
        roll = f"{id_ or side}.misfortune"
        parts = itemised(base, Part("risk", risk), carnage)
        harm = dice.outcome(
            _harm, roll, total(parts), rules.wounds["fatal_by"], rules.misfortune_on_equal
        )
        yield ev.MisfortuneRolled(
            seen_by=(side,),
            rolls=(roll,),
            side=side,
            hero=id_,
            name=hero.name,
            parts=parts,
            hit=harm is not None,
        )
        if harm is None:
            continue
        status: ev.Harm = "out" if harm == hero.status == "wounded" else harm
        if id_ is None:
            battle.sides[side].commander = status
        else:
            battle.heroes[id_] = replace(hero, status=status)
        yield ev.LeaderHit(seen_by=None, side=side, hero=id_, name=hero.name, status=status)


def _harm(
    dice: Dice, name: str, number: int, fatal_by: int, on_equal: bool
) -> Literal["wounded", "dead"] | None:
    under = number - dice.total(name, 3, 6)
    if under < 0 or (under == 0 and not on_equal):
        return None
    return "dead" if under >= fatal_by else "wounded"
