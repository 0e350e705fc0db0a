"""A side's order for one turn."""

from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from voevoda.core.house_rules import row_of
from voevoda.core.limits import FEW_ENOUGH_UNITS
from voevoda.core.schema import Id, Model
from voevoda.core.spelling import canonical
from voevoda.systems.generals.setup.scenario import UnitSheet

BOLDEST = 3
Move = Literal["advance", "forced", "withdraw", "camp", "dig_in"]
Risk = Annotated[int, Field(ge=-BOLDEST, le=BOLDEST)]
StrategyName = Annotated[str, row_of("strategies")]

KEYS_BY_PHASE = {
    "campaign": ("move", "hire", "disband"),
    "battle": ("strategy", "risk", "heroes", "if_slow", "accept_parley", "pursuit"),
    "over": (),
}


class Order(Model):
    move: Move | None = None
    hire: Annotated[dict[Id, UnitSheet], FEW_ENOUGH_UNITS] = Field(default_factory=dict)
    disband: tuple[Id, ...] = ()

    strategy: StrategyName | None = None
    risk: Risk = 0
    heroes: dict[Id, Risk] = Field(default_factory=dict)
    if_slow: StrategyName | None = None
    accept_parley: bool = False
    pursuit: Literal["pursue", "hold", "none"] = "pursue"

    @classmethod
    def expand(cls, data: Any) -> Any:
        """A bare word is a move or a strategy, and `hold` is no order at all."""
        if not isinstance(data, str):
            return data
        if canonical(data) == "hold":
            return {}
        return {"move" if canonical(data) in get_args(Move) else "strategy": data}

    def given_keys(self) -> list[str]:
        typed = (key for key in type(self).model_fields if key in self.model_fields_set)
        return [key for key in typed if getattr(self, key) not in (None, (), {})]


NO_ORDER = Order()
