"""Standard output and error, whatever the console can or can't encode."""

import codecs
import io
import sys
from collections.abc import Iterable
from typing import TextIO

from voevoda.core.faults import Fault
from voevoda.core.messages import Text
from voevoda.language.signs import STAND_INS


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lost = error.object[error.start : error.end]
    return "".join(STAND_INS.get(letter, "?") for letter in lost), error.end


def prepare_streams() -> None:
    """Under cp1251 or cp866 a sign that the code page lacks is spelt out, and never a crash."""
    codecs.register_error("voevoda", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # ASCII means that no locale is set, and would turn all Russian into question marks.
            is_unset = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding="utf-8" if is_unset else None, errors="voevoda")


class Terminal:
    """Speaks one language: `--lang`, else the game's once it is known, else the locale's."""

    def __init__(self, chosen: str | None, fallback: str) -> None:
        self._chosen, self.language = chosen, chosen or fallback

    def follow(self, language: str | None) -> None:
        self.language = self._chosen or language or self.language

    def word(self, text: Text) -> str:
        from voevoda.language.translator import Translator

        return Translator(self.language)(text)

    def say(self, text: Text) -> None:
        _print(self.word(text), sys.stdout)

    def hint(self, text: Text) -> None:
        """A remark that is no part of the output, so that a piped post stays clean."""
        _print(self.word(text), sys.stderr)

    def complain(self, faults: Iterable[Fault]) -> None:
        from voevoda.language.translator import Translator

        for line in dict.fromkeys(map(Translator(self.language).fault, faults)):
            _print(line, sys.stderr)


def _print(text: str, stream: TextIO) -> None:
    print("".join(c if c.isprintable() or c in "\n\u00a0" else " " for c in text), file=stream)
