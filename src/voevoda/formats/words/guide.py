"""A player's guide to the phrases of a phrasebook."""

import re
from collections.abc import Iterator, Sequence

from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.phrasebook import (
    Clause,
    Inner,
    Many,
    Named,
    OneOf,
    Pair,
    Phrasebook,
    Quoted,
    Slot,
    Spaced,
)
from voevoda.core.story import Line
from voevoda.formats.words.lexicon import ways_to_say
from voevoda.formats.words.meanings import slots_of
from voevoda.kit.geometry.cell_labels import PAIRS, CellLabels
from voevoda.language.translator import Translator

_PLACEHOLDER = re.compile(r"\{(\w+)(?::\w+)?\}")


def guide(book: Phrasebook, language: str, labels: CellLabels) -> Iterator[Line]:
    if book.examples:
        yield Line(Msg("words-guide-examples"), style="heading")
        yield from (Line(russian if language == "ru" else en) for en, russian in book.examples)
    listed: list[Clause] = []
    for addressee in book.addressees:
        key = "words-guide-implied" if addressee.implied else "words-guide-for"
        yield Line(Msg(key, who=_title(addressee.who)), style="heading")
        yield from (Line(_pattern(clause, language)) for clause in addressee.clauses)
        listed += addressee.clauses
    if book.conditions:
        yield Line(Msg("words-guide-conditions"), style="heading")
        yield Line(Msg("words-guide-conditional"))
        yield from (Line(_pattern(clause, language)) for clause in book.conditions.values())
    slots = slots_of(book)
    for slot in (slot for slot in slots if isinstance(slot, Inner)):
        yield Line(Msg("words-guide-inner", slot=_title(slot)), style="heading")
        yield from _inner(slot.clauses, listed, language)
    yield Line(Msg("words-guide-lists"), style="heading")
    lists = (
        joined(("<", _title(s), ">: ", about), "")
        for s in slots
        if (about := _about(s, language, labels))
    )
    yield from map(Line, dict.fromkeys(map(Translator(language), lists)))


def _inner(clauses: Sequence[Clause], listed: list[Clause], language: str) -> Iterator[Line]:
    yield from (Line(_pattern(clause, language)) for clause in clauses if clause not in listed)
    if old := [_pattern(clause, language) for clause in clauses if clause in listed]:
        yield Line(Msg("words-guide-same", first=old[0], last=old[-1]))


def _title(slot: Slot) -> Text:
    return Term("words-slot", slot.name)


def _pattern(clause: Clause, language: str) -> str:
    word, pattern = Translator(language), getattr(clause, language)
    named = _PLACEHOLDER.sub(lambda found: f"<{word(Term('words-slot', found[1]))}>", pattern)
    depth, shown = 0, []
    # Square brackets would not survive a post in BBCode.
    for letter in named.replace("|)", "]").replace("[", "(").replace("]", ")?"):
        depth += (letter == "(") - (letter == ")")
        shown.append(" | " if letter == "|" and not depth else letter)
    return "".join(shown)


def _about(slot: Slot, language: str, labels: CellLabels) -> Text | None:
    match slot:
        case OneOf():
            ways = (ways_to_say(way, language) or (str(v),) for v, way in slot.options.items())
            return joined("/".join(dict.fromkeys(texts)) for texts in ways)
        case Named() if slot.specials:
            others = (text for way in slot.specials.values() for text in ways_to_say(way, language))
            return joined((Term("words-slot", "name"), *others))
        case Many():
            link = ways_to_say(slot.between, language)[0]
            link = link if link in ",;" else f" {link}"
            return Msg("words-guide-list", item=_title(slot.item), link=link)
        case Spaced():
            return joined((joined(("<", _title(part), ">"), "") for part in slot.parts), " ")
        case Pair(whole=True) if labels != PAIRS:
            return Msg("words-guide-label", example=labels.text((3, 4)))
        case Pair():
            return Msg("words-guide-cell" if slot.whole else "words-guide-point")
    return Msg("words-guide-quoted") if isinstance(slot, Quoted) else None
