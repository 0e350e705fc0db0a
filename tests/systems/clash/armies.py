"""Short ways to set up a clash."""

from tests.support import data, events, play, result

MISS, HIT = 1, 20


def army(keys=None, /, **units):
    """A side. A unit is its BR, its type or its keys."""
    return {**(data(keys) if keys else {}), "units": units}


def clash(north, south, *turns, rules=None, **keys):
    """The game after the turns, each given as YAML."""
    return play(
        {
            "rules": "clash",
            "house_rules": data(rules) if rules else {},
            "sides": {"north": north, "south": south},
            "turns": [data(turn) for turn in turns],
            **keys,
        }
    )


def state(game, viewer="gm"):
    return result(game, viewer)["state"]


def having(game, status):
    return [id_ for id_, unit in state(game)["units"].items() if unit["status"] == status]


def hitting(hits, dice):
    return [HIT] * hits + [MISS] * (dice - hits)


def attacks(game, side="north", viewer="gm"):
    return [event for event in events(game, "attacked", viewer) if event["side"] == side]


def dice(north=(0, 0), south=(0, 0), **others):
    """A turn's dice, with each army's hits and the number of dice that it must roll."""
    rolls = {"north.attack": north, "south.attack": south}
    named = {name.replace("_", "."): faces for name, faces in others.items()}
    return {"dice": {name: hitting(*pool) for name, pool in rolls.items() if pool[1]} | named}
