"""Text that a person pastes into Discord, Telegram or VK. Their bot APIs use other markup."""

import re
from collections.abc import Iterable, Iterator

from voevoda.core.messages import Msg
from voevoda.render.posts.dialects.layout import aligned, details_at_end, row_by_row, without_tables
from voevoda.render.posts.dialects.markup import NO_BRACKETS, ZERO_WIDTH_SPACE, LineMarkup, enclosed
from voevoda.render.posts.dialects.urls import bare, with_bare_urls, with_urls
from voevoda.render.posts.document import (
    Block,
    BlockWriter,
    Heading,
    Narration,
    Paragraph,
    SmallPrint,
    TableBlock,
    map_text,
)


class Discord(LineMarkup):
    limit = 2000

    _WIDEST_TABLE = 64  # letters; a wider code block wraps, and its columns fall apart
    _MARKUP = re.compile(r"[\\*_~|`<>\[\]#]|^[-+]|:(?=\w+:|//)")
    _LIST_NUMBER = re.compile(r"^(\d+)\.(?= )")

    def arrange(self, blocks: Iterable[Block], write: BlockWriter) -> Iterable[Block]:
        return without_tables(blocks, self._WIDEST_TABLE)

    def escaped(self, text: str) -> str:
        return with_urls(text, self._escaped_words, self._link)

    def _link(self, url: str, following: str) -> str:
        """Angle brackets mark where it ends, but also turn off its preview."""
        is_plain = following[:1] in ("", " ") and not url.endswith(")")
        return url if is_plain else f"<{url}>"

    def _escaped_words(self, text: str) -> str:
        text = self._MARKUP.sub(r"\\\g<0>", text)
        text = self._LIST_NUMBER.sub(r"\1\\.", text).replace("@", f"@{ZERO_WIDTH_SPACE}")
        # A spoiler ends at the first two bars, even if one of them is escaped.
        return text + ZERO_WIDTH_SPACE if text.endswith("|") else text

    def lines(self, block: Block) -> Iterator[str]:
        escaped = self.escaped
        match block:
            case Heading():
                yield f"{'#' * block.level} {escaped(block.text)}"
            case Paragraph():
                yield enclosed("**" if block.strong else "", escaped(block.text))
                yield from [f"-# ||{escaped(block.detail)}||"] if block.detail else ()
            case Narration():
                yield from (f"> {escaped(line)}" for line in block.lines)
            case TableBlock():
                yield from [f"### {escaped(block.title)}"] if block.title else ()
                table = "\n".join(aligned(map_text(block, with_bare_urls))).replace("`", "'")
                yield "```\n" + table.replace("@", f"@{ZERO_WIDTH_SPACE}") + "\n```"
            case SmallPrint():
                yield ""
                yield from [f"-# **{escaped(block.title)}**"] if block.title else ()
                yield from (f"-# {escaped(line)}" for line in block.lines if line)


class Telegram(LineMarkup):
    """It has no escape character, so whatever would be markup is broken in two."""

    limit = 4096

    _MOST_MARKS = 90  # Telegram drops all formatting after the hundredth piece, links included
    _ACTIVE_SIGNS = re.compile(
        r"[@#]|([*_~|])(?=\1|$)|^(?=[*_~|])|\](?=\()|(?<![\w/:])/(?=\w)|\$(?=[A-Z])"
    )

    def arrange(self, blocks: Iterable[Block], write: BlockWriter) -> Iterable[Block]:
        return without_tables(blocks, 0)

    def is_within_limit(self, text: str) -> bool:
        marks = (text.count("**") + text.count("||")) // 2 + text.count("://")
        return marks <= self._MOST_MARKS and super().is_within_limit(text)

    def escaped(self, text: str) -> str:
        return with_urls(text, self._escaped_words, bare)

    def _escaped_words(self, text: str) -> str:
        return self._ACTIVE_SIGNS.sub(rf"\g<0>{ZERO_WIDTH_SPACE}", text.replace("`", "'"))

    def lines(self, block: Block) -> Iterator[str]:
        escaped = self.escaped
        match block:
            case Heading():
                yield from ("", enclosed("**", escaped(_headline(block))))
            case Paragraph():
                yield enclosed("**" if block.strong else "", escaped(block.text))
                yield from [f"||{escaped(block.detail)}||"] if block.detail else ()
            case Narration():
                yield from (*map(escaped, block.lines), "")
            case TableBlock():
                yield from (line for row in row_by_row(block) for line in self.lines(row))
            case SmallPrint():
                yield from ("", enclosed("**", escaped(block.title))) if block.title else ("",)
                yield from (enclosed("||", escaped(line)) for line in block.lines)


class VK(LineMarkup):
    """Bare text in a proportional font."""

    limit = 4000

    # Both `@all` and `*all` are mentions. These look the same and mention nobody.
    _HARMLESS = NO_BRACKETS | str.maketrans("@*", "＠∗")

    def arrange(self, blocks: Iterable[Block], write: BlockWriter) -> Iterable[Block]:
        return details_at_end(without_tables(blocks, 0), write(Msg("publish-details")))

    def lines(self, block: Block) -> Iterator[str]:
        for line in self._bare_lines(block):
            yield with_urls(line, self._escaped_words, bare)

    def _escaped_words(self, text: str) -> str:
        return text.translate(self._HARMLESS).replace("&#", f"&{ZERO_WIDTH_SPACE}#")

    def _bare_lines(self, block: Block) -> Iterator[str]:
        match block:
            case Heading():
                yield from ("", _headline(block))
            case Paragraph():
                yield block.text
            case Narration():
                yield from (*block.lines, "")
            case TableBlock():
                yield from (line for row in row_by_row(block) for line in self._bare_lines(row))
            case SmallPrint():
                yield from ("", *([f"▸ {block.title}"] if block.title else ()), *block.lines)


def _headline(heading: Heading) -> str:
    """Signs stand in for the sizes of type that the chat lacks."""
    return {1: "⚔ {}", 2: "━━ {} ━━", 3: "▸ {}"}[heading.level].format(heading.text)
