"""What a viewer knows beyond the marks in `state`, and a whole battle guessed from that."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.viewers import GM, Seen, Viewer
from voevoda.kit.abilities.state import share_in
from voevoda.kit.pieces import of_side
from voevoda.kit.records import recast
from voevoda.kit.visibility import Clearance, Public, clearance_of, imagined, visible
from voevoda.systems.generals.abilities.knowledge import known_battle, settle_guesses
from voevoda.systems.generals.abilities.vocabulary import SKILLS
from voevoda.systems.generals.mechanics.elements import FIGHTERS, classes_of, limit_of, strength_of
from voevoda.systems.generals.mechanics.forces import (
    Battlefield,
    elements_lost,
    final_casualties,
    strength_left,
)
from voevoda.systems.generals.mechanics.formations import within
from voevoda.systems.generals.mechanics.intelligence import is_listed, knowledge_of
from voevoda.systems.generals.mechanics.legality import is_open_strategy, legal_strategies
from voevoda.systems.generals.mechanics.logistics import force_speed, upkeep
from voevoda.systems.generals.mechanics.rolls import standing_parts
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle, Formation, Phase, Round, Side, Unit
from voevoda.systems.generals.tables.ground import Campaign
from voevoda.systems.generals.tables.numbers import Parts

# Rough numbers, by the least count that each stands for.
_BANDS = {"100+": 100, "25-99": 25, "10-24": 10, "5-9": 5, "1-4": 1}
_CLASSLESS = ""


@dataclass(kw_only=True)
class KnownSide(Side):
    """The viewer's own side. The GM knows both, and so does everyone once the game is over."""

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


@dataclass(kw_only=True)
class Rival(Side):
    last_strategy: Public[str | None]
    strength: Public[float | None]
    elements: Public[dict[str, str] | None]  # by class, while only rough numbers are known


@dataclass(frozen=True, kw_only=True)
class KnownUnit(Unit):
    strength: float
    limit: float
    lost: int


@dataclass(frozen=True, slots=True, kw_only=True)
class KnownFormation(Formation):
    strength: float


@dataclass(frozen=True, slots=True)
class ClassBalance:
    own: float
    against: float  # the enemy's, with his counters
    bonus: int


@dataclass(kw_only=True)
class View(Battle):
    phase: Public[Phase] = "campaign"  # a field, so that reports have it
    campaign: Public[Campaign]
    terrain_rating: Public[int]
    round: Public[int]
    round_minutes: Public[int | None]
    round_winner: Public[str | None]
    superiority: Public[dict[str, dict[str, ClassBalance]]]  # by side and class
    sides: Public[dict[str, KnownSide | Rival]]  # type: ignore[assignment]
    units: Public[dict[str, KnownUnit | Unit]]
    formations: Public[dict[str, KnownFormation]]  # type: ignore[assignment]


def view_of(rules: Rules, battle: Battle, viewer: Viewer, orders: Any) -> View:
    battle = known_battle(rules, battle, viewer)
    field, sees_all = Battlefield(rules, battle), viewer.is_gm or battle.outcome is not None
    clearance = clearance_of(GM if sees_all else viewer, battle.sides)
    own = [side for side in battle.sides if clearance[side] >= Seen.OWN]
    listed = [side for side in battle.sides if side in own or is_listed(rules, battle, side)]
    sees_both = len(listed) == len(battle.sides)
    return visible(
        battle,
        clearance,
        View,
        phase=battle.phase,
        campaign=field.terrain.campaign,
        terrain_rating=field.terrain_rating,
        round=len(battle.rounds),
        round_minutes=field.round_minutes if sees_both else None,
        round_winner=battle.rounds[-1].winner if battle.rounds else None,
        superiority={side: _balance(field, side) for side in own if sees_all and battle.battle},
        sides={
            id_: _known_side(field, id_, sees_both) if id_ in own else _rival(field, id_, clearance)
            for id_ in battle.sides
        },
        units={
            id_: _known_unit(field, id_)
            if side in own
            else visible(unit, clearance, classes=classes_of(rules, unit))
            for side in listed
            for id_, unit in battle.units.items()
            if unit.side == side and (side in own or unit.status == "active")
        },
        heroes={
            id_: visible(hero, clearance)
            for id_, hero in battle.heroes.items()
            if hero.side in own or (hero.side in listed and not hero.detached)
        },
        formations={
            id_: _known_formation(field, id_)
            for id_, formation in battle.formations.items()
            if formation.side in own
        },
        rounds=tuple(_round(rules, past, own) for past in battle.rounds),
    )


def _round(rules: Rules, past: Round, own: list[str]) -> Round:
    played = past.strategies.items()
    shown = {side: name for side, name in played if side in own or is_open_strategy(rules, name)}
    return replace(past, strategies=shown)


def _known_side(field: Battlefield, id_: str, sees_enemy: bool) -> KnownSide:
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
        final_casualties=final_casualties(rules, battle, id_),
        strength_left=strength_left(field, id_),
    )


def _rival(field: Battlefield, id_: str, clearance: Clearance) -> Rival:
    side, known = field.battle.sides[id_], knowledge_of(field.rules, field.battle, id_)
    last = field.battle.last_strategy(id_)
    return visible(
        side,
        clearance,
        Rival,
        owner=id_,
        last_strategy=last if last and is_open_strategy(field.rules, last) else None,
        strength=float(field.forces[id_].strength) if known == "strength" else None,
        elements=_rough_numbers(field, id_) if known == "rough" else None,
    )


def _rough_numbers(field: Battlefield, side: str) -> dict[str, str]:
    counts: Counter[str] = Counter()
    for unit in field.forces[side].units.values():
        counts.update(dict.fromkeys(classes_of(field.rules, unit) or [_CLASSLESS], unit.count))
    return {
        name: next(band for band, least in _BANDS.items() if counts[name] >= least)
        for name in (*field.rules.classes, _CLASSLESS)
        if counts[name]
    }


def _known_unit(field: Battlefield, id_: str) -> KnownUnit:
    unit = field.battle.units[id_]
    return recast(
        unit,
        KnownUnit,
        strength=float(strength_of(field.rules, field.battle.conditions, unit)),
        limit=float(limit_of(field.rules, unit)),
        lost=elements_lost(field, id_),
    )


def _known_formation(field: Battlefield, id_: str) -> KnownFormation:
    formation = field.battle.formations[id_]
    strength = field.forces[formation.side].strength_among(within(field.battle, id_))
    return recast(formation, KnownFormation, strength=float(strength))


def _balance(field: Battlefield, side: str) -> dict[str, ClassBalance]:
    own, enemy = field.forces[side], field.forces[field.battle.enemy(side)]
    return {
        name: ClassBalance(
            float(own.classes[name]), float(enemy.opposing(name)), field.superiority(side, name)
        )
        for name in field.rules.classes
        if name in own.classes
    }


def imagine(rules: Rules, view: View, dice: Dice) -> Battle:
    return _guessed_battle(rules, view)


def imagined_field(rules: Rules, view: View) -> Battlefield:
    return Battlefield(rules, _guessed_battle(rules, view))


def _guessed_battle(rules: Rules, view: View) -> Battle:
    """Where nothing better is known, the enemy is the viewer's match in skill and strength."""
    own = next((side for side in view.sides.values() if isinstance(side, KnownSide)), None)
    skills = {skill: getattr(own, skill) - share_in(own, skill) for skill in SKILLS} if own else {}
    battle = recast(
        view,
        Battle,
        sides={id_: recast(side, Side) for id_, side in view.sides.items()},
        units={i: recast(u, Unit) for i, u in view.units.items() if isinstance(u, KnownUnit)},
        heroes=imagined(view.heroes),
        formations={},
    )
    for id_, side in view.sides.items():
        if isinstance(side, Rival):
            confused = battle.was_surprised(id_) and not view.rounds
            battle.sides[id_] = replace(battle.sides[id_], confused=confused, **skills)
            battle.units |= dict(_guess_units(rules, view, id_, side))
    # Only once both forces are there, as a rule may ask about either.
    rivals = {id_: side for id_, side in view.sides.items() if isinstance(side, Rival)}
    if rivals:
        settle_guesses(rules, battle)
    for id_, side in rivals.items():
        is_typed = all(unit.type for unit in battle.active(id_).values())
        matched = own.strength if own and not is_typed else None
        _scale(rules, battle, id_, matched if side.strength is None else side.strength)
    return battle


def _guess_units(rules: Rules, view: View, id_: str, side: Rival) -> Iterator[tuple[str, Unit]]:
    fighters = FIGHTERS[rules.terrain[view.terrain].campaign]
    mobile = (name for name, row in rules.speeds.items() if row.speed and row.medium in fighters)
    stranger = Unit(name="?", side=id_, base_strength=1, mobility=next(mobile, "foot"))
    sighted = of_side(view.units, id_)
    for unit_id, seen in sighted.items():
        if type_ := rules.templates.get(seen.type or ""):
            figures = {key: getattr(type_, key) for key in ("support", "counters", "mobility")}
            yield unit_id, recast(seen, Unit, base_strength=type_.strength, **figures)
        else:
            yield unit_id, recast(seen, Unit, base_strength=1, mobility=stranger.mobility)
    # These ids can't clash with real ones, which have no dots.
    for name, band in (side.elements or {}).items():
        classes = (name,) if name else ()
        yield f"{id_}.{name}", replace(stranger, count=_BANDS[band] * 3 // 2 + 1, classes=classes)
    if not sighted and not side.elements:
        yield f"{id_}.unseen", stranger


def _scale(rules: Rules, battle: Battle, side: str, strength: float | None) -> None:
    if strength is None or not (guessed := Battlefield(rules, battle).forces[side].strength):
        return
    factor = strength / float(guessed)
    for id_, unit in battle.active(side).items():
        kept = unit.rule_state
        if kept is not None:  # the rules' shares are a part of the strength
            shares = (
                replace(b, by=b.by * factor) if b.figure == "strength" else b for b in kept.bonuses
            )
            kept = replace(kept, bonuses=tuple(shares))
        battle.units[id_] = replace(
            unit, base_strength=unit.base_strength * factor, rule_state=kept
        )
