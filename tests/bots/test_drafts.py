import pytest

from tests.generic.games import SYSTEMS, play_turns, unscripted
from tests.support import play, refused
from voevoda.bots.drafts import draft_orders, draft_words
from voevoda.bots.lineup import BOTS


def first_to_order(game):
    position = game.position
    return position.system.awaiting(position.state, {})[0].side


@pytest.mark.parametrize(("bot", "language"), [("default", "ru"), ("random", "en")])
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_draft_changes_nothing_and_is_taken_as_data_or_words(system, bot, language):
    played = play_turns(play(unscripted(system, language=language)), 1)
    side, before = first_to_order(played), played.head
    drafted = draft_orders(played, side, BOTS[bot], seed=2)
    assert drafted.orders and drafted.turn == 2 and played.head == before
    for submission in (drafted.typed, draft_words(played, side, drafted, language)):
        checked = played.try_submit(side, submission)
        assert checked.ok, checked.faults
        assert checked.submitted == drafted.orders


def test_a_seat_is_drafted_only_its_own():
    seats = {"masha": {"side": "north", "commands": ["wolves"]}}
    played = play(unscripted("skirmish") | {"players": seats})
    assert list(draft_orders(played, "masha").orders) == ["wolves"]
    assert "wolves" not in draft_orders(played, "north").orders


def test_a_duel_is_drafted_stage_by_stage():
    played = play(unscripted("duel"))
    played.submit("north", {"ivan": {"initiative": "blue"}})
    assert refused(draft_orders, played, "north") == ["bots-fault-nothing-owed"]
    played.submit("south", {"oleg": {"initiative": "red", "manoeuvre": "thrust", "dice": 5}})
    assert draft_orders(played, "north").orders["ivan"].manoeuvre in ("block", "parry")


def test_nothing_is_drafted_for_the_gm_or_after_the_end():
    played = play(unscripted("skirmish"))
    assert refused(draft_orders, played, "gm") == ["fault-not-a-player"]
    played.enter([{"result": "north"}])
    assert refused(draft_orders, played, "north") == ["fault-game-over"]
