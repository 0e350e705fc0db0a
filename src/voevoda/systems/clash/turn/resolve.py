"""The order of a round."""

from functools import partial

from voevoda.core.dice import Dice
from voevoda.core.turns import Orders, Resolution
from voevoda.core.viewers import side_viewer
from voevoda.kit.abilities.action import uses_in
from voevoda.kit.abilities.conditional import reaction
from voevoda.kit.abilities.play.engine import Engine
from voevoda.systems.clash.abilities.world import open_round
from voevoda.systems.clash.orders import ACTIONS, Order, whole_order
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Battle
from voevoda.systems.clash.turn import ending
from voevoda.systems.clash.turn.attack import attack, commit
from voevoda.systems.clash.turn.context import Moment, Round
from voevoda.systems.clash.turn.losses import take_episodes, take_hits
from voevoda.systems.clash.turn.morale import check_morale
from voevoda.systems.clash.view import engine_of_view, view_of


def play_turn(
    rules: Rules, before: Battle, orders: Orders[Order], dice: Dice
) -> Resolution[Battle, Order]:
    battle = before.working_copy()
    whole = {side: whole_order(side, orders.get(side, {})) for side in battle.sides}
    round_ = open_round(rules, battle, whole, dice)
    if engine := round_.engine:
        engine.settle()
    leaving = ending.withdrawing(round_, when="now")
    if engine and not (leaving or ending.beaten(battle)):
        engine.start_round(uses_in(whole))
    # Between rounds, only the GM or his rules can have left an army with nobody to commit.
    if leaving or ending.beaten(battle):
        round_.is_joined = True
        take_episodes(round_)
        round_.run_rules()
    else:
        _fight(round_)
    ending.settle(round_, leaving)
    _tidy_up(round_)
    return Resolution(battle, round_.events)


def _fight(round_: Round) -> None:
    battle, engine = round_.battle, round_.engine
    for side in battle.sides:
        commit(round_, side)
    round_.is_joined = True
    if engine:
        for id_, unit in sorted(battle.units.items()):
            if unit.committed and unit.status == "active":
                engine.note("commits", id_, battle.enemy_of(unit.side))
        round_.run_rules()
    _perform(round_, Moment.OPENING)
    take_episodes(round_)
    round_.run_rules()
    scored = {side: attack(round_, side) for side in battle.sides}
    round_.tested.clear()  # a mood that a rule gave before the attack has had its effect
    for side in battle.sides:
        for hits in scored[battle.enemy_of(side)]:
            take_hits(round_, side, hits, "attack")
    round_.run_rules()
    _perform(round_, Moment.LOSSES)
    battle.rounds += 1
    if round_.rules.morale and all(map(battle.active_units, battle.sides)):
        check_morale(round_)
    round_.orders = {
        side: reaction(order, side, side, partial(_seen, round_, side), round_.events)
        for side, order in round_.orders.items()
    }
    _perform(round_, Moment.END)
    if engine:
        round_.run_rules()
        engine.fire("round_end")


def _seen(round_: Round, side: str) -> Engine:
    return engine_of_view(round_.rules, view_of(round_.rules, round_.battle, side_viewer(side), {}))


def _perform(round_: Round, moment: Moment) -> None:
    for side, action, order in ACTIONS.due(moment, round_.orders):
        action.apply(order, round_, side)


def _tidy_up(round_: Round) -> None:
    battle = round_.battle
    battle.forget_episodes()
    if battle.outcome is None:
        for id_, unit in battle.units.items():
            if id_ not in round_.tested:
                unit.mood = "steady"
        if round_.engine:
            round_.engine.next_round()
