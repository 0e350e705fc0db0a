"""Pictures that a scenario names, read so that the game can keep them."""

import struct
import warnings
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING

from voevoda.core.messages import Msg
from voevoda.formats.files.attachments import Attachments, read_attachment
from voevoda.formats.files.limits import MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS
from voevoda.formats.files.text import file_refusal

if TYPE_CHECKING:
    from PIL import Image

_KINDS = {b"\x89PNG\r\n\x1a\n": "png", b"\xff\xd8\xff": "jpeg"}
_ORIENTATION = 0x0112  # the EXIF tag; 1 is upright, and 2 to 8 are turned or mirrored
_GPS = 0x8825
_THUMBNAIL = 256  # pixels


def read_picture(files: Attachments, name: str) -> str:
    """A PNG or JPEG as a data URI, upright."""
    data = read_attachment(files, name, MAX_PICTURE_BYTES)
    kind = next((kind for start, kind in _KINDS.items() if data.startswith(start)), None)
    if kind is None:
        raise file_refusal(name, Msg("fault-not-a-picture"))
    picture = _data_uri(kind, data)
    size_of(name, picture)  # refuses one that is too large to rotate
    try:
        return upright(picture)
    except (OSError, ValueError):
        raise file_refusal(name, Msg("fault-not-a-picture")) from None


@lru_cache(maxsize=8)  # the editor reads it at each change
def thumbnail(picture: str) -> str:
    """A square cut from the middle of a wide picture, or from the top of a tall one."""
    from PIL import ImageOps

    with _opened(picture) as image:
        side = min(*image.size, _THUMBNAIL)
        small = ImageOps.fit(image.convert("RGBA"), (side, side), centering=(0.5, 0.2))
    small.save(file := BytesIO(), "png")
    return _data_uri("png", file.getvalue())


def content_of(picture: str) -> tuple[bytes, str]:
    """The file's bytes, and its media type."""
    head, _, body = picture.partition(",")
    return b64decode(body), head.removeprefix("data:").removesuffix(";base64")


def read_thumbnail(files: Attachments, name: str) -> str:
    try:
        return thumbnail(read_picture(files, name))
    except (OSError, ValueError):
        raise file_refusal(name, Msg("fault-not-a-picture")) from None


def size_of(name: str, picture: str) -> tuple[int, int]:
    """The width and height of what `read_picture` gave, from its header alone."""
    from PIL import Image

    too_large = file_refusal(name, Msg("fault-picture-large", limit=MAX_PICTURE_PIXELS // 10**6))
    try:
        with _opened(picture) as image:
            width, height = image.size
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError):
        raise file_refusal(name, Msg("fault-not-a-picture")) from None
    if width * height > MAX_PICTURE_PIXELS:
        raise too_large
    return width, height


@lru_cache(maxsize=2)  # the builder reads it at each change, and a chronicle draws it for each turn
def upright(picture: str) -> str:
    """With its pixels rotated as its EXIF says: browsers obey EXIF, but resvg does not.

    A photo that says where it was taken is saved again without that.

    Raises OSError or ValueError if the pixels can't be read.
    """
    from PIL import Image, ImageOps

    with _opened(picture) as image:
        tags = _exif(image)
        if (orientation := tags.get(_ORIENTATION, 1)) not in range(2, 9) and _GPS not in tags:
            return picture
        kind = "png" if image.format == "PNG" else "jpeg"
        # The rest of a camera's EXIF is dropped: it may be malformed, or tell where the GM lives.
        turned, exif = image.copy(), Image.Exif()
        exif[_ORIENTATION] = orientation if orientation in range(2, 9) else 1
        turned.info["exif"] = exif.tobytes()
        ImageOps.exif_transpose(turned, in_place=True)
        # A JPEG's own tables keep its quality and its size in bytes.
        tables, colours = getattr(image, "quantization", None), image.info.get("icc_profile")
        turned.save(file := BytesIO(), kind, qtables=tables, icc_profile=colours)
    return _data_uri(kind, file.getvalue())


def _exif(image: "Image.Image") -> dict[int, object]:
    """As a browser reads them: from the header's EXIF alone, and not from a malformed one."""
    from PIL import Image

    exif = Image.Exif()
    try:
        exif.load(image.info.get("exif", b""))
        return {tag: exif[tag] for tag in (_ORIENTATION, _GPS) if tag in exif}
    except (SyntaxError, struct.error):
        return {}


@contextmanager
def _opened(picture: str) -> Iterator["Image.Image"]:
    from PIL import Image

    data = BytesIO(content_of(picture)[0])
    with warnings.catch_warnings(action="ignore"), Image.open(data) as image:
        yield image


def _data_uri(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(data).decode()}"
