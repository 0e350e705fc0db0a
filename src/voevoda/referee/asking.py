"""Taking the dice that a waiting turn asks for, from wherever they were rolled."""

from dataclasses import replace

from voevoda.core.faults import Fault, Refusal, illegal, unreadable, warning
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.system import Names
from voevoda.files.limits import MAX_PASTE_CHARACTERS
from voevoda.files.pasted_dice import (
    PastedRoll,
    has_forum_dice,
    names_dice,
    rolls_in,
    speaks_of_dice,
)
from voevoda.files.text import clean_text
from voevoda.referee.events import DiceWanted
from voevoda.referee.game import Game


def dice_question(game: Game) -> Text | None:
    if (wanted := game.dice_wanted) is None:
        return None
    what = roll_purpose(wanted.name, game.position.names)
    return Msg("rosters-dice-question", what=what, **_figures(wanted))


def roll_purpose(roll: str, names: Names) -> Text:
    """`wolves.attack` as `White Wolves — attack`. After an id comes a word, even if it is an id."""
    parts = roll.split(".")
    word_at = 1 if parts[0] in names else 0
    told = (
        names[part] if part in names and at != word_at else Term("rosters-roll", part)
        for at, part in enumerate(parts)
    )
    return joined(told, " — ")


def answer_dice(game: Game, text: str) -> list[Fault]:
    """Give the rolls in `text` to the turn, in order. Returns the warnings.

    Each is kept once it is taken, even if a later one is refused.
    """
    if game.dice_wanted is None:
        raise Refusal(illegal(Msg("fault-no-roll-wanted")))
    if len(text) > MAX_PASTE_CHARACTERS:
        raise Refusal(unreadable(Msg("fault-text-too-long", limit=MAX_PASTE_CHARACTERS)))
    text = clean_text(text)
    is_a_post = has_forum_dice(text)  # whose story is passed over
    typed = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    lines = [(number, line) for number, line in typed if not is_a_post or speaks_of_dice(line)]
    if not lines:
        raise Refusal(unreadable(Msg("fault-empty")))
    warnings: list[Fault] = []
    for number, line in lines:
        try:
            if len(lines) < len(typed) and not names_dice(line):  # a post's number, or its likes
                raise Refusal(unreadable(Msg("rosters-dice-bare", text=line.strip()[:80])))
            for roll in rolls_in(line):
                _check(roll, game.dice_wanted)
                warnings = game.answer(roll.faces)
        except Refusal as refusal:
            if game.dice_wanted is None:
                spare = warning(Msg("rosters-dice-spare", text=line.strip()[:80]))
                return [*warnings, replace(spare, line=number)]
            raise Refusal(*(replace(fault, line=number) for fault in refusal.faults)) from None
    return warnings


def _check(roll: PastedRoll, wanted: DiceWanted | None) -> None:
    if wanted is None:
        raise Refusal(illegal(Msg("fault-no-roll-wanted")))
    figures = _figures(wanted) | {"text": roll.text}
    if roll.sides not in (None, wanted.sides):
        raise Refusal(illegal(Msg("rosters-dice-other", rolled=str(roll.sides), **figures)))
    if len(roll.faces) != wanted.count:
        raise Refusal(illegal(Msg("rosters-dice-count", given=len(roll.faces), **figures)))
    if wrong := [face for face in roll.faces if not 1 <= face <= wanted.sides]:
        raise Refusal(illegal(Msg("rosters-dice-range", face=wrong[0], **figures)))


def _figures(wanted: DiceWanted) -> dict[str, Text]:
    return {"name": wanted.name, "count": str(wanted.count), "sides": str(wanted.sides)}
