"""A bad rule is refused as it is loaded, with its place and its cause."""

import re

import pytest

from tests.kit.abilities.battles import scenario
from tests.support import play, refused
from voevoda import api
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


IN_RUSSIAN = """
правила: skirmish
домашние правила: {способности: {Вой: ПРАВИЛО}}
стороны:
  север: {отряды: {Тролль: {шаблон: великан, черты: [Вой], место: [5, 4], направление: юг}}}
  юг: {отряды: {Стража: {шаблон: пикинёры, место: [5, 7], направление: север}}}
"""


@pytest.mark.parametrize(
    ("rule", "told"),
    [
        ("{кагда: погибает, действие: бежать}", "Может быть, «когда»?"),
        ("{когда: канец раунда, действие: бежать}", "Может быть, «конец раунда»?"),
        ("{когда: погибает, действие: бежат}", "Может быть, «бежать»?"),
        ("{когда: погибает, кому: всё войско, действие: бежать}", "«всё войско»"),
        ("{когда: погибает, кому: саюзники, действие: бежать}", "Может быть, «союзники»?"),
        ("{когда: погибает, кому: Стража1, действие: бежать}", "Может быть, «Стража»?"),
        ("{действие: {не может: атаковат}}", "Может быть, «атаковать»?"),
        ("{действие: {атака: {от: магея}}}", "Может быть, «магия»?"),
        ("{если: {имеет: нежыть}, действие: {атака: 1}}", "Может быть, «нежить»?"),
        ("{если: {раунд: {кратна: 2}}, действие: {атака: 1}}", "Может быть, «кратно»?"),
        ("{когда: ранен, если: {чем: агонь}, действие: бежать}", "Может быть, «огонь»?"),
        ("{действие: {щупальца: 1}}", "перечислены в конце её правил"),
        ("{когда: конец раунда, кому: противник, действие: бежать}", "для «противник» нужен"),
        ("{когда: по приказу, дальность: 2, действие: бежать}", "указать ещё и «цель»"),
        ("{действие: {атака: 1}, сколько раз: 1}", "«сколько раз» случается"),
    ],
)
def test_a_rule_in_russian_is_refused_in_russian_words(rule, told):
    with pytest.raises(Refusal) as caught:
        api.Game.start(IN_RUSSIAN.replace("ПРАВИЛО", rule))
    [line] = api.explain(caught.value, "ru")
    assert told in line
    assert not re.search("[a-z]", line.partition("Вой")[2])
