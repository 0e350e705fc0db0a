"""Whatever the GM enters or edits is refused, or leaves a game that can be shown and played."""

from contextlib import contextmanager, suppress
from random import Random

import pytest

from tests.generic.games import SYSTEMS, play_turns, scenario_of, unscripted
from tests.generic.games import cases as stored_cases
from tests.support import data, play
from tests.trust.fuzzing import ODD_VALUES, cases, is_accepted, places, spoilt_data
from voevoda.campaign import gm_actions
from voevoda.campaign.battle_sync import sync
from voevoda.campaign.ledger import Ledger
from voevoda.campaign.state import CampaignState
from voevoda.campaign.view import view_of
from voevoda.core.faults import Refusal
from voevoda.core.schema import dump
from voevoda.core.viewers import GM
from voevoda.formats.files.examples import campaign_example
from voevoda.referee.bots import default_bot
from voevoda.referee.game import Game
from voevoda.referee.player_report import build_report
from voevoda.referee.script import play_to_end
from voevoda.render.posts.campaign import campaign_post
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.post import post

LEDGER_ENTRIES = """
- {raise: levy, faction: duchy, at: keep, units: {axes: {type: heavy_infantry, men: 100}}}
- {hire: host, characters: {ivan: {willpower: 6, school: 7}}}
- {split: host, into: wing, troops: [guard]}
- {merge: van, into: reserve}
- {move: host, to: ford}
- {disband: guard}
- {reinforce: guard, men: 30, cost: 90}
- {change: oleg, sheet: {school: 8}, cost: 0}
- {siege: host, lifted: false}
- {pay: 500, from: duchy, to: barons, why: Tribute}
- {release: ford/guard, ransom: 0}
- {place: mill, name: Mill, terrain: hills, base_of: [duchy]}
- {player: vera, side: duchy, commands: [host]}
- {abandon: ford}
"""


class _TakeBack(Exception):
    pass


@contextmanager
def for_a_while(journal):
    with suppress(_TakeBack), journal.transaction():
        yield
        raise _TakeBack


@contextmanager
def never_refused():
    try:
        yield
    except Refusal as refusal:
        # A live result may be entered ahead of its battle; the turn says how to cancel it.
        if refusal.faults[0].message.key != "realm-fault-no-battle":
            raise AssertionError("it was accepted, but nothing can follow it") from refusal


def is_playable_after(game, change, given):
    def attempt(given):
        with for_a_while(game.log.journal):
            change(given)
            with never_refused():
                if game.position.outcome is None:
                    game.turn(bot=default_bot)
                report = build_report(game, "gm")
                report.system.scene(report.view, report.turns[-1].played.events)
                post(report, BlockWriter("ru"))

    return is_accepted(attempt, given)


def common_entries(position, scenario):
    (side, keys), *_ = scenario["sides"].items()
    unit = next(iter(position.system.actors(position.state)))
    sheets = [s for key in position.system.newcomers for s in (keys.get(key) or {}).values()]
    figures = [path[-1] for path, value in places(position.view_data(GM)) if type(value) is int]
    rules = dump(position.system.rules_type, position.system.rules)
    return [
        *({"bring_in": "newcomer", "side": side, "unit": sheet} for sheet in sheets[:2]),
        {"take_out": unit},
        {"player": "vera", "side": side, "commands": [unit]},
        *(
            {"effect": "Curse", "target": unit, "figure": figure, "by": by, "turns": 1}
            for figure, by in zip(dict.fromkeys(figures), (-2, 9999, -9999) * 3, strict=False)
        ),
        *({"house_rules": {name: value}} for name, value in rules.items()),
        {"result": [side], "why": "Night falls"},
        {"episode": "duel", "winners": ["Ivan"], "entries": [{"take_out": unit}]},
    ]


def trials(system):
    """Games, each with entries that are right or nearly so: the common ones, then its own."""
    scenario = unscripted(system)
    game = play(scenario)
    common = [(game, entry) for entry in common_entries(game.position, scenario)]
    own = []
    for case in stored_cases(system).values():
        entries = [e for turn in case.get("turns") or () for e in (turn or {}).get("gm") or ()]
        if entries and "expect" in case:
            game = play({**scenario_of(case), "turns": []})
            own += [(game, entry) for entry in entries]
    return common, own or common


@pytest.mark.parametrize("system", SYSTEMS)
def test_fuzz_entries(system):
    random, pools, accepted = Random(system), trials(system), set()
    for _ in range(cases(50)):
        game, entry = random.choice(random.choice(pools))
        if random.randrange(10):
            entry = spoilt_data(entry, random, list(game.position.names))
        accepted.add(is_playable_after(game, game.enter, entry))
    assert accepted == {True, False}


def an_edit(state, random, words):
    found = list(places(state))[1:]
    path, old = random.choice(found)
    alike = [value for _, value in found if type(value) is type(old)]
    return {".".join(map(str, path)): random.choice(random.choice((ODD_VALUES, alike, words)))}


@pytest.mark.parametrize("system", SYSTEMS)
def test_fuzz_edits(system):
    random, game = Random(system), play(unscripted(system))
    if play_turns(game, 1).position.outcome is not None:
        game.undo()
    state, ids = (
        dump(game.log.system_type.state_type, game.position.state),
        list(game.position.names),
    )
    edits = (an_edit(state, random, ids) for _ in range(cases(30)))
    accepted = {is_playable_after(game, lambda e: game.edit(e, "why"), edit) for edit in edits}
    assert accepted == {True, False}


def test_fuzz_a_ledger(tmp_path):
    def attempt(change):
        with for_a_while(ledger.journal):
            change[0](ledger, *change[1:])
            with never_refused():
                gm_actions.pass_time(ledger)
                campaign_post(*view_of(ledger, "gm"), "ru")

    random, entries = Random(1), data(LEDGER_ENTRIES)
    with Ledger.create(
        tmp_path / "ledger", data(campaign_example("en")["campaign.yaml"])
    ) as ledger:
        typed = {name[0]: data(text) for name, text in campaign_example("en").items()}
        gm_actions.enter(ledger, typed["1"][1])
        for name, scenario in (("ford", typed["2"]), ("champions", typed["3"])):
            gm_actions.start_battle(ledger, tmp_path / name, scenario)
        for name in ("champions", "ford"):  # they leave wounds and prisoners
            with Game.open(tmp_path / name) as game:
                play_to_end(game)
            sync(ledger)
        state = dump(CampaignState, ledger.state)
        del state["battles"]  # no edit may touch them
        ids = sorted({*ledger.state.ids, *state["prisoners"]})
        changes = (
            (gm_actions.enter, spoilt_data(random.choice(entries), random, ids))
            if number % 2
            else (gm_actions.edit, an_edit(state, random, ids), "why")
            for number in range(cases(120))
        )
        assert {is_accepted(attempt, change) for change in changes} == {True, False}
