"""The pieces of a battle as rules see them: who holds what, and whom an effect reaches."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.viewers import Audience, both
from voevoda.kit.abilities.language.rule import Effect, Rule
from voevoda.kit.abilities.state import Number, share_in
from voevoda.kit.abilities.world import World
from voevoda.systems.generals.abilities.secrecy import is_private
from voevoda.systems.generals.abilities.vocabulary import VOCABULARY
from voevoda.systems.generals.abilities.words import LEADERS
from voevoda.systems.generals.mechanics.elements import abilities_of, classes_of, strength_of
from voevoda.systems.generals.mechanics.forces import Battlefield
from voevoda.systems.generals.mechanics.intelligence import is_listed
from voevoda.systems.generals.mechanics.logistics import troop_speed
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import FIT, Battle, Health, Unit
from voevoda.systems.generals.tables.troops import HOME_TERRAIN

# These are worked out where they are needed, from the rules' shares and whatever else is in them.
_DERIVED = ("defence_bonus", "speed", "limit", "upkeep")
_OF_THE_SIDE = ("ability-do-damage", "ability-do-heal", "ability-do-deals")
_COMMANDER_FIELDS = {"traits": "commander_traits", "rule_state": "commander_rules"}


class Pieces(World):
    rules: Rules
    state: Battle

    def __init__(self, rules: Rules, battle: Battle, events: list[Event], dice: Dice) -> None:
        super().__init__(rules, battle, events, dice)
        self.commanders = battle.commanders()
        self._groups: dict[str, Mapping[str, Any]] = {
            "unit": battle.units,
            "side": battle.sides,
            "leader": self.commanders,
            "hero": battle.heroes,
        }
        self._field: Battlefield | None = None
        self.unseen: Collection[str] = ()  # left out, for a viewer who doesn't know of them
        # These last for one turn.
        self.day = len(battle.days) + 1
        self.strategies: Mapping[str, str] = {}  # once they are settled
        self.risks: Mapping[str, int] = {}
        self.margins: Mapping[str, int] = {}

    @property
    def round(self) -> int:
        return len(self.state.rounds) + 1

    @property
    def field(self) -> Battlefield:
        self._field = self._field or Battlefield(self.rules, self.state)
        return self._field

    def forces_changed(self) -> None:
        self._field = None

    def groups(self) -> Mapping[str, Mapping[str, Any]]:
        return self._groups

    def is_present(self, id_: str) -> bool:
        if id_ in self.unseen:
            return False
        if unit := self.state.units.get(id_):
            return unit.status == "active"
        if hero := self.state.heroes.get(id_):
            return hero.is_fit
        return self.health(id_) in FIT if id_ in self.commanders else id_ in self.state.sides

    def own(self, side: str, *kinds: str) -> list[str]:
        pieces = (pair for kind in kinds for pair in self._groups[kind].items())
        return [id_ for id_, piece in pieces if piece.side == side and self.is_present(id_)]

    def leader_for(self, id_: str) -> str:
        """A hero or a commander himself, and for any other piece its commander."""
        is_one = self.kind_of(id_) in LEADERS
        return id_ if is_one else self.state.commander_of(self.side_of(id_) or "")

    def health(self, leader: str) -> Health:
        hero = self.state.heroes.get(leader)
        return hero.status if hero else self.state.sides[self.commanders[leader].side].commander

    def types_of(self, id_: str) -> Collection[str]:
        if (unit := self.state.units.get(id_)) is None:
            return ()
        features = (f if f in self.rules.features else HOME_TERRAIN for f in unit.features)
        outfit = unit.type, unit.equipment, unit.training, unit.weapon, unit.armour
        return [*filter(None, outfit), *classes_of(self.rules, unit), *features]

    def held_by(self, id_: str) -> Iterable[str]:
        """A side holds the terrain's abilities, so that each acts once for the whole force."""
        if unit := self.state.units.get(id_):
            return abilities_of(self.rules, unit)
        return self.rules.terrain[self.state.terrain].abilities if id_ in self.state.sides else ()

    def receivers(self, id_: str, effect: Effect) -> Iterable[str]:
        word, side, kind = effect.word, self.side_of(id_), self.kind_of(id_)
        if side is None:
            return (id_,)
        if word.message in _OF_THE_SIDE or word.of == ("side",):
            return (side,)
        if word.of == LEADERS:
            return (self.leader_for(id_),)
        if word.argument == "immune":  # only a side takes damage, but any piece a status
            is_to_damage = any(name not in self.rules.abilities for name in effect.value)
            return (id_, side) if is_to_damage else (id_,)
        if (figure := VOCABULARY.figures.get(word.argument)) is None:
            is_turned = word.message in ("ability-do-convert", "ability-do-change_side")
            return self.own(side, "unit") if is_turned and kind == "side" else (id_,)
        kinds = figure.of or ("unit",)
        if kind in kinds:
            return (id_,)
        return (side,) if "side" in kinds else self.own(side, *kinds)

    def watched_as(self, subject: str) -> Iterable[str]:
        is_a_side = subject in self.state.sides
        return (subject, *self.commanded_by(subject)) if is_a_side else (subject,)

    def commanded_by(self, actor: str) -> list[str]:
        side = self.side_of(actor) == actor
        return [actor, *self.own(actor, "leader", "hero", "unit")] if side else [actor]

    # Who sees what

    def audience(self, id_: str) -> Audience:
        side = self.side_of(id_)
        is_open = side is None or id_ == side or id_ in self.commanders
        return None if is_open or is_listed(self.rules, self.state, side or "") else (side or "",)

    def figures_audience(self, id_: str) -> Audience:
        side = self.side_of(id_)
        return None if side is None else (side,)

    def witnesses(self, rule: Rule, id_: str) -> Audience:
        """A rule that would betray its side's secrets is told to the enemy only if it hits him."""
        side = self.side_of(id_)
        if side is None or not is_private(rule, self.state):
            return self.audience(id_)
        is_the_enemys = self._holds(self.state.enemy(side), rule) and not self._holds(side, rule)
        return both(self.audience(id_), None if is_the_enemys else (side,))

    def _holds(self, side: str, rule: Rule) -> bool:
        if rule.home == "carried":
            return rule.key == f"strategies:{self.strategies.get(side)}"
        pieces = self.commanded_by(side)
        return any(rule.key in (*self.piece(i).traits, *self.held_by(i)) for i in pieces)

    # Figures

    def figure(self, id_: str, name: str) -> Number | None:
        if unit := self.state.units.get(id_):
            upkeep = unit.base_limit + share_in(unit, "upkeep")
            return {"strength": unit.base_strength, "upkeep": upkeep, "elements": unit.count}[name]
        if name == "risk":
            return self.risks.get(id_, 0)
        return (
            self._side_figure(id_, name) if id_ in self.state.sides else super().figure(id_, name)
        )

    def _side_figure(self, id_: str, name: str) -> Number | None:
        side = self.state.sides[id_]
        match name:
            case "defence_bonus":
                return self.field.ground_bonus(id_) + share_in(side, name)
            case "speed":
                return float(troop_speed(self.rules, self.state, id_)) + share_in(side, name)
            case "limit":
                return None if side.limit is None else side.limit + share_in(side, name)
            case "force":
                units = self.state.active(id_).values()
                return sum(self._bare_strength(unit) for unit in units if not unit.support)
            case "streak":
                return self._streak(id_)
        passing = {"margin": self.margins.get(id_, 0), "distance": self.state.distance}
        return passing[name] if name in passing else super().figure(id_, name)

    def _bare_strength(self, unit: Unit) -> float:
        """Without rules' modifiers, so that no rule feeds on itself."""
        bare = replace(unit, base_strength=unit.base_strength - share_in(unit, "strength"))
        return float(strength_of(self.rules, self.state.conditions, bare))

    def _streak(self, side: str) -> int:
        name = self.strategies.get(side)
        return self.state.streak(side, name) + 1 if name else 0

    def add(self, id_: str, name: str, by: Number) -> None:
        if name not in _DERIVED:
            super().add(id_, "base_strength" if name == "strength" else name, by)

    def update(self, id_: str, **fields: Any) -> None:
        battle = self.state
        if id_ in battle.units:
            battle.units[id_] = replace(battle.units[id_], **fields)
            self.forces_changed()
        elif id_ in battle.heroes:
            battle.heroes[id_] = replace(battle.heroes[id_], **fields)
        elif commander := self.commanders.get(id_):
            self.commanders[id_] = commander._replace(**fields)
            super().update(commander.side, **{_COMMANDER_FIELDS[k]: v for k, v in fields.items()})
        else:
            super().update(id_, **fields)
