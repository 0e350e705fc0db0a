"""What the GM and his players read of the rules: the rules page, cards and posts."""

import re

import pytest

from tests.kit.abilities.battles import scenario
from tests.support import data, play
from voevoda import api
from voevoda.referee.player_report import build_report
from voevoda.render.posts.cards import cards
from voevoda.render.posts.dialects import render
from voevoda.render.posts.document import BlockWriter, Paragraph, SmallPrint
from voevoda.render.posts.post import post

ABILITIES = """
    spit: {name: Spit, when: ordered, target: enemy, uses: 3, recharge: 2,
           do: [{status: sick, for: 3}, {counter: {bile: +2}, to: self}]},
    sick: {name: Sickness, do: {attack: -1}},
    banner: {name: Banner, to: {friends_within: 9}, do: {defence: +1}},
    gas: {name: Gas, when: round_end, do: {damage: 1}},
    trap: {name: Trap, secret: true, when: moves, do: {damage: 1}, uses: 1},
    fang: {name: Fang, secret: true, do: {attack: +4}}
"""
MORE = """
    events: {rain: {name: Rain, to: everyone, do: {mobility: -1}},
             doom: {name: Doom, when: {round: 9}, to: d, do: die}},
    house_rules: {templates: {infantry: {traits: [fang]}}},
    in_force: [{do: {zone: gas, at: [5, 5], radius: 1}, for: 3},
               {do: {zone: trap, at: [7, 7], side: north}},
               {do: {cannot: attack}, to: d, for: 2, why: Fear}]
"""
SCENARIO = scenario(
    ABILITIES,
    "{orders: {north: {a: {use: {name: spit, target: b}}}}}",
    more=MORE,
    a="traits: [spit, banner, first_strike]",
    c="traits: [fang]",
)


@pytest.fixture(scope="module")
def game():
    return play(SCENARIO)


def in_force(game, viewer, language="en"):
    """The lines of that part of the post, and its small print."""
    blocks = post(build_report(game, viewer), BlockWriter(language))
    title = {"en": "Rules in force", "ru": "Способности и эффекты"}[language]
    start = [getattr(block, "text", "") for block in blocks].index(title) + 1
    end = next(at for at in range(start, len(blocks)) if isinstance(blocks[at], SmallPrint))
    return [block.text for block in blocks[start:end]], blocks[end].lines


def test_a_post_lists_what_is_in_force_with_what_is_left_of_it(game):
    lines, explained = in_force(game, "gm")
    assert lines == [
        "a: “Spit” (2 uses left, resting for 2 more rounds), “Banner”, “bile” counter (2).",
        "c: “Fang” (attack +4, secret), “Banner” (defence +1).",
        "b: “Sickness” (attack −1, 2 rounds left).",
        "d: “Fear” (can't attack, 1 round left).",
        "“Rain”.",
        "A zone of “Gas” at 5,5 and within 1 hex of there (2 rounds left).",
        "A zone of “Trap”, laid by north, at 7,7 (1 use left, secret).",
    ]
    assert "Sickness: The holder gets −1 to attack." in explained
    assert [line.partition(":")[0] for line in explained] == (
        ["Spit", "Banner", "Fang", "Sickness", "Rain", "Gas", "Trap"]
    )
    assert in_force(game, "gm", "ru")[0][2] == "b: «Sickness» (атака −1, ещё 2 раунда)."


@pytest.mark.parametrize(
    ("viewer", "known"),
    [("gm", "Doom Fang Trap"), ("north", "Fang Trap"), ("south", ""), ("public", "")],
)
def test_secret_rules_are_on_the_pages_of_those_who_know_them(game, viewer, known):
    def secrets_in(shown):
        return [name for name in ("Doom", "Fang", "Trap") if name.lower() in str(shown).lower()]

    report = build_report(game, viewer)
    assert secrets_in(api.rules(SCENARIO, viewer)) == known.split()
    assert secrets_in([post(report, BlockWriter("en")), cards(report, "en")]) == [
        name for name in known.split() if name != "Doom"
    ]


def test_a_printed_card_gives_each_rule_as_a_sentence(game):
    card = cards(build_report(game, "public"), "en")[0]
    assert [(b.text, b.detail) for b in card if isinstance(b, Paragraph)][1:] == [
        ("“Banner”.", "Each friend within 9 hexes gets +1 to defence."),
        ("“first strike”.", "The holder strikes first."),
        ("“Rain” (mobility −1).", "Each unit gets −1 to mobility."),
        ("“bile” counter (2).", ""),
    ]


def test_tables_call_abilities_by_their_names(game):
    [text] = render(post(build_report(game, "public"), BlockWriter("en")), "markdown", "en")
    assert "Spit, Banner, first strike" in text


def test_a_post_of_a_battle_with_no_rules_of_the_gms_has_no_such_part():
    game = play(scenario("", "", a="traits: [first_strike]"))
    assert "Rules in force" not in str(post(build_report(game, "gm"), BlockWriter("en")))


def test_a_rule_that_fires_again_in_a_turn_is_explained_once():
    rule = "grow: {name: Growth, when: round_end, do: {attack: +1d2}}"
    turn = "{dice: {grow.a: [2], grow.b: [1]}}"
    game = play(scenario(rule, turn, a="traits: [grow]", b="traits: [grow]"))
    blocks = post(build_report(game, "public"), BlockWriter("en"))
    sentence = (
        "At the end of each round, the holder gets +1d2 to attack for the rest of the battle."
    )
    assert blocks[2:4] == [
        Paragraph("“Growth”: a.", f"{sentence} a: a roll of 1d2 gives 2."),
        Paragraph("“Growth”: b.", "b: a roll of 1d2 gives 1."),
    ]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_rule_copied_from_the_page_is_the_same_rule(language):
    tricky = 'cry: {name: "No: yes", when: dies, do: {say: "a, b: #1\\n[c]"}},' + ABILITIES
    listed = api.rules(scenario(tricky, more=MORE), "gm", language)["sentences"]
    copied = {}
    for rule in listed:
        assert "\n" not in rule["yaml"]
        copied.setdefault(rule["table"], {}).update(data(rule["yaml"]))
    again = api.rules(scenario() | {"house_rules": copied}, "gm", language)["sentences"]
    assert [rule["sentence"] for rule in again] == [rule["sentence"] for rule in listed]


def test_a_ruling_is_told_whole_but_for_the_targets_that_are_unseen():
    ruling = "in_force: [{do: {attack: +1}, to: [a, c], for: 2, why: Zeal}]"
    game = play(scenario(more=ruling, c="name: Shade, class: assassin"))
    told = post(build_report(game, "south"), BlockWriter("en"))
    assert Paragraph("The GM's ruling, “Zeal”. A gets +1 to attack for 2 rounds.") in told
    assert "Shade" not in str(told)


def test_the_line_to_copy_is_all_in_russian():
    rule = """ward: {name: Оберег, when: dies, to: [friends, other],
                     do: [{immune: [fire, cold]}, {summon: skeletons}]}"""
    [listed] = (r for r in api.rules(scenario(rule), "gm", "ru")["sentences"] if r["id"] == "ward")
    assert re.findall("[a-z]+", listed["yaml"]) == ["ward"]
    assert "действие: [{иммунитет: [огонь, холод]}, {" in listed["yaml"]


def test_what_an_ability_has_laid_on_its_holder_has_its_rounds_left():
    rule = "rage: {name: Rage, when: {round: 1}, do: {attack: +2}, for: 3}"
    game = play(scenario(rule, "", a="traits: [rage]"))
    assert in_force(game, "public")[0] == ["a: “Rage” (attack +2, 2 rounds left)."]
