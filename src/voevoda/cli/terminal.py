"""Standard output and error."""

import io
import sys
from collections.abc import Iterable
from typing import TextIO

from voevoda.core.faults import Fault
from voevoda.core.messages import Text


def prepare_streams() -> None:
    """Always UTF-8: on Windows a pipe would get a code page, which may lack Russian."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


class Terminal:
    """Prints in one language: `--lang`, else the game's once it is known, else the locale's."""

    def __init__(self, chosen: str | None, fallback: str) -> None:
        self._chosen, self.language = chosen, chosen or fallback

    def use_language(self, language: str | None) -> None:
        self.language = self._chosen or language or self.language

    def translate(self, text: Text) -> str:
        from voevoda.language.translator import Translator

        return Translator(self.language)(text)

    def say(self, text: Text) -> None:
        _print(self.translate(text), sys.stdout)

    def hint(self, text: Text) -> None:
        """A remark that is no part of the output, so that a piped post stays clean."""
        _print(self.translate(text), sys.stderr)

    def print_faults(self, faults: Iterable[Fault]) -> None:
        from voevoda.language.translator import Translator

        for line in dict.fromkeys(map(Translator(self.language).fault, faults)):
            _print(line, sys.stderr)


def _print(text: str, stream: TextIO) -> None:
    print("".join(c if c.isprintable() or c in "\n\u00a0" else " " for c in text), file=stream)
