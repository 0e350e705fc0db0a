"""Small worlds for the tests of `realm`.

ash - birch - cedar
   \\    |    /
      ford - marsh
"""

from tests.support import data, play, result
from voevoda.core.house_rules import overlay

_BASE = data("""
rules: realm
house_rules: {muster_limits: false}
provinces:
  ash: {population: 6, wealth: 5, neighbours: [birch, ford]}
  birch: {population: 6, wealth: 5, neighbours: [cedar, ford]}
  cedar: {population: 6, wealth: 5, neighbours: [ford]}
  ford: {neighbours: [marsh]}
  marsh: {}
sides:
  red: {home: ash, rank: great_lord,
    characters: {ann: {knight: true}, art: {}, asp: {combatant: false}}}
  blue: {home: birch, rank: great_lord, characters: {bob: {knight: true}, bea: {}}}
  green: {home: cedar}
wars: [[red, blue]]
""")
CASTLE = "provinces: {birch: {castle: true}}"


def scenario(armies="", *changes, **house_rules):
    """`armies` is like "red1 4, blue1 3 ford bob": id, strength, then place and commander."""
    world = overlay(_BASE, {"house_rules": house_rules})
    for army in filter(None, armies.split(", ")):
        id_, strength, *rest = army.split()
        spec = {"strength": int(strength), **dict(zip(("at", "commander"), rest, strict=False))}
        world = overlay(world, {"sides": {id_[:-1]: {"armies": {id_: spec}}}})
    for change in changes:
        world = overlay(world, data(change))
    return world


def start(armies="", *changes, **house_rules):
    return play(scenario(armies, *changes, **house_rules))


def turn(game, orders="", gm=None, dice=None):
    """Play a turn. `orders` are by army, whose id names its house."""
    if gm:
        game.enter(data(gm))
    for army, order in data(f"{{{orders}}}").items():
        game.submit(army[:-1], {army: order})
    game.supply_faces({name: tuple(faces) for name, faces in (dice or {}).items()})
    game.turn()
    return game


def state(game, viewer="gm"):
    return result(game, viewer)["state"]


def armies(game):
    """Like "4 ford" for each army, or its status once it is gone."""
    return {
        id_: f"{army['strength']} {army['at']}" if army["at"] else army["status"]
        for id_, army in state(game)["armies"].items()
    }


def figures(game, kind, name, viewer="gm"):
    return {id_: piece[name] for id_, piece in state(game, viewer)[kind].items()}


def keys(faults):
    return [fault.message.key.removeprefix("realm-") for fault in faults]
