"""HTML: a fragment for someone else's page, or a page of its own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from html import escape
from importlib.resources import files

from voevoda.core.messages import Msg
from voevoda.render.posts.dialects.layout import details_at_end
from voevoda.render.posts.dialects.markup import Markup
from voevoda.render.posts.dialects.urls import with_urls
from voevoda.render.posts.document import (
    Block,
    BlockWriter,
    Heading,
    Narration,
    Paragraph,
    SmallPrint,
    TableBlock,
    map_text,
    one_line,
)

_SHORT_CELL = 14  # letters; such a cell, a place or a figure, never wraps


def stylesheet() -> str:
    """For a fragment inside an element of the class `post`."""
    return (files("voevoda.render.posts.dialects") / "post.css").read_text(encoding="utf-8")


def fragment(blocks: Iterable[Block], *, top: int = 1) -> str:
    """With no style or script of its own. `top` is the rank of a document's title on the page."""
    escaped = (map_text(block, _escaped) for block in blocks)
    return "".join(f"{line}\n" for block in escaped for line in _lines(block, top))


class HtmlPage(Markup):
    suffix = ".html"
    has_spoilers = True

    def arrange(self, blocks: Iterable[Block], write: BlockWriter) -> Iterable[Block]:
        return details_at_end(blocks, write(Msg("publish-details")))

    def text(self, blocks: Sequence[Block], language: str) -> str:
        title = next((block.text for block in blocks if isinstance(block, Heading)), "Voevoda")
        return (
            f'<!DOCTYPE html>\n<html lang="{language}">\n<head>\n<meta charset="utf-8"/>\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1"/>\n'
            f"<title>{escape(title)}</title>\n<style>\n{stylesheet()}</style>\n</head>\n"
            f'<body class="post">\n{fragment(blocks)}</body>\n</html>\n'
        )


def _escaped(text: str) -> str:
    return with_urls(one_line(text), escape, _link)


def _link(url: str, following: str) -> str:
    """It opens in a new tab, and sends the other site no referrer."""
    shown = escape(url)
    return f'<a href="{shown}" target="_blank" rel="noopener noreferrer">{shown}</a>'


def _cell(text: str) -> str:
    return f'<td class="short">{text}</td>' if len(text) <= _SHORT_CELL else f"<td>{text}</td>"


def _lines(block: Block, top: int) -> Iterator[str]:
    match block:
        case Heading():
            rank = min(top + block.level - 1, 6)
            yield f'<h{rank} class="level-{block.level}">{block.text}</h{rank}>'
        case Paragraph():
            detail = f' <small class="detail">{block.detail}</small>' if block.detail else ""
            yield f'<p class="line{" strong" if block.strong else ""}">{block.text}{detail}</p>'
        case Narration():
            yield f'<blockquote class="prose">{"<br/>".join(block.lines)}</blockquote>'
        case TableBlock(folded=True):
            yield f'<details class="small-print"><summary>{block.title}</summary>'
            yield from _lines(replace(block, title="", folded=False), top)
            yield "</details>"
        case TableBlock():
            yield '<div class="grid" tabindex="0"><table>'  # a keyboard can then scroll it
            yield from [f"<caption>{block.title}</caption>"] if block.title else ()
            heads = "".join(f'<th scope="col">{column}</th>' for column in block.columns)
            yield f"<thead><tr>{heads}</tr></thead><tbody>"
            for row in block.rows:
                yield "<tr>" + "".join(map(_cell, row)) + "</tr>"
            yield "</tbody></table></div>"
        case SmallPrint():
            yield f'<details class="small-print"><summary>{block.title}</summary>'
            yield from (f"<p>{line}</p>" for line in block.lines)
            yield "</details>"
