import pytest

from tests.support import data, example, play, refused, result
from voevoda.app import orders
from voevoda.app.games import OpenGame
from voevoda.render.posts.document import BlockWriter

SEEDS = range(6)


def planned(seed, **house_rules):
    game = play(example("duel") | {"turns": [], "house_rules": house_rules}, seed)
    game.submit("north", "Ivan: renounce blue, red, swing at the chest, 5 dice, and so on")
    game.submit(
        "south",
        data("oleg: {renounce: red, initiative: blue, manoeuvre: parry, dice: 5, keep_on: true}"),
    )
    return game


def exchanges(game):
    """The events of the game, exchange by exchange."""
    found = []
    for event in result(game)["events"]:
        if event["kind"] == "began":
            found.append([])
        if found:
            found[-1].append(event)
    return found


def is_a_wound(event):
    return event["kind"] == "hit" and event["level"] > 0


def test_a_turn_goes_on_to_the_first_wound_and_no_further():
    lengths = []
    for seed in SEEDS:
        (game := planned(seed)).turn()
        *earlier, last = exchanges(game)
        lengths.append(len(earlier) + 1)
        assert not any(is_a_wound(event) for one in earlier for event in one)
        assert any(map(is_a_wound, last)) or game.owing() or len(earlier) == 19
    assert max(lengths) > 3


def test_it_can_be_turned_off_and_never_rolls_on_past_the_gms_dice():
    for seed in SEEDS:
        (game := planned(seed, play_on=False)).turn()
        assert len(exchanges(game)) == 1
    game = planned(0)
    game.supply_faces({"ivan.attack": (1,) * 5})
    game.turn()
    assert len(exchanges(game)) == 1


def test_drama_after_the_roll_changes_only_the_last_exchange():
    def is_fit(game):
        *earlier, last = exchanges(game)
        return earlier and any(
            is_a_wound(e) and e["fighter"] == "oleg" and e["level"] < 4 for e in last
        )

    for seed in range(200):
        (game := planned(seed)).turn()
        if is_fit(game):
            break
    *earlier, _ = exchanges(game)
    game.amend("south", data("{fighter: oleg, spend: soften}"), "")
    *kept, last = exchanges(game)
    assert kept == earlier
    assert "drama" in [event["kind"] for event in last]
    assert refused(game.amend, "south", data("{fighter: oleg, spend: soften}"), "")


@pytest.mark.parametrize(("text", "is_offered"), [("", True), (", and so on", False)])
def test_a_declaration_is_answered_with_the_ready_plan(text, is_offered):
    game = OpenGame(play(example("duel") | {"turns": []}))
    typed = f"Ivan: renounce blue, red, thrust at the head, 5 dice{text}"
    receipt = orders.submit(game, "north", typed, by_gm=True, language="en")
    told = " ".join(BlockWriter("en")(line.text) for line in receipt.summary)
    assert ("add “and so on”" in told) == is_offered
    assert told.count("thrust") == 3  # the declaration, and the plan's two exchanges
