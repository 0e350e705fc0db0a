"""One turn: an exchange, and after the second the change of rounds."""

from collections.abc import Mapping

from voevoda.core.dice import Dice
from voevoda.core.turns import Change, Orders, Resolution, by_actor
from voevoda.kit.abilities.action import uses_in
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.abilities.world import open_exchange
from voevoda.systems.duel.actions.base import Moment
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.orders import ACTIONS, NO_ORDER, Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.stages.declaring import Stages
from voevoda.systems.duel.stages.pairing import Pairing, drama_of, plan_of
from voevoda.systems.duel.state import Fight
from voevoda.systems.duel.turn import body, rounds
from voevoda.systems.duel.turn.commitment import commit
from voevoda.systems.duel.turn.exchange import Exchange
from voevoda.systems.duel.turn.melee import fight_melee, race
from voevoda.systems.duel.turn.shots import make_shots
from voevoda.systems.duel.turn.skills import make_checks
from voevoda.systems.duel.turn.solo import act_alone


def play_turn(
    rules: Rules, before: Fight, by_side: Orders[Order], dice: Dice
) -> Resolution[Fight, Order]:
    start, given = before.working_copy(), by_actor(by_side)
    orders = {id_: given.get(id_, NO_ORDER) for id_ in start.fighters}
    yielding = [f for f in start.fighters.values() if orders[f.id].yields]
    for fighter in yielding:
        body.put_out(fighter, "yielded")
    start.bouts = [b for b in start.bouts if not any(f.id in b.fighters for f in yielding)]
    stages = Stages(rules, start, orders)
    drama = {id_: drama_of(f, orders[id_]) for id_, f in start.fighters.items()}
    exchange = open_exchange(stages.arena, dice, drama)
    fight, abilities = exchange.fight, exchange.abilities

    number = None if fight.is_peaceful else fight.exchange
    exchange.events.append(ev.Began(seen_by=None, round=fight.round, exchange=number))
    for fighter in yielding:
        exchange.note_status(fighter)
    _tell_free_changes(exchange, before)
    _apply(exchange, Moment.BEFORE_EXCHANGE, orders)
    for id_, fighter in fight.fighters.items():
        fighter.plan = plan_of(fighter, orders[id_])
    stops_at_the_test = stages.greys_test_first()
    _tell_pairings(exchange, stages.pairing)
    if stops_at_the_test and fight.bouts[0].initiative:
        return Resolution(fight, exchange.events, standing_plans(fight))
    stages.to_the_end()
    _tell_pairings(exchange, stages.pairing)  # plans and shots may open bouts and divert foes too
    commit(exchange, stages)
    _use_abilities(exchange, stages, orders)

    fight_melee(exchange)
    abilities.settle()
    make_shots(exchange)
    abilities.run()
    make_checks(exchange, {id_: d.check for id_, d in stages.chosen.items() if d.check})
    act_alone(exchange)
    _end_exchange(exchange)
    abilities.settle()
    abilities.fire("exchange_end")
    for id_ in exchange.seizing:  # whatever the dice have said since
        exchange.arena.give_initiative(fight.fighters[id_])

    _apply(exchange, Moment.AFTER_EXCHANGE, orders)
    _advance(exchange, stages)
    if abilities.is_on:
        exchange.moves_of.clear()
        exchange.instant_costs.clear()
        abilities.settle()
        abilities.run()
    return Resolution(fight, exchange.events, standing_plans(fight))


def begin(rules: Rules, before: Fight, dice: Dice) -> Change[Fight]:
    """Rules open the first round. Each later one they open as the last ends."""
    exchange = open_exchange(Arena(rules, before.working_copy()), dice, {})
    if before.exchange == 1:
        exchange.abilities.announce_round()
    return Change(exchange.fight, exchange.events)


def _use_abilities(exchange: Exchange, stages: Stages, orders: Mapping[str, Order]) -> None:
    """The ordered ones, then what instant manoeuvres carry. No declaration shown is changed."""
    abilities, fighters = exchange.abilities, exchange.fighters
    if not abilities.is_on:
        return
    for id_, dice in stages.set_aside.items():
        fighters[id_].pool += dice if fighters[id_].is_active else 0
    abilities.settle()
    abilities.use_abilities(uses_in(orders))
    for id_, costs in exchange.instant_costs.items():
        aimed = (move.foe.id for move in exchange.moves_of[id_] if move.foe)
        named = next(aimed, stages.chosen[id_].target)
        for instant, _ in costs:
            target = named or exchange.arena.default_target(fighters[id_])
            abilities.carry(f"manoeuvres:{instant}", id_, target)
            abilities.note("performs", id_, target, [instant])
    abilities.run()


def standing_plans(fight: Fight) -> Orders[Order]:
    standing: dict[str, dict[str, Order]] = {}
    for id_, fighter in fight.fighters.items():
        if fighter.plan and fighter.is_active:
            order = NO_ORDER.model_copy(update={"plan": fighter.plan})
            standing.setdefault(fighter.side, {})[id_] = order
    return standing


def _tell_free_changes(exchange: Exchange, before: Fight) -> None:
    for id_, fighter in exchange.fighters.items():
        was = before.fighters[id_]
        if fighter.shield and fighter.shield_position != was.shield_position:
            is_high = fighter.shield_position == "high"
            exchange.note(fighter, "shield_high" if is_high else "shield_low")
        if fighter.weapon != was.weapon:
            exchange.note(fighter, "dropped", item=was.weapon)


def _apply(exchange: Exchange, moment: Moment, orders: Mapping[str, Order]) -> None:
    for id_, action, order in ACTIONS.due(moment, orders):
        action.apply(order, exchange, exchange.fighters[id_])


def _tell_pairings(exchange: Exchange, pairing: Pairing) -> None:
    """Tell the colours and test grey against grey; only then can declarations be settled."""
    fighters = exchange.fighters
    for attacker, by in pairing.unpaid:
        cost = exchange.pay_drama(fighters[by], "divert") or 0
        exchange.events.append(
            ev.DramaSpent(seen_by=None, fighter=by, spend="divert", cost=cost, other=attacker)
        )
    for bout in pairing.joined:
        newcomer = bout.initiative or ""
        exchange.note(fighters[newcomer], "joined", other=fighters[bout.foe_of(newcomer)])
    for bout, first, second in pairing.paired:
        event = ev.ColoursShown(
            seen_by=None,
            fighters=bout.fighters,
            colours=(first, second),
            initiative=bout.initiative,
        )
        exchange.events.append(event)
        if bout.tied == "grey":
            exchange.abilities.settle()
            bout.initiative = race(exchange, bout, "initiative")
            bout.tied = None if bout.initiative else "blue"
    pairing.unpaid, pairing.joined, pairing.paired = [], [], []  # a later call tells only the new


def _end_exchange(exchange: Exchange) -> None:
    """Fatigue, and all that lasts only from one exchange to the next."""
    arena, rows = exchange.arena, exchange.rules.manoeuvres
    arena.prune_bouts()
    exchange.striking_otherwise.clear()
    for id_, fighter in exchange.fighters.items():
        done = [move.row for move in exchange.moves_of[id_]]
        done += [rows[instant] for instant, _ in exchange.instant_costs.get(id_, ())]
        if done:
            body.tire(exchange, fighter, [row.fatigue for row in done])
        effects = {effect for row in done for effect in row.effects}
        if "aim" not in effects:
            fighter.aim, fighter.aim_at = 0, None
        if "reload" not in effects and not exchange.rules.tools[fighter.tool].keeps:
            fighter.span = 0
        fighter.bound, fighter.riposte = tuple(exchange.bound[id_]), exchange.ripostes[id_]
    for move in exchange.moves:
        if move.foe and move.role in ("attack", "shot"):
            move.foe.unaware = False


def _advance(exchange: Exchange, stages: Stages) -> None:
    fight = exchange.fight
    if fight.outcome is None and _all_agree_to_stop(exchange, stages):
        fight.drawn = True
        exchange.note(next(iter(fight.fighters.values())), "truce")
    if fight.outcome is not None:
        return
    if fight.exchange == 2 or fight.is_peaceful:
        rounds.change_round(exchange)
        return
    if exchange.rules.bleed_every == "exchange":
        rounds.bleed(exchange)
        exchange.abilities.run()
    fight.exchange = 2


def _all_agree_to_stop(exchange: Exchange, stages: Stages) -> bool:
    """Past the last round, whoever declares nothing of his own is taken to agree."""
    is_late = exchange.fight.round > exchange.rules.max_rounds and not exchange.fight.is_peaceful
    agreeing = [
        stages.chosen.get(id_, NO_ORDER).truce
        or (is_late and (id_ in stages.planned or id_ not in stages.chosen))
        for id_, fighter in exchange.fighters.items()
        if fighter.is_active
    ]
    return all(agreeing) and (is_late or bool(agreeing))
