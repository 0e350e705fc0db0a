"""The end of a round: poison, objectives and the test for victory."""

from dataclasses import replace

from voevoda.core.turns import Outcome
from voevoda.systems.skirmish.events import Ended, Held, Poisoned
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.state import Objective
from voevoda.systems.skirmish.turn.context import Round
from voevoda.systems.skirmish.turn.phase import Phase


def end_round(round_: Round) -> None:
    board, battle = round_.board, round_.board.battle
    phase = Phase(round_)
    for id_, unit in board.units.items():
        if unit.poisoned and unit.on_field:
            seen_by = board.audience(unit)
            round_.events.append(Poisoned(seen_by=seen_by, unit=id_, stat="hp", by=unit.poisoned))
            phase.harm(id_, unit.poisoned, None, ["poison"])
    phase.apply()
    round_.abilities.end_round()
    for id_, unit in board.units.items():
        if (unit.traits or unit.rule_state) and board.is_cloaked(unit):
            round_.hide(id_)
    round_.answer_rules()
    for id_, goal in battle.objectives.items():
        holder = _holder(board, goal)
        is_kept = holder and goal.holder and battle.allied(holder, goal.holder)
        held = goal.held + 1 if is_kept else 1 if holder else 0
        battle.objectives[id_] = replace(goal, holder=holder, held=held)
        if holder or goal.holder:
            event = Held(seen_by=None, objective=id_, side=holder, held=held, rounds=goal.rounds)
            round_.events.append(event)
    battle.round += 1
    battle.quiet = 0 if round_.was_hp_lost else battle.quiet + 1
    if ending := _ending(board):
        winners, event_ = ending
        battle.outcome = Outcome(battle.team_of(winners[0]) if len(winners) == 1 else ())
        round_.events.append(event_)


def _holder(board: Board, goal: Objective) -> str | None:
    """The invisible neither hold nor dispute a place, or the count would give them away."""
    battle = board.battle
    there = (board.units[board.occupants[at]] for at in goal.hexes if at in board.occupants)
    sides = [
        unit.side
        for unit in there
        if unit.status == "active" and not unit.invisible and not unit.is_fleeing
    ]
    claimants = [*sides, goal.side] if goal.side else sides
    return sides[0] if sides and all(battle.allied(sides[0], side) for side in claimants) else None


def _ending(board: Board) -> tuple[list[str], Ended] | None:
    """If the battle ends: one side of each team that wins or draws, and the cause."""
    battle, rules = board.battle, board.rules
    sides = {unit.side for unit in board.units.values() if unit.status == "active"}
    standing = list({battle.team_of(side)[0] for side in sides})
    if len(standing) < 2:
        return standing, Ended(seen_by=None, cause="last_standing" if standing else "none_left")
    won = (goal.holder for goal in battle.objectives.values() if goal.held >= goal.rounds)
    if holders := {battle.team_of(holder)[0] for holder in won if holder}:
        return list(holders), Ended(seen_by=None, cause="objective")
    if battle.round >= rules.max_rounds:
        return [], Ended(seen_by=None, cause="max_rounds")
    if battle.quiet >= rules.quiet_rounds:
        return [], Ended(seen_by=None, cause="quiet_rounds")
    return None
