"""What rules can say of a battle of generals."""

from dataclasses import replace

from voevoda.kit.abilities.language import moments
from voevoda.kit.abilities.language.vocabulary import (
    Figure,
    Moment,
    Names,
    Power,
    Roll,
    Vocabulary,
)
from voevoda.systems.generals.abilities.words import LEADERS, QUESTIONS, STRATEGIES, VERBS

SKILLS = ("strategy", "leadership", "intelligence", "administration")
# The ban that bars each kind of strategy.
BAN_ON_KIND = {
    "attack": "attack",
    "defence": "defend",
    "retreat": "retreat",
    "raid": "raid",
    "skirmish": "skirmish",
}
_SIDE = ("side",)
_BEFORE_THE_ROLL = Moment("generals-when-plays", has_other=True, has_tags=True, is_brief=True)

VOCABULARY = Vocabulary(
    figure_prefix="generals-stat",
    ability_prefix="generals-feature",
    kinds=("unit", "side", "leader", "hero"),
    fighters=("unit", "side", "leader", "hero"),
    figures={
        **dict.fromkeys((*SKILLS, "works", "defence_bonus"), Figure(of=_SIDE)),
        **dict.fromkeys(("speed", "limit"), Figure(of=_SIDE, is_whole=False)),
        **dict.fromkeys(
            ("modifier", "recon_modifier", "pursuit"), Figure(of=_SIDE, is_stored=False)
        ),
        "position": Figure("stock", _SIDE, is_told=False),
        "casualties": Figure("reading", _SIDE, full=100),
        **dict.fromkeys(("streak", "margin"), Figure("reading", _SIDE)),
        **dict.fromkeys(("force", "distance"), Figure("reading", _SIDE, is_whole=False)),
        **dict.fromkeys(("strength", "upkeep"), Figure(is_whole=False)),
        "elements": Figure("stock"),
        "skill": Figure(of=("hero",)),
        **dict.fromkeys(("heroism", "misfortune"), Figure(of=LEADERS, is_stored=False)),
        "risk": Figure("reading", LEADERS),
    },
    moments={
        **moments.ROUND_MOMENTS,
        "day_start": Moment("generals-when-day_start", has_subject=False, is_in_round=False),
        "day_end": Moment("generals-when-day_end", has_subject=False),
        "contact": Moment("generals-when-contact", has_subject=False, is_in_round=False),
        "moves": Moment("generals-when-moves"),
        "plays": _BEFORE_THE_ROLL,
        "attacks": replace(_BEFORE_THE_ROLL, message="ability-when-attacks"),
        "attacked": replace(_BEFORE_THE_ROLL, message="ability-when-attacked"),
        "deed": Moment("generals-when-deed"),
        **moments.HARM_MOMENTS,
        "wins": Moment("generals-when-wins", has_other=True, has_tags=True),
        "loses": Moment("generals-when-loses", has_other=True, has_tags=True),
        "ties": Moment("generals-when-ties", has_other=True),
        "written_off": Moment("generals-when-written_off"),
        "wounded": Moment("generals-when-wounded"),
        "rallies": Moment("generals-when-rallies"),
        **moments.DEATH_MOMENTS,
        **moments.FLEES,
        **moments.ARRIVES,
    },
    can=("damage", "heal", "kill", "rout", "remove", "summon", "change_side"),
    verbs=VERBS,
    questions=QUESTIONS,
    powers={"fearless": Power("generals-power-fearless", _SIDE)},
    bans=dict.fromkeys((*BAN_ON_KIND.values(), "parley", "pursue", "move", "hire"), _SIDE),
    ban_prefix="generals-ban",
    rolls={
        **dict.fromkeys(
            ("strategy", "recon", "rally", "leadership", "supply"), Roll(wants_high=False, of=_SIDE)
        ),
        "heroism": Roll(wants_high=False, of=("hero", "side")),
        "misfortune": Roll(of=("hero", "side")),
    },
    saves=Names("generals-stat", (*SKILLS, "skill")),
    types=(
        Names("generals-type", ("@templates",)),
        Names("generals-class", ("@classes",)),
        Names("generals-quality", ("@quality",)),
        Names("generals-gear", ("@gear",)),
        Names("generals-feature", ("@features",)),
    ),
    tags=(STRATEGIES,),
    templates=Names("generals-type", ("@templates",)),
    holding_tables={
        **dict.fromkeys(("terrain", "gear", "features", "quality", "classes"), "abilities"),
        "templates": "traits",
    },
    carrying_tables={"strategies": "generals-strategy"},
)
