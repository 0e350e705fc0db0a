"""What the live map asks of the server: taps, reopened orders, chances and replays."""

import pytest

from tests.generic.games import unscripted
from tests.support import data
from voevoda.registry import system_names


@pytest.mark.parametrize("system", ["field", "front", "realm", "skirmish"])
def test_a_tap_on_each_marked_place_is_taken(server, system):
    gm = server.gm.start(unscripted(system))
    order = next(order for order in gm.board["orders"] if order["status"] == "missing")
    asked = {"seat": order["holder"], "actor": order["actor"]}
    picks = gm.post("/form", **asked)["reach"]["picks"]
    assert picks
    for pick in picks[:: 1 + len(picks) // 8]:
        assert pick in gm.post("/form", **asked, answers={}, tap=pick)["answers"].values()


@pytest.mark.parametrize("system", system_names())
def test_a_reopened_order_is_the_one_that_was_given_or_says_that_it_is_not(server, system):
    gm = server.gm.start(unscripted(system))
    seat = gm.board["orders"][0]["holder"]
    gm.post("/orders", seat=seat, turn=1, text=gm.post("/draft", seat=seat)["text"])
    given = [order for order in gm.board["orders"] if order["status"] == "given"]
    forms = [(o["told"], gm.post("/form", seat=seat, actor=o["actor"])) for o in given]
    assert forms
    assert [told for told, f in forms if (f["told"] == told) == f["is_unlike_the_order"]] == []


def test_a_targets_chance_is_that_of_more_than_the_least_damage(server):
    figures = "attack: 2, defence: 2, mobility: 2"
    gm = server.gm.start(
        data(f"""
        rules: skirmish
        sides:
          north: {{units: {{reds: {{{figures}, hp: 9, at: [1, 1], facing: s}}}}}}
          south: {{units: {{blues: {{{figures}, hp: 3, morale: 9, at: [1, 2], facing: n}}}}}}
        """)
    )
    [found] = gm.invite("north").post("/form/chances", actor="reds", answers={}, targets=["blues"])
    assert found["chance"] == pytest.approx(10 / 36)  # one die beats the other by 2 or more


@pytest.mark.parametrize("system", ["field", "front", "realm", "skirmish"])
def test_a_replays_moves_end_where_the_pieces_now_stand(server, system):
    gm = server.gm.start(unscripted(system))
    gm.change("/turn", draft=False, bot="default")
    motions = (motion for step in gm.get("/replay")["steps"] for motion in step["motions"])
    ends = {m["piece"]: m["path"][-1] for m in motions if m["kind"] == "move" and m["path"]}
    moved = [token for token in gm.get("/scene")["tokens"] if token["id"] in ends]
    assert moved
    for token in moved:  # a piece may stand aside from its place, to make room
        assert ends[token["id"]] == pytest.approx(
            token["at"], abs=100 if system in ("front", "realm") else 1
        )


def test_a_player_has_news_of_a_replay_and_of_an_order_that_was_dropped(server):
    gm = server.gm.start(unscripted("skirmish"))
    north = gm.invite("north")
    gm.change("/turn", draft=False, no_orders=True)
    gm.change("/undo")
    gm.change("/turn", draft=False, no_orders=True)
    north.post("/orders", turn=2, orders={"wolves": {"path": [[2, 0]]}})
    gm.change("/edit", values={"units.wolves.at": [10, 0]}, why="A whirlwind")
    news = " ".join(item["text"] for item in north.board["news"])
    assert "Turn 1 has been played again" in news
    assert "White Wolves: the order can no longer be carried out" in news
    assert "no longer" not in " ".join(item["text"] for item in gm.invite("south").board["news"])
