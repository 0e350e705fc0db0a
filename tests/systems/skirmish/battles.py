"""A short way to write a position, its orders and its dice."""

from tests.support import data, events, play, result


def scenario(north, south, *turns, rules="{}", more="{}"):
    """Units are flow YAML. Each turn is its orders by unit and, after `|`, its dice."""
    sides = {"north": {"units": data(f"{{{north}}}")}, "south": {"units": data(f"{{{south}}}")}}
    extra = data(more)
    for side, keys in extra.pop("sides", {}).items():
        sides[side] = sides.get(side, {}) | keys
    script = []
    for turn in turns:
        orders, _, dice = turn.partition("|")
        by_side = {}
        for id_, order in data(f"{{{orders}}}").items():
            side = next(side for side, sheet in sides.items() if id_ in sheet["units"])
            by_side.setdefault(side, {})[id_] = order
        script.append({"orders": by_side, "dice": data(f"{{{dice}}}")})
    return {
        "rules": "skirmish",
        "house_rules": data(rules),
        "sides": sides,
        "turns": script,
        **extra,
    }


class Fight:
    """A played scenario. `fight["wolves"]` is that unit's state."""

    def __init__(self, *arguments, **keywords):
        self.game = play(scenario(*arguments, **keywords))

    def __getitem__(self, id_):
        state = result(self.game)["state"]
        return (state["units"] | state["walls"] | state["objectives"])[id_]

    def figures(self, id_, names):
        return [self[id_][name] for name in names.split()]

    def events(self, kind, viewer="gm"):
        return events(self.game, kind, viewer)

    @property
    def blows(self):
        return [(blow["unit"], blow["style"], blow["damage"]) for blow in self.events("blow")]

    @property
    def failures(self):
        return [(event["unit"], event["why"]) for event in self.events("order_failed")]

    @property
    def rolls(self):
        return [roll["name"] for roll in result(self.game)["rolls"]]

    @property
    def end(self):
        played = result(self.game)
        return played["winners"] if played["over"] else None

    def seen_by(self, viewer):
        return result(self.game, viewer)["state"]["units"]


def offered(fight, id_, answers):
    """What the form offers a unit of the north, by field, if all but `answers` are skipped."""
    position, draft, fields = fight.game.position, {}, {}
    view = position.view(position.viewer("north"))
    while choice := position.system.choices(view, "north", id_, draft):
        fields[choice.key] = [option.value for option in choice.options]
        draft[choice.key] = answers.get(choice.key)
    return fields


def warnings(fight, orders):
    """What the north is warned of, as it hands in these orders."""
    return [fault.message.key for fault in fight.game.submit("north", data(f"{{{orders}}}"))]


def unit(id_, at, facing="s", extra=""):
    """A sturdy unit: attack 3, defence 2, hp 20, mobility 2, unless `extra` says otherwise."""
    figures = {"attack": 3, "defence": 2, "hp": 20, "mobility": 2} | data(f"{{{extra}}}")
    typed = ", ".join(f"{key}: {value}" for key, value in figures.items())
    return f"{id_}: {{at: {list(at)}, facing: {facing}, {typed.replace('None', 'null')}}}"


def hero(id_, kind, at, facing="s", extra=""):
    return f"{id_}: {{class: {kind}, at: {list(at)}, facing: {facing}, {extra}}}"


def army(*units):
    return ", ".join(units)


FAR = unit("far", (11, 11), "n")
RED, BLUE = unit("red", (2, 2)), unit("blue", (2, 3), "n")
CALM = "{retaliation: false}"
