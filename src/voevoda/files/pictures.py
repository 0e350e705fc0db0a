"""Pictures that a scenario names, read so that the game can keep them."""

import warnings
from base64 import b64decode, b64encode
from io import BytesIO

from voevoda.core.messages import Msg
from voevoda.files.attachments import Attachments, read_attachment
from voevoda.files.limits import MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS
from voevoda.files.text import file_refusal

_KINDS = {b"\x89PNG\r\n\x1a\n": "png", b"\xff\xd8\xff": "jpeg"}


def read_picture(files: Attachments, name: str) -> str:
    """A PNG or JPEG as a data URI."""
    data = read_attachment(files, name, MAX_PICTURE_BYTES)
    kind = next((kind for start, kind in _KINDS.items() if data.startswith(start)), None)
    if kind is None:
        raise file_refusal(name, Msg("fault-not-a-picture"))
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def size_of(name: str, picture: str) -> tuple[int, int]:
    """The width and height of what `read_picture` gave, from its header alone."""
    from PIL import Image

    too_large = file_refusal(name, Msg("fault-picture-large", limit=MAX_PICTURE_PIXELS // 10**6))
    data = BytesIO(b64decode(picture.partition(",")[2]))
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(data) as image:
            width, height = image.size
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError):
        raise file_refusal(name, Msg("fault-not-a-picture")) from None
    if width * height > MAX_PICTURE_PIXELS:
        raise too_large
    return width, height
