"""An order to a unit, a leader's deed, or an army's withdrawal."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from voevoda.core.faults import Fault, Refusal, Where, collect, refuse_errors, unreadable
from voevoda.core.house_rules import row_of
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, Model
from voevoda.core.spelling import canonical
from voevoda.core.turns import TypedOrder
from voevoda.kit.geometry.grids import Cell, Compass
from voevoda.systems.field.state import Post, Stance
from voevoda.systems.field.tables import Pace

ANY = "any"
FormationId = Annotated[str, row_of("formations")]

UNIT_KEYS = (
    "move", "path", "to", "towards", "face", "formation", "attack", "shoot", "stance", "repeat"
)  # fmt: skip
LEADER_KEYS = ("check", "target", "join", "post")
SIDE_KEYS = ("withdraw",)

_Target = Annotated[Id, AfterValidator(lambda id_: ANY if canonical(id_) == ANY else id_)]
_WAIT = ("wait", "ждать")


class Order(Model):
    # A unit that waits is not activated: it costs nothing, and keeps its stance.
    move: Literal[Pace, "wait"] = "hold"
    path: Annotated[tuple[Cell, ...], Field(max_length=300)] = ()
    to: Cell | None = None
    towards: _Target | None = None  # a unit, wherever it stands by then
    face: Compass | None = None
    formation: FormationId | None = None
    attack: _Target | None = None
    shoot: _Target | None = None
    stance: Stance | None = None
    repeat: bool = False

    check: Annotated[str, row_of("deeds")] | None = None
    target: Id | None = None
    join: Id | None = None
    post: Post | None = None

    withdraw: bool = False

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, str):
            return {"move": "wait" if canonical(data) in _WAIT else data}
        return data

    @property
    def waits(self) -> bool:
        return self.move == "wait"

    @property
    def pace(self) -> Pace:
        return "hold" if self.move == "wait" else self.move

    def given(self, *keys: str) -> list[str]:
        """Those of the keys that say something."""
        return [
            key for key in keys if (self.pace != "hold" if key == "move" else getattr(self, key))
        ]


def split_orders(side: str, data: Any) -> list[TypedOrder]:
    """A list whose items name their `unit` or `leader`, or a mapping from ids to orders."""
    if isinstance(data, dict) and not any(canonical(k) in ("unit", "leader") for k in data):
        return list(_from_mapping(side, data))
    if not isinstance(data, list | dict):
        raise Refusal(unreadable(Msg("field-fault-orders-shape")))
    items = enumerate(data) if isinstance(data, list) else [(None, data)]
    faults: list[Fault] = []
    orders = []
    for index, item in items:
        path = () if index is None else (index,)
        with collect(faults, *path):
            orders.append(_from_item(side, item, path))
    refuse_errors(faults)
    return orders


def _from_mapping(side: str, data: dict[Any, Any]) -> Iterator[TypedOrder]:
    for key, order in data.items():
        if canonical(key) in SIDE_KEYS:
            yield TypedOrder(side, {key: order})
        else:
            yield TypedOrder(str(key), order, (key,))


def _from_item(side: str, item: Any, path: Where) -> TypedOrder:
    keys = {key: canonical(key) for key in item} if isinstance(item, dict) else {}
    naming = [key for key, spelt in keys.items() if spelt in ("unit", "leader")]
    if len(naming) == 1 and isinstance(item[naming[0]], str | int):
        rest = {key: value for key, value in item.items() if key not in naming}
        return TypedOrder(str(item[naming[0]]), rest, path)
    if not naming and "withdraw" in keys.values():
        return TypedOrder(side, item, path)
    raise Refusal(unreadable(Msg("field-fault-orders-shape")))
