"""What passes between a unit, its leaders and its army: effects, and moments."""

from collections.abc import Callable, Collection, Iterator, Mapping

from voevoda.kit.abilities.language.rule import Effect
from voevoda.kit.abilities.play import effects
from voevoda.kit.abilities.play.scope import Act
from voevoda.systems.clash.abilities.vocabulary import VOCABULARY
from voevoda.systems.clash.state import Battle

_UNIT, _UNIT_OR_ARMY = ("unit",), ("unit", "side")
_TAKEN_BY: Mapping[Callable[[Act], None], tuple[str, ...]] = {
    effects.damage: _UNIT_OR_ARMY,
    effects.heal: _UNIT_OR_ARMY,
    **dict.fromkeys(
        (effects.die, effects.flee, effects.leave, effects.change_side), ("unit", "leader")
    ),
}
# An army has these itself, and its units get them too.
_SHARED_BY_AN_ARMY = ("cannot:retreat", "immune:")
_PERSONAL = ("dies", "flees", "arrives")
_OF_THE_LINE = ("attacked", "hurt", "kills")


def receivers(battle: Battle, id_: str, effect: Effect) -> list[str]:
    word = effect.word
    if effect.is_momentary or not id_:
        return [id_]
    if word.act is effects.give_powers:
        return list(dict.fromkeys(_given_powers(battle, id_, effect)))
    if figure := VOCABULARY.figures.get(word.argument):
        return _nearest(battle, id_, figure.of or _UNIT)
    kinds = _TAKEN_BY.get(word.act, word.of)
    return _nearest(battle, id_, kinds) if kinds else [id_]


def _given_powers(battle: Battle, id_: str, effect: Effect) -> Iterator[str]:
    for power in effects.powers_in(effect.word.argument, effect.value):
        if power == "reroll:attack" or power.startswith(_SHARED_BY_AN_ARMY):
            yield from _nearest(battle, id_, _UNIT_OR_ARMY)
        if power != "reroll:attack":
            yield from _nearest(battle, id_, VOCABULARY.bearers_of(power) or _UNIT)


def _nearest(battle: Battle, id_: str, kinds: Collection[str]) -> list[str]:
    """The pieces of those kinds that stand for this one."""
    if leader := battle.leaders.get(id_):
        return [id_] if "leader" in kinds else _nearest(battle, leader.unit or leader.side, kinds)
    if unit := battle.units.get(id_):
        if "unit" in kinds:
            return [id_]
        if "side" in kinds:
            return [unit.side]
        return [key for key, one in battle.active_leaders(unit.side).items() if one.unit == id_]
    if "side" in kinds:
        return [id_]
    return sorted(battle.active_units(id_) if "unit" in kinds else battle.active_leaders(id_))


def party(battle: Battle, moment: str, subject: str) -> list[str]:
    """Those whose rules answer this piece's moment as their own."""
    if leader := battle.leaders.get(subject):
        return [subject] if moment in _PERSONAL else [subject, leader.side]
    if unit := battle.units.get(subject):
        leaders = () if moment in _PERSONAL else battle.active_leaders(unit.side).items()
        return [subject, unit.side, *(id_ for id_, one in leaders if one.unit in (subject, None))]
    units = battle.line(subject) if moment in _OF_THE_LINE else battle.active_units(subject)
    return [subject, *battle.active_leaders(subject), *units]


def watched_as(battle: Battle, subject: str) -> list[str]:
    """A rule that watches an army hears its units, and one that watches a unit hears its army."""
    if unit := battle.units.get(subject):
        return [subject, unit.side]
    if subject in battle.sides:
        return [subject, *(battle.line(subject) or battle.army(subject))]
    return [subject]
