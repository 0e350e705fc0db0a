"""Who can take a formation, and how fast it lets him go."""

from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.state import Unit
from voevoda.systems.field.tables import Pace


def can_form(board: Board, unit: Unit, formation: str) -> bool:
    classes = board.rules.formations[formation].classes
    return not classes or unit.class_ in classes


def keeps_pace(board: Board, formation: str, pace: Pace) -> bool:
    return pace == "hold" or pace in board.rules.formations[formation].moves
