"""What must hold of any system's play."""

import os
from collections import Counter
from functools import partial

import pytest

from tests.generic.games import (
    EXAMPLES,
    LONGEST_GAME,
    SYSTEMS,
    bots_game,
    cases,
    orders_by,
    play_turns,
    scenario_of,
    unscripted,
)
from tests.support import SYSTEMS_FOLDER, example, play, report, result
from voevoda.core.dice.enumerated import TooManyOutcomes, outcomes
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Kind
from voevoda.core.viewers import side_viewer
from voevoda.referee import playing
from voevoda.referee.bots import default_bot, random_bot
from voevoda.referee.game import Game
from voevoda.referee.position import dump_position, load_position
from voevoda.referee.verify import verify_export, verify_game

RANDOM_GAMES = int(os.environ.get("VOEVODA_RANDOM_GAMES", "1"))


def checking(bot):
    """The bot, with each of its orders held to be legal: alone if random, else all together."""

    def checked(system, view, side, actors, dice):
        orders = bot(system, view, side, actors, dice)
        batches = [{a: o} for a, o in orders.items()] if bot is random_bot else [orders]
        for batch in batches:
            faults = system.check(view, side_viewer(side), batch)
            assert [fault for fault in faults if fault.kind is not Kind.WARNING] == [], batch
        return orders

    return checked


@pytest.mark.parametrize("bot", [random_bot, default_bot])
@pytest.mark.parametrize("seed", range(RANDOM_GAMES))
@pytest.mark.parametrize(("system", "name"), EXAMPLES)
def test_legal_play_ends_and_never_raises(system, name, seed, bot):
    position, dice = play(unscripted(system, name), seed).position, Sampled(seed)
    for turn in range(LONGEST_GAME):
        if position.outcome is not None:
            break
        before = dump_position(position)
        after, _, waiting = playing.play(
            position, orders_by(checking(bot), position, turn + seed), dice
        )
        assert not waiting
        assert dump_position(position) == before, "a turn must not change the state it was given"
        assert all(-1 <= after.system.score(after.state, side) <= 1 for side in after.sides)
        position = after
        reloaded = load_position(type(position.system), dump_position(position))
        assert (reloaded.state, reloaded.standing) == (position.state, position.standing)
    assert position.outcome is not None
    assert set(position.outcome.winners) <= set(position.sides)


@pytest.mark.parametrize(("system", "name"), EXAMPLES)
def test_saving_and_opening_change_nothing(system, name, tmp_path):
    game = play_turns(play(unscripted(system, name)), 2)
    game.save_as(tmp_path / "game")
    with Game.open(tmp_path / "game") as opened:
        assert result(opened) == result(game)
        assert result(play_turns(opened, 1))["events"] == result(play_turns(game, 1))["events"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_same_seed_gives_the_same_game(system):
    def story(seed):
        played = result(play_turns(play(unscripted(system), seed), 4, random_bot))
        return played["state"], played["events"], played["rolls"]

    assert story(5) == story(5)
    assert story(5) != story(6)


@pytest.mark.parametrize("system", SYSTEMS)
def test_undo_restores_the_state_and_gives_the_same_turn_again(system):
    game = play(unscripted(system))
    before = game.position.state
    game.turn(bot=default_bot)
    first = result(game)
    game.undo()
    assert game.position.state == before
    game.turn(bot=default_bot)
    assert (result(game)["state"], result(game)["rolls"]) == (first["state"], first["rolls"])


@pytest.mark.parametrize(("system", "name"), EXAMPLES)
def test_the_dice_verify_and_every_roll_is_told(system, name):
    game = bots_game(system, name)
    assert verify_game(game).failures == []
    assert verify_export(result(game, "public")).failures == []
    assert uncited_rolls(game) == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_roll_of_a_case_is_told(system):
    for name, case in cases(system).items():
        if "expect" in case:
            assert uncited_rolls(play(scenario_of(case))) == [], (
                f"{name}: no event has it in `rolls`"
            )


def uncited_rolls(game):
    with game.reading() as log:
        # Of a turn that was amended, the last playing counts.
        done = {(k, one.turn): one for k in ("start", "turn") for one in log.operations(k)}.values()
    made = Counter(roll.name for one in done for roll in one.rolls)
    return sorted(made - Counter(roll["name"] for roll in result(game)["rolls"]))


@pytest.mark.parametrize("system", SYSTEMS)
def test_enumerated_chances_sum_to_one(system):
    branching = 0
    for case in (case for case in cases(system).values() if "expect" in case):
        position = play({**scenario_of(case), "turns": []}).position
        if position.outcome is not None or branching == 3:
            continue
        turn = partial(playing.play, position, orders_by(default_bot, position, 0))
        try:
            chances = [chance for _, chance in outcomes(turn, widest=1500)]
        except TooManyOutcomes:
            continue
        assert sum(chances) == pytest.approx(1, abs=1e-9)
        branching += len(chances) > 1
    assert branching, "no case is small enough to enumerate"


@pytest.mark.parametrize(("system", "name"), EXAMPLES)
def test_an_imagined_state_can_be_played(system, name):
    position = play_turns(play(unscripted(system, name)), 1).position
    system_, dice = position.system, Sampled(1)
    for side in position.sides:
        guess = system_.imagine(position.view(side_viewer(side)), dice)
        own = {actor for actor, of in system_.actors(position.state).items() if of == side}
        assert own <= system_.actors(guess).keys()
        if system_.outcome(guess) is None:
            after = system_.resolve(guess, {}, dice).state
            assert hash(system_.key(after)) == hash(system_.key(system_.accept_edit(after)))


@pytest.mark.parametrize(("system", "name"), EXAMPLES)
def test_an_example_is_one_battle_in_both_languages(system, name):
    english, russian = (result(play(example(system, name, lang))) for lang in ("en", "ru"))
    assert english["title"] != russian["title"]
    assert english["rolls"] == russian["rolls"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_stored_playthrough(system):
    """To accept a change, run with VOEVODA_UPDATE=1 and read the diff."""
    told = report(bots_game(system, None)).split("\nChecking the dice")[0]
    stored = SYSTEMS_FOLDER / system / "playthrough.txt"
    if os.environ.get("VOEVODA_UPDATE"):
        stored.write_text(told, "utf-8")
    assert told == stored.read_text("utf-8")
