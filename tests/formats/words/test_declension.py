"""Russian names in cases, and None wherever a form would be a guess."""

import pytest

from voevoda.formats.words.declension import as_listed, declined, is_plural


@pytest.mark.parametrize(
    ("name", "plural", "accusative", "dative"),
    [
        ("Белые волки", True, "Белых волков", "Белым волкам"),
        ("Стрелки", True, "Стрелков", "Стрелкам"),
        ("Гаубицы", True, "Гаубицы", "Гаубицам"),
        ("Пикинёры", True, "Пикинёров", "Пикинёрам"),
        ("Посадские", True, "Посадских", "Посадским"),
        ("Дрозды 1", True, "Дроздов 1", "Дроздам 1"),
        ("Гоблины-лучники", True, "Гоблинов-лучников", "Гоблинам-лучникам"),
        ("Охрана копей", False, "Охрану копей", "Охране копей"),
        ("Городовой полк", False, "Городовой полк", "Городовому полку"),
        ("1-й стрелковый", False, "1-й стрелковый", "1-му стрелковому"),
        ("2-я рота", False, "2-ю роту", "2-й роте"),
        ("Старый Воевода", False, "Старого Воеводу", "Старому Воеводе"),
        ("Хан Тугор", False, "Хана Тугора", "Хану Тугору"),
        ("Хан Бату", False, "Хана Бату", "Хану Бату"),
        ("Майор Вера Ланская", False, "Майора Веру Ланскую", "Майору Вере Ланской"),
        ("Лада Фитиль", False, "Ладу Фитиль", "Ладе Фитиль"),
        ("Малуша", False, "Малушу", "Малуше"),
        ("«Заря»", False, "«Зарю»", "«Заре»"),
        ("Арвен", False, None, None),
        ("Багги", None, None, None),
        ("Копья и мечи", None, None, None),
        ("Чёрный Грым", None, None, None),
        ("Knights", None, None, None),
        ("[/spoiler]", None, None, None),
        ("", None, None, None),
    ],
)
def test_a_name(name, plural, accusative, dative):
    forms = is_plural(name), declined(name, "accs"), declined(name, "datv")
    assert forms == (plural, accusative, dative)


def test_a_place_is_no_creature():
    assert declined("Медведь", "into") == "Медведь"
    assert declined("Заливные Луга", "from") == "Заливных Лугов"


def test_a_counted_weapon_is_listed_in_the_plural():
    typed = ("дротика", "боевых топора", "пики", "darts")
    assert list(map(as_listed, typed)) == ["дротики", "боевые топоры", "пики", "darts"]
