"""Why a line was not read, told from how far the parser got."""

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

_LONGEST_QUOTE = 80
_MOST_CANDIDATES = 14
_AND = frozenset(token.key for token in tokens_of("и and"))


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 1]}…"


def unread(parser: Parser, book: Phrasebook, system: str) -> Fault:
    trail, tokens, line = parser.trail, parser.tokens, shortened(parser.line)
    if trail.clash[0] >= trail.at:
        clause = shortened(trail.clash[1])
        return Fault(Kind.ILLEGAL, Msg("words-fault-contradiction", line=line, clause=clause))
    language = "ru" if any(map(is_russian, tokens)) else "en"
    hint = _hint(parser, language) or Msg("words-hint-help", system=system)
    if trail.at >= len(tokens):
        return Fault(Kind.UNREADABLE, Msg("words-fault-unfinished", line=line), hint=hint)
    rest = shortened(parser.text(trail.at, len(tokens)))
    if NEGATIONS & {parser.key(trail.at), parser.key(trail.at + 1)}:
        return Fault(Kind.UNREADABLE, Msg("words-fault-negation", line=line, rest=rest))
    if trail.at and _names_another(parser, book):
        hint = Msg("words-hint-own-line")
    key = "words-fault-unread-from" if trail.at else "words-fault-unread"
    return Fault(Kind.UNREADABLE, Msg(key, line=line, rest=rest), hint=hint)


def _names_another(parser: Parser, book: Phrasebook) -> bool:
    """Whether reading stopped at a second unit's order, or at a second unit for this one."""
    at, wanted = parser.trail.at, map(_first_part, parser.trail.wanted)
    if not parser.trail.between_clauses and any(isinstance(slot, Named) for slot in wanted):
        return False
    at += parser.key(at) in _AND and at + 1 < len(parser.tokens)
    return any(parser.is_named(addressee.who, at) for addressee in book.addressees)


def _hint(parser: Parser, language: str) -> Msg | None:
    trail = parser.trail
    wanted = list(dict.fromkeys(map(_first_part, trail.wanted)))
    spellings = {typed.casefold(): shown for w in wanted for typed, shown in _ways(w, language)}
    for length in (3, 2, 1):
        if trail.at + length <= len(parser.tokens):
            typed = parser.text(trail.at, trail.at + length).casefold()[:100]
            if close := get_close_matches(typed, spellings, n=1, cutoff=0.75):
                return Msg("words-hint-close", name=spellings[close[0]])
    if trail.between_clauses and trail.at:
        return None  # any order could follow, which is too many to list
    slots = [slot for slot in wanted if isinstance(slot, Slot)]
    if not trail.at:
        if trail.between_clauses:
            return None  # the line need name nobody, so a list of names would mislead
        slots = [slot for slot in slots if isinstance(slot, Named)]
    listed = [text for one in slots or wanted for text in _offered(one, language)]
    if not (listed := list(dict.fromkeys(listed))):
        return None
    shown = listed[:_MOST_CANDIDATES] + ["…"] * (len(listed) > _MOST_CANDIDATES)
    return Msg("words-hint-expected", options=joined(shown))


def _first_part(wanted: Token | Slot) -> Token | Slot:
    if isinstance(wanted, Many):
        return wanted.item
    return wanted.parts[0] if isinstance(wanted, Spaced) else wanted


def _ways(wanted: Token | Slot, language: str) -> Iterator[tuple[str, str]]:
    """What could have been typed, each with how to show it."""
    if isinstance(wanted, Token):
        yield wanted.text, wanted.text
    elif isinstance(wanted, Named):
        for id_, name in wanted.names.items():
            yield from ((text, called(id_, name)) for text in (*name.split(), id_, name))
    elif isinstance(wanted, OneOf):
        yield from ((t, t) for way in wanted.options.values() for t in ways_to_say(way, language))


def _offered(wanted: Token | Slot, language: str) -> list[Text]:
    if isinstance(wanted, Token):
        return [wanted.text] if is_russian(wanted) == (language == "ru") else []
    if isinstance(wanted, Named):
        return [called(id_, name) for id_, name in wanted.names.items()]
    if isinstance(wanted, OneOf):
        return [(*ways_to_say(way, language), str(v))[0] for v, way in wanted.options.items()]
    return [Term("words-slot", wanted.name)]
