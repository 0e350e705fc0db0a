"""What each viewer gets: the state, the post, the map, choices and the bot's orders."""

import re

import pytest
from PIL import Image

from tests.support import play, refused, report, result
from tests.systems.front.battles import ONES, fight, rolled, scenario, told, turn, unit
from voevoda.core.dice.sampled import Sampled
from voevoda.core.scene import Label, Picture
from voevoda.core.viewers import GM, side_viewer
from voevoda.referee.game import Game
from voevoda.referee.player_report import build_report
from voevoda.render.maps.game_map import map_of

FOG = {"fog": True}


def units_seen(game, viewer):
    return list(result(game, viewer)["state"]["units"])


def test_skills_stock_and_reserves_are_for_the_own_side():
    officers = {"ivan": {"unit": "a", "tactics": 73}}
    script = turn({"a.test": [9], "b.test": [9]}, a="dig_in", south={"b": "dig_in"})
    game = fight({"a": unit(0)}, {"b": unit(9)}, script, officers=officers, reserves=5)
    state = result(game, "south")["state"]
    assert state["officers"]["ivan"] == {"name": "ivan", "side": "north", "unit": "a", "traits": []}
    assert [side.get("reserves") for side in state["sides"].values()] == [None, 5]
    terms = dict(
        zip(*(told(game, "tested", key, "south") for key in ("unit", "terms")), strict=True)
    )
    assert terms == {"a": None, "b": [["rating", 40]]}
    assert "needs 73 or less (officer)" in report(game, "north")


def test_fog_shows_what_is_within_sight():
    north, south = {"a": unit(0), "c": unit(-1)}, {"b": unit(5), "d": unit(5.01)}
    game = fight(north, south, rules=FOG)
    assert units_seen(game, "north") == ["a", "c", "b"]
    assert units_seen(game, "south") == ["a", "b", "d"]
    assert units_seen(game, "public") == ["a", "b"]
    assert units_seen(fight(north, south, rules={**FOG, "sight": 6}), "public") == [*north, *south]


def test_an_unseen_enemy_is_refused_like_one_that_does_not_exist():
    game = fight({"a": unit(0)}, {"b": unit(9)}, rules=FOG)
    for target in ("b", "nobody"):
        order = {"a": {"order": "attack", "target": target}}
        assert refused(game.submit, "north", order) == ["front-fault-no-enemy"]


def test_unseen_fire_shows_dice_but_no_shooter():
    north = {"a": unit(0), "guns": unit(-9, type="artillery")}
    game = fight(north, {"b": unit(2)}, turn({"guns.damage.b": [1, 2, 3, 1]}), rules=FOG)
    assert told(game, "hit", "shooter", "south") == [None]
    assert told(game, "hit", "faces", "south") == [[[1, 2, 3, 1]]]
    assert "guns.damage.b" not in rolled(game, "south")
    assert "An unseen enemy → b (long-range fire): Strength 100 → 95." in report(game, "south")
    game.turn()
    assert [told_turn["seed"] for told_turn in result(game, "public")["turns"]] == [None] * 3


def test_a_unit_that_drives_off_is_lost_from_sight():
    script = turn(a={"order": "move", "to": [-9, 0]})
    game = fight({"a": unit(0, type="cavalry")}, {"b": unit(3)}, script, rules=FOG)
    assert (told(game, "moved", "start", "south"), told(game, "moved", "end", "south")) == (
        [[0, 0]], [None],
    )  # fmt: skip
    assert told(game, "ordered", "to", "south") == []


def test_the_public_does_not_see_what_a_third_side_misses():
    typed = scenario({"a": unit(0)}, {"b": unit(1)}, turn(), rules=FOG)
    typed["sides"]["west"] = {"units": {"c": unit(-50)}}
    game = play(typed)
    assert (told(game, "hit", "target", "public"), units_seen(game, "west")) == ([], ["c"])
    assert len(told(game, "hit", "target", "north")) == 2


def test_a_side_in_fog_imagines_an_enemy_out_of_sight():
    position = fight({"a": unit(0), "c": unit(1)}, {"b": unit(50)}, turn(), rules=FOG).position
    guess = position.system.imagine(position.view(side_viewer("north")), Sampled(1))
    assert position.system.outcome(guess) is None
    assert list(position.system.view(guess, side_viewer("north"), {}).units) == ["a", "c"]


def test_the_post_shows_the_arithmetic_and_the_name_of_the_roll():
    dice = {"a.damage.b": [5, 5, 5, 6], "b.damage.a": ONES, "b.morale_loss": [4]}
    game = fight({"a": unit(0, name="Полк")}, {"b": unit(1, cover=2)}, turn(dice))
    post = report(game, "public", "ru")
    assert "Полк → b (ближний бой): Сила 100 → 85; Мораль 80 → 76." in post
    assert "кубики (5+5+5+6) 21 + Мощь 4 − броня 8 − укрытие 2 = 15; бросок a.damage.b" in post


def scene_of(game):
    position = game.position
    return position.system.scene(position.view(GM), ())


def test_crowded_pieces_step_aside_and_keep_their_sides():
    game = fight({"west": unit(0), "same": unit(0)}, {"east": unit(0.2), "far": unit(60)})
    names = {s.text: s.at for s in scene_of(game).all_shapes() if isinstance(s, Label) and s.bold}
    spots = [names[id_] for id_ in ("west", "same", "east")]
    for index, (x, y) in enumerate(spots):
        assert all(abs(x - ox) > 40 or abs(y - oy) > 40 for ox, oy in spots[:index])
    assert max(spots[0][0], spots[1][0]) < spots[2][0]


def test_a_distant_air_base_does_not_shrink_the_map():
    north, south = {"a": unit(0)}, {"b": unit(10, 5)}
    plain, based = fight(north, south), fight({**north, "j": unit(-150, type="aircraft")}, south)
    assert scene_of(plain).height == scene_of(based).height
    drawn = map_of(build_report(based, "gm"), "en")
    assert "(−150, 0)" in drawn
    assert "2 km" in drawn


def test_the_gms_picture_lies_between_the_corners(tmp_path):
    Image.new("RGB", (4, 2)).save(tmp_path / "land.png")
    sheet = {"corners": [[20, 10], [0, 0]], "picture": "land.png"}
    game, _ = Game.start(scenario({"a": unit(5, 5)}, {"b": unit(9, 5)}, map=sheet), folder=tmp_path)
    [picture] = [shape for shape in scene_of(game).all_shapes() if isinstance(shape, Picture)]
    assert picture.width == 2 * picture.height
    assert "data:image/png" in map_of(build_report(game, "public"), "en")


def offered(game, actor, draft):
    position = game.position
    choice = position.system.choices(position.view(side_viewer("north")), "north", actor, draft)
    return choice and (choice.key, [option.value for option in choice.options] or choice.bounds)


def test_choices_offer_only_what_can_work():
    north = {"a": unit(0), "guns": unit(-9, type="artillery")}
    game = fight(north, {"b": unit(1), "far": unit(50)})
    assert {"disengage", "move", "artillery_strike"} & set(offered(game, "a", {})[1]) == {
        "disengage"
    }
    assert offered(game, "guns", {"order": "artillery_strike"}) == ("target", ["b"])
    assert offered(game, "guns", {"order": "move"}) == ("to", (-12, -3, -6, 3))
    assert offered(game, "a", {"order": "hold"}) == ("support.from", ["guns"])
    assert offered(game, "a", {"order": "hold", "support.from": None, "spare.0": None}) is None


def bot_orders(*arguments, **keywords):
    position = fight(*arguments, **keywords).position
    return position.system.bot(position.view(side_viewer("north")), "north", Sampled(1))


@pytest.mark.parametrize(
    ("own", "enemy", "order"),
    [
        (unit(0), unit(1), "dig_in"),
        (unit(0), unit(6, type="tanks"), "dig_in"),
        (unit(0, type="tanks"), unit(4), "attack"),
        (unit(0, type="tanks"), unit(8), "charge"),
        (unit(0, type="tanks"), unit(30), "move"),
        (unit(0, type="artillery"), unit(2, cover=10), "artillery_strike"),
        (unit(0, type="aircraft"), unit(2, cover=10), "air_strike"),
        (unit(0, type="aircraft"), unit(60), "cautious_move"),
    ],
)
def test_the_bot_alone(own, enemy, order):
    assert bot_orders({"a": own}, {"b": enemy})["a"].order == order


def test_the_bot_spots_for_its_guns_and_keeps_out_of_contact():
    north = {"a": unit(0), "guns": unit(-5, type="artillery")}
    assert bot_orders(north, {"b": unit(5, type="tanks")})["a"].to == (3.25, 0)


def test_the_bot_keeps_its_dug_in_garrison_where_it_is():
    north = {"a": unit(0), "garrison": unit(0.5, cover=10)}
    objectives = {"home": {"at": [0, 0]}, "away": {"at": [30, 0]}}
    orders = bot_orders(north, {"b": unit(60)}, objectives=objectives)
    assert (orders["garrison"].order, orders["a"].to) == ("hold", (30, 0))


@pytest.mark.parametrize(("skill", "calls"), [(40, False), (80, True)])
def test_the_bot_calls_support_only_when_it_is_safe(skill, calls):
    north = {"a": unit(0), "guns": unit(-5, type="artillery")}
    officers = {"ivan": {"unit": "a", "command": skill, "tactics": skill}}
    assert (bot_orders(north, {"b": unit(2)}, officers=officers)["a"].support is not None) == calls


def test_the_story_and_the_table_print_one_place():
    game = fight({"a": unit(0)}, {"b": unit(20)}, turn(a={"order": "move", "to": [1.1649, 0]}))
    assert len(set(re.findall(r"\(1\.1\d", report(game)))) == 1
