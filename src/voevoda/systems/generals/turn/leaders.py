"""Commanders and heroes in a round: their deeds and their misfortunes."""

from collections.abc import Iterator, Mapping
from typing import Literal

from voevoda.core.dice import Dice
from voevoda.systems.generals.abilities.world import Theatre
from voevoda.systems.generals.events import battle as ev
from voevoda.systems.generals.mechanics.elements import is_zealous
from voevoda.systems.generals.mechanics.rolls import check, rule_parts, wound
from voevoda.systems.generals.orders import Order
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import FIT, Battle, Hero
from voevoda.systems.generals.tables.numbers import CASUALTY_STEP, Part, Parts, itemised, total

_HEROISM = Part("base", 5)
_MASTERY = 15
_DEED_BONUS = {"critical": 2, "success": 1, "failure": 0}


def risks_in(battle: Battle, orders: Mapping[str, Order]) -> dict[str, int]:
    """By the id of each leader who was given one."""
    risks = {battle.commander_of(side): order.risk for side, order in orders.items()}
    return risks | {id_: risk for order in orders.values() for id_, risk in order.heroes.items()}


def _leaders(battle: Battle, id_: str) -> Iterator[tuple[str, str | None, Hero]]:
    """Each fit leader, with his id as a piece and as a hero. The commander comes first."""
    side = battle.sides[id_]
    if side.commander in FIT:
        commander = Hero(
            name=side.commander_name,
            side=id_,
            skill=side.strategy,
            status=side.commander,
            rule_state=side.commander_rules,
        )
        yield battle.commander_of(id_), None, commander
    for hero_id, hero in battle.fit_heroes(id_).items():
        yield hero_id, hero_id, hero


def attempt_deeds(world: Theatre, side: str) -> int:
    """What they add to the side's roll."""
    rules, battle, engine, bonuses = world.rules, world.state, world.engine, 0
    for piece, id_, hero in _leaders(battle, side):
        if id_ is None and rules.heroism == "rulebook":
            continue
        engine.disclose_to_owner(piece, "heroism", "skill")
        roll, risk = f"{id_ or side}.heroism", world.risks.get(piece, 0)
        parts = _heroism_parts(rules, battle, hero, risk, is_commander=id_ is None)
        bonus = _DEED_BONUS[engine.dice.outcome(check, roll, total(parts))]
        world.events.append(
            ev.HeroismRolled(
                seen_by=(side,),
                rolls=(roll,),
                side=side,
                hero=id_,
                name=hero.name,
                parts=parts,
                bonus=bonus,
            )
        )
        if bonus:
            bonuses += bonus
            engine.note("deed", piece)
    return bonuses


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
    hurt = [wound(rules)] if hero.status == "wounded" else []
    return itemised(_HEROISM, *parts, *hurt, *rule_parts(hero, "heroism"))


def suffer_misfortunes(world: Theatre, side: str, casualties: int) -> None:
    rules, battle, engine = world.rules, world.state, world.engine
    base = Part("base", rules.wounds["misfortune"])
    carnage = Part("carnage", casualties // CASUALTY_STEP * rules.wounds["per_5"])
    for piece, id_, hero in list(_leaders(battle, side)):
        engine.disclose_to_owner(piece, "misfortune")
        roll, risk = f"{id_ or side}.misfortune", Part("risk", world.risks.get(piece, 0))
        parts = itemised(base, risk, carnage, *rule_parts(hero, "misfortune"))
        harm = engine.dice.outcome(
            _harm, roll, total(parts), rules.wounds["fatal_by"], rules.misfortune_on_equal
        )
        world.events.append(
            ev.MisfortuneRolled(
                seen_by=(side,),
                rolls=(roll,),
                side=side,
                hero=id_,
                name=hero.name,
                parts=parts,
                hit=harm is not None,
            )
        )
        if harm is not None:
            world.hit(piece, harm, battle.enemy(side))


def _harm(
    dice: Dice, name: str, number: int, fatal_by: int, on_equal: bool
) -> Literal["wounded", "dead"] | None:
    under = number - dice.total(name, 3, 6)
    if under < 0 or (under == 0 and not on_equal):
        return None
    return "dead" if under >= fatal_by else "wounded"
