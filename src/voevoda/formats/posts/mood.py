"""How far each part of a post is an order, and not a story, a question, a taunt or a plan."""

from dataclasses import dataclass, field
from itertools import pairwise

from voevoda.formats.posts.post import Post, Sentence
from voevoda.formats.posts.words import number_of, ordinal_of, preposition_kind

# How far the words of a phrase are trusted.
_IN_A_STORY, _EXPLAINING, _TOLD, _NOT_NOW = 0.75, 0.45, 0.3, 0.0
# What it costs to take an order from a sentence.
_QUESTION, _TAUNT, _DELAYED, _UNMARKED, _MARKED = 4.0, 2.0, 2.2, 0.9, -0.3
_PLAIN_WORD, _MOST_FOR_PLAIN_WORDS = 0.1, 1.0
_MODALS = frozenset(
    (
        "надо",
        "нужно",
        "быть",
        "стоит",
        "стать",
        "хотеть",
        "следует",
        "сметь",
        "стану",
        "намерен",
        "намерена",
    )
)
_URGING = frozenset(("пошли", "погнали", "поехали", "побежали", "понеслись", "двинули", "полетели"))
_ASKING_IF_TRUE = frozenset(("right", "correct", "верно", "правильно", "ведь", "так", "или", "or"))
_TAG_QUESTION = 3  # words, as in `…, ok?`


@dataclass
class Mood:
    trust: dict[int, float] = field(default_factory=dict)  # by word
    negated: set[int] = field(default_factory=set)
    conditions: list[range] = field(default_factory=list)
    in_condition: set[int] = field(default_factory=set)
    costs: list[float] = field(default_factory=list)  # by sentence
    corrections: list[int] = field(default_factory=list)  # where he changes his mind


def mood_of(post: Post) -> Mood:
    mood = Mood()
    marked = _marked(post)
    is_delayed = not post.has(range(len(post.words)), "others") and any(
        "delay" in term.meanings and post.words[term.start - 1].key != "не" for term in post.terms
    )
    for number, sentence in enumerate(post.sentences):
        _weigh_phrases(post, sentence, mood)
        if number and any(post.words[at].key == "instead" for at in sentence.phrases[-1][:1]):
            mood.corrections.append(sentence.start)
        _find_conditions(post, sentence, mood)
        cost = _cost(post, sentence)
        if number in marked:
            cost += _MARKED
        else:
            cost += _UNMARKED * bool(marked and number < max(marked)) + _DELAYED * is_delayed
        mood.costs.append(cost)
    return mood


def _marked(post: Post) -> set[int]:
    """The sentences that the author sets apart as orders: in bold, or after `Orders:`."""
    marked: set[int] = set()
    is_under_heading = False
    for number, sentence in enumerate(post.sentences):
        places = range(sentence.start, sentence.end)
        colon = next((at for at in places if post.words[at].key == ":"), sentence.start)
        label = range(sentence.start, colon)
        is_labelled = post.has(label, "orders") and len(label) < 6
        is_labelled &= not any(post.words[at].grammar.is_past or post.is_named(at) for at in label)
        is_under_heading |= is_labelled and not post.has(label, "later", "earlier")
        if (sentence.is_bold or is_under_heading) and any(map(post.is_act, places)):
            marked.add(number)
    return marked


def _cost(post: Post, sentence: Sentence) -> float:
    places = range(sentence.start, sentence.end)
    is_tag = len(sentence.phrases) > 1 and len(sentence.phrases[-1]) <= _TAG_QUESTION
    is_tag &= not any(map(post.is_act, sentence.phrases[-1]))
    is_tag &= not any(map(post.is_named, sentence.phrases[-1]))
    is_tag &= not any(post.words[at].key in _ASKING_IF_TRUE for at in sentence.phrases[-1])
    is_unmarked = post.has(places, "question") and post.words[sentence.end - 1].is_word
    is_question = (
        is_unmarked
        or (sentence.is_question and not is_tag)
        or post.has(sentence.phrases[0], "question")
    )
    return (
        _QUESTION * is_question
        + max((_taunt_cost(post, at) for at in places if post.means(at, "you")), default=0)
        + min(_MOST_FOR_PLAIN_WORDS, _PLAIN_WORD * sum(map(post.is_plain, places)))
    )


def _taunt_cost(post: Post, at: int) -> float:
    """`Your orcs run` is a taunt, but one may well shoot `at your orcs`."""
    phrase = post.phrase_at[at]
    if _is_told(post, phrase) and not post.is_named(at + 1):
        return 0  # he speaks to the GM
    if at == phrase[-1] or not post.words[at + 1].is_word:
        return _TAUNT / 6  # `the field is yours`
    is_an_object = post.preposition(at) or any(map(post.is_act, range(phrase.start, at)))
    return _TAUNT / 3 if is_an_object else _TAUNT


def _weigh_phrases(post: Post, sentence: Sentence, mood: Mood) -> None:
    """A time or a denial holds to the end of the sentence, or until `but` or `for now`."""
    lasting = 1.0
    last = 1.0
    is_a_story = False
    for before, phrase in pairwise((range(0), *sentence.phrases)):
        first = next(at for at in phrase if post.words[at].token.kind != "mark" or at == phrase[-1])
        if _answers_no(post, phrase):
            mood.negated.update(before)
        elif _corrects(post, phrase, first):
            mood.corrections.append(phrase.start)
            lasting = lasting if post.has(before, "earlier") else 1.0
        if post.has(phrase, "later", "earlier", "denial") or _is_another_turn(post, phrase):
            lasting = _NOT_NOW
            if _only_says_when(post, phrase):
                mood.trust |= dict.fromkeys(before, _NOT_NOW)
        elif post.has(phrase, "present") or (post.means(first, "but") and lasting == _TOLD):
            lasting = 1.0
        elif post.has(phrase, "doubt"):
            lasting = min(lasting, _TOLD)
        trust = lasting
        if post.words[phrase.start].key == "(" and not _is_told(post, phrase):
            pass  # what is in brackets is said out of character
        elif _is_told(post, phrase):
            trust, is_a_story = min(trust, _TOLD), True
        elif post.means(first, "because", "until") and not post.has(before, "wish"):
            trust = min(trust, _EXPLAINING, last)
        elif is_a_story and any(map(post.is_plain, phrase)) and not _has_figures(post, phrase):
            trust = min(trust, _EXPLAINING if not any(map(post.is_act, phrase)) else _IN_A_STORY)
        elif not any(post.is_act(at) or post.words[at].token.kind == "number" for at in phrase):
            trust = min(trust, last if post.words[phrase.start].key not in ":-" else 1)
        mood.trust |= dict.fromkeys(phrase, last := trust)
        mood.negated.update(_negated(post, phrase))


def _has_figures(post: Post, phrase: range) -> bool:
    return any(post.words[at].token.kind == "number" for at in phrase)


def _is_another_turn(post: Post, phrase: range) -> bool:
    """`next round`, `in two turns` or `on the third turn`."""
    for at in (at for at in phrase if post.means(at, "round")):
        near = range(max(phrase.start, at - 3), min(phrase.stop, at + 3))
        is_counted = any(
            (ordinal_of(post.words[n]) or 0) > 1 and not post.is_named(n) for n in near
        )
        if post.has(near, "next", "previous") or (is_counted and post.preposition(at)):
            return True
        if is_counted and preposition_kind(post.words[min(at + 1, phrase[-1])].key):
            return True
    return False


def _answers_no(post: Post, phrase: range) -> bool:
    """As in `Pursuit: no`."""
    keys = [post.words[at].key for at in phrase if post.words[at].key != "."]
    return keys in (
        [":", "нет"],
        [":", "no"],
        ["-", "нет"],
        ["-", "no"],
        [":", "none"],
        [":", "declined"],
    )


def _corrects(post: Post, phrase: range, first: int) -> bool:
    said = [post.words[at].key for at in phrase if post.words[at].is_word]
    is_bare = said in (
        ["нет"],
        ["не"],
        ["а", "не"],
        ["no"],
        ["nah"],
        ["хотя"],
        ["sorry"],
        ["wait"],
        ["сорри"],
    )
    if said == ["wait"] and post.words[phrase[-1]].key != "wait":
        return False
    if said == ["instead"]:  # it closes the new order
        return False
    return is_bare or post.has(phrase, "correction") or post.words[first].key == "хотя"


def _is_told(post: Post, phrase: range) -> bool:
    is_a_label = (
        len(phrase) < 3 and phrase.stop < len(post.words) and post.words[phrase.stop].key == ":"
    )
    sentence = post.sentence_at[phrase.start]
    is_wished = any(
        post.means(at, "wish") and not post.words[at].grammar.is_past
        for at in range(sentence.start, phrase.start)
    )
    if is_a_label or is_wished:
        return False
    for at in phrase:
        word = post.words[at]
        if not word.grammar.is_past or word.key in _URGING or post.is_named(at):
            continue
        if post.means(at, "orders", "correction"):
            return False
        before = post.words[at - 1] if at else word
        is_perfect = before.key in ("has", "have")
        is_epithet = (before.is_filler and not is_perfect) or preposition_kind(
            before.key
        ) is not None
        if word.grammar.is_russian or not (is_epithet or post.term_at[at].end > at + 1):
            return True
    return False


def _negated(post: Post, phrase: range) -> range:
    for at in phrase:
        term = post.term_at.get(at)
        if term is None or term.start != at or post.is_named(at):
            continue
        if "except" in term.meanings and "but" not in term.meanings:
            if term.end < phrase.stop and number_of(post.words[term.end]) is not None:
                continue  # `minus one`
            verbs = (n for n in range(term.end, phrase.stop) if post.words[n].grammar.is_verb)
            return range(term.end, next(verbs, phrase.stop))
        if "not" not in term.meanings:
            continue
        following = post.words[min(term.end, phrase[-1])]
        if not following.grammar.keys.isdisjoint(_MODALS) or post.words[at].key == "нельзя":
            return phrase
        if following.grammar.is_verb and term.end + 1 >= phrase[-1]:  # `огня не открывать`
            doer = post.mention_at.get(next(n for n in phrase if post.words[n].is_word))
            return (
                range(doer.end, phrase.stop)
                if doer and doer.may_act and not post.preposition(doer.start)
                else phrase
            )
        is_aside = following.grammar.is_russian and not following.grammar.is_verb
        if not (
            is_aside and post.is_plain(term.end) and not following.grammar.is_noun
        ):  # `не раздумывая`
            return range(term.end, phrase.stop)
    return range(0)


def _find_conditions(post: Post, sentence: Sentence, mood: Mood) -> None:
    for phrase in sentence.phrases:
        start = next((at for at in phrase[:3] if post.has(range(at, at + 1), "if")), None)
        if start is None or (post.words[start].key == "should" and start != sentence.start):
            continue
        if post.words[start].key == "при" and not (
            post.is_act(start + 1) or post.has(phrase, "defeat", "wound")
        ):
            continue
        end = phrase.stop
        acts = [post.term_at[at].start for at in phrase if post.is_act(at)]
        before = range(post.term_at[start].end, acts[-1] if acts else 0)
        is_whole = any(post.words[at].grammar.is_verb or post.is_act(at) for at in before)
        is_whole |= post.has(before, "defeat") or (bool(before) and len(sentence.phrases) == 1)
        if is_whole and (phrase is sentence.phrases[-1] or post.has(before, "defeat")):
            end = acts[-1]  # no comma parts it from what follows
        mood.conditions.append(range(start, end))
        mood.in_condition.update(range(start, end))


def _only_says_when(post: Post, phrase: range) -> bool:
    """`…, but tomorrow` puts off what went before it."""
    has_a_verb = any(post.is_act(at) or post.words[at].grammar.is_verb for at in phrase)
    return len(phrase) < 5 and not has_a_verb and not post.has(phrase, "delay", "orders")
