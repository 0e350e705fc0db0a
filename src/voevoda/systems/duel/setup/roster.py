"""From sheets to fighters."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any

from voevoda.core.faults import Fault, Key, Refusal, faults_under, illegal, unknown, unreadable
from voevoda.core.house_rules import overlay
from voevoda.core.messages import Msg, joined
from voevoda.core.schema import Model, dump, parse
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.checks import marks_of
from voevoda.kit.character_sheet import ATTRIBUTES, DERIVED, figure_name, skill_name
from voevoda.systems.duel.actions.plan import plan_faults
from voevoda.systems.duel.mechanics.arena import HOURS_TO_WEIGH_MORE, Arena
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.setup.scenario import FighterSheet
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.characters import Trait
from voevoda.systems.duel.tables.numbers import MOST_COUNT
from voevoda.systems.duel.tables.weapons import UNARMED, Missile
from voevoda.systems.duel.turn import body

STARTING_DRAMA = 4
MAX_FIGHTERS = 500  # on all sides together
_QUIVER, _HANDFUL = 20, 3


def check_fighter_count(count: int, *path: Key) -> None:
    if count > MAX_FIGHTERS:
        raise Refusal(illegal(Msg("duel-fault-crowd", count=count, limit=MAX_FIGHTERS), *path))


def starting_drama(sheet: FighterSheet) -> int:
    return (0 if sheet.npc else STARTING_DRAMA) if sheet.drama is None else sheet.drama


def enlist(arena: Arena, side: str, id_: str, sheet: FighterSheet) -> Fighter:
    """Add a fighter, whose pool is yet to be filled."""
    rules = arena.rules
    arms = {**rules.missiles, **rules.weapons}
    custom: dict[str, dict[str, Any]] = {}

    def item(typed: Any, rows: Mapping[str, Model], *path: Key) -> str:
        with faults_under(*path):
            base, changes = _read_item(typed, rows)
            if custom.setdefault(base, changes) != changes:
                raise Refusal(illegal(Msg("duel-fault-item-twice", name=base)))
        return base

    stored = {field.name for field in fields(Fighter)}
    own = {key: value for key, value in sheet if key in stored}
    own |= {
        "name": sheet.name or id_,
        "weapon": item(sheet.weapon or UNARMED, arms, "weapon"),
        "spare": tuple(item(typed, arms, "spare", at) for at, typed in enumerate(sheet.spare)),
        "shield": item(sheet.shield, rules.shields, "shield") if sheet.shield else None,
        "armour": {item(t, rules.armour, "armour", at): 0 for at, t in enumerate(sheet.armour)},
        "boons": _bought(sheet.boons, rules.boons, "boons"),
        "banes": _bought(sheet.banes, rules.banes, "banes"),
        "health": sheet.health - sheet.health_lost,
        "drama": starting_drama(sheet),
        "custom": {base: changes for base, changes in custom.items() if changes},
    }
    fighter = Fighter(id=id_, side=side, full_health=sheet.health, **own)
    if sheet.brain_damage or sheet.brain_injury:
        arena.injure_brain(fighter, sheet.brain_injury or rules.brain_injury_on(1))
    fighter.pain = max(0, fighter.pain + arena.bonus(fighter, "starting_pain"))
    fighter.armour = {piece: row.lasts for piece, row in arena.armour(fighter).items()}
    if shield := arena.shield(fighter):
        fighter.shield_durability = shield.durability
    # The sheet's fatigue may count those hours already, as a survivor's does.
    worn_out = min(_fatigue_of_wear(arena, fighter), MOST_COUNT)
    fighter.fatigue = fighter.fatigue_floor = max(sheet.fatigue, worn_out)
    if sheet.shots is None:
        kinds = [arm.proficiency for arm in arena.arms(fighter) if isinstance(arm, Missile)]
        fighter.shots = _HANDFUL if kinds[:1] == ["throwing"] else _QUIVER
    arena.place(fighter, fighter.position)
    fighter.melee_dice = arena.melee_dice(fighter)
    arena.fight.sheets = {**arena.fight.sheets, id_: dump(FighterSheet, sheet, as_typed=True)}
    return fighter


def admit(arena: Arena, side: str, id_: str, sheet: FighterSheet) -> Fighter:
    """A newcomer has a full pool, whichever exchange it is."""
    fighter = enlist(arena, side, id_, sheet)
    fighter.pool = fighter.pool_max = max(0, arena.full_pool(fighter))
    if not body.follow_health(fighter) and arena.is_exhausted(fighter):
        body.put_out(fighter, "helpless")
    return fighter


def _fatigue_of_wear(arena: Arena, fighter: Fighter) -> int:
    """Each spell of hours in armour has tired him by his encumbrance at its end."""
    spell = arena.rules.tiring_hours
    if not spell or not fighter.armour:
        return 0
    spells = int(fighter.armour_hours // spell)
    early = min(spells, (HOURS_TO_WEIGH_MORE - 1) // spell)
    return early * arena.encumbrance(fighter, 0) + (spells - early) * arena.encumbrance(fighter)


def _read_item(typed: Any, rows: Mapping[str, Model]) -> tuple[str, dict[str, Any]]:
    cells = {canonical(k): v for k, v in typed.items()} if isinstance(typed, dict) else None
    if cells is not None and "base" not in cells:
        raise Refusal(unreadable(Msg("fault-missing"), "base"))
    name = parse(str, typed if cells is None or not isinstance(typed, dict) else cells.pop("base"))
    base = name if name in rows else canonical(name)
    if base not in rows:
        raise Refusal(unknown("fault-unknown-value", name, list(rows)))
    return base, checked_changes(rows[base], cells or {})


def checked_changes(row: Model, cells: dict[str, Any]) -> dict[str, Any]:
    if not cells:
        return {}
    changed = dump(type(row), parse(type(row), overlay(row, cells)))
    return {key: changed[canonical(key)] for key in cells}


def _bought(typed: Mapping[str, int | None], rows: Mapping[str, Trait], key: str) -> dict[str, int]:
    """Boons or banes with their costs. One that no table lists has no effect on the dice."""
    bought = {}
    for name, cost in typed.items():
        id_ = canonical(name) if name not in rows and canonical(name) in rows else name
        row = rows.get(id_)
        if cost is None:
            if row is None:
                raise Refusal(unknown("duel-fault-trait-cost", name, list(rows), key, name))
            cost = row.costs[0]
        if row and abs(cost) not in row.costs:
            raise Refusal(illegal(Msg("duel-fault-grade", costs=joined(row.costs)), key, name))
        bought[id_] = abs(cost)
    return bought


def fighter_faults(arena: Arena, fighter: Fighter) -> Iterator[Fault]:
    if fighter.vendetta is not None and fighter.vendetta not in arena.fighters:
        yield unknown("fault-unknown-id", fighter.vendetta, list(arena.fighters), "vendetta")
    if fighter.shield and arena.weapon(fighter).hands == 2:
        yield illegal(Msg("duel-fault-two-hands"), "shield")
    if not arena.rules.firearms and any(
        arm.proficiency == "firearm" for arm in arena.arms(fighter)
    ):
        yield illegal(Msg("duel-fault-firearms"), "weapon")
    for name in (name for cells in fighter.custom.values() for name in cells.get("abilities", ())):
        if name not in (marks := marks_of(arena.rules.book)):
            yield unknown("ability-fault-unknown", name, sorted(marks))
    if fighter.plan:
        yield from plan_faults(arena, fighter.plan)


def boon_points_spent(fighter: Fighter) -> int:
    return sum(fighter.boons.values()) - sum(fighter.banes.values())


def budget_faults(rules: Rules, sheet: FighterSheet, fighter: Fighter) -> Iterator[Fault]:
    """Whether a new character keeps to the points that he was given."""
    if sheet.budget is None:
        return
    budget, scores = rules.budgets[sheet.budget], {a: getattr(sheet, a) for a in ATTRIBUTES}
    boon_points = budget.boon_points if sheet.boon_points is None else sheet.boon_points
    spending = [
        (Msg("duel-budget-attributes"), sum(scores.values()), budget.attributes, "budget"),
        *((figure_name(id_), n, budget.best_attribute, id_) for id_, n in scores.items()),
        (Msg("duel-budget-skills"), sum(sheet.skills.values()), budget.skills, "skills"),
        *((skill_name(id_), n, budget.best_skill, "skills") for id_, n in sheet.skills.items()),
        (Msg("duel-school"), sheet.school, budget.school, "school"),
        (Msg("duel-budget-boons"), boon_points_spent(fighter), boon_points, "budget"),
    ]
    for what, spent, limit, key in spending:
        if spent > limit:
            yield illegal(Msg("duel-fault-budget", what=what, spent=spent, limit=limit), key)
    for name in DERIVED:
        if getattr(sheet, name) is not None:
            yield illegal(Msg("duel-fault-budget-derived", figure=figure_name(name)), name)
