"""What each piece holds and what lies on it, as one viewer knows it: the matter of its card."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from voevoda.core.messages import Msg, Text, joined, signed
from voevoda.core.viewers import Viewer
from voevoda.kit.abilities.language.rule import Rule
from voevoda.kit.abilities.language.selectors import place_text
from voevoda.kit.abilities.language.verbs import verbs_of
from voevoda.kit.abilities.language.wording import NONE, Wording, quoted
from voevoda.kit.abilities.play import secrets
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.play.scope import Holding
from voevoda.kit.abilities.state import BATTLE, Change, RuleState, Zone


@dataclass(frozen=True, slots=True)
class Item:
    """An ability, a status, another rule's modifiers, a counter or a zone."""

    name: Text
    notes: tuple[Text, ...] = ()  # what is left of it, and what it gives now
    rule: str = ""  # the key of the rule that explains it
    # A post leaves it to the system's own tables, or tells it once for the whole battle.
    is_routine: bool = False


InForce: TypeAlias = Mapping[str, tuple[Item, ...]]  # by the id of a piece, or `BATTLE`


def in_force(engine: Engine, viewer: Viewer, wording: Wording) -> InForce:
    """It uses up the engine."""
    world = engine.world
    ids = [
        id_
        for group in world.groups().values()
        for id_ in group
        if world.is_present(id_) and viewer.among(world.figures_audience(id_))
    ]
    if not viewer.is_gm and world.state.rule_state is not None:
        secrets.conceal(engine, viewer)
    lister = _Lister(engine, viewer, wording)
    found = {id_: tuple(lister.of_piece(id_)) for id_ in ids}
    found[BATTLE] = tuple(lister.of_battle(ids))
    return {id_: items for id_, items in found.items() if items}


class _Lister:
    def __init__(self, engine: Engine, viewer: Viewer, wording: Wording) -> None:
        self._world, self._book, self._holdings = engine.world, engine.book, engine.holdings
        self._viewer, self._wording = viewer, wording

    def of_piece(self, id_: str) -> Iterator[Item]:
        kept, names = self._world.rule_state(id_), self._holdings.names(id_)
        for name, zone in names.items():
            rule = self._book.abilities.get(name)
            if rule is None or self._is_known(Holding(rule, id_, zone)):
                yield self._held(id_, name, zone)
        for key in (key for key in _touching(kept) if key not in names):
            yield self._touched(id_, key)
        yield from _counters(kept)

    def of_battle(self, ids: Sequence[str]) -> Iterator[Item]:
        kept, book = self._world.rule_state(BATTLE), self._book
        touching = {key for id_ in ids for key in _touching(self._world.rule_state(id_))}
        for key in sorted(touching & book.always_on & book.events.keys()):
            yield self._item(key, self._secrecy(Holding(book.events[key], BATTLE)))
        yield from map(self._zone, range(len(kept.zones)))
        for delayed in kept.delayed:
            note = self._wording.timed("ability-card-delayed", rounds=delayed.rounds)
            yield self._item(delayed.rule, [note])
        yield from _counters(kept)

    def _held(self, id_: str, name: str, zone: int | None) -> Item:
        kept, rule = self._world.rule_state(id_), self._book.abilities.get(name)
        statuses = [c for c in kept.laid if c.kind == "status" and c.name == name]
        notes = [*self._modifiers(id_, name), *self._time_left(statuses or _laid_by(kept, name))]
        if rule is not None and zone is None:
            notes += self._limits(Holding(rule, id_))
        is_given = any(not self._is_built_in(change.rule) for change in statuses)
        return self._item(name, notes, is_routine=self._is_built_in(name) and not is_given)

    def _touched(self, id_: str, key: str) -> Item:
        """By a rule that the piece doesn't hold."""
        kept = self._world.rule_state(id_)
        powers = (self._power(power) for power, rule in kept.powers if rule == key)
        laid = _laid_by(kept, key)
        notes = [*self._modifiers(id_, key), *filter(None, powers), *self._time_left(laid)]
        is_general = key in self._book.events and key in self._book.always_on
        return self._item(key, notes, is_routine=is_general or self._is_built_in(key))

    def _zone(self, at: int) -> Item:
        zone, wording = self._world.rule_state(BATTLE).zones[at], self._wording
        name = Msg(
            "ability-card-zone",
            rule=wording.title(zone.ability),
            side=NONE if zone.side is None else wording.name(zone.side),
            place=place_text(zone.at, wording),
            radius=wording.distance(zone.radius) if zone.radius else NONE,
        )
        notes = self._time_left([zone])
        rule = self._book.abilities.get(zone.ability)
        limits = self._limits(Holding(rule, BATTLE, at)) if rule else ()
        return Item(name, (*notes, *limits), zone.ability)

    def _limits(self, holding: Holding) -> Iterator[Text]:
        rule, laid = holding.rule, self._world.rule_state(holding.holder).laid
        left = None if rule.uses is None else max(0, rule.uses - self._holdings.used(holding))
        if left is not None:
            yield Msg("ability-card-uses", uses=left)
        rests = (change for change in laid if change.kind == "rest" and change.rule == rule.key)
        if left != 0 and (rest := next(rests, None)):
            yield self._wording.timed("ability-card-resting", rounds=rest.rounds or 0)
        yield from self._secrecy(holding)

    def _time_left(self, laid: Sequence[Change | Zone]) -> Iterator[Text]:
        if timed := [one.rounds for one in laid if one.rounds is not None]:
            yield self._wording.timed("ability-card-rounds", rounds=max(timed))

    def _secrecy(self, holding: Holding) -> list[Text]:
        return [Msg("ability-card-secret")] if self._holdings.is_hidden(holding) else []

    def _modifiers(self, id_: str, key: str) -> Iterator[Text]:
        world, figures = self._world, self._book.vocabulary.figures
        is_own = self._viewer.among((world.side_of(id_) or "",))
        for bonus in (b for b in world.rule_state(id_).bonuses if b.rule == key and b.by):
            if figures[bonus.figure].is_private and not is_own:
                continue
            figure = self._wording.figure(bonus.figure)
            yield Msg("ability-card-modifier", figure=figure, by=signed(bonus.by))

    def _power(self, power: str) -> Text | None:
        word, _, name = power.partition(":")
        if (verb := verbs_of(self._book.vocabulary).get(word)) is None:
            return None  # a status, which is listed under its own name
        value = verb.shape.text((name,), self._wording) if verb.shape else NONE
        return Msg(verb.message, value=value)

    def _item(self, key: str, notes: Sequence[Text], *, is_routine: bool = False) -> Item:
        return Item(quoted(self._wording.title(key)), tuple(notes), key, is_routine)

    def _is_known(self, holding: Holding) -> bool:
        return self._viewer.is_gm or not self._holdings.is_hidden(holding)

    def _is_built_in(self, key: str) -> bool:
        rule: Rule | None = self._book.find(key)
        return rule is not None and rule.is_built_in


def item_text(item: Item) -> Text:
    return joined((item.name, " (", joined(item.notes), ")"), "") if item.notes else item.name


def _touching(kept: RuleState) -> list[str]:
    """The rules whose modifiers, powers and stays are on a piece."""
    by_powers = (rule for power, rule in kept.powers if not power.startswith("has:"))
    by_stays = (change.rule for change in kept.laid if change.kind == "stay")
    return sorted({*(bonus.rule for bonus in kept.bonuses if bonus.by), *by_powers, *by_stays})


def _laid_by(kept: RuleState, key: str) -> list[Change]:
    """Its modifiers and powers."""
    return [c for c in kept.laid if c.rule == key and c.kind not in ("status", "rest")]


def _counters(kept: RuleState) -> Iterator[Item]:
    for name, value in kept.counters:
        if value:
            yield Item(Msg("ability-counter", name=name), (value,))
