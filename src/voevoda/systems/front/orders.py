"""One unit's order for a turn."""

from typing import Any, Literal

from pydantic import Field

from voevoda.core.schema import Id, Model
from voevoda.systems.front.mechanics.geometry import Point
from voevoda.systems.front.synonyms import ACTIONS, MISSIONS, translated

Action = Literal[
    "hold", "move", "cautious_move", "forced_march", "attack", "charge", "flank", "dig_in",
    "disengage", "withdraw", "rally", "recover", "artillery_strike", "air_strike",
]  # fmt: skip
Mission = Literal["attack", "cover", "morale"]

TO_A_POINT = ("move", "cautious_move", "forced_march", "disengage")
ASSAULTS = ("attack", "charge", "flank")
# Each strike, with the arm that can make it.
STRIKES = {"artillery_strike": "artillery", "air_strike": "aircraft"}
AT_A_TARGET = (*ASSAULTS, *STRIKES)


class Call(Model):
    battery: Id = Field(alias="from")
    target: Id
    mission: Mission = "attack"

    @classmethod
    def expand(cls, data: Any) -> Any:
        return translated(data, "mission", MISSIONS)


class Order(Model):
    order: Action = "hold"
    to: Point | None = None
    target: Id | None = None
    spare: tuple[Id, ...] = ()
    from_rear: bool = False  # the order is tested on the unit's rating, not on its officers
    seize: bool = False
    support: Call | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        return translated({"order": data} if isinstance(data, str) else data, "order", ACTIONS)

    @property
    def holds(self) -> bool:
        return self.order == "hold" and not (self.spare or self.seize or self.support)


HOLD = Order()
