"""What becomes of a unit's wounded once the battle is over."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Casualties:
    dead: int = 0
    returning: int = 0
    captured: int = 0
    deserted: int = 0


def casualties_of(dead: int, wounded: int, *, routed: bool, defeated: bool) -> Casualties:
    """Of a destroyed or routed unit. The odd man is taken from a loser, and deserts a winner."""
    deserted = (wounded + (not defeated)) // 2 if routed else 0
    captured = wounded - deserted if defeated else 0
    return Casualties(dead, wounded - deserted - captured, captured, deserted)
