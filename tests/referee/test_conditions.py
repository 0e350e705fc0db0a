import pytest

from tests.support import data, events, play, refused, result
from voevoda.app.games import OpenGame
from voevoda.app.order_forms import ActorForm

BATTLE = """
rules: skirmish
map: {size: [12, 12]}
sides:
  north:
    units:
      riders: {name: Riders, attack: 3, defence: 2, hp: 30, mobility: 4, at: [5, 0], facing: s}
  south:
    units:
      guard: {name: Guard, attack: 3, defence: 2, hp: 30, mobility: 2, at: [5, 8], facing: n}
"""
WAIT = "Guard: wait; if the riders come within 1, attack them"


def blows_by(game, unit):
    blows = events(game, "blow")
    return [e["turn"] for e in blows if e["unit"] == unit and e["style"] != "retaliation"]


def test_an_order_waits_from_turn_to_turn_and_fires_when_the_unit_acts():
    game = play(BATTLE)
    game.submit("south", WAIT)
    for cell in ("5,4", "5,7"):
        game.submit("north", f"Riders: move to {cell}")
        game.turn()
    assert blows_by(game, "guard") == [2]
    assert [len(events(game, "condition_met", who)) for who in ("south", "north")] == [1, 0]
    assert {row["status"] for row in result(game)["orders"]} == {"missing"}


def test_any_condition_of_the_gms_rules():
    game = play(BATTLE)
    game.submit("south", data("guard: {if: {hp: {below: 31}}, then: {move: [5, 7]}}"))
    game.turn()
    assert result(game)["state"]["units"]["guard"]["at"] == [5, 7]


@pytest.mark.parametrize(
    "order",
    [
        "{if: {hp: {below: 3}}}",
        "{if: {chance: 50%}, then: {}}",
        "{if: {some: nobody}, then: {}}",
        "{if: {hp: {below: 3}}, then: {move: [99, 99]}}",
        "{if: {hp: {below: 3}}, then: {if: {hp: {below: 2}}, then: {}}}",
    ],
)
def test_what_is_refused(order):
    assert refused(play(BATTLE).submit, "south", data(f"guard: {order}"))


def test_the_form_gives_back_the_order_that_words_gave():
    game = play(BATTLE)
    game.submit("south", WAIT)
    [order] = [row["order"] for row in result(game, "south")["orders"]]
    opened = OpenGame(game)
    with opened.reading():
        form = ActorForm(opened, "south", "guard").fill(None)
    assert form.order == order
    assert "if" in order
