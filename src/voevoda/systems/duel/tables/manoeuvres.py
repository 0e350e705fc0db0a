"""Manoeuvres as data: what each costs, rolls and needs, and the effects that it has on success."""

from typing import Any, Literal, Self, TypeAlias

from pydantic import model_validator

from voevoda.core.faults import unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import reject
from voevoda.kit.abilities.house_rules import Carrier, Traits
from voevoda.systems.duel.tables.body import DamageType, Zone
from voevoda.systems.duel.tables.numbers import Count, Reach, Shift, Small, Tn

PASS = "pass"

# `either` is an attack for one who may attack, and else a defence. A `solo` meets no opponent.
Kind: TypeAlias = Literal["instant", "attack", "defence", "either", "shot", "solo"]
# Where the TN, the reach and the damage come from, unless the row gives its own.
Use: TypeAlias = Literal[
    "swing", "thrust", "guard", "bash", "block", "body", "grapple", "missile", "nothing"
]
Need: TypeAlias = Literal[
    "sword", "swinging", "thrusting", "piercing", "hook", "other_grip", "spare", "arm", "legs",
    "armed_foe", "shielded_foe", "prone", "unheld", "unengaged", "no_grapple",
    "hold", "held", "held_limb", "held_head", "missile", "unloaded", "burning",
]  # fmt: skip
InstantEffect: TypeAlias = Literal["steal", "extra", "change_grip", "draw", "stand"]
Effect: TypeAlias = Literal[
    InstantEffect,
    "hit", "gap_hit", "shock", "bind_weapon", "bind_own_shield", "disarm", "unbalance",
    "split_shield", "riposte", "take_on_arm", "shift_range", "escape",
    "clinch", "hold", "break_hold", "throw", "wrench", "choke",
    "step", "breather", "aim", "reload", "dodge", "douse",
]  # fmt: skip
# What a rule can keep a fighter from.
Ban: TypeAlias = Literal[
    "act", "attack", "shoot", "defend", "parry", "block", "grapple", "move", "flee", "stand",
    "fall", "bleed", "tire",
]  # fmt: skip


class Manoeuvre(Carrier):
    kind: Kind
    uses: Use = "nothing"
    cost: Small = 0
    fatigue: Small = 0
    tn: Tn | None = None
    tn_shift: Shift = 0
    foe_tn: Shift = 0  # on the defence against it
    reach: Reach | None = None
    reach_shift: Shift = 0
    free_reach: Reach | None = None  # each grade over this costs a die more
    damage: Shift | None = None  # in place of the weapon's
    type: DamageType | None = None
    bonus: Shift = 0  # added to the damage, or to what the foe's test needs
    ap: Small = 0
    table: Literal["swing", "thrust"] | None = None
    zones: tuple[Zone, ...] = ()  # the only ones that it can be aimed at
    called: bool = False  # a shot that picks its zone
    first: bool = False  # strikes first when attacks cross
    needs: tuple[Need, ...] = ()
    effects: tuple[Effect, ...] = ()
    limit: Count | None = None  # how often each fighter may make it in a fight
    only_with: Traits = ()  # he must have one of these

    @model_validator(mode="after")
    def _has_a_tn(self) -> Self:
        if self.kind not in ("instant", "solo") and not self.rolls:
            reject(unreadable(Msg("fault-missing"), "tn"))
        if (self.kind == "shot") != (self.uses == "missile"):
            reject(unreadable(Msg("duel-fault-shot-row"), "uses"))
        return self

    @property
    def rolls(self) -> bool:
        return self.tn is not None or self.uses not in ("body", "grapple", "nothing")

    @property
    def can_attack(self) -> bool:
        return self.kind in ("attack", "either")

    def has(self, *effects: Effect) -> bool:
        """Whether it has any of them."""
        return not set(self.effects).isdisjoint(effects)

    @property
    def acts_alone(self) -> bool:
        """For an instant: whether it does anything but shape the manoeuvre that it goes with."""
        return bool(self.effects or self.do)


NO_MANOEUVRE = Manoeuvre(kind="solo")


def _row(
    kind: Kind, uses: Use, cost: int, fatigue: int, effects: str, needs: str = "", **rest: Any
) -> Manoeuvre:
    row = {"kind": kind, "uses": uses, "cost": cost, "fatigue": fatigue, **rest}
    lists = {"needs": needs.split(), "effects": effects.split()}
    return Manoeuvre.model_validate(row | {key: words for key, words in lists.items() if words})


MANOEUVRES = {
    "steal": _row("instant", "nothing", 0, 2, "steal"),
    "quick_defence": _row("instant", "nothing", 2, 0, "extra"),
    "half_sword": _row("instant", "nothing", 1, 2, "", "sword thrusting", reach_shift=-2, ap=2),
    "murder_stroke": _row(
        "instant", "nothing", 2, 2, "", "sword swinging",
        reach_shift=-1, damage=1, type="blunt", ap=1,
    ),
    "change_grip": _row("instant", "nothing", 1, 0, "change_grip", "other_grip"),
    "draw": _row("instant", "nothing", 1, 0, "draw", "spare"),
    "stand": _row("instant", "nothing", 3, 1, "stand", "prone legs"),

    "swing": _row("attack", "swing", 0, 1, "hit"),
    "thrust": _row("attack", "thrust", 0, 1, "hit"),
    "power_swing": _row("attack", "swing", 2, 2, "hit", bonus=2),
    "feint": _row("attack", "swing", 2, 2, "hit", foe_tn=1),
    "joint_thrust": _row("attack", "thrust", 2, 3, "gap_hit", "piercing", tn_shift=1, free_reach=4),
    "beat": _row("attack", "swing", 0, 1, "shock bind_weapon"),
    "disarm": _row("attack", "swing", 1, 2, "shock disarm", "armed_foe"),
    "hook": _row("attack", "swing", 1, 2, "shock unbalance", "hook"),
    "hew": _row("attack", "swing", 1, 2, "shock split_shield", "shielded_foe"),
    "shield_bash": _row("attack", "bash", 0, 1, "hit", reach=2),
    "punch": _row("attack", "body", 0, 1, "hit", "arm", tn=6, reach=2, damage=-2),
    "kick": _row("attack", "body", 0, 1, "hit", "legs", tn=7, reach=3, damage=0, table="swing"),
    "headbutt": _row(
        "attack", "body", 1, 1, "hit", tn=6, reach=1, damage=-1, zones=["head", "chest"]
    ),
    "trip": _row("attack", "body", 0, 2, "unbalance", tn=8, reach=1, bonus=2),

    "clinch": _row("either", "body", 1, 2, "clinch", "no_grapple", tn=7, reach=1),
    "masterstrike": _row("either", "guard", 2, 3, "hit", "swinging", first=True),

    "parry": _row("defence", "guard", 0, 1, ""),
    "riposte": _row("defence", "guard", 2, 2, "riposte"),
    "block": _row("defence", "block", 0, 1, ""),
    "shield_bind": _row("defence", "block", 1, 2, "bind_weapon bind_own_shield"),
    "void": _row("defence", "nothing", 0, 1, "", tn=8),
    "arm_parry": _row("defence", "nothing", 0, 1, "take_on_arm", "arm", tn=7),
    "mobile_void": _row("defence", "nothing", 0, 2, "shift_range", "legs", tn=8),
    "flee": _row("defence", "nothing", 0, 3, "escape", "legs unheld", tn=5),

    "step": _row("solo", "nothing", 0, 0, "step", "unengaged legs"),
    "breather": _row("solo", "nothing", 0, 0, "breather"),
    "douse": _row("solo", "nothing", 0, 1, "douse", "burning"),

    "grab": _row("attack", "grapple", 0, 1, "hold", "arm", tn=7),
    "break_hold": _row("attack", "grapple", 0, 1, "break_hold", "held", tn=7),
    "throw": _row("attack", "grapple", 1, 2, "throw", "hold", tn=7, damage=0, table="swing"),
    "wrench": _row("attack", "grapple", 2, 3, "wrench", "held_limb", tn=7, damage=1),
    "choke": _row("attack", "grapple", 2, 2, "choke", "held_head", tn=7),

    "shoot": _row("shot", "missile", 0, 1, "", "unengaged"),
    "called_shot": _row("shot", "missile", 3, 2, "", "unengaged", called=True),
    "aim": _row("solo", "nothing", 0, 0, "aim", "unengaged missile"),
    "reload": _row("solo", "nothing", 0, 1, "reload", "unloaded"),
    "dodge": _row("solo", "nothing", 0, 1, "dodge", "unengaged", tn=8),
}  # fmt: skip

# Those whose cost and TN are the parent game's.
PARENT_MANOEUVRES = (
    "steal", "quick_defence", "half_sword", "murder_stroke", "draw", "stand", "swing", "thrust",
    "feint", "joint_thrust", "beat", "disarm", "hook", "hew", "shield_bash", "punch", "kick",
    "headbutt", "trip", "parry", "riposte", "block", "shield_bind", "void", "arm_parry",
    "mobile_void", "flee",
)  # fmt: skip
