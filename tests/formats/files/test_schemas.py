"""JSON Schemas for editors and for forms."""

import os
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft7Validator, Draft202012Validator

from tests.support import data, documents, example, refused
from voevoda.core.schema import dump, parse
from voevoda.formats.files.form_schema import form_schema
from voevoda.formats.files.json_writer import to_json
from voevoda.formats.files.localise import localised
from voevoda.formats.files.specs import specs_of
from voevoda.referee.entries import ENTRY_TYPES
from voevoda.referee.game_setup import read_scenario
from voevoda.referee.schemas import orders_schema, scenario_schema
from voevoda.registry import system_class, system_names

PUBLISHED = Path(__file__).parents[3] / "schemas"
SKIRMISH = system_class("skirmish")


@cache
def validator(system, language="en"):
    return Draft7Validator(scenario_schema(system_class(system), language))


@pytest.mark.parametrize("system", system_names())
def test_the_published_schemas_are_current(system):
    """VOEVODA_UPDATE=1 writes them again."""
    for name, schema_of in ((system, scenario_schema), (f"{system}-orders", orders_schema)):
        file, text = PUBLISHED / f"{name}.json", to_json(schema_of(system_class(system), "en"))
        if os.environ.get("VOEVODA_UPDATE"):
            file.write_text(text, "utf-8", newline="\n")
        assert file.read_text("utf-8") == text


def test_a_schema_is_one_by_the_standard():
    Draft7Validator.check_schema(orders_schema(system_class("field"), "ru"))
    Draft7Validator.check_schema(validator("realm").schema)


@pytest.mark.parametrize("system", system_names())
def test_an_editor_accepts_the_bundled_scenarios_and_the_cases(system):
    cases = [case for case in documents(system, "cases*.yaml") if "expect" in case]
    scenarios = [{k: v for k, v in c.items() if k not in ("case", "expect")} for c in cases]
    scenarios += [example(system, name) for name in system_class(system).examples]
    assert [e.json_path for s in scenarios for e in validator(system).iter_errors(s)] == []


BATTLE = """
rules: skirmish
sides:
  north: {units: army.xlsx}
  south: {units: {wolves: {hp: 3, facing: n, traits: undead, at: [1, 2]}}}
turns: [{orders: {south: {wolves: {face: s}}}, gm: [{take_out: wolves}]}]
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("hp: 3", "hp: 0"),
        ("hp: 3", "hpp: 3"),
        ("facing: n", "facing: e"),
        ("[1, 2]", "[1, b]"),
        ("face: s", "fase: s"),
        ("take_out", "takeout"),
        ("skirmish", "duel"),
        ("sides", "title"),
    ],
)
def test_an_editor_marks_a_mistake(old, new):
    assert validator("skirmish").is_valid(data(BATTLE))
    assert not validator("skirmish").is_valid(data(BATTLE.replace(old, new)))


def test_an_editor_takes_an_empty_value_only_where_the_referee_does():
    no_cost, no_range = data("terrain: {forest: {cost: }}"), data("signals: {musicians: }")
    rules_type = system_class("field").rules_type
    assert parse(rules_type, no_cost).terrain["forest"].cost is None
    assert validator("field").is_valid(example("field") | {"house_rules": no_cost})
    assert refused(parse, rules_type, no_range) == ["fault-want-whole"]
    assert not validator("field").is_valid(example("field") | {"house_rules": no_range})


@pytest.mark.parametrize("system", system_names())
def test_the_russian_schema_accepts_the_bundled_scenarios_with_keys_in_either_language(system):
    kind = system_class(system)
    english = [example(system, name, "ru") for name in kind.examples]
    russian = [localised(specs_of(kind).scenario, scenario, "ru") for scenario in english]
    assert all("правила" in scenario for scenario in russian)
    errors = (e for s in (*english, *russian) for e in validator(system, "ru").iter_errors(s))
    assert [error.json_path for error in errors] == []


def test_the_russian_schema_takes_russian_names_too():
    text = BATTLE.replace("sides", "стороны").replace("facing: n", "направление: север")
    assert validator("skirmish", "ru").is_valid(data(text))
    assert not validator("skirmish", "ru").is_valid(data(text.replace("север", "восток")))


@pytest.mark.parametrize("system", system_names())
def test_a_form_accepts_a_scenario_in_its_full_form(system):
    kind = system_class(system)
    full = dump(kind.scenario_type, read_scenario(example(system))[1], as_typed=True)
    errors = Draft202012Validator(form_schema(kind, kind.scenario_type, "ru")).iter_errors(full)
    # A form gives a trait its cost, and an item no cells of its own.
    assert {
        e.json_path for e in errors if e.instance is not None and "base" not in e.message
    } == set()


def test_a_form_has_titles_bounds_and_the_rows_that_the_gm_added():
    rules = parse(
        SKIRMISH.rules_type,
        {"templates": {"Орки": {"attack": 2, "defence": 1, "hp": 3, "mobility": 2}}},
    )
    entry = form_schema(SKIRMISH, ENTRY_TYPES["bring_in"], "ru", rules)
    unit = entry["properties"]["unit"]["properties"]
    assert entry["required"] == ["bring_in", "side", "unit"]
    assert (unit["hp"]["title"], unit["hp"]["minimum"]) == ("Хиты", 1)
    assert unit["facing"]["oneOf"][1] == {"const": "ne", "title": "Северо-восток"}
    rows = {row["const"]: row["title"] for row in unit["template"]["x-suggestions"]}
    assert (rows["white_wolves"], rows["Орки"]) == ("Белые волки", "Орки")
