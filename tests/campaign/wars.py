"""Running campaigns in tests."""

from tests.support import data
from voevoda.campaign.battles import begin_battle
from voevoda.campaign.ledger import Ledger
from voevoda.campaign.view import view_of
from voevoda.formats.files.examples import campaign_example
from voevoda.referee.game import Game
from voevoda.referee.script import play_to_end
from voevoda.referee.turn_seeds import SeedSource
from voevoda.render.posts.campaign import campaign_post
from voevoda.render.posts.dialects import render
from voevoda.storage.journal import Journal

FILES = {name: data(text) for name, text in campaign_example("en").items()}


def begin(ledger, name, scenario, seed=1):
    begin_battle(ledger, ledger.folder / name, data(scenario), seeds=SeedSource(seed))


def game_of(ledger, name):
    """Its later turns are seeded too, so that a test always plays the same battle."""
    return Game(Journal.open(ledger.folder / name), SeedSource(len(name)))


def finish(ledger, name):
    with game_of(ledger, name) as game:
        play_to_end(game)
        return game.position


def at_the_ford(folder):
    ledger = Ledger.create(folder / "war", FILES["campaign.yaml"])
    ledger.enter(FILES["1-march.yaml"])
    begin(ledger, "ford", FILES["2-ford.yaml"])
    return ledger


def told(ledger, viewer="gm", language="ru"):
    post = render(campaign_post(*view_of(ledger, viewer), language), "bbcode", language)
    return " ".join(" ".join(post).split())


def win(ledger, winner, name="ford"):
    """End the battle by a GM's entry, with one of the loser's units destroyed."""
    victim = "pikes" if winner == "duchy" else "spears"
    with game_of(ledger, name) as game:
        game.edit({f"units.{victim}.status": "destroyed"}, "a test")
        game.enter({"result": winner})


def assert_balanced(state):
    for id_, faction in state.factions.items():
        tally = faction.tally
        gone = tally.dead + tally.deserted + tally.discharged + tally.sold
        assert state.living(id_) + state.captive(id_) + gone == tally.raised
        assert faction.money == sum(faction.accounts.values())
    assert all(0 <= troop.men <= troop.living <= troop.full for troop in state.troops.values())
    assert sum(faction.accounts.get("ransom", 0) for faction in state.factions.values()) == 0
