"""The words of `do` that systems share."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from typing import Any

from voevoda.core.faults import unreadable
from voevoda.core.messages import Msg
from voevoda.kit.abilities.language.numbers import AMOUNT, MODIFIER, ByCounter
from voevoda.kit.abilities.language.reader import Reader
from voevoda.kit.abilities.language.selectors import ORIGIN, PLACE
from voevoda.kit.abilities.language.shapes import (
    ABILITIES,
    DAMAGE_KIND,
    DAMAGE_KINDS,
    TEXT,
    Distance,
    Entry,
    OneOf,
    PieceId,
    Sheet,
    fixed,
)
from voevoda.kit.abilities.language.vocabulary import Names, Verb, Vocabulary
from voevoda.kit.abilities.play import effects

_ALL_OF = partial(OneOf, many=True, conjunction="ability-and")
_SIDE = PieceId("side")
_STATUS = OneOf(lambda _: [ABILITIES], mention="status")
_ABILITY = OneOf(lambda _: [ABILITIES], mention="ability")
_BANS = OneOf(
    lambda words: [Names(words.ban_prefix, tuple(words.bans))],
    many=True,
    is_quoted=False,
    scope="cannot",
)
_DIRECTION = replace(fixed("ability-direction", "away", "towards", "random"), scope="direction")
_HARMFUL = ("hurt", "dies", "kills", "flees")
_MOVING = ("moves", "enters")


def _check_place(options: Mapping[str, Any], reader: Reader) -> None:
    if "at" not in options and "piece" not in reader.given:
        reader.refuse(unreadable(Msg("ability-fault-needs-key", name="at")))


def _check_side(options: Mapping[str, Any], reader: Reader) -> None:
    if "side" not in options and not reader.given & {"self", "piece"}:
        reader.refuse(unreadable(Msg("ability-fault-needs-key", name="side")))


def _check_newcomer(options: Mapping[str, Any], reader: Reader) -> None:
    _check_side(options, reader)
    if "unit" not in options:
        reader.refuse(unreadable(Msg("ability-fault-needs-key", name="unit")))


def _check_push(options: Mapping[str, Any], reader: Reader) -> None:
    if "from" not in options and options.get("direction") != "random":
        reader.require("push", "self")


# By the word that a vocabulary lists under `can`, with the methods of `World` that they call.
OPTIONAL: Mapping[str, Mapping[str, Verb]] = {
    "damage": {
        "damage": Verb(
            "ability-do-damage",
            effects.damage,
            AMOUNT,
            {"kind": DAMAGE_KIND},
            causes=_HARMFUL,
            of=(),
        )
    },
    "heal": {"heal": Verb("ability-do-heal", effects.heal, AMOUNT, of=(), bites=effects.is_hurt)},
    "kill": {"die": Verb("ability-do-die", effects.die, causes=("dies", "kills"), of=())},
    "rout": {"flee": Verb("ability-do-flee", effects.flee, causes=("flees",), of=())},
    "remove": {
        "leave": Verb("ability-do-leave", effects.leave, of=()),
        "take_out": Verb("ability-do-take_out", effects.take_out, PieceId(), needs=()),
    },
    "summon": {
        "summon": Verb(
            "ability-do-summon",
            effects.summon,
            Sheet(),
            {"count": AMOUNT, "side": _SIDE, "at": PLACE},
            needs=(),
            causes=("arrives",),
            check=_check_side,
            can_end=True,
        ),
        "bring_in": Verb(
            "ability-do-bring_in",
            effects.bring_in,
            PieceId("newcomer"),
            {"side": _SIDE, "unit": Sheet()},
            needs=(),
            causes=("arrives",),
            check=_check_newcomer,
            can_end=True,
        ),
    },
    "change_side": {
        "change_side": Verb(
            "ability-do-change_side",
            effects.change_side,
            _SIDE,
            of=(),
            bites=effects.can_change_side,
            can_end=True,
        ),
        "convert": Verb(
            "ability-do-convert",
            effects.change_side,
            needs=("piece", "self"),
            of=(),
            bites=effects.can_change_side,
            can_end=True,
        ),
    },
    "teleport": {
        "teleport": Verb("ability-do-teleport", effects.teleport, PLACE, causes=_MOVING, of=())
    },
    "push": {
        "push": Verb(
            "ability-do-push",
            effects.push,
            Distance(0.001, 200),
            {
                "direction": _DIRECTION,
                "from": ORIGIN,
                "trample": AMOUNT,
            },
            causes=_MOVING,
            of=(),
            check=_check_push,
        )
    },
    "set_terrain": {
        "terrain": Verb(
            "ability-do-terrain",
            effects.set_terrain,
            OneOf(lambda words: [words.terrain]),
            {"at": PLACE, "radius": Distance()},
            needs=(),
            check=_check_place,
        )
    },
}

_COMMON = {
    "status": Verb(
        "ability-do-status", effects.give_status, _STATUS, lasts=True, bites=effects.can_take_status
    ),
    "remove": Verb(
        "ability-do-remove",
        effects.remove,
        _ALL_OF(lambda _: [ABILITIES], mention="removed"),
        bites=effects.has_any,
    ),
    "counter": Verb(
        "ability-do-counter", effects.count, ByCounter(MODIFIER, "counted"), needs=(), is_seen=False
    ),
    "use": Verb("ability-do-use", effects.use, _ABILITY, is_seen=False),
    "immune": Verb(
        "ability-do-immune",
        effects.give_powers,
        _ALL_OF(lambda words: [DAMAGE_KINDS, *words.tags, ABILITIES], mention="immune"),
        lasts=True,
        argument="immune",
    ),
    "deals": Verb(
        "ability-do-deals",
        effects.give_powers,
        _ALL_OF(lambda _: [DAMAGE_KINDS], mention="kind", is_quoted=False),
        lasts=True,
        argument="deals",
    ),
    "say": Verb("ability-do-say", effects.say, TEXT, needs=()),
    "result": Verb("ability-do-result", effects.declare_result, PieceId("result"), needs=()),
    "entry": Verb("ability-do-entry", effects.enter, Entry(), needs=()),
}
_ZONE = Verb(
    "ability-do-zone",
    effects.lay_zone,
    OneOf(lambda _: [ABILITIES], mention="zone"),
    {"at": PLACE, "radius": Distance(), "side": _SIDE},
    needs=(),
    lasts=True,
    check=_check_place,
)


@cache
def verbs_of(vocabulary: Vocabulary) -> Mapping[str, Verb]:
    words = dict(_COMMON)
    for name in vocabulary.can:
        words |= OPTIONAL[name]
    if vocabulary.place is not None:
        words["zone"] = _ZONE
    if vocabulary.bans:
        words["cannot"] = Verb(
            "ability-do-cannot", effects.give_powers, _BANS, lasts=True, argument="cannot"
        )
    if vocabulary.rolls:
        rolls = _ALL_OF(lambda v: [Names("rosters-roll", tuple(v.rolls))])
        words["reroll"] = Verb(
            "ability-do-reroll", effects.give_powers, rolls, lasts=True, argument="reroll"
        )
    for name, power in vocabulary.powers.items():
        words[name] = Verb(power.message, effects.give_powers, lasts=True, argument=name)
    for moment in vocabulary.moments.values():
        for name in moment.values:
            words[name] = Verb("ability-do-figure", effects.modify, MODIFIER, argument=name)
    for name, figure in vocabulary.figures.items():
        if figure.kind != "reading":
            lasts = figure.kind == "stat"
            words[name] = Verb(
                "ability-do-figure",
                effects.modify,
                MODIFIER,
                lasts=lasts,
                argument=name,
                bites=effects.has_figure,
            )
    return words | dict(vocabulary.verbs)
