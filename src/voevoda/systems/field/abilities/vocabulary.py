"""What rules can say of a battle on the map, and the abilities that come with it."""

from typing import Any, get_args

from voevoda.kit.abilities.language import moments
from voevoda.kit.abilities.language.vocabulary import (
    Figure,
    Moment,
    Names,
    Power,
    Roll,
    Vocabulary,
)
from voevoda.kit.army.classes import UnitClass
from voevoda.kit.geometry.grids import Cell
from voevoda.systems.field.abilities.words import QUESTIONS, VERBS

_LEADER, _SIDE = ("leader",), ("side",)
_ADDITIONS = ("attack", "dice", "order_cost", "move_after_shot", "move_after_melee")
_POWERS = (
    "no_wounded", "impact", "all_round", "keeps_order", "shoots_on_the_move", "ignores_ground",
    "ignores_cover",
)  # fmt: skip
_BANS = ("move", "run", "charge", "attack", "melee", "shoot", "change_formation", "retreat", "flee")

VOCABULARY = Vocabulary(
    figure_prefix="field-stat",
    ability_prefix="army-trait",
    kinds=("unit", "leader", "side"),
    fighters=("unit", "leader"),
    figures={
        **dict.fromkeys(("armour", "morale", "move", "range"), Figure()),
        **dict.fromkeys(_ADDITIONS, Figure(is_stored=False)),
        "ammo": Figure("stock"),
        "hp": Figure("reading", full="max_hp"),
        "men": Figure("reading", full="full_men"),
        **dict.fromkeys(("max_hp", "full_men"), Figure("reading")),
        **dict.fromkeys(("leadership", "control", "grit"), Figure(of=_LEADER)),
        "check_dice": Figure(of=_LEADER, is_stored=False),
        "break_point": Figure(of=_SIDE),
        "lost": Figure("reading", of=_SIDE),
    },
    moments={
        **moments.ROUND_MOMENTS,
        **moments.attack_moments(("attack", "dice"), ("armour",)),
        **moments.HARM_MOMENTS,
        "after_attack": Moment("field-when-after_attack", has_other=True, has_tags=True),
        "after_attacked": Moment("field-when-after_attacked", has_other=True, has_tags=True),
        **moments.DEATH_MOMENTS,
        "tests_morale": Moment("field-when-tests_morale", values={"morale": "subject"}),
        "fails_morale": Moment("field-when-fails_morale"),
        "retreats": Moment("field-when-retreats"),
        **moments.FLEES,
        **moments.MOVES,
        **moments.ENTERS,
        "runs": Moment("field-when-runs"),
        "charges": Moment("field-when-charges"),
        "checks": Moment("field-when-checks", values={"check_dice": "subject"}),
        **moments.ARRIVES,
    },
    can=(
        *("damage", "heal", "kill", "rout", "remove", "summon", "change_side"),
        *("teleport", "push", "set_terrain"),
    ),
    verbs=VERBS,
    questions=QUESTIONS,
    powers={
        "fearless": Power("field-power-fearless"),
        "flies": Power("ability-power-flies"),
        # Having a bearer, it always takes the engine, which works out who is in sight.
        "unseen": Power("field-power-unseen", of=("unit",)),
        **{name: Power(f"field-power-{name}") for name in _POWERS},
    },
    bans={**dict.fromkeys((*_BANS, "hide"), ()), "check": _LEADER, "withdraw": _SIDE},
    ban_prefix="field-ban",
    rolls={
        "attack": Roll(),
        "morale": Roll(also=("shock",)),
        "check": Roll(of=_LEADER),
        "tactics": Roll(of=_LEADER),
        "initiative": Roll(of=_SIDE),
    },
    saves=Names("field-stat", ("morale",)),
    types=(
        Names("army-type", ("@unit_types",)),
        Names("army-class", get_args(UnitClass)),
        Names("field-arm", ("infantry", "cavalry")),
    ),
    tags=(
        Names("ability-tag", ("melee", "shot")),
        Names("field-tag", ("charge", "flank", "rear", "ready")),
        Names("army-weapon", ("@weapons",)),
    ),
    terrain=Names("field-terrain", ("@terrain",)),
    templates=Names("army-type", ("@unit_types",)),
    place=Cell,
    has_cells=True,
    distance="field-distance",
    holding_tables={
        "unit_types": "traits",
        **dict.fromkeys(("terrain", "formations", "weapons"), "abilities"),
    },
    carrying_tables={"deeds": "sheet-skill"},
)

# A unit holds each by its key of the same name, as well as by `traits`.
ABILITIES: dict[str, Any] = {
    "fearless": {"do": "fearless"},
    "undead": {"do": ["fearless", "no_wounded"]},
}
