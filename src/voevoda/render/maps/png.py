"""SVG turned into a PNG that forums and chats accept."""

import re

import resvg_py

from voevoda.render.maps import text_fitting

_ZOOM = 1.5
_LONGEST_SIDE = 4900  # Telegram refuses a photo whose sides add up to more than 10,000


def to_png(svg: str) -> bytes:
    size = re.search(r'width="(\d+)" height="(\d+)"', svg)
    assert size is not None
    zoom = min(_ZOOM, _LONGEST_SIDE / max(map(int, size.groups())))
    fonts = [text_fitting.font_file(bold=bold) for bold in (False, True)]
    return bytes(
        resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom, skip_system_fonts=True, font_files=fonts)
    )
