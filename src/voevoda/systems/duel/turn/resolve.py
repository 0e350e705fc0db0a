"""One turn: an exchange, and after the second the change of rounds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from voevoda.core.dice import Dice
from voevoda.core.turns import Orders, Resolution
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.declaring.pairing import drama_of, plan_of
from voevoda.systems.duel.declaring.stages import Stages
from voevoda.systems.duel.orders import SILENCE, Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Fight, Fighter
from voevoda.systems.duel.turn import body, rounds
from voevoda.systems.duel.turn.commitment import commit
from voevoda.systems.duel.turn.context import Exchange
from voevoda.systems.duel.turn.melee import fight_melee, race
from voevoda.systems.duel.turn.shots import loose_shots
from voevoda.systems.duel.turn.skills import make_checks
from voevoda.systems.duel.turn.solo import act_alone


def play_turn(
    rules: Rules, before: Fight, orders: Mapping[str, Order], dice: Dice
) -> Resolution[Fight, Order]:
    start = before.working_copy()
    yielding = [f for f in start.fighters.values() if orders.get(f.id, SILENCE).yields]
    for fighter in yielding:
        body.put_out(fighter, "yielded")
    start.bouts = [b for b in start.bouts if not any(f.id in b.fighters for f in yielding)]
    stages = Stages(rules, start, orders)
    drama = {id_: drama_of(f, orders.get(id_, SILENCE)) for id_, f in start.fighters.items()}
    exchange = Exchange(stages.arena, dice, drama)
    fight = exchange.fight

    number = None if fight.is_peaceful else fight.exchange
    exchange.events.append(ev.Began(seen_by=None, round=fight.round, exchange=number))
    exchange.events += [ev.Fate(seen_by=None, fighter=f.id, status="yielded") for f in yielding]
    _tell_free_changes(exchange, before)
    for id_, fighter in fight.fighters.items():
        fighter.plan = plan_of(fighter, orders.get(id_, SILENCE))
    stops_at_the_test = stages.greys_test_first()
    told = _Told()
    _tell_pairings(exchange, stages, told)
    if stops_at_the_test and fight.bouts[0].initiative:
        return Resolution(fight, exchange.events, standing_plans(fight))
    stages.to_the_end()
    _tell_pairings(exchange, stages, told)  # plans and shots may open bouts and divert foes too
    commit(exchange, stages)

    fight_melee(exchange)
    loose_shots(exchange)
    make_checks(exchange, {id_: d.check for id_, d in stages.chosen.items() if d.check})
    act_alone(exchange)
    _wind_down(exchange)

    for id_, fighter in fight.fighters.items():
        _move_shield(exchange, fighter, orders.get(id_, SILENCE).shield_next)
    _move_on(exchange, stages)
    return Resolution(fight, exchange.events, standing_plans(fight))


def standing_plans(fight: Fight) -> Orders[Order]:
    standing: dict[str, dict[str, Order]] = {}
    for id_, fighter in fight.fighters.items():
        if fighter.plan and fighter.is_active:
            order = SILENCE.model_copy(update={"plan": fighter.plan})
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


def _move_shield(exchange: Exchange, fighter: Fighter, to: Literal["high", "low"] | None) -> None:
    if to and to != fighter.shield_position and fighter.shield and fighter.is_active:
        fighter.shield_position = to
        exchange.note(fighter, "shield_high" if to == "high" else "shield_low")


@dataclass
class _Told:
    """How many of the pairing's happenings are in the story already."""

    diverted: int = 0
    joined: int = 0
    paired: int = 0


def _tell_pairings(exchange: Exchange, stages: Stages, told: _Told) -> None:
    """Tell the colours and test grey against grey; only then can declarations be settled."""
    pairing, fighters = stages.pairing, exchange.fighters
    for attacker, by in list(pairing.diverted.items())[told.diverted :]:
        cost = exchange.pay_drama(fighters[by], "divert", "divert") or 0
        exchange.events.append(
            ev.Spent(seen_by=None, fighter=by, spend="divert", cost=cost, other=attacker)
        )
    for bout in pairing.joined[told.joined :]:
        newcomer = bout.initiative or ""
        exchange.note(fighters[newcomer], "joined", other=fighters[bout.foe_of(newcomer)])
    for bout, first, second in pairing.paired[told.paired :]:
        event = ev.Coloured(
            seen_by=None,
            fighters=bout.fighters,
            colours=(first, second),
            initiative=bout.initiative,
        )
        exchange.events.append(event)
        if bout.tied == "grey":
            bout.initiative = race(exchange, bout, "initiative")
            bout.tied = None if bout.initiative else "blue"
    told.diverted, told.joined = len(pairing.diverted), len(pairing.joined)
    told.paired = len(pairing.paired)


def _wind_down(exchange: Exchange) -> None:
    """Fatigue, and all that lasts only from one exchange to the next."""
    arena, rows = exchange.arena, exchange.rules.manoeuvres
    arena.prune_bouts()
    for id_, fighter in exchange.fighters.items():
        done = [move.row for move in exchange.moves_of[id_]]
        done += [rows[instant] for instant, _ in exchange.instant_costs.get(id_, ())]
        if done:
            body.tire(arena, fighter, [row.fatigue for row in done])
        effects = {effect for row in done for effect in row.effects}
        if "aim" not in effects:
            fighter.aim, fighter.aim_at = 0, None
        if "reload" not in effects and not exchange.rules.tools[fighter.tool].keeps:
            fighter.span = 0
        fighter.bound, fighter.riposte = tuple(exchange.bound[id_]), exchange.ripostes[id_]
    for move in exchange.moves:
        if move.foe and move.role in ("attack", "shot"):
            move.foe.unaware = False


def _move_on(exchange: Exchange, stages: Stages) -> None:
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
    fight.exchange = 2


def _all_agree_to_stop(exchange: Exchange, stages: Stages) -> bool:
    """Past the last round, whoever declares nothing of his own is taken to agree."""
    is_late = exchange.fight.round > exchange.rules.max_rounds and not exchange.fight.is_peaceful
    agreeing = [
        stages.chosen.get(id_, SILENCE).truce
        or (is_late and (id_ in stages.planned or id_ not in stages.chosen))
        for id_, fighter in exchange.fighters.items()
        if fighter.is_active
    ]
    return all(agreeing) and (is_late or bool(agreeing))
