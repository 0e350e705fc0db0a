"""The pieces of a realm as rules see them: where each is, whose, and who stands for whom."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache, cached_property
from math import inf
from typing import Any

from voevoda.core.faults import Fault, unknown
from voevoda.core.spelling import canonical
from voevoda.core.viewers import Audience
from voevoda.kit.abilities.language.rule import Effect, Rule
from voevoda.kit.abilities.play import effects
from voevoda.kit.abilities.state import Number, Zone
from voevoda.kit.abilities.world import World as RuleWorld
from voevoda.systems.realm.abilities.questions import Region
from voevoda.systems.realm.abilities.vocabulary import VOCABULARY
from voevoda.systems.realm.mechanics.naming import unknown_id
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import World
from voevoda.systems.realm.turn.clashes import in_the_open
from voevoda.systems.realm.turn.context import Turn

# A commander has these for himself, and so doesn't share his army's.
_PERSONAL = ("hurt", "dies")
# Rules with these words would give away a character's wounds, his absence or his secret deeds.
_TELLING = {"hits", "hurt", "hurt_by", "kills", "dies", "heal", "hp", "max_hp", "leaderless"}
_ARMY = ("army",)
_PARTS = {"side": ("army", "province"), "province": _ARMY}


class Pieces(RuleWorld):
    state: World
    rules: Rules

    def __init__(self, turn: Turn) -> None:
        super().__init__(turn.rules, turn.world, turn.events, turn.dice)
        self.turn = turn

    @cached_property
    def _distances_from(self) -> Callable[[str], dict[str, int]]:
        return cache(self.state.distances_from)

    @property
    def round(self) -> int:
        return self.state.turn + 1

    def groups(self) -> Mapping[str, Mapping[str, Any]]:
        state = self.state
        return {
            "army": state.armies,
            "side": state.sides,
            "province": state.provinces,
            "character": state.characters,
        }

    def is_present(self, id_: str) -> bool:
        state = self.state
        if id_ in state.armies:
            return state.armies[id_].at is not None
        if id_ in state.characters:
            return state.characters[id_].status != "dead"
        return id_ in state.sides or id_ in state.provinces

    def side_of(self, id_: str) -> str | None:
        land = self.state.provinces.get(id_)
        return super().side_of(id_) if land is None else land.owner

    def relation(self, side: str, other: str) -> str | None:
        if other in self.state.relations.camp(side):
            return "friend"
        return "enemy" if self.state.hostile(side, other) else None

    def shares_secrets(self, side: str, other: str) -> bool:
        """An ally may be tomorrow's enemy."""
        return side == other

    def types_of(self, id_: str) -> Collection[str]:
        side = self.side_of(id_)
        return [self.state.sides[side].rank] if side else []

    def held_by(self, id_: str) -> Iterable[str]:
        """An army holds the abilities of the terrain that it stands on."""
        if not ((army := self.state.armies.get(id_)) and army.at):
            return ()
        kind = self.state.provinces[army.at].terrain
        return self.rules.terrain[kind].abilities if kind else ()

    def bearer(self, id_: str, kinds: Collection[str]) -> str | None:
        """A house or a province has the figures of its `parts` as sums."""
        kind = self.kind_of(id_)
        if kind in kinds or self._has_parts(id_, kinds):
            return id_
        if "army" in kinds:
            return self.state.army_led_by(id_)
        if "side" in kinds:
            return self.side_of(id_)
        if "province" in kinds:
            at: str | None = self.turn.abilities.place_of(id_)
            return at
        return self.state.armies[id_].commander if kind == "army" else None

    def parts(self, id_: str, kind: str) -> list[str]:
        """A house's armies, or its provinces from its home on; the armies in a province."""
        state = self.state
        if kind == "army":
            return [key for key, army, at in state.in_the_field() if id_ in (army.side, at)]
        owned = (at for at, land in state.provinces.items() if land.owner == id_)
        return sorted(owned, key=lambda at: at != state.sides[id_].home)

    def standing_for(self, id_: str, kind: str) -> list[str]:
        """The pieces of that kind that are meant when a rule names this one."""
        if self._has_parts(id_, (kind,)):
            return self.parts(id_, kind)
        return list(filter(None, [self.bearer(id_, (kind,))]))

    def receivers(self, id_: str, effect: Effect) -> Iterable[str]:
        """What a house or a province can't take itself passes to its `parts`."""
        if effect.is_momentary or self.kind_of(id_) not in _PARTS:
            return (id_,)
        found: list[str] = []
        for kinds in _takers(effect):
            is_passed_on = self._has_parts(id_, kinds)
            found += self.parts(id_, kinds[0]) if is_passed_on else [id_]
        return dict.fromkeys(found)

    def party(self, moment: str, subject: str) -> Iterable[str] | None:
        """An army's moments are its house's and its commander's too."""
        if (army := self.state.armies.get(subject)) is None:
            return None
        return filter(None, (subject, army.side, None if moment in _PERSONAL else army.commander))

    def watched_as(self, subject: str) -> Iterable[str]:
        """So `enemy` finds an enemy's army by its house's moment, and a house by its army's."""
        if subject in self.state.sides:
            return (subject, *self.parts(subject, "army"))
        army = self.state.armies.get(subject)
        return (subject, army.side) if army else (subject,)

    def rollers(self, roll: str) -> tuple[Iterable[str], str]:
        """A camp's die in a battle belongs to all its armies there."""
        match roll.split("."):
            case ["battle", at, house]:
                camp, here = self.state.relations.camp(house), in_the_open(self.turn, at)
                return [id_ for id_, side in here.items() if side in camp], "battle"
        return (), ""

    def commanded_by(self, actor: str) -> list[str]:
        """An army answers for its commander, and a house for its lands and its other people."""
        state = self.state
        if (side := self.side_of(actor)) is None:
            return []
        led = {army.commander: id_ for id_, army in state.armies_of(side).items()}
        people = [
            id_
            for id_, who in state.characters.items()
            if who.side == side and who.status == "well" and not who.absent
            if led.get(id_, side) == actor
        ]
        return [actor, *(self.parts(side, "province") if actor == side else ()), *people]

    def witnesses(self, rule: Rule, id_: str) -> Audience:
        """A rule that answers a living character's wounds or deeds is told only to his house."""
        is_alive = id_ in self.state.characters and self.is_present(id_)
        return self.figures_audience(id_) if is_alive and _is_telling(rule.data) else None

    def figures_audience(self, id_: str) -> Audience:
        who = self.state.characters.get(id_)
        return (who.side,) if who else None

    def place(self, id_: str) -> str | None:
        """A house is at its home, and so is a character who leads no army."""
        state = self.state
        if id_ in state.characters:
            id_ = state.army_led_by(id_) or state.characters[id_].side
        if id_ in state.armies:
            return state.armies[id_].at
        if id_ in state.sides:
            return state.sides[id_].home
        return id_ if id_ in state.provinces else None

    def is_in_zone(self, id_: str, zone: Zone) -> bool:
        return id_ in self.state.armies and super().is_in_zone(id_, zone)

    def distance(self, first: str, second: str) -> Number:
        return self._distances_from(first).get(second, inf)

    def is_on_map(self, place: Any) -> bool:
        provinces = self.state.provinces
        if isinstance(place, Region):
            return any(land.region == place.name for land in provinces.values())
        return place in provinces

    def off_map_fault(self, place: Any) -> Fault:
        provinces = self.state.provinces
        if not isinstance(place, Region):
            return unknown_id("province", place, provinces)
        regions = {land.region for land in provinces.values() if land.region}
        return unknown("realm-fault-no-region", place.name, sorted(regions))

    def places_within(self, place: str, distance: Number | None) -> list[str]:
        gaps = self._distances_from(place).items()
        return [at for at, gap in gaps if distance is None or gap <= distance]

    def terrain_at(self, place: str) -> Collection[str]:
        return list(filter(None, [self.state.provinces[place].terrain]))

    def _has_parts(self, id_: str, kinds: Collection[str]) -> bool:
        kind = self.kind_of(id_) or ""
        return kind not in kinds and next(iter(kinds), "") in _PARTS.get(kind, ())


def _takers(effect: Effect) -> Iterator[tuple[str, ...]]:
    """The kinds of piece that can take each part of an effect; none if any can."""
    word = effect.word
    if word.act is effects.give_powers:
        for power in effects.powers_in(word.argument, effect.value):
            kinds = VOCABULARY.bearers_of(power)
            yield from [kinds] if kinds else [(), _ARMY]  # an immunity is for both
    elif figure := VOCABULARY.figures.get(word.argument):
        yield figure.of or _ARMY
    else:
        yield () if word.of is None else word.of or _ARMY


def _is_telling(data: Any) -> bool:
    """Whether a rule, as it was typed, has one of the `_TELLING` words."""
    if isinstance(data, dict):
        data = [*data, *data.values()]
    if isinstance(data, list | tuple):
        return any(map(_is_telling, data))
    return isinstance(data, str) and canonical(data) in _TELLING
