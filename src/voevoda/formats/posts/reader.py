"""A post's readings: the sets of legal orders that explain most of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

from voevoda.core.faults import Fault, only_warnings
from voevoda.core.phrasebook import Phrasebook
from voevoda.formats.posts.building import Builder, Rules
from voevoda.formats.posts.conditions import condition_in
from voevoda.formats.posts.fills import Fills
from voevoda.formats.posts.fragments import Fragment, fragments
from voevoda.formats.posts.frames import Frame, frames_of, jargon_of
from voevoda.formats.posts.mood import mood_of
from voevoda.formats.posts.packing import Offer
from voevoda.formats.posts.post import Post, mask_of
from voevoda.formats.posts.search import Candidate, Search
from voevoda.formats.posts.subjects import Passage, Subjects
from voevoda.kit.abilities.conditional import IF, THEN
from voevoda.kit.geometry.cell_labels import CellLabels

_BEAM = 12
_CONDITION, _PLAINLY_TOLD = 0.5, 1.1
_SURE, _STORY, _STORY_WORD = 1.2, 0.6, 0.2
_ANOTHERS_PHRASE, _WORTH_OFFERING = 0.9, 0.3


@dataclass(frozen=True)
class Guess:
    score: float = 0
    orders: tuple[tuple[str, Candidate], ...] = ()
    # The words that are taken, each mask with the actors who may share it.
    claims: tuple[tuple[int, tuple[str, ...]], ...] = ()


class PostReader:
    def __init__(
        self,
        post: Post,
        book: Phrasebook,
        rules: Rules,
        system: str,
        labels: CellLabels,
        actors: Sequence[str],
        ordered: Sequence[str],
    ) -> None:
        """`actors` are those whom the seat commands, and `ordered` have an order already."""
        self.post, self._book, self._rules, self._labels = post, book, rules, labels
        self._jargon, self._mood, self._ordered = jargon_of(system), mood_of(post), ordered
        self._kinds = {
            id_: kind
            for kind, addressee in enumerate(book.addressees)
            for id_ in addressee.who.names
            if id_ in actors
        }
        implied = {addressee.implied for addressee in book.addressees} & self._kinds.keys()
        units = [id_ for id_, kind in self._kinds.items() if kind == 0]
        units = [
            id_
            for id_ in units
            if all(post.around.links.get(id_, {}).get(other, 0) < 0.85 for other in units)
        ]
        implied |= set(units if len(units) == 1 else ())
        self._subjects = Subjects(
            post, self._mood, list(self._kinds), units, sorted(filter(None, implied))
        )
        self._costs = self._subjects.anothers_deeds()
        self._frames, self._fragments = cache(self._frames_of), cache(self._fragments_of)
        self.refused: dict[str, tuple[Candidate, Fault]] = {}

    def guesses(self) -> list[Guess]:
        passages = list(self._subjects.passages())
        self._names = [p for p in passages if p.names and not self._has_unknown_name(p.names)]
        options = {id_: self._candidates(id_, passages) for id_ in self._kinds}
        options = self._with_dittos(options, passages)
        options = self._beside_the_surest(options)
        beam = [Guess()]
        for id_ in sorted(
            options, key=lambda id_: -max((c.score for c in options[id_]), default=0)
        ):
            grown = [_with(guess, id_, one) for guess in beam for one in options[id_]]
            beam = sorted([*filter(None, grown), *beam], key=lambda guess: -guess.score)[:_BEAM]
        is_worth = beam[0].score >= _WORTH_OFFERING
        return [guess for guess in beam if guess.orders] if is_worth else []

    def is_refused(self, actor: str, legal: float = 0) -> bool:
        """Whether he was plainly told what he can't do. `legal` is the score of what he can."""
        told = self.refused[actor][0] if actor in self.refused else None
        return told is not None and bool(told.names) and told.score > _PLAINLY_TOLD + legal

    def stands(self, letter: int) -> bool:
        """Whether an order that begins at that letter is for now, and is not taken back later."""
        post = self.post
        at = next((n for n, word in enumerate(post.words) if word.token.start >= letter), None)
        number = next(
            (n for n, one in enumerate(post.sentences) if at is not None and at < one.end), None
        )
        if at is None or number is None or self._mood.costs[number] > _SURE:
            return False
        is_cancelled = post.has(range(at, len(post.words)), "cancel")
        return not is_cancelled and all(later <= at for later in self._mood.corrections)

    def _beside_the_surest(
        self, options: Mapping[str, list[Candidate]]
    ) -> dict[str, list[Candidate]]:
        """Where one sentence is a plain order, a wordy one that is barely an order is its story."""
        surest = max(
            (one for found in options.values() for one in found),
            key=lambda one: one.score,
            default=None,
        )
        plain = (
            {offer.passage.sentence for offer in surest.offers}
            if surest and surest.score > _SURE
            else None
        )

        def weighed(one: Candidate) -> Candidate:
            if plain is None or any(offer.passage.sentence in plain for offer in one.offers):
                return one
            wordiness = min(
                sum(map(self.post.is_plain, offer.passage.places)) for offer in one.offers
            )
            return replace(one, score=one.score - min(_STORY, _STORY_WORD * wordiness))

        return {id_: list(map(weighed, found)) for id_, found in options.items()}

    def _candidates(self, actor: str, passages: Sequence[Passage]) -> list[Candidate]:
        own = [passage for passage in passages if actor in passage.actors]
        found = self._search(actor, [p for p in own if not p.is_for_the_rest])
        named = [p for p in own if p.names and not p.is_for_the_rest]
        if (
            named
            and found
            and all(any(o.passage not in named for o in one.offers) for one in found)
        ):
            found += self._search(actor, named)  # for when the rest proves to be another's
        found = [*self._conditional(actor, own, found), *found]
        shared = [p for p in own if p.is_for_the_rest]
        if (
            found
            and found[0].score > 0.3
            and not all(o.passage.is_a_guess for o in found[0].offers)
        ):
            # An order to all overrules his own only after a change of mind.
            last = max(offer.fragment.start for offer in found[0].offers)
            changed = min((at for at in self._mood.corrections if at > last), default=None)
            shared = [p for p in shared if changed is not None and self._is_to_all(p, changed)]
            newer = self._search(actor, shared)
            return [*(replace(one, score=one.score + found[0].score) for one in newer), *found]
        if actor in self._ordered or self.is_refused(actor):
            shared = [p for p in shared if self._is_to_all(p, 0)]
        # An order to all that names nobody counts once, or it would outweigh any other reading.
        return found + [
            replace(one, score=one.score / len(one.offers[0].passage.actors))
            if one.offers[0].passage.is_a_guess
            else one
            for one in self._search(actor, shared)
        ]

    def _conditional(
        self, actor: str, passages: Sequence[Passage], found: Sequence[Candidate]
    ) -> Iterator[Candidate]:
        """His order with a condition, and with what follows the condition as its `then`."""
        for passage, places in product(passages, self._mood.conditions):
            if passage.is_a_guess or places.start not in passage.places:
                continue
            if not (condition := condition_in(self.post, places, self._book.conditions)):
                continue
            after = range(places.stop, passage.places.stop)
            if not any(map(self.post.is_act, after)):
                after = range(passage.places.start, places.start)
            mood = replace(self._mood, conditions=[])
            fills = Fills(self.post, mood, after, passage.names, self._jargon, self._labels)
            cost = passage.cost + mood.costs[passage.sentence]
            offers = [
                Offer(one, passage, cost)
                for one in fragments(self._frames(self._kinds[actor]), fills, {})
            ]
            search = self._new_search(actor)
            for then in search.candidates(offers, ())[:1]:
                main = next(
                    (one for one in found if one.score > 0 and not one.mask & then.mask),
                    Candidate({}, 0, ()),
                )
                order = {**main.order, IF: condition, THEN: then.order}
                if then.score > 0 and only_warnings(self._rules.faults(actor, order)):
                    first, *others = then.offers
                    marked = replace(
                        first.fragment,
                        mask=first.fragment.mask | mask_of(places.start, places.stop),
                    )
                    used = (*main.offers, first._replace(fragment=marked), *others)
                    yield Candidate(order, main.score + then.score + _CONDITION, used)
                    return

    def _is_to_all(self, passage: Passage, after: int) -> bool:
        is_named = passage.names.bit_length() > after
        return is_named and not self.post.has(passage.places, "others")

    def _search(self, actor: str, passages: Sequence[Passage]) -> list[Candidate]:
        offers = [offer for passage in passages for offer in self._offers(actor, passage)]
        if not offers:
            return []
        search = self._new_search(actor)
        found = search.candidates(offers, self._mood.corrections)
        if search.refused and actor not in self.refused:
            self.refused[actor] = search.refused
        return [one for one in found if not self._is_cancelled(actor, one)]

    def _new_search(self, actor: str) -> Search:
        builder = Builder(self.post.around, self._rules, actor)
        return Search(builder, self._rules, actor, self._jargon.needs)

    def _offers(self, actor: str, passage: Passage) -> Iterator[Offer]:
        cost = passage.cost + self._mood.costs[passage.sentence]
        found = self._fragments(self._kinds[actor], passage.places, passage.names)
        may_mend = any(at < passage.places.stop for at in self._mood.corrections)
        if not may_mend and sum(max(0, one.score) for one in found[:4]) < cost:
            return
        rivals = [
            p.names for p in self._names if p.sentence == passage.sentence and actor not in p.actors
        ]
        for fragment in found:
            phrase = self.post.phrase_at[fragment.start]
            within = mask_of(phrase.start, phrase.stop)
            is_anothers = not passage.names & within and any(
                names & within and not names & fragment.mask for names in rivals
            )
            if any(
                actor in (value, getattr(value, "id", None)) for _, value in fragment.values
            ):  # he would say `myself`
                continue
            if self._kinds[actor] and not (fragment.values or passage.names):
                continue
            if is_anothers and actor != self.post.around.side:
                fragment = replace(fragment, score=fragment.score - _ANOTHERS_PHRASE)
            yield Offer(fragment, passage, cost)

    def _frames_of(self, kind: int) -> list[Frame]:
        return frames_of(self._book.addressees[kind].clauses, self._jargon)

    def _fragments_of(self, kind: int, places: range, names: int) -> list[Fragment]:
        fills = Fills(self.post, self._mood, places, names, self._jargon, self._labels)
        costs = {} if self._has_unknown_name(names) else self._costs
        return fragments(self._frames(kind), fills, costs)

    def _has_unknown_name(self, names: int) -> bool:
        return bool(names) and self.post.is_plain(names.bit_length() - 1)

    def _is_cancelled(self, actor: str, candidate: Candidate) -> bool:
        """By a `scratch that` right after it, or by one that names him."""
        post, last = self.post, max(offer.fragment.start for offer in candidate.offers)
        for term in post.terms:
            if "cancel" not in term.meanings or term.start <= last:
                continue
            phrase = post.phrase_at[term.start]
            named = [p for p in self._names if p.names & mask_of(phrase.start, phrase.stop)]
            is_next = not any(map(post.is_act, range(post.phrase_at[last].stop, phrase.start)))
            is_last = not any(map(post.is_act, range(term.end, len(post.words))))
            if any(actor in p.actors for p in named) if named else is_next and is_last:
                return True
        return False

    def _with_dittos(
        self, options: Mapping[str, list[Candidate]], passages: Sequence[Passage]
    ) -> dict[str, list[Candidate]]:
        """`The archers too` repeats the order before it."""
        post, options = self.post, dict(options)
        for passage in (
            p
            for p in self._names
            if post.has(p.places, "same") and not any(map(post.is_act, p.places))
        ):
            earlier = [
                (offer.fragment.start, found[0])
                for found in options.values()
                if found and found[0].score > 0
                for offer in found[0].offers
                if offer.fragment.start < passage.places.start and not offer.passage.is_a_guess
            ]
            model = max(earlier, key=lambda pair: pair[0])[1] if earlier else None
            for actor in passage.actors if model else ():
                assert model is not None
                own = [o for o in options[actor] if not o.offers[0].passage.is_for_the_rest]
                if any(one.score > 0.8 for one in own):
                    continue
                moved = [
                    Offer(replace(o.fragment, start=passage.places.start), passage, passage.cost)
                    for o in model.offers
                ]
                search = self._new_search(actor)
                for one in search.candidates(moved, ()):
                    shown = tuple(
                        o._replace(fragment=replace(o.fragment, mask=0)) for o in one.offers
                    )
                    options[actor] = own = [*own, replace(one, offers=shown)]
        return options


def _with(guess: Guess, actor: str, candidate: Candidate) -> Guess | None:
    claims = tuple(
        (offer.fragment.mask | offer.passage.names, offer.passage.actors)
        for offer in candidate.offers
    )
    for mask, actors in claims:
        if any(mask & taken and actors != others for taken, others in guess.claims):
            return None
    return Guess(
        guess.score + candidate.score, (*guess.orders, (actor, candidate)), (*guess.claims, *claims)
    )
