"""Units and leaders, from what the GM typed."""

from collections.abc import Iterator

from voevoda.core.faults import Fault, Refusal, illegal, refuse_errors
from voevoda.core.messages import Msg
from voevoda.core.schema import parse
from voevoda.kit.army.classes import is_mounted
from voevoda.kit.army.command import TypedLeader
from voevoda.kit.army.figures import Attack
from voevoda.kit.army.rules import Scale
from voevoda.kit.army.tables import Weapon
from voevoda.kit.army.unit import Profile, profile_of
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.setup.scenario import Reinforcement, UnitSheet
from voevoda.systems.field.state import Arms, Battle, Leader, Unit
from voevoda.systems.field.tables import LINE


def build_unit(rules: Rules, id_: str, side: str, sheet: UnitSheet, scale: Scale) -> Unit:
    profile = profile_of(sheet, rules, scale)
    refuse_errors(_missing_figures(rules, profile, sheet))
    assert profile.move is not None and profile.hp is not None
    missile = _weapon(rules, profile.ranged)
    has_spears = profile.class_ == "formed_foot" and _weapon(rules, profile.melee).spear
    usual_impact = is_mounted(profile.class_) or has_spears
    if missile.range is None:  # such as spears, which this unit throws
        missile = Weapon()
    ammo = missile.ammo if profile.ammo is None else profile.ammo
    return Unit(
        name=profile.name or id_,
        side=side,
        type=profile.type,
        troops=profile.troops,
        class_=profile.class_,
        at=sheet.at,
        facing=sheet.facing,
        formation=sheet.formation or LINE,
        stance=sheet.stance,
        aiming=sheet.stance == "ready",
        disordered=sheet.disordered,
        full_men=profile.men,
        hp=profile.hp - sheet.damage,
        max_hp=profile.hp,
        hd=profile.hd,
        move=profile.move,
        armour=profile.armour,
        morale=profile.morale,
        melee=melee_arms(rules, profile.melee),
        ranged=ranged_arms(rules, profile.ranged),
        ammo=ammo if profile.ranged else 0,
        impact=usual_impact if profile.impact is None else profile.impact,
        officer=sheet.officer,
        signals=profile.signals,
        fearless=profile.fearless,
        undead=profile.undead,
        dead_share=profile.dead_share,
        traits=profile.traits,
    )


def build_leader(id_: str, side: str, sheet: TypedLeader) -> Leader:
    if sheet.unit is None:
        raise Refusal(illegal(Msg("field-fault-leader-unit", name=id_), "unit"))
    figures = sheet.figures()
    return Leader(
        name=sheet.name or id_,
        side=side,
        unit=sheet.unit,
        leadership=figures["charisma"],
        control=(sheet.perception + sheet.skill("tactics")) // 2 + sheet.control_bonus,
        signals=sheet.signals,
        grit=figures["grit"],
        figures=figures,
        skills={str(skill): level for skill, level in sheet.skills.items()},
        traits=sheet.traits,
    )


def sheet_of(rules: Rules, battle: Battle, id_: str) -> UnitSheet:
    """A unit as it was typed."""
    return parse(Reinforcement, battle.sheets[id_], rules=rules)


def melee_arms(rules: Rules, attack: Attack | None) -> Arms | None:
    if attack is None or not attack.attacks:
        return None
    return Arms(attack.attacks, attack.weapon, attack.to_hit, siege=_weapon(rules, attack).siege)


def ranged_arms(rules: Rules, attack: Attack | None) -> Arms | None:
    if attack is None or not attack.attacks:
        return None
    weapon = _weapon(rules, attack)
    reach = attack.range or weapon.range or 1
    return Arms(
        attack.attacks, attack.weapon, attack.to_hit, reach, weapon.on_the_move, weapon.siege
    )


def _weapon(rules: Rules, attack: Attack | None) -> Weapon:
    return rules.weapon_named(attack.weapon if attack else "")


def _missing_figures(rules: Rules, profile: Profile, sheet: UnitSheet) -> Iterator[Fault]:
    if profile.move is None:
        yield illegal(Msg("field-fault-needs-move"), "move")
    if profile.hp is None:
        yield illegal(Msg("field-fault-needs-hp"), "hp")
    elif sheet.damage >= profile.hp:
        yield illegal(Msg("field-fault-damage", limit=profile.hp), "damage")
    ranged = profile.ranged
    if ranged and not ranged.range and not _weapon(rules, ranged).range:
        where = "ranged" if sheet.ranged or not sheet.line else "line"
        yield illegal(Msg("field-fault-needs-range", weapon=ranged.weapon), where)
