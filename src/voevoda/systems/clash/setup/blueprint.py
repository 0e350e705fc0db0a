"""How the page's editor builds a scenario of this system."""

from voevoda.core.blueprint import Blueprint, Listing
from voevoda.kit.army.blueprint import COMMAND, REFERENCES

BLUEPRINT = Blueprint(
    listings=(
        Listing(
            "sides.*.units",
            ("type", "class", "men", "br", "morale"),
            kinds=("type",),
            look="unit",
            bare={"class": "formed_foot", "br": 1},
        ),
        *COMMAND,
    ),
    references=REFERENCES,
)
