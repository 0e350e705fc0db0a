"""Every route, with every wrong viewer; and no secret on any route of a right one."""

import json

import pytest

from tests.planted import planted
from tests.support import example
from tests.web.servers import Visitor, eventually
from voevoda.app.hosting.links import hash_of
from voevoda.registry import system_names
from voevoda.web.app import build_api

ROUTES = [
    (method.upper(), path.removeprefix("/api"))
    for path, methods in build_api().openapi()["paths"].items()
    for method in methods
]
GAME = "/games/{game}"
WATCHING = [
    *(("GET", f"/{route}") for route in ("board", "scene", "map", "post", "export", "rules")),
    *(("GET", f"/{route}") for route in ("spreadsheet", "chronicle", "luck", "events")),
    *(("GET", f"/{route}") for route in ("replay", "card", "picture")),
    ("POST", "/check"),
]
ORDERING = [
    *(("POST", f"/{route}") for route in ("form", "orders", "orders/check", "orders/odds")),
    *(("POST", f"/{route}") for route in ("form/chances", "orders/read", "nicknames")),
    *(("GET", "/words"), ("GET", "/amendments"), ("POST", "/amendments")),
]
ASSISTING = [("GET", "/entries"), ("POST", "/entries")]
# Any route that is not listed here must be the GM's alone.
ALLOWED = {
    "spectator": WATCHING,
    "assistant": [*WATCHING, *ASSISTING],
    "player": [*WATCHING, *ORDERING],
}
FOR_ANY_LINK = [("GET", "/me")]
FOR_ALL = [("GET", "/strings")]


def status(visitor, method, path, game):
    names = {"game": game, "ledger": game, "file": game, "draft": "none"}
    body = None if method == "GET" else {}
    return visitor.at(None).request(method, path.format(**names), body).status_code


@pytest.fixture(scope="module")
def games(server):
    return [server.gm.start(example("skirmish")) for _ in range(2)]


def test_without_a_live_link_every_route_is_shut(games):
    gm = games[0]
    revoked, replaced = gm.invite("north"), gm.invite("south")
    gm.post("/links/revoke", role="player", seat="north")
    stored_hash = hash_of(gm.invite("south").token)
    for token in (None, "guess", revoked.token, replaced.token, stored_hash):
        answers = {route: status(Visitor(gm.url, token), *route, gm.game) for route in ROUTES}
        assert {route for route, code in answers.items() if code != 401} == set(FOR_ALL)


@pytest.mark.parametrize("role", ALLOWED)
def test_a_link_opens_its_own_routes_of_its_own_game_and_no_others(games, role):
    own, other = games
    guest = own.invite("north" if role == "player" else None, role)
    routes = [route for route in ROUTES if route[1] != f"{GAME}/events"]

    def opened(game):
        return {route for route in routes if status(guest, *route, game) != 403}

    allowed = {(method, GAME + path) for method, path in ALLOWED[role] if path != "/events"}
    assert opened(own.game) == {*allowed, *FOR_ANY_LINK, *FOR_ALL}
    for game in (other.game, "no-such-game"):
        assert opened(game) == {*FOR_ANY_LINK, *FOR_ALL}
        assert status(guest, "GET", f"{GAME}/events", game) == 403


@pytest.mark.parametrize("other", ["gm", "south", "nobody"])
def test_nobody_but_the_gm_looks_or_speaks_as_another(games, other):
    player, spectator = games[0].invite("north"), games[0].invite(role="spectator")
    paths = build_api().openapi()["paths"]
    taking_a_viewer = [
        (method, path)
        for method, path in ALLOWED["player"]
        if "as" in [p["name"] for p in paths[f"/api{GAME}{path}"][method.lower()]["parameters"]]
    ]
    assert len(taking_a_viewer) == 13
    for guest in (player, spectator):
        for method, path in taking_a_viewer:
            body = {} if method == "POST" else None
            answer = guest.request(method, path, body, format="html", piece="a", **{"as": other})
            assert answer.status_code == 403, path
    bodies = {
        "/form": {"actor": "knights"},
        "/form/chances": {"actor": "knights", "answers": {}, "targets": []},
        "/orders": {"turn": 1, "orders": {"knights": {}}},
        "/orders/check": {},
        "/orders/odds": {},
        "/orders/read": {"text": "Knights, hold!"},
        "/nicknames": {"word": "tins", "piece": "knights"},
        "/amendments": {"turn": 0, "amendment": {}},
    }
    for path, body in bodies.items():
        assert player.refused(path, seat=other, **body)[0] == 403, path


def test_a_link_dies_with_its_seat_and_does_not_pass_to_a_namesake_file(server):
    gm = server.gm.start(example("skirmish") | {"players": {"masha": {"side": "north"}}})
    masha, south = gm.invite("masha"), gm.invite("south")
    gm.change("/entries", entry={"hand_over": "masha", "to": "vera"})
    assert masha.request("GET", "/board").status_code == 403
    other = server.gm.start(example("skirmish"))
    (server.folder / other.game).replace(server.folder / gm.game)
    assert south.request("GET", "/board").status_code == 401


def test_revoking_ends_an_open_stream(games):
    player = games[0].invite("north")
    with player.stream() as events:
        assert next(events) == "event: change"
        games[0].post("/links/revoke", role="player", seat="north")
        assert list(events) == []


def test_a_stream_does_not_even_stir_for_anothers_secret(server):
    gm = server.gm.start(example("skirmish"))
    north, south = gm.invite("north"), gm.invite("south")
    with south.stream() as events, gm.stream() as gms_events:
        next(events), next(gms_events)
        north.post("/orders", turn=1, orders={"wolves": {}})
        gm.change(
            "/entries", entry={"effect": "Nothing", "target": "wolves", "figure": "attack", "by": 0}
        )
        next(gms_events)
        taken = server.state.changes._last[gm.game].read_at
        eventually(lambda: server.state.changes._last[gm.game].read_at > taken + 1)
        gm.post("/links/revoke", role="player", seat="south")
        assert list(events) == []


def everything_shown(guest, pieces, probes):
    """The answers, and the refusals, of all the routes that read."""
    shown = {}
    for path in ("/board", "/scene", "/replay", "/map", "/post", "/spreadsheet"):
        for turn in ({}, {"turn": 0}, {"turn": 1}, {"turn": 2}):
            kind = {"kind": "svg"} if path == "/map" else {}
            shown[path, str(turn)] = guest.request("GET", path, format="bbcode", **turn, **kind)
    for path in ("/export", "/rules", "/chronicle", "/luck", "/words", "/amendments", "/entries"):
        shown[path] = guest.request("GET", path)
    shown["/check"] = guest.request("POST", "/check", {})
    for order in guest.board["orders"]:
        shown["/form", order["actor"]] = guest.request("POST", "/form", {"actor": order["actor"]})
        asked = {"actor": order["actor"], "answers": {}, "targets": pieces}
        shown["/form/chances", order["actor"]] = guest.request("POST", "/form/chances", asked)
    for piece in pieces:
        shown["/card", piece] = guest.request("GET", "/card", piece=piece)
    for probe in probes:
        text = json.dumps(probe, ensure_ascii=False)
        shown["/orders/check", text] = guest.request("POST", "/orders/check", {"text": text})
    assert not [place for place, answer in shown.items() if answer.is_server_error]
    return {place: answer.content for place, answer in shown.items()}


@pytest.mark.parametrize("system", system_names())
def test_no_route_shows_a_planted_secret(server, system):
    plant = planted(system)
    gm = server.add_game(plant.game, f"planted-{system}.voevoda")
    guests = [(viewer, gm.invite(viewer)) for viewer in plant.viewers if viewer != "public"]
    guests += [("public", gm.invite(role=role)) for role in ("spectator", "assistant")]
    pieces = [token["id"] for token in gm.get("/scene")["tokens"]]
    for viewer, guest in guests:
        # The first probe names the hidden unit itself, which its refusal may repeat.
        for place, shown in everything_shown(guest, pieces, plant.probes[1:]).items():
            assert plant.leaks(viewer, shown) == [], (viewer, place)
    assert {"draft", "order of masha"} <= set(plant.leaks("public", json.dumps(gm.board)))


def test_an_assistant_is_not_told_whose_dice_are_wanted(server):
    plant = planted("front")
    plant.game.undo()
    plant.game.turn(ask=True)
    while plant.game.dice_wanted.name.split(".")[0] != "quokka":
        plant.game.answer((1,) * plant.game.dice_wanted.count)
    gm = server.add_game(plant.game, "asking.voevoda")
    assert "hidden" in plant.leaks("public", gm.board["backstage"]["dice_wanted"])
    board = gm.invite(role="assistant").board
    assert (plant.leaks("public", json.dumps(board)), board["backstage"]["waiting"]) == ([], False)
