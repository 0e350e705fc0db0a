"""Sieges go on, castles fall, and open provinces change hands."""

from collections.abc import Iterable

from voevoda.systems.realm.events.turn import Besieged, Captured
from voevoda.systems.realm.mechanics.figures import siege_turns
from voevoda.systems.realm.turn.aftermath import find_refuge
from voevoda.systems.realm.turn.context import Turn, strongest


def press_sieges(turn: Turn) -> None:
    rules = turn.rules
    for at, land in turn.world.provinces.items():
        besiegers = turn.besiegers(at) if land.castle else {}
        if not besiegers and not land.siege:
            continue
        land.siege = land.siege + 1 if besiegers else 0
        inside = [id_ for id_, army in turn.armies_at(at).items() if army.inside]
        gives_in = rules.starve_out or not inside or not turn.beaten.isdisjoint(inside)
        turn.abilities.disclose_figures(at, "siege_turns")
        by, of = tuple(besiegers), siege_turns(rules, land)
        if land.siege < of or not gives_in or turn.has_power(at, "impregnable"):
            turn.tell(Besieged(seen_by=None, at=at, by=by, turns=land.siege, of=of))
            continue
        _capture(turn, at, victor := strongest(besiegers))
        land.siege = 0
        for army in besiegers.values():
            army.besieging = False
        for id_ in inside:
            is_let_go = rules.fallen_garrison == "retreats"
            if is_let_go and (refuge := find_refuge(turn, id_, at, besiegers)):
                turn.withdraw(id_, at, refuge, from_castle=True)
            else:
                turn.destroy(id_, at, "castle", victor)


def conquer(turn: Turn, manned: Iterable[str]) -> None:
    world = turn.world
    for at in manned:
        land, here = world.provinces[at], turn.armies_at(at)
        if land.castle or land.owner is None:
            continue
        if not {army.side for army in here.values()}.isdisjoint(world.relations.camp(land.owner)):
            continue
        invaders = {
            id_: army
            for id_, army in here.items()
            if world.hostile(army.side, land.owner) and id_ not in turn.retreated
        }
        if invaders and not turn.has_power(at, "impregnable"):
            _capture(turn, at, strongest(invaders))


def _capture(turn: Turn, at: str, army: str) -> None:
    land, side = turn.world.provinces[at], turn.world.armies[army].side
    assert land.owner is not None  # nobody is at war with an unowned province
    turn.tell(Captured(seen_by=None, at=at, side=side, loser=land.owner, castle=land.castle))
    turn.abilities.note("captures", army, at)
    turn.abilities.note("falls", at, army)
    turn.abilities.note("loses_province", land.owner, side)
    if turn.world.sides[land.owner].home == at:
        turn.abilities.note("loses_home", land.owner, side)
    land.owner = side
