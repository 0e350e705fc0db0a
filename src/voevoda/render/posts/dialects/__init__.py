"""Each format marks a document up for one destination, and escapes users' text for it."""

from collections.abc import Iterable, Sequence

from voevoda.core.faults import Refusal, unknown
from voevoda.core.messages import Msg
from voevoda.render.posts.dialects.chats import VK, Discord, Telegram
from voevoda.render.posts.dialects.forums import DungeonMaster, MyBB, PhpBB
from voevoda.render.posts.dialects.html import HtmlPage
from voevoda.render.posts.dialects.markdown import Markdown
from voevoda.render.posts.dialects.markup import Markup
from voevoda.render.posts.dialects.split import split
from voevoda.render.posts.document import (
    Block,
    BlockWriter,
    Paragraph,
    PrivacyMark,
    map_text,
    one_line,
)

# `text` draws straight to a terminal, and `json` is data, so neither is here.
MARKUPS: dict[str, Markup] = {
    "markdown": Markdown(),
    "html": HtmlPage(),
    "bbcode": PhpBB(),
    "mybb": MyBB(),
    "dm": DungeonMaster(),
    "discord": Discord(),
    "telegram": Telegram(),
    "vk": VK(),
}

_MOST_PARTS = 99_999  # only to leave room for the longest number


def markup_of(format: str) -> Markup:
    if format not in MARKUPS:
        raise Refusal(unknown("publish-unknown-format", format, list(MARKUPS)))
    return MARKUPS[format]


def render(blocks: Iterable[Block], format: str, language: str) -> list[str]:
    """The messages to paste: one, or numbered parts that each keep to the destination's limit."""
    markup, write = markup_of(format), BlockWriter(language)
    blocks = [map_text(block, one_line) for block in blocks]
    marks = [block.text for block in blocks if isinstance(block, PrivacyMark)]
    document = list(markup.arrange(blocks, write))
    if markup.is_within_limit(whole := markup.text(document, language)):
        return [whole]

    def label(number: int, count: int) -> Paragraph:
        part = write(Msg("publish-part", number=number, count=count))
        return Paragraph(" · ".join((part, *marks)), strong=True)

    longest = label(_MOST_PARTS, _MOST_PARTS)

    def fits(part: Sequence[Block]) -> bool:
        return markup.is_within_limit(markup.text([longest, *part], language))

    parts = split(document, fits)
    return [
        markup.text([label(number, len(parts)), *part], language)
        for number, part in enumerate(parts, 1)
    ]
