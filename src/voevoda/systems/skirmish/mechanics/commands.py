"""Which commands a hero has, and on whom they would be wasted."""

from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.tables.heroes import Command


def commands_of(board: Board, hero: Unit) -> dict[str, Command]:
    return board.rules.classes[hero.hero_class].commands if hero.hero_class else {}


def command_mark(hero: Unit, name: str) -> str:
    return f"{hero.hero_class}:{name}"


def is_command_wasted(board: Board, hero: Unit, name: str, target: Unit) -> bool:
    """Whether the target already has the command, and would gain nothing by another."""
    if command_mark(hero, name) not in target.marks:
        return False
    command = commands_of(board, hero)[name]
    return not (board.rules.commands_stack and (command.change or command.poison or command.edge))
