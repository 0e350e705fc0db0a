"""How well a house stands."""

from voevoda.systems.realm.state import World

_ARMS = 0.5  # the wealth that a point of strength is worth while there is time to use it
_TURNS_TO_USE_IT = 3


def standing_of(world: World, side: str) -> float:
    """The house against its best rival, by wealth and, less, by arms."""
    if (outcome := world.outcome) is not None:
        return outcome.points(side)
    worth: dict[str, float] = dict(world.wealths())
    arms = _ARMS * min(1, (world.last_turn - world.turn) / _TURNS_TO_USE_IT)
    for _, army, _ in world.in_the_field():
        worth[army.side] += army.strength * arms
    own = worth.pop(side)
    rival = max(worth.values(), default=0)
    return (own - rival) / (own + rival) if own + rival else 0
