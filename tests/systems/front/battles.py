"""Small battles for the tests of `front`."""

from tests import support
from tests.support import data, lookup, result

ONES = (1, 1, 1, 1)  # 4 + Power 4 − armour 8: no damage between infantry
MINES = """mines: {secret: true, when: enters, if: enemy, uses: 1,
  do: [{damage: 6}, {cannot: move, for: 0}]}"""
LAID = [{"do": {"zone": "mines", "at": [2, 0], "radius": 0.5, "side": "south"}}]


def unit(x, y=0, type="infantry", **more):
    """Medium and professional: rating 40, Morale 80, armour twice the Power."""
    return {"type": type, "at": [x, y], **({} if "soldiers" in more else {"strength": 100}), **more}


def scenario(north, south, *turns, officers=None, reserves=0, rules=None, **more):
    """Each officer joins the side of his unit."""
    sides = {
        side: {
            "units": units,
            "reserves": reserves,
            "officers": {id_: o for id_, o in (officers or {}).items() if o["unit"] in units},
        }
        for side, units in (("north", north), ("south", south))
    }
    script = list(map(data, turns))
    return {"rules": "front", "house_rules": rules or {}, "sides": sides, "turns": script, **more}


def fight(*arguments, **keywords):
    return support.play(scenario(*arguments, **keywords))


def turn(dice=None, *, south=None, **north):
    """A script's turn. The north's orders are keywords."""
    return {"orders": {"north": north, "south": south or {}}, "dice": dice or {}}


def figures(game, *paths, viewer="gm"):
    """Values of units, such as `a.strength`; one path gives one value."""
    units = result(game, viewer)["state"]["units"]
    values = [lookup(units, path) for path in paths]
    return values if len(values) > 1 else values[0]


def rolled(game, viewer="gm"):
    """How many dice each name rolled in the last turn."""
    played, counts = result(game, viewer), {}
    for roll in played["rolls"]:
        if roll["turn"] == played["turn"]:
            counts[roll["name"]] = counts.get(roll["name"], 0) + len(roll["faces"])
    return counts


def told(game, kind, field, viewer="gm"):
    return [event[field] for event in support.events(game, kind, viewer)]


def ruled(abilities, north, south, *turns, rules=None, **more):
    """With the GM's abilities, in flow YAML."""
    rules = {"abilities": data(f"{{{abilities}}}"), **(rules or {})}
    return fight(north, south, *turns, rules=rules, **more)
