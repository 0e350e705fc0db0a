"""What a spell does."""

from voevoda.kit.geometry import hexes
from voevoda.systems.skirmish.events import Save, SpellCast
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.magic import castable_spells, is_spell_wasted, spell_mark
from voevoda.systems.skirmish.mechanics.reach import can_target
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.tables.spells import Spell
from voevoda.systems.skirmish.turn.phase import Phase


def obstacle(board: Board, caster: Unit, name: str, target: Unit) -> str | None:
    """The message that says why the spell can't be cast from where the caster stands."""
    spell = board.rules.spells[name]
    if name not in castable_spells(board.rules, caster):
        return "skirmish-failed-cannot_cast"
    if not can_target(board, caster.side, target):
        return "skirmish-failed-target_gone"
    if hexes.distance(caster.hex, target.hex) > spell.range:
        return "skirmish-failed-out_of_reach"
    if spell.radius:
        return None
    if _is_walled_off(board, caster, spell, target):
        return "skirmish-failed-behind_walls"
    return (
        "skirmish-failed-already_affected" if is_spell_wasted(board.rules, name, target) else None
    )


def _is_walled_off(board: Board, caster: Unit, spell: Spell, target: Unit) -> bool:
    if board.rules.spells_ignore_walls or spell.target == "friend":
        return False
    return board.is_high(target.hex) and not board.is_high(caster.hex)


def cast(phase: Phase, id_: str, name: str, target: str) -> None:
    round_, board = phase.round, phase.round.board
    caster, centre, spell = board.units[id_], board.units[target], board.rules.spells[name]
    hostile, magic = spell.target == "enemy", caster.magic or 0
    caught = caught_by(board, caster, name, target)
    # Only those in sight decide whether the die is rolled, or the roll would betray the hidden.
    is_rolled = hostile and (spell.radius or not _is_immune(board, centre, spell))
    rolls = (f"{id_}.cast",) if is_rolled else ()
    if hostile:
        round_.reveal(id_)
    power = magic + sum(round_.dice.total(roll, 1, 6) for roll in rolls)
    round_.events.append(
        SpellCast(
            seen_by=board.audience(centre),
            rolls=rolls,
            unit=id_,
            unit_seen_by=board.audience(caster),
            spell=name,
            target=target,
            at=caster.hex,
            target_at=centre.hex,
            magic=magic,
        )
    )
    for victim in caught:
        if _takes_hold(phase, victim, spell, power):
            _affect(phase, victim, name, spell, spell.amount(magic))
            round_.abilities.carry(f"spells:{name}", id_, victim)


def caught_by(board: Board, caster: Unit, name: str, target: str) -> list[str]:
    """Whom the spell reaches, if it is centred on the target."""
    rules, spell = board.rules, board.rules.spells[name]
    if not spell.radius:
        return [target]
    hits_all = spell.target == "enemy" and rules.blasts_hit_friends
    is_for_friends = spell.target == "friend" and spell.stat != "invisible"
    near = board.units_near(board.units[target].hex, spell.radius)
    return [
        id_
        for id_, unit in ((id_, board.units[id_]) for id_ in near)
        if (hits_all or board.battle.allied(caster.side, unit.side) == is_for_friends)
        and not is_spell_wasted(rules, name, unit)
        and not _is_walled_off(board, caster, spell, unit)
    ]


def _is_immune(board: Board, unit: Unit, spell: Spell) -> bool:
    is_barred = spell.target == "enemy" or board.rules.immunity_stops_friends
    return is_barred and spell.level == 1 and "immunity" in unit.conditions


def _takes_hold(phase: Phase, id_: str, spell: Spell, power: int) -> bool:
    round_, unit = phase.round, phase.round.board.units[id_]
    seen_by = round_.board.audience(unit)
    if _is_immune(round_.board, unit, spell):
        round_.events.append(Save(seen_by=seen_by, unit=id_, saves=None, result="immune"))
        return False
    if spell.target == "friend":
        return True
    roll = f"{id_}.save"
    fails = not round_.dice.successes(roll, 1, 6, at_least=power - unit.saves)
    round_.events.append(
        Save(
            seen_by=seen_by,
            rolls=(roll,),
            unit=id_,
            saves=unit.saves,
            result="struck" if fails else "saved",
        )
    )
    return fails


def _affect(phase: Phase, id_: str, name: str, spell: Spell, amount: int) -> None:
    if spell.stat == "invisible":
        phase.revealed.append(id_)
    elif spell.stat == "hp":
        (phase.healing if amount > 0 else phase.damage)[id_] += abs(amount)
    elif spell.stat is not None:
        phase.round.board.units[id_].mark(spell_mark(name))
        phase.modify(id_, spell.stat, amount)
