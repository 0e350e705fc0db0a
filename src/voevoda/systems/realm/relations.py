"""Alliances and wars. A camp is an alliance, or a house that is in none."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

Groups: TypeAlias = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Relations:
    alliances: Groups
    wars: Groups  # as declared, between two houses; each draws in both their camps

    def camp(self, house: str) -> tuple[str, ...]:
        return next((group for group in self.alliances if house in group), (house,))

    def allies(self, house: str) -> tuple[str, ...]:
        return tuple(other for other in self.camp(house) if other != house)

    def enemies(self, house: str) -> frozenset[str]:
        return _enemies(self, house)

    def at_war(self, first: str, second: str) -> "Relations":
        return relations(self.alliances, (*self.wars, (first, second)))

    def at_peace(self, first: str, second: str) -> "Relations":
        ours, theirs = set(self.camp(first)), set(self.camp(second))
        wars = (war for war in self.wars if ours.isdisjoint(war) or theirs.isdisjoint(war))
        return relations(self.alliances, wars)

    def allied(self, first: str, second: str) -> "Relations":
        united = {*self.camp(first), *self.camp(second)}
        others = (group for group in self.alliances if united.isdisjoint(group))
        return relations((*others, united), self.at_peace(first, second).wars)

    def without(self, *leavers: str) -> "Relations":
        return relations((set(group) - set(leavers) for group in self.alliances), self.wars)


def relations(alliances: Iterable[Iterable[str]], wars: Iterable[Iterable[str]]) -> Relations:
    """In one form, however they were listed."""
    return Relations(_sorted(alliances), _sorted(wars))


def _sorted(groups: Iterable[Iterable[str]]) -> Groups:
    distinct = {tuple(sorted(set(group))) for group in groups}
    return tuple(sorted(group for group in distinct if len(group) > 1))


@lru_cache(maxsize=4096)
def _enemies(known: Relations, house: str) -> frozenset[str]:
    camp = set(known.camp(house))
    foes = (foe for war in known.wars if camp.intersection(war) for foe in war if foe not in camp)
    return frozenset(member for foe in foes for member in known.camp(foe))
