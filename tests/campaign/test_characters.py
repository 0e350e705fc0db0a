"""What becomes of `duel`'s characters between fights."""

import pytest

from tests.campaign.wars import assert_balanced, begin, game_of, told
from tests.support import data, refused
from voevoda.campaign.battle_sync import out_of_date, sync
from voevoda.campaign.ledger import Ledger

ROAD = """
rules: [duel, clash]
places: {road: {}, town: {}}
factions:
  north:
    forces:
      party: {at: road, characters: {ivan: {name: Иван, school: 4, budget: novice}}}
      home: {at: town, characters: {leech: {name: Лекарь, skills: {surgery: 10, riding: 4}}}}
      levy: {at: town, units: {mob: {br: 1}}}
  south: {forces: {gang: {at: road, characters: {oleg: {school: 5}}}}}
"""
DUEL = "{rules: duel, sides: {north: {troops: ivan}, south: {troops: oleg}}}"
LESSON = {"teach": "ivan", "skill": "surgery", "teacher": "leech"}


@pytest.fixture
def war(tmp_path):
    with Ledger.create(tmp_path / "war", data(ROAD)) as ledger:
        yield ledger


def cut_down(ledger):
    """Ivan is left senseless at Health 0, and bleeding."""
    begin(ledger, "road", DUEL)
    with game_of(ledger, "road") as game:
        game.turn()
        game.edit({"fighters.ivan.health": 0, "fighters.ivan.bleed": 6}, "a test")
    sync(ledger)
    assert_balanced(ledger.state)
    return ledger.state.troops["ivan"]


def ivan(ledger):
    troop = ledger.state.troops["ivan"]
    return troop.sheet | troop.condition.get("duel", {})


def test_a_lone_man_at_health_0_bleeds_to_death(war):
    assert cut_down(war).living == 0
    assert "Иван: кровотечение не остановили вовремя." in told(war, "north")
    assert "кровотечение" not in told(war, "south")
    assert (out_of_date(war), sync(war).notes) == ([], [])


def test_a_surgeon_in_the_same_place_saves_him(war):
    war.enter({"move": "home", "to": "road"})
    troop = cut_down(war)
    assert (troop.healing, ivan(war)["bleed"]) == ([(1, 14)], 0)


@pytest.mark.parametrize(("force", "dice"), [("home", 14), ("levy", 4)])
def test_those_who_stand_by_are_the_sides_surgeon(war, force, dice):
    war.enter({"move": force, "to": "road"})
    begin(war, "road", DUEL)
    with game_of(war, "road") as game:
        assert game.position.state.surgeons == {"north": dice}


def test_a_rescue_entered_in_the_game_brings_him_back(war):
    cut_down(war)
    with game_of(war, "road") as game:
        game.enter({"rescue": "ivan"})
    sync(war)
    assert (war.state.troops["ivan"].living, ivan(war)["drama"]) == (1, 1)


def test_a_surgeon_entered_afterwards_is_in_time(war):
    cut_down(war)
    with game_of(war, "road") as game:
        game.edit({"surgeons": {"north": 60}}, "a test")
    sync(war)
    assert war.state.troops["ivan"].living == 1


def bloodbath(ledger):
    """Ivan bleeds past help, and what the other two lose hangs on their dice."""
    ledger.enter({"hire": "party", "characters": {"petr": {"school": 4, "health": 30}}})
    begin(ledger, "road", DUEL.replace("troops: ivan", "forces: party"))
    with game_of(ledger, "road") as game:
        bleeding = {"ivan": 200, "petr": 30, "oleg": 12}
        game.edit({f"fighters.{id_}.bleed": n for id_, n in bleeding.items()}, "a test")
        game.enter([{"take_out": "petr"}, {"result": "south"}])
    sync(ledger)
    return ledger.state


def test_ending_the_scene_in_the_open_is_no_second_throw(war):
    before = bloodbath(war)
    with game_of(war, "road") as game:
        game.enter({"end_scene": "The road"})
    assert (sync(war).notes, war.state) == ([], before)


def test_a_rescue_leaves_the_dice_of_the_others_as_they_fell(war):
    before = bloodbath(war).troops
    with game_of(war, "road") as game:
        game.enter({"rescue": "ivan"})
    sync(war)
    after = war.state.troops
    assert (before["ivan"].living, after["ivan"].living) == (0, 1)
    assert (after["petr"], after["oleg"]) == (before["petr"], before["oleg"])


def test_a_closed_fight_is_dressed_too(war):
    begin(war, "road", DUEL)
    with game_of(war, "road") as game:
        game.edit({"fighters.ivan.bleed": 200}, "a test")
        game.close()
    sync(war)
    assert (war.state.troops["ivan"].living, war.state.battles["road"].result.winners) == (0, ())


def test_the_dead_and_units_get_no_award(war):
    cut_down(war)
    for id_ in ("ivan", "mob"):
        assert refused(war.enter, {"award": id_, "drama": 1}) == ["campaign-fault-no-character"]


@pytest.mark.parametrize("gm_ends_it", [False, True])
def test_a_fight_is_rewarded_once(war, gm_ends_it):
    begin(war, "road", DUEL)
    with game_of(war, "road") as game:
        game.edit({"fighters.oleg.position": 50}, "a test")
        game.submit("north", {"ivan": {"check": "wit"}})
        game.turn()
        game.enter({"result": "north"})
        sync(war)
        if gm_ends_it:
            game.enter({"end_scene": "The road"})
    sync(war)
    assert (ivan(war)["drama"], ivan(war)["experience"]) == (5, 2)


def test_experience_buys_levels_past_the_budget(war):
    war.enter({"award": "ivan", "experience": 27, "why": "За храбрость."})
    war.enter([{"train": "ivan", "subject": s} for s in ("school", "strength", "riding")])
    now = ivan(war)
    assert [now[key] for key in ("school", "strength", "skills")] == [5, 5, {"riding": 1}]
    assert now["experience"] == 27 - 5 * 2 - 5 * 3 - 1
    assert refused(war.enter, {"train": "ivan", "subject": "riding"}) == ["duel-fault-experience"]
    assert refused(war.enter, {"train": "leech", "subject": "surgery"}) == ["duel-fault-highest"]
    assert refused(war.enter, {"train": "ivan", "subject": "drama"}) == ["fault-unknown-value"]
    assert "Иван: Школа теперь 5, потрачено опыта: 10." in told(war, "north")
    begin(war, "road", DUEL)
    with game_of(war, "road") as game:
        assert game.position.state.fighters["ivan"].school == 5
    assert refused(war.enter, {"award": "ivan", "drama": 1}) == ["campaign-fault-in-battle"]


def test_a_new_character_over_his_budget_is_refused(war):
    hire = {"hire": "party", "characters": {"petr": {"school": 5, "budget": "novice"}}}
    assert refused(war.enter, hire) == ["duel-fault-budget"]
    hire["characters"]["petr"]["budget"] = "hero"
    assert refused(war.enter, hire) == ["fault-unknown-value"]


def test_a_lesson_goes_on_only_while_the_two_are_together(war):
    assert refused(war.enter, LESSON) == ["duel-fault-no-teacher"]
    war.enter([{"move": "home", "to": "road"}, LESSON])
    war.pass_days(6)
    war.enter({"move": "home", "to": "town"})
    war.pass_days(30)
    assert "учится: Хирургия, осталось дней: 1" in told(war, "north")
    war.enter({"move": "home", "to": "road"})
    war.pass_days(1)
    assert (ivan(war)["skills"], ivan(war)["lesson"]) == ({"surgery": 1}, None)


def test_no_lesson_passes_through_a_siege(war):
    war.enter([{"move": "home", "to": "road"}, {"siege": "party"}])
    assert refused(war.enter, LESSON) == ["duel-fault-no-teacher"]


def test_only_level_5_teaches_and_only_up_to_his_own(war):
    war.enter({"move": "home", "to": "road"})
    riding = LESSON | {"skill": "riding"}
    assert refused(war.enter, riding) == ["duel-fault-teacher"]
    war.enter([{"change": "leech", "sheet": {"skills": {"riding": 5}}}, riding])
    war.enter({"change": "ivan", "sheet": {"skills": {"riding": 5}}})
    assert refused(war.enter, riding) == ["duel-fault-teacher"]
