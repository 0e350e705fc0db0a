"""Dice that give a second try to those whom a rule allows one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from voevoda.core.dice import Dice
from voevoda.core.viewers import both
from voevoda.kit.abilities.play import events
from voevoda.kit.abilities.play.scope import Holding
from voevoda.kit.abilities.world import World

if TYPE_CHECKING:
    from voevoda.kit.abilities.play.engine import Engine

T = TypeVar("T")


def is_any_reroll_given(world: World) -> bool:
    """A ruling can give one, though no rule of the book does."""
    pieces = (piece for group in world.groups().values() for piece in group.values())
    kept = filter(None, (getattr(piece, "rule_state", None) for piece in pieces))
    return any(power.startswith("reroll:") for one in kept for power, _ in one.powers)


class Rerolling(Dice):
    """A roll that is worse than average is made once more, and the second stands."""

    def __init__(self, engine: "Engine", dice: Dice) -> None:
        self._engine, self._dice = engine, dice
        self.refereed = dice.refereed  # type: ignore[misc]

    def faces(self, name: str, count: int, sides: int) -> tuple[int, ...]:
        roll = partial(self._dice.faces, name, count, sides)
        return self._roll(name, roll, lambda faces: sum(faces) - count * (sides + 1) / 2)

    def total(self, name: str, count: int, sides: int) -> int:
        roll = partial(self._dice.total, name, count, sides)
        return self._roll(name, roll, lambda total: total - count * (sides + 1) / 2)

    def successes(self, name: str, count: int, sides: int, *, at_least: int) -> int:
        roll = partial(self._dice.successes, name, count, sides, at_least=at_least)
        return self._roll(name, roll, lambda hits: hits - count * _chance(sides, at_least))

    def successes_by_part(
        self, name: str, counts: Sequence[int], sides: int, *, at_least: int
    ) -> tuple[int, ...]:
        roll = partial(self._dice.successes_by_part, name, counts, sides, at_least=at_least)
        mean = sum(counts) * _chance(sides, at_least)
        return self._roll(name, roll, lambda hits: sum(hits) - mean)

    def _roll(self, name: str, roll: Callable[[], T], above_average: Callable[[T], float]) -> T:
        first, rolls = roll(), self._engine.vocabulary.rolls
        rollers, purpose = self._engine.world.rollers(name)
        purpose = next((key for key, one in rolls.items() if purpose in one.also), purpose)
        kind = rolls.get(purpose)
        if kind is None or above_average(first) * (1 if kind.wants_high else -1) >= 0:
            return first
        engine, world = self._engine, self._engine.world
        held = ((id_, *pair) for id_ in rollers for pair in world.rule_state(id_).powers)
        for roller, power, key in held:
            if power != f"reroll:{purpose}":
                continue
            rule = engine.book.find(key)
            if rule is not None and not rule.triggers and rule.uses is not None:
                if engine.holdings.used(holding := Holding(rule, roller)) >= rule.uses:
                    continue
                engine.holdings.spend(holding)
            engine.disclose(roller, key)
            names = events.named(rule) if rule else {"rule": key}
            seen_by = world.figures_audience(roller)
            for other in filter(world.piece, name.split(".")[2:]):  # the roll's name tells of him
                seen_by = both(seen_by, world.audience(other))
            world.events.append(
                events.Rerolled(seen_by=seen_by, rolls=(name,), roller=roller, **names)
            )
            return roll()
        return first


def _chance(sides: int, at_least: int) -> float:
    return min(1, max(0, (sides - at_least + 1) / sides))
