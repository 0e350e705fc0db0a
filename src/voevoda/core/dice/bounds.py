"""Refusing an expression that may divide by zero, or grow past all use."""

from voevoda.core.dice.expression import Group, Node, Operation, Pool, Set
from voevoda.core.dice.modifiers import MAX_EXPLOSIONS, TESTS, Modifier, Value
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg

MAX_VALUE = 10**15


def bounds(node: Node) -> tuple[Value, Value]:
    """No value lies outside these."""
    low: Value
    high: Value
    match node:
        case Pool():
            low, high = (0, node.count) if node.hits else (node.count, node.count * node.sides)
        case Group():
            forced = [m.selectors[-1].number for m in node.modifiers if m.name in ("min", "max")]
            may_drop = node.test or any(
                m.name in ("keep", "drop") and not _keeps_some(m, node) for m in node.modifiers
            )
            most = node.count * (1 + MAX_EXPLOSIONS) * max(node.faces[-1], *forced, 1)
            low, high = -most if node.faces[0] < 0 else 0 if may_drop else min(1, *forced, 1), most
        case Set():
            lows, highs = zip(*map(bounds, node.items), strict=True)
            low, high = sum(lows), sum(highs)
            if node.modifiers:
                low, high = sum(min(0, one) for one in lows), sum(max(0, one) for one in highs)
        case Operation():
            left, right = bounds(node.left), bounds(node.right)
            if node.sign in ("/", "//", "%") and right[0] <= 0 <= right[1]:
                raise Refusal(unreadable(Msg("dice-by-zero")))
            corners = [node.value(one, other) for one in left for other in right]
            corners += [0, *right] if node.sign == "%" else [0, 1] if node.sign in TESTS else []
            low, high = min(corners), max(corners)
        case _:
            low = high = node
    if max(-low, high) > MAX_VALUE:
        raise Refusal(unreadable(Msg("dice-too-large")))
    return low, high


def _keeps_some(modifier: Modifier, group: Group) -> bool:
    is_alone = sum(one.name in ("keep", "drop") for one in group.modifiers) == 1
    is_by_rank = all(selector.is_by_rank for selector in modifier.selectors)
    chosen = len(modifier.selected(range(group.count)))
    return (
        is_alone
        and is_by_rank
        and (chosen > 0 if modifier.name == "keep" else chosen < group.count)
    )
