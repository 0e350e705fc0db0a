"""What a viewer knows of the game."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from voevoda.core.turns import Outcome
from voevoda.core.viewers import Viewer
from voevoda.kit.records import recast
from voevoda.systems.generals.mechanics import aftermath
from voevoda.systems.generals.mechanics.elements import classes_of, limit_of, strength_of
from voevoda.systems.generals.mechanics.forces import Field
from voevoda.systems.generals.mechanics.formations import within
from voevoda.systems.generals.mechanics.legality import legal_strategies
from voevoda.systems.generals.mechanics.logistics import force_speed, upkeep
from voevoda.systems.generals.mechanics.targets import standing_parts
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import (
    Battle,
    BattleKind,
    Formation,
    Health,
    Hero,
    Opening,
    Phase,
    Pursuit,
    Round,
    Side,
    Surprise,
    Unit,
)
from voevoda.systems.generals.tables.numbers import Parts
from voevoda.systems.generals.turn.round import is_open_strategy

Knowledge = Literal["nothing", "rough", "roster", "strength"]

# Rough numbers, by the least count that each stands for.
BANDS = {"100+": 100, "25-99": 25, "10-24": 10, "5-9": 5, "1-4": 1}
CLASSLESS = ""


@dataclass(slots=True, kw_only=True)
class KnownSide(Side):
    strength: float
    army: float
    fleet: float  # the starships' share of the strength
    speed: float
    # These three are None while they would betray an enemy of whom only rough numbers are known.
    strength_bonus: int | None
    class_bonus: int | None
    standing: Parts | None  # the next Strategy roll, before strategy and deeds
    defence_bonus: int
    last_strategy: str | None
    strategies: tuple[str, ...]  # those that it may play now
    final_casualties: int | None
    strength_left: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Rival:
    name: str
    commander_name: str
    commander: Health
    casualties: int
    position: int
    last_strategy: str | None
    strength: float | None
    elements: dict[str, str] | None  # by class, while only rough numbers are known


@dataclass(frozen=True, slots=True, kw_only=True)
class KnownUnit(Unit):
    strength: float
    limit: float
    lost: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SightedUnit:
    name: str
    side: str
    type: str | None
    count: int
    classes: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class SightedHero:
    name: str
    side: str
    status: Health


@dataclass(frozen=True, slots=True, kw_only=True)
class KnownFormation(Formation):
    strength: float


@dataclass(frozen=True, slots=True)
class ClassBalance:
    own: float
    against: float  # the enemy's, with his counters
    bonus: int


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    phase: Phase
    campaign: str
    terrain: str
    terrain_rating: int
    night: bool
    bad_weather: bool
    road: bool
    distance: float
    opening: Opening | None
    battle: BattleKind | None
    initiative: str | None
    surprise: Surprise
    round: int
    round_minutes: int | None
    round_winner: str | None
    margin: int | None
    pursuit: Pursuit | None
    outcome: Outcome | None
    sides: dict[str, KnownSide | Rival]
    units: dict[str, KnownUnit | SightedUnit]
    heroes: dict[str, Hero | SightedHero]
    formations: dict[str, KnownFormation]
    superiority: dict[str, dict[str, ClassBalance]]  # by side and class
    days: tuple[float, ...]
    rounds: tuple[Round, ...]


def knowledge_of(rules: Rules, battle: Battle, side: str) -> Knowledge:
    """What the enemy, and so the public, knows of that side's roster."""
    if battle.battle is None:
        return "nothing"
    if battle.rounds:
        return "strength"
    is_blinded = rules.surprise_blinds and battle.sides[battle.enemy(side)].confused
    return "rough" if battle.battle == "encounter" or is_blinded else "roster"


def view_of(rules: Rules, battle: Battle, viewer: Viewer) -> View:
    field, sees_all = Field(rules, battle), viewer.is_gm or battle.outcome is not None
    own = [side for side in battle.sides if sees_all or side == viewer.side]
    listed = [
        s
        for s in battle.sides
        if s in own or knowledge_of(rules, battle, s) in ("roster", "strength")
    ]
    sees_both = len(listed) == len(battle.sides)
    rounds = tuple(_round(rules, past, own) for past in battle.rounds)
    return View(
        phase=battle.phase,
        campaign=field.terrain.campaign,
        terrain=battle.terrain,
        terrain_rating=field.terrain_rating,
        night=battle.night,
        bad_weather=battle.bad_weather,
        road=battle.road,
        distance=battle.distance,
        opening=battle.opening if sees_all else None,
        battle=battle.battle,
        initiative=battle.initiative,
        surprise=battle.surprise,
        round=len(rounds),
        round_minutes=field.round_minutes if sees_both else None,
        round_winner=rounds[-1].winner if rounds else None,
        margin=battle.margin if sees_all else None,
        pursuit=battle.pursuit,
        outcome=battle.outcome,
        sides={
            side: _known_side(field, side, sees_both) if side in own else _rival(field, side)
            for side in battle.sides
        },
        units={
            id_: _known_unit(field, id_) if unit.side in own else _sighted(rules, unit)
            for side in listed
            for id_, unit in battle.units.items()
            if unit.side == side and (side in own or unit.status == "active")
        },
        heroes={
            id_: hero
            if hero.side in own
            else SightedHero(name=hero.name, side=hero.side, status=hero.status)
            for id_, hero in battle.heroes.items()
            if hero.side in own or (hero.side in listed and not hero.detached)
        },
        formations={
            id_: _known_formation(field, id_)
            for id_, formation in battle.formations.items()
            if formation.side in own
        },
        superiority={side: _balance(field, side) for side in own if sees_all and battle.battle},
        days=battle.days,
        rounds=rounds,
    )


def _round(rules: Rules, past: Round, own: list[str]) -> Round:
    played = past.strategies.items()
    shown = {side: name for side, name in played if side in own or is_open_strategy(rules, name)}
    return replace(past, strategies=shown)


def _known_side(field: Field, id_: str, sees_enemy: bool) -> KnownSide:
    rules, battle = field.rules, field.battle
    side, force, met = battle.sides[id_], field.forces[id_], battle.battle is not None
    ships = (i for i, unit in force.units.items() if "space" in classes_of(rules, unit))
    fleet, is_fighting = force.strength_among(ships), battle.phase == "battle"
    bonuses: tuple[int | None, int | None] = (None, None) if met else (0, 0)
    if met and sees_enemy:
        bonuses = field.strength_bonus(id_), sum(field.class_bonuses(id_).values())
    return recast(
        side,
        KnownSide,
        strength=float(force.strength),
        army=float(force.strength - fleet),
        fleet=float(fleet),
        upkeep=float(upkeep(rules, battle, id_)) if side.upkeep is None else side.upkeep,
        speed=float(force_speed(rules, battle, id_)),
        strength_bonus=bonuses[0],
        class_bonus=bonuses[1],
        standing=standing_parts(field, id_) if is_fighting and sees_enemy else None,
        defence_bonus=field.defence_bonus(id_) if met else 0,
        last_strategy=battle.last_strategy(id_),
        strategies=tuple(legal_strategies(field, id_)) if is_fighting else (),
        final_casualties=aftermath.final_casualties(rules, battle, id_),
        strength_left=aftermath.strength_left(field, id_),
    )


def _rival(field: Field, id_: str) -> Rival:
    side, known = field.battle.sides[id_], knowledge_of(field.rules, field.battle, id_)
    last = field.battle.last_strategy(id_)
    return Rival(
        name=side.name,
        commander_name=side.commander_name,
        commander=side.commander,
        casualties=side.casualties,
        position=side.position,
        last_strategy=last if last and is_open_strategy(field.rules, last) else None,
        strength=float(field.forces[id_].strength) if known == "strength" else None,
        elements=_rough_numbers(field, id_) if known == "rough" else None,
    )


def _rough_numbers(field: Field, side: str) -> dict[str, str]:
    counts: Counter[str] = Counter()
    for unit in field.forces[side].units.values():
        counts.update(dict.fromkeys(classes_of(field.rules, unit) or [CLASSLESS], unit.count))
    return {
        name: next(band for band, least in BANDS.items() if counts[name] >= least)
        for name in (*field.rules.classes, CLASSLESS)
        if counts[name]
    }


def _known_unit(field: Field, id_: str) -> KnownUnit:
    unit = field.battle.units[id_]
    return recast(
        unit,
        KnownUnit,
        strength=float(strength_of(field.rules, field.battle.conditions, unit)),
        limit=float(limit_of(field.rules, unit)),
        lost=aftermath.elements_lost(field, id_),
    )


def _sighted(rules: Rules, unit: Unit) -> SightedUnit:
    classes = classes_of(rules, unit)
    return SightedUnit(
        name=unit.name, side=unit.side, type=unit.type, count=unit.count, classes=classes
    )


def _known_formation(field: Field, id_: str) -> KnownFormation:
    formation = field.battle.formations[id_]
    strength = field.forces[formation.side].strength_among(within(field.battle, id_))
    return recast(formation, KnownFormation, strength=float(strength))


def _balance(field: Field, side: str) -> dict[str, ClassBalance]:
    own, enemy = field.forces[side], field.forces[field.battle.enemy(side)]
    return {
        name: ClassBalance(
            float(own.classes[name]), float(enemy.opposing(name)), field.superiority(side, name)
        )
        for name in field.rules.classes
        if name in own.classes
    }
