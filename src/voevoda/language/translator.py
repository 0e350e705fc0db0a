"""Translates messages with Fluent catalogues, loading each only when one of its keys is used."""

import sys
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import cast

from babel import Locale
from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.types import FluentInt, FluentType

from voevoda.core.faults import Fault, Kind
from voevoda.core.messages import Joined, Msg, Term, Text
from voevoda.registry import system_folder

# Fluent caps an argument's length against hostile catalogues; ours need long lists of names.
resolver.MAX_PART_LENGTH = sys.maxsize
_ANY_TABLE = "story-term"  # the names that mean the same in every table
_HUGE = 10**15  # Fluent fails on much longer numbers, and a float loses their digits


def catalogue_file(name: str, language: str) -> Traversable:
    """Our own catalogue of that name, or else that of the system so named."""
    own = files("voevoda.language") / "locale" / language / f"{name}.ftl"
    return own if own.is_file() else system_folder(name) / "locale" / f"{language}.ftl"


def _capitalised(text: str) -> FluentType:
    return text if isinstance(text, _Gap) else cast("FluentType", text[:1].upper() + text[1:])


def _unstopped(sentence: str) -> FluentType:
    return (
        sentence if isinstance(sentence, _Gap) else cast("FluentType", sentence.removesuffix("."))
    )


class _Gap(FluentType):
    """An argument that chooses variants by its value, and is printed as `{name}`."""

    name: str

    def format(self, locale: Locale) -> str:
        return f"{{{self.name}}}"


class _TextGap(_Gap, str): ...  # type: ignore[misc]  # Fluent needs its own `format`


class _CountGap(_Gap, FluentInt): ...


@cache
def _bundle(name: str, language: str) -> FluentBundle:
    functions = {"CAPITALISED": _capitalised, "UNSTOPPED": _unstopped}
    bundle = FluentBundle([language], use_isolating=False, functions=functions)
    bundle.add_resource(FluentResource(catalogue_file(name, language).read_text(encoding="utf-8")))
    return bundle


class Translator:
    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, text: Text) -> str:
        if isinstance(text, str):
            return text
        if isinstance(text, Msg):
            return self._message(text)
        if isinstance(text, Joined):
            return self(text.separator).join(map(self, text.parts))
        if isinstance(text, Term):
            keys = (f"{prefix}-{text.id}" for prefix in (text.prefix, _ANY_TABLE))
            key = next(filter(self.knows, keys), None)
            return self._message(Msg(key, count=text.count)) if key else text.id.replace("_", " ")
        return self._number(text)

    def fault(self, fault: Fault) -> str:
        """`file:line: path: cause. Hint?`"""
        place = ":".join(str(part) for part in (fault.file, fault.line) if part)
        mark = self(Msg("fault-warning")) if fault.kind is Kind.WARNING else ""
        cause = " ".join(self(part) for part in (fault.message, fault.hint) if part)
        return ": ".join(filter(None, (place, mark, ".".join(map(str, fault.path)), cause)))

    def knows(self, key: str) -> bool:
        return self._catalogue(key).has_message(key)

    def _catalogue(self, key: str) -> FluentBundle:
        return _bundle(key.partition("-")[0], self.language)

    def values(self, message: Msg) -> dict[str, str | int]:
        """Its arguments in words. Counts stay numbers, for the catalogue to choose a plural by."""
        return {
            name: value if isinstance(value, int) and 0 <= value < _HUGE else self(value)
            for name, value in message.args.items()
        }

    def outline(self, key: str, values: Mapping[str, str | int]) -> str:
        """The variant of a message that these values choose, with `{name}` for each not empty."""
        gaps = {n: _CountGap(v) if isinstance(v, int) else _TextGap(v) for n, v in values.items()}
        for name, gap in gaps.items():
            gap.name = name
        bundle = self._catalogue(key)
        pattern = bundle.get_message(key).value
        assert pattern is not None
        # `format_pattern` would turn the gaps of counts back into numbers.
        current = resolver.CurrentEnvironment(
            args=gaps | {n: v for n, v in values.items() if v == ""}
        )
        return str(pattern(resolver.ResolverEnvironment(bundle, [], current=current)))

    def _message(self, message: Msg) -> str:
        bundle = self._catalogue(message.key)
        pattern = bundle.get_message(message.key).value
        assert pattern is not None
        worded, errors = bundle.format_pattern(pattern, self.values(message))
        if errors:
            raise LookupError(f"{message.key} ({self.language}): {errors[0]}")
        return str(worded)

    def _number(self, number: float) -> str:
        if isinstance(number, int) and abs(number) >= _HUGE:
            return str(number).replace("-", "−")
        digits = f"{number:.3f}".rstrip("0").rstrip(".").replace("-", "−")
        return digits.replace(".", ",") if self.language == "ru" else digits
