"""Text that a person pastes into Discord, Telegram or VK. Their bots' dialects are others."""

import re
from collections.abc import Iterable, Iterator

from voevoda.core.messages import Msg
from voevoda.render.posts.dialects.addresses import bare, with_addresses, with_bare_addresses
from voevoda.render.posts.dialects.layout import aligned, row_by_row, story_first, without_tables
from voevoda.render.posts.dialects.markup import NO_BRACKETS, ZERO_WIDTH_SPACE, LineMarkup, between
from voevoda.render.posts.document import (
    Block,
    BlockWriter,
    Grid,
    Heading,
    Paragraph,
    Prose,
    SmallPrint,
    reworded,
)


class Discord(LineMarkup):
    limit = 2000

    _WIDEST_TABLE = 64  # letters; a wider code block wraps, and its columns fall apart
    _MARKUP = re.compile(r"[\\*_~|`<>\[\]#]|^[-+]|:(?=\w+:|//)")
    _LIST_NUMBER = re.compile(r"^(\d+)\.(?= )")

    def arrange(self, blocks: Iterable[Block], write: BlockWriter) -> Iterable[Block]:
        return without_tables(blocks, self._WIDEST_TABLE)

    def escaped(self, text: str) -> str:
        return with_addresses(text, self._escaped_words, self._link)

    def _link(self, address: str, following: str) -> str:
        """Angle brackets mark where it ends, but also turn off its preview."""
        is_plain = following[:1] in ("", " ") and not address.endswith(")")
        return address if is_plain else f"<{address}>"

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
                yield between("**" if block.strong else "", escaped(block.text))
                yield from [f"-# ||{escaped(block.detail)}||"] if block.detail else ()
            case Prose():
                yield from (f"> {escaped(line)}" for line in block.lines)
            case Grid():
                yield from [f"### {escaped(block.title)}"] if block.title else ()
                table = "\n".join(aligned(reworded(block, with_bare_addresses))).replace("`", "'")
                yield "```\n" + table.replace("@", f"@{ZERO_WIDTH_SPACE}") + "\n```"
            case SmallPrint():
                yield ""
                yield from [f"-# **{escaped(block.title)}**"] if block.title else ()
                yield from (f"-# {escaped(line)}" for line in block.lines if line)


class Telegram(LineMarkup):
    """It has no escape character, so whatever would be markup is broken in two."""

    limit = 4096

    _MOST_MARKS = 90  # Telegram drops all formatting after the hundredth piece, links included
    _LIVE = re.compile(r"[@#]|([*_~|])(?=\1|$)|^(?=[*_~|])|\](?=\()|(?<![\w/:])/(?=\w)|\$(?=[A-Z])")

    def arrange(self, blocks: Iterable[Block], write: BlockWriter) -> Iterable[Block]:
        return without_tables(blocks, 0)

    def holds(self, text: str) -> bool:
        marks = (text.count("**") + text.count("||")) // 2 + text.count("://")
        return marks <= self._MOST_MARKS and super().holds(text)

    def escaped(self, text: str) -> str:
        return with_addresses(text, self._escaped_words, bare)

    def _escaped_words(self, text: str) -> str:
        return self._LIVE.sub(rf"\g<0>{ZERO_WIDTH_SPACE}", text.replace("`", "'"))

    def lines(self, block: Block) -> Iterator[str]:
        escaped = self.escaped
        match block:
            case Heading():
                yield from ("", between("**", escaped(_headline(block))))
            case Paragraph():
                yield between("**" if block.strong else "", escaped(block.text))
                yield from [f"||{escaped(block.detail)}||"] if block.detail else ()
            case Prose():
                yield from (*map(escaped, block.lines), "")
            case Grid():
                yield from (line for row in row_by_row(block) for line in self.lines(row))
            case SmallPrint():
                yield from ("", between("**", escaped(block.title)))
                yield from (between("||", escaped(line)) for line in block.lines)


class VK(LineMarkup):
    """Bare text in a proportional font."""

    limit = 4000

    # Both `@all` and `*all` call people. These look the same and call nobody.
    _HARMLESS = NO_BRACKETS | str.maketrans("@*", "＠∗")

    def arrange(self, blocks: Iterable[Block], write: BlockWriter) -> Iterable[Block]:
        return story_first(without_tables(blocks, 0), write(Msg("publish-details")))

    def lines(self, block: Block) -> Iterator[str]:
        for line in self._bare_lines(block):
            yield with_addresses(line, self._escaped_words, bare)

    def _escaped_words(self, text: str) -> str:
        return text.translate(self._HARMLESS).replace("&#", f"&{ZERO_WIDTH_SPACE}#")

    def _bare_lines(self, block: Block) -> Iterator[str]:
        match block:
            case Heading():
                yield from ("", _headline(block))
            case Paragraph():
                yield block.text
            case Prose():
                yield from (*block.lines, "")
            case Grid():
                yield from (line for row in row_by_row(block) for line in self._bare_lines(row))
            case SmallPrint():
                yield from ("", f"▸ {block.title}", *block.lines)


def _headline(heading: Heading) -> str:
    """Signs stand in for the sizes of type that the chat lacks."""
    return {1: "⚔ {}", 2: "━━ {} ━━", 3: "▸ {}"}[heading.level].format(heading.text)
