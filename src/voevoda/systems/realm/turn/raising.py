"""New armies are raised, and old ones reinforced."""

from itertools import groupby
from operator import attrgetter
from typing import Literal

from voevoda.systems.realm.army_orders import Command
from voevoda.systems.realm.events.turn import Raised
from voevoda.systems.realm.mechanics.musters import NO_COMMANDER, plan_raising
from voevoda.systems.realm.mechanics.naming import army_name
from voevoda.systems.realm.state import Army
from voevoda.systems.realm.turn.context import Turn


def raise_troops(turn: Turn) -> None:
    all_raising = (command for command in turn.commands.values() if command.order.raises)
    for _, of_one_house in groupby(all_raising, attrgetter("side")):
        # Planned whole before any is raised, since raising changes the world.
        for command, fault in list(plan_raising(turn.rules, turn.world, list(of_one_house))):
            if fault is None:
                _raise(turn, command)
            else:
                has_no_leader = fault.message.key == NO_COMMANDER
                turn.abilities.disclose_figures(command.side, "army_limit")
                turn.lapse(command, "no_commander" if has_no_leader else "no_room")


def _raise(turn: Turn, command: Command) -> None:
    world, id_, order = turn.world, command.army, command.order
    house = world.sides[command.side]
    home = world.home_of(command.side)
    population, wealth = home.population, home.wealth
    gained = order.muster or population - 1
    how: Literal["muster", "levy", "reinforcement"] = "levy" if order.levy else "muster"
    if order.levy:
        turn.abilities.disclose_figures(house.home, "wealth")
        home.population, left = turn.rules.after_levy(population, home.own_wealth)
        home.add_wealth(left - home.own_wealth)
        turn.abilities.settle()
    if id_ in world.armies:
        how = "reinforcement"
        world.armies[id_].strength += gained
    else:
        name = army_name(id_, command.side, house.name)
        world.add_army(id_, Army(name, command.side, house.home, gained, order.commander))
        turn.origin[id_] = house.home
    turn.tell(
        Raised(
            seen_by=None,
            army=id_,
            at=house.home,
            how=how,
            gained=gained,
            strength=world.armies[id_].strength,
            population=(population, home.population),
            wealth=(wealth, home.wealth),
            commander=None if how == "reinforcement" else order.commander,
        )
    )
