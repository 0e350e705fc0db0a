"""The keys by which a GM gives a battle his own look. No rule reads them."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from voevoda.core.faults import unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import Model, reject

COLOUR = re.compile("#[0-9a-f]{6}")
PIECE_PICTURES = ("token", "portrait")


def _colour(typed: str) -> str:
    colour = f"#{typed.removeprefix('#').lower()}"
    if not COLOUR.fullmatch(colour):
        reject(unreadable(Msg("fault-colour", value=typed[:60])))
    return colour


Colour = Annotated[str, Field(json_schema_extra={"format": "color"}), AfterValidator(_colour)]
PictureName = Annotated[str, Field(max_length=200, json_schema_extra={"format": "picture"})]


class SideArt(Model):
    colour: Colour | None = None


class PieceArt(Model):
    token: PictureName | None = None
    portrait: PictureName | None = None


class GridArt(Model):
    picture: PictureName | None = None  # stretched under the cells
