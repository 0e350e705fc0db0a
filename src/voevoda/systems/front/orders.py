"""One unit's order for a turn."""

from typing import Any, Literal

from pydantic import Field

from voevoda.core.schema import Id, Model
from voevoda.core.spelling import canonical
from voevoda.systems.front.geometry import Point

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
GROUND_ONLY = ("dig_in", "disengage")

_RUSSIAN = {
    "стоять": "hold",
    "переместиться": "move",
    "марш": "move",
    "осторожный_марш": "cautious_move",
    "форсированный_марш": "forced_march",
    "атаковать": "attack",
    "атака": "attack",
    "натиск": "charge",
    "обход": "flank",
    "окопаться": "dig_in",
    "оторваться": "disengage",
    "отступить": "withdraw",
    "сплотиться": "rally",
    "пополниться": "recover",
    "артиллерийский_удар": "artillery_strike",
    "артудар": "artillery_strike",
    "авиаудар": "air_strike",
}


class Call(Model):
    battery: Id = Field(alias="from")
    target: Id
    mission: Mission = "attack"


class Order(Model):
    order: Action = "hold"
    to: Point | None = None
    target: Id | None = None
    spare: tuple[Id, ...] = ()
    seize: bool = False
    support: Call | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        data = {"order": data} if isinstance(data, str) else data
        if isinstance(data, dict) and isinstance(typed := data.get("order"), str):
            return {**data, "order": _RUSSIAN.get(canonical(typed), typed)}
        return data

    @property
    def holds(self) -> bool:
        return self.order == "hold" and not (self.spare or self.seize or self.support)


HOLD = Order()
