"""The phases of a turn, in order. Each reads the world as the one before left it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from voevoda.core.dice import Dice
from voevoda.core.turns import Orders, Resolution
from voevoda.systems.realm.abilities.world import open_turn
from voevoda.systems.realm.actions.base import Moment
from voevoda.systems.realm.army_orders import ARMY_ACTIONS, army_actor
from voevoda.systems.realm.events.turn import Captured, Disbanded, Ended
from voevoda.systems.realm.orders import Order
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import World
from voevoda.systems.realm.turn.aftermath import retreat, take_losses
from voevoda.systems.realm.turn.battles import Battlefield, fight_battles
from voevoda.systems.realm.turn.clashes import face_off
from voevoda.systems.realm.turn.context import Turn
from voevoda.systems.realm.turn.holdings import conquer, press_sieges
from voevoda.systems.realm.turn.marches import goals_of, man_the_walls, march
from voevoda.systems.realm.turn.opening import (
    apply_house_orders,
    appoint_successors,
    declare_wars,
    pay,
    start_round,
)
from voevoda.systems.realm.turn.raising import raise_troops


def play_turn(
    rules: Rules, world: World, orders: Orders[Order], dice: Dice
) -> Resolution[World, Order]:
    turn = open_turn(rules, world, dice)
    appoint_successors(turn, orders)
    start_round(turn, orders)
    purses = {side: house.gold for side, house in turn.world.sides.items()}
    apply_house_orders(turn, orders)
    pay(turn, orders, purses)
    declare_wars(turn)
    goals = goals_of(turn)  # before the target of an attack can disband
    _apply_army_orders(turn)
    raise_troops(turn)
    march(turn, goals)
    turn.run_rules()
    manned = turn.locate_armies()
    man_the_walls(turn)
    if turn.abilities.is_on:
        turn.run_rules()
        face_off(turn, turn.locate_armies())
        manned = turn.locate_armies()
    fields = fight_battles(turn, manned)
    if any(battlefield.card for battlefield in fields):
        return _wait(turn, world, fields)
    turn.world.battles = {field.at: field.record(turn, waiting=False) for field in fields}
    for battlefield in fields:
        take_losses(turn, battlefield)
    retreat(turn, fields)
    turn.run_rules()
    manned = turn.locate_armies()
    press_sieges(turn)
    if rules.conquest:
        conquer(turn, manned)
    _end(turn, purses)
    return Resolution(turn.world, turn.events)


def _apply_army_orders(turn: Turn) -> None:
    orders = {id_: command.order for id_, command in turn.commands.items()}
    for moment in Moment:
        for id_, action, order in ARMY_ACTIONS.due(moment, orders):
            army = army_actor(turn.rules, turn.world, turn.commands[id_].side, id_)
            for event in action.apply(order, army):
                turn.abilities.left(id_, army.at)
                turn.tell(event)


def _wait(turn: Turn, before: World, fields: Sequence[Battlefield]) -> Resolution[World, Order]:
    """Nothing moves yet: the turn is played again from its start once the results are in."""
    battles = {field.at: field.record(turn, waiting=True) for field in fields}
    rolled = [event for event in turn.events if event.rolls]
    cards = [field.card for field in fields if field.card]
    return Resolution(replace(before, battles=battles), [*rolled, *cards], waiting=True)


def _end(turn: Turn, purses: Mapping[str, int]) -> None:
    world = turn.world
    for id_, army, at in world.in_the_field():
        army.turns_orphaned = army.turns_orphaned + 1 if id_ in turn.orphaned else 0
        if army.turns_orphaned >= turn.rules.succession_turns:
            army.remove("disbanded")
            turn.abilities.left(id_, at)
            turn.tell(Disbanded(seen_by=None, army=id_, orphaned=True))
    if turn.abilities.is_on:
        _end_round(turn, purses)
    else:
        _clear_up(turn)
    world.turn, world.results = world.turn + 1, ()
    world.clock = world.clock.advanced() if world.clock else None
    if turn.rules.early_victory and any(isinstance(event, Captured) for event in turn.events):
        camps = {
            world.relations.camp(land.owner) for land in world.provinces.values() if land.owner
        }
        world.united = len(camps) == 1
    if world.outcome is not None:
        turn.tell(Ended(seen_by=None, cause="united" if world.united else "last_turn"))


def _clear_up(turn: Turn) -> None:
    for character in turn.world.characters.values():
        character.absent = False
    turn.world.settle_castles()
    turn.world.refill_gold(turn.rules)


def _end_round(turn: Turn, purses: Mapping[str, int]) -> None:
    """What rules have done to a house's gold since it paid is carried into the coming turn."""
    houses = turn.world.sides
    turn.world.settle_castles()
    turn.run_rules()
    turn.abilities.end_round()
    gains = {side: house.gold - purses[side] for side, house in houses.items()}
    _clear_up(turn)
    for side, gain in gains.items():
        houses[side].gold += gain
    turn.commands, turn.is_paid = {}, False
    turn.run_rules()
