"""What one viewer knows. The map is open; spending, wounds and absences are a house's own."""

from dataclasses import dataclass

from voevoda.core.viewers import Viewer
from voevoda.systems.realm.clock import written
from voevoda.systems.realm.relations import Relations
from voevoda.systems.realm.rules import Rank
from voevoda.systems.realm.state import (
    Army,
    Backdrop,
    Battle,
    Character,
    Health,
    House,
    Province,
    Tournament,
    World,
)


@dataclass(frozen=True, slots=True)
class HouseView:
    name: str
    rank: Rank
    home: str
    liege: str | None
    colour: str | None
    mustered: bool
    gold: int
    extra_gold: int
    spent: int | None  # on the viewer's own orders
    allies: tuple[str, ...]
    enemies: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CharacterView:
    name: str
    side: str
    combatant: bool
    knight: bool
    dishonoured: bool
    # Each is None where the viewer may not know it. A death is known to all.
    status: Health | None
    hits: int | None
    full_hits: int | None
    absent: bool | None


@dataclass(frozen=True, slots=True)
class Times:
    closes: str
    ends: str


@dataclass(frozen=True, slots=True)
class View:
    turn: int
    last_turn: int
    over: bool
    united: bool
    clock: Times | None
    map: Backdrop | None
    provinces: dict[str, Province]
    sides: dict[str, HouseView]
    armies: dict[str, Army]
    characters: dict[str, CharacterView]
    relations: Relations
    tournaments: dict[str, Tournament]
    battles: dict[str, Battle]
    waiting: tuple[str, ...]


def view_of(world: World, viewer: Viewer) -> View:
    times = Times(written(world.clock.closes), world.clock.ends) if world.clock else None
    return View(
        world.turn,
        world.last_turn,
        world.outcome is not None,
        world.united,
        times,
        world.map,
        world.provinces,
        {side: _house(world, side, viewer) for side in world.sides},
        world.armies,
        {id_: _character(character, viewer) for id_, character in world.characters.items()},
        world.relations,
        world.tournaments,
        world.battles,
        world.waiting,
    )


def _house(world: World, side: str, viewer: Viewer) -> HouseView:
    house = world.sides[side]
    spent = None
    if viewer.among((side,)):
        spent = sum(gold for actor, gold in house.paid.items() if viewer.commands(side, actor))
    return HouseView(
        house.name,
        house.rank,
        house.home,
        house.liege,
        house.colour,
        house.mustered,
        world.purse(side),
        house.extra_gold,
        spent,
        world.relations.allies(side),
        tuple(sorted(world.relations.enemies(side))),
    )


def _character(who: Character, viewer: Viewer) -> CharacterView:
    known = (who.name, who.side, who.combatant, who.knight, who.dishonoured)
    if viewer.among((who.side,)):
        return CharacterView(*known, who.status, who.hits, who.full_hits, who.absent)
    if who.status == "dead":
        return CharacterView(*known, "dead", 0, None, None)
    return CharacterView(*known, None, None, None, None)


def imagine(view: View) -> World:
    """Whoever is not known to be hurt is taken to be well and at his post."""
    return World(
        view.turn,
        view.last_turn,
        view.provinces,
        {
            side: House(h.name, h.rank, h.home, h.liege, h.colour, h.mustered, h.gold, h.extra_gold)
            for side, h in view.sides.items()
        },
        view.armies,
        {id_: _imagined(character) for id_, character in view.characters.items()},
        view.relations,
        map=view.map,
        tournaments=view.tournaments,
        battles=view.battles,
        united=view.united,
    )


def _imagined(who: CharacterView) -> Character:
    return Character(
        who.name,
        who.side,
        who.combatant,
        who.knight,
        1 if who.hits is None else who.hits,
        who.full_hits or 1,
        who.status or "well",
        who.dishonoured,
        bool(who.absent),
    )
