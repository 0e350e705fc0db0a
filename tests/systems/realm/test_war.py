"""Marches, battles, retreats, sieges and the end of the game."""

import pytest

from tests.support import data, events, refused, report, result
from tests.systems.realm.worlds import CASTLE, armies, keys, start, state, turn

RING = "wars: [[red, blue], [blue, green], [green, red]]"
ALLIED = "alliances: [[red, green]]"


def strengths(game, at):
    return state(game)["battles"][at]["strength"]


def test_houses_at_peace_swap_and_share_provinces():
    game = start("blue1 2, green1 2, green2 2", army_limits={"lord": 2})
    turn(game, "blue1: {move: cedar}, green1: {move: birch}")
    assert armies(game) == {"blue1": "2 cedar", "green1": "2 birch", "green2": "2 cedar"}
    assert (state(game)["battles"], state(game)["provinces"]["birch"]["owner"]) == ({}, "blue")


def test_head_on_sums_each_direction_and_lets_a_neutral_pass():
    game = start("red1 2, red2 2, blue1 3, green1 9 birch")
    turn(game, "red1: {move: birch}, red2: {move: birch}, blue1: {move: ash}, green1: {move: ash}")
    assert armies(game) == {"red1": "2 ash", "red2": "2 ash", "blue1": "1 birch", "green1": "9 ash"}
    assert events(game, "head_on")[0]["strengths"] == [4, 3]


def test_a_head_on_tie_is_rolled():
    game = start("red1 3, blue1 3")
    turn(game, "red1: {move: birch}, blue1: {move: ash}", dice={"meet.ash.birch": (1,)})
    assert armies(game) == {"red1": "3 ash", "blue1": "1 birch"}


def test_a_ring_turns_though_one_of_its_provinces_is_fought_over():
    game = start("red1 2, blue1 4, green1 3 ford, red2 1 cedar", RING)
    turn(game, "red1: {move: birch}, blue1: {move: ford}, green1: {move: ash}, red2: {move: ford}")
    assert armies(game) == {
        "red1": "2 birch", "blue1": "4 ford", "green1": "3 ash", "red2": "destroyed"
    }  # fmt: skip


def test_a_missed_attack_fights_whoever_it_finds_with_no_bonus():
    game = turn(start("red1 4, blue1 1, blue2 5"), "red1: {attack: blue1}, blue1: {move: ford}")
    assert strengths(game, "birch") == {"blue2": 5, "red1": 4}


def test_a_missed_attack_may_stay_and_is_then_found_by_its_own_hunter():
    game = start("red1 4, blue1 1, green1 5 ford", RING, missed_attack="stay")
    turn(game, "red1: {attack: blue1}, blue1: {move: cedar}, green1: {attack: red1}")
    assert strengths(game, "ash") == {"green1": 7, "red1": 4}


def test_a_ring_of_missed_attacks_stays():
    game = start("red1 1, blue1 1, green1 1 ford", RING, missed_attack="stay")
    turn(game, "red1: {attack: blue1}, blue1: {attack: green1}, green1: {attack: red1}")
    assert armies(game) == {"red1": "1 ash", "blue1": "1 birch", "green1": "1 ford"}


def test_the_attack_bonus_goes_army_by_army():
    game = start("red1 2, red2 2, blue1 9", attack_bonus=3)
    turn(game, "red1: {attack: blue1}, red2: {attack: blue1}, blue1: {attack: red1}")
    assert strengths(game, "birch") == {"blue1": 9, "red1": 2, "red2": 5}


def test_a_defence_lasts_one_turn():
    game = turn(
        start("red1 2, red2 2, blue1 9", defend_bonus=3), "red1: {move: birch}, blue1: defend"
    )
    assert strengths(game, "birch")["blue1"] == 12
    assert strengths(turn(game, "red2: {move: birch}"), "birch")["blue1"] == 9


def test_attacking_a_neutral_declares_war_even_if_he_has_gone():
    game = start("blue1 2, green1 2")
    assert keys(game.submit("blue", data("blue1: {attack: green1}"))) == ["warn-war"]
    assert state(turn(game, "green1: {move: ford}"))["sides"]["green"]["enemies"] == ["blue"]


def test_backstab_bonus():
    game = start("red1 5, green1 2 ash", ALLIED, backstab_bonus=4)
    assert keys(game.submit("green", data("green1: {attack: red1}"))) == ["warn-betrayal"]
    assert strengths(turn(game), "ash") == {"green1": 8, "red1": 5}


def test_a_traitor_declares_anew_the_war_that_he_had_only_through_his_ally():
    game = start("red1 1 ford, blue1 1, green1 5, green2 5", ALLIED, army_limits={"lord": 2})
    turn(game, "green1: {attack: red1}, green2: {attack: blue1}")
    assert state(game)["sides"]["green"]["enemies"] == ["blue", "red"]


def test_enemies_left_standing_fight_again():
    fourth = "sides: {grey: {home: marsh}}"
    troops = "red1 9 ford, blue1 8 ford, green1 4 ford, grey1 2 ford"
    game = turn(start(troops, fourth, "wars: [[red, blue], [green, grey]]"))
    assert [event["winners"] for event in events(game, "fought")] == [["red"], ["green"]]
    assert state(game)["battles"]["ford"]["winners"] == ["green", "red"]


def test_a_battle_shows_its_dice_and_its_sums():
    dice = {"battle.birch.blue": (4,), "battle.birch.red": (1,)}
    game = start("red1 4, blue1 2", battle="dice")
    told = report(turn(game, "red1: {attack: blue1}, blue1: defend", dice=dice), "public")
    assert "blue1: strength 2 + defence 1; die 4" in told
    assert "red1: strength 4 + attack 2; die 1" in told
    assert events(game, "fought")[0]["decided_by"] == "holder"


@pytest.mark.parametrize(
    ("rules", "order", "after"),
    [
        ({}, "hold", ("6 birch", "2 cedar")),
        ({"loss_rounding": "down"}, "hold", ("6 birch", "3 cedar")),
        ({"beaten_loss": 30}, "hold", ("6 birch", "3 cedar")),  # 1.5, rounded up
        ({"beaten_loss": 0}, "hold", ("6 birch", "5 cedar")),
        ({"winner_loss": 2}, "hold", ("4 birch", "2 cedar")),
        ({"unprepared": "destroyed"}, "hold", ("6 birch", "destroyed")),
        ({"unprepared": "destroyed"}, "{retreat: ford}", ("6 birch", "4 ford")),
        ({"prepared_loss": 0}, "{retreat: ford}", ("6 birch", "5 ford")),
        ({}, "{retreat: ash}", ("6 birch", "4 cedar")),  # the enemy came from there
        ({}, "{retreat: marsh}", ("6 birch", "4 cedar")),  # no neighbour
    ],
)
def test_losses(rules, order, after):
    game = turn(start("red1 6, blue1 5", **rules), f"red1: {{move: birch}}, blue1: {order}")
    assert (armies(game)["red1"], armies(game)["blue1"]) == after


@pytest.mark.parametrize(
    ("change", "refuge"),
    [
        ("{}", "birch"),
        ("provinces: {birch: {owner: red}}", "ash"),
        ("{provinces: {birch: {owner: red}}, alliances: [[blue, green]]}", "cedar"),
    ],
)
def test_the_beaten_prefer_their_own_land_then_an_allys(change, refuge):
    game = turn(start("red1 6 marsh, blue1 4 ford", change), "red1: {move: ford}")
    assert armies(game)["blue1"] == f"2 {refuge}"


def test_enemies_retreating_to_one_province_may_be_destroyed():
    game = start("red1 9 ford, blue1 4 ford, green1 4 ford", RING, retreat_clash="destroy")
    turn(game, "blue1: {retreat: marsh}, green1: {retreat: marsh}")
    assert [event["cause"] for event in events(game, "destroyed")] == ["clash", "clash"]


def test_a_leaderless_army_is_routed_though_its_ally_wins():
    game = start("red1 5 ford ann, green1 4 ford, blue1 3", ALLIED, unprepared="destroyed")
    turn(game, "blue1: {move: ford}", gm="absent: ann")
    assert armies(game) == {"red1": "2 ash", "green1": "4 ford", "blue1": "destroyed"}


def test_a_leaderless_army_with_no_way_out_is_destroyed():
    game = turn(start("red1 8 marsh ann, blue1 1 ford"), "blue1: {move: marsh}", gm="absent: ann")
    assert events(game, "destroyed")[0]["cause"] == "cut_off"


def test_a_leaderless_army_loses_half_whatever_the_beaten_lose():
    game = start("red1 5 ford ann, blue1 1", beaten_loss=0)
    assert armies(turn(game, "blue1: {move: ford}", gm="absent: ann"))["red1"] == "2 ash"


def test_a_retreat_past_the_enemy_can_be_allowed():
    game = start("red1 4 marsh, blue1 5 ford", retreat_past_enemy=True)
    assert armies(turn(game, "blue1: {move: marsh}"))["red1"] == "2 ford"


def test_two_leaderless_enemies_do_not_fight_and_absence_lasts_one_turn():
    game = turn(start("red1 5 ford ann, blue1 3 ford bob"), gm="[{absent: ann}, {absent: bob}]")
    assert state(game)["battles"] == {}
    assert state(turn(game))["battles"]["ford"]["winners"] == ["red"]


def test_a_wounded_commander_stops_his_army_until_he_is_healed():
    game = start("red1 5 ash ann")
    game.enter(data("{duel: [ann, bob], winner: bob}"))
    assert keys(game.submit("red", data("red1: {move: ford}"))) == ["warn-leaderless"]
    assert armies(turn(game)) == {"red1": "5 ash"}
    assert armies(turn(game, "red1: {move: ford}", gm="heal: ann")) == {"red1": "5 ford"}


def test_a_wounded_commander_can_be_allowed_to_lead():
    game = start("red1 5 ash ann", wounded_commanders=True)
    turn(game, "red1: {move: ford}", gm="{duel: [ann, bob], winner: bob}")
    assert (armies(game), "leaderless" in report(game)) == ({"red1": "5 ford"}, False)
    assert armies(turn(game, "red1: {move: ash}", gm="absent: ann")) == {"red1": "5 ford"}


def test_succession_turns():
    game = turn(start("red1 5 ash ann", succession_turns=2), gm="dead: ann")
    assert armies(game) == {"red1": "5 ash"}
    assert armies(turn(game)) == {"red1": "disbanded"}


def besieged(troops="red1 4, blue1 3", **rules):
    return turn(start(troops, CASTLE, **rules), "red1: {besiege: birch}")


def birch(game):
    land = state(game)["provinces"]["birch"]
    return land["owner"], land["siege"]


def test_a_garrison_is_starved_out():
    game = besieged()
    assert (birch(game), state(game)["battles"]) == (("blue", 1), {})
    assert (birch(turn(game)), armies(game)["blue1"]) == (("red", 0), "destroyed")


def test_the_garrison_of_a_fallen_castle_can_be_let_go():
    game = turn(besieged(fallen_garrison="retreats"))
    assert (birch(game), armies(game)["blue1"]) == (("red", 0), "3 ash")
    assert "Battle" not in report(game)


def test_a_garrison_that_is_let_go_still_needs_a_way_out():
    dead_end = "provinces: {marsh: {castle: true, owner: blue}}"
    game = start("red1 4 ford, red2 1 ford, blue1 3 marsh", dead_end, fallen_garrison="retreats")
    assert armies(turn(turn(game, "red1: {besiege: marsh}")))["blue1"] == "destroyed"


def test_a_garrison_can_be_allowed_to_leave_but_never_to_defend():
    game = besieged(leave_siege=True)
    assert refused(game.submit, "blue", {"blue1": "defend"}) == ["realm-fault-besieged"]
    turn(game, "blue1: {move: ford}")
    assert (birch(game), armies(game)["blue1"]) == (("red", 0), "3 ford")


def test_siege_turns():
    game = turn(besieged(siege_turns=3))
    assert (birch(game), birch(turn(game))) == (("blue", 2), ("red", 0))


def test_without_starving_a_castle_falls_only_when_beaten_or_empty():
    game = turn(turn(besieged(starve_out=False)))
    assert (birch(game), birch(turn(game, "blue1: sally"))) == (("blue", 3), ("red", 0))
    assert birch(turn(besieged("red1 4", starve_out=False))) == ("red", 0)


def test_a_siege_that_begins_cancels_the_defence_bonus():
    game = start("red1 4, blue1 4", CASTLE)
    turn(game, "red1: {besiege: birch}, blue1: {defend: true, sally: true}")
    assert strengths(game, "birch") == {"blue1": 4, "red1": 4}


def test_a_garrison_may_attack_on_the_spot():
    game = turn(besieged(), "blue1: {attack: red1}")
    assert (strengths(game, "birch"), birch(game)) == ({"blue1": 5, "red1": 4}, ("blue", 0))


def test_a_garrison_halted_at_its_gates_fights():
    game = turn(start("red1 3, blue1 4", CASTLE), "red1: {besiege: birch}, blue1: {move: ash}")
    assert (armies(game), birch(game)) == ({"blue1": "4 birch", "red1": "1 ash"}, ("blue", 0))


def test_leaving_or_making_peace_lifts_a_siege():
    assert birch(turn(besieged(), "red1: {move: ford}")) == ("blue", 0)
    game = besieged()
    game.enter(data("peace: [red, blue]"))
    assert (birch(game), state(game)["armies"]["blue1"]["inside"]) == (("blue", 0), False)


def test_the_strongest_besieger_takes_the_castle():
    game = turn(start("red1 2, green1 3", CASTLE, ALLIED), "red1: {besiege: birch}")
    assert birch(turn(game, "green1: {besiege: birch}")) == ("green", 0)


@pytest.mark.parametrize(
    ("orders", "fault"),
    [
        ("blue1: defend", "besieged"),
        ("blue1: {move: ford}", "besieged"),
        ("blue2: levy", "besieged"),
        ("red1: {attack: blue1}", "besieger-attacks"),
    ],
)
def test_orders_that_a_siege_forbids(orders, fault):
    side = orders.split(":")[0][:-1]
    assert refused(besieged().submit, side, data(orders)) == [f"realm-fault-{fault}"]


def test_conquest_can_be_turned_off():
    assert birch(turn(start("red1 1", conquest=False), "red1: {move: birch}")) == ("blue", 0)


@pytest.mark.parametrize(("wealth", "winner"), [(6, "green"), (5, None)])
def test_the_richest_house_wins_after_the_last_turn(wealth, winner):
    game = turn(start("", f"{{last_turn: 2, provinces: {{cedar: {{wealth: {wealth}}}}}}}"))
    assert not result(game)["over"]
    assert (result(turn(game))["over"], result(game)["winner"]) == (True, winner)


def test_an_early_victory_can_be_turned_off():
    game = turn(start("red1 1", ALLIED, early_victory=False), "red1: {move: birch}")
    assert (birch(game), result(game)["over"]) == (("red", 0), False)


def test_the_game_ends_when_a_capture_leaves_one_camp_all_the_land():
    game = turn(start("red1 1", ALLIED), "red1: {move: birch}")
    assert (result(game)["winner"], events(game, "ended")[0]["cause"]) == ("red", "united")
