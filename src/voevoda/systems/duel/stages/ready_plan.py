"""The plan that is offered with a declaration: go on as he has just declared."""

from voevoda.systems.duel.declarations import Declaration, Deed, Plan, Step
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.manoeuvres import Manoeuvre
from voevoda.systems.duel.tables.weapons import UNARMED

_AIM = ("manoeuvre", "zone", "side", "location")


def ready_plan(
    rules: Rules, fighter: Fighter, declarations: tuple[Declaration, ...], old: Plan | None
) -> Plan:
    """His own blow and guard, or else his old plan's, or else the likeliest for his arms.

    The second exchange takes all the dice that are left, since a new round refills the pool.
    """
    known = [
        deed for deed in (*declarations, *reversed(old.steps if old else ())) if deed.manoeuvre
    ]
    rows: list[tuple[Deed, Manoeuvre]] = [(deed, rules.manoeuvre(deed.manoeuvre)) for deed in known]
    blow = next((deed for deed, row in rows if row.can_attack), None) or _blow(rules, fighter)
    guard = next((deed for deed, row in rows if row.kind == "defence"), _guard(rules, fighter))
    steps = (
        _step(guard, "all", "attacked", "exchange = 2"),
        _step(guard, "match", "attacked"),
        _step(blow, "all", "initiative", "exchange = 2"),
        _step(blow, "half", "initiative"),
    )
    colour, drama = (old.initiative, old.drama) if old else (None, ())
    return Plan.model_construct(initiative=colour or "grey", drama=drama, steps=steps)


def _step(deed: Deed, dice: str, *conditions: str) -> Step:
    """One who lies on the ground guards himself, but is asked before he strikes."""
    unless = () if "attacked" in conditions else ("prone",)
    aim = {key: value for key in _AIM if (value := getattr(deed, key))}
    return Step.model_construct(when=conditions, unless=unless, dice=dice, **aim)


def _blow(rules: Rules, fighter: Fighter) -> Deed:
    weapon = rules.weapons.get(fighter.weapon)
    needs = {"swing": weapon.swing_tn, "thrust": weapon.thrust_tn} if weapon else {}
    possible = {id_: tn for id_, tn in needs.items() if tn and fighter.weapon != UNARMED}
    return Deed.model_construct(manoeuvre=min(possible, key=possible.__getitem__, default="punch"))


def _guard(rules: Rules, fighter: Fighter) -> Deed:
    weapon = rules.weapons.get(fighter.weapon)
    can_parry = weapon and weapon.defence_tn and fighter.weapon != UNARMED
    return Deed.model_construct(
        manoeuvre="block" if fighter.shield else "parry" if can_parry else "void"
    )
