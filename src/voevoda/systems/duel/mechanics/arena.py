"""A fight read through the rules: fighters' present figures, their gear and their bouts."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from typing import Any, TypeVar, get_args

from voevoda.core.schema import Model
from voevoda.kit.character_sheet import ATTRIBUTES, DERIVED, derive
from voevoda.systems.duel.mechanics.bonuses import added_up, gifts_of, rules_shares
from voevoda.systems.duel.mechanics.positions import METRES_BY_REACH, PositionIndex, distance
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Bout, Fight, Fighter, Wound
from voevoda.systems.duel.tables.armour import Armour, Shield
from voevoda.systems.duel.tables.body import ARM, LEG, WORST_LEVEL, Flank, Part
from voevoda.systems.duel.tables.numbers import LONGEST_REACH
from voevoda.systems.duel.tables.weapons import (
    PARTNERS,
    PLAIN_HEAD,
    UNARMED,
    Head,
    Missile,
    MissileProficiency,
    Weapon,
)

Row = TypeVar("Row", bound=Model)

_MISSILE_PROFICIENCIES = get_args(MissileProficiency)
HOURS_TO_WEIGH_MORE = 4
_PLAIN_LOAD = Head()


class Arena:
    """It keeps indexes: add or move a fighter, and open or end a bout, only by its methods."""

    def __init__(self, rules: Rules, fight: Fight) -> None:
        self.rules, self.fight, self.fighters = rules, fight, fight.fighters
        self._bonuses: dict[str, Mapping[str, int]] = {}
        self._figures: dict[str, dict[str, int]] = {}
        self._positions: PositionIndex | None = None
        self._index_bouts()

    # Figures

    def bonus(self, fighter: Fighter, name: str) -> int:
        """What his school, talents, boons, banes, brain injury, modifiers and rules add."""
        if (bonuses := self._bonuses.get(fighter.id)) is None:
            bonuses = self._all_bonuses(fighter)
        return bonuses.get(name, 0)

    def _all_bonuses(self, fighter: Fighter) -> Mapping[str, int]:
        total = gifts_of(self.rules, fighter).bonuses
        if fighter.modifiers or fighter.rule_state:
            total = added_up(total, fighter.modifiers, rules_shares(fighter))
        self._bonuses[fighter.id] = total
        return total

    def injure_brain(self, fighter: Fighter, injury: str) -> None:
        """Of two injuries the graver stays."""
        rows = self.rules.brain_injuries
        both = (fighter.brain_injury or injury, injury)
        fighter.brain_damage = True
        fighter.brain_injury = max(both, key=lambda id_: rows[id_].from_face)
        self._forget(fighter)

    @contextmanager
    def changing_bonuses(self, fighter: Fighter) -> Iterator[None]:
        """What changes his full pool changes the present one at once."""
        pool = max(0, self.full_pool(fighter))
        yield
        self._forget(fighter)
        if fighter.is_active:
            gained = max(0, self.full_pool(fighter)) - pool
            fighter.pool = max(0, fighter.pool + gained)
            fighter.pool_max = max(0, fighter.pool_max + gained)

    def aside(self) -> "Arena":
        """The same arena with no figures remembered, to measure a changed copy of a fighter in."""
        twin = copy(self)
        twin._bonuses, twin._figures = {}, {}
        return twin

    def _forget(self, fighter: Fighter) -> None:
        self._bonuses.pop(fighter.id, None)
        self._figures.pop(fighter.id, None)

    def figures(self, fighter: Fighter) -> dict[str, int]:
        """The attributes and derived figures as they are now."""
        figures = self._figures.get(fighter.id)
        if figures is None or figures["health"] != fighter.health:
            figures = self._figures[fighter.id] = self._derive_figures(fighter)
        return figures

    def _derive_figures(self, fighter: Fighter) -> dict[str, int]:
        divisor = 2 if fighter.health <= 1 else 1
        if (bonuses := self._bonuses.get(fighter.id)) is None:
            bonuses = self._all_bonuses(fighter)
        figures = {
            name: max(1, (getattr(fighter, name) + bonuses.get(name, 0)) // divisor)
            for name in ATTRIBUTES
        } | {"health": fighter.health}
        derived = derive(figures)
        for name in DERIVED:
            if (given := getattr(fighter, name)) is not None:
                derived[name] = given if name == "toughness" else given // divisor
            figures[name] = max(0, derived[name] + bonuses.get(name, 0))
        return figures

    def perception(self, fighter: Fighter) -> int:
        """Perception from inside his helmet."""
        return max(0, self.figures(fighter)["perception"] + self.helmet_bonus(fighter))

    def helmet_bonus(self, fighter: Fighter) -> int:
        return sum(piece.perception for piece in self.armour(fighter).values())

    def fatigue_level(self, fighter: Fighter) -> int:
        return fighter.fatigue // self.figures(fighter)["endurance"]

    def test_penalty(self, fighter: Fighter) -> int:
        return self.fatigue_level(fighter) if self.rules.fatigue_on_tests else 0

    def encumbrance(self, fighter: Fighter, hours: float | None = None) -> int:
        """Now, or after that many hours in his armour."""
        hours = fighter.armour_hours if hours is None else hours
        long_worn = 1.5 if hours >= HOURS_TO_WEIGH_MORE else 1
        worn = sum(piece.weight for piece in self.armour(fighter).values())
        shield = self.shield(fighter)
        weight = (
            worn * (2 if fighter.slept_in_armour else long_worn)
            + sum(arm.weight for arm in self.arms(fighter))
            + (shield.weight if shield else 0)
            + self.rules.tools[fighter.tool].weight
            + fighter.baggage
            + self.bonus(fighter, "weight")
        )
        return max(0, int(round(weight, 6)) - self.figures(fighter)["carry"])

    # Abilities

    def abilities(self, fighter: Fighter, *, weapon_is_idle: bool = False) -> list[str]:
        """Those of his gear, and those of his sheet that `bonus` doesn't count."""
        arm, shield = self.arm(fighter, fighter.weapon), self.shield(fighter)
        held = [*arm.abilities]
        if isinstance(arm, Missile):
            held += self.head(fighter, arm).abilities
        if weapon_is_idle:
            held = [name for name in held if name not in self.rules.of_blows]
        held += shield.abilities if shield else ()
        for piece in self.armour(fighter).values():
            held += piece.abilities
        return [*held, *gifts_of(self.rules, fighter).abilities]

    # The pool

    def penalties(self, fighter: Fighter) -> int:
        """The dice that pain and fatigue take."""
        return max(0, fighter.pain - self.figures(fighter)["grit"]) + self.fatigue_level(fighter)

    def is_exhausted(self, fighter: Fighter) -> bool:
        """Whether he has no dice to fight with, whatever he may take in hand."""
        wrestling = max(0, self._wrestling_dice(fighter)) if self.grapple(fighter.id) else 0
        return self._school_dice(fighter) + self.figures(fighter)["adroitness"] + wrestling <= 0

    def full_pool(self, fighter: Fighter) -> int:
        """His pool as a round begins. It may be below 0."""
        return self._halved_if_prone(fighter, self.standing_pool(fighter))

    def standing_pool(self, fighter: Fighter) -> int:
        pool, missile = self._school_dice(fighter), self.missile(fighter)
        if missile and not self.bouts(fighter.id):
            return pool - self._unfamiliarity(fighter, missile.proficiency)
        pool += self.figures(fighter)["adroitness"]
        if self.grapple(fighter.id):
            return pool + self._wrestling_dice(fighter)
        return pool - self._unfamiliarity(fighter, self.weapon(fighter).proficiency)

    def melee_dice(self, fighter: Fighter) -> dict[MissileProficiency, int]:
        """For each kind of missile, the dice of this round's pool that it can't use."""
        if fighter.melee_dice is not None:
            return fighter.melee_dice
        full, school = self.full_pool(fighter), self._school_dice(fighter)
        return {
            kind: max(
                0,
                full - self._halved_if_prone(fighter, school - self._unfamiliarity(fighter, kind)),
            )
            for kind in _MISSILE_PROFICIENCIES
        }

    def _school_dice(self, fighter: Fighter) -> int:
        return fighter.school + self.bonus(fighter, "pool") - self.penalties(fighter)

    def _wrestling_dice(self, fighter: Fighter) -> int:
        return self.figures(fighter)["combat_strength"] - self._unfamiliarity(fighter, "wrestling")

    def _halved_if_prone(self, fighter: Fighter, pool: int) -> int:
        return pool // 2 if fighter.prone and not self.on_the_ground(fighter) else pool

    def _unfamiliarity(self, fighter: Fighter, needed: str) -> int:
        """The dice lost for want of a proficiency."""
        known, lost = fighter.proficiencies, self.rules.unfamiliarity
        if known is None or needed in known:
            return 0
        if any(needed in pair and pair.intersection(known) for pair in PARTNERS):
            return lost["partner"]
        is_missile = needed in _MISSILE_PROFICIENCIES
        knows_kind = any((own in _MISSILE_PROFICIENCIES) == is_missile for own in known)
        return lost["same_kind" if knows_kind else "other_kind"]

    def tn(self, fighter: Fighter, base: int) -> int:
        """A manoeuvre's TN as he now stands or lies."""
        if bout := self.on_the_ground(fighter):
            base += bout.initiative != fighter.id
        elif fighter.prone:
            base += self.rules.prone_tn
        return max(2, min(10, base))

    # Gear

    def arm(self, fighter: Fighter, id_: str) -> Weapon | Missile:
        row = self.rules.weapons.get(id_) or self.rules.missiles[id_]
        return _customised(fighter, id_, row) if fighter.custom else row

    def arms(self, fighter: Fighter) -> list[Weapon | Missile]:
        """The one in his hand, then the spare ones."""
        return [self.arm(fighter, id_) for id_ in (fighter.weapon, *fighter.spare)]

    def weapon(self, fighter: Fighter) -> Weapon:
        """What he fights with in melee."""
        held = self.arm(fighter, fighter.weapon)
        return held if isinstance(held, Weapon) else self.rules.weapons[UNARMED]

    def missile(self, fighter: Fighter) -> Missile | None:
        held = self.arm(fighter, fighter.weapon)
        return held if isinstance(held, Missile) else None

    def head(self, fighter: Fighter, missile: Missile) -> Head:
        """His ammunition, if it suits the weapon; else the weapon's plain kind."""
        head = self.rules.heads[fighter.ammo]
        if missile.proficiency in ("bow", "crossbow"):
            return self.rules.heads[PLAIN_HEAD] if head.firearm else head
        return head if head.firearm and missile.proficiency == "firearm" else _PLAIN_LOAD

    def shield(self, fighter: Fighter) -> Shield | None:
        id_ = fighter.shield
        return None if id_ is None else _customised(fighter, id_, self.rules.shields[id_])

    def shield_is_slung(self, fighter: Fighter) -> bool:
        """Whether a bow or a crossbow has taken the hand that his shield needs."""
        missile = self.missile(fighter)
        return missile is not None and missile.hands == 2

    def armour(self, fighter: Fighter) -> dict[str, Armour]:
        rows = self.rules.armour
        if not fighter.custom:
            return {id_: rows[id_] for id_ in fighter.armour}
        return {id_: _customised(fighter, id_, rows[id_]) for id_ in fighter.armour}

    def reach(self, fighter: Fighter, grade: int | None = None) -> int:
        """That of his weapon, or of a blow of that grade, at his height."""
        grade = self.weapon(fighter).reach if grade is None else grade
        return max(1, min(LONGEST_REACH, grade + self.bonus(fighter, "reach")))

    def metres(self, fighter: Fighter) -> int:
        """From how far he can begin a melee."""
        return METRES_BY_REACH[self.reach(fighter) - 1]

    def stride(self, fighter: Fighter, *, runs: bool) -> int:
        """The metres of a run, or of a step."""
        mobility = self.figures(fighter)["mobility"]
        return 2 * mobility if runs else mobility // 2

    def arm_is_free(self, fighter: Fighter, flank: Flank) -> bool:
        if f"{flank}_arm" in self.held_parts(fighter.id):
            return False
        return not fighter.wounds or not any(
            wound.location in ARM and wound.side == flank for wound in self._maimings(fighter)
        )

    def is_lame(self, fighter: Fighter) -> bool:
        return any(wound.location in LEG for wound in self._maimings(fighter))

    def _maimings(self, fighter: Fighter) -> list[Wound]:
        return [w for w in fighter.wounds if w.level == WORST_LEVEL and self.rules.limb_wounds]

    # Places and bouts

    def place(self, fighter: Fighter, position: float) -> None:
        fighter.position, self.fighters[fighter.id], self._positions = position, fighter, None

    def enemies(self, fighter: Fighter) -> list[Fighter]:
        return [foe for foe in self.fighters.values() if foe.side != fighter.side and foe.is_active]

    def can_reach(self, fighter: Fighter, foe: Fighter) -> bool:
        is_joined = (fighter.id, foe.id) in self._between
        return is_joined or distance(fighter, foe) <= self.metres(fighter)

    def default_target(self, fighter: Fighter) -> str | None:
        """The foe of his oldest bout, else the first enemy within reach, else the first."""
        if bouts := self.bouts(fighter.id):
            return bouts[0].foe_of(fighter.id)
        self._positions = self._positions or PositionIndex(self.fighters.values())
        for id_ in self._positions.foes_near(fighter):
            if (foe := self.fighters[id_]).is_active and self.can_reach(fighter, foe):
                return id_
        foes = (f.id for f in self.fighters.values() if f.side != fighter.side and f.is_active)
        return next(foes, None)

    def bouts(self, id_: str) -> Sequence[Bout]:
        """His bouts, oldest first."""
        return self._bouts.get(id_, ())

    def bout(self, one: str, other: str | None) -> Bout | None:
        return self._between.get((one, other))

    def open_bout(self, one: Fighter, other: Fighter) -> None:
        bout = Bout(fighters=(one.id, other.id), range=self.opening_range(one, other))
        self.fight.bouts.append(bout)
        self._index(bout)

    def close_bout(self, bout: Bout) -> None:
        self.fight.bouts = [other for other in self.fight.bouts if other is not bout]
        self._index_bouts()

    def give_initiative(self, fighter: Fighter) -> None:
        for bout in self.bouts(fighter.id):
            bout.initiative = fighter.id

    def opening_range(self, one: Fighter, other: Fighter) -> int:
        return max(self.reach(one), self.reach(other))

    def grapple(self, id_: str) -> Bout | None:
        return next((bout for bout in self.bouts(id_) if bout.grappling), None)

    def on_the_ground(self, fighter: Fighter) -> Bout | None:
        """His grapple, if both in it are down."""
        bouts = self.bouts(fighter.id) if fighter.prone else ()
        return next(
            (b for b in bouts if b.grappling and self.fighters[b.foe_of(fighter.id)].prone), None
        )

    def melee_around(self, fighter: Fighter) -> list[Fighter]:
        """All others whom bouts join to him: his foes, then theirs, and so on."""
        found, seen = [fighter.id], {fighter.id}
        for id_ in found:
            fresh = [foe for bout in self.bouts(id_) if (foe := bout.foe_of(id_)) not in seen]
            found += fresh
            seen.update(fresh)
        return [self.fighters[id_] for id_ in found[1:]]

    def held_parts(self, id_: str) -> list[Part]:
        return [hold.part for bout in self.bouts(id_) for hold in bout.holds if hold.by != id_]

    def prune_bouts(self) -> None:
        self.fight.bouts = [
            bout
            for bout in self.fight.bouts
            if all(self.fighters[id_].is_active for id_ in bout.fighters)
        ]
        self._index_bouts()

    def _index_bouts(self) -> None:
        self._bouts: dict[str, list[Bout]] = {}
        self._between: dict[tuple[str, str | None], Bout] = {}
        for bout in self.fight.bouts:
            self._index(bout)

    def _index(self, bout: Bout) -> None:
        for pair in (bout.fighters, bout.fighters[::-1]):
            self._bouts.setdefault(pair[0], []).append(bout)
            self._between.setdefault(pair, bout)


def _customised(fighter: Fighter, id_: str, row: Row) -> Row:
    changes: dict[str, Any] | None = fighter.custom.get(id_)
    return row.model_copy(update=changes) if changes else row
