"""Manoeuvres that meet no opponent, and the actions that take a round."""

from collections.abc import Callable, Mapping
from copy import copy
from math import copysign

from voevoda.systems.duel.declarations import CheckOrder, RoundActionName
from voevoda.systems.duel.mechanics.move import Barred, Move
from voevoda.systems.duel.mechanics.positions import distance
from voevoda.systems.duel.mechanics.round_actions import ARMS_LENGTH, take_up
from voevoda.systems.duel.state import Fighter, RoundAction
from voevoda.systems.duel.turn import attack_rules, body, travel
from voevoda.systems.duel.turn.exchange import Exchange
from voevoda.systems.duel.turn.skills import make_checks

_MOST_AIM = 60  # what the state can hold


def act_alone(exchange: Exchange) -> None:
    for move in exchange.moves:
        if move.fighter.is_active and (move.role == "solo" or "escape" in move.row.effects):
            if exchange.is_stopped(move):
                exchange.note(move.fighter, "unable")
            else:
                _perform(exchange, move)
            exchange.abilities.run()


def _perform(exchange: Exchange, move: Move) -> None:
    """One that has a TN needs a success for the effects that its row carries."""
    if move.successes is None and move.role == "solo" and move.tn and move.row.do:
        exchange.roll(move)
    elif move.successes is None:
        exchange.events.append(exchange.performed(move))
    flees = move.row.has("escape")
    if move.fighter.id not in exchange.struck if flees else move.successes != 0:
        attack_rules.succeed(exchange, move, move.foe.id if move.foe else None)
    for name in move.row.effects:
        if effect := SOLO_EFFECTS.get(name):
            effect(exchange, move)


def _walk(
    exchange: Exchange, fighter: Fighter, metres: int, to: float | None, other: Fighter | None
) -> None:
    """Go towards a position, or else until the other is within reach."""
    if to is None:
        if other is None:
            return
        near = ARMS_LENGTH if other.side == fighter.side else exchange.arena.metres(fighter)
        gap = max(0, distance(fighter, other) - near)
        to = fighter.position + copysign(gap, other.position - fighter.position)
    if step := max(-metres, min(metres, to - fighter.position)):
        exchange.shares(fighter, "mobility")
        travel.go(exchange, fighter, fighter.position + step, walks=True)


def _step(exchange: Exchange, move: Move) -> None:
    metres = exchange.arena.stride(move.fighter, runs=False)
    _walk(exchange, move.fighter, metres, move.deed.to, move.foe)


def _breathe(exchange: Exchange, fighter: Fighter, times: int) -> None:
    relief = times * exchange.arena.figures(fighter)["endurance"]
    fighter.fatigue = max(fighter.fatigue - relief, min(fighter.fatigue, fighter.fatigue_floor))
    exchange.note(fighter, "rested", number=fighter.fatigue, secret=True)


def _aim(exchange: Exchange, move: Move) -> None:
    fighter, missile = move.fighter, exchange.arena.missile(move.fighter)
    if missile is None or move.foe is None:
        return
    rules = exchange.rules
    dice = rules.aim_dice * (2 if missile.proficiency in ("crossbow", "firearm") else 1)
    banked = fighter.aim if fighter.aim_at == move.foe.id else 0
    fighter.aim, fighter.aim_at = min(banked + dice, dice * rules.most_aims, _MOST_AIM), move.foe.id
    exchange.note(fighter, "aimed", number=fighter.aim)


def _reload(exchange: Exchange, move: Move) -> None:
    fighter, missile = move.fighter, exchange.arena.missile(move.fighter)
    if missile is None:
        return
    figure = "agility" if missile.proficiency == "firearm" else "strength"
    fighter.span += exchange.rules.tools[fighter.tool].bonus + fighter.school
    fighter.span += exchange.arena.figures(fighter)[figure]
    if fighter.span >= missile.span:
        fighter.loaded, fighter.span = True, 0
        exchange.note(fighter, "loaded")
    else:
        exchange.note(fighter, "spanning", number=missile.span - fighter.span, secret=True)


def _escape(exchange: Exchange, move: Move) -> None:
    if move.fighter.id not in exchange.struck:
        body.leave_fight(exchange, move.fighter, "fled")


def _douse(exchange: Exchange, move: Move) -> None:
    move.fighter.burning = 0
    exchange.note(move.fighter, "doused")


SOLO_EFFECTS: Mapping[str, Callable[[Exchange, Move], None]] = {
    "step": _step,
    "breather": lambda exchange, move: _breathe(exchange, move.fighter, 1),
    "aim": _aim,
    "reload": _reload,
    "escape": _escape,
    "douse": _douse,
}


def finish_actions(exchange: Exchange) -> None:
    for fighter in list(exchange.fighters.values()):  # a rule may summon more
        if action := fighter.action:
            fighter.action = None
            is_rooted = action.name == "run" and exchange.is_kept_from(fighter, "move")
            if is_rooted or exchange.is_kept_from(fighter, "act"):
                exchange.note(fighter, "action_lost")
                continue
            _ACTIONS[action.name](exchange, fighter, action)
            if action.name != "rest" and exchange.rules.actions_tire:
                body.tire(exchange, fighter, [exchange.rules.action_fatigue[action.name]])


def _run(exchange: Exchange, fighter: Fighter, action: RoundAction) -> None:
    metres = exchange.arena.stride(fighter, runs=True)
    _walk(exchange, fighter, metres, action.to, exchange.fighters.get(action.target or ""))


def _ready(exchange: Exchange, fighter: Fighter, action: RoundAction) -> None:
    if fighter.prone and not exchange.arena.is_lame(fighter):
        body.stand(exchange, fighter)
    if action.weapon:
        try:
            take_up(exchange.arena, copy(fighter), action.weapon)
        except Barred:
            exchange.note(fighter, "action_lost")
            return
        take_up(exchange.arena, fighter, action.weapon)
        exchange.note(fighter, "took", item=action.weapon)


def _bandage(exchange: Exchange, fighter: Fighter, action: RoundAction) -> None:
    patient = exchange.fighters[action.target or fighter.id]
    if patient.is_gone or distance(fighter, patient) > ARMS_LENGTH:
        exchange.note(fighter, "action_lost")
        return
    successes = make_checks(exchange, {fighter.id: CheckOrder(skill="surgery")})[fighter.id]
    staunch(exchange, patient, successes, by_himself=patient is fighter)


def staunch(exchange: Exchange, patient: Fighter, successes: int, *, by_himself: bool) -> None:
    each = exchange.rules.staunched_on_oneself if by_himself else exchange.rules.staunched
    patient.bleed = max(0, patient.bleed - successes * each)
    exchange.note(patient, "bandaged", number=patient.bleed, secret=True)


_ACTIONS: Mapping[RoundActionName, Callable[[Exchange, Fighter, RoundAction], None]] = {
    "run": _run,
    "rest": lambda exchange, fighter, action: _breathe(exchange, fighter, 2),
    "ready": _ready,
    "bandage": _bandage,
}
