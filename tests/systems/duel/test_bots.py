"""The hooks that odds and the strong bot use."""

import pytest

from tests.support import data, play, refused
from tests.systems.duel.fights import SWORD, scenario, turn
from tests.systems.duel.test_stages import PARRY, SWING, WON, begin, give
from voevoda.bots.strong import StrongBot
from voevoda.core.dice import Roll
from voevoda.core.dice.sampled import Sampled
from voevoda.core.schema import parse
from voevoda.core.viewers import side_viewer
from voevoda.referee.position import load_orders
from voevoda.systems.duel.orders import Order


def seen_by(game, side):
    position = game.position
    orders = load_orders(position.system, game.head.orders)
    return position.system, position.view(side_viewer(side), orders)


def order(text):
    return parse(Order, data(f"{{{text}}}"))


@pytest.mark.parametrize(
    ("earlier", "ivan", "oleg"),
    [
        ((), "renounce: blue", "renounce: red"),
        ((), "initiative: red, manoeuvre: feint, dice: 14, zone: neck", "initiative: blue"),
        ((WON,), "manoeuvre: swing, dice: 19, zone: lower_leg, side: left", "drama: [soften]"),
    ],
)
def test_a_guess_with_the_shown_orders_stands_at_the_same_stage(earlier, ivan, oleg):
    """Ivan has far more dice than the ordinary man whom Oleg takes him for."""
    game = give(begin(*earlier, ivan=f"{SWORD}, school: 16"), ivan=ivan, oleg=oleg)
    system, view = seen_by(game, "south")
    again = system.view(
        system.imagine(view, Sampled(1)), side_viewer("south"), system.shown_orders(view)
    )
    for part in ("renounced", "colours", "pairings", "declared", "prompts"):
        assert getattr(again, part) == getattr(view, part)
    assert view.renounced or view.declared


def test_a_guess_reads_pain_from_the_wounds_on_show():
    game = begin(turn(SWING, ivan_attack=3, ivan_location=1, oleg_knockout=4, oleg_stability=4))
    system, view = seen_by(game, "north")
    pain = game.position.state.fighters["oleg"].pain
    assert system.imagine(view, Sampled(1)).fighters["oleg"].pain == pain > 0


def marks(played):
    before, game = begin().position, begin(played)
    with game.reading() as log:
        events = log.events(log.operation(log.head().played))
    after = game.position.state
    return [
        {
            mark.key.removeprefix("duel-chance-")
            for mark in before.system.marks(before.state, events, after, side, id_)
        }
        for side, id_ in (("north", "ivan"), ("south", "oleg"))
    ]


def test_what_an_order_comes_to():
    parried = turn(SWING, PARRY, ivan_attack=1, oleg_defence=1)
    assert marks(parried) == [set(), {"guards", "initiative"}]
    fatal = turn(SWING.replace("4", "8"), PARRY, ivan_attack=8, oleg_defence=0, ivan_location=10)
    assert marks(fatal) == [{"lands", "wounds", "gravely", "fells", "kills"}, {"wounded", "felled"}]
    assert begin().position.system.alive(begin(fatal).position.state) == {
        "north": {"ivan": True},
        "south": {"oleg": False},
    }


def test_the_splits_of_a_pool_are_those_that_its_costs_leave():
    system, view = seen_by(begin(WON), "north")

    def splits(text):
        return [split.dice for split in system.variants(view, "north", "ivan", order(text))]

    assert splits(SWING) == [*range(1, 10)]
    assert splits("manoeuvre: feint") == [*range(1, 8)]
    assert splits("manoeuvre: breather") == splits("initiative: red") == []


def test_ideas_cover_colours_attacks_and_answers():
    def offered(game, side):
        system, view = seen_by(game, side)
        return [o for idea in system.ideas(view, side, Sampled(1)) for o in idea.values()]

    assert {idea.initiative for idea in offered(begin(), "north")} == {"red", "grey", "blue"}
    assert {"swing", "thrust", "feint"} <= {idea.manoeuvre for idea in offered(begin(WON), "north")}
    answers = offered(give(begin(WON), ivan=SWING), "south")
    assert "riposte" in {idea.manoeuvre for idea in answers}
    assert any("steal" in idea.instants for idea in answers)


def test_the_strong_bot_finishes_a_foe_who_cannot_guard():
    """The default bot keeps dice back for the second exchange, though Oleg has none at all."""
    game = begin(WON, turn("manoeuvre: swing, dice: 1", ivan_attack=1), rules="open_sheets: true")
    game.edit({"fighters.oleg.pool": 0, "fighters.oleg.drama": 0}, "spent")
    system, view = seen_by(game, "north")
    state = game.position.state

    def mean_score(orders):
        turns = (system.resolve(state, {"north": orders}, Sampled(seed)) for seed in range(100))
        return sum(system.score(each.state, "north") for each in turns) / 100

    searched = StrongBot(0.5)(system, view, "north", ["ivan"], Sampled(1))
    assert mean_score(searched) > mean_score(system.bot(view, "north", Sampled(1)))


def test_a_key_forgets_names_and_nothing_that_plays():
    def key(sheet):
        position = begin(ivan=f"{SWORD}, {sheet}").position
        return position.system.key(position.state)

    assert len({key("name: Ivan"), key("name: John")}) == 1
    assert (
        len({key("fatigue: 1"), key("armour: [{base: gambeson, cutting: 9}]"), key("name: I")}) == 3
    )


def test_whose_luck_a_roll_is():
    position = begin().position
    names = ("ivan.attack", "oleg.bleed", "ivan.location")
    found = [position.system.fortune(position.state, Roll(name, 10, (1,))) for name in names]
    assert found == [("north", 1), ("south", 1), None]


def test_a_fight_may_not_outgrow_the_limit(monkeypatch):
    monkeypatch.setattr("voevoda.systems.duel.setup.roster.MAX_FIGHTERS", 5)

    def crowd(count):
        return scenario(north=", ".join(f"f{number}: {{}}" for number in range(count - 2)))

    assert refused(play, crowd(6)) == ["duel-fault-crowd"]
    newcomer = {"bring_in": "late", "side": "south", "unit": {"school": 3}}
    assert refused(play(crowd(5)).enter, [newcomer]) == ["duel-fault-crowd"]
