"""Alliances and wars. A camp is an alliance, or a house that is in none."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import TypeAlias

Groups: TypeAlias = tuple[tuple[str, ...], ...]
AlliesAndEnemies: TypeAlias = tuple[tuple[str, ...], tuple[str, ...]]
_NOBODY = frozenset[str]()


@dataclass(frozen=True)
class Relations:
    alliances: Groups
    wars: Groups  # as declared, between two houses; each draws in both their camps

    def camp(self, house: str) -> tuple[str, ...]:
        return self._camps.get(house) or (house,)

    def allies(self, house: str) -> tuple[str, ...]:
        return tuple([other for other in self.camp(house) if other != house])

    def enemies(self, house: str) -> frozenset[str]:
        return self._enemies.get(house, _NOBODY)

    def allies_and_enemies(self, house: str) -> AlliesAndEnemies:
        """In order of id. They are cached, since every view lists them for every house."""
        if house not in self._listed:
            self._listed[house] = self.allies(house), tuple(sorted(self.enemies(house)))
        return self._listed[house]

    @cached_property
    def _listed(self) -> dict[str, AlliesAndEnemies]:
        return {}

    @cached_property
    def _camps(self) -> dict[str, tuple[str, ...]]:
        return {house: group for group in self.alliances for house in group}

    @cached_property
    def _enemies(self) -> dict[str, frozenset[str]]:
        by_camp: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
        for war in self.wars:
            for camp, other in permutations({self.camp(house) for house in war}, 2):
                by_camp[camp].update(other)
        return {house: frozenset(foes) for camp, foes in by_camp.items() for house in camp}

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
