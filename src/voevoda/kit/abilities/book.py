"""All the rules of a game, read and indexed."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from voevoda.core.faults import Fault, Where, collect, illegal, refuse_errors
from voevoda.core.messages import Msg, Term, Text
from voevoda.kit.abilities.language.reader import Reader
from voevoda.kit.abilities.language.records import read_rule
from voevoda.kit.abilities.language.rule import ORDERED, RULING, Home, Modifier, Rule, Trigger
from voevoda.kit.abilities.language.wording import Wording
from voevoda.kit.abilities.play.effects import powers_in
from voevoda.kit.abilities.world import World

if TYPE_CHECKING:
    from voevoda.kit.abilities.house_rules import AbilityRules


class Book:
    def __init__(self, rules: "AbilityRules") -> None:
        self.rules, self.vocabulary = rules, rules.vocabulary
        self._faults: list[Fault] = []
        defaults, prefix = _defaults(type(rules)), self.vocabulary.ability_prefix
        self.abilities = self._read(
            "ability",
            ((n, Term(prefix, n), ("abilities", n), d) for n, d in rules.abilities.items()),
            defaults.abilities,
        )
        self.events = self._read(
            "event", ((n, n, ("events", n), d) for n, d in rules.events.items()), {}
        )
        built_in = {key: data for key, _, _, data in defaults.carried_rules()}
        self.carried = self._read("carried", rules.carried_rules(), built_in)
        both = sorted(self.events.keys() & self.abilities.keys())
        self._faults += (illegal(Msg("fault-id-taken", name=name), "events", name) for name in both)
        refuse_errors(self._faults)
        self.all = {**self.abilities, **self.events, **self.carried}

        # Those that only give their holder some powers need no engine.
        self.fixed = {
            key: powers
            for key, rule in self.abilities.items()
            if (powers := self._fixed(rule)) is not None
        }
        self._fixed_powers: dict[tuple[str, ...], frozenset[str]] = {}
        self._working = frozenset(self.abilities.keys() - self.fixed.keys())
        own = (key for key in self.fixed if not self.abilities[key].is_built_in)
        self._acting = self._working.union(key for key in own if self.fixed[key])
        self.is_custom = any(
            not rule.is_built_in and key not in self.fixed for key, rule in self.all.items()
        ) or sorted(rules.named_abilities()) != sorted(defaults.named_abilities())
        self.has_rerolls = any(
            effect.word.argument == "reroll"
            for rule in self.all.values()
            for effect in rule.effects()
        )

    def find(self, key: str) -> Rule | None:
        return self.all.get(key)

    def title(self, key: str) -> Text:
        if key in self.all:
            return self.all[key].title
        return Msg("ability-ruling") if key == RULING else key

    def label(self, key: str) -> str:
        return self.all[key].label if key in self.all else key

    def priority(self, key: str) -> int:
        return self.all[key].priority if key in self.all else 0

    def wording(self, names: Mapping[str, str]) -> Wording:
        return Wording(self.vocabulary, names, self.title, self.reader().rows)

    def reader(self, path: Where = ()) -> Reader:
        return Reader(self.vocabulary, self.rules, path)

    def fixed_powers(self, traits: tuple[str, ...]) -> frozenset[str]:
        if (powers := self._fixed_powers.get(traits)) is None:
            powers = frozenset(power for trait in traits for power in self.fixed.get(trait, ()))
            self._fixed_powers[traits] = powers
        return powers

    def is_in_play(self, world: World) -> bool:
        """Whether the engine has anything to do in this battle."""
        if self.is_custom or world.state.rule_state is not None:
            return True
        for group in world.groups().values():
            for id_, piece in group.items():
                if getattr(piece, "rule_state", None) is not None:
                    return True
                traits = getattr(piece, "traits", ())
                if traits and (world.hands_powers_on(id_) or not self._working.isdisjoint(traits)):
                    return True
                # Only a trait gives its powers without the engine.
                if self._acting and not self._acting.isdisjoint(world.held_by(id_)):
                    return True
        return False

    @cached_property
    def listeners(self) -> Mapping[str, list[tuple[Rule, list[Trigger]]]]:
        """By moment, in the order in which they fire."""
        found: dict[str, list[tuple[Rule, list[Trigger]]]] = {}
        for rule in sorted((*self.abilities.values(), *self.events.values()), key=lambda r: r.rank):
            for moment in rule.moments:
                own = [trigger for trigger in rule.triggers if trigger.moment == moment]
                found.setdefault(moment, []).append((rule, own))
        return found

    @cached_property
    def ordered(self) -> list[str]:
        return [rule.key for rule, _ in self.listeners.get(ORDERED, ())]

    @cached_property
    def own_rows(self) -> frozenset[str]:
        """The spells, commands and the like that carry the GM's own effects."""
        own = (key for key, rule in self.carried.items() if not rule.is_built_in)
        return frozenset(key.rpartition(":")[2] for key in own)

    @cached_property
    def can_be_ordered(self) -> bool:
        return bool(self.ordered or self.own_rows)

    @cached_property
    def always_on(self) -> frozenset[str]:
        return frozenset(key for key, rule in self.all.items() if rule.steps and not rule.triggers)

    @cached_property
    def varying(self) -> frozenset[str]:
        """Those that are always on, and whose work may change as pieces move, fight and fall."""
        return frozenset(key for key in self.always_on if not _is_constant(self.all[key]))

    @cached_property
    def granting(self) -> frozenset[str]:
        return frozenset(key for key in self.always_on if self.all[key].mentioned("status"))

    @cached_property
    def secrets(self) -> frozenset[str]:
        return frozenset(key for key, rule in self.all.items() if rule.is_secret)

    @cached_property
    def has_secrets_on_pieces(self) -> bool:
        has_counters_or_deeds = self.secret_counters or self.deeds
        return bool(
            self.secrets and (self.secrets & self.abilities.keys() or has_counters_or_deeds)
        )

    @cached_property
    def secret_counters(self) -> frozenset[str]:
        """Those that only secret rules keep."""
        open_rules = (rule for key, rule in self.all.items() if key not in self.secrets)
        return self.mentioned("counted") - self.mentioned("counted", open_rules)

    @cached_property
    def of_places(self) -> frozenset[str]:
        """The abilities of terrain. A secret one is unknown even to those who stand there."""
        return frozenset(
            name for path, name in self.rules.named_abilities() if path[0] == "terrain"
        )

    @cached_property
    def immunities(self) -> frozenset[str]:
        return self.mentioned("immune")

    @cached_property
    def deeds(self) -> frozenset[str]:
        """What pieces must remember of a round."""
        return self.mentioned("did") | {f"hurt:{tag}" for tag in self.mentioned("hurt_by")}

    def mentioned(self, kind: str, rules: Iterable[Rule] | None = None) -> frozenset[str]:
        among = self.all.values() if rules is None else rules
        return frozenset(name for rule in among for name in rule.mentioned(kind))

    def _read(
        self, home: Home, rows: Iterable[tuple[str, Text, Where, Any]], built_in: Mapping[str, Any]
    ) -> dict[str, Rule]:
        found = {}
        for key, title, path, data in rows:
            with collect(self._faults):
                if key in built_in and data == built_in[key]:
                    found[key] = _built_in(type(self.rules), home, key, title, path, data)
                else:
                    found[key] = read_rule(key, title, data, home, self.reader(path))
        return found

    def _fixed(self, rule: Rule) -> Collection[str] | None:
        if rule.triggers or rule.to or rule.condition or rule.is_secret:
            return None
        if any(step.to or step.condition for step in rule.steps):
            return None
        powers = list(self._plain_powers(rule))
        return None if None in powers else list(filter(None, powers))

    def _plain_powers(self, rule: Rule) -> Iterator[str | None]:
        """None for each effect that is anything but a power of the holder's own."""
        for effect in rule.effects():
            word = effect.word.argument
            if word != "cannot" and word not in self.vocabulary.powers:
                yield None
                continue
            for power in powers_in(word, effect.value):
                yield None if self.vocabulary.bearers_of(power) else power


def _is_constant(rule: Rule) -> bool:
    if rule.is_event or rule.to or rule.condition or any(s.to or s.condition for s in rule.steps):
        return False
    modifiers = (effect.value for effect in rule.effects() if isinstance(effect.value, Modifier))
    return all(one.how == "add" and one.amount.is_plain for one in modifiers)


@cache
def _defaults(kind: type["AbilityRules"]) -> "AbilityRules":
    return kind.model_construct()


_BUILT_IN: dict[tuple[type, str, str], Rule] = {}


def _built_in(
    kind: type["AbilityRules"], home: Home, key: str, title: Text, path: Where, data: Any
) -> Rule:
    """Each is read once, since a game's house rules are read anew for every position."""
    if (known := (kind, key, repr(data))) not in _BUILT_IN:
        reader = Reader(kind.vocabulary, _defaults(kind), path)
        _BUILT_IN[known] = replace(read_rule(key, title, data, home, reader), is_built_in=True)
    return _BUILT_IN[known]
