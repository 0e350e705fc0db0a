"""Each format marks a document up for one destination, and keeps users' text mere text there."""

from collections.abc import Callable, Sequence

from voevoda.reports.document import Block
from voevoda.reports.formats.bbcode import bbcode
from voevoda.reports.formats.markdown import markdown

# `text` draws straight to a terminal, and `json` is data, so neither is here.
MARKUPS: dict[str, Callable[[Sequence[Block]], str]] = {"markdown": markdown, "bbcode": bbcode}
