"""The ways in which people type one and the same key or value."""

import re
from collections.abc import Hashable
from functools import lru_cache

_AMERICAN = {
    "armor": "armour",
    "color": "colour",
    "defense": "defence",
    "gray": "grey",
    "maneuver": "manoeuvre",
    "mechanized": "mechanised",
    "neighbor": "neighbour",
    "valor": "valour",
}
_AMERICAN_WORD = re.compile("|".join(_AMERICAN))
_QUOTED = re.compile(r"[«“„‘]([^«»“”„]*)[»”“’]")


@lru_cache(maxsize=4096)
def canonical(word: Hashable) -> str:
    """A key or a fixed value in canonical spelling: lower case, British, with underscores.

    It takes any key, since data from a program may have keys that are not strings.
    """
    plain = re.sub(r"[\s-]+", "_", str(word).strip().casefold())
    return _AMERICAN_WORD.sub(lambda found: _AMERICAN[found[0]], plain)


def unquoted(text: str) -> str:
    """Without the quotation marks that Word puts in place of straight ones."""
    found = _QUOTED.fullmatch(text)
    return found[1] if found else text


def british(roll_name: str) -> str:
    """A roll's name in British spelling. Its first part is an id, and is left alone."""
    owner, *rest = roll_name.split(".")
    return ".".join((owner, *(_AMERICAN.get(part, part) for part in rest)))
