"""What bars a round-long action or a skill check."""

from copy import copy

from voevoda.kit.character_sheet import Skill
from voevoda.systems.duel.declarations import CheckOrder, Declaration
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.bans import require_unbanned
from voevoda.systems.duel.mechanics.gear import take_in_hand, without
from voevoda.systems.duel.mechanics.move import Barred
from voevoda.systems.duel.mechanics.positions import distance
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.weapons import UNARMED

ARMS_LENGTH = 1  # metres


def judge_action(arena: Arena, fighter: Fighter, declared: Declaration) -> None:
    if arena.bouts(fighter.id):
        raise Barred("need-unengaged", "action")
    if arena.fight.exchange != 1:
        raise Barred("action-late", "action")
    require_unbanned(arena, fighter, ["act"], "action")
    if declared.action == "run":
        require_unbanned(arena, fighter, ["move"], "action")
        if arena.is_lame(fighter):
            raise Barred("need-legs", "action")
        if declared.to is None and not (declared.target or arena.default_target(fighter)):
            raise Barred("no-target", "to")
    if declared.action == "ready" and declared.weapon:
        take_up(arena, copy(fighter), declared.weapon)
    if declared.action == "bandage":
        patient = arena.fighters.get(declared.target or fighter.id)
        if patient is None or patient.is_gone:
            raise Barred("target-out", "target", name=declared.target or "")
        if (far := distance(fighter, patient)) > ARMS_LENGTH:
            raise Barred("too-far", "target", far=far, near=ARMS_LENGTH)
        _require_training(arena, fighter, "surgery", "action")


def take_up(arena: Arena, fighter: Fighter, item: str) -> None:
    """Take a spare weapon, or pick up what he has dropped. What he held is put away."""
    if item in fighter.dropped:
        fighter.dropped = without(fighter.dropped, item)
    elif item in fighter.spare:
        fighter.spare = without(fighter.spare, item)
    elif item != fighter.weapon:
        raise Barred("need-spare", "weapon")
    else:
        return
    if item in arena.rules.shields:
        if arena.weapon(fighter).hands == 2:
            raise Barred("two-hands", "weapon")
        if not arena.arm_is_free(fighter, "left"):
            raise Barred("shield-useless", "weapon")
        fighter.shield = item
        return
    if fighter.weapon != UNARMED:
        fighter.spare = (*fighter.spare, fighter.weapon)
    take_in_hand(arena, fighter, item)


def judge_check(arena: Arena, fighter: Fighter, check: CheckOrder) -> None:
    if arena.bouts(fighter.id) and not arena.rules.checks_in_melee:
        raise Barred("need-unengaged", "check")
    require_unbanned(arena, fighter, ["act"], "check")
    if check.skill is None and check.attribute is None:
        raise Barred("check-what", "check")
    if check.against == fighter.id:
        raise Barred("no-rival", "check", "against")
    _require_training(arena, fighter, check.skill, "check")


def _require_training(arena: Arena, fighter: Fighter, skill: Skill | None, key: str) -> None:
    if skill and not arena.rules.may_attempt(skill, fighter.skills.get(skill, 0)):
        raise Barred("untrained", key)
