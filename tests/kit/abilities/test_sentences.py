"""A rule reads as a sentence, whose cases, verbs and pronouns agree."""

# ruff: noqa: E501 (a sentence to a line)

import pytest

from tests.support import data
from voevoda.kit.abilities.language.records import read_rule
from voevoda.registry import system_class
from voevoda.render.posts.document import BlockWriter

NAMES = {
    "en": {"queen": "Anne", "archers": "Archers", "south": "South"},
    "ru": {"queen": "Королева Анна", "archers": "Лучники", "south": "Юг"},
}
ABILITIES = """
when: round_end, if: {not: {hurt_by: [fire, acid]}}, do: {heal: 1}
  At the end of each round, if the holder has not been hurt by acid or fire in this round, it heals by 1.
  В конце каждого раунда, если обладатель в этом раунде не получал урона от кислоты или огня, он исцеляется на 1.
when: ordered, target: enemy, range: 3, do: {damage: 1d3, kind: acid}, uses: 2
  When ordered, pick an enemy within 3 hexes; it takes 1d3 acid damage (twice a battle).
  По приказу выбирается враг в пределах 3 гексов; он получает 1d3 урона кислотой (2 раза за бой).
when: ordered, target: place, range: 21, to: {within: 1}, do: {defence: -1}, for: 5
  When ordered, pick a place within 21 hexes; each unit within 1 hex of that place gets −1 to defence for 5 rounds.
  По приказу выбирается место в пределах 21 гекса; каждый отряд в пределах 1 гекса от выбранного места получает −1 к защите на 5 раундов.
if: {hp: {at_most: 50%}}, do: {attack: x1.5, defence: -1}
  While the holder's hp is at most 50%, it gets +50% to attack and −1 to defence.
  Пока у обладателя хиты не больше 50%, он получает +50% к атаке и −1 к защите.
when: hurt, if: {with: fire}, do: {harm: x2}
  When the holder is hurt by fire, the damage is doubled.
  Когда обладатель получает урон от огня, урон удваивается.
when: hurt, if: {not: {with: silver}}, do: {harm: -2}
  When the holder is hurt other than by silver, the damage goes down by 2.
  Когда обладатель получает урон не от серебра, урон уменьшается на 2.
when: attacks, if: {other: {hp: {below: {of: hp, whose: self}}}}, do: {attack: {of: magic, times: 0.5}}
  When the holder attacks and the opponent's hp is below the hp of the holder, the holder gets a bonus to attack equal to half the magic this time.
  Когда обладатель атакует и у противника хиты меньше хитов у обладателя, обладатель получает прибавку к атаке в размере половины магии на этот раз.
do: {immune: [fire, poison]}
  The holder is immune to fire and poison.
  Обладатель не поддаётся действию огня и яда.
do: {attack: {for_each: {friends_within: 1}, at_most: 3}}
  The holder gets +1 to attack for each friend within 1 hex (3 at most).
  Обладатель получает +1 к атаке за каждого союзника в пределах 1 гекса (не больше 3).
if: {not: {did: [moves, attacks]}}, do: {defence: +1}
  If the holder has not attacked or moved in this round, it gets +1 to defence.
  Если обладатель в этом раунде не атаковал и не двигался, он получает +1 к защите.
"""
EVENTS = """
when: {dies: queen}, to: {side: south}, if: {not: {has: undead}}, do: flee
  When Anne dies, each unit of the side “South” without “undead” flees.
  Когда Королева Анна погибает, каждый отряд стороны «Юг» без свойства «нежить» обращается в бегство.
when: round_end, to: queen, if: {not: {did: [moves, attacks]}}, do: {heal: 2}
  At the end of each round, if Anne has not attacked or moved in this round, it heals by 2.
  В конце каждого раунда, если Королева Анна в этом раунде не атаковала и не двигалась, она исцеляется на 2.
when: round_start, if: {not: {some: queen}}, to: archers, do: {morale: -1}, for: 2
  At the start of each round, if the battle lacks Anne, Archers gets −1 to morale for 2 rounds.
  В начале каждого раунда, если в бою нет Королевы Анны, Лучники получают −1 к морали на 2 раунда.
when: {round: 3}, to: [queen, archers], do: {attack: +1, range: x2}, for: 1
  At the start of round 3, each of Anne and Archers gets +1 to attack and +100% to range for 1 round.
  В начале 3-го раунда Королева Анна и Лучники получают +1 к атаке и +100% к дальности на 1 раунд.
when: dies, if: {not: {any: [{in: forest}, {has: undead}]}}, do: {summon: skeletons, count: 2}
  When anyone dies and is not in “forest” and lacks “undead”, reinforcements (skeletons × 2) arrive where that one is.
  Когда кто-либо погибает и не находится на местности «лес» и не имеет свойства «нежить», на месте этого участника появляется подкрепление «скелеты» × 2.
to: {hp: {above: 2}}, do: {range: x0.5}
  The range of each unit whose hp is above 2 is halved.
  У каждого отряда, у которого хиты больше 2, дальность уменьшается вдвое.
if: {round: 2-7}, to: everyone, do: {range: x0.5}
  In rounds 2 to 7, the range of each unit is halved.
  Со 2-го по 7-й раунд у каждого отряда дальность уменьшается вдвое.
"""


def cases(home, text):
    lines = [line.strip() for line in text.strip().split("\n")]
    return [(home, *lines[at : at + 3]) for at in range(0, len(lines), 3)]


@pytest.mark.parametrize(
    ("home", "typed", "en", "ru"), cases("ability", ABILITIES) + cases("event", EVENTS)
)
def test_a_sentence(home, typed, en, ru):
    kind = system_class("skirmish")
    system = kind(kind.rules_type())
    rule = read_rule("x", "x", data(f"{{{typed}}}"), home, system.book.reader())
    told = [BlockWriter(lang)(system.sentence(rule, NAMES[lang])) for lang in ("en", "ru")]
    assert told == [en, ru]
