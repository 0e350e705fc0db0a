"""Small fights between Ivan (north) and Oleg (south), with the dice given."""

from tests.support import data, events, play, refused, result

SWORD = "weapon: arming_sword"
_BY_FACE = ("location", "zone", "side", "stray", "victim", "minutes", "brain_injury")


def turn(ivan="", oleg="", *, north="", south="", extra=None, **dice):
    """A roll is `ivan_attack=3` for that many successes, or its faces. A lone die is its face."""
    faces = {}
    for key, value in dice.items():
        who, roll = key.split("_", 1)
        if isinstance(value, int):
            value = [value] if roll in _BY_FACE else [10] * value + [1] * 40
        faces[f"{who}.{roll}"] = value
    sides = {"north": ("ivan", ivan, north), "south": ("oleg", oleg, south)}
    orders = {
        side: ({id_: data(f"{{{order}}}")} if order else {}) | data(f"{{{others}}}")
        for side, (id_, order, others) in sides.items()
        if order or others
    }
    return {"orders": orders, "dice": faces, **(extra or {})}


def scenario(*turns, ivan=SWORD, oleg=SWORD, north="", south="", rules="", terrain=0, over=None):
    """`over` has more keys of the scenario."""

    def side(id_, sheet, others):
        sheets = {id_: data(f"{{{sheet}}}"), **data(f"{{{others}}}")}
        return {"fighters": {name: {"school": 6, **own} for name, own in sheets.items()}}

    sides = {"north": side("ivan", ivan, north)}
    if oleg is not None:
        sides["south"] = side("oleg", oleg, south)
    house_rules = data(f"{{{rules}}}")
    return {
        "rules": "duel",
        "terrain": terrain,
        "house_rules": house_rules,
        "sides": sides,
        "turns": list(turns),
        **(over or {}),
    }


class Fight:
    def __init__(self, *turns, **setting):
        self.game = play(scenario(*turns, **setting))
        self.shown = result(self.game)
        self.fighters = self.shown["state"]["fighters"]
        self.ivan, self.oleg = self.fighters["ivan"], self.fighters.get("oleg")

    def dice(self, name):
        """How many dice each roll of that name had."""
        return [len(roll["faces"]) for roll in self.shown["rolls"] if roll["name"] == name]

    def events(self, kind):
        return events(self.game, kind)

    def damage(self):
        return dict(self.events("hit")[-1]["terms"])

    def tn(self, id_):
        return [e["tn"] for e in self.events("performed") if e["move"]["fighter"] == id_][-1]


def wounds(fighter):
    return [(wound["location"], wound["type"], wound["level"]) for wound in fighter["wounds"]]


def figures(fighter, keys):
    return tuple(fighter[key] for key in keys.split())


def refusal(*turns, **setting):
    (key,) = refused(play, scenario(*turns, **setting))
    return key.removeprefix("duel-")


WAIT = turn()
