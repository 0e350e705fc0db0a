"""What rules can say of a battle on the front, and the abilities that come with it."""

from typing import Any, get_args

from voevoda.kit.abilities.language import moments
from voevoda.kit.abilities.language.vocabulary import Figure, Moment, Names, Power, Roll, Vocabulary
from voevoda.systems.front.abilities.words import QUESTIONS, VERBS
from voevoda.systems.front.mechanics.geometry import Point
from voevoda.systems.front.tables import Skill

SKILLS = ("command", "tactics", "charisma")
_OWN_POWERS = ("anti_air", "all_terrain", "infiltrates", "stealthy", "needs_no_spotter", "supports")
_BANS = (
    "move", "attack", "shoot", "retreat", "spot", "call", "capture", "seize",
    "forced_march", "charge", "flank", "dig_in", "rally", "recover",
)  # fmt: skip
_LOW_ROLLS = ("test", "morale_test", "morale_loss", "support_command", "support_tactics", "save")

VOCABULARY = Vocabulary(
    figure_prefix="front-stat",
    ability_prefix="front-trait",
    kinds=("unit", "side", "objective", "area"),
    figures={
        **dict.fromkeys(("power", "armour", "rating", "cover", "damage_dice"), Figure()),
        **dict.fromkeys(SKILLS, Figure(is_private=True)),
        **dict.fromkeys(("move", "range", "sight", "spotting"), Figure(is_whole=False)),
        **dict.fromkeys(("initiative", "tests", "morale_test"), Figure(is_stored=False)),
        "strength": Figure("stock", full="max_strength"),
        "morale": Figure("stock", full="max_morale"),
        "works": Figure("stock"),
        "reserves": Figure("stock", of=("side",)),
        **dict.fromkeys(("max_strength", "max_morale", "losses"), Figure("reading")),
    },
    moments={
        **moments.ROUND_MOMENTS,
        **moments.attack_moments(("power", "damage_dice"), ("armour", "cover")),
        **moments.HARM_MOMENTS,
        **moments.DEATH_MOMENTS,
        **moments.FLEES,
        **moments.MOVES,
        **moments.ENTERS,
        **moments.ARRIVES,
        "acts": Moment("front-when-acts"),
        "succeeds": Moment("front-when-succeeds"),
        "falters": Moment("front-when-falters"),
        "calls": Moment("front-when-calls", has_other=True, other="battery"),
        "withdraws": Moment("front-when-withdraws", is_final=True),
        "captures": Moment("front-when-captures", has_other=True, other="objective"),
        "captured": Moment("front-when-captured", has_other=True, other="captor"),
    },
    can=(
        "damage", "heal", "kill", "rout", "remove", "summon", "change_side", "teleport", "push",
        "set_terrain",
    ),
    verbs=VERBS,
    questions=QUESTIONS,
    powers={
        **{name: Power(f"ability-power-{name}") for name in ("fearless", "flies")},
        **{name: Power(f"front-power-{name}") for name in _OWN_POWERS},
    },
    bans=dict.fromkeys(_BANS, ()),
    ban_prefix="front-ban",
    rolls={
        **dict.fromkeys(("initiative", "damage", "support"), Roll()),
        **dict.fromkeys(_LOW_ROLLS, Roll(wants_high=False)),
    },
    saves=Names("front-skill", (*get_args(Skill), "morale")),
    types=(Names("front-type", ("@types",)),),
    tags=(Names("ability-tag", ("melee", "shot")), Names("front-style", ("strike", "support"))),
    terrain=Names("front-terrain", ("@terrain",)),
    templates=Names("front-type", ("@types",)),
    place=Point,
    distance="front-distance",
    period="turn",
    holding_tables={"terrain": "abilities", "types": "traits"},
    carrying_tables={"missions": "front-mission"},
)  # fmt: skip

ABILITIES: dict[str, Any] = {"anti_air": {"do": "anti_air"}}
