"""An army's chain of command: its general, its divisions and their commanders."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field

from voevoda.core.art import PieceArt, SideArt
from voevoda.core.faults import Fault, Where, illegal, unknown
from voevoda.core.limits import FEW_ENOUGH_UNITS
from voevoda.core.messages import Msg, joined
from voevoda.core.schema import Id, Model, Name
from voevoda.kit.abilities.house_rules import Traits
from voevoda.kit.army.figures import Figure, Signal
from voevoda.kit.army.unit import TypedUnit
from voevoda.kit.character_sheet import Sheet

UnitT = TypeVar("UnitT", bound=TypedUnit)


class TypedLeader(PieceArt, Sheet):
    unit: Id | None = None
    traits: Traits = ()
    # These matter only on a map.
    signals: tuple[Signal, ...] = ()
    control_bonus: Figure = 0


class Division(Model):
    name: Name = ""
    commander: Id | None = None
    units: Annotated[tuple[Id, ...], Field(min_length=1)]

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"units": data} if isinstance(data, list) else data


class Army(SideArt, Generic[UnitT]):
    """A side of a scenario. A system extends `Army[ItsUnit]` with its own keys."""

    name: Name = ""
    units: Annotated[dict[Id, UnitT], Field(min_length=1), FEW_ENOUGH_UNITS]
    leaders: Annotated[dict[Id, TypedLeader], FEW_ENOUGH_UNITS] = Field(default_factory=dict)
    general: Id | None = None
    divisions: dict[Id, Division] = Field(default_factory=dict)


def id_places(sides: Mapping[str, Army[Any]]) -> Iterator[Where]:
    """The path of every id, for `core.scenario.id_faults`."""
    for side, army in sides.items():
        yield ("sides", side)
        for part in ("units", "leaders", "divisions"):
            yield from (("sides", side, part, id_) for id_ in getattr(army, part))


def command_faults(side: str, army: Army[Any]) -> Iterator[Fault]:
    """Ids that lead nowhere, and units or commanders out of place. Paths start inside the side."""
    for id_, leader in army.leaders.items():
        if leader.unit is not None and leader.unit not in army.units:
            yield unknown("army-fault-unknown-unit", leader.unit, [*army.units]).under(
                "leaders", id_, "unit"
            )
    if army.general is not None and army.general not in army.leaders:
        yield unknown("army-fault-unknown-leader", army.general, [*army.leaders], "general")
    yield from _commander_faults(army)
    yield from _membership_faults(side, army)


def _commander_faults(army: Army[Any]) -> Iterator[Fault]:
    commands: dict[str, str] = {}
    for id_, division in army.divisions.items():
        commander, path = division.commander, ("divisions", id_, "commander")
        if commander is None:
            continue
        if commander not in army.leaders:
            yield unknown("army-fault-unknown-leader", commander, [*army.leaders], *path)
        elif (first := commands.setdefault(commander, id_)) != id_:
            yield illegal(Msg("army-fault-two-commands", name=commander, division=first), *path)


def _membership_faults(side: str, army: Army[Any]) -> Iterator[Fault]:
    homes: dict[str, str] = {}
    for id_, division in army.divisions.items():
        for index, unit in enumerate(division.units):
            path = ("divisions", id_, "units", index)
            if unit not in army.units:
                yield unknown("army-fault-unknown-unit", unit, [*army.units], *path)
            elif unit in homes:
                twice = Msg("army-fault-two-divisions", name=unit, division=homes[unit])
                yield illegal(twice, *path)
            homes.setdefault(unit, id_)
    if army.divisions and (strays := [unit for unit in army.units if unit not in homes]):
        yield illegal(Msg("army-fault-no-division", side=side, names=joined(strays)), "divisions")
