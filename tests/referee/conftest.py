import pytest

from tests.support import data
from voevoda.referee.game import Game

SCENARIO = """
rules: skirmish
players: {masha: {side: north, commands: [red]}}
sides:
  north:
    units:
      red: {attack: 3, defence: 2, hp: 60, mobility: 3, at: [2, 2], facing: s}
      rose: {attack: 3, defence: 2, hp: 60, mobility: 3, at: [3, 2], facing: sw}
      shade: {class: assassin, at: [9, 9], facing: n}
  south:
    units:
      blue: {attack: 3, defence: 2, hp: 60, mobility: 2, morale: 40, at: [2, 3], facing: n}
"""


@pytest.fixture
def path(tmp_path):
    game, _ = Game.start(data(SCENARIO))
    game.save_as(tmp_path / "battle.voevoda")
    return tmp_path / "battle.voevoda"


@pytest.fixture
def game(path):
    """A stored game, with two attacks submitted."""
    with Game.open(path) as game:
        game.submit("masha", {"red": {"attack": "blue"}})
        game.submit("south", {"blue": {"attack": "red"}})
        yield game
