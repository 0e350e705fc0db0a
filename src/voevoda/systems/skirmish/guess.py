"""A whole battle from one viewer's knowledge."""

from copy import copy

from voevoda.systems.skirmish.state import Battle, Unit
from voevoda.systems.skirmish.view import Glimpse, View


def imagine(view: View) -> Battle:
    """The battle as the viewer takes it to be: nobody is hiding, and strangers are infantry."""
    return Battle(
        round=view.round,
        map=view.map,
        sides=view.sides,
        units={id_: _guess(unit) for id_, unit in view.units.items()},
        walls=dict(view.walls),
        objectives=dict(view.objectives),
        sheets={},
    )


def _guess(seen: Unit | Glimpse) -> Unit:
    if isinstance(seen, Unit):
        return copy(seen)
    return Unit(
        name=seen.name, side=seen.side, status=seen.status, at=seen.at, facing=seen.facing,
        attached_to=seen.attached_to, hp=3, max_hp=3, attack=2, defence=2, mobility=2, morale=3,
        saves=0, missile=None, range=None, arcing=None, magic=None, spells=None, charge=None,
        breach=None, attack_in={}, spellbook=None, traits=(),
    )  # fmt: skip
