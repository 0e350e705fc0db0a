"""What the battles cost, and where the beaten go."""

from collections.abc import Collection, Sequence

from voevoda.systems.realm.abilities.moments import announce_harm
from voevoda.systems.realm.events.base import Terms
from voevoda.systems.realm.events.battles import DestructionCause, LossCause, Weakened
from voevoda.systems.realm.events.turn import Sheltered
from voevoda.systems.realm.mechanics.characters import kill, wound
from voevoda.systems.realm.turn.battles import Battlefield
from voevoda.systems.realm.turn.clashes import chief_foe
from voevoda.systems.realm.turn.context import Turn

_HALF = 50


def take_losses(turn: Turn, battlefield: Battlefield) -> None:
    world, at = turn.world, battlefield.at
    if turn.abilities.is_on:
        _announce_outcome(turn, battlefield)
    for id_ in sorted({*battlefield.routed, *battlefield.fought}):
        army, foe = world.armies[id_], battlefield.foes.get(id_)
        loss, cause = _loss(turn, battlefield, id_)
        terms: Terms = ()
        if cause != "gm":
            loss, terms = turn.abilities.harm(foe, id_, loss, ["in_battle"])
        elif loss:
            announce_harm(turn.abilities, id_, foe, "in_battle")
        old, army.strength = army.strength, max(0, army.strength - loss)
        if loss or terms:
            turn.tell(
                Weakened(
                    seen_by=None,
                    army=id_,
                    at=at,
                    old=old,
                    new=army.strength,
                    cause=cause,
                    by_rules=terms,
                )
            )
        if not army.strength:
            turn.destroy(id_, at, "losses", foe)
    for result in battlefield.results:
        for victims, harm in ((result.killed, kill), (result.wounded, wound)):
            for id_ in victims:
                if world.characters[id_].status != "dead":
                    turn.tell(harm(world, id_, at))


def _announce_outcome(turn: Turn, battlefield: Battlefield) -> None:
    present = sorted({*battlefield.fighters, *battlefield.routed})
    for id_ in present:
        battlefield.foes[id_] = foe = chief_foe(turn, id_, present)
        turn.abilities.note("loses" if id_ in turn.beaten else "wins", id_, foe)


def _loss(turn: Turn, battlefield: Battlefield, id_: str) -> tuple[int, LossCause]:
    rules, strength = turn.rules, turn.world.armies[id_].strength
    if named := [result.losses[id_] for result in battlefield.results if id_ in result.losses]:
        return sum(named), "gm"
    if id_ not in turn.beaten:
        return rules.winner_loss, "won"
    if turn.order(id_).retreat and not turn.has_power(id_, "cannot:retreat"):
        return rules.prepared_loss, "prepared"
    is_spared = id_ in battlefield.routed or turn.is_garrison(id_, battlefield.at)
    if rules.unprepared == "destroyed" and not is_spared:
        return strength, "unprepared"
    percent = _HALF if id_ in battlefield.routed else rules.beaten_loss
    return rules.share_lost(strength, percent), "beaten" if percent == _HALF else "defeat"


def retreat(turn: Turn, fields: Sequence[Battlefield]) -> None:
    world = turn.world
    fleeing: dict[str, Battlefield] = {}
    for battlefield in fields:
        for id_, army in turn.armies_at(battlefield.at).items():
            if id_ in turn.beaten and turn.is_garrison(id_, battlefield.at):
                army.inside = True
                turn.tell(Sheltered(seen_by=None, army=id_, at=battlefield.at, beaten=True))
            elif id_ in turn.beaten:
                fleeing[id_] = battlefield
    refuges = {id_: find_refuge(turn, id_, f.at, f.fighters, fleeing) for id_, f in fleeing.items()}
    for id_, refuge in refuges.items():
        army, at = world.armies[id_], fleeing[id_].at
        met = (world.armies[other].side for other, place in refuges.items() if place == refuge)
        clashes = (world.hostile(army.side, side) for side in met)
        if refuge is None:
            cause: DestructionCause = (
                "no_retreat" if turn.has_power(id_, "cannot:retreat") else "cut_off"
            )
            turn.destroy(id_, at, cause, fleeing[id_].foes.get(id_))
        elif turn.rules.retreat_clash == "destroy" and any(clashes):
            turn.destroy(id_, at, "clash")
        else:
            turn.withdraw(id_, at, refuge)


def find_refuge(
    turn: Turn, id_: str, at: str, met: Collection[str], fleeing: Collection[str] = ()
) -> str | None:
    """Where an army goes from `at`, having `met` those armies. The `fleeing` block nobody."""
    world = turn.world
    if turn.has_power(id_, "cannot:retreat"):
        return None
    side, neighbours = world.armies[id_].side, world.provinces[at].neighbours
    closed = {
        place
        for place in neighbours
        for other, army in turn.armies_at(place).items()
        if other not in fleeing and world.hostile(side, army.side)
    }
    if not turn.rules.retreat_past_enemy:
        closed |= {turn.origin[foe] for foe in met if world.hostile(side, world.armies[foe].side)}

    def preference(place: str) -> tuple[bool | str, ...]:
        return (
            place != turn.order(id_).retreat,
            place != turn.origin[id_],
            world.provinces[place].owner != side,
            not world.holds(side, place),
            place,
        )

    ways = sorted((place for place in neighbours if place not in closed), key=preference)
    passable = (
        to for to in ways if not turn.has_power(to, "impassable") or turn.has_power(id_, "flies")
    )
    return next(passable, None)
