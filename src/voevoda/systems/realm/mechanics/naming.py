"""Ids, the names that reports give them, and finding an id by either."""

from collections.abc import Collection, Iterator, Mapping
from itertools import count
from typing import Literal

from voevoda.core.faults import Fault, Key, Refusal, unknown
from voevoda.kit.pieces import Named, names_in
from voevoda.systems.realm.state import World

Thing = Literal["province", "house", "army", "character"]
_LONGEST_ID = 60


def all_names(world: World) -> dict[str, str]:
    tournaments = {id_: id_ for id_ in world.tournaments}
    return names_in(tournaments, world.provinces, world.sides, world.armies, world.characters)


def army_number(id_: str, side: str) -> str:
    """The digits that follow the house's id in an army's; empty for any other id."""
    for stem in (_stem(side), side):
        digits = id_.removeprefix(stem)
        if id_.startswith(stem) and digits.isascii() and digits.isdigit():
            return digits
    return ""


def raiser_of(world: World, id_: str) -> str | None:
    """The one house that may raise an army under this id."""
    if len(id_) > _LONGEST_ID or _is_used(world, id_):
        return None
    houses = [side for side in world.sides if id_.startswith(side) and army_number(id_, side)]
    if len(houses) > 1:
        houses = [side for side in houses if id_ == _stem(side) + army_number(id_, side)]
    return houses[0] if houses else None


def army_name(id_: str, side: str, house_name: str) -> str:
    """For an army that was given none."""
    number = army_number(id_, side)
    return f"{house_name} {number}" if number and house_name != side else id_


def free_army_ids(world: World, side: str, taken: Collection[str] = ()) -> Iterator[str]:
    ids = (f"{_stem(side)}{number}" for number in count(1))
    return (id_ for id_ in ids if id_ not in taken and not _is_used(world, id_))


def to_id(typed: str, group: Mapping[str, Named]) -> str:
    """The id that an id or a name stands for, in any case. Anything else comes back as typed."""
    if typed in group:
        return typed
    word = _plain(typed)
    found = [id_ for id_, item in group.items() if word in (_plain(id_), _plain(item.name))]
    return found[0] if len(found) == 1 else typed


def unknown_id(kind: Thing, typed: str, group: Mapping[str, Named], *path: Key) -> Fault:
    return unknown(f"realm-fault-no-{kind}", typed, names_in(group), *path)


def if_unknown(kind: Thing, id_: str | None, group: Mapping[str, Named], *path: Key) -> list[Fault]:
    return [] if id_ is None or id_ in group else [unknown_id(kind, id_, group, *path)]


def find(kind: Thing, typed: str, group: Mapping[str, Named], *path: Key) -> str:
    if (id_ := to_id(typed, group)) not in group:
        raise Refusal(unknown_id(kind, typed, group, *path))
    return id_


def _is_used(world: World, id_: str) -> bool:
    groups = (world.armies, world.provinces, world.sides, world.characters, world.tournaments)
    return any(id_ in group for group in groups)


def _stem(side: str) -> str:
    """With no dash, `p111` would be both the first army of `p11` and the eleventh of `p1`."""
    return f"{side}-" if side[-1].isdigit() else side


def _plain(text: str) -> str:
    return text.casefold().replace("ё", "е")
