"""A bad rule is refused as it is loaded, with its place and its cause."""

import pytest

from tests.kit.abilities.battles import scenario
from tests.support import play, refused
from voevoda.core.faults import Refusal
from voevoda.language.translator import Translator


def fault_of(bad):
    with pytest.raises(Refusal) as caught:
        play(bad)
    [fault] = caught.value.faults
    assert Translator("ru").fault(fault)
    return fault


@pytest.mark.parametrize(
    ("rule", "key", "path"),
    [
        ("{wen: dies, do: flee}", "fault-unknown-key", "wen"),
        ("{when: dyes, do: flee}", "fault-unknown-value", "when"),
        ("{when: dies}", "fault-missing", "do"),
        ("{do: {atack: 1}}", "fault-unknown-key", "do.atack"),
        ("{do: {armour: 1}}", "fault-unknown-key", "do.armour"),
        ("{do: {attack: much}}", "fault-want-number", "do.attack"),
        ("{do: {attack: {of: luck}}}", "fault-unknown-figure", "do.attack.of"),
        ("{do: {attack: {per: 2}}}", "ability-fault-amount", "do.attack"),
        ("{do: {heal: 1}}", "ability-fault-needs-when", "do.heal"),
        ("{do: {attack: 1d6}}", "ability-fault-needs-dice", "do.attack"),
        ("{do: {attack: 1}, uses: 1}", "ability-fault-needs-when", "uses"),
        ("{do: {attack: 1}, for: 1}", "ability-fault-duration", "for"),
        ("{when: dies, do: {damage: 1}, for: 1}", "ability-fault-duration", "for"),
        ("{when: dies, do: {heal: 1, kind: fire}}", "fault-key-not-taken", "do.kind"),
        ("{when: dies, do: flee, range: 1}", "ability-fault-only-ordered", "range"),
        ("{when: ordered, do: flee, range: 1}", "ability-fault-needs-key", "range"),
        ("{when: [ordered, dies], do: flee}", "ability-fault-ordered-alone", "when"),
        ("{if: {chance: 50%}, do: {attack: 1}}", "ability-fault-needs-dice", "if.chance"),
        ("{when: dies, if: {chance: 50}, do: flee}", "ability-fault-chance", "if.chance"),
        ("{when: dies, if: {chance: 1d6}, do: flee}", "ability-fault-chance", "if.chance"),
        ("{when: round_end, if: {with: fire}, do: flee}", "ability-fault-needs-tags", "if.with"),
        ("{when: round_end, to: other, do: flee}", "ability-fault-needs-other", "to"),
        ("{when: round_start, if: {did: moves}, do: flee}", "ability-fault-needs-round", "if.did"),
        ("{when: round_end, do: {harm: 1}}", "ability-fault-value", "do.harm"),
        ("{when: [attacks, attacked], do: {attack: 1}}", "ability-fault-whose-value", "do.attack"),
        ("{when: hurt, after: 1, do: {harm: 1}}", "ability-fault-delayed-value", "after"),
        ("{if: {within: 1}, do: {attack: 1}}", "ability-fault-search-in-if", "if.within"),
        ("{if: {attack: 50%}, do: {attack: 1}}", "ability-fault-share", "if.attack"),
        ("{if: {in: forrest}, do: {attack: 1}}", "fault-unknown-value", "if.in"),
        ("{if: {has: undaed}, do: {attack: 1}}", "ability-fault-unknown", "if.has"),
        ("{if: {side: sooth}, do: {attack: 1}}", "fault-unknown-side", "if.side"),
        ("{if: {at: [50, 50]}, do: {attack: 1}}", "ability-fault-off-map", "if.at"),
        ("{if: {counter: {heat: 1}}, do: {attack: 1}}", "ability-fault-counter", "if.counter.heat"),
        ("{to: kng, do: {attack: 1}}", "fault-unknown-id", "to"),
        ("{do: {immune: fier}}", "ability-fault-unknown", "do.immune"),
        ("{when: hurt, if: {with: fier}, do: flee}", "ability-fault-tag", "if.with"),
        ("{when: dies, do: {status: dazed}}", "ability-fault-unknown", "do.status"),
        ("{when: dies, do: {use: undead}}", "ability-fault-use", "do.use"),
        ("{when: dies, do: {summon: dragon}}", "fault-unknown-value", "do.summon"),
        (
            "{when: dies, do: {summon: {template: ram, hpp: 1}}}",
            "fault-unknown-key",
            "do.summon.hpp",
        ),
        ("{when: dies, do: {entry: {tak_out: a}}}", "fault-unknown-entry", "do.entry"),
        ("{when: hurt, to: other, do: {damage: 1}}", "ability-fault-loop", ""),
    ],
)
def test_a_bad_ability(rule, key, path):
    fault = fault_of(scenario(f"x: {rule}"))
    assert fault.message.key == key
    assert ".".join(map(str, fault.path)) == f"house_rules.abilities.x.{path}".rstrip(".")


@pytest.mark.parametrize(
    ("rule", "key", "path"),
    [
        ("{when: round_end, do: flee}", "ability-fault-needs-piece", "do.flee"),
        ("{when: round_end, to: friends, do: flee}", "ability-fault-needs-self", "to"),
        ("{when: round_end, do: {summon: ram}}", "ability-fault-needs-key", "do.summon"),
        ("{when: ordered, to: a, do: flee}", "ability-fault-ordered-event", "when"),
        ("{when: {dies: kng}, do: {say: alas}}", "fault-unknown-id", "when.dies"),
    ],
)
def test_a_bad_event(rule, key, path):
    fault = fault_of(scenario(more=f"events: {{x: {rule}}}"))
    assert (fault.message.key, ".".join(map(str, fault.path))) == (key, f"events.x.{path}")


def test_a_misspelt_word_or_trait_gets_a_suggestion():
    assert fault_of(scenario("x: {do: {atack: 1}}")).hint.args == {"name": "attack"}
    assert fault_of(scenario("regrowth: {}", a="traits: regrouth")).hint.args == {
        "name": "regrowth"
    }


def test_a_mark_needs_no_row_if_a_rule_asks_for_it_and_someone_has_it():
    game = play(scenario("x: {to: {has: dragon}, do: {attack: +1}}", a="traits: [x, dragon]"))
    assert game.position.state.units["a"].attack == 3


def test_a_loop_is_named_and_a_bounded_one_is_allowed():
    def rules(limit):
        second = f"pong: {{when: ordered, do: {{damage: 1}}, {limit}}}"
        return scenario(f"ping: {{when: hurt, do: {{use: pong}}}}, {second}")

    told = Translator("en").fault(fault_of(rules("")))
    assert "ping → pong → ping" in told or "pong → ping → pong" in told
    assert play(rules("uses: 3"))
    assert play(scenario("thorns: {when: hurt, if: {with: melee}, to: other, do: {damage: 1}}"))


def test_deep_nesting_is_refused():
    condition = "{not: " * 40 + "friend" + "}" * 40
    with pytest.raises(Refusal):
        play(scenario(f"x: {{if: {condition}, do: {{attack: 1}}}}"))


def test_one_number_is_no_place_on_a_map():
    blast = "blast: {when: ordered, target: place, to: {within: 1}, do: {damage: 1}}"
    turn = "{orders: {north: {a: {use: {name: blast, at: 3}}}}}"
    assert refused(play, scenario(blast, turn, a="traits: [blast]")) == ["ability-fault-off-map"]
