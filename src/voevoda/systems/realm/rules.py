"""Every option of the system, with its origin."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from voevoda.core.house_rules import Origin, option, table
from voevoda.core.schema import Id, Model
from voevoda.kit.abilities.house_rules import AbilityRules, Traits
from voevoda.systems.realm.abilities.vocabulary import VOCABULARY

LARGEST_NUMBER = 10_000
LEAST_TO_LEVY = 2  # a smaller population would give no troops

Count = Annotated[int, Field(ge=0, le=LARGEST_NUMBER)]
Positive = Annotated[int, Field(ge=1, le=LARGEST_NUMBER)]
Percent = Annotated[int, Field(ge=0, le=100)]
Rank = Literal["lord", "great_lord", "king"]
RULEBOOK = Origin.RULEBOOK
_TERRAIN = ("plain", "forest", "hills", "mountains", "swamp", "desert")


class Terrain(Model):
    abilities: Traits = ()  # of the armies that stand there


class Rules(AbilityRules):
    vocabulary = VOCABULARY

    battle: Literal["strength", "dice", "live"] = option("strength")
    order_cost: Count = option(1, RULEBOOK)
    upkeep: Literal["once", "every_turn"] = option("once")
    muster_limits: bool = option(True, RULEBOOK)
    levy_rounding: Literal["remainder", "loss"] = option("remainder", RULEBOOK)
    late_muster: bool = option(True)
    one_levy: bool = option(False)
    attack_bonus: Count = option(2, RULEBOOK)
    defend_bonus: Count = option(1, RULEBOOK)
    backstab_bonus: Count = option(1)
    missed_attack: Literal["advance", "stay"] = option("advance")
    loss_rounding: Literal["up", "down"] = option("up", RULEBOOK)
    beaten_loss: Percent = option(50)
    prepared_loss: Count = option(1)
    winner_loss: Count = option(0)
    unprepared: Literal["retreats", "destroyed"] = option("retreats")
    retreat_clash: Literal["share", "destroy"] = option("share")
    retreat_past_enemy: bool = option(False)
    siege_turns: Positive = option(2, RULEBOOK)
    starve_out: bool = option(True)
    leave_siege: bool = option(False)
    fallen_garrison: Literal["destroyed", "retreats"] = option("destroyed")
    conquest: bool = option(True)
    early_victory: bool = option(True)
    captains: bool = option(False)
    own_commanders: bool = option(False)
    wounded_commanders: bool = option(False)
    succession_turns: Positive = option(1, RULEBOOK)
    hits: Positive = option(3)
    poison: Literal["dead", "wounded"] = option("dead")
    killer_drops_out: bool = option(True)
    bots: Literal["loyal", "ambitious"] = option("loyal")

    army_limits: dict[Rank, Positive] = table({"lord": 1, "great_lord": 2, "king": 3}, RULEBOOK)
    terrain: dict[Id, Terrain] = table(dict.fromkeys(_TERRAIN, Terrain()), Origin.DEFAULT)

    rulings: ClassVar[Mapping[str, Origin]] = {
        **dict.fromkeys(
            ("gold", "muster", "levy", "commanders", "command", "absence", "head_on", "characters"),
            RULEBOOK,
        ),
        **dict.fromkeys(
            ("phases", "orders", "unnamed", "camps", "treachery", "marches", "battles", "cards",
             "retreats", "sieges", "tournaments", "victory"),
            Origin.DEFAULT,
        ),
    }  # fmt: skip

    def share_lost(self, strength: int, percent: int) -> int:
        return (strength * percent + (99 if self.loss_rounding == "up" else 0)) // 100

    def after_levy(self, population: int, wealth: int) -> tuple[int, int]:
        if self.levy_rounding == "remainder":
            return (population + 1) // 2, wealth // 2
        return population // 2, (wealth + 1) // 2
