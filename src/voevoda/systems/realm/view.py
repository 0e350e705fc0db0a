"""What one viewer knows. The map is open; spending, wounds and absences are a house's own."""

from dataclasses import dataclass

from voevoda.core.viewers import PUBLIC, Viewer
from voevoda.kit.copying import Copyable
from voevoda.systems.realm.mechanics.clock import written
from voevoda.systems.realm.mechanics.relations import Relations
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
class HouseView(Copyable):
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


@dataclass(slots=True)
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
    time_zone: str | None = None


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

    def __post_init__(self) -> None:
        self.imagined = _imagine(self)


def view_of(world: World, viewer: Viewer) -> View:
    """A house's view is the public one, which all the houses share, with its own secrets added."""
    if viewer.is_gm:
        return _whole_view(world, viewer)
    if "public" not in world.memo:
        world.memo["public"] = _whole_view(world, PUBLIC), _households(world)
    public: View = world.memo["public"][0]
    if (side := viewer.side) not in world.sides:
        return public
    own = world.memo["public"][1][side]
    view, house = public.__copy__(), public.sides[side].__copy__()
    house.spent = _spent(world, side, viewer)
    view.sides = public.sides | {side: house}
    view.characters = public.characters | {id_: _known(who) for id_, who in own.items()}
    view.imagined = public.imagined.__copy__()
    view.imagined.characters = public.imagined.characters | own
    return view


def _households(world: World) -> dict[str, dict[str, Character]]:
    households: dict[str, dict[str, Character]] = {side: {} for side in world.sides}
    for id_, character in world.characters.items():
        households[character.side][id_] = character
    return households


def _whole_view(world: World, viewer: Viewer) -> View:
    clock = world.clock
    times = Times(written(clock.closes), clock.ends, clock.time_zone) if clock else None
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
        {
            id_: _known(who) if viewer.among((who.side,)) else _seen(who)
            for id_, who in world.characters.items()
        },
        world.relations,
        world.tournaments,
        world.battles,
        world.waiting,
    )


def _house(world: World, side: str, viewer: Viewer) -> HouseView:
    house = world.sides[side]
    return HouseView(
        house.name,
        house.rank,
        house.home,
        house.liege,
        house.colour,
        house.mustered,
        world.purse(side),
        house.extra_gold,
        _spent(world, side, viewer) if viewer.among((side,)) else None,
        *world.relations.standing(side),
    )


def _spent(world: World, side: str, viewer: Viewer) -> int:
    paid = world.sides[side].paid
    return sum([gold for actor, gold in paid.items() if viewer.commands(side, actor)])


def _known(who: Character) -> CharacterView:
    told = (who.name, who.side, who.combatant, who.knight, who.dishonoured)
    return CharacterView(*told, who.status, who.hits, who.full_hits, who.absent)


def _seen(who: Character) -> CharacterView:
    told = (who.name, who.side, who.combatant, who.knight, who.dishonoured)
    if who.status == "dead":
        return CharacterView(*told, "dead", 0, None, None)
    return CharacterView(*told, None, None, None, None)


def imagine(view: View) -> World:
    """The world as the viewer takes it to be."""
    return view.imagined


def _imagine(view: View) -> World:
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
    """Whoever is not known to be hurt is taken to be well and at his post."""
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
