"""Who each part of a post is addressed to. A doubtful part is offered to all whom it may be for."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from voevoda.formats.posts.mentions import Mention
from voevoda.formats.posts.mood import Mood
from voevoda.formats.posts.post import Post, Sentence, mask_of
from voevoda.formats.posts.references import among, exceptions
from voevoda.formats.posts.words import preposition_kind

# What it costs to take a passage for an actor's. A name is evidence, so it costs less than nothing.
_NAMED, _NAMED_IN_PASSING, _BY_PRONOUN, _CARRIED, _UNNAMED = -0.5, -0.35, -0.2, 0.25, 0.55
_NEW_PARAGRAPH, _ANOTHERS_NAME, _ANOTHERS_DEED, _SHOUTED = 0.25, 0.5, 1.2, 1.0
_FOR_HIS_UNIT, _UNNAMED_AMONG_NAMED = 0.9, 0.35
_MOST_MENDED = 4  # the latest orders that a change of mind with no name may be about
_SURE_LINK = 0.85
_UNKNOWN_NAME, _MOST_UNKNOWN = 0.25, 2
_PRONOUNS = {"он": False, "она": False, "he": False, "she": False, "они": True, "they": True}
_THAT_ONE = {"тот": False, "та": False, "те": True}


@dataclass(frozen=True)
class Passage:
    """Words of one sentence, and those whom they may be an order for."""

    sentence: int
    places: range
    actors: tuple[str, ...]
    cost: float
    names: int = 0  # the mask of the words that name them
    is_for_the_rest: bool = False  # it gives way to an order by name
    is_a_guess: bool = False  # it is for one of the actors, or for all at once


@dataclass(frozen=True)
class _Subject:
    start: int
    end: int
    groups: tuple[tuple[str, ...], ...]  # more than one if the name is ambiguous
    cost: float
    is_firm: bool
    is_for_the_rest: bool = False
    is_nominative: bool = True
    led: tuple[str, ...] = ()  # the units that it leads, for which it may speak


class Subjects:
    """`units` are the actors that `everyone` means, and `implied` get what names nobody."""

    def __init__(
        self,
        post: Post,
        mood: Mood,
        actors: Sequence[str],
        units: Sequence[str],
        implied: Collection[str],
    ) -> None:
        self._post, self._mood = post, mood
        self._actors = [id_ for id_ in actors if id_ != post.around.side]
        self._units, self._implied = [id_ for id_ in units if id_ in self._actors], implied
        things = post.around.things
        people = [
            i for i, thing in things.items() if not {"hero", "leader"}.isdisjoint(thing.kinds)
        ]
        # Those whom `I` may mean: a hero or a leader, or else the unit that he is with.
        self._persons = [unit for i in people for unit in ([i] if i in actors else self._led_by(i))]

    def passages(self) -> Iterator[Passage]:
        carried: list[_Subject] = []
        earlier: list[_Subject] = []
        distance = 0.0
        by_sentence = [list(self._subjects(sentence)) for sentence in self._post.sentences]
        names_any = any(s.is_firm and s.cost < -0.3 for subjects in by_sentence for s in subjects)
        named = {
            i for found in by_sentence for s in found if s.is_firm for g in s.groups for i in g
        }
        unnamed = [id_ for id_ in self._actors if id_ not in named]
        for number, sentence in enumerate(self._post.sentences):
            subjects = by_sentence[number]
            firm = [subject for subject in subjects if subject.is_firm]
            whole = range(sentence.start, sentence.end)
            for id_ in self._implied:
                is_anothers = bool(firm) and all(
                    id_ not in s.groups[0] and not s.is_for_the_rest for s in firm
                )
                cost = _ANOTHERS_NAME * is_anothers + _SHOUTED * self._is_shouted(whole, firm)
                yield Passage(number, whole, (id_,), cost)
            for subject in subjects:
                yield from self._addressed(number, self._scope(sentence, subject, firm), subject)
            doers = [subject for subject in firm if subject.is_nominative]
            before = (
                range(sentence.start, self._post.phrase_at[doers[0].start].start)
                if doers
                else whole
            )
            distance += _NEW_PARAGRAPH * sentence.opens_paragraph
            if any(self._post.words[at].token.kind != "mark" for at in before):
                for subject in carried:
                    cost = self._carry_cost(number, before, distance) + _CARRIED * (
                        bool(subjects) + 2 * (firm != doers)
                    )
                    yield from self._addressed(number, before, replace(subject, cost=cost))
                for subject in earlier[-_MOST_MENDED:] if self._corrects(number, before) else ():
                    if subject not in carried:
                        yield from self._addressed(number, before, replace(subject, cost=0))
                if not firm:
                    yield from self._guesses(number, whole, unnamed, is_first=not names_any)
            if names_any:
                yield from self._by_unknown_names(number, sentence, unnamed)
            earlier += firm
            if subjects:
                carried, distance = firm[-1:] or [*carried[:1], *subjects][-3:], 0
            else:
                distance += 0.05 * (not self._post.sentences[number - 1].is_heading)

    def _by_unknown_names(
        self, number: int, sentence: Sentence, actors: Sequence[str]
    ) -> Iterator[Passage]:
        """Among orders, `the diggers stand ready` is for one of those whom he has not named."""
        post = self._post
        for phrase in sentence.phrases:
            words = [at for at in phrase if post.words[at].is_word]
            first = next((at for at in words if not self._is_small_word(at)), None)
            if first is None or not post.is_plain(first) or post.preposition(first):
                continue
            grammar = post.words[first].grammar
            is_a_name = grammar.is_noun or not grammar.is_russian
            is_terse = sum(map(post.is_plain, words)) <= _MOST_UNKNOWN
            if is_a_name and is_terse and any(map(post.is_act, words)):
                names = mask_of(first, first + 1)
                yield from (Passage(number, phrase, (id_,), _UNKNOWN_NAME, names) for id_ in actors)

    def _is_small_word(self, at: int) -> bool:
        return self._post.words[at].is_filler or self._post.means(at, "and", "but")

    def anothers_deeds(self) -> dict[int, float]:
        """By word, the cost of an order in a phrase that tells what someone else does."""
        post, costs = self._post, dict[int, float]()
        for sentence in post.sentences:
            doer = 0.0
            for phrase in sentence.phrases:
                if any(self._may_act(post.mention_at.get(at)) for at in phrase):
                    doer = 0
                elif not (doer and post.means(phrase.start, "and")):
                    doer = self._anothers_deed(phrase)
                costs |= dict.fromkeys(phrase, doer)
        return costs

    def _may_act(self, mention: Mention | None) -> bool:
        post = self._post
        if mention is None or mention.is_pronoun or post.preposition(mention.start):
            return False
        best = max(mention.things.values())
        return any(
            post.around.is_own(id_) and how > best - 0.1 for id_, how in mention.things.items()
        )

    def _anothers_deed(self, phrase: range) -> float:
        post = self._post
        verb = next((at for at in phrase if post.is_act(at)), None)
        if verb is None:
            return 0
        grammar = post.words[verb].grammar
        if grammar.is_russian and not grammar.is_third_person:
            return 0
        for at in range(phrase.start, verb):
            word = post.words[at]
            start = post.mention_at[at].start if at in post.mention_at else at
            if not word.is_word or post.preposition(start) or not word.grammar.may_be_subject:
                continue
            if post.is_named(at) or post.means(at, "enemy", "you"):
                return _ANOTHERS_DEED * (1.5 if post.is_named(at) else 1)
            is_noun = word.grammar.is_noun or (at and post.words[at - 1].is_article)
            if is_noun and post.is_plain(at):
                return _ANOTHERS_DEED * 0.6
        return 0

    def _is_shouted(self, places: range, firm: Sequence[_Subject]) -> bool:
        post = self._post
        is_to_the_gm = post.has(places, "correction")
        return not (firm or is_to_the_gm) and any(
            post.words[at].grammar.is_shouted and post.is_act(at) for at in places
        )

    def _addressed(self, number: int, places: range, subject: _Subject) -> Iterator[Passage]:
        names = mask_of(subject.start, subject.end) if subject.start in places else 0
        for actors in subject.groups:
            yield Passage(number, places, actors, subject.cost, names, subject.is_for_the_rest)
        if subject.led:
            yield Passage(number, places, subject.led, subject.cost + _FOR_HIS_UNIT, names)

    def _corrects(self, number: int, places: range) -> bool:
        start = self._post.sentences[max(0, number - 1)].start
        return any(start <= at < places.stop for at in self._mood.corrections)

    def _carry_cost(self, number: int, places: range, distance: float) -> float:
        post, last = self._post, self._post.sentences[number - 1]
        is_listed = last.is_heading or not any(map(post.is_act, range(last.start, last.end)))
        if post.has(places, "they") or self._corrects(number, places):
            return _BY_PRONOUN + distance
        return distance + (0 if is_listed else _CARRIED)

    def _guesses(
        self, number: int, places: range, unnamed: Sequence[str], *, is_first: bool
    ) -> Iterator[Passage]:
        post = self._post
        if len(self._actors) == 1 and self._actors[0] in self._implied:
            return
        is_lone = post.has(places, "i") or any(
            post.words[at].grammar.is_verb and not post.words[at].grammar.is_plural for at in places
        )
        for id_ in self._actors:
            cost = (
                _UNNAMED
                + _UNNAMED_AMONG_NAMED * (not is_first) * (1 if id_ in unnamed else 2)
                - 0.1 * (is_lone and id_ in self._persons)
            )
            yield Passage(number, places, (id_,), cost, is_a_guess=True)
        is_plural = any(
            post.is_act(at) and (word := post.words[at]).grammar.is_verb and word.grammar.is_plural
            and (word.grammar.is_first_person or word.grammar.is_past)
            for at in places
        )  # fmt: skip
        if is_first and (is_plural or any(post.words[at].key == "we" for at in places)):
            yield Passage(number, places, tuple(self._units), _UNNAMED - 0.2, 0, True, True)

    def _scope(self, sentence: Sentence, subject: _Subject, firm: Sequence[_Subject]) -> range:
        """From its own phrase to the next subject's. The first takes the phrases before it too."""
        post, phrase_at = self._post, self._post.phrase_at

        def start_of(one: _Subject) -> int:
            phrase = phrase_at[one.start]
            is_second = any(phrase.start <= other.start < one.start for other in firm)
            rest = [post.words[at].key for at in phrase if not one.start <= at < one.end]
            is_after_a_dash = rest[:1] == ["-"] and len(rest) < 3 and phrase.start > sentence.start
            if is_after_a_dash and not any(s.start in phrase_at[phrase.start - 1] for s in firm):
                return phrase_at[phrase.start - 1].start  # `По оркам — лучники`
            return one.start if is_second and one.is_firm else phrase.start

        is_first = all(other.start >= subject.start for other in firm)
        later = (start_of(other) for other in firm if other.start >= subject.end)
        end = next((at for at in later if at >= subject.end), sentence.end)
        return range(sentence.start if is_first else start_of(subject), end)

    def _subjects(self, sentence: Sentence) -> Iterator[_Subject]:
        post, at = self._post, sentence.start
        last: _Subject | None = None
        while at < sentence.end:
            subject = (
                self._everyone(at, sentence) or self._named(at, sentence, last) or self._pronoun(at)
            )
            if subject is not None:
                yield subject
                last = subject if subject.is_firm else last
            at = (
                subject.end if subject else post.mention_at[at].end if post.is_named(at) else at + 1
            )

    def _everyone(self, at: int, sentence: Sentence) -> _Subject | None:
        post = self._post
        if len(self._units) < 2 or not post.means(at, "all", "others") or post.is_named(at):
            return None
        if at - 1 in post.mention_at and post.words[at].key in ("both", "оба", "обе"):
            return None
        end = post.term_at[at].end
        while end < sentence.end and (
            post.means(end, "army", "others") or post.words[end].is_filler
        ):
            end += 1
        is_epithet = end < sentence.end and (
            end in post.mention_at or (post.is_plain(end) and post.words[end].grammar.is_noun)
        )
        if is_epithet or post.preposition(at) or post.words[at].grammar.keys & {"полный", "full"}:
            return None
        excepted = exceptions(post, range(at, sentence.end))
        phrase = post.phrase_at[at]
        if not any(map(post.is_act, phrase)) and (
            any(map(post.is_plain, phrase)) or post.words[at].token.text.lower() == "всё"
        ):
            return None
        left_out = {id_ for mention in excepted for id_ in self._meant(mention)}
        if excepted and excepted[0].start <= end + 3:
            end = excepted[-1].end
        units = tuple(id_ for id_ in self._units if id_ not in left_out)
        cost = _NAMED + (1 - self._mood.trust[at])
        return _Subject(at, end, (units,), cost, is_firm=True, is_for_the_rest=True)

    def _named(self, at: int, sentence: Sentence, last: _Subject | None) -> _Subject | None:
        post = self._post
        mention = post.mention_at.get(at)
        if mention is None or mention.is_pronoun or not (meant := self._meant(mention)):
            return None
        if at in self._mood.negated or at in self._mood.in_condition:
            return None
        governed = preposition_kind(post.preposition(at))
        sureness = max(meant.values())
        is_by_place = sureness < _SURE_LINK and not meant.keys() & mention.things.keys()
        has_rival = last is not None and last.start in post.phrase_at[at]
        # `отряд Глеба`, `the army in Ford`, `the Ford army`
        is_an_epithet = not post.words[at].grammar.is_russian and post.means(mention.end, "army")
        is_owned = not has_rival and (self._follows_army(at) or is_an_epithet)
        if (
            governed
            and not is_owned
            and (
                last is not None
                or (governed == "to" and at - sentence.start > 1 and not is_by_place)
            )
        ):
            return None
        run = self._run(mention, sentence, has_rival=has_rival)
        ids = tuple(dict.fromkeys(id_ for one in run for id_ in self._meant(one)))
        led = tuple(dict.fromkeys(unit for id_ in ids for unit in self._led_by(id_)))
        if is_owned:
            ids, led, is_by_place, sureness = led or ids, (), False, 1
        groups = (ids,) if len(run) > 1 or mention.is_of_many else tuple((id_,) for id_ in ids)
        is_sure = not (governed or is_by_place) and sureness > max(
            0.6, max(mention.things.values()) - 0.2
        )
        is_firm = is_owned or (is_sure and self._is_doer(run, sentence, last, has_rival=has_rival))
        cost = (_NAMED if is_firm else _NAMED_IN_PASSING) + (1 - sureness) * (
            2.5 if is_by_place else 1
        )
        cost += 0.5 * (1 - self._mood.trust[at]) + _CARRIED * (governed == "to" and not is_owned)
        return _Subject(
            at,
            run[-1].end,
            groups,
            cost,
            is_firm,
            post.means(at - 1, "others"),
            mention.may_act,
            led,
        )

    def _follows_army(self, at: int) -> bool:
        post = self._post
        before = at - 1
        while before > 0 and (
            post.words[before].is_article or preposition_kind(post.words[before].key)
        ):
            before -= 1
        is_aimed = post.preposition(at) in ("на", "к", "to", "по", "против")
        return post.means(before, "army") and not (
            is_aimed or post.preposition(before) or post.is_named(before)
        )

    def _led_by(self, id_: str) -> list[str]:
        links = self._post.around.links.get(id_, {})
        return [other for other, how in links.items() if how > _SURE_LINK and other in self._actors]

    def _is_doer(
        self, run: Sequence[Mention], sentence: Sentence, last: _Subject | None, *, has_rival: bool
    ) -> bool:
        """Whether the names surely begin an order of their own."""
        post, at, end = self._post, run[0].start, run[-1].end
        phrase, is_russian = post.phrase_at[at], post.words[at].grammar.is_russian
        acts_before = any(map(post.is_act, range(phrase.start, at)))
        if not run[0].may_act:  # `Рыцарям атаковать`, but not `Рыцарей лечит Элиан`
            others = (post.mention_at.get(n) for n in range(end, phrase.stop))
            has_doer = any(one and one.may_act and self._may_act(one) for one in others)
            is_a_new_target = post.has(phrase, "correction") and not any(map(post.is_act, phrase))
            is_new = last is None or self._opens_an_order(at, end)
            return is_new and not (acts_before or has_doer or is_a_new_target)
        if has_rival:
            is_sure = max(run[0].things.values()) >= 0.75
            return is_russian and is_sure and any(map(post.is_act, range(end, phrase.stop)))
        if acts_before:
            is_inverted = any(post.preposition(n + 1) for n in range(phrase.start, at - 1))
            return is_russian and (last is None or is_inverted)
        after = range(end, sentence.end)
        has_order = any(
            post.is_act(n) or n in post.mention_at or post.words[n].token.kind == "number"
            for n in after
        )
        return last is None or has_order or post.words[phrase.start].key == "-"

    def _opens_an_order(self, start: int, end: int) -> bool:
        """`…, всадников к броду` does, but not `лечит рыцарей, всадников`."""
        post, phrase = self._post, self._post.phrase_at[start]
        before, after = range(phrase.start, start), range(end, phrase.stop)
        if any(post.words[at].is_word and not post.means(at, "but") for at in before):
            return False
        is_sent = bool(after) and preposition_kind(post.words[end].key) == "to"
        has_verb = any(post.is_act(n) and not post.words[n].grammar.is_third_person for n in after)
        return is_sent or has_verb or post.has(before, "but")

    def _pronoun(self, at: int) -> _Subject | None:
        """`They` are the last of his own to be named in the plural, and `he` in the singular."""
        post = self._post
        if post.words[at].key in ("я", "i") and self._persons and at not in self._mood.in_condition:
            groups = tuple((id_,) for id_ in self._persons)
            return _Subject(at, at + 1, groups, _CARRIED + 0.5 * (1 - self._mood.trust[at]), False)
        is_plural = _PRONOUNS.get(key := post.words[at].key)
        if at + 1 < len(post.words) and post.words[at + 1].grammar.is_verb:
            is_plural = _THAT_ONE.get(key, is_plural)
        if is_plural is None or at in self._mood.in_condition:
            return None
        for mention in reversed(post.mentions):
            is_earlier = mention.end <= at and not mention.is_pronoun
            if is_earlier and post.words[mention.end - 1].grammar.is_plural == is_plural:
                if not (meant := self._meant(mention)):
                    return None
                cost = _BY_PRONOUN + 0.5 * (1 - self._mood.trust[at])
                return _Subject(at, at + 1, (tuple(meant),), cost, is_firm=True)
        return None

    def _run(self, first: Mention, sentence: Sentence, *, has_rival: bool) -> list[Mention]:
        """The names that are listed together with it."""
        post, run = self._post, [first]
        phrase = post.phrase_at[first.start]
        is_alone = not has_rival and not any(map(post.is_act, range(phrase.start, first.start)))
        for other in post.mentions:
            if not run[-1].end <= other.start < sentence.end:
                continue
            is_apart = other.start not in phrase
            is_aimed = preposition_kind(post.preposition(other.start)) not in (None, "with")
            if other.is_pronoun or is_aimed or not self._meant(other):
                break
            between = range(run[-1].end, other.start)
            if not between or any(post.words[at].key in ("-", "а") for at in between):
                break
            has_own_verb = any(map(post.is_act, post.phrase_at[other.start]))
            is_alone &= not post.has(phrase, "correction")
            if not post.are_listed(run[-1], other) or (is_apart and has_own_verb and not is_alone):
                break
            run.append(other)
        return run

    def _meant(self, mention: Mention) -> dict[str, float]:
        """The actors that it fits best."""
        found = dict(among(self._post, mention, self._actors))
        best = max(found.values(), default=0)
        if best < max(mention.things.values()) - 0.35:
            return {}
        return {id_: how for id_, how in found.items() if how > best - 0.02}
