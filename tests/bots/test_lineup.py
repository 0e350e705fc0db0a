import pickle

import pytest

from tests.generic.games import unscripted
from tests.support import play, refused
from voevoda.bots.lineup import read_lineup
from voevoda.referee.position import load_orders

SEATS = {"masha": {"side": "north", "commands": ["wolves"]}}


@pytest.fixture
def game():
    return play(unscripted("skirmish") | {"players": SEATS})


def ordered(game):
    with game.reading() as log:
        operation = log.operation(log.head().played)
    orders = load_orders(game.position.system, operation.orders)
    return {actor for given in orders.values() for actor in given}


def test_a_seat_comes_before_its_side_and_a_side_before_the_rest(game):
    bots = read_lineup(["north=Strong", "случайный", "masha=default"], game.position)
    asked = [("north", "wolves"), ("north", "riders"), ("south", "anyone")]
    assert [bots.name_for(*who) for who in asked] == ["default", "strong", "random"]
    assert read_lineup(["north=strong"], game.position).name_for("north", "wolves") == "strong"
    assert pickle.loads(pickle.dumps(bots)) == bots


def test_only_a_lineup_of_default_bots_for_all_is_the_default(game):
    assert read_lineup(None, game.position).is_default
    assert read_lineup(["north=default"], game.position).is_default
    assert not read_lineup(["north=default"], game.position, None).is_default
    assert not read_lineup(["south=random"], game.position).is_default


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        (["clever"], "bots-fault-unknown"),
        (["north="], "bots-fault-unknown"),
        (["east=strong"], "fault-unknown-side"),
        (["gm=strong"], "fault-not-a-player"),
        (["north=strong", "north=random"], "bots-fault-twice"),
        (["strong", "random"], "bots-fault-twice"),
    ],
)
def test_bad_names_are_refused(game, words, fault):
    assert refused(read_lineup, words, game.position) == [fault]


def test_a_bot_for_one_seat_plays_no_other(game):
    game.turn(bot=read_lineup(["masha=default"], game.position, others=None))
    assert ordered(game) == {"wolves"}
