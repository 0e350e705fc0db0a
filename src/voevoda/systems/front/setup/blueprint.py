"""How the page's editor builds a scenario of this system."""

from voevoda.core.blueprint import Blueprint, Listing

BLUEPRINT = Blueprint(
    board="plane",
    listings=(
        Listing(
            "sides.*.units",
            ("type", "strength", "weight", "quality", "power", "armour"),
            kinds=("type",),
            look="unit",
            new={"strength": 50},
        ),
        Listing("sides.*.officers", ("unit", "command", "tactics", "charisma")),
        Listing("terrain", ("kind", "radius"), kinds=("kind",), look="area", new={"radius": 2}),
        Listing("objectives", ("radius", "side"), look="goal"),
    ),
    blank={"map": {"corners": [[0, 0], [20, 12]]}},
    references={"roll": ("rolls",)},
)
