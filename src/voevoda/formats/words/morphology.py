"""Whether two words are inflected forms of the same word."""

import re
from functools import cache, lru_cache
from typing import Any

from voevoda.formats.words.tokens import Token

_RUSSIAN = re.compile("[а-яё]", re.IGNORECASE)
_MIN_WORD_LENGTH = 3  # dictionaries take shorter words for abbreviations, and stems for one another
# The two aspects of a verb give one order, but the dictionary does not link them.
_ASPECTS = """
    блокировать заблокировать | бросать бросить | вводить ввести | вставать встать
    выдвигаться выдвинуться | вызывать вызвать | вырываться вырваться | выхватывать выхватить
    выходить выйти | давать дать | догонять догнать | захватывать захватить | идти пойти
    настигать настигнуть | обезоруживать обезоружить | обстреливать обстрелять | обходить обойти
    оставлять оставить | отдавать отдать | отменять отменить | отрываться оторваться
    перевязывать перевязать | передавать передать | перезаряжать перезарядить
    перемещаться переместиться | перестраиваться перестроиться | перехватывать перехватить
    переходить перейти | покидать покинуть | пополняться пополниться | посылать послать
    принимать принять | распускать распустить | скрываться скрыться | соглашаться согласиться
    созывать созвать | стрелять выстрелить | строиться построиться | уклоняться уклониться
    усиливать усилить | уходить уйти | нанимать нанять | накладывать наложить | отравлять отравить
"""
_VERBS = _ASPECTS.replace("|", " ").split()
_ONE_ASPECT = dict(zip(_VERBS[::2], _VERBS[1::2], strict=True))


@cache
def analyser() -> Any:
    import pymorphy3

    return pymorphy3.MorphAnalyzer()


@lru_cache(maxsize=50_000)
def stem(language: str, word: str) -> str:
    import snowballstemmer

    # A stemmer keeps state while it works, so threads can't share one.
    return str(snowballstemmer.stemmer(language).stemWord(word))


def is_russian(token: Token) -> bool:
    return _RUSSIAN.search(token.text) is not None


@lru_cache(maxsize=50_000)
def _lemmas(key: str) -> frozenset[str]:
    if len(key) < _MIN_WORD_LENGTH:
        return frozenset()
    # `атакованы` says the opposite of `атакуют`.
    return frozenset(
        f"{_ONE_ASPECT.get(form.normal_form, form.normal_form)} {'pssv' in form.tag}"
        for form in analyser().parse(key)
    )


@lru_cache(maxsize=50_000)
def _tags(key: str) -> tuple[Any, ...]:
    return tuple(form.tag for form in analyser().parse(key))


def _is_always(token: Token, *grammemes: str) -> bool:
    return is_russian(token) and all(set(grammemes) <= tag.grammemes for tag in _tags(token.key))


def is_imperative(token: Token) -> bool:
    return _is_always(token, "impr")


def is_object_of(name: Token, verb: Token) -> bool:
    """In `Пехоту атакуют лучники` the first name is not the one who acts."""
    if not (is_russian(name) and _is_always(verb, "3per")):
        return False
    tags = [tag for tag in _tags(name.key) if "Surn" not in tag]  # `Волков` is a man too
    return any("accs" in tag for tag in tags) and not any("nomn" in tag for tag in tags)


@lru_cache(maxsize=50_000)
def roots(key: str) -> frozenset[str]:
    """Stems catch the made-up names that the dictionary takes for something else."""
    root = stem("russian", key)
    return _lemmas(key) | ({f"{root}-"} if len(root) >= _MIN_WORD_LENGTH else set())


@lru_cache(maxsize=50_000)
def _english_stem(word: str) -> str:
    return stem("english", word.casefold())


def is_form_of_word(typed: Token, word: Token) -> bool:
    """For the words of the grammar: `атакуют` is `атаковать`, and `attacks` is `attack`."""
    if typed.kind != "word" or word.kind != "word" or is_russian(typed) != is_russian(word):
        return False
    if is_russian(typed):
        is_related = not _lemmas(typed.key).isdisjoint(_lemmas(word.key))
        # `если атакуют` is what others do, and `если атакую` would be its opposite.
        return is_related and not _is_always(word, "3per", "plur")
    return len(word.key) >= _MIN_WORD_LENGTH and _english_stem(typed.text) == _english_stem(
        word.text
    )


def is_form_of_name(typed: Token, word: Token) -> bool:
    """English names have no forms: `archer` and `archers` may well be two units."""
    if not (is_russian(typed) and is_russian(word)):
        return False
    return not roots(typed.key).isdisjoint(roots(word.key))
