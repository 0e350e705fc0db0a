"""One rule at work: whose it is, and what has set it off."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from voevoda.core.viewers import Audience
from voevoda.kit.abilities.language.rule import Effect, Rule
from voevoda.kit.abilities.state import BATTLE, Change, Number
from voevoda.kit.abilities.world import World

if TYPE_CHECKING:
    from voevoda.kit.abilities.play.engine import Engine


@dataclass(frozen=True, slots=True)
class Holding:
    """A rule, and the piece that holds it; an event is held by the battle."""

    rule: Rule
    holder: str = BATTLE
    zone: int | None = None  # the number of the zone, if it holds the rule by standing there


@dataclass(slots=True)
class Scope:
    engine: "Engine"
    holding: Holding
    me: str  # `self`: the holder, or for an event the subject of its moment
    side: str | None  # whose friends and enemies are meant
    other: str | None = None
    place: Any = None  # that it was aimed at
    tags: frozenset[str] = frozenset()
    values: Mapping[str, Number] = field(default_factory=dict)
    chain: tuple[str, ...] = ()  # the rules that have led to it
    moment: str = ""
    told: set[Audience] = field(default_factory=set)  # who has been told that it fired
    # For a rule that is always on, where its changes are gathered, by piece.
    gathered: list[tuple[str, Change]] | None = None

    @property
    def rule(self) -> Rule:
        return self.holding.rule

    @property
    def world(self) -> World:
        return self.engine.world

    def role(self, name: str) -> str | None:
        if name == "battle":
            return BATTLE
        return {"self": self.me, "own_side": self.side}.get(name, self.other)

    def relation(self, id_: str) -> str | None:
        side = self.world.side_of(id_)
        return self.world.relation(self.side, side) if self.side and side else None

    def figure(self, id_: str, name: str) -> Number | None:
        """A rule that is always on sees it without any rule's share, so none feeds on another."""
        world, is_stored = self.world, self.engine.vocabulary.figures[name].is_stored
        if (bearer := self.engine.bearer(id_, name)) is None:
            return None
        share = sum(b.by for b in world.rule_state(bearer).bonuses if b.figure == name)
        value = world.figure(bearer, name) if is_stored else share
        return value - share if value is not None and self.gathered is not None else value

    def roll_name(self, id_: str) -> str:
        return f"{self.rule.key}.{id_}" if id_ else self.rule.key


@dataclass(frozen=True, slots=True)
class Act:
    """One effect, on one target."""

    scope: Scope
    effect: Effect
    target: str
    rounds: int | None

    @property
    def world(self) -> World:
        return self.scope.world

    @property
    def value(self) -> Any:
        return self.effect.value

    def option(self, key: str, default: Any = None) -> Any:
        return self.effect.options.get(key, default)
