"""What manoeuvres do when they succeed. A row of the table names its effects from here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from voevoda.systems.duel import events as ev
from voevoda.systems.duel.mechanics.move import Move
from voevoda.systems.duel.state import Bout, Fighter, Hold
from voevoda.systems.duel.tables.body import Part
from voevoda.systems.duel.turn import attack_rules, body
from voevoda.systems.duel.turn.exchange import Exchange
from voevoda.systems.duel.turn.wounds import Impact, damage_terms, land, roll_location

_SHIELD_WEAR = 2


@dataclass(slots=True)
class Success:
    exchange: Exchange
    move: Move
    foe: Fighter
    bout: Bout
    net: int
    beaten: Move | None  # the foe's manoeuvre
    stability: int = 0  # what the foe's one test, made after all the effects, will need

    @property
    def fighter(self) -> Fighter:
        return self.move.fighter


def take_effect(exchange: Exchange, move: Move, net: int, beaten: Move | None) -> None:
    assert move.foe is not None and move.bout is not None
    success = Success(exchange, move, move.foe, move.bout, net, beaten)
    for name in move.row.effects:
        if effect := EFFECTS.get(name):
            effect(success)
    body.keep_balance(exchange, move.foe, success.stability)
    if not move.row.has("escape"):  # flight succeeds only once every attack has been met
        attack_rules.succeed(exchange, move, move.foe.id)


def _hit(s: Success) -> None:
    if s.net > 0:  # a defence wins a tie, but strikes no blow with it
        impact = roll_location(s.exchange, s.fighter, s.move.blow, s.move.zone, s.move.flank)
        land(s.exchange, s.move, s.foe, s.net, impact)


def _gap_hit(s: Success) -> None:
    impact = Impact(s.move.deed.location or "chest", s.move.flank, "weak")
    land(s.exchange, s.move, s.foe, s.net // 2, impact)


def _shock(s: Success) -> None:
    readers = s.exchange.sheet_readers(s.foe)
    s.exchange.events.append(ev.Hurt(seen_by=readers, fighter=s.foe.id, shock=s.net))
    s.stability = max(s.stability, body.take_shock(s.exchange, s.foe, s.net))


def _unbalance(s: Success) -> None:
    s.stability = max(s.stability, s.net + s.move.row.bonus)


def _bind_weapon(s: Success) -> None:
    s.exchange.bound[s.foe.id].append("weapon")
    s.exchange.note(s.foe, "bound_weapon")


def _bind_own_shield(s: Success) -> None:
    s.exchange.bound[s.fighter.id].append("shield")
    s.exchange.note(s.fighter, "bound_shield")


def _disarm(s: Success) -> None:
    if s.exchange.test(s.foe, "grip", s.net + s.move.row.bonus):
        body.lose_weapon(s.exchange, s.foe)


def _split_shield(s: Success) -> None:
    foe = s.foe
    if foe.shield is None:
        return
    damage = sum(damage_terms(s.exchange.arena, s.fighter, s.move.blow, s.net).values())
    if max(damage, _SHIELD_WEAR) >= foe.shield_durability:
        s.exchange.note(foe, "broken", item=foe.shield)
        foe.shield, foe.shield_durability = None, 0
    else:
        foe.shield_durability -= _SHIELD_WEAR
        s.exchange.note(foe, "shield_split", number=foe.shield_durability)


def _riposte(s: Success) -> None:
    if dice := s.beaten and s.beaten.successes:
        s.exchange.ripostes[s.fighter.id][s.foe.id] = dice
        s.exchange.note(s.fighter, "riposte", number=dice)


def _take_on_arm(s: Success) -> None:
    attack = s.beaten
    if attack and attack.row.uses in ("swing", "thrust", "guard"):
        land(s.exchange, attack, s.fighter, 0, Impact("forearm", "left"))


def _shift_range(s: Success) -> None:
    gap = s.exchange.arena.reach(s.fighter) - s.bout.range
    set_range(s.exchange, s.fighter, s.bout, s.bout.range + max(-s.net, min(s.net, gap)))


def set_range(exchange: Exchange, fighter: Fighter, bout: Bout, grade: int) -> None:
    if grade != bout.range and not bout.grappling:
        bout.range = grade
        exchange.note(fighter, "range", number=grade)


def _clinch(s: Success) -> None:
    s.bout.grappling, s.bout.range, s.bout.before_grapple = True, 1, s.bout.initiative
    s.exchange.note(s.fighter, "grapple", other=s.foe)
    if s.exchange.rules.clinch_holds:
        _seize(s, "torso")
    body.drag_down(s.exchange, s.fighter)


def _seize(s: Success, part: Part) -> None:
    if s.bout.grappling and (hold := Hold(s.fighter.id, part)) not in s.bout.holds:
        s.bout.holds = (*s.bout.holds, hold)
        s.exchange.note(s.fighter, "hold", other=s.foe, part=part)
        body.drag_down(s.exchange, s.fighter)


def _break_hold(s: Success) -> None:
    broken = [hold for hold in s.bout.holds if hold.by == s.foe.id][: s.net]
    s.bout.holds = tuple(hold for hold in s.bout.holds if hold not in broken)
    for hold in broken:
        s.exchange.note(s.fighter, "hold_broken", part=hold.part)


def _throw(s: Success) -> None:
    s.bout.holds = ()
    body.fall(s.exchange, s.foe)
    impact = roll_location(s.exchange, s.fighter, s.move.blow, "torso", s.move.flank)
    land(s.exchange, s.move, s.foe, s.net, impact)


def _wrench(s: Success) -> None:
    part = s.move.part
    impact = Impact("elbow" if part.endswith("arm") else "knee", "right", "all")
    impact = replace(impact, flank="left") if part.startswith("left") else impact
    land(s.exchange, s.move, s.foe, s.net, impact)


EFFECTS: Mapping[str, Callable[[Success], None]] = {
    "hit": _hit,
    "gap_hit": _gap_hit,
    "shock": _shock,
    "unbalance": _unbalance,
    "bind_weapon": _bind_weapon,
    "bind_own_shield": _bind_own_shield,
    "disarm": _disarm,
    "split_shield": _split_shield,
    "riposte": _riposte,
    "take_on_arm": _take_on_arm,
    "shift_range": _shift_range,
    "clinch": _clinch,
    "hold": lambda s: _seize(s, s.move.part),
    "break_hold": _break_hold,
    "throw": _throw,
    "wrench": _wrench,
    "choke": lambda s: body.resist_knockout(s.exchange, s.foe, s.net + s.move.row.bonus),
}
