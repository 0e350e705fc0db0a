"""The one-line record of a unit: read as GMs type it, and printed back."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import refused
from voevoda.core.faults import Refusal
from voevoda.core.schema import parse
from voevoda.kit.army.figures import Attack
from voevoda.kit.army.labels import attack_text, write_line
from voevoda.kit.army.line import read_line
from voevoda.kit.army.rules import ArmyRules
from voevoda.kit.army.tables import UNIT_TYPES, WEAPONS, find_weapon
from voevoda.kit.army.unit import TypedUnit, profile_of
from voevoda.language.translator import Translator

LINE = (
    "Смазка для мечей, 120 крестьянское ополчение, Передвижение 2/4/6, ИП, АВ 0, ХД 1-1, ХП 6, "
    "Мораль -2, Ближний бой: 2 копья 11+, Дальний бой: 2 Метательное 11+"
)
RULES = ArmyRules()


def profile(**keys):
    return profile_of(parse(TypedUnit, keys, rules=RULES), RULES, "company")


def numbers(unit):
    attacks = [a and (a.attacks, a.to_hit, a.range) for a in (unit.melee, unit.ranged)]
    figures = (unit.men, unit.move, unit.class_, unit.armour, unit.hd, unit.hp, unit.morale)
    return (*figures, unit.br, attacks)


def test_every_field_is_read():
    assert read_line(LINE).model_dump(by_alias=True, exclude_none=True) == {
        "name": "Смазка для мечей",
        "men": 120,
        "troops": "крестьянское ополчение",
        "move": (2, 4, 6),
        "class": "irregular_foot",
        "armour": 0,
        "hd": 0.75,
        "hp": 6,
        "morale": -2,
        "melee": {"attacks": 2, "weapon": "копья", "to_hit": 11},
        "ranged": {"attacks": 2, "weapon": "Метательное", "to_hit": 11},
        "traits": (),
    }


SPELLINGS = {
    "upper case": LINE.upper(),
    "lower case": LINE.lower(),
    "no spaces after commas": LINE.replace(", ", ","),
    "no spaces at all": LINE.replace(" ", ""),
    "spaces everywhere": LINE.replace(",", " , ").replace("/", " / ").replace("-", " - "),
    "tabs and line breaks": LINE.replace(", ", ",\n\t"),
    "no-break spaces": LINE.replace(" ", "\u00a0"),
    "invisible marks": "\ufeff" + LINE.replace("Мораль", "Мо\u00adраль\u200b"),
    "decomposed letters": unicodedata.normalize("NFD", LINE),
    "en dashes": LINE.replace("-", "–"),
    "em dashes": LINE.replace("-", "—"),
    "minus signs": LINE.replace("-", "−"),
    "latin twins": LINE.replace("АВ", "AB").replace("ХД", "XД").replace("ХП", "xп"),
    "semicolons": LINE.replace(",", ";"),
    "colons moved": LINE.replace(":", "").replace("АВ", "АВ:").replace("Мораль", "Мораль:"),
    "a full stop": LINE + ".",
    "a last comma": LINE + ",",
    "fields in another order": LINE.replace(" ИП,", "") + ", ИП",
    "the class in full": LINE.replace("ИП", "Иррегулярная пехота"),
    "decimal hit dice": LINE.replace("1-1", "0,75"),
    "english": "Fodder, 120 militia, Move 2/4/6, IF, AV 0, HD 1-1, HP 6, Morale -2, "
    "Melee: 2 spears 11+, Ranged: 2 thrown 11+",
}


@pytest.mark.parametrize("typed", SPELLINGS.values(), ids=SPELLINGS)
def test_spellings_give_the_same_numbers(typed):
    unit = read_line(typed)
    assert numbers(unit) == numbers(read_line(LINE))
    assert find_weapon(unit.ranged.weapon, WEAPONS) == WEAPONS["thrown"]


@pytest.mark.parametrize(
    "name",
    ["412 полк", "Лазурные мечи, 1-ая рота", "Рота 1", "Move 3, Мораль -2", "«Ёж»; второй"],
)
@pytest.mark.parametrize("comma", [", ", ","])
def test_a_name_may_hold_commas_digits_and_labels(name, comma):
    unit = read_line(LINE.replace("Смазка для мечей, ", name + comma))
    assert (unit.name, unit.men, unit.morale) == (name, 120, -2)


@pytest.mark.parametrize(
    ("old", "new", "key", "value"),
    [
        ("120", "1 920", "men", 1920),
        ("1-1", "1+1", "hd", 1.25),
        ("1-1", "4", "hd", 4),
        ("-2", "+2", "morale", 2),
        ("ИП", "легкая конница", "class_", "light_mounted"),
        ("ИП", "CK", "class_", "formed_mounted"),
        ("ИП", "ИП, БР 1,5", "br", 1.5),
        ("ИП", "ИП,БР 0.25", "br", 0.25),
        (" ХП 6,", "", "hp", None),
        ("2 Метательное 11+", "нет", "ranged", None),
        (
            "2 Метательное 11+",
            "1 пищали 13+ (дальность 5)",
            "ranged",
            Attack(attacks=1, weapon="пищали", to_hit=13, range=5),
        ),
    ],
)
def test_other_values(old, new, key, value):
    assert getattr(read_line(LINE.replace(old, new)), key) == value


@pytest.mark.parametrize(
    ("old", "new", "field"),
    [
        ("120 крестьянское", "крестьянское", "Численность"),
        ("120 крестьянское ополчение", "1-ая рота", "Численность"),
        ("120 крестьянское ополчение", "1ая рота", "Численность"),
        ("120", "1,920", "Численность"),
        ("120", "1.920", "Численность"),
        ("120", "100-120", "Численность"),
        ("120", "100 – 120", "Численность"),
        ("120", "120 + 20", "Численность"),
        ("120", "12О", "Численность"),
        ("120", "2 тыс.", "Численность"),
        ("120", "3 сотни", "Численность"),
        ("120", "0", "Численность"),
        ("Смазка для мечей, 120 крестьянское ополчение", "412 полк", "название"),
        ("2/4/6", "2/4", "Передвижение"),
        ("2/4/6", "2/4/6/8", "Передвижение"),
        ("Передвижение 2/4/6, ", "", "Передвижение"),
        ("ИП", "ЖП", "ЖП"),
        (" ИП,", "", "Класс"),
        ("АВ 0", "АВ О", "АВ"),
        ("АВ 0,", "АВ 0", "АВ"),
        ("АВ 0", "АВ 0, АВ 1", "АВ"),
        ("ХД 1-1", "ХД 1д8", "ХД"),
        ("ХД 1-1", "ХД 1-4", "ХД"),
        ("ХД 1-1, ХП 6, ", "", "ХД"),
        ("ХП 6", "ХП 6,5", "ХП"),
        ("ХП 6", "ХП -6", "ХП"),
        ("Мораль -2", "Мораль --2", "Мораль"),
        ("Мораль -2, ", "", "Мораль"),
        ("2 копья 11+", "копья 11+", "Ближний бой"),
        ("2 копья 11+", "2 копья 11", "Ближний бой"),
        ("2 копья 11+", "2 копья 1 1+", "Ближний бой"),
        ("2 копья 11+", "2 копья 11+, 1 меч 12+", "1 меч 12+"),
        ("Метательное 11+", "Метательное 111+", "Дальний бой"),
        ("ИП", "ИП, БР 1,3", "БР"),
    ],
)
def test_a_bad_field_is_named(old, new, field):
    with pytest.raises(Refusal) as refusal:
        parse(TypedUnit, {"line": LINE.replace(old, new)})
    (fault,) = refusal.value.faults
    assert fault.path == ("line",)
    assert field in Translator("ru").fault(fault)
    assert Translator("en").fault(fault).startswith("line: The unit's line can't be read.")


def test_the_line_is_printed_back_as_it_was_typed():
    assert Translator("ru")(write_line(profile(line=LINE))) == LINE


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("type_", UNIT_TYPES)
def test_a_type_prints_as_a_line_with_its_figures_and_weapons(type_, language):
    unit = profile(type=type_, name="A")
    back = profile(line=Translator(language)(write_line(unit)))
    assert numbers(back) == numbers(unit)
    for old, new in ((unit.melee, back.melee), (unit.ranged, back.ranged)):
        assert old is None or find_weapon(old.weapon, WEAPONS) == find_weapon(new.weapon, WEAPONS)


def words(letters):
    return st.lists(st.text(letters, min_size=1, max_size=8), min_size=1, max_size=3).map(" ".join)


LETTERS = "абвгдеёйМОРЛЬqwz"
attacks = st.fixed_dictionaries(
    {"attacks": st.integers(0, 100), "weapon": words(LETTERS), "to_hit": st.integers(1, 40)},
    optional={"range": st.integers(1, 100)},
)
units = st.fixed_dictionaries(
    {
        "name": words(LETTERS + "0123456789,;-«»/+"),
        "men": st.integers(1, 100_000),
        "troops": words(LETTERS),
        "move": st.tuples(*[st.integers(0, 100)] * 3),
        "class": st.sampled_from(["ИП", "СП", "ЛП", "ИК", "СК", "ЛК", "ЛТ"]),
        "armour": st.integers(-100, 100),
        "hp": st.integers(1, 10_000),
        "morale": st.integers(-100, 100),
        "melee": attacks,
    },
    optional={
        "hd": st.integers(1, 2000).map(lambda n: n / 20),
        "ranged": attacks,
        "br": st.integers(1, 400).map(lambda n: n / 4),
    },
)


@settings(max_examples=150, deadline=None)
@given(units, st.sampled_from(["ru", "en"]))
def test_any_unit_survives_printing_and_reading(keys, language):
    unit = profile(**keys)
    assert profile(line=Translator(language)(write_line(unit))) == unit


@settings(max_examples=200, deadline=None)
@given(st.integers(0, len(LINE)), st.integers(0, 6), st.text(max_size=3))
def test_a_damaged_line_is_read_or_refused_in_words(start, length, noise):
    try:
        unit = read_line(LINE[:start] + noise + LINE[start + length :])
    except Refusal as refusal:
        assert all(Translator("ru").fault(fault) for fault in refusal.faults)
    else:
        assert None not in (unit.men, unit.move, unit.class_, unit.morale, unit.melee)


@pytest.mark.parametrize(
    "typed",
    [
        "120 пехота, Move 2/4/6, ИП, АВ — 3",
        "120 пехота, Move 2/4/6, ИП, АВ - 3",
        *(
            f"{men} пехоты, Move 2/4/6, ИП, АВ 3"
            for men in ("3 десятка", "2 дюжины", "1 млн", "2 к", "2 k", "1,5 тьмы", "2 dozen")
        ),
    ],
)
def test_a_doubtful_number_is_refused_and_not_guessed(typed):
    line = f"Рать, {typed}, ХП 6, Мораль 0, Melee: 2 копья 11+"
    assert refused(read_line, line) == ["army-fault-field"]


@pytest.mark.parametrize(
    ("count", "told"), [(1, "1 меч 11+"), (2, "2 меча 11+"), (5, "5 мечей 11+")]
)
def test_a_weapon_agrees_with_the_number_of_attacks(count, told):
    assert Translator("ru")(attack_text(Attack(attacks=count, weapon="sword", to_hit=11))) == told
