"""Errors and warnings in one side's orders, found from its own view."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import replace

from voevoda.core.faults import Fault, Key, Kind, illegal, unknown, warning
from voevoda.core.messages import Msg
from voevoda.kit.pieces import names_in, not_own
from voevoda.systems.duel.declaring.move import Barred, Footing
from voevoda.systems.duel.declaring.pairing import is_attack, make_free_changes
from voevoda.systems.duel.declaring.prepare import attempt, prepare
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.orders import Declaration, Order, Plan
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.view import Prompt, View, arena_of


def check_orders(
    rules: Rules, view: View, side: str, orders: Mapping[str, Order]
) -> Iterator[Fault]:
    arena = arena_of(rules, view)
    for id_, order in orders.items():
        fighter = arena.fighters.get(id_)
        if fighter is None or fighter.side != side:
            yield not_own(id_, side, arena.fighters).under(id_)
        else:
            yield from (fault.under(id_) for fault in _faults(arena, view, fighter, order))


def _faults(arena: Arena, view: View, fighter: Fighter, order: Order) -> Iterator[Fault]:
    named = list(_unknown_ids(arena, order))
    if order.otherwise:
        named += [fault.under("otherwise") for fault in _unknown_ids(arena, order.otherwise)]
    if order.plan:
        named += [fault.under("plan") for fault in plan_faults(arena, order.plan)]
    yield from named
    if order.manoeuvre is None and (order.dice or order.zone):
        yield warning(Msg("duel-fault-no-manoeuvre"), "manoeuvre")
    for spend in order.drama:
        cost = arena.rules.drama_costs["boost" if spend == "boost_on_fail" else spend]
        if cost > fighter.drama:
            yield illegal(Msg("duel-fault-drama", cost=cost, left=fighter.drama), "drama")
    if not fighter.is_active:
        if order.acts or order.initiative or order.drop:
            yield illegal(Msg("duel-fault-out", status=Msg(f"duel-status-{fighter.status}")))
    elif not named and (prompt := view.prompts.get(fighter.id)):
        if order.shield_next and prompt.threats:
            yield warning(Msg("duel-fault-shield-late"))
        yield from _colour_faults(arena, view, fighter, order, prompt)
        for declared in order.declarations:
            path = () if declared is order else ("otherwise",)
            yield from (f.under(*path) for f in _barred(arena, view, fighter, order, declared))


def _unknown_ids(arena: Arena, declared: Declaration) -> Iterator[Fault]:
    places: list[tuple[str | None, tuple[Key, ...]]] = [(declared.target, ("target",))]
    places += [(deed.target, ("extra", at, "target")) for at, deed in enumerate(declared.extra)]
    if declared.check:
        places.append((declared.check.against, ("check", "against")))
    for id_, path in places:
        if id_ is not None and id_ not in arena.fighters:
            names = names_in(arena.fighters)
            yield unknown("fault-unknown-id", id_, names, *path)


def plan_faults(arena: Arena, plan: Plan) -> Iterator[Fault]:
    for at, step in enumerate(plan.steps):
        yield from (fault.under(at) for fault in _unknown_ids(arena, step))
        if not step.declares:
            yield illegal(Msg("fault-missing"), at, "manoeuvre")


def _colour_faults(
    arena: Arena, view: View, fighter: Fighter, order: Order, prompt: Prompt
) -> Iterator[Fault]:
    named = order.initiative or prompt.colour
    renounced = order.renounce or view.renounced.get(fighter.id)
    gives_up = order.yields or order.truce
    implied = "red" if is_attack(arena, order) else "blue"
    if renounced and renounced == (named or (order.declares and not gives_up and implied)):
        key = "duel-fault-renounced" if named else "duel-fault-renounced-implied"
        yield illegal(Msg(key, colour=Msg(f"duel-colour-{renounced}")), "initiative")
    if not prompt.chooses_colour:
        if (order.initiative or order.renounce) and not is_attack(arena, order):
            yield warning(Msg("duel-fault-no-colours"), "initiative")
    elif named == "red" and order.declares and implied == "blue" and not gives_up:
        footing = replace(prompt.footing("red"), target=order.target or prompt.target)
        if can_attack(arena, fighter, footing):
            yield illegal(Msg("duel-fault-red"), "manoeuvre")


def can_attack(arena: Arena, fighter: Fighter, footing: Footing) -> bool:
    tried = (
        attempt(arena, fighter, Declaration.model_construct(manoeuvre=id_), footing)
        for id_, row in arena.rules.manoeuvres.items()
        if row.kind in ("attack", "either")
    )
    return any(prepared and prepared.attack for prepared in tried)


def _barred(
    arena: Arena, view: View, fighter: Fighter, order: Order, declared: Declaration
) -> Iterator[Fault]:
    """What only this exchange's colours and attacks have made impossible is a warning."""
    fighter = copy(fighter)
    make_free_changes(fighter, order)
    footing = view.prompts[fighter.id].footing(order.initiative)
    if declared is not order and declared.target is None:
        footing = replace(footing, target=order.target or footing.target)
    try:
        prepare(_holding(arena, fighter), fighter, declared, footing)
    except Barred as barred:
        unpaired = _holding(arena_of(arena.rules, view, paired=False), fighter)
        if attempt(unpaired, fighter, declared, footing) is None:
            yield barred.fault
        elif len(order.declarations) == 1:
            yield replace(barred.fault, kind=Kind.WARNING)


def _holding(arena: Arena, fighter: Fighter) -> Arena:
    """The arena with the fighter as his free changes leave him."""
    if fighter == arena.fighters[fighter.id]:
        return arena
    return Arena(
        arena.rules, replace(arena.fight, fighters={**arena.fighters, fighter.id: fighter})
    )
