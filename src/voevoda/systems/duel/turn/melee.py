"""Attacks against defences, attacks that cross, and the initiative that they win."""

from typing import Literal

from voevoda.kit.character_sheet import CHECK_TN
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.mechanics.move import Move
from voevoda.systems.duel.state import Bout
from voevoda.systems.duel.tables.weapons import UNARMED
from voevoda.systems.duel.turn import attack_rules
from voevoda.systems.duel.turn.effects import set_range, take_effect
from voevoda.systems.duel.turn.exchange import Exchange


def fight_melee(exchange: Exchange) -> None:
    attacks = [move for move in exchange.moves if move.role == "attack"]
    fought: set[tuple[str, str]] = set()
    for attack in attacks:
        assert attack.foe is not None
        # A fallen foe is in no bout, so a blow at him gets a temporary one.
        pair = attack.fighter.id, attack.foe.id
        bout = attack.bout = attack.bout or Bout(fighters=pair, range=attack.reach)
        if bout.fighters in fought:
            continue
        fought.add(bout.fighters)
        counter = _answer(exchange, attack, "attack")
        if counter and not bout.grappling:
            _cross(exchange, bout, attack, counter)
        else:
            _meet(exchange, bout, attack, counter or _answer(exchange, attack, "defence"))
        exchange.abilities.run()
    for bout in exchange.fight.bouts:
        bout.tied = None
        is_idle = bout.fighters not in fought and exchange.rules.idle_loses_initiative
        if bout.initiative and is_idle:
            idle = exchange.fighters[bout.initiative]
            bout.initiative = bout.foe_of(idle.id)
            if all(exchange.fighters[id_].is_active for id_ in bout.fighters):
                exchange.note(idle, "gave_up", other=exchange.fighters[bout.initiative])


def race(exchange: Exchange, bout: Bout, prize: Literal["initiative", "blow"]) -> str | None:
    """The winner of an Adroitness test, or None on a tie."""
    arena = exchange.arena
    pair = [exchange.fighters[id_] for id_ in bout.fighters]
    longest = max(map(arena.reach, pair))
    names, scores = tuple(f"{id_}.initiative" for id_ in bout.fighters), []
    first, second = (exchange.shares(fighter, "adroitness", "initiative") for fighter in pair)
    for fighter, name in zip(pair, names, strict=True):
        pool = arena.figures(fighter)["adroitness"] + arena.bonus(fighter, "initiative")
        pool -= arena.test_penalty(fighter)
        if prize == "blow" or exchange.rules.grey_reach:
            pool -= longest - arena.reach(fighter)
        scores.append(exchange.dice.successes(name, max(0, pool), 10, at_least=CHECK_TN))
    winner = None if scores[0] == scores[1] else bout.fighters[scores[1] > scores[0]]
    exchange.events.append(
        ev.Raced(
            seen_by=None,
            rolls=names,
            fighters=bout.fighters,
            prize=prize,
            winner=winner,
            by_rules=(first, second),
        )
    )
    return winner


def _answer(exchange: Exchange, attack: Move, role: str) -> Move | None:
    assert attack.foe is not None
    answers = (move for move in exchange.moves_of[attack.foe.id] if move.foe is attack.fighter)
    return next((move for move in answers if move.role == role), None)


def _is_able(exchange: Exchange, move: Move) -> bool:
    """Whether what has happened so far in the exchange leaves the manoeuvre possible."""
    if not _has_parties(move):
        return False
    if _is_hindered(exchange, move):
        exchange.note(move.fighter, "unable")
        return False
    return True


def _has_parties(move: Move) -> bool:
    return move.fighter.is_active and move.foe is not None and move.foe.status != "dead"


def _is_hindered(exchange: Exchange, move: Move) -> bool:
    fighter, uses = move.fighter, move.row.uses
    disarmed = uses in ("swing", "thrust", "guard") and fighter.weapon == UNARMED
    unshielded = uses in ("bash", "block") and fighter.shield is None
    return disarmed or unshielded or not move.dice + move.free_dice or exchange.is_stopped(move)


def _begins(exchange: Exchange, attack: Move, defence: Move | None = None) -> bool:
    """Whether the attack is still possible once rules have answered it."""
    if exchange.abilities.is_on and _has_parties(attack) and not _is_hindered(exchange, attack):
        attack_rules.announce(exchange, attack, defence)
    return _is_able(exchange, attack)


def _meet(exchange: Exchange, bout: Bout, attack: Move, answer: Move | None) -> None:
    """One contest, in which only the manoeuvre with more successes happens."""
    attacker, defender = attack.fighter.id, bout.foe_of(attack.fighter.id)
    was_grappling = bout.grappling
    is_a_counter = answer is not None and answer.role == "attack"
    if not _begins(exchange, attack, None if is_a_counter else answer):
        if answer and answer.role == "attack":
            _meet(exchange, bout, answer, None)
        else:
            bout.initiative = defender
        return
    answer = (
        answer if answer and (_begins if is_a_counter else _is_able)(exchange, answer) else None
    )
    net = _contest(exchange, attack, answer)
    if net > 0:
        _succeed(exchange, bout, attack, net, answer)
    elif answer and answer.role == "attack" and net < 0:
        _succeed(exchange, bout, answer, -net, attack)
    elif answer and answer.role == "defence" and not (was_grappling and net == 0):
        take_effect(exchange, answer, -net, attack)
    if was_grappling and net == 0:
        bout.initiative = bout.before_grapple
    else:
        bout.initiative = attacker if net > 0 else defender


def _contest(exchange: Exchange, attack: Move, answer: Move | None) -> int:
    """Roll both, spend Drama, and return the attacker's net."""
    assert attack.foe is not None
    kind: Literal["none", "defence", "attack"] = "none"
    own, against = exchange.roll(attack), 0
    if answer:
        kind = "attack" if answer.role == "attack" else "defence"
        against = exchange.roll(answer, attack.row.foe_tn if kind == "defence" else 0)
    own = attack.successes = own + _boost(exchange, attack, own <= against)
    if answer and kind == "attack":
        against = answer.successes = against + _boost(exchange, answer, against <= own)
    pair = attack.fighter.id, attack.foe.id
    exchange.events.append(
        ev.Contested(seen_by=None, fighters=pair, successes=(own, against), answer=kind)
    )
    if own <= against:
        attack_rules.miss(exchange, attack)
    if answer and kind == "attack" and against <= own:
        attack_rules.miss(exchange, answer)
    return own - against


def _boost(exchange: Exchange, move: Move, failing: bool) -> int:
    assert move.tn is not None
    return exchange.boost(move.fighter, move.tn, failing=failing)


def _succeed(exchange: Exchange, bout: Bout, attack: Move, net: int, beaten: Move | None) -> None:
    exchange.struck.add(bout.foe_of(attack.fighter.id))
    if "clinch" not in attack.row.effects:
        set_range(exchange, attack.fighter, bout, attack.reach)
    take_effect(exchange, attack, net, beaten)


def _strikes_first(exchange: Exchange, attack: Move) -> bool:
    return attack.row.first or exchange.has_power(attack.fighter, "strikes_first")


def _cross(exchange: Exchange, bout: Bout, one: Move, other: Move) -> None:
    """Both attack, and nobody defends."""
    pair = [one, other]
    first: str | None
    if not all(move.fighter.is_active for move in pair):
        first = one.fighter.id
    elif len(quick := [move for move in pair if _strikes_first(exchange, move)]) == 1:
        first = quick[0].fighter.id
        exchange.events.append(
            ev.Raced(seen_by=None, fighters=bout.fighters, prize="blow", winner=first)
        )
    else:
        first = race(exchange, bout, "blow")
    if first is None:
        # Both are rolled before either lands, and the shorter reach, landing last, sets the range.
        nets = [(m, _contest(exchange, m, None)) for m in pair if _begins(exchange, m)]
        for move, net in sorted(nets, key=lambda rolled: -rolled[0].reach):
            if net > 0:
                _succeed(exchange, bout, move, net, None)
    else:
        for move in sorted(pair, key=lambda move: move.fighter.id != first):
            if _begins(exchange, move) and (net := _contest(exchange, move, None)) > 0:
                _succeed(exchange, bout, move, net, None)
            exchange.abilities.run()
    lead = (one.successes or 0) - (other.successes or 0)
    bout.initiative = None if lead == 0 else (one if lead > 0 else other).fighter.id
