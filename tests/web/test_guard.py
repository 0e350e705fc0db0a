"""What stands between a request and the routes, and what a request can't make the server do."""

import json
from base64 import urlsafe_b64decode

import httpx
import pytest

from tests.support import example
from tests.web.servers import Visitor, endless, eventually, in_thread, upload
from voevoda.app.hosting.links import hash_of
from voevoda.web import jobs
from voevoda.web.server.limits import GUEST_BODY_BYTES, STREAMS_PER_LINK, Rate, Rates
from voevoda.web.server.workers import WorkerPool


@pytest.fixture(scope="module")
def gm(server):
    return server.gm.start(example("skirmish"))


def test_a_token_has_128_bits_and_is_nowhere_on_the_disk(server, gm):
    tokens = [gm.token, gm.invite("north").token]
    assert min(len(urlsafe_b64decode(token)) for token in tokens) >= 16
    stored = (server.folder / ".voevoda" / "table.sqlite").read_bytes() + gm.get("/file")
    assert not [token for token in tokens if token.encode() in stored]


@pytest.mark.parametrize("host", ["evil.example", "127.0.0.1.evil.example:8000", "[", "a@b", ""])
def test_a_strange_host_name_gets_nothing(gm, host):
    assert gm.request("GET", "/board", headers={"Host": host}).status_code == 421
    assert httpx.get(gm.url, headers={"Host": host}, trust_env=False).status_code == 421


def test_only_the_servers_own_pages_may_call_it(gm):
    codes = [
        gm.request("POST", "/links", {"role": "spectator"}, headers={"Origin": origin}).status_code
        for origin in (gm.url, "https://evil.example", "null", "http://127.0.0.1:1")
    ]
    assert codes == [200, 403, 403, 403]
    as_a_cookie = Visitor(gm.url, None, gm.game).request(
        "GET", "/board", headers={"Cookie": f"k={gm.token}"}, k=gm.token
    )
    assert as_a_cookie.status_code == 401


@pytest.mark.parametrize("path", ["/", "/js/main.js", "/api/me", "/api/strings", "/nothing"])
def test_every_answer_carries_the_policy(gm, path):
    headers = httpx.get(gm.url + path, trust_env=False).headers
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["referrer-policy"] == "no-referrer"
    assert "set-cookie" not in headers


def test_a_large_body_is_refused_even_if_its_length_is_not_stated(gm):
    player = gm.invite("north")
    assert player.refused("/orders", turn=1, text="x" * GUEST_BODY_BYTES)[0] == 413
    address, signed = f"{gm.url}/api/me", {"Authorization": f"Bearer {player.token}"}
    chunks = iter([b"x" * (GUEST_BODY_BYTES // 2 + 1)] * 2)
    assert httpx.post(address, content=chunks, headers=signed, trust_env=False).status_code == 413


def test_one_visitors_flood_shuts_out_no_other(tmp_path):
    rates = Rates(Rate(0, 100), Rate(0, 2), Rate(0, 2))
    with in_thread(tmp_path, rates) as server:
        gm = server.gm.start(example("duel"))
        flood, calm, stranger = (
            gm.invite("north"),
            gm.invite("south"),
            Visitor(gm.url, "x", gm.game),
        )
        visitors = [stranger] * 3 + [flood] * 3 + [calm, gm]
        codes = [visitor.request("GET", "/board").status_code for visitor in visitors]
    assert codes == [401, 401, 429, 200, 200, 429, 200, 200]


def test_a_link_holds_only_so_many_streams(server, gm):
    player = gm.invite("south")
    hash_ = hash_of(player.token)
    with player.stream() as events:
        next(events)
        server.state.streams[hash_] += STREAMS_PER_LINK - 1
        assert player.request("GET", "/events").status_code == 429
    eventually(lambda: server.state.streams[hash_] == STREAMS_PER_LINK - 1)


def test_a_scenario_reads_only_the_files_that_came_with_it(server, monkeypatch):
    roster = b"id;template;at;facing\nrats;infantry;1,1;s\n"
    (path := server.folder / "army.csv").write_bytes(roster)
    monkeypatch.chdir(server.folder)
    scenario = {"rules": "skirmish", "sides": {"a": {}, "b": {"units": {}}}}
    scenario["sides"]["b"]["units"]["bats"] = {"template": "infantry", "at": [1, 2], "facing": "n"}
    for name in (str(path), "army.csv", f"../{server.folder.name}/army.csv"):
        scenario["sides"]["a"]["units"] = name
        assert server.gm.refused("/games", data=scenario)[0] == 422
        draft = server.gm.post("/drafts", files=[upload("a.yaml", json.dumps(scenario).encode())])
        for route in ("odds", "start"):
            assert server.gm.refused(f"/drafts/{draft['id']}/{route}")[0] == 422
    scenario["sides"]["a"]["units"] = "army.csv"
    server.gm.post("/games", data=scenario, files=[upload("army.csv", roster)])


@pytest.mark.parametrize("name", ["..%2F{outer}", "..%5C{outer}", ".voevoda", "%00", "x" * 300])
def test_a_games_name_leads_nowhere_outside_the_folder(server, gm, name):
    outer = server.folder.parent / "outer.voevoda"
    outer.write_bytes(gm.get("/file"))
    answer = server.gm.request("GET", f"/games/{name.format(outer=outer.name)}/file")
    assert answer.status_code == 404


def test_a_title_makes_a_safe_and_new_file_name(server):
    titles = ["../../Брод: ход?", "../../Брод: ход?", "NUL", "***"]
    names = [server.gm.start(example("duel") | {"title": title}).game for title in titles]
    assert names[:2] == ["брод-ход.voevoda", "брод-ход-2.voevoda"]
    assert all(name.startswith("game") for name in names[2:])


ODD_VALUES = [
    '"\\ud800"',
    "NaN",
    "1e400",
    "9" * 400,
    "[" * 900 + "]" * 900,
    "null",
    '{"$yaml": "["}',
]


@pytest.mark.parametrize("value", ODD_VALUES, ids=lambda value: value[:9])
def test_odd_json_is_refused_and_never_a_failure(gm, value):
    bodies = {
        "/orders": {"turn": 1, "seat": "north", "orders": {"wolves": {"attack": "?"}}},
        "/orders/check": {"seat": "?", "text": "?"},
        "/form": {"actor": "wolves", "answers": {"move": "?"}},
        "/entries": {"step": 0, "entry": {"effect": "?", "target": "wolves", "by": "?"}},
        "/edit": {"step": "?", "values": {"round": "?"}, "why": "?"},
        "/links": {"role": "player", "seat": "?"},
    }
    signed = {"Authorization": f"Bearer {gm.token}", "Content-Type": "application/json"}
    for path, body in bodies.items():
        content = json.dumps(body).replace('"?"', value)
        address = f"{gm.url}/api/games/{gm.game}{path}"
        answer = httpx.post(address, content=content, headers=signed, trust_env=False)
        assert not answer.is_server_error, path
        assert answer.is_success or answer.json()["faults"][0]["text"]


def test_half_an_emoji_in_a_key_or_a_scenario_is_refused(gm):
    bodies = {
        f"/games/{gm.game}/edit": {"step": 0, "values": {"\ud800": 1}, "why": "x"},
        "/games": {"text": "\ud800"},
    }
    signed = {"Authorization": f"Bearer {gm.token}", "Content-Type": "application/json"}
    for path, body in bodies.items():
        address, content = f"{gm.url}/api{path}", json.dumps(body)
        answer = httpx.post(address, content=content, headers=signed, trust_env=False)
        assert answer.status_code == 422


def test_the_switch_opens_and_shuts_the_server_to_the_network(tmp_path):
    def answers(url):
        try:
            return httpx.get(url, trust_env=False).is_success
        except httpx.TransportError:
            return False

    with in_thread(tmp_path, network=lambda: ["127.0.0.2"]) as server:
        shared = server.gm.url.replace("127.0.0.1", "127.0.0.2")
        assert server.gm.get("/sharing") == {"switchable": True, "on": False, "urls": []}
        assert not answers(shared)
        assert server.gm.put("/sharing", on=True)["urls"] == [shared]
        assert answers(shared)
        server.gm.put("/sharing", on=False)
        eventually(lambda: not answers(shared))
        assert answers(server.gm.url)


def test_the_gm_can_end_his_other_links(tmp_path):
    with in_thread(tmp_path) as server:
        other = Visitor(server.gm.url, server.state.games.links.issue("gm"))
        other.post("/table/sign-out-others")
        assert [v.request("GET", "/table").status_code for v in (other, server.gm)] == [200, 401]


def test_odds_that_nobody_waits_for_are_stopped(server, gm, monkeypatch):
    monkeypatch.setattr(server.state.workers, "gm", WorkerPool(1, seconds=1e6))
    signed = {"Authorization": f"Bearer {gm.token}"}
    with monkeypatch.context() as patch, pytest.raises(httpx.ReadTimeout):
        patch.setattr(jobs, "game_odds", endless)
        httpx.get(f"{gm.url}/api/games/{gm.game}/odds", headers=signed, timeout=1, trust_env=False)
    blank = server.gm.post("/drafts", system="duel")["id"]
    assert server.gm.refused(f"/drafts/{blank}/odds")[0] == 422
