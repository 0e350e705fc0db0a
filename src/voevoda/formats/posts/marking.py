"""Which letters of a post a reading has used, and which it has skipped."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from voevoda.formats.posts.post import Post, mask_of

Span: TypeAlias = tuple[int, int]

_MOST_ODD_WORDS = 30


def used_spans(post: Post, mask: int) -> Iterator[Span]:
    """In each sentence, from the first of these words to the last, less phrases that have none."""
    for sentence in post.sentences:
        run: list[int] = []
        for phrase in (*sentence.phrases, range(0)):
            own = [at for at in phrase if mask >> at & 1]
            if run and not own:
                yield post.span(run[0], run[-1] + 1)
            run = [*run, *own] if own else []


def skipped_spans(text: str, used: Iterable[Span]) -> Iterator[Span]:
    start = 0
    for first, last in (*sorted(used), (len(text), len(text))):
        gap = text[start:first]
        if any(letter.isalnum() for letter in gap):
            yield start + len(gap) - len(gap.lstrip(" \n.,;:!?")), start + len(gap.rstrip())
        start = max(start, last)


def odd_words(post: Post, used: int) -> list[str]:
    """Those that may be names which the reader does not know: nouns, in a sentence with a verb."""
    found: list[int] = []
    for sentence in post.sentences:
        places = range(sentence.start, sentence.end)
        if used & mask_of(sentence.start, sentence.end) or any(map(post.is_act, places)):
            found += (at for at in places if post.is_plain(at) or post.is_named(at))
    words = (post.words[at] for at in sorted(found, key=post.is_named))  # the unknown ones first
    nouns = (w for w in words if w.is_word and (w.grammar.is_noun or not w.grammar.is_known))
    return list(dict.fromkeys(word.token.text for word in nouns))[:_MOST_ODD_WORDS]
