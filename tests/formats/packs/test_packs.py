"""Packs of house rules in scenarios, campaigns and the GM's entries."""

import pytest

from tests.support import data, refused
from voevoda.app import scenarios
from voevoda.app.campaigns import Campaign, create_ledger
from voevoda.app.entry_forms import entry_forms
from voevoda.app.systems import bundled_text
from voevoda.core.faults import Refusal
from voevoda.formats.files.main_file import main_file
from voevoda.formats.files.yaml import parse_yaml
from voevoda.formats.packs import bundled
from voevoda.referee.game import Game

MARSH = """\
rules: skirmish
title: Marsh
retaliation: false
templates:
  troll: {attack: 5, defence: 2, hp: 7, mobility: 2, saves: 1}
terrain:
  quagmire: {cost: 3}
"""
HILLS = "rules: skirmish\ntemplates:\n  troll: {attack: 1, defence: 1, hp: 2, mobility: 1}\n"
BATTLE = """\
rules: skirmish
map: {size: [5, 5]}
sides:
  north: {units: {a: {template: %s, at: [1, 1], facing: s}}}
  south: {units: {b: {template: knights, hp: 3, at: [3, 3], facing: n}}}
"""
ARMIES = """\
rules: [clash, field]
unit_types:
  ogres: {class: irregular_foot, br: 9}
field: {max_turns: 12}
"""
WAR = """\
rules: [clash, field]
places: {ford: {}}
factions:
  red: {forces: {host: {at: ford, units: {ogres: {type: ogres}}}}}
  blue: {forces: {van: {at: ford, units: {spears: {type: heavy_infantry}}}}}
"""


def uploads(**texts):
    return {f"{name}.yaml": text.encode() for name, text in texts.items()}


def start(more="packs: [marsh.yaml]", template="troll", **texts):
    source = parse_yaml(BATTLE % template + more, "battle.yaml")
    return scenarios.start(source, uploads(**{"marsh": MARSH, "hills": HILLS} | texts))


def rules_of(started):
    return started.game.referee.position.system.rules


def where(faults):
    return [(fault.message.key, fault.file, fault.line) for fault in faults]


def faults_of(action, *arguments, **keywords):
    with pytest.raises(Refusal) as caught:
        action(*arguments, **keywords)
    return caught.value.faults


@pytest.fixture
def swamp(tmp_path, monkeypatch):
    """A bundled pack of `skirmish`."""
    (folder := tmp_path / "bundled" / "skirmish").mkdir(parents=True)
    text = MARSH.replace("Marsh", "<<The Marsh|Топи>>").replace("troll", "<<troll|лесной тролль>>")
    (folder / "swamp.yaml").write_text(text, "utf-8")
    monkeypatch.setattr(bundled, "pack_folder", lambda system: folder.parent / system)


def test_a_stored_game_needs_no_pack_file(tmp_path):
    started = start()
    started.game.save_as(tmp_path / "game")
    with Game.open(tmp_path / "game") as game:
        assert game.position.state.units["a"].hp == 7
        assert game.position.system.rules.retaliation is False
        assert Game.start(game.info.scenario)[0].position.state == game.position.state


def test_the_scenario_changes_a_packs_row_cell_by_cell():
    own = "house_rules: {retaliation: true, terrain: , templates: {troll: {hp: 9}}}"
    rules = rules_of(start(f"packs: marsh.yaml\n{own}"))
    assert (rules.templates["troll"].hp, rules.templates["troll"].attack) == (9, 5)
    assert (rules.retaliation, rules.terrain["quagmire"].cost) == (True, 3)


def test_a_later_pack_replaces_a_row_whole_and_says_so():
    started = start("packs: [marsh.yaml, hills.yaml]")
    troll = rules_of(started).templates["troll"]
    assert (troll.hp, troll.saves) == (2, 0)
    assert where(started.warnings) == [("packs-replaced", "hills.yaml", 3)]
    assert start("packs: [marsh.yaml, same.yaml]", same=MARSH).warnings == []


@pytest.mark.parametrize(
    "pack",
    [
        "Правила: skirmish\nНазвание: Топи\nшаблоны: {troll: %s}",
        "rules: skirmish\nhouse_rules: {templates: {troll: %s}}",
        "rules: [duel, skirmish]\nduel: {max_rounds: 3}\nskirmish: {templates: {troll: %s}}",
    ],
)
def test_other_spellings(pack):
    row = "{атака: 1, защита: 1, хиты: 4, мобильность: 1}"
    started = start("наборы: [marsh.yaml]", marsh=pack % row)
    assert (rules_of(started).templates["troll"].hp, rules_of(started).max_rounds) == (4, 100)


@pytest.mark.parametrize(
    ("old", "new", "line", "path"),
    [
        ("cost: 3", "cost: -3", 7, ("terrain", "quagmire", "cost")),
        ("retaliation", "retaliaton", 3, ("retaliaton",)),
        ("attack: 5, ", "", 5, ("templates", "troll", "attack")),
        ("\n  quagmire: {cost: 3}", " 5", 6, ("terrain",)),
        ("skirmish", "skirmsh", 1, ("rules",)),
        ("title: Marsh", "title: a: b", 2, ()),
        ("terrain:\n  quagmire: {cost: 3}", "местность:\n  топь:\n    защита: много", 8, None),
        ("retaliation: false", "skirmish:\n  retaliation: 7", 4, ("skirmish", "retaliation")),
    ],
)
def test_a_fault_names_the_pack_and_its_line(old, new, line, path):
    (fault,) = faults_of(start, marsh=MARSH.replace(old, new))
    assert (fault.file, fault.line) == ("marsh.yaml", line)
    assert path in (None, fault.path)


def test_a_fault_in_the_scenarios_own_cell_stays_there():
    (fault,) = faults_of(start, "packs: [marsh.yaml]\nhouse_rules: {templates: {troll: {hp: 0}}}")
    assert (fault.file, fault.line) == ("battle.yaml", 7)


@pytest.mark.parametrize(
    ("listed", "text", "key"),
    [
        ("[lost.yaml]", "", "fault-not-attached"),
        ("[marsh]", "", "packs-unknown"),
        ("[x.yaml]", "rules: duel", "packs-other-system"),
        ("[x.yaml]", "templates: {}", "packs-no-system"),
        ("[x.yaml]", "", "packs-no-system"),
        ("[x.yaml, x.yaml]", "rules: skirmish\n" + "# filler\n" * 60_000, "packs-large"),
    ],
    ids=range(6),
)
def test_a_pack_that_can_not_be_used(listed, text, key):
    assert refused(start, f"packs: {listed}", x=text) == [key]


def test_a_file_outside_the_folder_is_not_read(tmp_path):
    (tmp_path / "marsh.yaml").write_text(MARSH)
    (folder := tmp_path / "game").mkdir()
    scenario = data(BATTLE % "troll" + "packs: [../marsh.yaml]")
    assert refused(Game.start, scenario, None, folder) == ["fault-file-elsewhere"]


@pytest.mark.parametrize(
    ("more", "template"),
    [
        ("packs: [swamp]", "troll"),
        ("packs: [the marsh]\nlanguage: en\ntitle: Брод", "troll"),
        ("packs: [swamp]\nlanguage: ru", "лесной тролль"),
        ("наборы: [топи]", "Лесной тролль"),
    ],
)
def test_a_bundled_pack_speaks_the_scenarios_language(swamp, more, template):
    assert start(more, template).game.referee.position.state.units["a"].hp == 7


def test_a_copy_of_a_bundled_pack_is_a_pack(swamp):
    copy = bundled_text("skirmish", "swamp", "ru")
    assert "лесной тролль" in rules_of(start(template="лесной тролль", marsh=copy)).templates


def test_an_entry_adds_a_pack_and_keeps_what_is_in_force():
    game = start("packs: [hills.yaml]").game.referee
    warnings = game.enter({"наборы": "marsh.yaml"}, uploads(marsh=MARSH))
    assert where(warnings) == [("packs-in-force", "marsh.yaml", 5)]
    rules = game.position.system.rules
    assert (rules.templates["troll"].saves, rules.terrain["quagmire"].cost) == (0, 3)
    again = {"packs": ["marsh.yaml"]}
    assert refused(game.enter, again, uploads(marsh=MARSH)) == ["packs-nothing-new"]
    stored = game.log.operation(game.head.last_operation).typed
    game.undo()
    assert "quagmire" not in game.position.system.rules.terrain
    game.enter(stored)  # as a replay does, with no file
    assert game.position.system.rules == rules


def test_a_fault_in_an_entrys_pack_changes_nothing():
    game, bad = start("", "giant").game.referee, uploads(x=MARSH.replace("cost: 3", "cost: -3"))
    (fault,) = faults_of(game.enter, [{"packs": ["x.yaml"]}], bad)
    assert (fault.file, fault.line, fault.path[0]) == ("x.yaml", 7, "terrain")
    assert game.position.house_rules == {}


def test_an_entry_takes_a_bundled_pack_in_the_games_language(swamp):
    game = start("language: ru", "giant").game.referee
    game.enter({"packs": ["swamp"]})
    assert "лесной тролль" in game.position.system.rules.templates


def test_a_campaign_gives_each_system_its_part(tmp_path):
    war = parse_yaml(WAR + "packs: [armies.yaml]\nhouse_rules: {field: {max_turns: 9}}", "war.yaml")
    assert create_ledger(tmp_path / "war", war, uploads(armies=ARMIES)) == []
    ogres = {"unit_types": {"ogres": {"class": "irregular_foot", "br": 9}}}
    battle = data(
        "{rules: clash, packs: x.yaml, sides: {red: {forces: host}, blue: {forces: van}}}"
    )
    other = uploads(x="rules: clash\nmorale: false\nunit_types: {ogres: {br: 1}}")
    with Campaign(tmp_path / "war") as campaign:
        assert campaign.state.house_rules == {"clash": ogres, "field": ogres | {"max_turns": 9}}
        done = campaign.start_battle(tmp_path / "ford", battle, other)
    assert where(done.warnings) == [("packs-in-force", "x.yaml", 3)]
    with Game.open(tmp_path / "ford") as game:
        assert (game.position.state.units["ogres"].br, game.position.system.rules.morale) == (
            9,
            False,
        )


def test_a_fault_in_a_campaigns_pack(tmp_path):
    war, bad = parse_yaml(WAR + "packs: [x.yaml]", "war.yaml"), ARMIES.replace("12", "-1")
    (fault,) = faults_of(create_ledger, tmp_path / "war", war, uploads(x=bad))
    assert (fault.file, fault.line, fault.path) == ("x.yaml", 4, ("field", "max_turns"))


def test_the_scenario_is_found_among_its_packs():
    assert main_file(uploads(a=MARSH, b=BATTLE % "troll", c=HILLS)) == "b.yaml"
    assert main_file(uploads(a=ARMIES, b=WAR)) == "b.yaml"
    assert main_file(uploads(a=MARSH, b="a: b: c")) == "b.yaml"


def test_the_page_offers_the_bundled_packs(swamp):
    forms = entry_forms(start("", "giant").game, "ru", for_gm=True).forms
    (form,) = (form for form in forms if form.key == "packs")
    assert [(option.value, option.label) for option in form.options["packs"]] == [("swamp", "Топи")]
