"""Small battles, written briefly."""

from tests.support import data, events, play, refused, result
from voevoda.core.house_rules import overlay

FAR = "far: militia 11,11 n"


def unit(text):
    """`ID: TYPE COLUMN,ROW FACING`, then any other keys as YAML."""
    id_, type_, at, facing, *rest = text.split(" ", 4)
    keys = {"type": type_, "at": data(f"[{at}]"), "facing": facing}
    return id_.rstrip(":"), keys | data("{" + "".join(rest) + "}")


def side(*parts):
    """Units, and YAML mappings of the side's other keys."""
    keys = {"units": dict(unit(part) for part in parts if not part.startswith("{"))}
    for part in parts:
        keys |= data(part) if part.startswith("{") else {}
    return keys


def turn(north="[]", south="[]", dice="", gm="[]"):
    """Unless generals decide it, the north acts first."""
    return {
        "orders": {"north": data(north), "south": data(south)},
        "dice": {"initiative.coin": [1]} | data("{" + dice + "}"),
        "gm": data(gm),
    }


def scenario(north, south, *turns, rules="", more=None, **map_):
    """`more` is laid over the rest."""
    plain = {
        "rules": "field",
        "house_rules": data("{" + rules + "}"),
        "map": {key: data(value) if key == "terrain" else value for key, value in map_.items()},
        "sides": {
            name: side(*([parts] if isinstance(parts, str) else parts))
            for name, parts in (("north", north), ("south", south))
        },
        "turns": list(turns),
    }
    return overlay(plain, more or {})


class Fight:
    def __init__(self, *arguments, **keywords):
        self.game = play(scenario(*arguments, **keywords))

    @property
    def state(self):
        return result(self.game)["state"]

    def __getitem__(self, id_):
        return (self.state["units"] | self.state["leaders"])[id_]

    def all(self, kind, key=None, viewer="gm"):
        return [event[key] if key else event for event in events(self.game, kind, viewer)]

    @property
    def lapses(self):
        return {event["actor"]: event["why"] for event in self.all("lapsed")}

    @property
    def rolls(self):
        return [roll["name"] for roll in result(self.game)["rolls"]]


def fault(*arguments, **keywords):
    (key,) = refused(play, scenario(*arguments, **keywords))
    return key.removeprefix("field-fault-")
