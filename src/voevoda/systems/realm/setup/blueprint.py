"""How the page's editor builds a scenario of this system."""

from typing import Any

from voevoda.core.blueprint import Blueprint, Listing
from voevoda.core.faults import Refusal
from voevoda.core.schema import parse
from voevoda.systems.realm.setup.scenario import MAX_PROVINCES, ProvinceSpec
from voevoda.systems.realm.show.layout import place

_BORDER = 10  # its usual length, in a scenario's positions
_CHARACTERS = (
    *("commander", "absent", "dead", "heal", "knight.knight", "appoint", "hit", "by", "finish"),
    *("poison", "stealth", "duel", "winner", "entrants", "approved", "wounded", "killed"),
)


def _with_places(scenario: dict[str, Any]) -> dict[str, Any]:
    """Provinces lie where the game's map would put them."""
    try:
        lands = parse(dict[str, ProvinceSpec], scenario.get("provinces"))
    except Refusal:
        return scenario
    given = [land.pos for land in lands.values()]
    if any(given) or not 0 < len(lands) <= MAX_PROVINCES:
        return scenario  # the page finds room for the others
    number = {id_: index for index, id_ in enumerate(lands)}
    borders = [(number[a], number[b]) for a in lands for b in lands[a].neighbours if b in lands]
    sheets = zip(scenario["provinces"].items(), place(given, borders), strict=True)
    placed = {
        id_: {**(sheet or {}), "pos": [round(_BORDER * axis, 1) for axis in point]}
        for (id_, sheet), point in sheets
    }
    return scenario | {"provinces": placed}


BLUEPRINT = Blueprint(
    board="provinces",
    listings=(
        Listing(
            "sides.*.armies", ("strength", "commander", "at"), look="unit", new={"strength": 3}
        ),
        Listing("sides.*.characters", ("combatant", "knight")),
        Listing(
            "provinces",
            ("owner", "population", "wealth", "castle"),
            look="province",
            place="pos",
            new={"population": 4, "wealth": 3},
        ),
    ),
    references={
        **dict.fromkeys(("neighbours", "home", "at", "battle"), ("provinces",)),
        **dict.fromkeys(("owner", "liege", "alliances", "wars", "battle.winner"), ("sides",)),
        **dict.fromkeys(("war", "peace", "ally", "leave"), ("sides",)),
        **dict.fromkeys(("army", "losses"), ("armies",)),
        **dict.fromkeys(_CHARACTERS, ("characters",)),
    },
    with_places=_with_places,
)
