"""CommonMark, with GitHub's tables."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from voevoda.render.posts.dialects.markup import ZERO_WIDTH_SPACE, Markup, enclosed
from voevoda.render.posts.dialects.urls import with_urls
from voevoda.render.posts.document import (
    Block,
    Heading,
    Narration,
    Paragraph,
    SmallPrint,
    TableBlock,
)

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$#]|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def _escaped(text: str) -> str:
    return with_urls(text, _escaped_words, lambda url, _: f"<{url}>")


def _escaped_words(text: str) -> str:
    text = _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
    return text.replace("@", f"@{ZERO_WIDTH_SPACE}")


class Markdown(Markup):
    suffix = ".md"

    def text(self, blocks: Sequence[Block], language: str) -> str:
        parts: list[str] = []
        for is_list, run in groupby(blocks, lambda block: isinstance(block, Paragraph)):
            texts = ["\n".join(_lines(block)) for block in run]
            parts += ["\n".join(texts)] if is_list else texts
        return "\n\n".join(parts) + "\n"


def _lines(block: Block) -> Iterator[str]:
    match block:
        case Heading():
            yield f"{'#' * block.level} {_escaped(block.text)}"
        case Paragraph():
            text = "- " + enclosed("**" if block.strong else "", _escaped(block.text))
            yield f"{text}  \n  *{_escaped(block.detail)}*" if block.detail else text
        case Narration():
            yield "  \n".join(map(_escaped, block.lines))
        case TableBlock():
            yield from (f"**{_escaped(block.title)}**", "") if block.title else ()
            yield _row(block.columns)
            yield "|" + " --- |" * len(block.columns)
            yield from map(_row, block.rows)
        case SmallPrint():
            yield "  \n".join(
                f"> {line}"
                for line in (enclosed("**", _escaped(block.title)), *map(_escaped, block.lines))
                if line
            )


def _row(cells: Sequence[str]) -> str:
    return "| " + " | ".join(map(_escaped, cells)) + " |"
