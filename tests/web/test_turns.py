"""Orders and turns through the API: stale ones, double clicks, deadlines and assistants."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import example
from tests.web.servers import eventually
from voevoda.app.deadline_terms import Deadline
from voevoda.app.hosting.hosted_games import HostedGames
from voevoda.core.turns import ByActor
from voevoda.referee.game import Game
from voevoda.web.server.deadline_timer import DeadlineTimer

HOUR = 3600


@pytest.fixture
def gm(server):
    return server.gm.start(example("skirmish"))


def statuses(visitor, side=None):
    return {order["status"] for order in visitor.board["orders"] if side in (None, order["side"])}


def test_an_order_for_a_resolved_turn_is_stale(gm):
    north = gm.invite("north")
    gm.change("/turn", draft=False, no_orders=True)
    assert north.refused("/orders", turn=1, orders={"wolves": {}}) == (409, "web-fault-stale")
    assert statuses(north) == {"missing"}


@pytest.mark.parametrize("route", ["/turn", "/undo", "/entries"])
def test_a_double_click_makes_one_change(gm, route):
    for _ in range(2):
        gm.change("/turn", draft=False, no_orders=True)
    entry = {"effect": "Rain", "target": "wolves", "figure": "attack", "by": -1}
    body = {
        "/turn": {"draft": False, "no_orders": True},
        "/undo": {},
        "/entries": {"entry": entry},
    }[route]
    body["step"] = gm.board["backstage"]["step"]
    with ThreadPoolExecutor(4) as clicks:
        codes = clicks.map(lambda _: gm.request("POST", route, body).status_code, range(4))
    assert sorted(codes) == [200, 409, 409, 409]
    assert gm.board["last_turn"] == {"/turn": 3, "/undo": 1, "/entries": 2}[route]


def test_words_are_echoed_and_a_bad_line_hands_nothing_in(gm):
    north = gm.invite("north")
    bad = north.post("/orders/check", text="White Wolves: attack the knights\nRiders: dance")
    assert (bad["ok"], len(bad["echoes"]), bad["faults"][0]["line"]) == (False, 1, 2)
    assert north.refused("/orders", turn=1, text="wolves: hold\nRiders: dance")[0] == 422
    assert statuses(north) == {"missing"}
    north.post("/orders", turn=1, text="wolves attack knights", rest_hold=True, word="fox")
    assert (statuses(north), north.board["word"]) == ({"given", "holding"}, "fox")


def test_a_bots_draft_is_words_that_the_gm_hands_in(gm):
    text = gm.post("/draft", seat="south")["text"]
    assert statuses(gm) == {"missing"}
    gm.post("/orders", seat="south", turn=1, text=text)
    assert "missing" not in statuses(gm, "south")


def test_a_draft_locks_players_out_and_goes_stale_when_the_gm_mends_an_order(gm):
    north = gm.invite("north")
    gm.change("/turn", no_orders=True)
    assert north.refused("/orders", turn=1, orders={"wolves": {}})[1] == "web-locked-resolving"
    gm.post("/orders", seat="north", turn=1, text="wolves: move to 2,2")
    assert gm.board["backstage"]["stale_draft"]
    gm.change("/publish", text="<b>Mist</b>")
    assert "&lt;b&gt;Mist" in north.board["html"]


def test_grace_keeps_orders_open_and_its_end_shuts_them(gm):
    north = gm.invite("north")
    gm.put("/deadline", at=time.time() - 60, grace_minutes=60, silent="standing")
    north.post("/orders", turn=1, orders={"wolves": {}})
    gm.put("/deadline", at=time.time() - 60, silent="standing")
    assert north.refused("/orders", turn=1, orders={"riders": {}}) == (409, "web-locked-late")
    gm.post("/orders", seat="north", turn=1, orders={"riders": {}})
    assert eventually(lambda: gm.board["backstage"]["deadline"]["done"])
    assert gm.board["last_turn"] == 0


def test_a_turn_waits_for_one_silent_seat_while_a_bot_plays_the_other(gm):
    north, south = gm.invite("north"), gm.invite("south")
    terms = {"silent": "bot", "seats": {"north": "wait"}, "then": "publish", "every_hours": 24}
    gm.put("/deadline", at=(at := time.time() - 1), **terms)
    eventually(lambda: "missing" not in statuses(gm, "south"))
    assert (gm.board["last_turn"], north.board["locked"]) == (0, None)
    assert south.board["locked"]
    north.post("/orders", turn=1, rest_hold=True)
    eventually(lambda: gm.board["last_turn"] == 1)
    assert (south.board["due"]["at"], south.board["locked"]) == (at + 24 * HOUR, None)


def test_a_deadline_can_leave_a_draft_of_the_standing_orders(gm):
    gm.post("/orders", seat="north", turn=1, orders={"guard": {"move": [5, 8], "repeat": True}})
    gm.change("/turn", draft=False)
    assert "standing" in statuses(gm, "north")
    gm.put("/deadline", at=1, silent="standing", then="draft")
    eventually(lambda: gm.board["is_draft"])
    assert "House Guard: 6,3 → " in gm.board["html"]
    assert gm.get("/board", **{"as": "public"})["turn"] == 1


@pytest.mark.parametrize(
    ("now", "expected"), [(5, 52), (75, 100), (77, 124), (111, 124), (113, 148), (200, 220)]
)
def test_a_repeating_deadline_keeps_its_rhythm_and_leaves_half_the_time(now, expected):
    deadline = Deadline(turn=1, at=100 * HOUR, every_hours=24, done=True)
    following = deadline.for_turn(2, now * HOUR)
    assert (following.at / HOUR, following.done) == (expected, False)


def test_forum_dice_before_a_bad_line_are_kept(server):
    gm = server.gm.start(example("clash"))
    gm.change("/turn", ask=True, draft=False, no_orders=True)
    first = gm.board["backstage"]["dice_wanted"]
    with server.state.games.folder.reading(gm.game) as game:
        faces = " ".join("1" * game.referee.dice_wanted.count)
    step = gm.board["backstage"]["step"]
    assert gm.refused("/dice", step=step, text=f"{faces}\nrubbish")[0] == 422
    assert gm.board["backstage"]["dice_wanted"] not in (first, None)


@pytest.mark.parametrize(
    "entry",
    [
        {"result": ["tur"]},
        {"war": ["tur", "drozd"]},
        [{"result": ["tur"]}],
        {"battle": "ford", "Result": ["tur"]},
        {"battle": "ford", "итог": ["tur"]},
        {"$yaml": "result: tur"},
    ],
)
def test_an_assistant_enters_nothing_but_live_results(server, entry):
    gm = server.gm.start(example("realm"))
    assistant = gm.invite(role="assistant")
    assert assistant.refused("/entries", step=0, entry=entry) == (403, "web-fault-forbidden")


def test_the_game_file_that_is_downloaded_plays_on(server, gm):
    gm.change("/turn", draft=False, bot="default")
    (server.folder / "copy.voevoda").write_bytes(gm.get("/file"))
    copy = gm.at("copy.voevoda")
    copy.change("/turn", draft=False, bot="default")
    assert (copy.board["last_turn"], gm.board["last_turn"]) == (2, 1)
    assert copy.post("/check")["passed"]
    assert not copy.post("/check", hashes=["0" * 64])["passed"]


def test_a_damaged_file_is_listed_as_such_and_spoils_no_other(server, gm):
    (server.folder / "torn.voevoda").write_bytes(gm.get("/file")[:5000])
    kinds = {card["name"]: card["kind"] for card in server.gm.get("/table")["cards"]}
    assert (kinds["torn.voevoda"], kinds[gm.game]) == ("unreadable", "game")
    refused = gm.at("torn.voevoda").request("GET", "/board")
    assert refused.status_code == 422
    assert str(server.folder) not in refused.text


def told(visitor):
    return {order["actor"]: order["told"] for order in visitor.board["orders"]}


def test_a_deadlines_bot_keeps_the_orders_that_were_given_or_stand(gm):
    gm.post("/orders", seat="north", turn=1, orders={"guard": {"move": [5, 8], "repeat": True}})
    gm.change("/turn", draft=False)
    gm.post("/orders", seat="north", turn=2, orders={"wolves": {"face": "n"}})
    before = {actor: order for actor, order in told(gm).items() if order}
    gm.put("/deadline", at=1, silent="bot")
    eventually(lambda: gm.board["backstage"]["deadline"]["done"])
    assert before.keys() == {"guard", "wolves"}
    assert before.items() < told(gm).items()
    assert "missing" not in statuses(gm)


def test_a_turn_goes_on_without_the_orders_that_a_bot_could_not_give(server, gm, monkeypatch):
    async def gives_none(*_):
        return ByActor({})

    monkeypatch.setattr(server.state.workers.bots, "run", gives_none)
    gm.put("/deadline", at=1, silent="bot", then="publish")
    eventually(lambda: gm.board["last_turn"] == 1)


def test_a_bot_does_not_overwrite_what_the_gm_gave_while_it_thought(server, gm, monkeypatch):
    async def thinks(_, job, *arguments):
        orders = job(*arguments)
        if "wolves" in orders.orders:
            with server.state.games.folder.changing(gm.game) as game:
                game.referee.submit("north", {"wolves": {"face": "n"}})
        return orders

    monkeypatch.setattr(server.state.workers.bots, "run", thinks)
    gm.put("/deadline", at=1, silent="bot")
    eventually(lambda: gm.board["backstage"]["deadline"]["done"])
    assert (told(gm)["wolves"], statuses(gm) & {"missing"}) == ("face north", set())


def test_a_sides_link_gives_the_orders_of_the_seat_that_holds_the_side(server):
    gm = server.gm.start(example("skirmish") | {"players": {"masha": {"side": "north"}}})
    north = gm.invite("north")
    gm.put("/deadline", at=1, silent="wait")
    eventually(lambda: gm.board["backstage"]["deadline"]["was_silent"])
    order = north.board["orders"][0]
    north.post("/orders", seat=order["holder"], turn=1, orders={order["actor"]: {}})
    assert statuses(north) == {"holding", "missing"}


def test_a_damaged_game_is_reported_once(tmp_path, caplog):
    server = HostedGames(tmp_path)
    with Game.start(example("clash"))[0] as game:
        game.save_as(path := tmp_path / "torn")
    path.write_bytes(path.read_bytes()[:5000])
    timer = DeadlineTimer(server, None, "en")
    for _ in range(3):
        asyncio.run(timer.tick())
    assert len(caplog.records) == 1


@pytest.mark.parametrize(
    ("system", "name"), [("clash", "steppe"), ("field", "siege"), ("realm", "island")]
)
def test_one_who_owes_no_order_has_a_form(server, system, name):
    gm = server.gm.start(example(system, name))
    optional = gm.board["optional_orders"]
    assert optional
    assert not {order["actor"] for order in optional} & {o["actor"] for o in gm.board["orders"]}
    for order in optional:
        form = gm.post("/form", seat=order["holder"], actor=order["actor"], answers={})
        assert form["fields"]
