"""No output holds a marked secret of another, or changes when only such a secret does."""

import io
import json
import re
from dataclasses import replace
from functools import cache

import pytest

from tests.generic.games import SYSTEMS, each_system, scenario_of
from tests.planted import GUESSES, planted, unpacked
from tests.support import documents, play
from voevoda.app import reports as app_reports
from voevoda.app.games import OpenGame
from voevoda.app.postings import posting
from voevoda.core.faults import Refusal
from voevoda.core.house_rules import overlay
from voevoda.language.translator import Translator
from voevoda.odds import api, report
from voevoda.odds import export as odds_export
from voevoda.referee import player_report as player_report
from voevoda.referee.player_report import build_report
from voevoda.render import packet as packets
from voevoda.render.chronicle import chronicle
from voevoda.render.maps.game_map import map_of
from voevoda.render.posts.dialects import MARKUPS, render
from voevoda.render.posts.dialects.terminal import draw
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.export import export
from voevoda.render.posts.post import post
from voevoda.render.spreadsheets import spreadsheet

original = cache(planted)


@pytest.fixture(autouse=True)
def maps_as_text(monkeypatch):
    """A PNG is drawn from the SVG alone, and only the SVG can be searched."""
    monkeypatch.setattr(packets, "to_png", str.encode)


def reports(game, viewer):
    account = build_report(game, viewer, whole=True)
    draw(post(account, BlockWriter("en")), terminal := io.StringIO())
    sent = posting(game, account, BlockWriter("ru"))
    return {
        **{name: "".join([*sent.messages(name), *sent.companion(name)]) for name in MARKUPS},
        "text": terminal.getvalue(),
        "json": json.dumps(export(account)),
        "map": map_of(account, "ru"),
    }


def files(game, viewer):
    return {
        "chronicle": chronicle(game, viewer, BlockWriter("ru")),
        "roster": unpacked(spreadsheet(game, viewer, "xlsx", "ru")),
        "losses": spreadsheet(game, viewer, "csv", "en", losses=True).decode(),
    }


@cache
def whole_packet(game):
    return app_reports.packet(OpenGame(game), "dm", "en").files


def own_packet(game, viewer):
    folder = "public/" if viewer == "public" else f"private/{viewer}/"
    found = {n: c for n, c in whole_packet(game).items() if n.startswith(folder)}
    assert len(found) == 2
    return {name: content.decode() for name, content in found.items()}


def chances(game, viewer, folder, order=None):
    game.log.journal.save_as(path := folder / f"{len(list(folder.iterdir()))}.game")
    subject, effort = api.GameSubject(str(path), viewer), api.Effort(method="sampled", runs=1)
    answers = {"odds": api.battle_odds(subject, effort), "luck": api.luck(subject)}
    if order is not None:
        answers["odds of an order"] = api.order_odds(subject, order, effort)
    return {
        name: json.dumps(odds_export.data(answer, "ru"))
        + "".join(render(BlockWriter("en").blocks(report.parts(answer)), "vk", "en"))
        for name, answer in answers.items()
    }


def errors(case, viewer):
    """The answers to orders that feel for secrets. What the viewer typed himself is blanked."""
    said = []
    typed = [f"{guess}: hold" for guess in GUESSES] + [{guess: {}} for guess in GUESSES]
    for probe in (*case.probes, *typed, {"red": {"no_such_key": 1}}, "blue: nonsense"):
        try:
            faults = case.game.try_submit(viewer, probe).faults
        except Refusal as refusal:
            faults = refusal.faults
        said += [Translator("en").fault(fault) for fault in faults]
    assert said
    return "\n".join(said)


def everything(case, viewer, folder):
    game = case.game
    posted = reports(game, viewer) | files(game, viewer) | own_packet(game, viewer)
    return posted | chances(game, viewer, folder, case.orders.get(viewer))


def without_hashes(shown):
    pattern = r"[0-9a-f]{64}|\d{4}-\d\d-\d\dT[\d:]+Z"  # and the time when a workbook was made
    return {name: re.sub(pattern, "", text) for name, text in shown.items()}


def outsiders(system):
    [plan] = documents(system, "planted.yaml")
    return ["public", "south", *(seat for seat in plan["scenario"]["players"] if seat != "masha")]


@pytest.mark.parametrize(("system", "viewer"), each_system(outsiders))
def test_nothing_shown_to_another_holds_or_betrays_a_secret(system, viewer, tmp_path):
    case, twin = original(system), planted(system, twin_for=viewer)
    shown = everything(case, viewer, tmp_path)
    assert {name: case.leaks(viewer, text) for name, text in shown.items()} == {
        name: [] for name in shown
    }
    assert without_hashes(shown) == without_hashes(everything(twin, viewer, tmp_path))
    said = errors(case, viewer)
    assert said == errors(twin, viewer)
    assert set(case.leaks(viewer, said)) <= {"hidden"}  # he typed that id, and so did the twin


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_search_finds_every_secret_where_it_belongs(system):
    case = original(system)
    found = {}
    for name, text in (reports(case.game, "gm") | files(case.game, "gm")).items():
        found[name] = set(case.leaks("public", text))
    assert all("draft" in found[name] for name in (*MARKUPS, "text", "json", "chronicle"))
    assert "figure" in found["json"]
    for who in ("masha", "south"):
        if any(secret.what == f"order of {who}" for secret in case.secrets):
            own = reports(case.game, who)
            for name in (*MARKUPS, "text"):
                assert f"order of {who}" in case.leaks("public", own[name]), name
    closed = planted(system).game
    closed.close()
    seeds = {secret.what for secret in case.secrets if secret.what in ("seed 0", "seed 1")}
    assert seeds <= set(case.leaks("public", reports(closed, "public")["json"]))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_view_that_showed_too_much_would_be_caught(system, monkeypatch):
    def careless(game, viewer, *arguments, **keywords):
        account = player_report.build_report(game, viewer, *arguments, **keywords)
        return replace(account, view=player_report.build_report(game, "north").view)

    monkeypatch.setitem(globals(), "build_report", careless)
    case, twin = original(system), planted(system, twin_for="south")
    shown = reports(case.game, "south")
    assert "figure" in case.leaks("south", shown["json"])
    assert without_hashes(shown) != without_hashes(reports(twin.game, "south"))


def test_the_search_sees_into_a_workbook_and_a_map():
    case = original("front")
    assert "name" in case.leaks("south", spreadsheet(case.game, "north", "xlsx", "ru"))
    assert "name" in case.leaks("south", map_of(build_report(case.game, "north"), "ru"))


def twins(system):
    return {case["case"]: case for case in documents(system, "secrets.yaml")}


@pytest.mark.parametrize(("system", "name"), each_system(twins))
def test_losses_and_chances_tell_no_twin_from_another(system, name, tmp_path):
    case = twins(system)[name]
    games = [play(scenario_of(case)), play(overlay(scenario_of(case), case["twin"]))]
    viewer = case["viewers"][0]
    first, second = (
        (spreadsheet(game, viewer, "csv", "en", losses=True), chances(game, viewer, tmp_path))
        for game in games
    )
    assert first == second
