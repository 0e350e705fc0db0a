import pytest

from tests.support import refused
from tests.systems.skirmish.battles import BLUE, CALM, FAR, RED, Fight, army, hero, unit

STATS = (
    "attack",
    "defence",
    "mobility",
    "morale",
    "saves",
    "missile",
    "arcing",
    "range",
    "magic",
    "spells",
)
ALL_ROUND = "missile: 3, arcing: 2, range: 3, magic: 2, spells: 2"
DISMAY = "shade: {command: {name: morale, target: red}}"
KINDS = {"melee": "", "missile": "missile: 3, range: 3", "magic": "magic: 2, spells: 2"}


def gains(before, after):
    return {stat: after[stat] - before[stat] for stat in STATS if after[stat] != before[stat]}


def command(name, target="red"):
    return f"chief: {{command: {{name: {name}, target: {target}}}}}"


def chief(kind, extra=""):
    return hero("chief", kind, (9, 0), extra=extra)


@pytest.mark.parametrize(
    ("kind", "figures"),
    [
        ("warrior", [5, 4, 3, 6, 1]), ("mage", [2, 2, 2, 5, 1]), ("ruler", [2, 2, 2, 5, 2]),
        ("scholar", [None, 1, 2, 4, 0]), ("ranger", [4, 3, 4, 5, 1]),
        ("berserker", [6, 3, 3, 6, None]), ("assassin", [4, 5, 4, 4, 1]),
        ("paladin", [4, 5, 3, 5, 1]),
    ],
)  # fmt: skip
def test_the_classes(kind, figures):
    assert (
        Fight(chief(kind), FAR).figures("chief", "attack defence mobility hp commands") == figures
    )


@pytest.mark.parametrize(
    ("kind", "name", "change"),
    [
        ("warrior", "morale", {"morale": 2, "saves": 2}),
        ("warrior", "attack", {"attack": 2}),
        ("warrior", "defence", {"defence": 2}),
        ("mage", "saves", {"saves": 3}),
        ("mage", "spells", {"spells": 2}),
        ("mage", "magic", {"magic": 1}),
        ("ruler", "mobility", {"mobility": 2}),
        ("ruler", "morale", {"morale": 2, "saves": 2}),
        ("ruler", "parry", {"mobility": 1}),
        ("ranger", "morale", {"morale": 4}),
        ("ranger", "missile", {"missile": 2, "arcing": 2}),
        ("ranger", "defence", {"defence": 3}),
        ("berserker", "morale", {"morale": 3}),
        ("berserker", "attack", {"attack": 3, "defence": -1}),
        ("paladin", "valour", {"attack": 1, "defence": 1}),
        ("assassin", "morale", {"morale": -3}),
        ("assassin", "weaken", {"attack": -2, "defence": -2}),
        ("assassin", "saves", {"saves": -3}),
    ],
)
def test_commands_last_and_reach_any_distance(kind, name, change):
    red = unit("red", (2, 2), extra=ALL_ROUND)
    sides = (chief(kind), red) if kind == "assassin" else (army(chief(kind), red), FAR)
    assert gains(Fight(*sides)["red"], Fight(*sides, command(name), "")["red"]) == change


def test_a_command_is_free_of_points():
    turn = "chief: {command: {name: attack, target: red}, move: [9, 3]}"
    assert Fight(army(chief("warrior"), RED), FAR, turn)["chief"]["at"] == [9, 3]


@pytest.mark.parametrize(
    ("rules", "mobility", "left", "failures"),
    [("{}", 4, 1, [("chief", "already_affected")]), ("{commands_stack: true}", 6, 0, [])],
)
def test_a_command_adds_up_with_itself_only_by_a_house_rule(rules, mobility, left, failures):
    fight = Fight(army(chief("ruler"), RED), FAR, *[command("mobility")] * 2, rules=rules)
    assert (fight["red"]["mobility"], fight["chief"]["commands"]) == (mobility, left)
    assert fight.failures == failures


def test_a_berserker_cannot_raise_one_unit_without_end():
    fight = Fight(army(chief("berserker"), RED), FAR, *[command("attack")] * 5)
    assert fight.figures("red", "attack defence") == [6, 1]


def test_a_command_that_would_add_nothing_is_not_spent():
    north, turns = army(chief("paladin", "level: 2"), RED), [command("steadfast")] * 2
    fight = Fight(north, FAR, *turns, rules="{commands_stack: true}")
    assert (fight["chief"]["commands"], fight.failures) == (1, [("chief", "already_affected")])


def test_self_commands():
    fight = Fight(chief("warrior"), FAR, command("attack", "chief"), rules="{self_commands: true}")
    assert fight["chief"]["attack"] == 7


def test_a_modifier_to_a_figure_that_is_lacking_does_nothing():
    assert Fight(army(chief("ranger"), RED), FAR, command("missile"))["red"]["missile"] is None


def test_berserker_commands():
    fight = (army(chief("berserker"), RED), FAR, command("morale"), command("attack"))
    assert Fight(*fight).figures("red", "morale attack") == [6, 6]
    assert refused(Fight, *fight, rules="{berserker_commands: battle}") == [
        "skirmish-fault-no-commands"
    ]


def test_rage_counts_hp_lost_from_then_on():
    hit = "blue: {attack: red} | blue.attack: 4, red.defence: 2"
    fight = Fight(army(chief("berserker"), RED), BLUE, hit, f"{command('rage')}, {hit}", rules=CALM)
    assert fight.figures("red", "hp attack") == [14, 6]


@pytest.mark.parametrize(
    ("rule", "die", "damage"),
    [("equal", 3, 0), ("equal", 2, 1), ("at_most", 2, 0), ("at_most", 5, 2)],
)
def test_parry(rule, die, damage):
    turn = f"{command('parry')}, blue: {{attack: red}} | blue.attack: {die}, red.defence: 4"
    assert (
        Fight(army(chief("ruler"), RED), BLUE, turn, rules=f"{{parry: {rule}}}").blows[0][2]
        == damage
    )


def test_shift():
    shift = "chief: {{command: {{name: shift, target: red, to: {}, face: n}}}}".format
    north = army(chief("ruler"), RED)
    assert Fight(north, BLUE, shift([1, 1])).figures("red", "at facing") == [[1, 1], "n"]
    blocked = Fight(north, BLUE, shift([2, 3]))
    assert (blocked.failures, blocked["chief"]["commands"]) == ([("chief", "cannot_shift")], 2)


def test_steadfast_morale_falls_only_by_boosts():
    south = army(unit("blue", (3, 1), "sw"), hero("shade", "assassin", (9, 9)))
    turn = f"{command('steadfast')}, blue: {{attack: red}}, {DISMAY}"
    north = army(chief("paladin"), RED)
    assert Fight(north, south, turn)["red"]["morale"] == 3
    assert Fight(north, south, turn + ", red: {boost: hp}")["red"]["morale"] == 0


@pytest.mark.parametrize(("traits", "damage"), [("[]", 3), ("[undead]", 5), ("[undead, demon]", 5)])
def test_smite(traits, damage):
    turn = f"{command('smite')}, red: {{attack: blue}} | red.attack: 4, blue.defence: 2"
    fight = Fight(army(chief("paladin"), RED), unit("blue", (2, 3), "n", f"traits: {traits}"), turn)
    assert fight.blows[0][2] == damage


def test_the_poison_command_bites_every_round_from_this_one():
    assert Fight(chief("assassin"), RED, command("poison"), "", "")["red"]["hp"] == 14


def test_boosts_come_after_friendly_commands_and_before_hostile_ones():
    north, south = (
        army(chief("warrior"), unit("red", (2, 2), extra="morale: 1")),
        hero("shade", "assassin", (9, 9)),
    )
    turn = f"{command('morale')}, red: {{boost: defence}}, {DISMAY}"
    assert Fight(north, south, turn).figures("red", "defence morale status boosts") == [
        3,
        -3,
        "fled",
        1,
    ]


def test_a_boost_of_magic():
    assert Fight(chief("mage"), FAR, "chief: {boost: magic}").figures("chief", "magic morale") == [
        4,
        1,
    ]


def led(kind, extra="", **keywords):
    red = unit("red", (2, 2), extra=extra)
    return Fight(
        army(red, f"chief: {{class: {kind}, level: 3, attached_to: red}}"), FAR, **keywords
    )


@pytest.mark.parametrize(
    ("kind", "extra", "change"),
    [
        ("warrior", KINDS["melee"], {"attack": 3, "defence": 3, "mobility": 1}),
        ("warrior", KINDS["magic"], {"mobility": 1, "morale": 2, "saves": 2}),
        ("mage", KINDS["magic"], {"saves": 3, "morale": 3, "magic": 1}),
        ("mage", KINDS["melee"], {"saves": 3, "morale": 1}),
        ("ruler", KINDS["missile"], {"mobility": 2, "morale": 1, "saves": 1}),
        ("scholar", KINDS["melee"], {}),
        ("ranger", KINDS["missile"], {"missile": 3, "mobility": 1}),
        ("ranger", ALL_ROUND, {"missile": 3, "arcing": 3, "mobility": 1}),
        ("ranger", KINDS["melee"], {"mobility": 1, "morale": 2}),
        ("berserker", KINDS["melee"], {"attack": 6, "defence": -2}),
        ("berserker", "traits: [civilian]", {"attack": 1}),
        ("assassin", "traits: [assassin]", {"attack": 3}),
        (
            "paladin",
            "traits: [civilian, cleric]",
            {"attack": 3, "defence": 3, "morale": 2, "saves": 2},
        ),
        ("mage", "traits: [undead]", {"saves": 3}),
    ],
)
def test_attachment(kind, extra, change):
    assert (
        gains(Fight(unit("red", (2, 2), extra=extra), FAR)["red"], led(kind, extra)["red"])
        == change
    )


@pytest.mark.parametrize(
    ("kind", "extra"),
    [("warrior", KINDS["missile"]), ("assassin", ""), ("paladin", "traits: [civilian]")],
)
def test_banned_attachments(kind, extra):
    assert refused(led, kind, extra) == ["skirmish-fault-attachment"]


@pytest.mark.parametrize(
    ("bonus", "figures"), [("none", [2, 3]), ("defence", [5, 3]), ("range", [2, 6])]
)
def test_ranger_bonus(bonus, figures):
    fight = led("ranger", KINDS["missile"], rules=f"{{ranger_bonus: {bonus}}}")
    assert fight.figures("red", "defence range") == figures


def test_an_attached_scholar_gives_no_science():
    assert led("scholar")["chief"]["science"] == 0


def test_paladins_under_a_paladin_have_an_edge_on_the_unholy():
    north = army(
        unit("red", (2, 2), extra="traits: [paladin]"), "chief: {class: paladin, attached_to: red}"
    )
    fight = Fight(north, unit("blue", (2, 3), "n", "traits: [demon]"), "red: {attack: blue}")
    blow, back = fight.events("blow")
    assert (blow["attack"], back["defence"]) == (
        [["attack", 4], ["edge", 2]],
        [["defence", 3], ["edge", 2]],
    )


def test_an_attached_hero_moves_and_flees_with_his_unit():
    south = army(
        unit("blue", (2, 4), "n", "morale: 0"), "chief: {class: scholar, attached_to: blue}"
    )
    fight = Fight(RED, south, "blue: {move: [2, 3], face: se}")
    assert fight.figures("chief", "at facing") == [[2, 3], "se"]
    fight = Fight(RED, south, "blue: {move: [2, 3], face: se}", "red: {attack: blue}")
    assert (fight.figures("chief", "status at"), fight.end) == (["fled", None], ["north"])


@pytest.mark.parametrize(
    ("kind", "picks", "names", "figures"),
    [
        ("warrior", "[]", "attack defence hp saves commands", [7, 4, 8, 0, 3]),
        ("mage", "[[spells, saves]]", "magic spells hp saves", [4, 5, 6, 1]),
        ("ruler", "[[economy], [image, hp]]", "image economy hp saves commands", [3, 3, 6, 1, 4]),
        ("ranger", "[[range], [missile]]", "attack missile range", [4, 5, 6]),
        ("assassin", "[[assassination]]", "commands assassination", [2, 1]),
        ("paladin", "[[magic, spells], [defense]]", "attack magic defence spells", [5, 3, 6, 4]),
    ],
)
def test_level_ups(kind, picks, names, figures):
    assert (
        Fight(chief(kind, f"level: 3, level_ups: {picks}"), FAR).figures("chief", names) == figures
    )


def test_a_typed_figure_replaces_the_tables_before_any_bonus():
    assert Fight(chief("warrior", "level: 2, attack: 9"), FAR)["chief"]["attack"] == 10


def test_price_per_pride():
    fight = Fight(
        chief("mage"), FAR, rules="{price_per_pride: 3}", more="{sides: {north: {image: 5}}}"
    )
    assert fight.figures("chief", "pride price") == [15, 30]


@pytest.mark.parametrize(
    ("kind", "own", "foreign"),
    [
        ("scholar", "elves", "Red Horde"), ("ranger", "knights", "red_horde"),
        ("berserker", "red_horde", "elves"), ("assassin", "necromancers", "knights"),
        ("paladin", "necromancers", "elves"),
    ],
)  # fmt: skip
def test_factions(kind, own, foreign):
    side = "{{sides: {{north: {{faction: {}}}}}}}".format
    assert Fight(chief(kind), FAR, more=side(own))["chief"]["hero_class"] == kind
    assert refused(Fight, chief(kind), FAR, more=side(foreign)) == ["skirmish-fault-faction"]


def test_a_gm_adds_a_class_and_changes_a_cell_of_another():
    rules = """
    classes:
      шаман: {attack: 1, defence: 1, hp: 4, mobility: 2, commands: {бубен: {change: {attack: 4}}}}
      warrior: {commands: {attack: {change: {attack: 1}}}}
    """
    assert (
        Fight(army(chief("шаман"), RED), FAR, command("бубен"), rules=rules)["red"]["attack"] == 7
    )
    fight = Fight(army(chief("warrior"), RED), FAR, command("attack"), rules=rules)
    assert (fight["red"]["attack"], fight["chief"]["defence"]) == (4, 4)


def test_an_unconscious_hero_fills_his_hex_and_can_be_finished():
    south = army(hero("ivan", "warrior", (2, 3), "n", "wounds: 6"), FAR)
    assert Fight(RED, south, "red: {path: [[2, 3]]}").failures == [("red", "blocked")]
    fight = Fight(RED, south, "red: {attack: ivan}, ivan: {attack: red}")
    assert (fight["ivan"]["status"], len(fight.blows)) == ("dead", 1)
