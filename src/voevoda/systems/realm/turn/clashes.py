"""The GM's own rules around a battle: before it, and once it is decided."""

from collections.abc import Iterable, Mapping

from voevoda.systems.realm.turn.context import Turn
from voevoda.systems.realm.turn.marches import comes_out


def in_the_open(turn: Turn, at: str) -> dict[str, str]:
    """The armies there that can be fought, each with its house."""
    here = turn.armies_at(at).items()
    return {id_: army.side for id_, army in here if not army.inside or comes_out(turn, id_)}


def chief_foe(turn: Turn, id_: str, among: Iterable[str]) -> str | None:
    """The strongest of its enemies among these armies; of equals, the first by id."""
    armies, side = turn.world.armies, turn.world.armies[id_].side
    foes = (other for other in sorted(among) if turn.world.hostile(side, armies[other].side))
    return max(foes, key=lambda other: armies[other].strength, default=None)


def face_off(turn: Turn, manned: Iterable[str]) -> None:
    """Rules answer the armies that are about to fight, and may leave some with nobody to fight."""
    for at in manned:
        out = in_the_open(turn, at)
        for id_ in out:
            if id_ not in turn.leaderless and (foe := chief_foe(turn, id_, out)):
                _face(turn, id_, foe, out)
    turn.run_rules()


def _face(turn: Turn, id_: str, foe: str, out: Mapping[str, str]) -> None:
    engine, target = turn.abilities, turn.order(id_).attack
    attackers = (other for other in out if turn.order(other).attack == id_)
    moments = {
        "fights": foe,
        "attacks": target if target in out else None,
        "attacked": chief_foe(turn, id_, attackers),
    }
    strength, terms = engine.world.figure(id_, "strength") or 0, dict[str, int]()
    for moment, other in moments.items():
        if other is not None:
            terms |= dict(engine.values(moment, id_, other, strength=strength).get("strength", ()))
    turn.rule_bonuses[id_] = tuple(terms.items())
