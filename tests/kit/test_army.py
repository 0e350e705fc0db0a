"""Units, weapons, morale and the chain of command, as both army systems have them."""

import pytest

from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.core.schema import parse
from voevoda.kit.army.command import Army, command_faults
from voevoda.kit.army.figures import Attack
from voevoda.kit.army.morale import break_point
from voevoda.kit.army.rules import ArmyRules
from voevoda.kit.army.tables import UNIT_TYPES, WEAPONS, find_weapon
from voevoda.kit.army.unit import TypedUnit, profile_of
from voevoda.language.translator import Translator

LINE = "Рота, 120 пехота, Передвижение 2/4/6, ИП, АВ 0, ХД 1-1, Мораль 0, Ближний бой: 2 копья 11+"


def profile(typed, scale="company", **house_rules):
    rules = parse(ArmyRules, house_rules)
    return profile_of(parse(TypedUnit, typed, rules=rules), rules, scale)


def test_bare_text_is_a_type_or_a_line():
    assert profile("Heavy cavalry").hp == 8
    assert profile(LINE).name == "Рота"


def test_a_bare_number_is_a_rating():
    assert profile(1.5).br == 1.5


@pytest.mark.parametrize("type_", UNIT_TYPES)
def test_a_type_is_known_by_its_russian_name(type_):
    name = Translator("ru")(Msg(f"army-type-{type_}"))
    assert profile(name.upper().replace("Ё", "Е")).type == type_


def test_a_gms_own_row_wins_over_a_russian_name():
    assert profile("лучники", unit_types={"лучники": {"men": 7}}).men == 7


def test_a_unit_has_its_types_traits_and_its_own():
    unit = profile(
        {"type": "militia", "traits": ["стойкие", "местные"]},
        abilities={"местные": {}, "стойкие": {}, "голодные": {}},
        unit_types={"militia": {"traits": ["голодные", "местные"]}},
    )
    assert unit.traits == ("голодные", "местные", "стойкие")


@pytest.mark.parametrize(
    ("typed", "house_rules"),
    [({"traits": ["нет"]}, {}), ({}, {"unit_types": {"militia": {"traits": ["нет"]}}})],
)
def test_an_unknown_trait_is_refused(typed, house_rules):
    with pytest.raises(Refusal) as refusal:
        profile(typed, **house_rules)
    assert refusal.value.faults[0].message.key == "ability-fault-unknown"


def test_plain_keys_override_and_attacks_merge():
    unit = profile({"type": "militia", "morale": 0, "melee": {"attacks": 3}, "ranged": None})
    assert (unit.morale, unit.melee, unit.ranged) == (0, Attack(attacks=3, weapon="spear"), None)


def test_plain_keys_take_the_notation_of_a_line():
    unit = profile({"class": "лк", "move": "4/8/12", "hd": "1+1", "melee": "2 сабли 10+"})
    assert (unit.class_, unit.move, unit.hd, unit.men) == ("light_mounted", (4, 8, 12), 1.25, 60)
    assert unit.melee == Attack(attacks=2, weapon="сабли", to_hit=10)


@pytest.mark.parametrize(
    ("typed", "scale", "men", "hp", "wage"),
    [
        (LINE, "company", 120, 6, None),
        (LINE, "platoon", 120, 24, None),
        ({"men": 30, "hd": 1.25}, "company", 30, 3, None),  # 2.5 rounds up
        ({"men": 1, "hd": 1}, "company", 1, 1, None),
        ({"hd": "1-1"}, "brigade", 1920, 6, None),
        ("war_elephants", "platoon", 2, 5, 450),
        ({"type": "militia", "men": 100, "wage": 7}, "battalion", 100, 6, 7),
        ({"type": "militia", "hd": 2}, "company", 120, 16, 360),
    ],
)
def test_scale_and_hit_dice(typed, scale, men, hp, wage):
    unit = profile(typed, scale)
    assert (unit.men, unit.hp, unit.wage) == (men, hp, wage)


def test_a_gm_changes_and_adds_types():
    types = {"militia": {"melee": {"to_hit": 13}}, "ogres": {"men": 20, "hd": "4+1"}}
    assert profile("militia", unit_types=types).melee == Attack(
        attacks=2, weapon="spear", to_hit=13
    )
    assert profile("ogres", unit_types=types).hp == 6


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ({"type": "militia", "line": LINE}, "army-fault-type-and-line"),
        ({"type": "militai"}, "fault-unknown-value"),
        ({"br": 0.3}, "army-fault-quarters"),
        ({"melee": "spears"}, "army-fault-attack"),
        ({"line": "а, " * 500}, "army-fault-line"),
    ],
)
def test_bad_units(typed, key):
    with pytest.raises(Refusal) as refusal:
        profile(typed)
    assert [fault.message.key for fault in refusal.value.faults] == [key]


@pytest.mark.parametrize(
    ("row", "names"),
    [
        ("thrown", ["Метательное", "метательные копья", "дротики", "Thrown"]),
        ("sling", ["праща", "ПРАЩИ", "slings"]),
        ("bow", ["лук", "короткие луки", "луков", "bows"]),
        ("longbow", ["длинный лук", "луки длинные", "longbows", "long bow"]),
        ("crossbow", ["арбалеты", "crossbow"]),
        ("spear", ["копьё", "копье", "копий", "пики", "lance", "Spears"]),
        (None, ["копыта", "мушкеты", "sword", ""]),
    ],
)
def test_weapons_match_in_any_case_and_number(row, names):
    assert [find_weapon(name, WEAPONS) for name in names] == [WEAPONS.get(row)] * len(names)


def test_a_gms_own_weapon_wins_over_a_ready_one():
    rules = parse(ArmyRules, {"weapons": {"onager": {"range": 9, "words": ["катапульт"]}}})
    assert find_weapon("катапульты", rules.weapons).range == 9


def test_the_break_point_is_a_third_rounded_up():
    assert [break_point(units) for units in (1, 3, 4, 15, 16)] == [1, 1, 2, 5, 6]


@pytest.mark.parametrize(
    ("keys", "faults"),
    [
        ({"general": "oleg", "divisions": {"d": {"commander": "oleg", "units": ["a", "b"]}}}, []),
        ({"general": "igor"}, ["unknown-leader"]),
        ({"leaders": {"oleg": {"unit": "c"}}}, ["unknown-unit"]),
        ({"divisions": {"d": ["a"]}}, ["no-division"]),
        ({"divisions": {"d": ["a", "b"], "e": ["b", "c"]}}, ["two-divisions", "unknown-unit"]),
        ({"divisions": {"d": {"commander": "igor", "units": ["a", "b"]}}}, ["unknown-leader"]),
        (
            {"divisions": {f"d{u}": {"commander": "oleg", "units": u} for u in "ab"}},
            ["two-commands"],
        ),
    ],
)
def test_the_chain_of_command(keys, faults):
    army = parse(Army[TypedUnit], {"units": {"a": {}, "b": {}}, "leaders": {"oleg": {}}, **keys})
    found = [fault.message.key for fault in command_faults("north", army)]
    assert found == [f"army-fault-{key}" for key in faults]
