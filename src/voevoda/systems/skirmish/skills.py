"""What the GM can have a unit check: the figures that the rules add to a die."""

from voevoda.core.messages import Term
from voevoda.kit.abilities.state import split_figure
from voevoda.kit.skills import SumTest
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import Battle


def skill_tests(rules: Rules, battle: Battle, id_: str) -> dict[str, SumTest]:
    if (unit := battle.units.get(id_)) is None:
        return {}
    dice = {"saves": (1, 6), "magic": (1, 6), "attack": rules.blow_pool, "defence": rules.blow_pool}
    tests = {}
    for figure, (count, sides) in dice.items():
        if (value := getattr(unit, figure)) is not None:
            name = Term("skirmish-stat", figure)
            shares = split_figure(unit, figure, value)
            terms = tuple((Term("skirmish-stat", label), by) for label, by in shares)
            tests[figure] = SumTest(
                name=name, terms=terms, side=unit.side, count=count, sides=sides
            )
    return tests
