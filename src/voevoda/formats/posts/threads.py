"""A pasted thread, cut into its posts by the lines that name their authors."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from voevoda.formats.posts.markup import own_text

_TIME = r"\d{1,2}:\d\d(?::\d\d)?|\d{1,2}\.\d\d\.\d{2,4}"
_STAMP = re.compile(rf"\[[^\]\n]*(?:{_TIME})[^\]\n]*\]")
_HAS_TIME = re.compile(_TIME)
_LINE = re.compile(r"^.*\S.*$", re.MULTILINE)
_LONGEST_HEADER = 80


@dataclass(frozen=True)
class ThreadPost:
    start: int
    end: int
    author: str | None  # None if no name that is known heads it


def thread_posts(text: str, authors: Mapping[str, str]) -> list[ThreadPost]:
    """`authors` are seats, by each of their names. With no headers, paragraphs are the posts."""
    known = sorted(authors, key=len, reverse=True)
    named = re.compile(rf"\W*({'|'.join(map(re.escape, known))})(?!\w)", re.IGNORECASE)
    seats = {name.casefold(): seat for name, seat in authors.items()}
    headers = list(_headers(own_text(text).text, named, seats))
    if not headers:
        headers = [(found.start(), found.end(), None) for found in re.finditer(r"\n\s*\n", text)]
    starts = [(0, None), *((end, author) for _, end, author in headers)]
    ends = [*(start for start, _, _ in headers), len(text)]
    posts = (
        ThreadPost(start, end, author) for (start, author), end in zip(starts, ends, strict=True)
    )
    return [post for post in posts if text[post.start : post.end].strip()]


def _headers(
    text: str, named: re.Pattern[str], seats: Mapping[str, str]
) -> Iterator[tuple[int, int, str | None]]:
    for line in _LINE.finditer(text):
        stamp = _STAMP.match(text, line.start())
        name = named.match(text, stamp.end() if stamp else line.start(), line.end())
        author = seats.get(name[1].casefold()) if name else None
        rest = text[name.end() if name else line.start() : line.end()]
        is_dated = bool(_HAS_TIME.search(rest)) and len(rest) < _LONGEST_HEADER
        if name and rest.lstrip().startswith(":"):
            yield line.start(), name.end() + rest.index(":") + 1, author
        elif stamp and ":" in text[stamp.end() : line.end()]:  # `[12.01 10:15] Вася: …`
            yield line.start(), text.index(":", stamp.end()) + 1, author
        elif is_dated or (name and not any(letter.isalpha() for letter in rest)):
            yield line.start(), line.end(), author
