"""How each side's dice have fallen against expectation."""

from dataclasses import dataclass, field

from voevoda.core.dice import Roll
from voevoda.odds.subjects import Caption, GameSubject
from voevoda.referee.game import Game
from voevoda.referee.luck import DiceGroup, RollTally, percentile
from voevoda.referee.player_report import build_report


@dataclass(frozen=True)
class SideLuck:
    groups: tuple[DiceGroup, ...]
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
    """From the rolls that the viewer may see, as they were rolled: amendments are not luck."""
    with game.reading() as log:
        report = build_report(game, viewer_id, log.head().turn, whole=True)
        sides = log.position(log.head().position).sides
        tallies = {side: RollTally() for side in sides}
        by_turn: dict[str, dict[int, float]] = {side: {} for side in sides}
        step, supplied = 1 + report.turn // 50, 0
        for turn in report.turns:
            rolls: tuple[Roll, ...] = (*turn.before.rolls, *turn.played.rolls)
            if rolls:
                operation = log.operation(log.head(turn.turn).played)
                position = log.position(operation.position_before or operation.position)
            for roll in rolls:
                found = position.system.fortune(position.state, roll)
                if found and found[0] in sides and roll.sides > 1:
                    tallies[found[0]].add(roll, found[1])
                    supplied += roll.supplied
            if (report.turn - turn.turn) % step == 0:
                for side in (side for side in sides if tallies[side].groups):
                    by_turn[side][turn.turn] = percentile(tallies[side].groups)
    names = {id_: report.names.get(id_, id_) for id_ in (report.viewer.id, *sides)}
    return Luck(
        Caption(report.caption, report.viewer, names),
        {s: SideLuck(tallies[s].groups, by_turn[s].get(report.turn), by_turn[s]) for s in sides},
        supplied,
    )
