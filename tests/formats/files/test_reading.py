"""A file as people save it gives the clean file's result; a broken one names its line."""

import re

import pytest

from tests.support import play, result
from voevoda.core.faults import Refusal
from voevoda.formats.files.text import decode_text
from voevoda.formats.files.yaml import parse_yaml, read_yaml
from voevoda.referee.game import Game

CLEAN = """\
rules: skirmish
title: Брод
house_rules:
  retaliation: false
  walls_break_at: -2
sides:
  север:
    units:
      волки:
        template: white_wolves
        defence: 4
        charge: 1.5
        traits: [first_strike]
        at: [2, 1]
        facing: s
  south:
    units:
      "007": {template: infantry, name: "1812", at: [2, 2], facing: n}
turns: [{orders: {север: {волки: {attack: "007"}}}}]
"""


def outcome(tmp_path, content):
    (file := tmp_path / "battle.yaml").write_bytes(content)
    played = result(play(read_yaml(str(file)).data))
    return played["state"], played["events"]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1251"),
        *(
            text.encode()
            for text in (
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                f"```yaml\n{CLEAN}```\n",
                CLEAN.replace("\n", "  \n\n"),
                CLEAN.replace("  ", "\t"),
                CLEAN.replace(" ", "\u00a0"),
                re.sub('"(.*?)"', r"“\1”", CLEAN),
                re.sub('"(007)"', r"«\1»", CLEAN),
                CLEAN.replace("turns: [{", "turns:\n• {").replace("}]\n", "}\n"),
                CLEAN.replace("title: Брод", "title: „Брод: утро, #1“"),
                CLEAN.replace("\n", "\v"),
                CLEAN.replace("defence", "Защита").replace("facing: s", "направление: юг"),
                CLEAN.replace("[2, 1]", "2; 1"),
                f"[code]\n{CLEAN}[/code]",
                CLEAN.replace('"', ""),
                CLEAN.replace("-2", "–2"),
                CLEAN.replace("1.5", "1,5"),
                CLEAN.replace("false", "Нет"),
                CLEAN.replace("false", "FALSE"),
                CLEAN.replace("defence", "Defense").replace("house_rules", "House Rules"),
                CLEAN.replace("white_wolves", "White Wolves").replace(": s\n", ": S\n"),
                CLEAN.replace("[first_strike]", "First strike"),
                CLEAN.replace("defence: 4", "<<: {defence: 4, charge: 2}"),
            )
        ),
    ],
    ids=lambda _: "",
)
def test_variants_of_one_scenario(tmp_path, content):
    assert outcome(tmp_path, content) == outcome(tmp_path, CLEAN.encode())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("{a: “Отряд #1, левый”, b: 2}", {"a": "Отряд #1, левый", "b": 2}),
        ("a: «Аврора»", {"a": "«Аврора»"}),
        ("a: 'он сказал: “да, иду”'", {"a": "он сказал: “да, иду”"}),
        ("a: |\n  — Стой: “кто, где”\nb:\n– 1", {"a": "— Стой: “кто, где”\n", "b": [1]}),
        ('a: "\\ud83d\\ude00"', {"a": "😀"}),
        ("a: Бои\u0306", {"a": "Бой"}),
    ],
)
def test_what_is_mended_and_what_is_left(typed, meant):
    assert parse_yaml(decode_text(typed.encode(), "a"), "a").data == meant


def faults_in(text):
    with pytest.raises(Refusal) as caught:
        source = parse_yaml(text, "battle.yaml")
        with source.blamed():
            Game.start(source.data)
    assert {fault.file for fault in caught.value.faults} == {"battle.yaml"}
    return [(fault.line, fault.message.key) for fault in caught.value.faults]


@pytest.mark.parametrize(
    ("old", "new", "line", "fault"),
    [
        ("title: Брод", "title: Брод: утро", 2, "fault-yaml-colon"),
        ("title: Брод", "title: 'Брод", 2, "fault-yaml-quote"),
        ("[2, 1]", "[2, 1", 14, "fault-yaml-bracket"),
        ("        defence", "       defence", 11, "fault-yaml-indent"),
        ("        defence", "\tdefence", 11, "fault-yaml-tabs"),
        ("charge: 1.5", "defence: 5", 12, "fault-key-twice"),
        ("charge: 1.5", "defense: 5", 12, "fault-key-twice"),
        ("defence: 4", "Defense: true", 11, "fault-want-whole"),
        ("defence: 4", "defence: 4.5", 11, "fault-want-whole"),
        ("defence: 4", "hp: 0", 11, "fault-want-at-least"),
        ("1.5", "1,500", 12, "fault-want-number"),
        ('name: "1812"', "charge: 2,5", 18, "fault-decimal-comma"),
        ("facing: s", "facing: e", 15, "fault-unknown-value"),
        ("rules: skirmish", "rules: skirmsh", 1, "fault-unknown-system"),
        ("rules: skirmish", "", None, "fault-not-a-scenario"),
    ],
)
def test_a_fault_names_its_line(old, new, line, fault):
    assert faults_in(CLEAN.replace(old, new)) == [(line, fault)]


def test_all_the_faults_come_at_once():
    text = CLEAN.replace("retaliation", "retalation").replace("defence", "defnce")
    assert faults_in(text.replace("facing: n", "facing: up")) == [
        (4, "fault-unknown-key"),
        (11, "fault-unknown-key"),
        (18, "fault-unknown-value"),
    ]


@pytest.mark.parametrize("text", ["a: &a [*a]", "[" * 5000, "{a: " * 60 + "1" + "}" * 60])
def test_endless_nesting_is_refused(text):
    assert [key for _, key in faults_in(text)] == ["fault-yaml-large"]
