"""The classes of heroes: figures, commands, what they give a unit, and level-ups."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from voevoda.core.house_rules import Origin
from voevoda.core.schema import Model
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.house_rules import Carrier, Trait
from voevoda.systems.skirmish.tables.troops import Count, Figure, Stat, Template

Condition = Literal["parry", "rage", "immunity", "steadfast"]
CommandName = Annotated[str, AfterValidator(canonical)]
Gift = Literal["science", "image", "economy"]
Pick = Stat | Gift | Literal["commands", "assassination"]


class Edge(Model):
    """A bonus against units that have any of the traits."""

    traits: tuple[Trait, ...]
    attack: Figure = 0
    defence: Figure = 0


class Command(Carrier):
    hostile: bool = False
    change: dict[Stat, Figure] = Field(default_factory=dict)
    condition: Condition | None = None
    edge: Edge | None = None
    poison: Count = 0  # hp lost every round
    shift: bool = False

    @property
    def is_lasting(self) -> bool:
        """Whether it leaves anything on the unit, apart from what its `do` does."""
        return bool(self.change or self.condition or self.edge or self.poison)


class Attachment(Model):
    """What a hero gives a unit that fits `kind`, `trait` and `unless`. The first to fit counts."""

    kind: Literal["melee", "missile", "magic"] | None = None
    trait: Trait | None = None
    unless: Trait | None = None
    banned: bool = False
    flat: dict[Stat, Figure] = Field(default_factory=dict)
    per_level: dict[Stat, Annotated[float, Field(ge=-100, le=100)]] = Field(default_factory=dict)
    edge: Edge | None = None


class HeroClass(Template):
    morale: Figure | None = 4
    factions: tuple[str, ...] = ()  # none: any
    not_factions: tuple[str, ...] = ()
    commands_per_battle: Count = 1
    commands: dict[CommandName, Command] = Field(default_factory=dict)
    attached: tuple[Attachment, ...] = ()  # a unit that fits none is banned
    level_ups: tuple[Annotated[dict[Pick, Figure], Field(min_length=1)], ...] = ()
    science: Count = 0
    stealth: bool = False
    sees_hidden: bool = False


_FIGHTER: tuple[dict[Pick, int], ...] = ({"attack": 1, "defence": 1}, {"hp": 1, "saves": 1})
_UNHOLY: tuple[Trait, ...] = ("undead", "demon")
_HEARTEN = Command(change={"morale": 2, "saves": 2})

CLASSES = {
    "warrior": HeroClass(
        attack=5, defence=4, mobility=3, hp=6,
        commands={
            "morale": _HEARTEN,
            "attack": Command(change={"attack": 2}),
            "defence": Command(change={"defence": 2}),
        },
        attached=(
            Attachment(kind="melee", flat={"mobility": 1}, per_level={"attack": 1, "defence": 1}),
            Attachment(kind="magic", flat={"mobility": 1, "morale": 2, "saves": 2}),
        ),
        level_ups=(*_FIGHTER, {"commands": 1}),
    ),
    "mage": HeroClass(
        attack=2, defence=2, mobility=2, hp=5, magic=3, spells=4,
        commands={
            "saves": Command(change={"saves": 3}),
            "spells": Command(change={"spells": 2}),
            "magic": Command(change={"magic": 1}),
        },
        attached=(
            Attachment(kind="magic", per_level={"saves": 1, "morale": 1, "magic": 0.5}),
            Attachment(flat={"saves": 3, "morale": 1}),
        ),
        level_ups=({"magic": 1, "spells": 1}, {"hp": 1, "saves": 1}, {"commands": 1}),
    ),
    "ruler": HeroClass(
        attack=2, defence=2, mobility=2, hp=5, commands_per_battle=2, sees_hidden=True,
        commands={
            "mobility": Command(change={"mobility": 2}),
            "morale": _HEARTEN,
            "parry": Command(change={"mobility": 1}, condition="parry"),
            "shift": Command(shift=True),
        },
        attached=(Attachment(flat={"mobility": 2, "morale": 1, "saves": 1}),),
        level_ups=({"saves": 1, "hp": 1}, {"image": 3, "economy": 3}, {"commands": 1}),
    ),
    "scholar": HeroClass(
        attack=None, defence=1, mobility=2, hp=4, commands_per_battle=0, science=5,
        not_factions=("red_horde",),
        attached=(Attachment(),),
        level_ups=({"saves": 1, "hp": 1}, {"science": 3}),
    ),
    "ranger": HeroClass(
        attack=4, defence=3, mobility=4, hp=5, missile=4, range=5, factions=("elves", "knights"),
        commands={
            "morale": Command(change={"morale": 4}),
            "missile": Command(change={"missile": 2}),
            "defence": Command(change={"defence": 3}),
        },
        attached=(
            Attachment(kind="missile", flat={"mobility": 1}, per_level={"missile": 1}),
            Attachment(flat={"mobility": 1, "morale": 2}),
        ),
        level_ups=(
            {"attack": 1, "defence": 1, "missile": 1, "range": 1},
            {"hp": 1, "saves": 1},
            {"commands": 1},
        ),
    ),
    "berserker": HeroClass(
        attack=6, defence=3, mobility=3, hp=6, factions=("red_horde",),
        commands={
            "morale": Command(change={"morale": 3}),
            "attack": Command(change={"attack": 3, "defence": -1}),
            "rage": Command(condition="rage"),
        },
        attached=(
            Attachment(trait="civilian", flat={"attack": 1}),
            Attachment(flat={"defence": -2}, per_level={"attack": 2}),
        ),
        level_ups=(*_FIGHTER, {"commands": 1}),
    ),
    "assassin": HeroClass(
        attack=4, defence=5, mobility=4, hp=4, factions=("necromancers",), stealth=True,
        commands={
            "morale": Command(hostile=True, change={"morale": -3}),
            "weaken": Command(hostile=True, change={"attack": -2, "defence": -2}),
            "saves": Command(hostile=True, change={"saves": -3}),
            "poison": Command(hostile=True, poison=2),
        },
        attached=(Attachment(trait="assassin", per_level={"attack": 1}),),
        level_ups=(*_FIGHTER, {"commands": 1, "assassination": 1}),
    ),
    "paladin": HeroClass(
        attack=4, defence=5, mobility=3, hp=5, magic=2, spells=3,
        factions=("knights", "necromancers"), sees_hidden=True,
        commands={
            "immunity": Command(condition="immunity"),
            "steadfast": Command(condition="steadfast"),
            "valour": Command(change={"attack": 1, "defence": 1}),
            "smite": Command(edge=Edge(traits=_UNHOLY, attack=2)),
        },
        attached=(
            Attachment(trait="civilian", unless="cleric", banned=True),
            Attachment(
                trait="paladin", flat={"morale": 2, "saves": 2},
                per_level={"attack": 1, "defence": 1},
                edge=Edge(traits=_UNHOLY, attack=2, defence=2),
            ),
            Attachment(flat={"morale": 2, "saves": 2}, per_level={"attack": 1, "defence": 1}),
        ),
        level_ups=(
            {"attack": 1, "magic": 1},
            {"hp": 1, "saves": 1},
            {"defence": 1, "spells": 1},
            {"commands": 1},
        ),
    ),
}  # fmt: skip

CLASS_ORIGINS = dict.fromkeys(
    ("*.morale", "*.saves", "assassin.commands_per_battle", "assassin.attached"), Origin.DEFAULT
)
