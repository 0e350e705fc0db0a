"""Taking the dice that a waiting turn asks for, from wherever they were rolled."""

from dataclasses import replace

from voevoda.core.faults import Fault, Refusal, illegal, unreadable, warning
from voevoda.core.messages import Msg, Text
from voevoda.files.limits import MAX_PASTE_CHARACTERS
from voevoda.files.pasted_dice import PastedRoll, has_forum_dice, rolls_in, speaks_of_dice
from voevoda.files.text import clean_text
from voevoda.referee.events import DiceWanted
from voevoda.referee.game import Game


def dice_question(game: Game) -> Text | None:
    if (wanted := game.dice_wanted) is None:
        return None
    id_ = wanted.name.partition(".")[0]
    name = game.position.names.get(id_, id_)
    owner = "" if name == id_ else f"{name}, "
    return Msg("rosters-dice-question", owner=owner, **_figures(wanted))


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
    lines = [
        (number, line)
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip() and (not is_a_post or speaks_of_dice(line))
    ]
    if not lines:
        raise Refusal(unreadable(Msg("fault-empty")))
    warnings: list[Fault] = []
    for number, line in lines:
        try:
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
