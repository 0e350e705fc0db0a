"""URLs in users' text, written so that they work and can hold no markup or mention.

An escape or an invisible character would become a part of a URL. So whatever a destination might
act on is percent-encoded instead, which a web server decodes again.
"""

import re
from collections.abc import Callable, Iterator

_LABEL = r"[^\W_](?:_?[^\W_]|-){0,62}+"
_HOST = rf"(?:(?:{_LABEL}\.){{1,10}}(?:xn--[a-z0-9]+|[^\W\d_]{{2,63}})|[0-9]+(?:\.[0-9]+){{3}})"
# Chats make links of these even without `https://`.
_WELL_KNOWN = rf"www\.|(?:{_LABEL}\.){{1,10}}(?:com|org|net|ru|su|рф|me|io|am|gg)/"
_URL = re.compile(
    rf"(?:(?<![a-z0-9/])(?P<scheme>https?://)|(?<![\w@#/.:-])(?={_WELL_KNOWN}))"
    rf"(?P<host>{_HOST}(?::[0-9]{{1,5}})?)(?![\w@-])(?P<path>[/?#][^\s<>\"«»“”„]*)?",
    re.IGNORECASE,
)
_ENDS_A_SENTENCE = ".,;:!?…'’*|`\\"
_OPENERS = {")": "(", "]": "[", "}": "{"}
_ACTIVE_SIGNS = re.compile(
    r"[^\w/?#&=%+.,;:!$'()~-]"  # such as @ * | [ ] and all that is unseen
    r"|(?<=_)_|(?<=~)~|(?<=-)-|[_~]$"  # emphasis, or a dash on dm.am
    r"|:(?=\w+:)|(?<=\.)[:;=]|(?:(?<=\.8)|(?<=\.8-))\)"  # an emoji's name, or a smiley
)
_BEFORE_A_CHARACTER_CODE = re.compile(r"(?<!&)&+#")
_ONLY_PUNCTUATION = re.compile(r"[.,;:!?)\"»]*(?:\s|$)")


def with_urls(text: str, escaped: Callable[[str], str], link: Callable[[str, str], str]) -> str:
    """`link` marks up each address, given the text that follows it; `escaped` does the rest."""
    if "/" not in text and "www." not in text.lower():  # nearly every line of a post
        return escaped(text)
    words, *rest = _text_and_urls(text)
    pairs = zip(rest[::2], rest[1::2], strict=True)
    return escaped(words) + "".join(link(url, after) + escaped(after) for url, after in pairs)


def bare(url: str, following: str) -> str:
    """For a destination that detects URLs itself, and might include the text that follows."""
    return url if _ONLY_PUNCTUATION.match(following) else f"{url} "


def with_bare_urls(text: str) -> str:
    """For a code block, where nothing else is escaped."""
    return with_urls(text, str, bare)


def percent_encoded(signs: str) -> str:
    return "".join(f"%{byte:02X}" for byte in signs.encode())


def _text_and_urls(text: str) -> Iterator[str]:
    """Text and URLs alternately, with text first and last."""
    end = 0
    for found in _URL.finditer(text):
        path = _without_punctuation(found["path"] or "")
        yield text[end : found.start()]
        end = found.end("host") + len(path)
        path = _BEFORE_A_CHARACTER_CODE.sub("#", path)
        path = _ACTIVE_SIGNS.sub(lambda live: percent_encoded(live[0]), path)
        yield (found["scheme"] or "https://").casefold() + found["host"] + path
    yield text[end:]


def _without_punctuation(path: str) -> str:
    """A closing bracket belongs to the address only if the address opened it."""
    spare = {closer: path.count(closer) - path.count(opener) for closer, opener in _OPENERS.items()}
    end = len(path)
    while end and ((last := path[end - 1]) in _ENDS_A_SENTENCE or spare.get(last, 0) > 0):
        spare[last] = spare.get(last, 0) - 1
        end -= 1
    return path[:end]
