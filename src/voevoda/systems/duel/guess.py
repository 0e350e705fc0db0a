"""A whole fight from a view, with the rivals' sheets guessed, and the orders that it shows."""

from dataclasses import replace
from typing import Any

from voevoda.core.turns import Orders
from voevoda.systems.duel.declaring.move import Footing
from voevoda.systems.duel.declaring.prepare import attempt
from voevoda.systems.duel.declaring.stages import Shown
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.orders import SILENCE, Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Fight, Fighter
from voevoda.systems.duel.turn.wounds import pain_of
from voevoda.systems.duel.view import View, arena_of, fight_of

_AMPLE = 1000  # dice


def imagine(rules: Rules, view: View) -> Fight:
    """One whose sheet is hidden is an ordinary trained man, in as much pain as his wounds give.

    He has kept half his pool for the second exchange, and can pay for what he has declared.
    """
    fight = fight_of(view)
    arena = Arena(rules, fight)
    hidden = {id_: f for id_, f in fight.fighters.items() if "sheet" not in view.fighters[id_]}
    for fighter in hidden.values():
        fighter.pain = sum(pain_of(rules, wound) for wound in fighter.wounds)
        if fighter.is_active and (short := 1 - arena.full_pool(fighter)) > 0:
            fighter.pain = max(0, fighter.pain - short)  # he is plainly still fighting
        fighter.pool_max = max(0, arena.full_pool(fighter)) if fighter.is_active else 0
        fighter.pool = fighter.pool_max // view.exchange
    for attack in view.declared:
        if attack.fighter in hidden:
            _pay_for(arena_of(rules, view), hidden[attack.fighter], attack)
    return fight


def _pay_for(paired: Arena, fighter: Fighter, attack: Shown) -> None:
    rich = replace(paired.fighters[fighter.id], pool=_AMPLE)
    declared = SILENCE.model_copy(update=_declaration(paired.rules, fighter, attack))
    if prepared := attempt(paired, rich, declared, Footing()):
        fighter.pool = max(fighter.pool, prepared.spent)
        fighter.pool_max = max(fighter.pool_max, fighter.pool)


def shown_orders(rules: Rules, view: View) -> Orders[Order]:
    fighters = fight_of(view).fighters
    pieces: dict[str, dict[str, Any]] = {id_: {} for id_ in fighters}
    for id_, colour in view.renounced.items():
        pieces[id_]["renounce"] = colour
    for id_, colour in view.colours.items():
        pieces[id_]["initiative"] = colour
        foes = [bout.foe_of(id_) for bout in view.pairings if id_ in bout.fighters]
        picked = (bout.fighters[1] for bout in view.pairings if bout.fighters[0] == id_)
        pieces[id_]["target"] = next(picked, foes[0] if foes else None)
    for id_, prompt in view.prompts.items():
        if prompt.chooses_colour and prompt.colour:
            pieces[id_] |= {"initiative": prompt.colour, "target": prompt.target}
    for attack in view.declared:
        pieces[attack.fighter] |= _declaration(rules, fighters[attack.fighter], attack)
    orders: dict[str, dict[str, Order]] = {}
    for id_, fields in pieces.items():
        if given := {key: value for key, value in fields.items() if value is not None}:
            orders.setdefault(fighters[id_].side, {})[id_] = SILENCE.model_copy(update=given)
    return orders


def _declaration(rules: Rules, fighter: Fighter, attack: Shown) -> dict[str, Any]:
    """Nobody sees what a rival is about to draw, so he strikes with what he holds."""
    draws_unseen = (id_ for id_ in attack.instants if "spare" in rules.manoeuvres[id_].needs)
    unseen = set() if fighter.spare else set(draws_unseen)
    return {
        "manoeuvre": attack.manoeuvre,
        "target": attack.target,
        "dice": max(1, attack.dice - fighter.riposte.get(attack.target or "", 0)),
        "instants": tuple(id_ for id_ in attack.instants if id_ not in unseen),
        "zone": attack.zone,
        "side": attack.side,
        "location": attack.location,
        "part": attack.part,
    }
