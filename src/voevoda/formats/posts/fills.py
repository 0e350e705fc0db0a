"""What the words of a passage can give to a cue or to a slot, and how well."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise
from os.path import commonprefix
from typing import Any, NamedTuple

from voevoda.core.phrasebook import Many, Named, Number, OneOf, Pair, Slot, Wording
from voevoda.formats.posts.frames import Cue, Gap, Jargon, Pattern, patterns_of
from voevoda.formats.posts.mentions import Mention
from voevoda.formats.posts.mood import Mood
from voevoda.formats.posts.open_values import Listed, Myself, Towards
from voevoda.formats.posts.places import COMPASS, Heading, Landmark
from voevoda.formats.posts.post import Post, mask_of
from voevoda.formats.posts.references import among, exceptions
from voevoda.formats.posts.thesaurus import Term, misspelt, thesaurus
from voevoda.formats.posts.words import Grammar, number_of, preposition_kind, stem_of
from voevoda.formats.words.lexicon import ways_to_say
from voevoda.formats.words.numbers import cells, pairs
from voevoda.kit.geometry.cell_labels import CellLabels
from voevoda.language.choice import LANGUAGES
from voevoda.language.translator import Translator

# What a word is worth as evidence.
_SAME_WORD, _SAME_MEANING, _KIN, _MISSPELT = 1.05, 1.0, 0.65, 0.85
_NUMBER, _CELL, _HEADING, _LANDMARK, _EFFECT = 0.7, 1.1, 0.8, 0.85, 0.5
_TELLING, _IDIOM = 0.3, 0.2
_WORD_LEFT_OUT, _WORD_BETWEEN, _PHRASE_BETWEEN = 0.45, 0.07, 0.15
_WRONG_PREPOSITION = {"from": 0.9, "via": 0.6, "with": 0.3, "near": 0.45, "for": 0.15, "to": 0.1}
_WAYS = (*COMPASS, "forward", "back", "left", "right")
_MOST_FILLS, _SHARED_ROOT = 6, 5
_PATTERN_MARKS = str.maketrans("()[]{}|@+?", " " * 10)


class Fill(NamedTuple):
    score: float
    value: Any
    mask: int
    start: int
    end: int
    preposition: str = ""
    is_said: bool = False  # by words of its own, and not as a name or a number


class Fills:
    """`hidden` is the mask of the words that are not to be used."""

    def __init__(
        self, post: Post, mood: Mood, places: range, hidden: int, jargon: Jargon, labels: CellLabels
    ) -> None:
        self.post, self.mood, self._jargon, self._labels = post, mood, jargon, labels
        self.places = [at for at in places if not hidden >> at & 1]
        free = set(self.places)
        self._terms = [t for at in self.places if (t := post.term_at.get(at)) and t.start == at]
        self._mentions = [m for m in post.mentions if m.start in free]
        self._by_sense: dict[str, list[Term]] = {}
        for term in self._terms:
            kin = (other for meaning in term.meanings for other in thesaurus().kin.get(meaning, ()))
            for sense in {*term.meanings, *kin, *(f"={key}" for key in term.keys)}:
                self._by_sense.setdefault(sense, []).append(term)
        self._loose = [term for term in self._terms if post.is_plain(term.start)]
        self._by_sense["verb"] = [term for term in self._loose if post.may_be_verb(term.start)]
        self.for_cue, self._for_slot = cache(self._for_cue), cache(self._slot_fills)
        self.for_gap = cache(self._for_gap)

    def _for_cue(self, cue: Cue, is_negative: bool | None = None) -> list[Fill]:
        senses = (*cue.meanings, *(f"={key}" for key in cue.keys))
        terms = dict.fromkeys(term for sense in senses for term in self._by_sense.get(sense, ()))
        alike = [
            term for term in self._loose if _is_alike(self.post.words[term.start].grammar, cue)
        ]
        fills = []
        for term in (*terms, *(term for term in alike if term not in terms)):
            at = term.start
            is_negated = at in self.mood.negated and self.post.words[at].key != "не"
            if not self.mood.trust[at] or (is_negative is not None and is_negated != is_negative):
                continue
            if not cue.keys.isdisjoint(term.keys):
                score = _SAME_WORD + 0.05 * (self.post.words[at].key == cue.word)
            elif term in alike:
                score = _MISSPELT
            else:
                score = (
                    _KIN
                    if cue.meanings.isdisjoint(term.meanings) and "verb" not in cue.meanings
                    else _SAME_MEANING
                )
            score += _TELLING * bool(cue.meanings & term.meanings & thesaurus().telling)
            score += _IDIOM * (term.end - at > 2)
            score *= self.mood.trust[at] * (_MISSPELT if term.is_misspelt else 1)
            score *= 0.6 if self.post.is_named(at) else 1
            typed = self.post.preposition(at)
            if (
                preposition_kind(typed) == "from"
                and typed != cue.preposition
                and "headquarters" not in term.meanings
            ):
                score /= 4  # `strikes from hiding`
            fills.append(Fill(score, None, mask_of(at, term.end), at, term.end, typed, True))
        return sorted(fills, key=lambda fill: -fill.score)[:4]

    def _for_gap(self, slot: Slot, gap: Gap, negated: tuple[bool, ...]) -> list[Fill]:
        fills = []
        for fill in self._for_slot(slot, gap.mode == "but"):
            if (fill.start in self.mood.negated) not in negated and gap.mode != "but":
                continue
            is_wanted = fill.preposition in gap.prepositions
            if gap.mode == "arc" and not getattr(fill.value, "arc", None):
                continue
            if gap.mode == "signed":
                if self.post.words[fill.start].key[0] not in "+-":
                    continue
                fill = fill._replace(is_said=True)
            if (
                fill.is_said
                and preposition_kind(fill.preposition) == "from"
                and isinstance(slot, OneOf)
            ):
                fill = fill._replace(preposition="")  # `from the left`
            is_like = preposition_kind(fill.preposition) in map(preposition_kind, gap.prepositions)
            if (gap.mode == "only" and not is_wanted) or (gap.mode == "like" and not is_like):
                continue
            fills.append(
                fill._replace(score=fill.score + _agreement(gap.prepositions, fill.preposition))
            )
        return sorted(fills, key=lambda fill: -fill.score)[:_MOST_FILLS]

    def _slot_fills(self, slot: Slot, is_inverse: bool) -> list[Fill]:
        if isinstance(slot, Many):
            return list(self._lists(slot.item, is_inverse))
        if isinstance(slot, Named):
            return [*self._names(slot), *self._specials(slot)]
        if isinstance(slot, OneOf):
            return [*self._options(slot.name, slot.options), *self._facings(slot)]
        if isinstance(slot, Number):
            return list(self._numbers(whole=slot.whole))
        if isinstance(slot, Pair):
            return [*self._cells(whole=slot.whole), *self._headings(), *self._landmarks()]
        return []

    def _fill(self, score: float, value: Any, start: int, end: int) -> Fill:
        """A name or a figure is trusted more than the words around it."""
        trust = self.mood.trust[start]
        is_a_figure = self.post.words[start].token.kind != "word"
        score = score * (0.25 + 0.75 * max(trust, 0.7 * is_a_figure)) if trust else -math.inf
        return Fill(score, value, mask_of(start, end), start, end, self.post.preposition(start))

    def _names(self, slot: Named) -> Iterator[Fill]:
        for mention in self._mentions:
            if self.post.around.side in mention.things.keys() - slot.names.keys():
                continue  # his side, or its commander, is none of its pieces
            for rank, (id_, how) in enumerate(among(self.post, mention, slot.names)[:4]):
                yield self._fill(how - 0.001 * rank, id_, mention.start, mention.end)
        for fill in self._cells(whole=True):
            for id_ in slot.names:
                if self.post.around.spot(id_) == fill.value:
                    yield fill._replace(value=id_, score=fill.score - 0.15)
        own = [id_ for id_ in slot.names if self.post.around.is_own(id_)]
        for term in self._by_sense.get("myself", ()) if own else ():
            yield self._fill(0.8, Myself(tuple(own)), term.start, term.end)

    def _specials(self, slot: Named) -> list[Fill]:
        return [fill._replace(is_said=False) for fill in self._options(slot.name, slot.specials)]

    def _options(self, name: str, options: Any) -> Iterator[Fill]:
        loose = self._jargon.options.get(name, {})
        for value, wording in options.items():
            found = [self._said(value, p) for p in _option_patterns(wording, loose.get(value, ""))]
            if wording.about is not None:
                found += [self._by_effect(value, cues) for cues in _effect_cues(wording.about)]
            yield from sorted(filter(None, found), key=lambda fill: -fill.score)[:2]
            for mention in self._mentions if name == "type" else ():  # `three more marines`
                if not mention.is_pronoun and any(
                    value in self.post.around.things[id_].kinds[:1] for id_ in mention.things
                ):
                    yield self._fill(0.95, value, mention.start, mention.end)

    def _said(self, value: Any, pattern: Pattern) -> Fill | None:
        """The words of an option may stand apart, and one of several may be left out."""
        matches = [self.for_cue(cue, pattern.is_negative or None) for cue in pattern.cues]
        if not any(matches) or sum(not fills for fills in matches) * 2 > len(matches):
            return None
        best = None
        for anchor in next(filter(None, matches)):
            taken: list[Fill] = []
            score = pattern.bias
            for cue, fills in zip(pattern.cues, matches, strict=True):
                free = [f for f in fills if not any(f.mask & other.mask for other in taken)]
                if not free:
                    score -= _WORD_LEFT_OUT
                    continue
                fill = min(free, key=lambda f: abs(f.start - anchor.start) * 0.1 - f.score)
                is_inner = cue is not pattern.cues[0]
                is_governed = is_inner and bool(fill.preposition) != bool(cue.preposition)
                score += fill.score - 0.5 * is_governed
                taken.append(fill)
            score -= spread(self.post, taken)
            first = min(taken, key=lambda fill: fill.start)
            end, mask = max(fill.end for fill in taken), sum(fill.mask for fill in taken)
            if best is None or score > best.score:
                typed = "" if pattern.cues[0].preposition else first.preposition
                start = first.start - pattern.is_negative  # its `not` is no denial of it
                best = Fill(score, value, mask, max(start, self.places[0]), end, typed, True)
        return best

    def _by_effect(self, value: Any, cues: Sequence[Cue]) -> Fill | None:
        taken = {fills[0].mask: fills[0] for cue in cues if (fills := self.for_cue(cue))}.values()
        if not taken:
            return None
        score = sum(_EFFECT * fill.score for fill in taken) + 0.3 * len(taken) / len(cues)
        start, end = min(fill.start for fill in taken), max(fill.end for fill in taken)
        return Fill(score, value, sum(fill.mask for fill in taken), start, end, "", True)

    def _facings(self, slot: OneOf) -> Iterator[Fill]:
        for mention in (
            self._mentions if set(slot.options) <= set(COMPASS) and "turn" in self._by_sense else ()
        ):
            id_ = max(mention.things, key=mention.things.__getitem__)
            yield self._fill(0.6 * mention.things[id_], Towards(id_), mention.start, mention.end)

    def _numbers(self, *, whole: bool) -> Iterator[Fill]:
        words = self.post.words
        for at in self.places:
            number = number_of(words[at])
            if number is None or (whole and number != int(number)) or self.post.is_named(at):
                continue
            before = words[at - 1].key if at else ""
            if (
                before in ("d", "к", "д")
                and not self.post.text[words[at].token.start - 1].isspace()
            ):
                continue  # the sides of a die
            is_minus = before in ("минус", "minus") or (
                before == "-" and at > 1 and not words[at - 2].is_word
            )
            value = (int(number) if number == int(number) else number) * (-1 if is_minus else 1)
            if (
                at + 1 < len(words)
                and self.post.means(at + 1, "army")
                and words[at + 1].key[:3] not in ("сил", "взв")
                and words[at].is_word
            ):
                continue  # it counts the orders: `two armies`
            is_sum = before == "=" or (at + 1 < len(words) and words[at + 1].key == "=")
            yield self._fill(_NUMBER - 0.3 * is_sum, value, at, at + 1)

    def _cells(self, *, whole: bool) -> Iterator[Fill]:
        tokens = self.post.tokens
        for at in self.places:
            found = cells(tokens, at, self._labels) if whole else pairs(tokens, at, whole=False)
            for end, cell, _ in found:
                yield self._fill(_CELL + 0.01 * (end - at), cell, at, end)

    def _distance(self, near: int) -> Fill | None:
        """`two hexes`, or a bare number, in the same phrase."""
        phrase, post = self.post.phrase_at[near], self.post
        units = [t.start for t in self._by_sense.get("cell", ()) if t.start in phrase]
        numbers = [fill for fill in self._numbers(whole=False) if fill.start in phrase]
        for number in numbers:
            if number.end in units:
                return number._replace(score=0.6, mask=mask_of(number.start, number.end + 1))
        is_next = [n for n in numbers if abs(n.start - near) < 3 and isinstance(n.value, int)]
        if is_next:
            return is_next[0]._replace(score=0.45)
        lone = [
            at
            for at in units
            if not post.words[at].grammar.is_plural or post.words[at].key == "клетку"
        ]
        return self._fill(0.3, 1, lone[0], lone[0] + 1) if lone and not numbers else None

    def _headings(self) -> Iterator[Fill]:
        for term in self._terms:
            if self.post.is_named(term.start) and not self._is_only_a_side(term.start):
                continue
            if "cell" in term.meanings and (far := self._distance(term.start)) and far.score > 0.5:
                yield far._replace(value=Heading("forward", far.value))  # `two hexes`
            for way in term.meanings.intersection(_WAYS):
                fill = self._fill(_HEADING, Heading(way), term.start, term.end)._replace(
                    preposition="*"
                )
                if (far := self._distance(term.start)) is None:
                    is_vague = way in ("left", "right", "back") and not self.post.is_act(
                        term.start - 1
                    )
                    score = fill.score * self.mood.trust[term.start] - 0.4 * is_vague
                    yield fill._replace(is_said=way == "forward", score=score)
                else:
                    value = Heading(way, far.value)
                    yield fill._replace(
                        score=fill.score + far.score, value=value, mask=fill.mask | far.mask
                    )
            ways = [
                way
                for way, sense in (("back", "retreat"), ("forward", "move"))
                if sense in term.meanings
            ]
            if ways and (far := self._distance(term.start)) is not None:
                yield far._replace(value=Heading(ways[0], far.value), preposition="*")

    def _is_only_a_side(self, at: int) -> bool:
        """`Юг` may be a side's name, and is a direction all the same."""
        things = (self.post.around.things[id_] for id_ in self.post.mention_at[at].things)
        return not any(thing.spots for thing in things)

    def _landmarks(self) -> Iterator[Fill]:
        post = self.post
        for mention in self._mentions:
            phrase = post.phrase_at[mention.start]
            arcs = [
                (arc, t)
                for arc in ("rear", "flank")
                for t in self._by_sense.get(arc, ())
                if t.start in phrase
            ]
            for id_, how in sorted(mention.things.items(), key=lambda pair: -pair[1])[:3]:
                thing = post.around.things[id_]
                if not thing.spots:
                    continue
                fill = self._fill(_LANDMARK * how, Landmark(id_), mention.start, mention.end)
                if not thing.is_ground:
                    fill = fill._replace(
                        score=fill.score - (0.2 if post.around.is_own(id_) else 0.45)
                    )
                if mention.is_pronoun:
                    fill = fill._replace(score=fill.score - 0.2)
                if thing.is_ground or preposition_kind(fill.preposition) in ("to", "near"):
                    yield fill
                if (far := self._distance(mention.start)) and far.score > 0.5:
                    value = Landmark(id_, None, far.value)
                    yield fill._replace(
                        score=fill.score + far.score, value=value, mask=fill.mask | far.mask
                    )
                for arc, term in arcs[:1] if thing.facing else ():
                    is_entered = bool(post.preposition(term.start)) or not mention.is_pronoun
                    at_arc = self._fill(
                        1 if is_entered else 0.3, Landmark(id_, arc), term.start, term.end
                    )
                    yield at_arc._replace(preposition="*", is_said=is_entered)

    def _lists(self, item: Slot, is_inverse: bool) -> Iterator[Fill]:
        if isinstance(item, Named):
            yield from self._name_lists(item, is_inverse)
            return
        fills = sorted(self._for_slot(item, False), key=lambda fill: (fill.start, -fill.score))
        apart: list[Fill] = []
        for fill in fills:
            if not isinstance(fill.value, Heading | Landmark):
                yield fill._replace(value=Listed((fill.value,)), score=fill.score - 0.05)
                if not any(fill.mask & other.mask for other in apart):
                    apart.append(fill)
        if len(apart) > 1:
            yield _joined(apart, Listed(tuple(fill.value for fill in apart)))

    def _name_lists(self, slot: Named, is_inverse: bool) -> Iterator[Fill]:
        post, runs = self.post, list[list[tuple[Mention, Fill]]]()
        for mention in self._mentions:
            if not (found := among(post, mention, slot.names)):
                continue
            if (
                found[0][0] not in mention.things
                and not post.means(mention.start - 1, "army")
                and post.around.is_own(found[0][0])
            ):
                continue  # a leader's name alone is not his unit's
            best = [id_ for id_, how in found if how > found[0][1] - 0.02]
            is_own = all(map(post.around.is_own, best))
            ids = tuple(best if mention.is_of_many and is_own else best[:1])
            fill = self._fill(found[0][1], ids, mention.start, mention.end)
            for other, how in found[1:3] if not is_own else ():
                yield self._fill(how - 0.01, Listed((other,)), mention.start, mention.end)
            if runs and post.are_listed(runs[-1][-1][0], mention):
                runs[-1].append((mention, fill))
            else:
                runs.append([(mention, fill)])
        for run in ([fill for _, fill in run] for run in runs):
            parts = {(0, len(run))} | {
                p for n in range(1, len(run)) for p in ((0, n), (n, len(run)))
            }
            for part in (run[first:last] for first, last in sorted(parts)):
                ids = tuple(dict.fromkeys(id_ for fill in part for id_ in fill.value))
                if len({fill.start in self.mood.negated for fill in part}) == 1:
                    yield _joined(part, Listed((), True, ids, True) if is_inverse else Listed(ids))
        by_cell = (fill for fill in self._names(slot) if fill.start not in post.mention_at)
        for fill in (*self._specials(slot), *by_cell):
            if not (isinstance(fill.value, Myself) or is_inverse):
                yield fill._replace(value=Listed((fill.value,)))
        if all(map(post.around.is_own, slot.names)):
            yield from self._everyone(slot, is_inverse)

    def _everyone(self, slot: Named, is_inverse: bool) -> Iterator[Fill]:
        for term in (*self._by_sense.get("all", ()), *self._by_sense.get("others", ())):
            fill = self._fill(0.9, Listed((), not is_inverse), term.start, term.end)
            excepted = exceptions(self.post, range(self.places[0], self.places[-1] + 1))
            found = [among(self.post, mention, slot.names) for mention in excepted]
            ids = tuple(id_ for own in found for id_, how in own if how > own[0][1] - 0.02)
            if ids:
                mask = fill.mask | sum(mask_of(mention.start, mention.end) for mention in excepted)
                value = Listed(ids) if is_inverse else Listed((), True, ids)
                fill = fill._replace(score=fill.score + len(excepted), value=value, mask=mask)
            yield fill


def spread(post: Post, fills: Collection[Fill]) -> float:
    """What it costs that these words stand apart."""
    cost, ordered = 0.0, sorted(fills, key=lambda fill: fill.start)
    for first, second in pairwise(ordered):
        cost += _WORD_BETWEEN * max(0, second.start - first.end - 1)
        crossed = {post.phrase_at[at].start for at in range(first.end - 1, second.start + 1)}
        cost += _PHRASE_BETWEEN * max(0, len(crossed) - 1)
    return cost


def _is_alike(word: Grammar, cue: Cue) -> bool:
    """A misspelling of the cue's own word, or another word from its root."""
    if word.key[0] != cue.word[:1] or not cue.keys:
        return False
    shared = len(commonprefix((word.key, cue.word)))
    if shared >= max(_SHARED_ROOT, len(cue.word) - 3):
        return True
    return not word.is_known and bool(misspelt(word, [stem_of(cue.word)]))


def _joined(fills: Sequence[Fill], value: Listed) -> Fill:
    score, mask = sum(fill.score for fill in fills), sum(fill.mask for fill in fills)
    return fills[0]._replace(
        score=score - 0.1 * (len(fills) - 1), value=value, mask=mask, end=fills[-1].end
    )


def _agreement(wanted: Collection[str], typed: str) -> float:
    if typed == "*":  # any will do
        return 0.1
    if typed in wanted:
        return 0.15 if typed else 0.05
    if (kind := preposition_kind(typed)) is None:
        return -0.05
    return 0.05 if kind in map(preposition_kind, wanted) else -_WRONG_PREPOSITION[kind]


@lru_cache(maxsize=5_000)
def _option_patterns(wording: Wording, loose: str) -> tuple[Pattern, ...]:
    texts = (text for language in LANGUAGES for text in ways_to_say(wording, language))
    plain = "|".join(text.translate(_PATTERN_MARKS) for text in texts)
    named = map(_not_any_move, patterns_of(plain))
    return tuple(p for p in (*named, *patterns_of(loose, is_jargon=True)) if p.cues)


def _not_any_move(pattern: Pattern) -> Pattern:
    """`Climbing` is one way to move, and no other names it."""
    cues = (replace(cue, meanings=cue.meanings - {"move"}) for cue in pattern.cues)
    return replace(pattern, cues=tuple(cues))


@lru_cache(maxsize=1_000)
def _effect_cues(about: Any) -> tuple[tuple[Cue, ...], ...]:
    """In each language, the words of a description that could stand for the whole."""
    told = (Translator(language)(about).translate(_PATTERN_MARKS) for language in LANGUAGES)
    dull = thesaurus().markers | {"army", "enemy", "cell", "all", "nearest"}
    cues = ([cue for p in patterns_of(text) for cue in p.cues] for text in told)
    kept = (tuple(cue for cue in own if cue.meanings.isdisjoint(dull)) for own in cues)
    return tuple(filter(None, kept))
