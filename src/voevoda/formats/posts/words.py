"""A post as words, each with what the dictionaries know of it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from voevoda.core.spelling import canonical
from voevoda.formats.words.morphology import analyser, stem
from voevoda.formats.words.numbers import number_of as parse_number
from voevoda.formats.words.tokens import Token, tokens_of

_CYRILLIC = re.compile("[а-я]")
_LOOKALIKES = str.maketrans("aceopxykëё’", "асеорхукее'", "\u0301")
_RARE = 0.04  # the dictionary's share for a parse that is not worth trying
_PAST = frozenset(
    """was were had did said told went came took gave made saw stood held fell rode ran struck
    fought fled lost sent threw drew swung broke knew thought began wrote led sat spoke swore taught
    kept won beat dug""".split()  # noqa: SIM905
)
_NOT_PAST = frozenset(
    "red need speed feed bleed proceed forced planned prepared mounted ranged called wounded "  # noqa: SIM905
    "armed armoured hundred sacred indeed steed seasoned trained supposed".split()
)
# They join or point, and say nothing by themselves.
_FILLERS = frozenset(
    """a an the my our his its their this that these those please will shall is are be am let let's
    lets just then now we we'll i'll gonna going have has do does of own
    мой наш свой этот тот пусть пускай пожалуйста плз быть же уж вот ну давай давайте мы тут там это
    просто прямо еще уже только""".split()  # noqa: SIM905
)
_IRREGULAR = {
    "goes": "go",
    "does": "do",
    "men": "man",
    "wolves": "wolf",
    "elves": "elf",
    "dwarves": "dwarf",
}
_ARTICLES = frozenset(("a", "an", "the", "my", "our", "his", "their", "your", "its"))
_PREPOSITIONS = {
    word: kind
    for kind, words in {
        "to": "в во на к ко до по против → to towards toward into onto in at on upon against vs",
        "from": "из от from off",
        "via": "через сквозь via through across",
        "with": "с со with using",
        "for": "для за for of",
        "near": "у возле около перед под над рядом мимо near by beside around",
    }.items()
    for word in words.split()
}
_NUMBERS = {
    "единичка": 1,
    "троечка": 3,
    "двоечка": 2,
    "пара": 2,
    "couple": 2,
    "двое": 2,
    "трое": 3,
    "четверо": 4,
} | {
    word: number
    for words in (
        "ноль один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать",
        "нуль единица двойка тройка четверка пятерка шестерка семерка восьмерка девятка десятка",
        "zero one two three four five six seven eight nine ten eleven twelve",
    )
    for number, word in enumerate(words.split())
}
_ORDINALS = {
    word: number
    for words in (
        "первый второй третий четвертый пятый шестой седьмой восьмой девятый десятый одиннадцатый "
        "двенадцатый тринадцатый четырнадцатый пятнадцатый шестнадцатый семнадцатый восемнадцатый "
        "девятнадцатый двадцатый",
        "first second third fourth fifth sixth seventh eighth ninth tenth",
    )
    for number, word in enumerate(words.split(), 1)
}


@dataclass(frozen=True, slots=True)
class Grammar:
    key: str
    keys: frozenset[str]  # the word, its dictionary forms, and its stem if it has none
    stem: str
    is_russian: bool
    is_known: bool = False  # to the Russian dictionary
    is_verb: bool = False
    is_past: bool = False
    is_plural: bool = False
    is_first_person: bool = False
    is_third_person: bool = False
    is_shouted: bool = False  # an imperative to one person
    is_noun: bool = False
    is_adjective: bool = False
    may_be_subject: bool = True


@dataclass(frozen=True, slots=True)
class Word:
    token: Token
    key: str
    grammar: Grammar

    @property
    def is_word(self) -> bool:
        return self.token.kind == "word"

    @property
    def is_filler(self) -> bool:
        return not self.grammar.keys.isdisjoint(_FILLERS)

    @property
    def is_article(self) -> bool:
        return self.key in _ARTICLES


def words_of(text: str) -> list[Word]:
    return [_word(token) for token in tokens_of(text)]


def key_of(typed: str) -> str:
    key = canonical(typed)
    return key.translate(_LOOKALIKES) if _CYRILLIC.search(key) else key.replace("’", "'")


def stem_of(key: str) -> str:
    key = _IRREGULAR.get(key, key)
    return stem("russian" if _CYRILLIC.search(key) else "english", key.removesuffix("'s"))


def _word(token: Token) -> Word:
    if token.kind != "word":
        return Word(token, token.key, Grammar(token.key, frozenset(), token.key, False))
    key = key_of(token.text)
    return Word(token, key, grammar_of(key))


@lru_cache(maxsize=50_000)
def grammar_of(key: str) -> Grammar:
    root = stem_of(key)
    if not _CYRILLIC.search(key):
        is_past = key in _PAST or (key.endswith("ed") and key not in _NOT_PAST)
        keys = {key, f"{root}-"}
        return Grammar(
            key,
            frozenset(keys),
            root,
            False,
            is_past=is_past,
            is_plural=key.endswith(("s", "men", "ry")),
        )
    every = analyser().parse(key)
    if key.endswith("шли"):  # `вышли` is seldom a form of `выслать`
        every = [form for form in every if form.tag.tense == "past"] or every
    forms = [form for form in every if form.score >= _RARE * every[0].score]
    is_known, tag = bool(analyser().word_is_known(key)), every[0].tag
    keys = {key, *(form.normal_form.replace("ё", "е") for form in forms)}
    is_verb = tag.POS in ("VERB", "INFN")
    past = sum(form.score for form in every if form.tag.POS == "VERB" and form.tag.tense == "past")
    return Grammar(
        key,
        frozenset(keys if is_known else (*keys, f"{root}-")),
        root,
        is_russian=True,
        is_known=is_known,
        is_verb=is_verb,
        is_past=is_known and past > 0.5 * sum(form.score for form in every),
        is_plural=any(form.tag.number == "plur" for form in forms[:2]),
        is_first_person=any(form.tag.person == "1per" or "incl" in form.tag for form in forms),
        is_third_person=tag.person == "3per" and is_verb,
        is_shouted={"impr", "sing", "excl"} in tag,
        is_noun=tag.POS == "NOUN",
        is_adjective=tag.POS in ("ADJF", "PRTF") or not keys.isdisjoint(_ORDINALS),
        may_be_subject=any(form.tag.case == "nomn" for form in (forms if is_known else every[:2])),
    )


def preposition_kind(key: str) -> str | None:
    return _PREPOSITIONS.get(key)


def number_of(word: Word) -> float | None:
    """A number in figures or in words."""
    if word.token.kind == "number":
        return parse_number(word.key, whole=False)
    return next((_NUMBERS[key] for key in word.grammar.keys if key in _NUMBERS), None)


def ordinal_of(word: Word) -> int | None:
    return next((_ORDINALS[key] for key in word.grammar.keys if key in _ORDINALS), None)
