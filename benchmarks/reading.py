"""How long a post takes to read, with 20 units a side. See docs/benchmarks.md.

python scripts/run.py python -m benchmarks.reading
"""

import time
from statistics import median

from benchmarks.suite.battles import crowd
from voevoda import api

RUNS = 5
OWN = """Медведи Соколы Вепри Туры Рыси Барсуки Вороны Зубры Лоси Бобры Орлы Кречеты Росомахи Куницы
Олени Филины Ястребы Выдры Лисы Журавли"""
THEIRS = """Шакалы Гиены Гадюки Скорпионы Грифы Вараны Кобры Тарантулы Мангусты Верблюды Львы Тигры
Барсы Пантеры Крокодилы Носороги Буйволы Павианы Страусы Гепарды"""
STORY = "Над полем стелется туман, и где-то далеко трубит рог. Всю ночь в лагере точили мечи. "
NAMES = [names.split() for names in (OWN, THEIRS)]
POSTS = {
    "Three orders in a story": STORY * 2
    + "Медведи атакуют шакалов. Соколы бьют гиен. Нет, стоп, лучше гадюк! Вепри стоят. До завтра.",
    "One order, and the rest hold": "Медведи атакуют шакалов, остальные стоят",
    "Everyone forward": "Все вперёд!",
    "An order to each of the 20": "\n".join(
        f"{own}, в атаку, цель — {theirs}" for own, theirs in zip(*NAMES, strict=True)
    ),
}


def named(system: str) -> api.Game:
    scenario = crowd(system, 40)
    for side, names in zip(scenario["sides"].values(), NAMES, strict=True):
        for unit, name in zip(side["units"].values(), names, strict=True):
            unit["name"] = name
    return api.Game.start(scenario)


def milliseconds(game: api.Game, text: str) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        assert game.read("north", text)
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


def main() -> None:
    games = {system: named(system) for system in ("skirmish", "field", "front")}
    print("| Milliseconds |", " | ".join(f"`{system}`" for system in games), "|")
    print("| --- |" + " ---: |" * len(games))
    for label, text in POSTS.items():
        times = (f"{milliseconds(game, text):.0f}" for game in games.values())
        print(f"| {label} |", " | ".join(times), "|")


if __name__ == "__main__":
    main()
