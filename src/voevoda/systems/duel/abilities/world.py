"""A duel as the GM's own rules see and change it."""

from collections.abc import Collection, Iterable, Mapping
from math import copysign
from typing import Any, NamedTuple

from voevoda.core.dice import Dice
from voevoda.core.faults import refuse_errors
from voevoda.core.schema import parse
from voevoda.core.viewers import Audience
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.state import BATTLE, Number
from voevoda.kit.abilities.world import World
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.abilities import figures
from voevoda.systems.duel.declarations import Drama
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.bonuses import gifts_of
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.setup import roster
from voevoda.systems.duel.setup.scenario import FighterSheet
from voevoda.systems.duel.state import Fight, Fighter, Status
from voevoda.systems.duel.tables.numbers import FARTHEST
from voevoda.systems.duel.turn import body, skills, travel, wounds
from voevoda.systems.duel.turn.exchange import Exchange


def open_exchange(arena: Arena, dice: Dice, drama: Mapping[str, set[Drama]]) -> Exchange:
    exchange = Exchange(arena, dice, drama)
    exchange.abilities = Engine(Lists(exchange))
    exchange.dice = exchange.abilities.dice
    return exchange


def engine_of(rules: Rules, fight: Fight, dice: Dice) -> Engine:
    return open_exchange(Arena(rules, fight.working_copy()), dice, {}).abilities


class _Heading(NamedTuple):
    sign: float
    most: float = float("inf")  # metres; one who is pulled stops where he is pulled to


class Lists(World):
    """The helpless and the unconscious are still in the fight: poison and healing reach them."""

    state: Fight

    def __init__(self, exchange: Exchange) -> None:
        super().__init__(exchange.rules, exchange.fight, exchange.events, exchange.dice)
        self.exchange, self._arena, self._fighters = exchange, exchange.arena, exchange.fighters
        self._groups = {"fighter": exchange.fighters}
        self._to_review: list[str] = []  # whose Health a rule has changed

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def is_mid_round(self) -> bool:
        return self.state.exchange == 2

    def groups(self) -> Mapping[str, Mapping[str, Any]]:
        return self._groups

    def is_present(self, id_: str) -> bool:
        fighter = self._fighters.get(id_)
        return fighter is not None and (fighter.is_active or fighter.is_defenceless)

    def types_of(self, id_: str) -> Collection[str]:
        fighter = self._fighters.get(id_)
        return [fighter.style] if fighter and fighter.style else []

    def held_by(self, id_: str) -> Iterable[str]:
        fighter, is_idle = self._fighters[id_], id_ in self.exchange.striking_otherwise
        return self._arena.abilities(fighter, weapon_is_idle=is_idle)

    def marks_of(self, id_: str) -> Iterable[str]:
        return gifts_of(self._arena.rules, self._fighters[id_]).marks if id_ else ()

    def commanded_by(self, actor: str) -> list[str]:
        return [actor] if self._fighters[actor].is_active else []

    def figures_audience(self, id_: str) -> Audience:
        return self.exchange.sheet_readers(self._fighters[id_]) if id_ else None

    # Figures

    def figure(self, id_: str, name: str) -> Number | None:
        is_always_on = self.exchange.abilities.holdings.granted is not None
        return figures.read(self._arena, self._fighters[id_], name, is_bare=is_always_on)

    def add(self, id_: str, name: str, by: Number) -> None:
        """The arena reads the rules' shares from `rule_state`."""

    def update(self, id_: str, **fields: Any) -> None:
        kept = fields.get("rule_state", self.rule_state(id_))
        if id_ == BATTLE or (kept.bonuses if kept else ()) == self.rule_state(id_).bonuses:
            super().update(id_, **fields)
            return
        with self._arena.changing_bonuses(self._fighters[id_]):
            super().update(id_, **fields)

    def gain(self, id_: str, name: str, by: Number) -> None:
        figures.gain(self._arena, self._fighters[id_], name, int(by))
        if name == "health":
            self._to_review.append(id_)

    def commit(self) -> None:
        while self._to_review:
            body.review_health(self.exchange, self._fighters[self._to_review.pop(0)])
            self._arena.prune_bouts()

    def save(self, id_: str, name: str, against: str | None) -> bool:
        return bool(id_) and self.score(id_, name) > 0

    def score(self, id_: str, name: str) -> int:
        return skills.roll_save(self.exchange, self._fighters[id_], name)

    # The body

    def damage(self, id_: str, amount: int, source: str | None) -> None:
        self.damage_of_kind(id_, amount, source, "blunt")

    def damage_of_kind(self, id_: str, amount: int, source: str | None, kind: str) -> None:
        wounds.inflict(self.exchange, source, self._fighters[id_], amount, kind)
        self._arena.prune_bouts()

    def is_hurt(self, id_: str) -> bool:
        fighter = self._fighters[id_]
        return bool(fighter.wounds) or fighter.health < fighter.full_health

    def heal(self, id_: str, amount: int) -> None:
        body.heal(self.exchange, self._fighters[id_], amount)

    def kill(self, id_: str, source: str | None) -> None:
        body.slay(self.exchange, self._fighters[id_], source)
        self._arena.prune_bouts()

    def rout(self, id_: str) -> None:
        fighter = self._fighters[id_]
        if fighter.is_active and not self.exchange.is_kept_from(fighter, "flee"):
            self._leave(fighter, "fled")

    def remove(self, id_: str) -> None:
        body.put_out(self._fighters[id_], "fled")
        self.exchange.note(self._fighters[id_], "left")
        self._arena.prune_bouts()

    def surrender(self, fighter: Fighter) -> None:
        self._leave(fighter, "yielded")

    def knock_out(self, fighter: Fighter, rounds: int) -> None:
        body.put_out(fighter, "unconscious", rounds)
        self.exchange.note_status(fighter)
        self._arena.prune_bouts()

    def wake(self, fighter: Fighter) -> None:
        fighter.out_for = 0
        body.review_health(self.exchange, fighter)

    def fell(self, fighter: Fighter) -> None:
        body.fall(self.exchange, fighter)

    def lift(self, fighter: Fighter) -> None:
        body.stand(self.exchange, fighter)

    def disarm(self, fighter: Fighter) -> None:
        body.lose_weapon(self.exchange, fighter)

    def shock(self, fighter: Fighter, shock: int) -> None:
        if shock:
            readers = self.exchange.sheet_readers(fighter)
            self.events.append(ev.Hurt(seen_by=readers, fighter=fighter.id, shock=shock))
            body.keep_balance(
                self.exchange, fighter, body.take_shock(self.exchange, fighter, shock)
            )

    def give_initiative(self, fighter: Fighter) -> None:
        self.exchange.seizing.append(fighter.id)
        self._arena.give_initiative(fighter)

    def _leave(self, fighter: Fighter, status: Status) -> None:
        body.leave_fight(self.exchange, fighter, status)
        self._arena.prune_bouts()

    # Newcomers and turncoats

    def check_sheet(self, sheet: Any) -> None:
        arena = Arena(self._arena.rules, self.state.working_copy())
        typed = parse(FighterSheet, sheet, rules=self.rules)
        fighter = roster.enlist(arena, "", BATTLE, typed)
        faults = roster.budget_faults(arena.rules, typed, fighter)
        refuse_errors([*roster.fighter_faults(arena, fighter), *faults])

    def summon(self, side: str, id_: str, name: str, sheet: Any, near: float | None) -> bool:
        if len(self._fighters) >= roster.MAX_FIGHTERS or id_ == "drama":  # an order's key
            return False
        typed = parse(FighterSheet, sheet, rules=self.rules)
        has_place = near is None or "position" in typed.model_fields_set
        changes = {"name": name} if has_place else {"name": name, "position": near}
        roster.admit(self._arena, side, id_, typed.model_copy(update=changes))
        return True

    def change_side(self, id_: str, side: str) -> None:
        fighter = self._fighters[id_]
        travel.break_off(self.exchange, fighter, self._arena.bouts(id_))
        fighter.side, fighter.plan, fighter.action = side, None, None
        self._arena.place(fighter, fighter.position)
        self.exchange.turned.add(id_)

    # The line

    def place(self, id_: str) -> float | None:
        return self._fighters[id_].position if id_ in self._fighters else None

    def distance(self, first: float, second: float) -> float:
        return round(abs(first - second), 6)

    def is_on_map(self, place: Any) -> bool:
        return isinstance(place, int | float) and abs(place) <= FARTHEST

    def towards(self, start: float, goal: float, distance: Number | None) -> float:
        reach = abs(goal - start) if distance is None else min(distance, abs(goal - start))
        return start + copysign(reach, goal - start)

    def teleport(self, id_: str, place: float) -> None:
        travel.go(self.exchange, self._fighters[id_], place)

    def heading(self, id_: str, source: float, *, towards: bool) -> _Heading:
        """From his very own place, one of the first side is driven down the line, and others up."""
        fighter = self._fighters[id_]
        gap = fighter.position - source
        if towards:
            return _Heading(-copysign(1, gap), abs(gap))
        return _Heading(copysign(1, gap or list(self.state.sides).index(fighter.side) - 0.5))

    def headings(self) -> list[_Heading]:
        return [_Heading(-1), _Heading(1)]

    def push(self, id_: str, heading: _Heading, distance: Number, *, tramples: bool) -> list[str]:
        fighter = self._fighters[id_]
        start = fighter.position
        travel.go(self.exchange, fighter, start + heading.sign * min(distance, heading.most))
        passed = (
            other.id
            for other in self._fighters.values()
            if 0 < (other.position - start) * heading.sign <= abs(fighter.position - start)
        )
        return sorted(i for i in passed if tramples and i != id_ and self.is_present(i))
