"""SVG turned into a PNG that forums and chats accept."""

import re
from io import BytesIO

import resvg_py

from voevoda.render.maps import text_fitting

_ZOOM = 1.5
_LONGEST_SIDE = 4900  # Telegram refuses a photo whose sides add up to more than 10,000
_ATTACHMENT = 256 * 1024  # the most that stock phpBB takes


def to_png(svg: str) -> bytes:
    """Small enough to attach, if fewer colours and no zoom can make it so."""
    size = re.search(r'width="(\d+)" height="(\d+)"', svg)
    assert size is not None
    zoom = min(_ZOOM, _LONGEST_SIDE / max(map(int, size.groups())))
    if len(sharp := _drawn(svg, zoom)) <= _ATTACHMENT:
        return sharp
    if len(indexed := _indexed(sharp)) <= _ATTACHMENT or zoom <= 1:
        return indexed
    smaller = _indexed(_drawn(svg, 1))
    return smaller if len(smaller) <= _ATTACHMENT else indexed


def _drawn(svg: str, zoom: float) -> bytes:
    fonts = [text_fitting.font_file(bold=bold) for bold in (False, True)]
    return bytes(
        resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom, skip_system_fonts=True, font_files=fonts)
    )


def _indexed(png: bytes) -> bytes:
    from PIL import Image

    with Image.open(BytesIO(png)) as image:
        indexed = image.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
    indexed.save(file := BytesIO(), "png")
    return file.getvalue()
