"""What the GM's own rules do as an attack is about to be rolled, and when it is decided."""

from voevoda.systems.duel.abilities.vocabulary import ATTACKERS
from voevoda.systems.duel.mechanics.move import Move
from voevoda.systems.duel.turn.exchange import Exchange

_OF_THE_ANSWER = ("defence", "defence_tn")


def announce(exchange: Exchange, attack: Move, defence: Move | None) -> None:
    """Rules change its figures, and do whatever else they do before the dice are rolled."""
    abilities, arena, own, foe = exchange.abilities, exchange.arena, attack.fighter, attack.foe
    if not abilities.is_on or foe is None or attack.is_announced:
        return
    attack.is_announced = True
    bases = {
        "attack": attack.dice + attack.free_dice,
        "attack_tn": arena.tn(own, attack.tn or 0),
        "blow_damage": attack.blow.damage,
        "ap": attack.blow.ap,
        "defence": defence.dice + defence.free_dice if defence else 0,
        "defence_tn": arena.tn(foe, (defence.tn or 0) + attack.row.foe_tn) if defence else 0,
        "missile_defence": exchange.rules.missile_defence,
        "natural_armour": 0,
    }
    values = {n: base + arena.bonus(own if n in ATTACKERS else foe, n) for n, base in bases.items()}
    values["toughness"] = arena.figures(foe)["toughness"]
    added = abilities.attack(own.id, foe.id, exchange.tags(attack), **values)
    for figure in sorted(added):
        if move := defence if figure in _OF_THE_ANSWER else attack:
            move.shares += tuple((figure, label, int(by)) for label, by in added[figure])
    abilities.run()


def succeed(exchange: Exchange, move: Move, target: str | None) -> None:
    """A manoeuvre has come off, and the effects that its row carries follow."""
    if exchange.abilities.is_on:
        exchange.abilities.carry(f"manoeuvres:{move.id}", move.fighter.id, target)
        exchange.abilities.note_blow("performs", move.fighter.id, target, exchange.tags(move))


def miss(exchange: Exchange, attack: Move) -> None:
    if exchange.abilities.is_on and attack.foe:
        exchange.abilities.note_blow(
            "misses", attack.fighter.id, attack.foe.id, exchange.tags(attack)
        )
