"""What one viewer knows. The map is open; spending, wounds and absences are a house's own."""

from copy import copy
from dataclasses import dataclass

from voevoda.core.viewers import PUBLIC, Viewer
from voevoda.kit.copying import Copyable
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


@dataclass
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

    def __post_init__(self) -> None:
        known = (self.name, self.rank, self.home, self.liege, self.colour, self.mustered)
        self.imagined = House(*known, self.gold, self.extra_gold)


@dataclass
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

    def __post_init__(self) -> None:
        """Whoever is not known to be hurt is taken to be well and at his post."""
        self.imagined = Character(
            self.name,
            self.side,
            self.combatant,
            self.knight,
            1 if self.hits is None else self.hits,
            self.full_hits or 1,
            self.status or "well",
            self.dishonoured,
            bool(self.absent),
        )


@dataclass(frozen=True, slots=True)
class Times:
    closes: str
    ends: str


@dataclass
class View(Copyable):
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
    """A house's view is the public one, which all the houses share, with its own secrets added."""
    if viewer.is_gm:
        return _whole_view(world, viewer)
    if "public" not in world.memo:
        world.memo["public"] = _whole_view(world, PUBLIC)
    view: View = copy(world.memo["public"])
    if (side := viewer.side) in world.sides:
        own = {
            id_: _character(who, viewer)
            for id_, who in world.characters.items()
            if who.side == side
        }
        view.sides = view.sides | {side: _house(world, side, viewer)}
        view.characters = view.characters | own
    return view


def _whole_view(world: World, viewer: Viewer) -> View:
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
    return World(
        view.turn,
        view.last_turn,
        view.provinces,
        {side: house.imagined for side, house in view.sides.items()},
        view.armies,
        {id_: character.imagined for id_, character in view.characters.items()},
        view.relations,
        map=view.map,
        tournaments=view.tournaments,
        battles=view.battles,
        united=view.united,
    )
