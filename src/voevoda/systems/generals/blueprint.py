"""How the page's editor builds a scenario of this system."""

from voevoda.core.blueprint import Blueprint, Listing

BLUEPRINT = Blueprint(
    listings=(
        Listing(
            "sides.*.units",
            ("type", "count", "strength", "equipment", "training"),
            kinds=("type",),
            look="unit",
            bare={"strength": 10},
        ),
        Listing("sides.*.heroes", ("skill", "leads")),
        Listing("sides.*.formations", ("kind", "members")),
    ),
    references={
        **dict.fromkeys(("carried_by", "leads"), ("units",)),
        "members": ("units", "formations"),
        "initiative": ("sides",),
    },
)
