"""A battle as rules see and change it. Each system has a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg
from voevoda.core.viewers import Audience
from voevoda.kit.abilities.state import BATTLE, EMPTY, Number, RuleState, Zone

if TYPE_CHECKING:
    from voevoda.kit.abilities.house_rules import AbilityRules
    from voevoda.kit.abilities.language.rule import Effect, Rule


class World(ABC):
    """It changes `state` in place, so it must be given a working copy.

    What it does to a piece, it tells by the system's own events, and it announces the moments that
    follow with `Engine.note` and `Engine.died`, as the system's own turn does.
    """

    def __init__(self, rules: "AbilityRules", state: Any, events: list[Event], dice: Dice) -> None:
        self.rules, self.state, self.events, self.dice = rules, state, events, dice

    # The pieces

    @property
    @abstractmethod
    def round(self) -> int:
        """The round under way, or else the coming one. The first is 1."""

    @property
    def is_mid_round(self) -> bool:
        """Whether the coming turn is not the first of its round."""
        return False

    @abstractmethod
    def groups(self) -> Mapping[str, Mapping[str, Any]]:
        """The pieces by id, for each of the vocabulary's `kinds`."""

    def kind_of(self, id_: str) -> str | None:
        for kind, group in self.groups().items():  # plain loops, as every test of a rule asks these
            if id_ in group:
                return kind
        return None

    def piece(self, id_: str) -> Any:
        if id_ == BATTLE:
            return self.state
        for group in self.groups().values():
            if id_ in group:
                return group[id_]
        return None

    def name_of(self, id_: str) -> str:
        return getattr(self.piece(id_), "name", "") or id_

    def is_present(self, id_: str) -> bool:
        """Whether it is still in the battle."""
        piece = self.piece(id_)
        return piece is not None and getattr(piece, "status", "active") == "active"

    def is_awake(self, id_: str) -> bool:
        """Whether its own rules work. Others' still touch one who is present, but unconscious."""
        return self.is_present(id_)

    def can_be_aimed_at(self, id_: str) -> bool:
        """By an ability that is ordered."""
        return self.is_present(id_)

    def side_of(self, id_: str) -> str | None:
        return id_ if id_ in self.state.sides else getattr(self.piece(id_), "side", None)

    def relation(self, side: str, other: str) -> str | None:
        """`friend`, `enemy`, or None for neither."""
        return "friend" if side == other else "enemy"

    def shares_secrets(self, side: str, other: str) -> bool:
        return self.relation(other, side) == "friend"

    def types_of(self, id_: str) -> Collection[str]:
        """Those of the vocabulary's `types` that it is of."""
        return ()

    def held_by(self, id_: str) -> Iterable[str]:
        """The abilities that it has from its ground, its gear and the like. Traits are apart."""
        return ()

    def marks_of(self, id_: str) -> Iterable[str]:
        """What else `has` finds on it: names whose effects the system works out by itself."""
        return ()

    def bearer(self, id_: str, kinds: Collection[str]) -> str | None:
        """Who has a figure of those kinds of piece for this one: itself, or else its side."""
        if self.kind_of(id_) in kinds:
            return id_
        return self.side_of(id_) if "side" in kinds else None

    def receivers(self, id_: str, effect: "Effect") -> Iterable[str]:
        """Whom an effect on this piece works on: say its side, or each of a side's units.

        A step works on each of them once, however many of its targets lead there.
        """
        return (id_,)

    def hands_powers_on(self, id_: str) -> bool:
        """Whether `receivers` gives its powers to others, which takes the engine."""
        return False

    def party(self, moment: str, subject: str) -> Iterable[str] | None:
        """Those whose rules take this piece's moment for their own, if not the usual ones."""
        return None

    def watched_as(self, subject: str) -> Iterable[str]:
        """Those whom a rule may watch to hear this piece's moments: say a side's units too."""
        return (subject,)

    def commanded_by(self, actor: str) -> list[str]:
        """The pieces whose abilities are ordered through this actor."""
        return [actor]

    def audience(self, id_: str) -> Audience:
        """The sides that see it, and so see a rule touch it."""
        return None

    def figures_audience(self, id_: str) -> Audience:
        """Those of them that know its figures."""
        return self.audience(id_)

    def witnesses(self, rule: "Rule", id_: str) -> Audience:
        """Those of them that are told when this rule touches it. Its firing may betray a secret."""
        return self.audience(id_)

    # Their figures

    def figure(self, id_: str, name: str) -> Number | None:
        """With all its modifiers, and no floor under it. None if the piece lacks it."""
        value: Number | None = getattr(self.piece(id_), name, None)
        return value

    def add(self, id_: str, name: str, by: Number) -> None:
        """Change a stat, untold. Adding `-by` later must lift it, even if the piece is gone."""
        self.update(id_, **{name: round(getattr(self.piece(id_), name) + by, 6)})

    def gain(self, id_: str, name: str, by: Number) -> None:
        """Change a stock, as far as it can go. The engine tells the change."""
        self.update(id_, **{name: max(0, getattr(self.piece(id_), name) + by)})

    def update(self, id_: str, **fields: Any) -> None:
        piece = self.piece(id_)
        for name, value in fields.items():
            setattr(piece, name, value)

    def traits_of(self, id_: str) -> tuple[str, ...]:
        """Those that `remove` can take away."""
        return getattr(self.piece(id_), "traits", ())

    def drop_traits(self, id_: str, names: Collection[str]) -> None:
        if traits := getattr(self.piece(id_), "traits", ()):
            self.update(id_, traits=tuple(trait for trait in traits if trait not in names))

    def commit(self) -> None:
        """Draw the consequences of one rule's effects, all at once: deaths, flights and so on."""
        return

    def rule_state(self, id_: str) -> RuleState:
        return getattr(self.piece(id_), "rule_state", None) or EMPTY

    def keep(self, id_: str, **fields: Any) -> None:
        """Change what rules keep on a piece, if it is one that can hold any."""
        if hasattr(self.piece(id_), "rule_state"):
            kept = replace(self.rule_state(id_), **fields)
            self.update(id_, rule_state=None if kept == EMPTY else kept)

    # The map, for a vocabulary with a `place`

    def place(self, id_: str) -> Any:
        return getattr(self.piece(id_), "at", None)

    def distance(self, first: Any, second: Any) -> Number:
        raise NotImplementedError

    def near(self, kind: str, place: Any, distance: Number) -> Iterable[str]:
        """At least those pieces of a kind that are so near. Override it if the map has an index."""
        return self.groups()[kind]

    def is_on_map(self, place: Any) -> bool:
        return True

    def off_map_fault(self, place: Any) -> Fault:
        """For a rule that names a place which the map lacks."""
        return illegal(Msg("ability-fault-off-map"))

    def places_within(self, place: Any, distance: Number | None) -> Iterable[Any] | None:
        """For a form, the nearest first. None if a place is any point."""
        return None

    def towards(self, start: Any, goal: Any, distance: Number | None) -> Any:
        """The place within that distance of `start` that is nearest to `goal`, if there is one."""
        places = self.places_within(start, distance) or ()
        return min(places, key=partial(self.distance, goal), default=None)

    def is_in_zone(self, id_: str, zone: Zone) -> bool:
        place = self.place(id_)
        return place is not None and self.distance(place, zone.at) <= zone.radius

    def zone_audience(self, zone: Zone) -> Audience:
        """The sides that see it, unless its ability is secret."""
        return None

    def terrain_at(self, place: Any) -> Collection[str]:
        return ()

    # For a vocabulary with `rolls`

    def rollers(self, roll: str) -> tuple[Iterable[str], str]:
        """Whose roll this is, any of whom may have it made again, and what it is for."""
        roller, _, purpose = roll.partition(".")
        return (roller,), purpose.partition(".")[0]

    # For a vocabulary with `saves`

    def save(self, id_: str, name: str, against: str | None) -> bool:
        """Roll it, and tell it. `against` is whoever forces it."""
        raise NotImplementedError

    # For the words of a vocabulary's `can`

    def damage(self, id_: str, amount: int, source: str | None) -> None:
        raise NotImplementedError

    def damage_of_kind(self, id_: str, amount: int, source: str | None, kind: str) -> None:
        """For a piece that passes damage on to others, who may be immune to it."""
        self.damage(id_, amount, source)

    def is_hurt(self, id_: str) -> bool:
        raise NotImplementedError

    def heal(self, id_: str, amount: int) -> None:
        raise NotImplementedError

    def kill(self, id_: str, source: str | None) -> None:
        raise NotImplementedError

    def rout(self, id_: str) -> None:
        raise NotImplementedError

    def remove(self, id_: str) -> None:
        """It leaves the battle unharmed, as if the GM had taken it out."""
        raise NotImplementedError

    def check_sheet(self, sheet: Any) -> None:
        """Refuse a sheet, or a template's name, that `summon` can't use. It may lack a place."""
        raise NotImplementedError

    def summon(self, side: str, id_: str, name: str, sheet: Any, near: Any) -> bool:
        """Add a piece under a free id, untold, as near as it can get to the sheet's place or else
        to `near`, which may be None too. False if there is no room.
        """
        raise NotImplementedError

    def change_side(self, id_: str, side: str) -> None:
        """Untold. Whatever it was ordered to do this turn lapses."""
        raise NotImplementedError

    def teleport(self, id_: str, place: Any) -> None:
        """To the place, or as near as there is room."""
        raise NotImplementedError

    def heading(self, id_: str, source: Any, *, towards: bool) -> Any:
        """The direction from the place `source` to the piece, or the reverse, for `push`."""
        raise NotImplementedError

    def headings(self) -> list[Any]:
        """The directions that one is drawn from at random."""
        raise NotImplementedError

    def push(self, id_: str, heading: Any, distance: Number, *, tramples: bool) -> list[str]:
        """Move it in a line until it is blocked. One that `tramples` goes through other pieces.

        Returns those whom it went through.
        """
        raise NotImplementedError

    def set_terrain(self, kind: str, place: Any, radius: Number) -> None:
        raise NotImplementedError
