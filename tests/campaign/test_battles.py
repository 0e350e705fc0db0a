import shutil
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.campaign.wars import FILES, assert_balanced, at_the_ford, begin, finish, game_of, win
from tests.support import data, refused, report, result
from voevoda.campaign.battle_sync import out_of_date, sync
from voevoda.campaign.ledger import Ledger
from voevoda.campaign.view import view_of
from voevoda.core.faults import Refusal


@pytest.fixture
def war(tmp_path):
    with at_the_ford(tmp_path) as ledger:
        yield ledger


def take_back(ledger, name="ford"):
    with game_of(ledger, name) as game:
        game.undo()
        game.undo()


def keys(faults):
    return [fault.message.key for fault in faults]


def test_three_battles_and_a_duel_account_for_every_man_and_coin(war):
    begin(war, "champions", FILES["3-champions.yaml"])
    finish(war, "champions")
    assert sync(war).warnings == []
    reports = [result_after(war, "ford")]
    war.pass_days(7)
    war.enter(FILES["4-regroup.yaml"])
    begin(war, "meadow", FILES["5-meadow.yaml"])
    reports.append(result_after(war, "meadow"))
    war.enter(FILES["6-last-march.yaml"])
    begin(war, "keep", FILES["7-keep.yaml"])
    reports.append(result_after(war, "keep"))
    state = war.state
    assert_balanced(state)
    assert {battle.status for battle in state.battles.values()} == {"settled"}
    # Foot are 120 a unit and riders 60; each side has one leader.
    assert [faction.tally.raised for faction in state.factions.values()] == [661, 901]
    with game_of(war, "champions") as duel:
        fighters = result(duel)["state"]["fighters"].values()
    for side, faction in state.factions.items():
        # The games' own reports are the witness.
        units = [
            u
            for battle_state in reports
            for u in battle_state["units"].values()
            if u["side"] == side
        ]
        slain = sum(fighter["status"] == "dead" for fighter in fighters if fighter["side"] == side)
        assert faction.tally.dead == sum(unit["dead"] for unit in units) + slain > 0
        from_clashes = sum(reports[index]["sides"][side]["spoils"] for index in (0, 2))
        assert faction.accounts.get("spoils", 0) >= from_clashes
        assert faction.accounts["income"] == 1500


def result_after(ledger, name):
    finish(ledger, name)
    assert sync(ledger).warnings == []
    with game_of(ledger, name) as game:
        return result(game)["state"]


def test_a_result_is_written_back_once(war):
    win(war, "duchy")
    assert keys(out_of_date(war)) == ["campaign-fault-out-of-date"]
    assert sync(war).notes
    state = war.state
    assert (state.troops["pikes"].men, state.factions["barons"].tally.dead) == (0, 60)
    assert [(p.troop, p.captor, p.men) for p in state.prisoners.values()] == [
        ("pikes", "duchy", 60)
    ]
    assert (sync(war).notes, out_of_date(war), war.state) == ([], [], state)
    war.undo()
    sync(war)
    assert war.state == state


def test_ransom_moves_coins_and_brings_the_men_back(war):
    win(war, "duchy")
    sync(war)
    before = war.state
    war.enter({"release": "ford/pikes"})
    state = war.state
    assert state.troops["pikes"].men == 60
    assert [state.factions[f].money - before.factions[f].money for f in state.factions] == [
        2400,
        -2400,
    ]
    assert_balanced(state)


def test_the_winners_wounded_return_in_a_week_and_fight_on_a_map(war):
    with game_of(war, "ford") as game:
        game.edit({"units.spears.status": "destroyed"}, "a test")
        game.enter({"result": "duchy"})
    sync(war)
    war.pass_days(6)
    assert war.state.troops["spears"].men == 0
    war.pass_days(1)
    begin(war, "meadow", "{rules: field, sides: {duchy: {forces: host}, barons: {forces: van}}}")
    with game_of(war, "meadow") as game:
        assert result(game)["state"]["units"]["spears"]["men"] == 60


@pytest.mark.parametrize(
    "entry", ["{move: host, to: keep}", "{split: host, into: x, troops: [bows]}", "{disband: bows}"]
)
def test_troops_in_a_battle_are_held(war, entry):
    assert refused(war.enter, data(entry)) == ["campaign-fault-in-battle"]


@pytest.mark.parametrize(
    ("scenario", "fault"),
    [
        ("{rules: clash, sides: {duchy: {forces: host}, x: {units: {a: {br: 1}}}}}",
         "campaign-fault-in-battle"),
        ("{rules: clash, sides: {duchy: {forces: garrison}, barons: {forces: reserve}}}",
         "campaign-fault-apart"),
        ("{rules: clash, sides: {duchy: {forces: reserve}, barons: {}}}", "fault-not-your-side"),
        ("{rules: front, sides: {duchy: {forces: garrison}}}", "campaign-fault-system"),
        ("{rules: duel, sides: {duchy: {forces: garrison}}}", "campaign-fault-unfit"),
        ("{rules: clash, sides: {a: {}, b: {}}}", "campaign-fault-no-forces"),
    ],
)  # fmt: skip
def test_a_bad_battle_leaves_no_file_and_no_entry(war, scenario, fault):
    before = war.state
    assert refused(begin, war, "second", scenario) == [fault]
    assert (war.state, (war.folder / "second").exists()) == (before, False)


def test_an_undone_battle_is_noticed_and_its_new_result_replaces_the_old(war, tmp_path_factory):
    win(war, "duchy")
    sync(war)
    war.pass_days(7)
    war.enter({"release": "ford/pikes"})
    take_back(war)
    assert [note.what for note in sync(war).notes] == ["battle-reopened"]
    assert refused(war.enter, {"move": "host", "to": "keep"}) == ["campaign-fault-in-battle"]
    win(war, "barons")
    assert keys(sync(war).warnings) == ["campaign-fault-dropped"]  # the pikes were never taken
    with at_the_ford(tmp_path_factory.mktemp("twin")) as twin:
        win(twin, "barons")
        sync(twin)
        twin.pass_days(7)
        for part in ("factions", "troops", "prisoners", "day"):
            assert getattr(war.state, part) == getattr(twin.state, part)


def test_a_lost_or_swapped_game_is_never_read(war):
    begin(
        war, "other", "{rules: clash, sides: {duchy: {forces: garrison}, x: {units: {a: {br: 1}}}}}"
    )
    finish(war, "other")
    shutil.copy(war.folder / "other", war.folder / "ford")
    assert keys(sync(war).warnings) == ["campaign-fault-game-lost"]
    assert war.state.battles["ford"].status == "running"
    war.enter([{"abandon": "ford"}, {"move": "host", "to": "keep"}])
    assert sync(war).warnings == []


def kill_rogvold(ledger):
    begin(ledger, "champions", FILES["3-champions.yaml"])
    with game_of(ledger, "champions") as duel:
        duel.edit({"fighters.rogvold.status": "dead"}, "a test")
        duel.enter({"result": "duchy"})


def test_an_episode_returns_to_its_battle_by_name(war):
    kill_rogvold(war)
    assert sync(war).warnings == []
    with game_of(war, "ford") as game:
        assert "The episode “The Champions' Fight” is over. Victory: The Duchy." in report(
            game, "public"
        )
        game.turn()
        assert result(game)["state"]["leaders"]["rogvold"]["status"] == "out"
    finish(war, "ford")
    sync(war)
    war.pass_days(30)
    assert (
        war.state.troops["rogvold"].living == 0
    )  # the battle's lighter verdict doesn't revive him
    assert_balanced(war.state)


def test_bad_stakes_are_refused_before_the_duel_is_fought(war):
    scenario = FILES["3-champions.yaml"] | {"if_won": {"duchy": [{"side": "nobody", "morale": 1}]}}
    with pytest.raises(Refusal) as caught:
        begin(war, "champions", scenario)
    assert caught.value.faults[0].path[:3] == ("if_won", "duchy", 0)


@pytest.mark.parametrize("writes", range(8))
def test_a_crash_during_the_write_back_loses_and_doubles_nothing(war, writes, tmp_path_factory):
    kill_rogvold(war)
    folder = shutil.copytree(war.folder, tmp_path_factory.mktemp("twin") / "copy")
    append, left = war.journal.append, iter(range(writes))

    def failing(*record):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return append(*record)

    def end(ledger):
        sync(ledger)
        win(ledger, "duchy")
        sync(ledger)

    war.journal.append = failing
    with suppress(KeyboardInterrupt):
        end(war)
    with Ledger.open(war.folder / "war") as reopened, Ledger.open(folder / "war") as twin:
        sync(reopened)
        if reopened.state.battles["ford"].status == "running":
            end(reopened)
        end(twin)
        assert reopened.state == twin.state
    with game_of(war, "ford") as game:
        assert [event["kind"] for event in result(game)["events"]].count("episode_ended") == 1


ACTS = [
    "split",
    "merge",
    "battle",
    "battle",
    "finish",
    "finish",
    "unfinish",
    "undo",
    "days",
    "release",
    "sell",
    "work",
    "disband",
]


@settings(max_examples=20, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.sampled_from(ACTS), st.integers(0, 99)), min_size=8, max_size=14))
def test_the_sums_hold_whatever_is_done(tmp_path_factory, operations):
    with at_the_ford(tmp_path_factory.mktemp("war")) as ledger:
        finish(ledger, "ford")
        for step, (operation, number) in enumerate(operations):
            sync(ledger)
            with suppress(Refusal):
                do(ledger, operation, number, f"x{step}")
            state = ledger.state
            assert_balanced(state)
            assert [faction.tally.raised for faction in state.factions.values()] == [541, 541]


def do(ledger, operation, number, new):
    state = ledger.state

    def pick(things):
        return (things := list(things) or ["none"])[number % len(things)]

    def forces(faction):
        return [i for i, f in state.forces.items() if f.faction == faction and not f.is_gone]

    force = pick(forces(pick(state.factions)))
    if operation == "split":
        ledger.enter({"split": force, "into": new, "troops": [pick(state.members(force))]})
    elif operation == "merge":
        other = (forces(pick(state.factions)) or ["none"])[-1]
        ledger.enter(
            [{"move": f, "to": "ford"} for f in (force, other)] + [{"merge": force, "into": other}]
        )
    elif operation == "battle":
        sides = {faction: {"forces": forces(faction)} for faction in state.factions}
        ledger.enter([{"move": f, "to": "ford"} for faction in sides for f in forces(faction)])
        begin(ledger, new, {"rules": "clash", "sides": sides}, number)
    elif operation == "finish" and state.battles:
        finish(ledger, pick(state.battles))
    elif operation == "unfinish" and state.battles:
        with game_of(ledger, pick(state.battles)) as game:
            game.undo()
            if number % 2:
                game.enter({"result": pick(state.factions)})
    elif operation == "undo":
        ledger.undo()
    elif operation == "days":
        ledger.pass_days(number % 10 + 1)
    elif operation == "release":
        ledger.enter({"release": pick(state.prisoners)})
    elif operation in ("sell", "work"):
        ledger.enter({operation: pick(state.prisoners), "men": number % 40 + 1})
    elif operation == "disband":
        ledger.enter({"disband": pick(state.troops)})


def test_a_death_in_an_episode_outranks_a_wound_in_its_battle(war):
    begin(war, "champions", FILES["3-champions.yaml"])
    with game_of(war, "ford") as game:
        game.edit({"leaders.rogvold.status": "out"}, "a test")
        game.enter({"result": "barons"})
    sync(war)
    with game_of(war, "champions") as duel:
        duel.edit({"fighters.rogvold.status": "dead"}, "a test")
        duel.enter({"result": "duchy"})
    assert keys(sync(war).warnings) == ["campaign-fault-episode-by-hand"]
    war.pass_days(40)
    assert war.state.troops["rogvold"].living == 0
    assert_balanced(war.state)


def test_an_episode_undone_in_its_battle_is_put_back(war):
    kill_rogvold(war)
    sync(war)
    with game_of(war, "ford") as game:
        game.undo()
        assert keys(out_of_date(war)) == ["campaign-fault-out-of-date"]
        sync(war)
        assert [event["kind"] for event in result(game)["events"]].count("episode_ended") == 1
    assert out_of_date(war) == []


def test_an_episode_replayed_to_another_end_replaces_its_entry(war):
    kill_rogvold(war)
    sync(war)
    with game_of(war, "champions") as duel:
        while duel.head.since:
            duel.undo()
        duel.enter({"result": "barons"})
    assert sync(war).warnings == []
    with game_of(war, "ford") as game:
        assert result(game)["state"]["leaders"]["rogvold"]["status"] not in ("out", "dead")
        assert [event["kind"] for event in result(game)["events"]].count("episode_ended") == 1


def test_an_award_after_an_episode_is_no_matter_for_its_battle(war):
    kill_rogvold(war)
    sync(war)
    with game_of(war, "ford") as game:
        game.turn()
    with game_of(war, "champions") as duel:
        duel.enter({"award": "oleg", "experience": 7})
    assert sync(war).warnings == []
    assert war.state.troops["oleg"].condition["duel"]["experience"] == 7


def test_an_edit_does_not_bring_back_the_spoils_of_an_undone_result(war):
    win(war, "duchy")
    sync(war)
    war.edit({"factions.duchy.money": war.state.factions["duchy"].money + 100}, "A gift")
    war.pass_days(1)
    take_back(war)
    win(war, "barons")
    sync(war)
    accounts = war.state.factions["duchy"].accounts
    assert (accounts["gm"], "spoils" in accounts) == (100, False)
    assert [note.what for note in view_of(war, "public", since=1)[0].notes] == ["battle-rewritten"]


def test_a_later_battle_that_took_men_who_are_now_gone_is_pointed_out(war):
    with game_of(war, "ford") as game:
        game.enter({"result": "draw"})
    sync(war)
    begin(war, "second", FILES["2-ford.yaml"])
    with game_of(war, "ford") as game:
        game.undo()
    assert "overlap" in [note.what for note in sync(war).notes]
    win(war, "duchy", "second")
    sync(war)
    win(war, "duchy")
    assert "cut" in [note.what for note in sync(war).notes]
    assert_balanced(war.state)


def test_a_troop_cannot_be_typed_into_a_second_battle(war):
    scenario = "{rules: clash, sides: {duchy: {forces: garrison}, x: {units: {spears: {br: 1}}}}}"
    assert refused(begin, war, "second", scenario) == ["campaign-fault-twin"]


def test_undoing_a_battles_start_says_that_its_game_is_loose(war):
    assert keys(war.undo()) == ["campaign-fault-detached"]


def test_drama_is_awarded_after_a_duel(war):
    begin(war, "champions", FILES["3-champions.yaml"])
    for name in ("champions", "ford"):
        with game_of(war, name) as game:
            game.enter({"result": "draw"})
    sync(war)
    war.enter({"change": "oleg", "sheet": {"drama": 7}})
    begin(war, "again", {"rules": "duel", "sides": FILES["3-champions.yaml"]["sides"]})
    with game_of(war, "again") as duel:
        assert result(duel)["state"]["fighters"]["oleg"]["drama"] == 7
