"""The sizes of formations, and the ranks that command them."""

from typing import Any

from voevoda.core.house_rules import Origin
from voevoda.core.schema import Model
from voevoda.systems.generals.tables.numbers import Amount, Count, Skill

ELEMENT = "element"


class FormationKind(Model):
    of: tuple[str, ...] = (ELEMENT,)  # the members that count towards its size
    least: Count = 2
    most: Count | None = None
    rank: Skill = 0  # the lowest that will do
    one_type: bool = False
    least_strength: Amount = 0  # a weaker element does not count
    takes_all: str | None = None  # a class: no unit of it may be left outside


def _kind(of: str, rank: int, **more: Any) -> FormationKind:
    return FormationKind(of=tuple(of.split()), rank=rank, **more)


FORMATIONS = {
    "platoon": _kind(ELEMENT, 3, most=8),
    "company": _kind("platoon", 4, most=4),
    "battalion": _kind("company", 5, most=5),
    "brigade": _kind("battalion", 6),
    "division": _kind("brigade", 7),
    "army_group": _kind("division", 8),
    "vessel": _kind(ELEMENT, 3, least=1, most=1),
    "flotilla": _kind("vessel element", 6),
    "fleet": _kind("flotilla", 8),
    "squadron": _kind(ELEMENT, 4, least=10, most=30, one_type=True),
    "wing": _kind("squadron", 5),
    "air_fleet": _kind("wing", 7),
    "air_army": _kind("air_fleet wing squadron element", 8, least=1, takes_all="air"),
    "space_squadron": _kind(ELEMENT, 3, least=4, most=10, one_type=True),
    "space_wing": _kind("space_squadron", 4),
    "ship": _kind(ELEMENT, 4, least=1, most=1, least_strength=300),
    "space_flotilla": _kind("space_wing ship element", 6, least_strength=300),
    "space_fleet": _kind("space_flotilla", 7),
}
FORMATION_ORIGINS = dict.fromkeys(
    ("ship.least_strength", "space_flotilla.least_strength"), Origin.DEFAULT
)
