"""How the page's editor builds a scenario of this system."""

from voevoda.core.blueprint import Blueprint, Listing

BLUEPRINT = Blueprint(
    listings=(
        Listing(
            "sides.*.fighters",
            ("weapon", "school", "strength", "agility", "shield", "position"),
            kinds=("weapon",),
            look="unit",
            new={"school": 6},
        ),
    ),
    references=dict.fromkeys(
        ("vendetta", "target", "against", "award", "twist", "rescue", "luckiest", "unluckiest"),
        ("fighters",),
    ),
)
