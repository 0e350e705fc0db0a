"""Every army marches at once. Only enemies who meet head-on stop each other."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from voevoda.systems.realm.events.turn import HeadOn, Marched, Sheltered
from voevoda.systems.realm.turn.context import Turn


def goals_of(turn: Turn) -> dict[str, str]:
    """Where each army that leaves its province is going, in order of id."""
    goals = ((id_, turn.commands[id_].order.goal(turn.world)) for id_ in sorted(turn.commands))
    return {id_: goal for id_, goal in goals if goal and goal != turn.origin[id_]}


def march(turn: Turn, goals: Mapping[str, str]) -> None:
    world = turn.world
    meeting = _meet_head_on(turn, goals)
    goals = {id_: goal for id_, goal in goals.items() if id_ not in turn.halted}
    if turn.rules.missed_attack == "stay":
        hunters = {id_ for id_ in goals if turn.order(id_).attack and id_ not in meeting}
        staying = _find_nobody(turn, goals, hunters)
        goals = {id_: goal for id_, goal in goals.items() if id_ not in staying}
    for id_, goal in goals.items():
        army = world.armies[id_]
        if turn.abilities.is_on and goal not in world.provinces[turn.origin[id_]].neighbours:
            turn.abilities.disclose_figures(id_, "speed")
        if turn.abilities.is_on and turn.abilities.holdings.giver(goal, "impassable"):
            turn.disclose_power(id_, "flies")
        army.at, army.inside, army.besieging = goal, False, False
        turn.tell(Marched(seen_by=None, army=id_, start=turn.origin[id_], end=goal))
    for id_, army, at in world.in_the_field():
        order = turn.order(id_)
        army.besieging = army.besieging or order.besiege == at
        if order.attack and world.armies[order.attack].at != at:
            turn.lapse(turn.commands[id_], "target_gone")


def man_the_walls(turn: Turn) -> None:
    for id_, army, at in turn.world.in_the_field():
        if not army.inside and turn.is_garrison(id_, at) and turn.besiegers(at):
            army.inside = True
            if not comes_out(turn, id_):
                turn.tell(Sheltered(seen_by=None, army=id_, at=at, beaten=False))


def comes_out(turn: Turn, id_: str) -> bool:
    """Whether an army inside a castle gives battle."""
    order, armies = turn.order(id_), turn.world.armies
    finds_target = bool(order.attack and armies[order.attack].at == armies[id_].at)
    sallies = order.sally and not turn.has_power(id_, "cannot:sally")
    return sallies or id_ in turn.halted or finds_target


def _meet_head_on(turn: Turn, goals: Mapping[str, str]) -> set[str]:
    """Halt the stronger direction at each border. Returns all the armies that met."""
    armies = turn.world.armies
    crossing: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for id_, goal in goals.items():
        crossing[turn.origin[id_], goal].append(id_)

    def opposed(start: str, end: str) -> tuple[str, ...]:
        oncoming = [armies[id_].side for id_ in crossing.get((end, start), ())]
        return tuple(
            id_
            for id_ in crossing[start, end]
            if any(turn.world.hostile(armies[id_].side, side) for side in oncoming)
        )

    met: set[str] = set()
    for first, second in sorted(border for border in crossing if border[0] < border[1]):
        if (second, first) in crossing and (outward := opposed(first, second)):
            inward = opposed(second, first)
            met.update(outward, inward)
            _halt_the_stronger(turn, (first, second), (outward, inward))
    return met


def _halt_the_stronger(
    turn: Turn, border: tuple[str, str], leaving: Sequence[tuple[str, ...]]
) -> None:
    sums = [sum(turn.world.armies[id_].strength for id_ in group) for group in leaving]
    rolls: tuple[str, ...] = ()
    slow = sums.index(max(sums))
    if sums[0] == sums[1]:
        rolls = (f"meet.{border[0]}.{border[1]}",)
        slow = turn.dice.total(rolls[0], 1, 2) - 1
    turn.halted.update(leaving[slow])
    turn.tell(
        HeadOn(
            seen_by=None,
            rolls=rolls,
            at=border[slow],
            beyond=border[1 - slow],
            halted=leaving[slow],
            advancing=leaving[1 - slow],
            strengths=(sums[slow], sums[1 - slow]),
        )
    )


def _find_nobody(turn: Turn, goals: Mapping[str, str], hunters: set[str]) -> set[str]:
    """The hunters whose targets leave. A target may be a hunter that stays for the same reason."""
    target = {id_: turn.order(id_).attack or "" for id_ in hunters}

    def is_in_a_ring(start: str) -> bool:
        chase = [start]
        while chase[-1] in target and target[chase[-1]] not in chase:
            chase.append(target[chase[-1]])
        return target.get(chase[-1]) == start

    def is_gone(id_: str) -> bool:
        if id_ in hunters:
            return not stays(id_)
        return id_ in goals or turn.world.armies[id_].at is None

    def stays(id_: str) -> bool:
        return is_in_a_ring(id_) or is_gone(target[id_])

    return set(filter(stays, hunters))
