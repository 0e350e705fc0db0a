"""A phrasebook's clauses as the post reader takes them: cues and slots, in any order.

A system's `locale/jargon.toml` adds looser ways to say them; docs/add-a-system.md has its form.
"""

import json
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, TypeAlias

from voevoda.core.phrasebook import ACTOR, Clause, Inner, Many, Quoted, Slot
from voevoda.formats.posts.thesaurus import thesaurus
from voevoda.formats.posts.words import preposition_kind, words_of
from voevoda.formats.words.patterns import Placeholder, parts_of, spellings
from voevoda.registry import system_folder

# In a path: the next item of a list, and an id that the player leaves to be made up.
ITEM, NEW_ID = Slot("item"), Slot("new id")
NOTHING = "-"  # the key, in a jargon file, of an order that has no keys

Path: TypeAlias = tuple[Any, ...]
Template: TypeAlias = tuple[tuple[Path, Any], ...]

_IDLE_MARKERS = frozenset(("and", "but", "after", "mine", "them", "they", "because"))


@dataclass(frozen=True, slots=True)
class Cue:
    """A word that a pattern wants, or any other of the same meaning."""

    meanings: frozenset[str]
    keys: frozenset[str] = frozenset()
    word: str = ""
    preposition: str = ""


@dataclass(frozen=True, slots=True)
class Gap:
    slot: str
    prepositions: frozenset[str]
    mode: str | None  # `but`: all the others; `far`: one who is out of reach; `only`: see jargon


@dataclass(frozen=True, slots=True)
class Pattern:
    cues: tuple[Cue, ...]
    gaps: tuple[Gap, ...]
    is_negative: bool = False
    is_conditional: bool = False
    bias: float = 0


@dataclass
class Frame:
    template: Template
    fits: Callable[[Mapping[str, Any]], bool] | None
    patterns: list[Pattern]
    slots: dict[str, Slot] = field(init=False)

    def __post_init__(self) -> None:
        parts = (part for path, value in self.template for part in (*path, value))
        own = (ACTOR, ITEM, NEW_ID)
        self.slots = {p.name: p for p in parts if isinstance(p, Slot) and p not in own}


@dataclass(frozen=True)
class Jargon:
    orders: Mapping[str, str]  # patterns, by the keys that they give
    options: Mapping[str, Mapping[str, str]]  # by a slot's name, and then by value
    needs: Mapping[str, Sequence[str]]  # by key: it is an order only beside one of these


@cache
def jargon_of(system: str) -> Jargon:
    orders: dict[str, str] = {}
    options: dict[str, dict[str, str]] = {}
    needs: dict[str, list[str]] = {}
    for file in (
        files(__package__) / "jargon.toml",
        system_folder(system) / "locale" / "jargon.toml",
    ):
        tables = tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
        orders |= tables.pop("orders", {})
        needs |= tables.pop("needs", {})
        options |= tables
    return Jargon(orders, options, needs)


def frames_of(clauses: Sequence[Clause], jargon: Jargon) -> list[Frame]:
    frames = [frame for clause in clauses for frame in _frames(clause)]
    known = [pair for frame in frames for pair in frame.template]
    for keys, text in jargon.orders.items():
        if (template := _template(keys, text, known)) is None:
            continue
        same = [frame for frame in frames if set(frame.template) == set(template)]
        if same:
            same[0].patterns += patterns_of(text, is_jargon=True)
        elif template:
            frames.append(Frame(template, None, list(patterns_of(text, is_jargon=True))))
    for frame in frames:
        patterns = frame.patterns
        frame.patterns = [p for p in patterns if all(gap.slot in frame.slots for gap in p.gaps)]
    return frames


def _frames(clause: Clause) -> Iterator[Frame]:
    """A clause with an inner order gives a frame for each clause of that order."""
    template = tuple(_flattened(clause.means, ()))
    if any(isinstance(v, Many) and isinstance(v.item, Inner) for _, v in template):
        return
    inner = [(path, value) for path, value in template if isinstance(value, Inner)]
    if not inner:
        yield Frame(template, clause.fits, list(patterns_of(f"{clause.en}|{clause.ru}")))
        return
    path, slot = inner[0]
    for own in slot.clauses:
        for frame in _frames(own):
            nested = tuple(((*path, *below), value) for below, value in frame.template)
            if nested:  # only jargon says it loosely, or it would take any word of its clauses
                yield Frame(nested, None, [])


def _flattened(means: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    if isinstance(means, Mapping) and (means or not path):
        for key, value in means.items():
            yield from _flattened(value, (*path, NEW_ID if isinstance(key, Quoted) else key))
    elif isinstance(means, list):
        yield from _flattened(means[0], (*path, ITEM))
    else:
        yield path, EMPTY if isinstance(means, Mapping) else means


class _Empty:
    """An empty mapping that can stand in a set."""


EMPTY = _Empty()


def dotted(path: Path) -> str:
    return ".".join(part for part in path if isinstance(part, str))


def _template(keys: str, text: str, known: Iterable[tuple[Path, Any]]) -> Template | None:
    """None if these actors have no such keys."""
    template = []
    for key, _, typed in (part.partition("=") for part in keys.split() if part != NOTHING):
        found = [(path, value) for path, value in known if dotted(path) == key]
        if not typed:
            found = [pair for pair in found if isinstance(pair[1], Slot)]
            found.sort(key=lambda pair: f"{{{pair[1].name}" not in text)
        if not found:
            return None
        value: Any = typed or found[0][1]
        with suppress(ValueError):
            value = json.loads(typed)
        template.append((found[0][0], value))
    return tuple(template)


@lru_cache(maxsize=5_000)
def patterns_of(text: str, *, is_jargon: bool = False) -> tuple[Pattern, ...]:
    """The spellings that differ only in their prepositions make one pattern."""
    merged: dict[Any, Pattern] = {}
    for spelling in spellings(text):
        if (pattern := _pattern(spelling, is_jargon=is_jargon)) is None:
            continue
        gaps = sorted(pattern.gaps, key=lambda gap: gap.slot)
        key = (
            frozenset(cue.meanings or cue.keys for cue in pattern.cues),
            tuple((gap.slot, gap.mode) for gap in gaps),
            pattern.is_negative,
            pattern.bias,
        )
        if old := merged.get(key):
            more = {gap.slot: gap.prepositions for gap in gaps}
            both = tuple(Gap(g.slot, g.prepositions | more[g.slot], g.mode) for g in old.gaps)
            pattern = Pattern(old.cues, both, old.is_negative, old.is_conditional, old.bias)
        merged[key] = pattern
    return tuple(merged.values())


def _pattern(spelling: str, *, is_jargon: bool) -> Pattern | None:
    cues: list[Cue] = []
    gaps: list[Gap] = []
    bias, preposition = 0.1 * (spelling.count("+") - spelling.count("?")), ""
    for part in parts_of(spelling):
        if isinstance(part, Placeholder):
            mode = part.case if part.case in ("but", "far", "only", "signed", "arc") else None
            gaps.append(Gap(part.slot, frozenset((preposition,)), mode))
            preposition = ""
        else:
            found, preposition = _cues(part, is_jargon=is_jargon)
            cues += found
    if not cues and len(gaps) == 1 and gaps[0].prepositions != {""} and not gaps[0].mode:
        gaps = [
            Gap(gaps[0].slot, gaps[0].prepositions, "like")
        ]  # its preposition is all that it has
    is_negative = any("not" in cue.meanings for cue in cues)
    is_conditional = any("if" in cue.meanings for cue in cues)
    cues = [cue for cue in cues if "not" not in cue.meanings]
    return (
        Pattern(tuple(cues), tuple(gaps), is_negative, is_conditional, bias)
        if cues or gaps
        else None
    )


def _cues(text: str, *, is_jargon: bool) -> tuple[list[Cue], str]:
    """The cues of a text, and the preposition that it ends with.

    In jargon, `@name` is any word of that meaning, and a plain word is only itself.
    """
    cues, preposition = [], ""
    for piece in text.replace("@", "\n@").split("\n"):
        if piece.startswith("@"):
            meaning, _, piece = piece[1:].partition(" ")
            cues.append(Cue(frozenset((meaning.rstrip("+?"),)), preposition=preposition))
            preposition = ""
        words = words_of(piece)
        for term in thesaurus().terms(words, range(len(words))):
            word, meanings = words[term.start], term.meanings
            if term.keys and preposition_kind(word.key):
                preposition = word.key
                continue
            if term.keys and is_jargon:
                meanings = frozenset()
            elif own := meanings & {word.key, word.grammar.stem}:  # `head` is no way to go
                meanings = own
            is_idle = bool(meanings) and meanings <= _IDLE_MARKERS
            if not (term.keys and (word.is_filler or is_idle or len(word.key) < 2)):
                cues.append(Cue(meanings, term.keys, word.key, preposition))
                preposition = ""
        if words and words[-1].key == "→":
            preposition = "→"
    return cues, preposition
