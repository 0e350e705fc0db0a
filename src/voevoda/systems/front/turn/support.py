"""Calls for support, and where their shells fall."""

from math import dist
from typing import Literal

from voevoda.kit.terms import total
from voevoda.systems.front import events as ev
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.turn.context import Turn
from voevoda.systems.front.turn.fire import hit
from voevoda.systems.front.turn.morale import check_morale, shift_morale

STRAY_FACE = 96
MISHAP_MARGIN = 40  # more than three degrees
_SHELLINGS: dict[str, Literal["cover", "morale"]] = {"cover": "cover", "morale": "morale"}


def call_support(turn: Turn, id_: str, battery: str, target: str, mission: str) -> None:
    if why := _obstacle(turn, id_, battery, target):
        turn.lapse(id_, why, call=True)
        return
    turn.units[battery].calls_answered += 1
    aim, victim = _aim(turn, id_, battery, target)
    seen_by = turn.seeing(id_, battery, target)
    turn.record(
        ev.Called(
            seen_by=seen_by, unit=id_, battery=battery, target=target, mission=mission, aim=aim
        )
    )
    bonus = max(0, turn.units[battery].power) // 2 if aim == "exact" else 0
    if mission in _SHELLINGS:
        _shell(turn, battery, victim, _SHELLINGS[mission], bonus)
    if (mission == "attack" or turn.rules.support_adds_attack) and turn.units[victim].active:
        hit(turn, battery, victim, "support", exact=bonus)
    if (abilities := turn.abilities).is_on:
        abilities.holdings.record(battery, "attacks")  # whatever its mission
        abilities.carry(f"missions:{mission}", battery, victim)
        abilities.note("calls", id_, battery)
        turn.run_rules()


def mishap_chance(board: Board, caller: str) -> float:
    """The chance that a call falls on friends, if the target has no neighbour to stray to."""
    command, tactics = (
        min(100, max(0, 101 - MISHAP_MARGIN - total(board.test_terms(caller, test)))) / 100
        for test in ("support_command", "support_tactics")
    )
    return _mishap(board.rules, command, tactics)


def _mishap(rules: Rules, command: float, tactics: float) -> float:
    """Its chance, from the chances that each test is botched. Those of a rolled test are 0 or 1."""
    both = command * tactics
    chances = {"either": command + tactics - both, "both": both, "tactics": tactics}
    return chances[rules.support_mishap]


def _obstacle(turn: Turn, id_: str, battery_id: str, target_id: str) -> ev.LapseReason | None:
    battery, target = turn.units[battery_id], turn.units[target_id]
    side = turn.units[id_].side
    if turn.is_stopped(id_, "call"):
        return "banned"
    if not battery.active or battery_id in turn.withdrawing or battery.side != side:
        return "battery_out"
    if turn.is_stopped(battery_id, "attack", "shoot") or not turn.answers_calls(battery):
        return "banned"
    if turn.calls_left(battery) <= 0:
        return "battery_spent"
    if not target.active or target.side == side:
        return "target_out"
    if not turn.in_range(battery, target):
        return "out_of_range"
    return None if turn.can_aim(battery, target) else "no_spotter"


def _aim(turn: Turn, id_: str, battery: str, target: str) -> tuple[ev.Aim, str]:
    side, at = turn.units[id_].side, turn.units[target].at
    command_face, command = turn.margin(id_, "support_command", id_, "support_command")
    tactics_face, tactics = turn.margin(id_, "support_tactics", id_, "support_tactics")
    if max(command_face, tactics_face) >= STRAY_FACE:
        near = turn.enemies_near(side, at, turn.rules.contact)
        if neighbour := turn.nearest((enemy for enemy in near if enemy != target), at):
            return "strayed", neighbour
    if _mishap(turn.rules, command <= -MISHAP_MARGIN, tactics <= -MISHAP_MARGIN):
        # The caller is a friend too, so the search need go no further than he stands.
        near = turn.friends_near(side, at, dist(at, turn.units[id_].at))
        friends = (friend for friend in near if friend != battery)
        return "friendly", turn.nearest(friends, at) or id_
    return "exact" if min(command, tactics) >= 0 else "rough", target


def _shell(
    turn: Turn, battery: str, target: str, mission: Literal["cover", "morale"], bonus: int
) -> None:
    victim = turn.units[target]
    count = turn.rules.dice["support_cover" if mission == "cover" else "support_morale"]
    name = f"{battery}.support"
    rolled = turn.dice.total(name, count, 10) + bonus
    first_die = turn.first_die(name, count)
    if mission == "cover":
        loss = min(rolled, victim.cover)
        victim.cover -= loss
    else:
        loss = -shift_morale(turn, target, -rolled)
    turn.record(
        ev.Shelled(
            seen_by=turn.seeing(target),
            rolls=(name,),
            shooter=battery,
            shooter_seen_by=turn.seeing(battery),
            target=target,
            first_die=first_die,
            mission=mission,
            bonus=bonus,
            loss=loss,
            left=victim.cover if mission == "cover" else victim.morale,
        )
    )
    if mission == "morale" and loss:
        check_morale(turn, target)
