"""`voevoda rules`, of a system, a scenario and a game."""

from pathlib import Path

import pytest

SCENARIO = """
rules: skirmish
language: ru
events: {doom: {name: Рок, when: {round: 3}, to: troll, do: die}}
house_rules: {abilities: {regrowth: {name: Регенерация, when: round_end, do: {heal: 1}}}}
sides:
  north: {units: {troll: {name: Тролль, template: ram, traits: [regrowth], at: [5, 4], facing: s}}}
  south: {units: {guard: {template: pikemen, at: [5, 7], facing: n}}}
"""


@pytest.mark.parametrize("name", ["troll.yaml", "troll.voevoda"])
def test_the_gms_rules_are_told_in_the_games_language_and_his_secrets_only_to_him(run, name):
    Path("troll.yaml").write_text(SCENARIO, "utf-8")
    run("new troll.voevoda troll.yaml")
    page = run("rules", name).out
    assert "Рок (тайное правило). В начале 3-го раунда Тролль погибает." in page
    assert "regrowth: {название: Регенерация, когда: конец раунда, действие: {лечение: 1}}" in page
    assert "Только для мастера" in page
    run("rules", name, "-o", "page.txt")
    posted = run("rules", name, "--format", "bbcode").out
    for page in (
        run("rules", name, "--as", "south").out,
        posted,
        Path("page.txt").read_text("utf-8"),
    ):
        assert "Регенерация" in page
        assert "doom" not in page


def test_a_built_in_ability_is_printed_to_be_copied(run):
    assert "\n      first_strike: {" in run("rules skirmish").out


@pytest.mark.parametrize(("name", "said"), [("skirmsh", "skirmish"), ("lost.yaml", "lost.yaml")])
def test_what_is_neither_a_system_nor_a_file_is_refused(run, name, said):
    assert said in run("rules", name, status=2).err
