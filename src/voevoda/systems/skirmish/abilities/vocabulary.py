"""What rules can say of a skirmish, and the abilities that come with it."""

from typing import Any

from voevoda.kit.abilities.language import moments
from voevoda.kit.abilities.language.vocabulary import Figure, Names, Power, Roll, Vocabulary
from voevoda.kit.geometry.hexes import Hex

_STATS = (
    "attack",
    "defence",
    "mobility",
    "morale",
    "saves",
    "missile",
    "range",
    "magic",
    "spells",
    "breach",
)

VOCABULARY = Vocabulary(
    figure_prefix="skirmish-stat",
    ability_prefix="skirmish-trait",
    figures={
        **dict.fromkeys(_STATS, Figure()),
        "hp": Figure("reading", full="max_hp"),
        "max_hp": Figure(),
    },
    moments={
        **moments.ROUND_MOMENTS,
        **moments.attack_moments(("attack",), ("defence",)),
        **moments.HARM_MOMENTS,
        **moments.DEATH_MOMENTS,
        **moments.FLEES,
        **moments.MOVES,
        **moments.ARRIVES,
    },
    can=("damage", "heal", "kill", "rout", "remove", "summon", "teleport", "set_terrain"),
    powers={"strikes_first": Power("skirmish-power-strikes_first")},
    bans={"attack": ()},
    rolls=dict.fromkeys(("attack", "defence", "charge", "cast", "save"), Roll()),
    types=(Names("skirmish-class", ("@classes",)),),
    tags=(Names("ability-tag", ("melee", "shot")),),
    terrain=Names("skirmish-terrain", ("@terrain",)),
    templates=Names("skirmish-template", ("@templates",)),
    place=Hex,
    has_cells=True,
    distance="ability-distance-hexes",
    holding_tables={"terrain": "abilities"},
    carrying_tables={"spells": "skirmish-spell"},
)

_MARKS = ("undead", "demon", "machine", "civilian", "cleric", "paladin", "assassin")
ABILITIES: dict[str, Any] = {
    "first_strike": {"do": "strikes_first"},
    **{mark: {} for mark in _MARKS},
}
