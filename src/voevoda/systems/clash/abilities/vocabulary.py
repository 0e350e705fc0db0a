"""What rules can say of a clash, and the abilities that come with it."""

from typing import Any

from voevoda.kit.abilities.language import moments
from voevoda.kit.abilities.language.vocabulary import (
    Figure,
    Moment,
    Names,
    Power,
    Roll,
    Vocabulary,
)
from voevoda.systems.clash.abilities.questions import QUESTIONS
from voevoda.systems.clash.abilities.verbs import VERBS

_SIDE, _LEADER, _EITHER = ("side",), ("leader",), ("unit", "side")
_POWERS = (
    "fearless", "no_wounded", "swift", "uncatchable",
    "lost_first", "lost_last", "attacks_from_reserve",
)  # fmt: skip

VOCABULARY = Vocabulary(
    figure_prefix="clash-figure",
    ability_prefix="army-trait",
    kinds=("unit", "leader", "side"),
    fighters=("unit", "leader", "side"),
    figures={
        "br": Figure(is_whole=False),
        "toughness": Figure(is_whole=False),
        "attack": Figure(of=_EITHER, is_stored=False),
        "morale": Figure(of=_EITHER),
        "pursuit": Figure(is_stored=False),
        "dead_share": Figure(is_whole=False),
        "men": Figure("reading"),
        "grit": Figure(of=_LEADER),
        "check_dice": Figure(of=_LEADER, is_stored=False),
        "frontage": Figure(of=_SIDE),
        "break_point": Figure(of=_SIDE),
        "recon": Figure(of=_SIDE, is_stored=False),
        "lost": Figure("reading", of=_SIDE),
        "army_br": Figure("reading", of=_SIDE, is_whole=False, full="full_br"),
        "full_br": Figure("reading", of=_SIDE, is_whole=False),
        "pending": Figure("reading", of=_SIDE, is_whole=False),
    },
    moments={
        **moments.ROUND_MOMENTS,
        "commits": Moment("clash-when-commits", has_other=True),
        "checks": Moment("clash-when-checks", values={"check_dice": "subject"}),
        **moments.attack_moments(("attack", "br"), ()),
        **moments.HARM_MOMENTS,
        **moments.DEATH_MOMENTS,
        "tests_morale": Moment("clash-when-tests_morale", values={"morale": "subject"}),
        **moments.FLEES,
        **moments.ARRIVES,
        "withdraws": Moment("clash-when-withdraws", has_other=True, is_final=True),
        "wins": Moment("clash-when-wins", has_other=True, is_final=True),
        "loses": Moment("clash-when-loses", has_other=True, is_final=True),
        "pursues": Moment(
            "clash-when-pursues", has_other=True, values={"pursuit": "subject"}, is_final=True
        ),
    },
    can=("damage", "heal", "kill", "rout", "remove", "summon", "change_side"),
    verbs=VERBS,
    questions=QUESTIONS,
    powers={name: Power(f"clash-power-{name}") for name in _POWERS},
    bans={
        **dict.fromkeys(("commit", "reserve", "attack", "retreat", "pursue"), ()),
        "withdraw": _SIDE,
        "check": _LEADER,
    },
    ban_prefix="clash-ban",
    rolls={"attack": Roll(), "morale": Roll(), "pursuit": Roll(), "check": Roll(of=_LEADER)},
    saves=Names("clash-figure", ("morale",)),
    types=(
        Names("army-type", ("@unit_types",)),
        Names("clash-arm", ("infantry", "cavalry", "artillery")),
    ),
    tags=(Names("ability-tag", ("melee", "shot")),),
    templates=Names("army-type", ("@unit_types",)),
    holding_tables={"unit_types": "traits"},
    carrying_tables={"deeds": "sheet-skill"},
)

# A unit holds each by its key of the same name, as well as by `traits`.
ABILITIES: dict[str, Any] = {
    "fearless": {"do": "fearless"},
    "undead": {"do": ["fearless", "no_wounded"]},
}
