"""Whose view an output has when nobody is named."""

from typing import Literal

from voevoda.core.viewers import GM, PUBLIC

# The screen is the GM's own terminal or page. Anything else may be passed on.
Destination = Literal["screen", "file", "post"]


def viewer_for(destination: Destination, named: str | None = None, own: str = GM.id) -> str:
    """`own` is the view of the one who asks."""
    return named or (own if destination == "screen" else PUBLIC.id)
