"""How each side's dice have fallen against expectation."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist

from voevoda.core.dice import Roll
from voevoda.odds.expression import convolved, of_sum
from voevoda.odds.subjects import Caption, GameSubject
from voevoda.referee.account import account_of
from voevoda.referee.game import Game

_WIDEST_EXACT = 20_000  # totals; past it the normal curve is as good


@dataclass(frozen=True)
class Handful:
    """All of a side's dice of one size that wanted to fall the same way."""

    sides: int
    wants: int  # 1: high faces help; -1: low ones
    count: int
    total: int

    @property
    def gain(self) -> int:
        """The pips above the worst throw."""
        return self.total - self.count if self.wants > 0 else self.count * self.sides - self.total


@dataclass(frozen=True)
class SideLuck:
    handfuls: tuple[Handful, ...]
    percentile: float | None  # the share of fair throws that are worse, and half of those as good
    by_turn: dict[int, float] = field(default_factory=dict)  # the percentile up to each turn


@dataclass(frozen=True)
class Luck:
    caption: Caption
    sides: dict[str, SideLuck]
    supplied: int  # how many of the dice the GM gave


def luck(subject: GameSubject) -> Luck:
    with Game.open(subject.path) as game:
        return luck_in(game, subject.viewer)


def luck_in(game: Game, viewer_id: str) -> Luck:
    """From the rolls that the viewer may see, as they fell: amendments are not luck."""
    with game.reading() as book:
        account = account_of(game, viewer_id, book.desk().turn, whole=True)
        sides = book.position(book.desk().position).sides
        counts: dict[str, Counter[tuple[int, int]]] = {side: Counter() for side in sides}
        totals: dict[str, Counter[tuple[int, int]]] = {side: Counter() for side in sides}
        by_turn: dict[str, dict[int, float]] = {side: {} for side in sides}
        step, supplied = 1 + account.turn // 50, 0

        def handfuls(side: str) -> tuple[Handful, ...]:
            kinds = sorted(counts[side].items())
            return tuple(Handful(*kind, count, totals[side][kind]) for kind, count in kinds)

        for turn in account.turns:
            rolls: tuple[Roll, ...] = (*turn.before.rolls, *turn.played.rolls)
            if rolls:
                act = book.act(book.desk(turn.turn).played)
                position = book.position(act.position_before or act.position)
            for roll in rolls:
                found = position.system.fortune(position.state, roll)
                if found and found[0] in sides and roll.faces and roll.sides > 1:
                    side, wants = found
                    counts[side][roll.sides, wants] += len(roll.faces)
                    totals[side][roll.sides, wants] += sum(roll.faces)
                    supplied += roll.supplied
            if (account.turn - turn.turn) % step == 0:
                for side in (side for side in sides if counts[side]):
                    by_turn[side][turn.turn] = percentile(handfuls(side))
    names = {id_: account.names.get(id_, id_) for id_ in (account.viewer.id, *sides)}
    return Luck(
        Caption(account.caption, account.viewer, names),
        {s: SideLuck(handfuls(s), by_turn[s].get(account.turn), by_turn[s]) for s in sides},
        supplied,
    )


def percentile(handfuls: tuple[Handful, ...]) -> float:
    """Smaller dice have their pips weighed up, so that every die counts about alike."""
    largest = max(handful.sides for handful in handfuls)
    weighed = [(handful, round(largest / handful.sides)) for handful in handfuls]
    gain = sum(weight * handful.gain for handful, weight in weighed)
    best = sum(weight * handful.count * (handful.sides - 1) for handful, weight in weighed)
    if best > _WIDEST_EXACT:
        variance = sum(weight**2 * h.count * (h.sides**2 - 1) / 12 for h, weight in weighed)
        return NormalDist(best / 2, sqrt(variance)).cdf(gain)
    chances = [1.0]
    for handful, weight in weighed:
        spaced = [0.0] * (weight * handful.count * (handful.sides - 1) + 1)
        spaced[::weight] = of_sum(handful.count, handful.sides)
        chances = convolved(chances, spaced)
    return min(1.0, sum(chances[:gain]) + chances[gain] / 2)
