"""Rolling a dice expression outside any game."""

from argparse import Namespace
from random import Random

from voevoda.cli.terminal import Terminal
from voevoda.core.dice.expression import Expression
from voevoda.core.dice.modifiers import Value
from voevoda.core.dice.notation import read_expression
from voevoda.core.dice.sampled import Sampled
from voevoda.core.messages import Msg


def run_roll(terminal: Terminal, args: Namespace) -> None:
    typed = " ".join(" ".join(args.expression).split())
    expression, random = read_expression(typed, may_repeat=True), Random(args.seed)
    for _ in range(expression.repeats):
        total, shown = (_plain if expression.rest is None else _modified)(expression, random)
        line = f"{typed}: {shown} = {int(total)}"
        if expression.target is None:
            terminal.say(line)
        else:
            is_met = expression.target.is_met(total)
            terminal.say(Msg("dice-passed" if is_met else "dice-failed", roll=line))


def _plain(expression: Expression, random: Random) -> tuple[Value, str]:
    total, terms = expression.constant, []
    for pool in expression.pools:
        faces = [random.randint(1, pool.sides) for _ in range(pool.count)]
        total += pool.value(faces)
        terms.append(f"{'-' if pool.sign < 0 else '+'} ({' '.join(map(str, faces))})")
    if expression.constant or not terms:
        terms.append(f"{'-' if expression.constant < 0 else '+'} {abs(expression.constant)}")
    return total, " ".join(terms).removeprefix("+ ")


def _modified(expression: Expression, random: Random) -> tuple[Value, str]:
    """Every die as it fell, before any was dropped or rolled again."""
    shown: list[tuple[int, ...]] = []
    total = expression.total(Sampled(random.getrandbits(64)), "roll", shown)
    return total, " ".join(f"({' '.join(map(str, faces))})" for faces in shown) or "—"
