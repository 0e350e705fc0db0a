"""What the battles cost, and where the beaten go."""

from collections.abc import Collection, Sequence

from voevoda.systems.realm.events.battles import LossCause, Weakened
from voevoda.systems.realm.events.turn import Sheltered
from voevoda.systems.realm.mechanics.characters import kill, wound
from voevoda.systems.realm.turn.battles import Battlefield
from voevoda.systems.realm.turn.context import Turn

_HALF = 50


def take_losses(turn: Turn, battlefield: Battlefield) -> None:
    world, at = turn.world, battlefield.at
    for id_ in sorted({*battlefield.routed, *battlefield.fought}):
        army = world.armies[id_]
        loss, cause = _loss(turn, battlefield, id_)
        old, army.strength = army.strength, max(0, army.strength - loss)
        if loss:
            turn.tell(
                Weakened(seen_by=None, army=id_, at=at, old=old, new=army.strength, cause=cause)
            )
        if not army.strength:
            turn.destroy(id_, at, "losses")
    for result in battlefield.results:
        for victims, harm in ((result.killed, kill), (result.wounded, wound)):
            for id_ in victims:
                if world.characters[id_].status != "dead":
                    turn.tell(harm(world, id_, at))


def _loss(turn: Turn, battlefield: Battlefield, id_: str) -> tuple[int, LossCause]:
    rules, strength = turn.rules, turn.world.armies[id_].strength
    if named := [result.losses[id_] for result in battlefield.results if id_ in result.losses]:
        return sum(named), "gm"
    if id_ not in turn.beaten:
        return rules.winner_loss, "won"
    if turn.order(id_).retreat:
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
            turn.destroy(id_, at, "cut_off")
        elif turn.rules.retreat_clash == "destroy" and any(clashes):
            turn.destroy(id_, at, "clash")
        else:
            turn.withdraw(id_, at, refuge)


def find_refuge(
    turn: Turn, id_: str, at: str, met: Collection[str], fleeing: Collection[str] = ()
) -> str | None:
    """Where an army goes from `at`, having `met` those armies. The `fleeing` block nobody."""
    world = turn.world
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

    ways = (place for place in neighbours if place not in closed)
    return min(ways, key=preference, default=None)
