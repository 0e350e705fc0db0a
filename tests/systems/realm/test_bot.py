"""Whom the bot makes war on."""

import pytest

from tests.systems.realm.worlds import CASTLE, start, state
from voevoda.referee.bots import default_bot

PEACE = "wars: []"


@pytest.mark.parametrize(
    ("bots", "troops", "changes", "enemies"),
    [
        ("loyal", "red1 6, blue1 2", [PEACE], []),
        ("ambitious", "red1 6, blue1 2", [PEACE], ["blue"]),
        ("ambitious", "red1 6", [PEACE, CASTLE], ["blue"]),
        ("ambitious", "red1 6, blue1 2", [PEACE, "alliances: [[red, blue]]"], []),
        ("ambitious", "red1 6, blue1 2, green1 2", ["wars: [[red, green]]"], ["green"]),
    ],
)
def test_only_an_ambitious_bot_at_peace_starts_a_war(bots, troops, changes, enemies):
    game = start(troops, *changes, bots=bots)
    for side in ("blue", "green"):
        game.submit(side, dict.fromkeys(game.position.state.armies_of(side), "hold"))
    game.turn(bot=default_bot)
    assert state(game)["sides"]["red"]["enemies"] == enemies


def test_an_ambitious_bot_leaves_a_stronger_neighbour_alone():
    game = start("red1 4, blue1 5", PEACE, bots="ambitious")
    game.submit("blue", {"blue1": "hold"})
    game.turn(bot=default_bot)
    assert state(game)["sides"]["red"]["enemies"] == []
