"""The manual's recipes play as it says."""

import pytest

from tests.recipes import recipes
from tests.support import refused, report, result
from tests.systems.field.battles import FAR, Fight, fault, turn
from voevoda.referee.bots import default_bot

RECIPES = recipes("field")


def under(recipe, *arguments, **keywords):
    return Fight(*arguments, more=RECIPES[recipe], **keywords)


def test_banners_lift_morale_within_two_cells_and_do_not_add_up():
    banners = [
        f"{id_}: militia {at} s traits: [banner]" for id_, at in (("a", "2,2"), ("b", "2,3"))
    ]
    north = [*banners, "near: militia 2,4 s", "off: militia 2,6 s"]
    fight = under("banner", north, "foe: militia 2,1 s")
    assert [fight[id_]["morale"] for id_ in ("a", "b", "near", "off", "foe")] == [
        -1,
        -1,
        -1,
        -2,
        -2,
    ]


def test_the_banner_is_named_in_a_shock_roll_and_goes_with_its_bearer():
    north = ["flag: militia 2,2 s traits: [banner]", "a: militia 2,4 s damage: 2"]
    blow = turn(south="[{unit: foe, attack: a}]", dice="foe.attack: [20, 1], a.shock: [6, 6]")
    fight = under("banner", north, "foe: militia 2,5 n", blow)
    assert "morale 2 + Banner 1 − losses 2 = 9" in report(fight.game, "north", "en")
    fight.game.enter({"take_out": "flag"})
    assert fight["a"]["morale"] == -2


RIDERS, FOOT = "riders: horse_archers 4,4 s", "foot: heavy_infantry 4,7 n"


def test_horse_archers_move_a_cell_after_shooting():
    volley = turn("[{unit: riders, shoot: foot, then_to: [4, 3]}]", dice="riders.attack: [20, 1]")
    fight = under("parting_shot", RIDERS, FOOT, volley)
    assert fight.all("attacked", "at") == [[4, 4]]
    assert (fight["riders"]["at"], fight["riders"]["facing"], fight["foot"]["hp"]) == (
        [4, 3],
        "s",
        5,
    )


@pytest.mark.parametrize(
    ("unit", "order", "key"),
    [
        (RIDERS, "shoot: foot, then_to: [4, 2]", "step-far"),
        (RIDERS, "attack: foot, then_to: [4, 3]", "no-step"),
        (RIDERS, "then_to: [4, 3]", "no-step"),
        ("riders: bowmen 4,4 s", "shoot: foot, then_to: [4, 3]", "no-step"),
    ],
)
def test_nobody_moves_further_or_without_a_volley(unit, order, key):
    given = turn(f"[{{unit: riders, {order}}}]")
    assert fault(unit, FOOT, given, more=RECIPES["parting_shot"]) == key


def test_there_is_no_step_if_the_volley_lapses():
    fight = under(
        "parting_shot", RIDERS, FAR, turn("[{unit: riders, shoot: far, then_to: [4, 3]}]")
    )
    assert (fight["riders"]["at"], fight.lapses) == ([4, 4], {"riders": "no_target"})


def test_the_step_is_ordered_in_words_and_taken_by_the_bot():
    told, bots = (under("parting_shot", RIDERS, FOOT) for _ in range(2))
    told.game.submit("north", "riders: стрелять по foot, затем отойти на 4,3")
    told.game.turn()
    bots.game.turn(bot=default_bot)
    assert told["riders"]["at"] == [4, 3]
    assert len(bots.all("stepped")) == 1


SHOOTERS = [
    "bows: bowmen 4,2 s",
    "guns: bowmen 5,2 s ranged: 2 muskets 11+",
    "slings: slingers 3,2 s",
]


@pytest.mark.parametrize(("number", "is_wet"), [(3, False), (4, True), (7, True), (8, False)])
def test_rain_halves_the_range_of_bows_and_silences_guns(number, is_wet):
    fight = under("rain", SHOOTERS, "foot: heavy_infantry 4,5 n hp: 40", *[turn()] * (number - 1))
    guns = [{"unit": "guns", "shoot": "foot"}]
    if is_wet:
        assert refused(fight.game.submit, "north", guns) == ["field-fault-banned"]
    others = [{"unit": id_, "shoot": "foot"} for id_ in ("bows", "slings")]
    fight.game.submit("north", others)
    fight.game.turn()
    assert fight.all("attacked", "unit") == (["slings"] if is_wet else ["bows", "slings"])


WOODS = "{woods: [[4, 4], [4, 3], [8, 4]]}"
FORESTERS = ["woodsmen: bowmen 4,4 s traits: [forester]", "camp: militia 0,0 s"]


def sees(fight, viewer="south"):
    return "woodsmen" in result(fight.game, viewer)["state"]["units"]


def test_foresters_are_unseen_only_in_woods_and_only_by_others():
    fight = under("foresters", FORESTERS, FOOT, terrain=WOODS)
    assert [sees(fight, who) for who in ("south", "public", "north", "gm")] == [0, 0, 1, 1]
    assert sees(under("foresters", FORESTERS, FOOT))


def test_foresters_who_shoot_are_seen_to_the_end_of_the_next_turn():
    fight = under(
        "foresters", FORESTERS, FOOT, turn("[{unit: woodsmen, shoot: foot}]"), terrain=WOODS
    )
    assert fight.all("spotted", "at", "south") == [[4, 4]]
    assert sees(fight)
    fight.game.turn()
    assert not sees(fight)


def test_an_enemy_who_comes_next_to_foresters_finds_them():
    march = turn(south="[{unit: foot, move: run, to: [4, 5]}]")
    assert sees(under("foresters", FORESTERS, FOOT, march, terrain=WOODS))
    march = turn(south="[{unit: foot, move: march, to: [4, 6]}]")
    assert not sees(under("foresters", FORESTERS, FOOT, march, terrain=WOODS))


@pytest.mark.parametrize(
    ("shock", "ends", "hp"),
    [([6, 6], [4, 4], 6), ([3, 3], [4, 1], 5), ([2, 2], [4, 1], 5), ([1, 1], None, 5)],
)
def test_elephants_that_fail_morale_trample_whoever_is_in_their_way(shock, ends, hp):
    north = ["beasts: war_elephants 4,4 s damage: 2", "levy: militia 4,3 s"]
    dice = f"foot.attack: [20, 1], beasts.shock: {shock}"
    dice += ", stampede.beasts: [1]" * (shock != [6, 6])
    blow = turn(south="[{unit: foot, attack: beasts}]", dice=dice)
    fight = under("stampede", north, "foot: heavy_infantry 4,5 n", blow)
    assert fight.all("shifted", "path") == [[[4, 4], [4, 3], [4, 2], [4, 1]]] * (hp < 6)
    assert (fight["levy"]["hp"], fight.all("retreated", "unit").count("beasts")) == (hp, 0)
    assert fight["beasts"]["at"] == ends


@pytest.mark.parametrize(
    ("faces", "hp"), [([20, 20, 20, 20], [16, 18, 18, 20]), ([1] * 4, [20] * 4)]
)
def test_a_cannon_does_half_its_damage_to_those_beside_the_target(faces, hp):
    gun = "gun: siege_ballista 4,1 s ranged: 4 cannons 10+"
    south = [
        f"{id_}: militia {at} n hp: 20"
        for id_, at in (("mark", "4,6"), ("next", "4,7"), ("off", "4,8"))
    ]
    volley = turn("[{unit: gun, shoot: mark}]", dice=f"gun.attack: {faces}")
    fight = under("cannon", [gun, "own: militia 4,5 s hp: 20"], south, volley)
    assert [fight[id_]["hp"] for id_ in ("mark", "next", "own", "off")] == hp
