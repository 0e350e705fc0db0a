"""The GM's own wording of a post's sentences.

He rewrites an example, in which braces mark what varies: `{Knights} strike {Riders}: {2 damage}.`
His wording stands for that variant of the message alone, so that a verb which he wrote for a
plural name is never put after a singular one.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg, Text, joined
from voevoda.language.translator import Translator
from voevoda.render.posts.prose import form_of

_GAP = re.compile(r"\{([^{}]*)\}")
_CASES = ("accs", "gent", "datv", "ablt")
# The accusative and the genitive often look alike, and then the word before tells them apart.
_BEFORE_GENITIVE = re.compile(
    r"\b(у|от|из|до|для|без|против|около|возле|мимо|после|вокруг|среди|из-за|из-под) $",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Wording:
    language: str
    key: str
    example: dict[str, str | int]  # the arguments that choose the message's variant
    typed: str
    parts: tuple[str, ...]  # his words, then an argument such as `unit` or `unit-gent`, by turns


@dataclass(frozen=True)
class Sentence:
    """One variant of a message, as it has occurred in a game."""

    key: str
    example: dict[str, str | int]
    outline: str

    @property
    def gaps(self) -> list[str]:
        return _GAP.findall(self.outline)

    @property
    def text(self) -> str:
        def shown(gap: re.Match[str]) -> str:
            value = self.example[gap[1]]
            return " " * str(value).startswith(" ") + f"{{{_shown(value)}}}"

        return _GAP.sub(shown, self.outline)

    @property
    def has_words(self) -> bool:
        """A lone word, such as a point of the compass, is no sentence."""
        return " " in self.outline and any(map(str.isalpha, _GAP.sub("", self.outline)))

    @property
    def is_clear(self) -> bool:
        """No two gaps look alike."""
        return len({_shown(self.example[gap]) for gap in self.gaps}) == len(set(self.gaps))


def sentence_of(message: Msg, translate: Translator) -> Sentence:
    values = translate.values(message)
    return Sentence(message.key, values, translate.outline(message.key, values))


def wording_of(sentence: Sentence, typed: str, translate: Translator) -> Wording:
    """Refuses braces that hold nothing of the example's."""
    parts = _GAP.split(typed)
    if any(brace in words for words in parts[::2] for brace in "{}"):
        raise Refusal(unreadable(Msg("publish-wording-brace")))
    forms = list(_forms(sentence, translate))
    for at in range(1, len(parts), 2):
        fitting = [
            name for name, shown in forms if shown.casefold() == parts[at].strip().casefold()
        ]
        if not fitting:
            known = joined(f"{{{_shown(sentence.example[gap])}}}" for gap in sentence.gaps)
            key = "publish-wording-gap" if sentence.gaps else "publish-wording-no-gaps"
            raise Refusal(unreadable(Msg(key, gap=parts[at], known=known)))
        if _BEFORE_GENITIVE.search(parts[at - 1]):
            fitting.sort(key=lambda name: not name.endswith("-gent"))
        # Gaps that look alike are taken in their order.
        own = [name for name in fitting if name in sentence.gaps and name not in parts[1:at:2]]
        parts[at] = own[0] if own and fitting[0] in parts[1:at:2] else fitting[0]
    return Wording(translate.language, sentence.key, sentence.example, typed, tuple(parts))


class Rewording:
    """Puts the GM's wordings in place of ours."""

    def __init__(self, wordings: Iterable[Wording], translate: Translator) -> None:
        self._translate = translate
        self._own: dict[str, dict[str, Wording]] = {}
        for wording in wordings:
            if wording.language == translate.language and translate.knows(wording.key):
                outline = translate.outline(wording.key, wording.example)
                self._own.setdefault(wording.key, {})[outline] = wording

    def find(self, sentence: Sentence) -> Wording | None:
        return self._own.get(sentence.key, {}).get(sentence.outline)

    def __call__(self, message: Msg) -> Text:
        """Ours stays where a name can't be put in the case that he asked for."""
        if message.key not in self._own:
            return message
        if (wording := self.find(sentence_of(message, self._translate))) is None:
            return message
        parts = [
            self._value(part, message.args) if at % 2 else part
            for at, part in enumerate(wording.parts)
        ]
        return message if None in parts else joined((p for p in parts if p is not None), "")

    def _value(self, gap: str, args: Mapping[str, Text]) -> Text | None:
        name, _, case = gap.partition("-")
        return args[gap] if gap in args else form_of(args[name], case, self._translate)


def _forms(sentence: Sentence, translate: Translator) -> Iterator[tuple[str, str]]:
    """What braces may hold: the example's own gaps first, then the same names in other cases."""
    yield from ((gap, _shown(sentence.example[gap])) for gap in sentence.gaps)
    for name in dict.fromkeys(gap.partition("-")[0] for gap in sentence.gaps):
        yield name, _shown(sentence.example[name])
        for case in _CASES if translate.language == "ru" else ():
            if form := form_of(str(sentence.example[name]), case, translate):
                yield f"{name}-{case}", form


def _shown(value: str | int) -> str:
    return str(value).strip().replace("{", "(").replace("}", ")")
