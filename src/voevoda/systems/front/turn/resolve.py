"""One Tactical Turn."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from voevoda.core.dice import Dice
from voevoda.core.turns import Orders, Resolution, by_actor
from voevoda.core.viewers import side_viewer
from voevoda.kit.abilities.action import uses_in
from voevoda.kit.abilities.conditional import reaction
from voevoda.kit.abilities.state import bonuses_of
from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.terms import nonzero, total
from voevoda.systems.front import events as ev
from voevoda.systems.front.abilities.world import engine_of, open_turn
from voevoda.systems.front.actions.base import ExtraAction, Moment
from voevoda.systems.front.mechanics import victory
from voevoda.systems.front.orders import ACTIONS, HOLD, Order
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Battle
from voevoda.systems.front.turn.context import Turn
from voevoda.systems.front.turn.fire import exchange_fire, open_fire, reaction_fire
from voevoda.systems.front.turn.morale import check_morale
from voevoda.systems.front.view import view_of


def play_turn(
    rules: Rules, before: Battle, orders: Orders[Order], dice: Dice
) -> Resolution[Battle, Order]:
    given, steps = by_actor(orders), rules.turns_per_round
    turn = open_turn(rules, before, defaultdict(lambda: HOLD, given), dice)
    turn.battle.turn += 1
    round_ = rules.round_of(turn.battle.turn)
    turn.record(ev.Began(seen_by=None, round=round_, step=before.turn % steps + 1, steps=steps))
    if turn.abilities.is_on:
        turn.abilities.start_round(uses_in(given))
    turn.record(ev.Phase(seen_by=None, name="initiative"))
    _apply(turn, _extras(turn, Moment.START), turn.units)
    _roll_initiative(turn)
    if rules.phased:
        _in_phases(turn)
    else:
        _one_by_one(turn)
    turn.record(ev.Phase(seen_by=None, name="end"))
    _end_orders(turn)
    _judge_objectives(turn)
    if turn.abilities.is_on:
        _end_rules(turn)
    if ended := victory.ending(rules, turn.battle):
        turn.record(ev.Ended(seen_by=None, cause=ended[0]))
    turn.abilities.close()
    return Resolution(turn.battle, turn.events)


def _extras(turn: Turn, moment: Moment) -> dict[str, list[type[ExtraAction]]]:
    """The actions beside `order` that are due at this moment, by unit."""
    extras: dict[str, list[type[ExtraAction]]] = {}
    for id_, action, _ in ACTIONS.due(moment, turn.orders):
        extras.setdefault(id_, []).append(action)
    return extras


def _apply(turn: Turn, extras: Mapping[str, list[type[ExtraAction]]], ids: Iterable[str]) -> None:
    for id_ in ids:
        for action in extras.get(id_, ()):
            if turn.units[id_].active:
                action.apply(turn.orders[id_], turn, id_)


def _roll_initiative(turn: Turn) -> None:
    rolled = [_initiative(turn, id_) for id_, unit in turn.units.items() if unit.active]
    rolled.sort(key=lambda event: (-event.total, -turn.units[event.unit].rating))
    turn.events += rolled
    turn.places = {event.unit: place for place, event in enumerate(rolled)}


def _initiative(turn: Turn, id_: str) -> ev.Initiative:
    unit, rules = turn.units[id_], turn.rules
    lasts = rules.initiative_every == "round"
    rolls: tuple[str, ...] = ()
    if lasts and unit.round_initiative is not None:
        base, term = unit.round_initiative, ("round", unit.round_initiative)
    else:
        rolls, term = (f"{id_}.initiative",), ("bonus", max(0, unit.rating - unit.penalty) // 10)
        base = turn.dice.total(rolls[0], 1, 10) + term[1]
    unit.round_initiative = base if lasts else None
    added = nonzero(("seized", rules.bonuses["seized"])) if id_ in turn.seized else ()
    if unit.rule_state is not None:
        turn.abilities.disclose_figures(id_, "initiative", "rating")
        added += bonuses_of(unit, "initiative")
    unit.initiative, terms = base + total(added) if added else base, (term, *added)
    return ev.Initiative(
        seen_by=turn.seeing(id_), rolls=rolls, unit=id_, terms=terms, total=unit.initiative
    )


def _one_by_one(turn: Turn) -> None:
    turn.record(ev.Phase(seen_by=None, name="units"))
    extras = _extras(turn, Moment.AFTER_ORDER)
    for id_ in turn.acting():
        start = turn.units[id_].at
        _carry_out(turn, id_)
        _finish_works(turn, id_)
        turn.run_rules()
        _apply(turn, extras, [id_])
        if turn.units[id_].at != start:
            reaction_fire(turn, id_)
        open_fire(turn, id_)


def _in_phases(turn: Turn) -> None:
    turn.record(ev.Phase(seen_by=None, name="orders"))
    for id_ in turn.acting():
        _carry_out(turn, id_)
        turn.run_rules()
    turn.record(ev.Phase(seen_by=None, name="support"))
    _apply(turn, _extras(turn, Moment.AFTER_ORDER), turn.places)
    turn.record(ev.Phase(seen_by=None, name="fire"))
    exchange_fire(turn)


def _carry_out(turn: Turn, id_: str) -> None:
    if turn.abilities.is_on:
        turn.abilities.fire("acts", id_)
        if not turn.units[id_].active:
            return
    side, rules = turn.units[id_].side, turn.rules
    order = turn.orders[id_] = reaction(
        turn.orders[id_],
        id_,
        side,
        lambda: engine_of(rules, view_of(rules, turn.battle, side_viewer(side), {}), NO_DICE),
        turn.events,
    )
    if order.order != "hold" or order.spare:
        turn.events.append(  # not `record`, as nothing has changed yet
            ev.Ordered(
                seen_by=turn.knowing_orders(id_),
                unit=id_,
                order=order.order,
                to=order.to,
                target=order.target,
                spare=order.spare,
                from_rear=order.from_rear,
            )
        )
    if turn.is_stopped(id_, *(kind := order.kind).banned_by):
        turn.lapse(id_, "banned")
    else:
        kind.carry_out(turn, id_)


def _finish_works(turn: Turn, id_: str) -> None:
    unit, works = turn.units[id_], turn.works.pop(id_, None)
    if works is not None and (cover := turn.natural_cover(unit) + works) > unit.cover:
        unit.cover = cover
        turn.record(ev.Covered(seen_by=turn.seeing(id_), unit=id_, cover=cover))


def _end_orders(turn: Turn) -> None:
    for id_ in turn.acting():
        _finish_works(turn, id_)
        if id_ in turn.withdrawing:
            turn.set_status(id_, "withdrawn")
    for id_ in dict.fromkeys((*turn.places, *turn.units)):  # those with no place come last
        turn.orders[id_].kind.at_end(turn, id_)
    _apply(turn, _extras(turn, Moment.END), turn.places)
    for unit in turn.units.values():
        unit.surprised, unit.shaken = max(0, unit.surprised - 1), max(0, unit.shaken - 1)
        if unit.flanking:
            unit.flanking = {target: left - 1 for target, left in unit.flanking.items() if left > 1}
        if turn.rules.ends_round(turn.battle.turn):
            unit.calls_answered, unit.round_initiative = 0, None


def _end_rules(turn: Turn) -> None:
    turn.run_rules()
    turn.abilities.end_round()
    for id_, unit in turn.units.items():
        if unit.active and not unit.morale:  # it may be fearless no longer
            check_morale(turn, id_)
    _judge_objectives(turn)  # the rules may have cleared one, or brought someone there
    turn.run_rules()


def _judge_objectives(turn: Turn) -> None:
    battle = turn.battle
    for id_, side in victory.holders(turn.rules, battle).items():
        if side != battle.objectives[id_].holder:
            battle.objectives[id_] = replace(battle.objectives[id_], holder=side)
            turn.record(ev.Held(seen_by=None, objective=id_, side=side))
            if side is not None and turn.abilities.is_on:
                _note_capture(turn, id_, side)


def _note_capture(turn: Turn, id_: str, side: str) -> None:
    goal = turn.battle.objectives[id_]
    inside = turn.friends_near(side, goal.at, goal.radius)
    captors = [unit for unit in inside if victory.holds_ground(turn.rules, turn.units[unit])]
    turn.abilities.note("captured", id_, turn.nearest(captors, goal.at))
    for captor in sorted(captors):
        turn.abilities.note("captures", captor, id_)
