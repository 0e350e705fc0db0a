"""A Russian name's number and cases. A doubtful form is None, never a guess."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from voevoda.formats.words.morphology import analyser

THING = "into"  # the accusative of a place or a thing, as in `идти в Брод`
OUT_OF = "from"  # the genitive of one, as in `из Брода`

_WORD = re.compile(r"[а-яё]+", re.IGNORECASE)
_ORDINAL = re.compile(r"(\d+-)(й|я|е)")
_SHIP = re.compile(r"«([^«»]+)»")
_FIRST = {"й": "первый", "я": "первая", "е": "первое"}
_UNLIKELY = frozenset(("Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Arch"))
_LONG_ENOUGH_TO_GUESS = 8
_MAX_NAME_LENGTH = 100
_HARD = "бвгдзклмнпрстфх"
# For made-up names, which no dictionary has: `Тугор`, `Рогнеда`, `Нукеры`.
_OF_A_MAN = {"gent": "а", "datv": "у", "accs": "а", "ablt": "ом"}
_AFTER_A = {"gent": "ы", "datv": "е", "accs": "у", "ablt": "ой", THING: "у"}
_AFTER_Y = {"datv": "ам", "ablt": "ами", THING: "ы"}
# The dictionary lacks these, or knows them as things or as women: a `кнехт` is its bollard.
_FIGHTERS = frozenset(
    """аркебузиры берсерки бонды варги велиты гастаты големы гренадеры гридни катафракты кирасиры
    клоны кмети кнехты легионеры огры панцирники пельтасты принципы скелеты триарии хирдманы
    хобиларии хускарлы""".split()  # noqa: SIM905
)
_MACHINES = ("лёты", "леты", "мёты", "меты", "ходы", "возы", "носцы", "катера")
# By a word's ending, one that is declined the same way.
_MODELS = {"ы": "воины", "ки": "мечники", "ги": "мечники", "ии": "пролетарии", "и": "олени"}


@dataclass(frozen=True, slots=True)
class _Borrowed:
    """A form of a word, with its ending and its grammar taken from a model's."""

    stem: str
    cut: int  # the length of the model's stem
    model: Any

    @property
    def tag(self) -> Any:
        return self.model.tag

    @property
    def word(self) -> str:
        return self.stem + str(self.model.word[self.cut :])

    def inflect(self, grammemes: set[str]) -> "_Borrowed":
        return _Borrowed(self.stem, self.cut, self.model.inflect(grammemes))


@dataclass(frozen=True, slots=True)
class _Phrase:
    """Adjectives, the word that they agree with, and whatever follows it."""

    words: tuple[str, ...]
    forms: tuple[Any, ...]  # of the adjectives, then of that word


@lru_cache(maxsize=10_000)
def is_plural(name: str) -> bool | None:
    name = ship[1] if (ship := _SHIP.fullmatch(name)) else name
    if phrase := _phrase(name, is_thing=False):
        return bool(phrase.forms[-1].tag.number == "plur")
    first = name.partition(" ")[0].lower()
    if not _is_made_up(first) or " и " in name or first[-1] in "иеяюйь":
        return None
    return first.endswith("ы")


@lru_cache(maxsize=10_000)
def declined(name: str, case: str) -> str | None:
    """`case` is `gent`, `datv`, `accs` or `ablt` for the living, or `THING` or `OUT_OF`.

    That tells `Стрелки`, the men, from `Стрелки`, the arrows.
    """
    if ship := _SHIP.fullmatch(name):
        inner = declined(ship[1], case)
        return inner and f"«{inner}»"
    is_thing, case = case in (THING, OUT_OF), "gent" if case == OUT_OF else case
    if (phrase := _phrase(name, is_thing=is_thing)) is None:
        first, space, rest = name.partition(" ")
        changed = _by_its_ending(first, case) if not rest or rest.isdecimal() else None
        return changed and f"{changed}{space}{rest}"
    head = phrase.forms[-1]
    tag, case = head.tag, "accs" if case == THING else case
    is_alive = not is_thing and (tag.animacy == "anim" if tag.POS == "NOUN" else name[0].isalpha())
    if not is_thing and tag.number == "plur" and _is_made_up(head.word):
        is_alive = not head.word.endswith(_MACHINES)  # the dictionary only guesses
    cases = [case] * len(phrase.forms)
    if case == "accs" and (tag.number == "plur" or tag.gender != "femn"):
        is_neuter = tag.number == "sing" and tag.gender == "neut"
        cases = ["gent" if is_alive and not is_neuter else "nomn"] * len(cases)
        if tag.number == "sing" and head.word[-1] in "ая":  # `Старого Воеводу`
            cases[-1] = case
    changed_words = list(map(_inflected, phrase.words, phrase.forms, cases))
    rest_words = list(phrase.words[len(changed_words) :])
    if is_alive and tag.number == "sing":
        rest_words = _personal_names(rest_words, case, is_a_man=tag.gender == "masc")
    if None in changed_words:
        return None
    return " ".join([*filter(None, changed_words), *rest_words])


@lru_cache(maxsize=10_000)
def gender_of(name: str) -> str | None:
    """`masc`, `femn`, `neut`, or `plur` for any plural."""
    if is_plural(name):
        return "plur"
    phrase = _phrase(name, is_thing=False)
    gender = phrase and phrase.forms[-1].tag.gender
    return str(gender) if gender else None


@lru_cache(maxsize=10_000)
def agreeing(predicate: str, gender: str) -> str:
    """`не двигалась или бежала` from the masculine: its first verb, and those joined to it."""
    words, has_verb = predicate.split(" "), False
    for at, word in enumerate(words):
        if has_verb and words[at - 1] not in ("и", "или", "не"):
            continue
        if (form := _finite_form(word)) is not None:
            has_verb = True
            if (gender == "plur" or form.tag.gender) and (changed := form.inflect({gender})):
                words[at] = changed.word
    return " ".join(words)


def _finite_form(word: str) -> Any:
    forms = analyser().parse(word) if _is_known(word) and word.islower() else []
    if any(form.tag.POS == "NOUN" and form.tag.case == "nomn" for form in forms):
        return None
    finite = [form for form in forms if form.tag.POS in ("VERB", "ADJS", "PRTS")]
    finite.sort(key=lambda form: form.tag.POS != "PRTS")  # `воодушевлена`, with one `н`
    return next((f for f in finite if {"3per", "sing"} in f.tag or "masc" in f.tag), None)


def as_listed(counted: str) -> str:
    """`дротики` for the `дротика` that stood after a number."""
    words = counted.split(" ")
    if not all(_is_known(word) and not _nominatives(word) for word in words):
        return counted
    forms = [analyser().parse(word)[0].inflect({"plur", "nomn"}) for word in words]
    return counted if None in forms else " ".join(form.word for form in forms)


def _is_known(word: str) -> bool:
    return bool(_WORD.fullmatch(word) and analyser().word_is_known(word.lower()))


def _is_made_up(word: str) -> bool:
    return len(word) > 2 and bool(_WORD.fullmatch(word)) and not _is_known(word)


def _nominatives(word: str) -> list[Any]:
    if word.lower() in _FIGHTERS:
        return [_like_a_model(word.lower())]
    if ordinal := _ORDINAL.fullmatch(word):
        word = _FIRST[ordinal[2]]
    is_regular = len(word) >= _LONG_ENOUGH_TO_GUESS or word.endswith(("ская", "ский"))
    is_double = word[1:].islower() and all(map(_is_known, word.split("-", 1)))  # `Орки-лучники`
    if not (_is_known(word) or is_double or (is_regular and _WORD.fullmatch(word))):
        return []
    return [form for form in analyser().parse(word) if form.tag.case == "nomn"]


def _like_a_model(word: str) -> _Borrowed:
    model = next(model for ending, model in _MODELS.items() if word.endswith(ending))
    form = next(form for form in analyser().parse(model) if {"plur", "nomn"} in form.tag)
    return _Borrowed(word[:-1], len(model) - 1, form)


def _agree(one: Any, other: Any) -> bool:
    if one.tag.number != other.tag.number:
        return False
    return bool(one.tag.number == "plur" or one.tag.gender == other.tag.gender)


def _phrase(name: str, *, is_thing: bool) -> _Phrase | None:
    words = tuple(name.split(" "))
    if len(name) > _MAX_NAME_LENGTH or "и" in words:
        return None
    kind = "inan" if is_thing else "anim"
    best: _Phrase | None = None
    before: list[list[Any]] = []
    for word in words:
        forms = _nominatives(word)
        adjectives = [form for form in forms if form.tag.POS in ("ADJF", "PRTF")]
        nouns = [form for form in forms if form.tag.POS == "NOUN"]
        nouns.sort(key=lambda form: (bool(_UNLIKELY & form.tag.grammemes), kind not in form.tag))
        for head in (*nouns, *adjectives):
            agreeing = [next((f for f in own if _agree(f, head)), None) for own in before]
            if None not in agreeing:
                best = _Phrase(words, (*agreeing, head))
                break
        else:
            # `Чёрный Грым` must not be half declined, but `Первый из равных` may.
            return None if _is_made_up(word) or not best else best
        if not adjectives and word.endswith(("ой", "ый")):  # `Городовой` is listed only as a man
            adjectives = [form for form in nouns if "masc" in form.tag]
        if not adjectives:
            break
        before.append(adjectives)
    is_fixed = best and "Fixd" in best.forms[-1].tag and name.endswith("и")  # `Багги`
    return None if is_fixed else best


def _inflected(word: str, form: Any, case: str) -> str | None:
    if case == "nomn":
        return word
    changed = form.inflect({case})
    if not changed:
        return None
    if ordinal := _ORDINAL.fullmatch(word):  # `1-му`, `1-й`: two letters after a consonant
        ending = changed.word[-2:]
        return f"{ordinal[1]}{ending if ending[0] in _HARD else ending[1]}"
    text: str = changed.word
    return text.upper() if word.isupper() else text.capitalize() if word[0].isupper() else text


def _by_its_ending(word: str, case: str) -> str | None:
    """A lone name that ends in a consonant may be a woman's, which would not change."""
    if not _is_made_up(word) or word[-2] not in _HARD + "жшчщ" * (case != "ablt"):
        return None
    ending = {"а": _AFTER_A, "ы": _AFTER_Y}.get(word[-1], {}).get(case)
    return ending and word[:-1] + ("и" if ending == "ы" and word[-2] in "гкхжшчщ" else ending)


def _personal_names(words: list[str], case: str, *, is_a_man: bool) -> list[str]:
    """What follows a title or a first name: `Князя Олега`, `Полковника Веру Ланскую`."""
    changed = list(words)
    for at, word in enumerate(words):
        forms = [form for form in _nominatives(word) if form.tag.number == "sing"]
        forms.sort(key=lambda form: not {"Name", "Surn", "Patr"} & form.tag.grammemes)
        if not word.istitle() or not (forms or _is_made_up(word)):
            break
        if forms and "Name" in forms[0].tag and forms[0].tag.gender == "femn":
            is_a_man = False
        if word[-1] in "ая":
            own = _inflected(word, forms[0], case) if forms else _by_its_ending(word, case)
        elif is_a_man and word[-1] in _HARD and not _is_known(word):
            own = word + _OF_A_MAN[case]
        elif is_a_man and forms:
            own = _inflected(word, forms[0], "gent" if case == "accs" else case)
        else:
            own = word
        changed[at] = own or word
    return changed
