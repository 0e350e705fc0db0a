"""How large a battle may be, in any system."""

from collections.abc import Sized
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from voevoda.core.faults import Fault, Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.core.schema import reject

MAX_BOT_TURNS = 1000  # a battle that bots have played for so long is taken to be endless
MAX_UNITS = 2000  # on one side
MAX_MAP_SIDE = 200  # columns, and rows

MapSide = Annotated[int, Field(ge=1, le=MAX_MAP_SIDE)]


def _too_many(count: int) -> Fault:
    return illegal(Msg("limits-units", count=count, limit=MAX_UNITS))


def _counted(units: Any) -> Any:
    if isinstance(units, dict | list | tuple) and len(units) > MAX_UNITS:
        reject(_too_many(len(units)))
    return units


# Annotates a side's units. It counts them before any is read, so a refusal is quick.
FEW_ENOUGH_UNITS = BeforeValidator(_counted)


def make_room(units: Sized) -> None:
    """Refuse one more unit to a side that has these."""
    if len(units) >= MAX_UNITS:
        raise Refusal(_too_many(len(units) + 1))
