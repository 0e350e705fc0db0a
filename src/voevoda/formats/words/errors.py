"""Explains why a line was not parsed, from how far the parser got."""

from collections.abc import Iterator
from difflib import get_close_matches

from voevoda.core.faults import Fault, Kind
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.phrasebook import Many, Named, OneOf, Phrasebook, Slot, Spaced
from voevoda.core.story import called
from voevoda.formats.words.lexicon import NEGATIONS, ways_to_say
from voevoda.formats.words.morphology import is_russian
from voevoda.formats.words.parser import Parser
from voevoda.formats.words.tokens import Token, tokens_of

_MAX_QUOTE_LENGTH = 80
_MAX_LISTED = 14
_AND = frozenset(token.key for token in tokens_of("и and"))


def shortened(text: str) -> str:
    return text if len(text) <= _MAX_QUOTE_LENGTH else f"{text[: _MAX_QUOTE_LENGTH - 1]}…"


def parse_fault(parser: Parser, book: Phrasebook, system: str) -> Fault:
    progress, tokens, line = parser.progress, parser.tokens, shortened(parser.line)
    if progress.conflict[0] >= progress.at:
        clause = shortened(progress.conflict[1])
        return Fault(Kind.ILLEGAL, Msg("words-fault-contradiction", line=line, clause=clause))
    language = "ru" if any(map(is_russian, tokens)) else "en"
    hint = _hint(parser, language) or Msg("words-hint-help", system=system)
    if progress.at >= len(tokens):
        return Fault(Kind.UNREADABLE, Msg("words-fault-unfinished", line=line), hint=hint)
    rest = shortened(parser.text(progress.at, len(tokens)))
    if NEGATIONS & {parser.key(progress.at), parser.key(progress.at + 1)}:
        return Fault(Kind.UNREADABLE, Msg("words-fault-negation", line=line, rest=rest))
    if progress.at and _names_another(parser, book):
        hint = Msg("words-hint-own-line")
    key = "words-fault-unread-from" if progress.at else "words-fault-unread"
    return Fault(Kind.UNREADABLE, Msg(key, line=line, rest=rest), hint=hint)


def _names_another(parser: Parser, book: Phrasebook) -> bool:
    """Whether reading stopped at a second unit's order, or at a second unit for this one."""
    at, expected = parser.progress.at, map(_first_part, parser.progress.expected)
    if not parser.progress.between_clauses and any(isinstance(slot, Named) for slot in expected):
        return False
    at += parser.key(at) in _AND and at + 1 < len(parser.tokens)
    return any(parser.is_named(addressee.who, at) for addressee in book.addressees)


def _hint(parser: Parser, language: str) -> Msg | None:
    progress = parser.progress
    expected = list(dict.fromkeys(map(_first_part, progress.expected)))
    spellings = {
        typed.casefold(): shown for w in expected for typed, shown in _spellings(w, language)
    }
    for length in (3, 2, 1):
        if progress.at + length <= len(parser.tokens):
            typed = parser.text(progress.at, progress.at + length).casefold()[:100]
            if close := get_close_matches(typed, spellings, n=1, cutoff=0.75):
                return Msg("words-hint-close", name=spellings[close[0]])
    if progress.between_clauses and progress.at:
        return None  # any order could follow, which is too many to list
    slots = [slot for slot in expected if isinstance(slot, Slot)]
    if not progress.at:
        if progress.between_clauses:
            return None  # the line need name nobody, so a list of names would mislead
        slots = [slot for slot in slots if isinstance(slot, Named)]
    listed = [text for one in slots or expected for text in _offered(one, language)]
    if not (listed := list(dict.fromkeys(listed))):
        return None
    shown = listed[:_MAX_LISTED] + ["…"] * (len(listed) > _MAX_LISTED)
    return Msg("words-hint-expected", options=joined(shown))


def _first_part(expected: Token | Slot) -> Token | Slot:
    if isinstance(expected, Many):
        return expected.item
    return expected.parts[0] if isinstance(expected, Spaced) else expected


def _spellings(expected: Token | Slot, language: str) -> Iterator[tuple[str, str]]:
    """What could have been typed, each with how to show it."""
    if isinstance(expected, Token):
        yield expected.text, expected.text
    elif isinstance(expected, Named):
        for id_, name in expected.names.items():
            yield from ((text, called(id_, name)) for text in (*name.split(), id_, name))
    elif isinstance(expected, OneOf):
        yield from ((t, t) for way in expected.options.values() for t in ways_to_say(way, language))


def _offered(expected: Token | Slot, language: str) -> list[Text]:
    if isinstance(expected, Token):
        return [expected.text] if is_russian(expected) == (language == "ru") else []
    if isinstance(expected, Named):
        return [called(id_, name) for id_, name in expected.names.items()]
    if isinstance(expected, OneOf):
        return [(*ways_to_say(way, language), str(v))[0] for v, way in expected.options.items()]
    return [Term("words-slot", expected.name)]
