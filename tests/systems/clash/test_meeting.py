"""Rosters, reconnaissance, march order and the situation."""

from itertools import product

import pytest

from tests.support import events, refused, report
from tests.systems.clash.armies import army, clash, having, state
from voevoda.referee.game import Game

ONE = army(blue=1)
LINE = "Рота, 120 пехота, Передвижение 2/4/6, {}, АВ {}, ХП 6, Мораль 0, Ближний бой: 2 копья 11+{}"


@pytest.mark.parametrize(
    ("line", "br"),
    [
        (LINE.format("ИП", 0, ""), 0.5),  # 0.48
        (LINE.format("СП", 6, ""), 2),  # 1.92
        (LINE.format("СК", 6, ""), 3),  # 2.88
        (LINE.format("ЛТ", 6, ", Дальний бой: 2 пращи 11+"), 4.5),  # 4.32
        (LINE.format("СП", 6, ", Дальний бой: 2 дротики 11+"), 2),
        (LINE.format("СП", 6, ", Дальний бой: 2 пищали 11+ (дальность 4)"), 3),
        (LINE.format("СП", -9, ""), 0.5),
        (LINE.format("СП", 6, ", БР 1,25"), 1.25),
        (LINE.format("СП", 3, "").replace("ХП 6", "ХП 25").replace("11+", "16+"), 2.5),
        (LINE.format("СП", 3, "").replace("ХП 6", "ХП 25").replace("2 копья 11", "1 меч 16"), 1.5),
    ],
)
def test_a_line_is_rated_and_paid_by_its_figures(line, br):
    unit = state(clash(army(red=line), ONE))["units"]["red"]
    assert (unit["br"], unit["wage"]) == (br, 720 * br)


def test_a_weapon_of_unknown_range_is_a_warning():
    north = army(red=LINE.format("СП", 6, ", Дальний бой: 2 пищали 11+"))
    _, warnings = Game.start({"rules": "clash", "sides": {"north": north, "south": ONE}})
    assert [fault.message.key for fault in warnings] == ["clash-fault-no-range"]


def test_a_line_is_printed_back_to_its_own_side():
    game = clash(army(red=LINE.format("сп", 6, "").replace(", ", ",")), ONE)
    printed = "Рота, 120 пехота, Передвижение 2/4/6, СП, АВ 6, ХП 6, Мораль 0, Ближний бой: 2 копья"
    assert f"{printed} 11+, БР 2" in " ".join(report(game, "north", "ru").split())
    assert "Рота" not in report(game, "south", "ru")


@pytest.mark.parametrize(
    ("scale", "factor", "minutes", "told"),
    [
        ("platoon", 0.25, 10, "10 minutes"),
        ("company", 1, 10, "10 minutes"),
        ("battalion", 4, 60, "1 hour"),
        ("brigade", 16, 1440, "1 day"),
    ],
)
def test_scale_changes_men_wages_and_time_but_never_the_rating(scale, factor, minutes, told):
    north = army(a="heavy_cavalry", b=2, c={"br": 1, "men": 7, "wage": 9})
    game = clash(north, army(blue=99), "dice: {}", scale=scale, rules="{hit_on: 20}")
    figures = [(u["br"], u["record"]["men"], u["wage"]) for u in state(game)["units"].values()]
    assert figures[:3] == [
        (6, 60 * factor, 3600 * factor),
        (2, 120 * factor, 1440 * factor),
        (1, 7, 9),
    ]
    assert state(game)["minutes"] == minutes
    assert told in report(game)


def test_the_keys_of_a_map_are_ignored():
    red = {"type": "bowmen", "at": [1, 2], "facing": "s", "officer": True, "damage": 2, "ammo": 3}
    assert state(clash(army(red=red), ONE))["units"]["red"]["br"] == 1.5


@pytest.mark.parametrize(
    ("north", "fault"),
    [
        (army(red={"men": 10}), "clash-fault-no-rating"),
        (army(red=0), "fault-want-above"),
        (army(blue=1), "fault-id-taken"),
        (army("{general: oleg}", a=1), "army-fault-unknown-leader"),
        (army("{vanguard: []}", a=1), "clash-fault-guard-size"),
        (army("{vanguard: [a], rearguard: [a]}", a=1, b=1), "clash-fault-listed-twice"),
        (army("{vanguard: [z]}", a=1), "army-fault-unknown-unit"),
        (army("{vanguard: [a], divisions: {d: [a]}}", a=1), "clash-fault-unknown-division"),
        (army("{aware: maybe}", a=1), "fault-unknown-value"),
    ],
)
def test_a_bad_army(north, fault):
    assert refused(clash, north, ONE) == [fault]


def test_there_are_two_sides():
    assert refused(clash, ONE, ONE, sides={"north": ONE}) == ["clash-fault-two-sides"]


# Awareness and stances of north and south; who is present; what becomes of south.
SITUATIONS = {
    "TT oo": ("pitched", "abcxyz", ""),
    "TT od": ("pitched", "abcxyz", ""),
    "TT oe": ("rearguard_action", "abcz", ""),
    "FF oo": ("meeting", "ax", ""),
    "FF od": ("meeting", "ax", ""),
    "FF oe": ("skirmish", "az", ""),
    "TF do": ("ambush", "abcxyz", "surprised"),
    "TF od": ("envelopment", "abcxyz", "surprised enveloped"),
    "TF oo": ("deep_envelopment", "abcxyz", "surprised trapped"),
    "TF oe": ("rearguard_envelopment", "abcz", "surprised"),
}
STANCES = {"o": "offensive", "d": "defensive", "e": "evasive"}


@pytest.mark.parametrize("aware", ["TT", "TF", "FT", "FF"])
def test_every_pair_of_stances(aware):
    for ours, theirs in product(STANCES, repeat=2):
        ahead, behind = f"{aware} {ours}{theirs}", f"{aware[::-1]} {theirs}{ours}"
        units = ("abc", "xyz") if ahead in SITUATIONS else ("xyz", "abc")
        north, south = (
            army({"aware": knows == "T", "stance": STANCES[stance]}, **dict.fromkeys(ids, 1))
            for knows, stance, ids in zip(aware, (ours, theirs), units, strict=True)
        )
        game = clash(north, south)
        name, present, plights = (
            SITUATIONS.get(ahead) or SITUATIONS.get(behind) or ("none", "abcxyz", "")
        )
        victim = state(game)["sides"]["south" if ahead in SITUATIONS else "north"]
        assert state(game)["situation"] == name
        assert "".join(sorted(having(game, "active"))) == present
        assert [p for p in ("surprised", "enveloped", "trapped") if victim[p]] == plights.split()
        assert (state(game)["outcome"] == "no_battle") == (name == "none")


def test_a_gm_adds_a_situation():
    rules = "situations: {staring: {aware: both, stance: defensive, against: defensive}}"
    game = clash(*(army("{stance: defensive}", **{id_: 1}) for id_ in "ab"), rules=rules)
    assert "The situation: staring." in report(game)


@pytest.mark.parametrize(
    ("size", "keys", "vanguard", "rearguard"),
    [
        (1, {}, "a", "a"),
        (2, {"vanguard": ["b"]}, "b", "a"),
        (7, {}, "a", "g"),
        (8, {}, "ab", "gh"),
        (9, {"rearguard": ["a", "c", "i"]}, "bd", "aci"),
    ],
)
def test_the_march_order(size, keys, vanguard, rearguard):
    side = state(clash(army(keys, **dict.fromkeys("abcdefghi"[:size], 1)), ONE))["sides"]["north"]
    assert (side["vanguard"], side["rearguard"]) == (list(vanguard), list(rearguard))


def scouted(faces, south, north=None):
    north = north or army("{aware: roll}", red=1)
    return clash(north, south, dice={"north.recon": faces})


@pytest.mark.parametrize(
    ("men", "modifier"),
    [(600, -2), (601, -1), (3000, -1), (3001, 0), (12000, 0), (12001, 1), (36001, 2), (72001, 3)],
)
def test_a_large_army_is_easier_to_find(men, modifier):
    (event,) = events(scouted([1, 1], army(blue={"br": 1, "men": men})), "scouted")
    assert dict(event["terms"]).get("size", 0) == modifier


@pytest.mark.parametrize(
    ("ours", "theirs", "bonus"), [("flyer", "СП", 1), ("ЛК", "СК", 0), ("ЛП", "ИК", -1)]
)
def test_riders_and_flyers_scout_better(ours, theirs, bonus):
    north = army("{aware: roll, recon: 2}", red={"br": 1, "class": ours})
    (event,) = events(scouted([1, 1], army(blue={"br": 1, "class": theirs}), north), "scouted")
    assert sum(value for _, value in event["terms"]) == 2 + bonus - 2


@pytest.mark.parametrize(
    ("faces", "learnt", "blue"),
    [
        ([2, 3], "nothing", None),
        ([3, 3], "size", None),
        ([4, 4], "size", None),
        ([4, 5], "troops", ("militia", None)),
        ([5, 6], "troops", ("militia", None)),
        ([6, 6], "men", ("militia", 5000)),
    ],
)
def test_what_the_scouts_learn(faces, learnt, blue):
    game = scouted(faces, army("{divisions: {d: [blue]}}", blue={"type": "militia", "men": 5000}))
    seen = state(game, "north")
    found = (None, None, None) if learnt == "nothing" else (3001, 12000, 1)
    assert tuple(seen["sides"]["north"]["scouting"].values()) == (learnt, *found)
    assert seen["sides"]["north"]["aware"] == (learnt != "nothing")
    unit = seen["units"].get("blue")
    assert (unit and (unit["type"], unit["men"])) == blue
    assert unit is None or (unit["br"], unit["status"]) == (None, None)
    assert state(game, "public")["units"] == {}
