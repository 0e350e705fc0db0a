"""What rules can say of a duel."""

from typing import get_args

from voevoda.kit.abilities.language import moments
from voevoda.kit.abilities.language.vocabulary import (
    Figure,
    Moment,
    Names,
    Power,
    Roll,
    Vocabulary,
)
from voevoda.systems.duel.abilities.questions import CHECKED, QUESTIONS
from voevoda.systems.duel.abilities.verbs import VERBS
from voevoda.systems.duel.tables.body import REGIONS, DamageType, Location
from voevoda.systems.duel.tables.characters import FIGURES, RULE_BONUSES
from voevoda.systems.duel.tables.manoeuvres import Ban
from voevoda.systems.duel.tables.numbers import Metres

# The figures of one attack.
ATTACKERS = ("attack", "attack_tn", "blow_damage", "ap")
TARGETS = ("defence", "defence_tn", "missile_defence", "natural_armour", "toughness")

_ADDITIONS = (*RULE_BONUSES, *ATTACKERS, *TARGETS, "manoeuvre_cost", "saves")
_DAMAGE_TYPES = Names("duel-tag", get_args(DamageType))
_ROLLS = ("attack", "defence", "initiative", "check", "save", "stability", "knockout", "bleed")

VOCABULARY = Vocabulary(
    figure_prefix="duel-stat",
    ability_prefix="duel-trait",
    kinds=("fighter",),
    figures={
        **dict.fromkeys(_ADDITIONS, Figure(is_stored=False)),
        **dict.fromkeys((*FIGURES, *CHECKED.ids), Figure()),
        **dict.fromkeys(
            ("dice", "pain", "bleed", "fatigue", "drama", "shots", "burning"), Figure("stock")
        ),
        "health": Figure("stock", full="full_health"),
        **dict.fromkeys(("full_health", "school", "worst_wound"), Figure("reading")),
    },
    moments={
        **moments.ROUND_MOMENTS,
        "exchange_end": Moment("duel-when-exchange_end", has_subject=False),
        **moments.attack_moments(ATTACKERS, TARGETS),
        "rolls": Moment(
            "duel-when-rolls", has_other=True, has_tags=True, values={"successes": "both"}
        ),
        **{
            name: Moment(f"duel-when-{name}", has_other=True, has_tags=True)
            for name in ("performs", "misses", "wounds")
        },
        **moments.HARM_MOMENTS,
        "falls": Moment("duel-when-falls"),
        "collapses": Moment("duel-when-collapses"),
        "yields": Moment("duel-when-yields", is_final=True),
        **moments.DEATH_MOMENTS,
        **moments.FLEES,
        **moments.MOVES,
        **moments.ENTERS,
        **moments.ARRIVES,
    },
    can=("damage", "heal", "kill", "rout", "remove", "summon", "change_side", "teleport", "push"),
    verbs=VERBS,
    questions=QUESTIONS,
    powers={"strikes_first": Power("duel-power-strikes_first")},
    bans=dict.fromkeys(get_args(Ban), ()),
    ban_prefix="duel-ban",
    rolls=dict.fromkeys(_ROLLS, Roll()),
    saves=CHECKED,
    types=(Names("duel-style", ("@styles",)),),
    tags=(
        Names("ability-tag", ("melee", "shot")),
        Names("duel-tag", ("attack", "defence")),
        _DAMAGE_TYPES,
        Names("duel-manoeuvre", ("@manoeuvres",)),
        Names("duel-item", ("@weapons", "@missiles")),
        Names("duel-blow-at", (*REGIONS, *get_args(Location))),
    ),
    damage_kinds=_DAMAGE_TYPES,
    place=Metres,
    is_a_line=True,
    distance="duel-distance",
    holding_tables={
        **dict.fromkeys(("weapons", "missiles", "heads", "shields", "armour"), "abilities"),
        **dict.fromkeys(("styles", "talents", "boons", "banes", "brain_injuries"), "abilities"),
        "manoeuvres": "only_with",
    },
    carrying_tables={"manoeuvres": "duel-manoeuvre"},
)
