"""Which lines of a pasted post are its own rolls, and which are story or someone's quoted dice."""

import re
from dataclasses import dataclass, replace

from voevoda.core.faults import Fault, Refusal, unreadable, warning
from voevoda.core.messages import Msg
from voevoda.formats.dice.lines import (
    PastedRoll,
    continues,
    has_named_roll,
    is_bare,
    line_refusal,
    looks_like_a_roll,
    rolls_in,
    shortened,
)
from voevoda.formats.files.limits import MAX_PASTE_CHARACTERS
from voevoda.formats.files.text import clean_text

_QUOTE_TAG = re.compile(r"(\[/?quote(?:[= ](?:\"[^\"\n]{0,200}\"|[^\]\n]){0,200}+)?\])", re.I)
# A quotation copied from the screen has such a first line, and nothing to mark its end.
_UNCLOSED_QUOTE = re.compile(r"^\s*>>>|(?:писал\(а\)|\bwrote):\s*$", re.IGNORECASE)


@dataclass(frozen=True)
class DiceLine:
    number: int
    text: str
    doubt: str | None = None  # the key of the message that says why it may not be the post's own

    def rolls(self) -> list[PastedRoll]:
        if self.doubt:
            raise line_refusal(self.doubt, self.text)
        return rolls_in(self.text)


@dataclass(frozen=True)
class Paste:
    lines: list[DiceLine]  # at least one
    warnings: list[Fault]  # about quoted rolls, which are skipped


def read_paste(text: str) -> Paste:
    if len(text) > MAX_PASTE_CHARACTERS:
        raise Refusal(unreadable(Msg("fault-text-too-long", limit=MAX_PASTE_CHARACTERS)))
    own, quoted = _split_off_quotes(clean_text(text))
    lines = _rejoined(own)
    quoted_rolls = [line for line in quoted if has_named_roll(line.text)]
    if quoted or any(has_named_roll(line.text) for line in lines):
        typed, lines = len(lines), [line for line in lines if looks_like_a_roll(line.text)]
        if quoted or len(lines) < typed:  # a bare number may then be a post number or a like count
            lines = [
                replace(line, doubt="dice-bare") if is_bare(line.text) else line for line in lines
            ]
    if not lines:
        raise Refusal(unreadable(Msg("dice-only-quoted" if quoted else "fault-empty")))
    warnings = [
        replace(warning(Msg("dice-quoted", text=shortened(line.text))), line=line.number)
        for line in quoted_rolls
    ]
    return Paste(lines, warnings)


def _split_off_quotes(text: str) -> tuple[list[DiceLine], list[DiceLine]]:
    """The post's own text and the quoted text, each without empty lines."""
    own: list[DiceLine] = []
    quoted: list[DiceLine] = []
    inside: list[DiceLine] = []  # of the [quote] that is open
    depth = doubted = 0
    doubt = None
    for number, line in enumerate(text.split("\n"), 1):
        for index, piece in enumerate(_QUOTE_TAG.split(line)):
            if index % 2 and not piece.startswith("[/"):
                depth += 1
            elif index % 2 and depth:
                depth -= 1
                if not depth:
                    quoted += inside
                    inside = []
            elif index % 2:  # the copy began inside a quotation
                own[doubted:], doubted = map(_in_doubt, own[doubted:]), len(own)
            elif not piece.strip():
                continue
            elif depth:
                inside.append(DiceLine(number, piece))
            elif re.match(r"\s*>(?!>>)", line):
                quoted.append(DiceLine(number, piece))
            else:
                doubt = "dice-open-quote" if _UNCLOSED_QUOTE.search(piece) else doubt
                own.append(DiceLine(number, piece, doubt))
    return [*own, *map(_in_doubt, inside)], quoted


def _in_doubt(line: DiceLine) -> DiceLine:
    return replace(line, doubt="dice-open-quote")


def _rejoined(lines: list[DiceLine]) -> list[DiceLine]:
    """With each roll that a bot printed on several lines made into one."""
    whole: list[DiceLine] = []
    parts = 0
    for line in lines:
        # At most the dice, the faces and the total.
        if 0 < parts < 3 and continues(whole[-1].text, line.text):
            whole[-1] = replace(whole[-1], text=f"{whole[-1].text} {line.text}")
            parts += 1
        else:
            whole.append(line)
            parts = 1
    return whole
