"""Rolling a dice expression outside any game."""

from argparse import Namespace
from random import Random

from voevoda.cli.terminal import Terminal
from voevoda.core.dice.notation import read_expression
from voevoda.core.messages import Msg


def run_roll(terminal: Terminal, args: Namespace) -> None:
    typed = " ".join(" ".join(args.expression).split())
    expression, random = read_expression(typed), Random(args.seed)
    total, terms = expression.constant, []
    for pool in expression.pools:
        faces = [random.randint(1, pool.sides) for _ in range(pool.count)]
        total += pool.value(faces)
        terms.append(f"{'-' if pool.sign < 0 else '+'} ({' '.join(map(str, faces))})")
    if expression.constant or not terms:
        terms.append(f"{'-' if expression.constant < 0 else '+'} {abs(expression.constant)}")
    line = f"{typed}: {' '.join(terms).removeprefix('+ ')} = {total}"
    if expression.target is None:
        print(line)
    else:
        terminal.say(
            Msg("dice-passed" if expression.target.is_met(total) else "dice-failed", roll=line)
        )
