"""Taking the dice that a waiting turn asks for, from wherever they were rolled."""

from dataclasses import dataclass, replace

from voevoda.core.faults import Fault, Refusal, illegal, warning
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.system import Names
from voevoda.formats.dice.lines import PastedRoll, shortened
from voevoda.formats.dice.pasted import read_paste
from voevoda.referee.events import DiceWanted, roll_purpose
from voevoda.referee.game import Game


@dataclass(frozen=True)
class DiceAnswer:
    echoes: list[Text]  # which roll took which faces
    warnings: list[Fault]
    refusal: Refusal | None  # why it stopped; the rolls that are echoed were kept


def dice_question(game: Game) -> Text | None:
    if (wanted := game.dice_wanted) is None:
        return None
    what = roll_purpose(wanted.name, game.position.names)
    count, sides = str(wanted.count), str(wanted.sides)
    return Msg("rosters-dice-question", what=what, name=wanted.name, count=count, sides=sides)


def answer_dice(game: Game, text: str) -> DiceAnswer:
    """Give the rolls in `text` to the turn, in order, up to the first bad line."""
    try:
        _wanted(game)
        paste = read_paste(text)
    except Refusal as refusal:
        return DiceAnswer([], [], refusal)
    echoes: list[Text] = []
    warnings: list[Fault] = []
    for line in paste.lines:
        unused = line.text
        try:
            for roll in line.rolls():
                unused = roll.text
                echo = _checked_echo(roll, _wanted(game), game.position.names)
                warnings = game.answer(roll.faces)
                echoes.append(echo)
        except Refusal as refusal:
            if game.dice_wanted is not None:
                faults = (replace(fault, line=line.number) for fault in refusal.faults)
                return DiceAnswer(echoes, [*paste.warnings, *warnings], Refusal(*faults))
            spare = warning(Msg("dice-spare", text=shortened(unused)))
            warnings = [*warnings, replace(spare, line=line.number)]
            break
    return DiceAnswer(echoes, [*paste.warnings, *warnings], None)


def _wanted(game: Game) -> DiceWanted:
    if (wanted := game.dice_wanted) is None:
        raise Refusal(illegal(Msg("fault-no-roll-wanted")))
    return wanted


def _checked_echo(roll: PastedRoll, wanted: DiceWanted, names: Names) -> Text:
    """The confirmation to show the GM. Refuses dice other than those wanted."""
    what, dice = roll_purpose(wanted.name, names), f"{wanted.count}d{wanted.sides}"

    def refusal(key: str, **figures: Text) -> Refusal:
        return Refusal(illegal(Msg(key, what=what, dice=dice, text=roll.text, **figures)))

    if roll.sides not in (None, wanted.sides):
        raise refusal("dice-other", rolled=str(roll.sides))
    if len(roll.faces) != wanted.count:
        raise refusal("dice-count", given=len(roll.faces))
    if wrong := [face for face in roll.faces if not 1 <= face <= wanted.sides]:
        raise refusal("dice-range", face=wrong[0])
    return Msg("dice-taken", what=what, dice=dice, faces=joined(roll.faces))
