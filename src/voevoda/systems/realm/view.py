"""What a viewer knows beyond the marks in `state`, and a whole world guessed from that."""

from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.viewers import PUBLIC, Seen, Viewer
from voevoda.kit.abilities.system import as_known
from voevoda.kit.records import reader, recast
from voevoda.kit.visibility import Clearance, Public, clearance_of, visible
from voevoda.systems.realm.abilities.world import engine_of
from voevoda.systems.realm.mechanics.clock import format_time
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import Character, House, World

_values_of = reader([field.name for field in fields(Character)])


@dataclass(kw_only=True)
class HouseView(House):
    spent: Public[int | None]  # last turn, on the viewer's own orders; None for another house
    allies: Public[tuple[str, ...]]
    enemies: Public[tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Times:
    closes: str
    ends: str
    time_zone: str | None = None


@dataclass(kw_only=True)
class View(World):
    over: Public[bool]
    clock: Public[Times | None]  # type: ignore[assignment]
    sides: Public[dict[str, HouseView]]  # type: ignore[assignment]
    waiting: Public[tuple[str, ...]] = ()


def view_of(rules: Rules, world: World, viewer: Viewer, orders: Any) -> View:
    """A house's view is the public one, which all the houses share, with its own secrets added."""
    if viewer.is_gm:
        return _whole_view(world, viewer)
    if world.rule_state is not None:
        world = as_known(engine_of, rules, world, viewer)
    if "public" not in world.memo:
        world.memo["public"] = _whole_view(world, PUBLIC), _characters_by_house(world)
    public: View = world.memo["public"][0]
    if (side := viewer.side) not in world.sides:
        return public
    view, house = public.__copy__(), public.sides[side].__copy__()
    house.spent = _spent(world, side, viewer)
    view.sides = public.sides | {side: house}
    view.characters = public.characters | world.memo["public"][1][side]
    return view


def _characters_by_house(world: World) -> dict[str, dict[str, Character]]:
    houses: dict[str, dict[str, Character]] = {side: {} for side in world.sides}
    for id_, character in world.characters.items():
        houses[character.side][id_] = _character(Seen.OWN, *_values_of(character))
    return houses


def _whole_view(world: World, viewer: Viewer) -> View:
    clearance, clock = clearance_of(viewer, world.sides), world.clock
    return visible(
        world,
        clearance,
        View,
        over=world.outcome is not None,
        clock=clock and Times(format_time(clock.closes), clock.ends, clock.time_zone),
        sides={side: _house(world, side, viewer, clearance) for side in world.sides},
        characters={
            id_: _character(clearance[who.side], *_values_of(who))
            for id_, who in world.characters.items()
        },
        waiting=world.waiting,
    )


def _house(world: World, side: str, viewer: Viewer, clearance: Clearance) -> HouseView:
    house, (allies, enemies) = world.sides[side], world.relations.allies_and_enemies(side)
    return visible(
        house,
        clearance,
        HouseView,
        owner=side,
        gold=world.purse(side),
        spent=_spent(world, side, viewer) if viewer.is_gm else None,
        allies=allies,
        enemies=enemies,
    )


def _spent(world: World, side: str, viewer: Viewer) -> int:
    paid = world.sides[side].paid
    return sum([gold for actor, gold in paid.items() if viewer.commands(side, actor)])


@lru_cache(maxsize=4096)  # by value: characters seldom change, and every turn needs them all
def _character(level: Seen, *values: Any) -> Character:
    """A death is known to all."""
    who = Character(*values)
    return visible(who, {who.side: max(level, Seen.KNOWN) if who.status == "dead" else level})


def imagine(view: View, dice: Dice) -> World:
    sides = {side: recast(house, House) for side, house in view.sides.items()}
    characters = {id_: recast(who, Character) for id_, who in view.characters.items()}
    return recast(view, World, clock=None, sides=sides, characters=characters)
