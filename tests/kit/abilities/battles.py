"""A small skirmish to try rules in: `a` and `b` face each other, and `c` and `d` stand apart."""

from tests.support import data, events, play, result

UNITS = {
    "a": ("north", [2, 2], "s"),
    "c": ("north", [0, 0], "s"),
    "b": ("south", [2, 3], "n"),
    "d": ("south", [8, 8], "n"),
}
BLOW = "{orders: {north: {a: {attack: b}}}, dice: {a.attack: [3], b.defence: [1]}}"  # 2 damage


def scenario(abilities="", *turns, more="", **sheets):
    """All is flow YAML. A unit's keyword is added to its sheet."""
    sides = {"north": {"units": {}}, "south": {"units": {}}}
    for id_, (side, at, facing) in UNITS.items():
        plain = {"attack": 2, "defence": 2, "hp": 10, "mobility": 2, "at": at, "facing": facing}
        sides[side]["units"][id_] = plain | data(f"{{{sheets.get(id_, '')}}}")
    extra = data(f"{{{more}}}")
    rules = {"retaliation": False, "abilities": data(f"{{{abilities}}}")}
    return {
        "rules": "skirmish",
        "house_rules": rules | extra.pop("house_rules", {}),
        "sides": sides,
        "turns": [data(turn or "{}") for turn in turns],
        **extra,
    }


class Battle:
    def __init__(self, *arguments, **keywords):
        self.game = play(scenario(*arguments, **keywords))

    def __getitem__(self, id_):
        return self.state()["units"][id_]

    def state(self, viewer="gm"):
        return result(self.game, viewer)["state"]

    def all(self, figure):
        """Of a, b, c and d."""
        return [self[id_][figure] for id_ in "abcd"]

    def fired(self, viewer="gm"):
        return [event["rule"] for event in events(self.game, "rule_fired", viewer)]

    def over_turns(self, id_, figure, count):
        """The figure now, and after each of so many quiet turns."""
        values = [self[id_][figure]]
        for _ in range(count):
            self.game.turn()
            values.append(self[id_][figure])
        return values
