"""Declarations become moves: their costs and dice leave the pools, and actions begin."""

from dataclasses import replace

from voevoda.systems.duel import events as ev
from voevoda.systems.duel.declarations import Declaration
from voevoda.systems.duel.mechanics.move import DeclarationContext, Prepared, ShownMove
from voevoda.systems.duel.mechanics.prepare import attempt
from voevoda.systems.duel.orders import NO_ORDER
from voevoda.systems.duel.stages.declaring import Stages
from voevoda.systems.duel.state import Fighter, RoundAction
from voevoda.systems.duel.tables.manoeuvres import PASS
from voevoda.systems.duel.turn import body
from voevoda.systems.duel.turn.exchange import Exchange


def commit(exchange: Exchange, stages: Stages) -> None:
    fighters = exchange.fighters
    for id_, declared in stages.chosen.items():
        if declared.yields:
            body.leave_fight(exchange, fighters[id_], "yielded")
    exchange.arena.prune_bouts()
    for id_, barred in stages.lapsed.items():
        if id_ not in stages.chosen or id_ in stages.planned:
            lapsed = ev.Lapsed(
                seen_by=(fighters[id_].side,), fighter=id_, why=barred.why, details=barred.details
            )
            exchange.events.append(replace(lapsed, private_to=id_))
    made = {
        id_: _without_idle_defences(
            exchange, fighter, stages.chosen[id_], stages.context(id_, all_known=True)
        )
        for id_, fighter in fighters.items()
        if id_ in stages.chosen and fighter.is_active
    }
    shots = (m for p in made.values() if p for m in p.moves if m.role == "shot")
    shot_at = {shot.foe.id for shot in shots if shot.foe}
    for id_, prepared in made.items():
        if id_ in stages.planned:
            planned = ev.Happened(seen_by=(fighters[id_].side,), fighter=id_, what="by_plan")
            exchange.events.append(replace(planned, private_to=id_))
        if prepared:
            moves = [m for m in prepared.moves if id_ in shot_at or "dodge" not in m.row.effects]
            _pay(exchange, replace(prepared, moves=tuple(moves)))
    for move in exchange.moves:
        move.fighter = fighters[move.fighter.id]
        move.foe = move.foe and fighters[move.foe.id]
        if move.role in ("attack", "shot") and move.weapon != move.fighter.weapon:
            exchange.striking_otherwise.add(move.fighter.id)
    for id_, fighter in fighters.items():
        _keep_or_begin_action(exchange, fighter, stages.chosen.get(id_, NO_ORDER))


def _without_idle_defences(
    exchange: Exchange, fighter: Fighter, declared: Declaration, context: DeclarationContext
) -> Prepared | None:
    """A defence that meets no attack is not made, and costs nothing."""
    arena = exchange.arena
    lone = declared.model_copy(update={"extra": ()}) if declared.extra else declared
    prepared = attempt(arena, fighter, lone, context)
    main = prepared.main if prepared else None
    if main and main.is_idle_defence(context):
        kept = tuple(i for i in main.instants if arena.rules.manoeuvres[i].acts_alone)
        lone = lone.model_copy(update={"manoeuvre": PASS, "instants": kept})
        prepared = attempt(arena, fighter, lone, context)
    for deed in declared.extra:
        more = lone.model_copy(update={"extra": (*lone.extra, deed)})
        fuller = attempt(arena, fighter, more, context)
        if fuller and not (extra := fuller.moves[-1]).is_idle_defence(context):
            is_crossing = main is not None and main.role == "attack" and main.foe is extra.foe
            lone, prepared = (lone, prepared) if is_crossing else (more, fuller)
    return prepared


def _pay(exchange: Exchange, prepared: Prepared) -> None:
    fighter = prepared.fighter
    was, exchange.fighters[fighter.id] = exchange.fighters[fighter.id], fighter
    if lost := prepared.melee_dice:
        kinds = exchange.arena.melee_dice(fighter).items()
        fighter.melee_dice = {kind: max(0, dice - lost) for kind, dice in kinds}
        fighter.pool_max = max(0, fighter.pool_max - lost)
    fighter.pool -= prepared.spent + lost
    exchange.moves += prepared.moves
    exchange.moves_of[fighter.id] += prepared.moves
    exchange.instant_costs[fighter.id] = prepared.instants
    for id_ in exchange.made(fighter.id):
        if exchange.rules.manoeuvre(id_).limit is not None:
            fighter.made = {**fighter.made, id_: fighter.made.get(id_, 0) + 1}
    carried = [id_ for move in prepared.moves for id_ in move.instants]
    for id_, cost in prepared.instants:
        if id_ not in carried:
            alone = ev.Performed(seen_by=None, move=ShownMove(fighter.id, id_))
            exchange.events.append(replace(alone, costs=((id_, cost),)) if cost else alone)
    if fighter.weapon != was.weapon:
        exchange.note(fighter, "took", item=fighter.weapon)
    for move in prepared.moves:
        if isinstance(move.deed.dice, int) and 0 < move.dice < move.deed.dice:
            exchange.note(fighter, "trimmed", number=move.dice, secret=True)


def _keep_or_begin_action(exchange: Exchange, fighter: Fighter, declared: Declaration) -> None:
    is_engaged = bool(exchange.arena.bouts(fighter.id))
    moved = exchange.instant_costs.get(fighter.id) or exchange.moves_of[fighter.id]
    if fighter.action and (is_engaged or moved or declared.check):
        fighter.action = None
        exchange.note(fighter, "action_lost")
    if declared.action and fighter.is_active and not is_engaged:
        target = declared.target
        if declared.action == "run" and target is None:
            target = exchange.arena.default_target(fighter)
        fighter.action = RoundAction(declared.action, target, declared.to, declared.weapon)
        exchange.events.append(
            ev.ActionBegun(seen_by=None, fighter=fighter.id, action=declared.action)
        )
