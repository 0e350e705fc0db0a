"""The three BBCodes: a stock phpBB's, the mybb.ru family's, and dm.am's."""

import re
import unicodedata
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from typing import ClassVar

from voevoda.core.messages import Msg
from voevoda.language.cp1251 import CP1251_FALLBACKS
from voevoda.render.posts.dialects.layout import aligned, details_at_end
from voevoda.render.posts.dialects.markup import NO_BRACKETS, ZERO_WIDTH_SPACE, LineMarkup
from voevoda.render.posts.dialects.urls import (
    percent_encoded,
    with_bare_urls,
    with_urls,
)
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

# The first sign of a mention, a character's code, or a smiley: the `8)` of `(3; 8)` is one.
_ACTIVE_SIGNS = re.compile(r"@|&(?=#)|(?<![^\s.])(?:[:;=](?=\S)|8(?=-?\)))")


class _Forum(LineMarkup):
    headings: ClassVar[Mapping[int, str]]
    breaker: ClassVar[str] = ZERO_WIDTH_SPACE

    def arrange(self, blocks: Iterable[Block], write: BlockWriter) -> Iterable[Block]:
        return details_at_end(blocks, write(Msg("publish-details")))

    def escaped(self, text: str) -> str:
        return with_urls(text, self.escaped_words, self.link)

    def link(self, url: str, following: str) -> str:
        return f"[url]{url}[/url]"

    def escaped_words(self, text: str) -> str:
        return _ACTIVE_SIGNS.sub(rf"\g<0>{self.breaker}", text.translate(NO_BRACKETS))

    def lines(self, block: Block) -> Iterator[str]:
        match block:
            case Heading():
                yield from ("", self.headings[block.level].format(self.escaped(block.text)))
            case Paragraph():
                text = self.escaped(block.text)
                yield f"[b]{text}[/b]" if block.strong else text
            case Narration():
                yield "[i]" + "\n".join(map(self.escaped, block.lines)) + "[/i]\n"
            case TableBlock(folded=True):
                yield self.small_print(self.escaped_words(block.title), self.table(block))
            case TableBlock():
                yield from [f"[b]{self.escaped(block.title)}[/b]"] if block.title else ()
                yield self.table(block)
            case SmallPrint():
                body = "\n".join(map(self.escaped, block.lines))
                yield self.small_print(self.escaped_words(block.title), body)

    def table(self, table: TableBlock) -> str:
        plain = map_text(table, lambda cell: with_bare_urls(cell).translate(NO_BRACKETS))
        return "[code]" + "\n".join(aligned(plain)).replace("@", f"@{self.breaker}") + "[/code]"

    @abstractmethod
    def small_print(self, title: str, body: str) -> str: ...


class PhpBB(_Forum):
    """Stock tags only: no table and no spoiler."""

    limit = 60_000
    headings: ClassVar = {
        1: "[size=150][b]{}[/b][/size]",
        2: "[size=120][b]{}[/b][/size]",
        3: "[u][b]{}[/b][/u]",
    }

    def length(self, text: str) -> int:
        """At the worst, a board counts what the browser sends, after escaping it."""
        return super().length(escape(text)) + text.count("\n")

    def small_print(self, title: str, body: str) -> str:
        heading = f"[b]{title}[/b]\n" if title else ""
        return f"\n[size=85][color=#777777]{heading}{body}[/color][/size]"


class MyBB(_Forum):
    """Its pages are in windows-1251, so our own signs keep to that."""

    limit = 65_000
    has_spoilers = True
    breaker = "\u00ad"  # a soft hyphen, the only unseen sign of that code page
    headings: ClassVar = {
        1: "[align=center][size=18][b]{}[/b][/size][/align]",
        2: "[size=14][b]{}[/b][/size]",
        3: "[b][i]{}[/i][/b]",
    }

    def length(self, text: str) -> int:
        """In bytes, with a letter that the code page lacks as the browser sends it: `&#9876;`."""
        sent = text.encode("cp1251", "xmlcharrefreplace").decode("cp1251")
        return len(sent.encode()) + text.count("\n")

    def escaped(self, text: str) -> str:
        return super().escaped(unicodedata.normalize("NFC", text))

    def link(self, url: str, following: str) -> str:
        letters = (c if c.encode("cp1251", "ignore") else percent_encoded(c) for c in url)
        return super().link("".join(letters), following)

    def escaped_words(self, text: str) -> str:
        return super().escaped_words(text.translate(_FOR_WINDOWS_1251))

    def table(self, table: TableBlock) -> str:
        def row(cells: Sequence[str], form: str) -> str:
            return "[tr]" + "".join(form.format(self.escaped(cell)) for cell in cells) + "[/tr]"

        head = row(table.columns, "[td][b]{}[/b][/td]")
        body = (row(cells, "[td]{}[/td]") for cells in table.rows)
        return "\n".join(("[table]", head, *body, "[/table]"))

    def small_print(self, title: str, body: str) -> str:
        return '[spoiler="{}"]{}[/spoiler]'.format(title.replace('"', "'"), body)


_FOR_WINDOWS_1251 = str.maketrans(
    {sign: spelt for sign, spelt in CP1251_FALLBACKS.items() if not sign.encode("cp1251", "ignore")}
)


class DungeonMaster(_Forum):
    """No sizes, colours or tables, and a spoiler has no title. It sets no limit on a post."""

    has_spoilers = True
    headings: ClassVar = {1: "[b][u]{}[/u][/b]", 2: "[b][u]{}[/u][/b]", 3: "[u]{}[/u]"}

    def link(self, url: str, following: str) -> str:
        return f'[link="{url}"]{url}[/link]'

    def small_print(self, title: str, body: str) -> str:
        return f"\n[i]{title}[/i]\n[spoiler]{body}[/spoiler]"
