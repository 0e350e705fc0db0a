"""What every front door does alike with a turn."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.app.battles import TWO_UNITS, shown
from tests.support import data, refused
from voevoda import api
from voevoda.bots import lineup
from voevoda.referee import order_reader
from voevoda.referee.bots import default_bot
from voevoda.systems.skirmish.orders import Order


@pytest.mark.parametrize("flags", ["", "--draft"])
def test_a_repeated_turn_is_refused_and_leaves_the_post(run, fight, flags):
    run("turn game --format bbcode -o post.txt")
    post = Path("post.txt").read_bytes()
    assert "--no-orders" in run(f"turn game --format bbcode -o post.txt {flags}", status=2).err
    assert (shown(run)["turn"], Path("post.txt").read_bytes()) == (1, post)
    run(f"turn game --no-orders {flags}")
    assert shown(run)["turn"] == 2


def test_a_standing_order_or_a_bot_is_enough(run, fight):
    run("order game north -", stdin="shade: {move: [9, 0], repeat: true}")
    for flags in ("", "", "--bots"):
        run(f"turn game {flags}")
    assert shown(run)["turn"] == 3


def test_programs_and_the_server_refuse_an_empty_turn_too(server):
    with api.Game.start(TWO_UNITS) as game:
        assert refused(game.turn) == ["fault-no-orders"]
        game.turn(no_orders=True)
    gm = server.gm.start(data(TWO_UNITS))
    assert gm.refused("/turn", step=0) == (422, "fault-no-orders")


def test_the_games_source_of_dice_holds_at_every_door(run, fight):
    run("dice game --source forum")
    with api.Game.open(fight) as game:
        game.turn()
        assert game.report()["waiting"]
    run("turn game", stdin="6\n1\n2\n2")
    assert [roll["supplied"] for roll in shown(run)["rolls"]] == [1] * 4


def test_a_bot_thinks_with_the_game_unlocked_and_yields_to_a_player(run, fight, monkeypatch):
    def slow_bot(*arguments):
        with closing(sqlite3.connect(fight, timeout=0)) as db:
            db.execute("BEGIN IMMEDIATE")
        with api.Game.open(fight) as game:
            game.order("south", "blues: {face: s}")
        return default_bot(*arguments)

    monkeypatch.setitem(lineup.BOTS, "default", slow_bot)
    run("turn game --bots")
    assert shown(run)["state"]["units"]["blues"]["facing"] == "s"


def test_a_worker_only_makes_orders_so_a_killed_server_publishes_nothing(server, monkeypatch):
    async def is_killed_meanwhile(_, job, *arguments):
        job(*arguments)
        raise api.Refusal()

    gm = server.gm.start(data(TWO_UNITS))
    monkeypatch.setattr(server.state.workers.bots, "run", is_killed_meanwhile)
    gm.request("POST", "/turn", {"step": 0, "bot": "default", "draft": False})
    assert gm.board["last_turn"] == 0


@pytest.mark.parametrize("line", ["blues: {attack: reds}", "Blues: attack Reds"])
def test_an_order_is_parsed_once_and_validated_once(run, monkeypatch, line):
    def counted(name, call):
        return lambda *arguments, **keywords: calls.append(name) or call(*arguments, **keywords)

    Path("battle.yaml").write_text(TWO_UNITS, "utf-8")
    run("new game battle.yaml")
    calls, expand = [], Order.expand
    monkeypatch.setattr(order_reader, "parse_yaml", counted("yaml", order_reader.parse_yaml))
    monkeypatch.setattr(
        Order,
        "expand",
        lambda typed: (isinstance(typed, dict) and calls.append("order")) or expand(typed),
    )
    run("order game south -", stdin=line)
    assert calls == ["yaml", "order"]


def test_a_stale_page_cannot_overwrite_the_narration(server):
    gm = server.gm.start(data(TWO_UNITS))
    gm.change("/turn", bot="default")
    step = gm.board["backstage"]["step"]
    gm.post("/narration", step=step, text="First tab")
    assert gm.refused("/narration", step=step, text="Second tab")[0] == 409
    step = gm.board["backstage"]["step"]  # the second tab has followed, and kept what was typed
    assert gm.refused("/publish", step=step, text="Second tab", was="")[0] == 409
    assert gm.board["backstage"]["narration"] == "First tab"


def test_the_gm_is_told_who_owes_orders_whoever_he_looks_as(server):
    gm = server.gm.start(data(TWO_UNITS))
    gm.post("/orders", seat="north", turn=1, rest_hold=True)
    assert gm.get("/board", **{"as": "north"})["backstage"]["owing"] == ["south"]


@pytest.mark.parametrize("then", ["campaign sync war.ledger", "campaign enter war.ledger -"])
def test_a_battle_closed_with_no_result_gives_its_losses_back(run, then):
    run("campaign example war")
    run("campaign new war.ledger war/campaign.yaml")
    run("campaign enter war.ledger war/1-march.yaml")
    run("campaign battle war.ledger ford war/2-ford.yaml")
    run("edit ford units.pikes.status=destroyed --why trap")
    run("close ford")
    run(then, stdin="abandon: ford")
    books = data(run("campaign show war.ledger --format json").out)
    assert books["battles"]["ford"]["status"] == "settled"
    assert books["factions"]["barons"]["tally"]["dead"] > 0


def test_a_player_gets_to_answer_a_bots_attack(run):
    run("example duel -o duel.yaml")
    run("new game duel.yaml")
    run("order game north -", stdin="ivan: {renounce: blue, initiative: red}")
    run("order game south -", stdin="oleg: {renounce: red, initiative: blue}")
    assert "an answer from: Oleg" in run("turn game --bot north=default").err
    run("order game south -", stdin="oleg: {manoeuvre: parry, dice: 5}")
    assert "Oleg: parry" in run("turn game").out
