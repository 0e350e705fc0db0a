"""The end of a scene, the GM's awards, and Drama spent by agreement."""

import pytest

from tests.support import data, events, play, refused, report, result
from tests.systems.duel.fights import SWORD, scenario, turn

END = {"end_scene": "Таверна"}
MISS, HIT = 1, 10
DYING = "health_lost: 4, bleed: 10"  # senseless at Health 0, and dead at -4
FRIENDS = "petr: {}, fedor: {}, wolf: {npc: true}"


def fighters(game, key, viewer="gm"):
    return {id_: f.get(key) for id_, f in result(game, viewer)["state"]["fighters"].items()}


def checking(**faces):
    """A minute in which each checks Wit, on his four dice."""
    orders = {id_: {"check": "wit"} for id_ in faces}
    return {"orders": {"north": orders}, "dice": {f"{i}.check": [f] * 4 for i, f in faces.items()}}


def camp(*turns, **setting):
    return play(scenario(*turns, ivan="", oleg=None, north=FRIENDS, **setting))


def supply(game, dice):
    game.supply_faces({name: tuple(faces) for name, faces in dice.items()})


def ended(entry=END, dice=None, winner="south", **setting):
    game = play(scenario(**setting))
    if game.position.outcome is None:
        game.enter({"result": winner})
    supply(game, dice or {})
    game.enter(entry)
    return game


def test_the_luckiest_and_the_unluckiest_player_get_drama():
    game = camp(checking(ivan=9, petr=5, fedor=2, wolf=10))
    game.enter(END)
    assert fighters(game, "drama") == {"ivan": 5, "petr": 4, "fedor": 5, "wolf": 0}
    assert fighters(game, "experience") == {"ivan": 1, "petr": 1, "fedor": 1, "wolf": 0}
    assert "fedor: Драма +1. В этой сцене везло меньше всех." in report(game, "gm", "ru")


def test_each_scene_has_its_own_luck_and_is_rewarded_once():
    first = checking(ivan=10, petr=5, fedor=1)
    second = checking(ivan=6, petr=7, fedor=5) | {"gm": [END]}
    game = camp(first, second)
    game.enter([END, END])
    assert fighters(game, "drama") == {"ivan": 5, "petr": 5, "fedor": 6, "wolf": 0}
    assert fighters(game, "experience")["ivan"] == 2


def test_equals_in_luck_share_it_and_nobody_is_paid_twice():
    game = camp(checking(ivan=5, petr=5))
    game.enter(END)
    assert fighters(game, "drama") == {"ivan": 5, "petr": 5, "fedor": 4, "wolf": 0}


@pytest.mark.parametrize(("face", "merit"), [(9, "luckiest"), (2, "unluckiest")])
def test_a_lone_player_is_told_how_his_own_dice_fell(face, merit):
    game = camp(checking(ivan=face))
    game.enter(END)
    assert [e["merit"] for e in events(game, "awarded") if e["drama"]] == [merit]


def test_the_gm_may_judge_luck_himself():
    game = camp(checking(ivan=9, petr=5, fedor=2))
    game.enter(data("{конец сцены: Привал, самый везучий: petr}"))
    assert fighters(game, "drama") == {"ivan": 4, "petr": 5, "fedor": 5, "wolf": 0}


def test_secret_bleeding_tests_are_nobodys_luck():
    minute = checking(ivan=9, petr=5, fedor=2)
    minute["dice"]["ivan.bleed"] = [MISS] * 30
    game = play(scenario(minute, ivan="bleed: 5, endurance: 30", oleg=None, north=FRIENDS))
    game.enter(END)
    assert {e["merit"]: e["fighter"] for e in events(game, "awarded")}["luckiest"] == "ivan"


@pytest.mark.parametrize(("level", "drama"), [(3, 4), (4, 5)])
def test_a_grave_wound_of_this_scene_earns_drama(level, drama):
    old = "{location: thigh, type: cutting, level: 5}"
    game = play(scenario(ivan=f"wounds: [{old}]"))
    new = {"location": "chest", "side": None, "type": "blunt", "level": level}
    game.edit({"fighters.ivan.wounds": [data(old) | {"side": None}, new]}, "a test")
    game.enter([END, END])
    assert fighters(game, "drama") == {"ivan": drama, "oleg": 4}


def test_the_winners_learn_more():
    game = play(scenario(turn("yield: true")))
    game.enter(END)
    assert fighters(game, "experience") == {"ivan": 1, "oleg": 2}


def test_a_lone_man_at_health_0_bleeds_to_death():
    game = ended(ivan=DYING, dice={"ivan.bleed": [MISS] * 4})
    assert (fighters(game, "status")["ivan"], fighters(game, "health")["ivan"]) == ("dead", -4)
    assert "смерть от потери крови" in report(game, "gm", "ru")


@pytest.mark.parametrize(
    ("setting", "entry", "by"),
    [
        ({"north": "petr: {skills: {surgery: 2}}, fedor: {}"}, END, "petr"),
        ({}, END | {"mercy": True}, "oleg"),
    ],
)
def test_the_best_helper_stops_the_bleeding(setting, entry, by):
    # Two successes take 6 off, and 4 needs no test.
    game = ended(entry, {"ivan.surgery": [HIT, HIT] + [MISS] * 4}, ivan=DYING, **setting)
    assert [event["by"] for event in events(game, "tended")] == [by]
    assert [fighters(game, key)["ivan"] for key in ("status", "health", "bleed")] == [
        "unconscious",
        0,
        0,
    ]


def test_one_who_is_awake_stitches_himself_more_slowly():
    dice = {"ivan.surgery": [HIT, HIT, MISS, MISS] * 2, "ivan.bleed": [MISS] * 4}
    game = ended(dice=dice, ivan="bleed: 10")
    assert [event["by"] for event in events(game, "tended")] == ["ivan", "ivan"]
    assert fighters(game, "health")["ivan"] == 3


def test_a_winner_who_bleeds_to_death_has_still_won():
    dice = {"ivan.surgery": [MISS] * 40, "ivan.bleed": [MISS] * 40}
    game = play(scenario(turn(oleg="yield: true"), ivan=f"{SWORD}, bleed: 20"))
    supply(game, dice)
    game.enter(END)
    assert (fighters(game, "status")["ivan"], game.position.outcome.winners) == ("dead", ("north",))


def test_a_truce_stays_a_draw_whoever_bleeds_to_death():
    game = play(scenario(turn("truce: true", "truce: true"), ivan="bleed: 40"))
    supply(game, {"ivan.surgery": [MISS] * 40, "ivan.bleed": [MISS] * 40})
    game.enter(END)
    assert (fighters(game, "status")["ivan"], game.position.outcome.winners) == ("dead", ())


def test_one_who_writhes_in_pain_tends_nobody_but_himself():
    game = ended(ivan=DYING, north="petr: {pain: 30, bleed: 5, skills: {surgery: 10}}")
    assert {(e["by"], e["fighter"]) for e in events(game, "tended")} == {("petr", "petr")}


def test_a_surgeon_needs_a_side():
    game = play(scenario())
    assert refused(game.edit, {"surgeons": {"nord": 4}}, "a test") == ["fault-unknown-side"]


def test_one_who_has_fled_bleeds_out_of_his_friends_reach():
    game = play(scenario(ivan="bleed: 20", north="petr: {skills: {surgery: 9}}"))
    game.enter([{"take_out": "ivan"}, {"result": "south"}])
    supply(game, {"ivan.surgery": [MISS] * 40, "ivan.bleed": [MISS] * 40})
    game.enter(END)
    assert {event["by"] for event in events(game, "tended")} == {"ivan"}
    assert fighters(game, "status")["ivan"] == "dead"


def test_a_prisoner_is_tended_by_the_winner_and_stays_a_prisoner():
    game = play(scenario(turn("yield: true"), ivan="bleed: 5"))
    supply(game, {"ivan.surgery": [HIT] * 4})
    game.enter(END)
    assert [event["by"] for event in events(game, "tended")] == ["oleg"]
    assert fighters(game, "status")["ivan"] == "yielded"


def test_nobody_is_dressed_while_the_fight_goes_on():
    game = play(scenario(ivan="bleed: 10"))
    game.enter(END)
    assert fighters(game, "bleed")["ivan"] == 10


def test_drama_rescues_one_who_has_bled_to_death():
    game = ended(ivan=DYING)
    game.enter({"rescue": "ivan"})
    assert [fighters(game, key)["ivan"] for key in ("status", "health", "drama")] == [
        "unconscious",
        0,
        1,
    ]
    assert refused(game.enter, {"rescue": "ivan"}) == ["duel-fault-drama"]


def test_a_plan_may_ask_for_the_rescue_beforehand():
    game = ended(ivan=f"{DYING}, plan: {{drama: [rescue]}}")
    assert (fighters(game, "status")["ivan"], fighters(game, "drama")["ivan"]) == ("unconscious", 1)


def test_an_award_and_a_twist():
    game = play(scenario())
    game.enter(data("{наградить: ivan, драма: 1, опыт: 3, причина: За отыгрыш.}"))
    game.enter({"twist": "ivan", "cost": 5, "why": "Падает люстра."})
    assert (fighters(game, "drama")["ivan"], fighters(game, "experience")["ivan"]) == (0, 3)
    assert fighters(game, "experience", "south")["ivan"] is None
    game.turn()
    told = report(game, "public", "ru")
    assert "Драма +1, опыт +3. За отыгрыш." in told
    assert "вот это поворот! Падает люстра." in told


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("{twist: ivan, cost: 1, why: Rain}", "duel-fault-twist-cost"),
        ("{twist: ivan, cost: 6, why: Rain}", "duel-fault-twist-cost"),
        ("{twist: ivan, cost: 5, why: Rain}", "duel-fault-drama"),
        ("{award: ivan}", "duel-fault-empty-award"),
        ("{end_scene: Inn, luckiest: nobody}", "fault-unknown-id"),
    ],
)
def test_a_bad_entry_is_refused(entry, fault):
    assert refused(play(scenario()).enter, data(entry)) == [fault]


@pytest.mark.parametrize(
    ("sheet", "faults"),
    [
        ("strength: 6, wit: 2, skills: {surgery: 3, riding: 3, drill: 2}", []),
        ("boons: {true_grit: 4}, banes: {bad_eyes: 4}", []),
        ("boons: {true_grit: 4}, boon_points: 4", []),
        ("strength: 5", ["budget"]),
        ("strength: 7, wit: 1", ["budget"]),
        ("skills: {surgery: 4}", ["budget"]),
        ("skills: {surgery: 3, riding: 3, drill: 3}", ["budget"]),
        ("boons: {true_grit: 2}", ["budget"]),
        ("grit: 9", ["budget-derived"]),
    ],
)
def test_a_new_character_keeps_to_his_budget(sheet, faults):
    sheet, faults = f"budget: novice, school: 4, {sheet}", [f"duel-fault-{f}" for f in faults]
    late = {"bring_in": "petr", "side": "north", "unit": data(f"{{{sheet}}}")}
    if faults:
        assert refused(play, scenario(ivan=sheet)) == faults
        assert refused(play(scenario()).enter, late) == faults
    else:
        play(scenario(ivan=sheet)).enter(late)


def test_the_gm_has_budgets_of_his_own():
    assert refused(play, scenario(ivan="budget: novice")) == ["duel-fault-budget"]
    game = play(scenario(ivan="budget: novice", rules="budgets: {novice: {school: 6}}"))
    assert fighters(game, "school")["ivan"] == 6
