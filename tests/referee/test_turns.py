import pytest

from tests.support import refused, report, result
from voevoda.referee.bots import default_bot
from voevoda.referee.player_report import build_report


def orders(game, viewer="gm"):
    return {order["actor"]: order["order"] for order in result(game, viewer)["orders"]}


def faces(game, name):
    return [roll["faces"] for roll in result(game)["rolls"] if roll["name"] == name]


def test_a_second_submission_replaces_only_what_it_names(game):
    game.submit("north", {"rose": "hold", "shade": {"face": "s"}})
    game.submit("north", {"rose": {"attack": "blue"}})
    assert orders(game, "north") == {"rose": {"attack": ["blue"]}, "shade": {"face": "s"}}


def test_a_refused_submission_changes_nothing_and_lists_every_fault(game, path):
    before = path.read_bytes()
    submission = {"rose": {"atack": "blue"}, "shade": {"attack": "rose"}}
    assert refused(game.submit, "north", submission) == [
        "fault-unknown-key",
        "skirmish-fault-friend",
    ]
    assert path.read_bytes() == before


def test_seats_order_and_see_only_their_own(game):
    assert refused(game.submit, "north", {"red": "hold"}) == ["fault-other-seat"]
    assert refused(game.submit, "masha", {"rose": "hold"}) == ["fault-not-your-seat"]
    assert refused(game.submit, "public", {}) == ["fault-not-a-player"]
    assert [list(orders(game, who)) for who in ("masha", "north", "public")] == [
        ["red"], ["rose", "shade"], [],
    ]  # fmt: skip


def test_bots_give_only_the_missing_orders(game):
    game.submit("masha", {"red": "hold"})
    game.turn(bot=default_bot)
    strikers = {e["unit"] for e in result(game)["events"] if e.get("style") == "melee"}
    assert strikers == {"rose", "blue"}


def test_undo_restores_state_and_orders_and_is_told_to_all(game):
    before = result(game)
    game.turn()
    game.undo("a misread order")
    after = result(game)
    assert after | {"undos": [], "spare_commitment": None} == before
    assert "The GM undid turn 1" in report(game, "public")
    game.turn()
    assert "a misread order" in report(game, "public", whole=False)
    assert result(game, "public")["turns"][1]["redone"]


def test_undo_gives_no_fresh_dice_by_a_new_word_or_by_dropping_supplied_faces(game):
    game.submit("south", {"word": "щит"})
    game.supply_faces({"blue.defence": (6,)})
    game.turn()
    first = result(game)
    game.undo()
    game.submit("south", {}, word="меч")
    game.turn()
    assert result(game)["rolls"] == first["rolls"]
    assert result(game, "public")["turns"][1]["words"] == {"south": "щит"}
    assert result(game)["next_commitment"] == first["next_commitment"]


def test_a_mended_order_leaves_the_other_rolls_alone(game):
    game.turn()
    before = faces(game, "red.attack"), faces(game, "blue.attack")
    game.undo()
    game.submit("north", {"shade": {"move": [9, 5]}})
    game.turn(keep_dice=True)
    assert (faces(game, "red.attack"), faces(game, "blue.attack")) == before


def test_undo_goes_back_step_by_step_and_no_further(game):
    for _ in range(3):
        game.turn()
    assert [game.undo()[0].turn for _ in range(3)] == [3, 2, 1]
    assert refused(game.undo) == ["fault-nothing-to-undo"]


def test_a_word_that_comes_after_a_draft_is_ignored(game):
    game.turn(draft=True)
    assert [w.message.key for w in game.submit("south", {}, word="меч")] == ["fault-words-frozen"]


def test_past_turns_can_be_shown(game):
    game.turn()
    hp = game.position.state.units["blue"].hp
    game.edit({"units.blue.hp": 1}, "a test")
    game.turn()
    assert [build_report(game, "gm", turn).view.units["blue"].hp for turn in (0, 1)] == [60, hp]
    assert refused(build_report, game, "gm", 3) == ["fault-no-such-turn"]


def test_a_draft_is_the_gms_alone_until_it_is_published(game):
    before = {viewer: result(game, viewer) for viewer in ("public", "south", "masha")}
    game.turn(draft=True)
    game.narrate("Рассвет.")
    draft = result(game)
    assert (draft["turn"], draft["draft"], draft["turns"][1]["seed"]) == (1, True, None)
    assert {viewer: result(game, viewer) for viewer in before} == before
    game.publish()
    assert result(game)["state"] == draft["state"]
    assert "Рассвет." in report(game, "public")
    assert not result(game, "public")["turns"][1]["corrected"]


@pytest.mark.parametrize("discard", [False, True])
def test_a_corrected_draft_says_so(game, discard):
    game.turn(draft=True)
    rolled = faces(game, "red.attack")[0]
    if discard:
        game.undo()
    game.submit("south", {"blue": "hold"})
    game.turn()
    assert faces(game, "red.attack") == [rolled]
    assert "The GM corrected this turn" in report(game, "public")


def test_there_must_be_a_draft_to_publish(game):
    assert refused(game.publish) == ["fault-no-draft"]


def test_a_turn_waits_for_dice_with_its_orders_locked(game):
    game.turn(ask=True)
    assert (game.dice_wanted.name, result(game)["turn"]) == ("red.attack", 0)
    assert refused(game.submit, "south", {}) == ["fault-orders-locked"]
    assert refused(game.answer, (7,)) == ["fault-face-range"]
    assert refused(game.answer, (1, 1)) == ["fault-faces-count"]
    assert "red.attack" not in report(game, "public")
    game.answer((6,))
    game.turn()  # it goes on asking: the seed must not slip in
    assert game.dice_wanted.name == "blue.defence"
    while game.dice_wanted:
        game.answer((1,))
    assert faces(game, "red.attack") == [[6], [1]]
    assert "unproven: red.attack" in report(game, "public")


def test_one_undo_unlocks_a_waiting_turn(game):
    game.turn(ask=True)
    game.answer((6,))
    game.undo()
    assert game.submit("south", {"blue": "hold"}) == []


def test_a_turn_that_fails_half_way_leaves_no_trace(game, path):
    game.supply_faces({"blue.attack": (9,)})
    before = path.read_bytes()
    assert refused(game.turn) == ["fault-face-range"]
    assert path.read_bytes() == before


def test_a_closed_game_takes_nothing_until_it_is_opened_again(game):
    game.close()
    assert refused(game.turn) == refused(game.enter, {"result": "draw"}) == ["fault-game-closed"]
    game.undo()
    game.turn()
    assert "reopened" in report(game, "public")


def test_skirmish_turns_cannot_be_amended(game):
    game.turn()
    assert refused(game.amend, "south", [{}]) == ["fault-amend-never"]


def test_a_draft_that_waits_for_dice_stays_a_draft(game):
    game.turn(ask=True, draft=True)
    assert refused(game.publish) == ["fault-no-draft"]
    game.turn(ask=True)
    while game.dice_wanted:
        game.answer((1,))
    assert (result(game)["draft"], result(game, "public")["turn"]) == (True, 0)


def test_undoing_a_draft_takes_the_bots_orders_back(game):
    before = orders(game)
    game.turn(draft=True, bot=default_bot)
    game.undo()
    assert orders(game) == before


def test_the_narration_outlives_an_undo(game):
    game.turn()
    game.narrate("Рассвет.")
    game.undo()
    game.turn()
    assert "Рассвет." in report(game, "public")


def test_a_roll_name_may_be_spelt_the_american_way(game):
    game.supply_faces({"blue.defense": (6,)})
    assert game.turn() == []
    assert faces(game, "blue.defence")[0] == [6]
