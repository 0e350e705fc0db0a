"""Pictures that a scenario names, read so that the game can keep them."""

from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path

from voevoda.core.messages import Msg
from voevoda.files.text import file_refusal, read_bytes

MAX_BYTES = 10_000_000
_KINDS = {b"\x89PNG\r\n\x1a\n": "png", b"\xff\xd8\xff": "jpeg"}


def read_picture(folder: Path | None, name: str) -> str:
    """A PNG or JPEG as a data URI. It must lie in the scenario's folder or below it."""
    path = (folder or Path()) / name
    if folder is None or not path.resolve().is_relative_to(folder.resolve()):
        raise file_refusal(name, Msg("fault-picture-elsewhere"))
    data = read_bytes(str(path), MAX_BYTES)
    kind = next((kind for start, kind in _KINDS.items() if data.startswith(start)), None)
    if kind is None:
        raise file_refusal(str(path), Msg("fault-not-a-picture"))
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def size_of(name: str, picture: str) -> tuple[int, int]:
    """The width and height of what `read_picture` gave."""
    from PIL import Image

    try:
        with Image.open(BytesIO(b64decode(picture.partition(",")[2]))) as image:
            return image.size
    except (OSError, ValueError, Image.DecompressionBombError):
        raise file_refusal(name, Msg("fault-not-a-picture")) from None
