"""What of a post is its author's own word. Every change keeps each letter in its place."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

_FLAGS = re.IGNORECASE | re.DOTALL
_QUOTE_TAG = re.compile(r"\[(/?)(?:quote|q|цитата)(?:[= ][^\]\n]{0,200})?\]", _FLAGS)
_QUOTED_LINE = re.compile(r"^[ \t]*(?:>|&gt;).*$", re.MULTILINE)
_STRUCK = re.compile(
    r"\[(s|strike|del)\].{0,2000}?\[/\1\]|<(s|strike|del)>.{0,2000}?</\2>|~~.{1,2000}?~~"
    r"|(?:.\u0336)+",
    _FLAGS,
)
_BOLD = re.compile(r"\[b\].{1,2000}?\[/b\]|<b>.{1,2000}?</b>|\*\*.{1,2000}?\*\*", _FLAGS)
_NOISE = re.compile(
    r"https?://\S+|\[(img|url)[^\]\n]{0,300}\].{0,500}?\[/\1\]|\[/?(?:[a-z]{1,10}|\*)(?:=[^\]\n]{0,200})?\]"
    r"|</?[a-z]{1,10}>|(?<!\S)[:;=]-?[)(dpр]+(?!\w)|(?<!\w)p\.? ?s\.|(?<!\w)[пз]\. ?[сы]\.",
    _FLAGS,
)
_SMILE = re.compile(r"\){2,}")  # it ends a sentence
_BULLET = re.compile(
    r"(?:^[ \t]*(?:[-–—•·*+]+|\d{1,2}[.)]|[a-zа-я]\))|(?<=[:;.] )\d\))(?=\s|[^\W\d])", re.MULTILINE
)
_LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>~"
_RUSSIAN = "йцукенгшщзхъфывапролджэячсмитьбюёЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁ"
_LAYOUTS = (
    str.maketrans(_LATIN + "?/&^$", _RUSSIAN + ",.?:;"),
    str.maketrans(_RUSSIAN, _LATIN),
)
_CHUNK = re.compile(r"\S+")
_LETTERS = re.compile(r"[^\W\d_]+")
_LONG_ENOUGH = 4  # a shorter word is found in the other layout by chance


@dataclass(frozen=True)
class OwnText:
    text: str  # with blanks for quotes, struck words and markup
    quoted: str  # only the quotes and the struck words
    bold: tuple[range, ...]


def own_text(post: str) -> OwnText:
    quotes = [*_quoted_spans(post), *(found.span() for found in _QUOTED_LINE.finditer(post))]
    text = post
    for start, end in quotes:
        text = text[:start] + "\n" * (end - start) + text[end:]
    quotes += [found.span() for found in _STRUCK.finditer(text)]
    text = _STRUCK.sub(_blank, text)
    bold = tuple(range(*found.span()) for found in _BOLD.finditer(text))
    text = _SMILE.sub(lambda found: ".".ljust(len(found[0])), text)
    text = _BULLET.sub(_blank, _NOISE.sub(_blank, text))
    return OwnText(text, " ".join(post[start:end] for start, end in quotes), bold)


def in_right_layout(text: str, is_word: Callable[[str], bool]) -> str:
    """Each run of words that was typed in the wrong keyboard layout, as it was meant."""
    return "\n".join(_line_in_right_layout(line, is_word) for line in text.split("\n"))


def _line_in_right_layout(line: str, is_word: Callable[[str], bool]) -> str:
    def known(chunk: str) -> int:
        return sum(len(word) for word in _LETTERS.findall(chunk) if is_word(word))

    chunks = list(_CHUNK.finditer(line))
    for layout in _LAYOUTS:
        typed = [c for c in chunks if any(ord(x) in layout for x in c[0] if x.isalpha())]
        gains = [known(c[0].translate(layout)) - known(c[0]) for c in typed]
        if max(gains, default=0) < _LONG_ENOUGH:
            continue
        is_whole = sum(gains) * 2 > sum(len(c[0]) for c in typed)
        for chunk, gain in zip(typed, gains, strict=True):
            if is_whole or gain > _LONG_ENOUGH:
                meant = chunk[0].translate(layout)
                # A comma or a full stop after a word may have been typed as itself.
                if chunk[0][-1] in ",." and known(meant[:-1]) > known(meant):
                    meant = meant[:-1] + chunk[0][-1]
                line = line[: chunk.start()] + meant + line[chunk.end() :]
        if is_whole:
            return re.sub(r"(?<=\d)[?б](?=\d)", ",", line)
    return line


def _quoted_spans(post: str) -> Iterator[tuple[int, int]]:
    """Quotes may be nested, and one that is never closed runs to the end."""
    depth = start = 0
    for tag in _QUOTE_TAG.finditer(post):
        if not tag[1]:
            start, depth = start if depth else tag.start(), depth + 1
        elif depth and not (depth := depth - 1):
            yield start, tag.end()
    if depth:
        yield start, len(post)


def _blank(found: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", found[0])
