"""What rules can say of a skirmish, and the abilities that come with it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from voevoda.kit.abilities.language import moments
from voevoda.kit.abilities.language.shapes import OneOf
from voevoda.kit.abilities.language.vocabulary import (
    Figure,
    Moment,
    Names,
    Power,
    Question,
    Roll,
    Shape,
    Verb,
    Vocabulary,
)
from voevoda.kit.abilities.play.effects import give_powers
from voevoda.kit.abilities.play.scope import Act, Scope
from voevoda.kit.geometry.hexes import Hex

if TYPE_CHECKING:
    from voevoda.systems.skirmish.mechanics.board import Board
    from voevoda.systems.skirmish.state import Unit
    from voevoda.systems.skirmish.turn.context import Round

_STATS = (
    "attack", "defence", "max_hp", "mobility", "morale", "saves", "missile", "range", "magic",
    "spells", "breach", "attacks_per_round", "retaliations_per_round",
)  # fmt: skip
_POWERS = (
    "strikes_first", "parries", "rages", "steadfast", "warded", "siege_engine", "stealth",
    "sees_hidden",
)  # fmt: skip
_BANS = ("move", "attack", "shoot", "retaliate", "charge", "cast", "command", "hide", "use")
_ROLLS = ("attack", "defence", "charge", "brace", "cast", "save", "morale", "initiative")


def _round_of(scope: Scope) -> "Round":
    round_: Round = cast("Any", scope.world).turn
    return round_


def _question(message: str, test: Callable[["Board", "Unit"], object]) -> Question:
    def ask(scope: Scope, id_: str, _: None) -> bool:
        board = _round_of(scope).board
        return id_ in board.units and bool(test(board, board.units[id_]))

    return Question(message, ask)


def _settled_power(word: str, message: str, shape: Shape | None = None) -> Verb:
    """Unlike a `Power`, it is always in `Unit.rule_state`, even if a trait gives it."""
    return Verb(message, give_powers, shape, lasts=True, argument=word)


def _can_hide(act: Act) -> bool:
    return _round_of(act.scope).can_hide(act.target)


def _hide(act: Act) -> None:
    round_ = _round_of(act.scope)
    if round_.is_under_way:
        act.scope.engine.show(act.scope, act.target)
    round_.hide(act.target)


def _is_hidden(act: Act) -> bool:
    return _round_of(act.scope).board.units[act.target].invisible


def _reveal(act: Act) -> None:
    _round_of(act.scope).reveal(act.target)
    act.scope.engine.show(act.scope, act.target)


VOCABULARY = Vocabulary(
    figure_prefix="skirmish-stat",
    ability_prefix="skirmish-trait",
    figures={
        **dict.fromkeys(_STATS, Figure()),
        "charge": Figure(is_whole=False),
        "commands": Figure("stock"),
        "poisoned": Figure("stock"),
        "hp": Figure("reading", full="max_hp"),
        "wounds": Figure("reading", full="max_hp"),
        "level": Figure("reading"),
    },
    moments={
        **moments.ROUND_MOMENTS,
        **moments.attack_moments(("attack", "missile"), ("defence",)),
        **moments.HARM_MOMENTS,
        **moments.DEATH_MOMENTS,
        **moments.FLEES,
        **moments.MOVES,
        **moments.ENTERS,
        **moments.ARRIVES,
        "casts": Moment(
            "skirmish-when-casts", has_other=True, has_tags=True, values={"magic": "subject"}
        ),
        "resists": Moment(
            "skirmish-when-resists", has_other=True, has_tags=True, values={"saves": "subject"}
        ),
        "gives_command": Moment("skirmish-when-gives_command", has_other=True),
        "faints": Moment("skirmish-when-faints", has_other=True),
    },
    can=(
        "damage", "heal", "kill", "rout", "remove", "summon", "change_side", "teleport", "push",
        "set_terrain",
    ),
    verbs={
        "fearless": _settled_power("fearless", "ability-power-fearless"),
        "crosses": _settled_power(
            "crosses", "skirmish-do-crosses", OneOf(lambda words: [words.terrain], many=True)
        ),
        # Both tell the rule themselves, once it is clear who sees the unit.
        "hide": Verb("skirmish-do-hide", _hide, of=(), bites=_can_hide, is_seen=False),
        "reveal": Verb("skirmish-do-reveal", _reveal, of=(), bites=_is_hidden, is_seen=False),
    },
    questions={
        "flies": _question("skirmish-if-flies", lambda board, unit: board.flies(unit)),
        "invisible": _question("skirmish-if-invisible", lambda _, unit: unit.invisible),
        "unconscious": _question(
            "skirmish-if-unconscious", lambda _, unit: unit.status == "unconscious"
        ),
        "attached": _question("skirmish-if-attached", lambda _, unit: unit.attached_to),
        "on_wall": _question(
            "skirmish-if-on_wall", lambda board, unit: unit.at and board.wall_at(unit.at)
        ),
    },
    powers={
        "flies": Power("ability-power-flies"),
        "invisible": Power("skirmish-power-invisible"),
        **{name: Power(f"skirmish-power-{name}") for name in _POWERS},
    },
    bans=dict.fromkeys(_BANS, ()),
    ban_prefix="skirmish-ban",
    rolls=dict.fromkeys(_ROLLS, Roll()),
    saves=Names("skirmish-stat", ("saves", "morale")),
    types=(
        Names("skirmish-template", ("@templates",)),
        Names("skirmish-class", ("@classes",)),
        Names("skirmish-map", ("hero",)),
    ),
    tags=(
        Names("ability-tag", ("melee", "shot")),
        Names("skirmish-tag", ("spell", "charge", "retaliation", "flank", "rear", "ambush")),
        Names("skirmish-spell", ("@spells",)),
    ),
    terrain=Names("skirmish-terrain", ("@terrain",)),
    templates=Names("skirmish-template", ("@templates",)),
    place=Hex,
    has_cells=True,
    distance="ability-distance-hexes",
    holding_tables={"terrain": "abilities"},
    carrying_tables={"spells": "skirmish-spell", "classes.commands": "skirmish-command"},
)  # fmt: skip

ABILITIES: dict[str, Any] = {
    "first_strike": {"do": "strikes_first"},
    "machine": {"do": "siege_engine"},
    # Those that heroes' commands give.
    "parry": {"do": "parries"},
    "rage": {"do": "rages"},
    "immunity": {"do": "warded"},
    "steadfast": {"do": "steadfast"},
    **{mark: {} for mark in ("undead", "demon", "civilian", "cleric", "paladin", "assassin")},
}
