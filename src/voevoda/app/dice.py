"""Dice that are rolled elsewhere: asking for them, and correcting those that are in."""

from dataclasses import dataclass

from voevoda.app.games import OpenGame
from voevoda.app.settings import change_settings, settings_of
from voevoda.core.faults import Fault, require_known
from voevoda.core.messages import Text
from voevoda.referee.events import roll_purpose
from voevoda.referee.manual_dice import DiceAnswer, answer_dice, dice_question


@dataclass(frozen=True)
class EnteredRoll:
    name: str
    what: Text
    faces: tuple[int, ...]


def choose_source(game: OpenGame, *, forum: bool) -> None:
    with game.changing() as referee:
        change_settings(referee, forum_dice=forum)


def is_rolled_elsewhere(game: OpenGame) -> bool:
    """Whether the GM has said so, for the whole game."""
    return bool(settings_of(game.referee).forum_dice)


def question(game: OpenGame) -> Text | None:
    with game.reading() as referee:
        return dice_question(referee)


def answer(game: OpenGame, text: str) -> DiceAnswer:
    """Numbers or pasted forum lines. The rolls before a bad line are kept."""
    with game.changing() as referee:
        return answer_dice(referee, text)


def entered(game: OpenGame) -> list[EnteredRoll]:
    """The faces that the GM has given for the coming turn. They outlive an undo."""
    with game.reading() as referee:
        names, given = referee.position.names, referee.log.turn_seed(game.turn + 1).supplied
    return [EnteredRoll(name, roll_purpose(name, names), f) for name, f in given.items() if f]


def correct(game: OpenGame, faces: dict[str, tuple[int, ...]]) -> list[Fault]:
    """Replace entered faces; with none, they are asked for again."""
    with game.changing() as referee:
        known = [roll.name for roll in entered(game)]
        for name in faces:
            require_known("fault-unknown-value", name, known)
        referee.supply_faces(faces)
        if referee.dice_wanted or referee.head.drafting:
            return referee.turn(draft=referee.head.drafting)
        referee.try_supplied()
    return []


def withdraw_all(game: OpenGame) -> None:
    with game.changing() as referee:
        referee.supply_faces({roll.name: () for roll in entered(game)})
