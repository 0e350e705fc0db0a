"""Terrain and walls."""

from typing import Annotated

from pydantic import Field

from voevoda.core.house_rules import Origin
from voevoda.core.schema import Model
from voevoda.kit.abilities.house_rules import Traits
from voevoda.systems.skirmish.tables.troops import Count, Figure, Positive


class Terrain(Model):
    cost: Positive | None = 1  # none: impassable
    defence: Figure = 0
    blocks_sight: bool = False
    charge: bool = True
    colour: Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")] | None = None
    abilities: Traits = ()  # of whoever stands there


class WallKind(Model):
    hp: Count
    defence: Figure
    high: bool = True
    loopholes: bool = False


TERRAIN = {
    "plain": Terrain(cost=1),
    "forest": Terrain(blocks_sight=True, charge=False),
    "hill": Terrain(defence=1, blocks_sight=True),
    "swamp": Terrain(cost=2, defence=-1, charge=False),
    "water": Terrain(cost=None, charge=False),
    "rock": Terrain(cost=None, blocks_sight=True, charge=False),
}
TERRAIN_ORIGINS = dict.fromkeys(("plain.cost", "forest.cost", "hill.cost"), Origin.RULEBOOK)

WALLS = {
    "barricade": WallKind(hp=3, defence=2, high=False),
    "gate": WallKind(hp=4, defence=4),
    "log_wall": WallKind(hp=6, defence=3),
    "stone_wall": WallKind(hp=10, defence=5, loopholes=True),
    "fortress": WallKind(hp=18, defence=7, loopholes=True),
}
WALL_ORIGINS = dict.fromkeys(("gate.hp", "gate.defence", "log_wall.hp"), Origin.RULEBOOK)
