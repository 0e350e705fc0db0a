"""Whether the battle is over, and who has lost it."""

from voevoda.systems.clash import events as ev
from voevoda.systems.clash.orders import DEFAULTS
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Battle, Ending, Leader
from voevoda.systems.clash.turn.casualties import count_casualties
from voevoda.systems.clash.turn.context import Reckoning, Round
from voevoda.systems.clash.turn.losses import take_episodes
from voevoda.systems.clash.turn.pursuit import pursue


def beaten(battle: Battle) -> list[str]:
    armies = {side: battle.army(side).values() for side in battle.sides}
    return [side for side, army in armies.items() if not any(unit.can_fight for unit in army)]


def withdrawing(round_: Round, *, at_once: bool) -> list[str]:
    if at_once and round_.battle.rounds == 0:
        return []
    return [
        id_
        for id_, side in round_.battle.sides.items()
        if round_.orders[id_].withdraw == ("now" if at_once else True)
        and (round_.rules.trapped_withdraws or not side.trapped)
    ]


def settle(round_: Round, left_at_once: list[str]) -> None:
    """End the battle if an army is beaten or leaves."""
    battle = round_.battle
    if losers := beaten(battle):
        fates = {unit.status for side in losers for unit in battle.army(side).values()}
        _end(round_, "annihilation" if fates == {"destroyed"} else "collapse", losers)
    elif leaving := left_at_once or withdrawing(round_, at_once=False):
        event = ev.Withdrew(seen_by=None, sides=tuple(leaving), at_once=bool(left_at_once))
        round_.events.append(event)
        _end(round_, "withdrawal", _first_to_leave(round_, leaving))


def _first_to_leave(round_: Round, leaving: list[str]) -> list[str]:
    """The weaker strategist must choose first. Equals leave together."""
    rules, battle = round_.rules, round_.battle
    if len(leaving) == 1 or rules.both_withdraw == "draw":
        return leaving
    generals = {side: general for side in leaving if (general := battle.general(side))}
    if len(generals) == 2 and (battle.both_seated if rules.pvp is None else rules.pvp):
        skill = {side: _strategy_check(round_, general) for side, general in generals.items()}
    else:
        known = {side: general.sheet.skill("strategy") for side, general in generals.items()}
        skill = dict.fromkeys(leaving, -1) | known
    return [side for side in leaving if skill[side] == min(skill.values())]


def _strategy_check(round_: Round, general: Leader) -> int:
    name = f"{general.side}.strategy"
    check = general.sheet.check(round_.dice, name, "strategy", "intelligence")
    round_.events.append(
        ev.StrategyChecked(
            side=general.side, rolls=(name,), sure=check.sure, successes=check.successes
        )
    )
    return check.successes


def _end(round_: Round, outcome: Ending, losers: list[str]) -> None:
    battle = round_.battle
    battle.outcome = outcome
    battle.winner = next((side for side in battle.sides if side not in losers), None)
    round_.events.append(ev.Ended(seen_by=None, outcome=outcome, beaten=tuple(losers)))
    _scatter(round_)
    if battle.winner and (outcome != "withdrawal" or round_.rules.pursue_withdrawal):
        pursue(round_, battle.winner)
    round_.events += count_casualties(round_.rules, battle)


def end_by_decree(rules: Rules, before: Battle, winner: str | None) -> Battle:
    """The GM's result. No die is rolled, so there is no pursuit."""
    battle = before.working_copy()
    reckoning = Reckoning(rules, battle, dict.fromkeys(battle.sides, DEFAULTS))
    if not battle.rounds:  # nobody has been held in reserve yet
        for unit in battle.units.values():
            unit.committed = unit.can_fight
    take_episodes(reckoning)
    battle.outcome, battle.winner = "declared", winner
    _scatter(reckoning)
    count_casualties(rules, battle)
    battle.forget_episodes()
    return battle


def _scatter(round_: Reckoning) -> None:
    for side in round_.battle.sides:
        army = round_.battle.army(side).items()
        if gone := tuple(id_ for id_, u in army if u.status == "active" and not u.can_fight):
            round_.events.append(ev.Scattered(side=side, units=gone))
            round_.strike_off(gone, "routed")
