"""Whether the battle is over, and who has lost it."""

from voevoda.core.turns import Outcome
from voevoda.kit.abilities.system import NO_DICE
from voevoda.systems.clash.abilities.world import open_round
from voevoda.systems.clash.actions.check import roll_skill
from voevoda.systems.clash.actions.withdraw import WITHDRAWAL_BANS, When, withdrawal_fault
from voevoda.systems.clash.events.aftermath import Ended, Scattered, StrategyChecked, Withdrew
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Battle, Defeat
from voevoda.systems.clash.turn.casualties import count_casualties
from voevoda.systems.clash.turn.context import Round
from voevoda.systems.clash.turn.losses import take_episodes
from voevoda.systems.clash.turn.pursuit import pursue


def beaten(battle: Battle) -> list[str]:
    fighting = {unit.side for unit in battle.units.values() if unit.can_fight}
    return [side for side in battle.sides if side not in fighting]


def withdrawing(round_: Round, when: When) -> list[str]:
    return [
        side
        for side, order in round_.orders.items()
        if order.withdraw == when
        if not any(round_.has_power(side, ban) for ban in WITHDRAWAL_BANS)
        if not withdrawal_fault(round_.rules, round_.battle, side, when)
    ]


def settle(round_: Round, left_at_once: list[str]) -> None:
    """End the battle if an army is beaten or leaves."""
    battle = round_.battle
    if losers := beaten(battle):
        fates = {unit.status for side in losers for unit in battle.army(side).values()}
        _end(round_, "annihilation" if fates == {"destroyed"} else "collapse", losers)
    elif leaving := left_at_once or withdrawing(round_, when=True):
        event = Withdrew(seen_by=None, sides=tuple(leaving), at_once=bool(left_at_once))
        round_.events.append(event)
        _fire(round_, "withdraws", leaving)
        _end(round_, "withdrawal", _first_to_leave(round_, leaving))


def _first_to_leave(round_: Round, leaving: list[str]) -> list[str]:
    """The weaker strategist must choose first. Equals leave together."""
    rules, battle = round_.rules, round_.battle
    if len(leaving) == 1 or rules.both_withdraw == "draw":
        return leaving
    generals = {side: general for side in leaving if (general := battle.general(side))}
    if len(generals) == 2 and (battle.both_seated if rules.pvp is None else rules.pvp):
        skill = {side: _strategy_check(round_, side) for side in generals}
    else:
        known = {side: general.sheet.skill("strategy") for side, general in generals.items()}
        skill = dict.fromkeys(leaving, -1) | known
    return [side for side in leaving if skill[side] == min(skill.values())]


def _strategy_check(round_: Round, side: str) -> int:
    name, general = f"{side}.strategy", round_.battle.sides[side].general or ""
    check, terms = roll_skill(round_, general, name, "strategy", "intelligence")
    round_.events.append(
        StrategyChecked(
            side=side, rolls=(name,), sure=check.sure, successes=check.successes, terms=terms
        )
    )
    return check.successes


def _end(round_: Round, outcome: Defeat, losers: list[str]) -> None:
    battle = round_.battle
    battle.outcome = outcome
    battle.winner = next((side for side in battle.sides if side not in losers), None)
    round_.events.append(Ended(seen_by=None, outcome=outcome, beaten=tuple(losers)))
    _fire(round_, "loses", losers if battle.winner else [])
    _fire(round_, "wins", [battle.winner] if battle.winner else [])
    _scatter(round_)
    round_.run_rules()
    if battle.winner and (outcome != "withdrawal" or round_.rules.pursue_withdrawal):
        pursue(round_, battle.winner)
        round_.run_rules()
    round_.events += count_casualties(round_.rules, battle)


def _fire(round_: Round, moment: str, sides: list[str]) -> None:
    if round_.engine is not None:
        for side in sorted(sides):
            round_.engine.fire(moment, side, round_.battle.enemy_of(side))


def declare_result(rules: Rules, before: Battle, result: Outcome) -> Battle:
    """The GM's result. No die is rolled, so there is no pursuit, and no rule answers it."""
    battle = before.working_copy()
    round_ = open_round(rules, battle, {}, NO_DICE)
    if not battle.rounds:  # nobody has been held in reserve yet
        for unit in battle.units.values():
            unit.committed = unit.can_fight
    take_episodes(round_)
    battle.outcome = "declared"
    battle.winner = result.winners[0] if len(set(result.winners)) == 1 else None
    _scatter(round_)
    count_casualties(rules, battle)
    battle.forget_episodes()
    return battle


def _scatter(round_: Round) -> None:
    for side in round_.battle.sides:
        active = round_.battle.active_units(side).items()
        if gone := tuple(id_ for id_, unit in active if not unit.can_fight):
            round_.events.append(Scattered(side=side, units=gone))
            round_.lose_units(gone, "routed")
