"""What a spell does."""

from voevoda.kit.abilities.state import bonuses_of
from voevoda.kit.geometry import hexes
from voevoda.kit.terms import Terms, total
from voevoda.systems.skirmish.events import Save, SpellCast
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.magic import castable_spells, is_spell_wasted, spell_mark
from voevoda.systems.skirmish.mechanics.reach import can_target
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.tables.spells import Spell
from voevoda.systems.skirmish.turn.context import Round
from voevoda.systems.skirmish.turn.phase import Phase


def obstacle(board: Board, caster: Unit, name: str, target: Unit) -> str | None:
    """The message that says why the spell can't be cast from where the caster stands."""
    spell = board.rules.spells[name]
    if name not in castable_spells(board.rules, caster):
        return "skirmish-failed-cannot_cast"
    is_a_friend = board.battle.allied(caster.side, target.side)  # it may have changed sides
    if not can_target(board, caster.side, target) or is_a_friend != (spell.target == "friend"):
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
    hostile, tags = spell.target == "enemy", _tags(name, spell)
    caught = caught_by(board, caster, name, target)
    # Only those in sight decide whether the die is rolled, or the roll would betray the hidden.
    is_rolled = hostile and (spell.radius or not ward_against(board, centre, name))
    rolls = (f"{id_}.cast",) if is_rolled else ()
    if hostile:
        round_.reveal(id_)
    magic, by_rules = _for_this_spell(round_, "casts", id_, target, tags, "magic")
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
            by_rules=by_rules,
        )
    )
    for victim in caught:
        if _takes_hold(round_, id_, victim, name, power):
            _affect(phase, id_, victim, name, spell.amount(magic))
            round_.abilities.carry(f"spells:{name}", id_, victim, tags=tags)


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


def _tags(name: str, spell: Spell) -> list[str]:
    return ["spell", name, *filter(None, [spell.kind])]


def _for_this_spell(
    round_: Round, moment: str, id_: str, other: str, tags: list[str], figure: str
) -> tuple[int, Terms]:
    """The unit's figure as rules leave it for this once, and their shares in it."""
    unit, abilities = round_.board.units[id_], round_.abilities
    value: int = getattr(unit, figure) or 0
    if not abilities.is_on:
        return value, ()
    abilities.disclose_figures(id_, figure)
    added = abilities.values(moment, id_, other, tags, **{figure: value}).get(figure, ())
    return value + total(added), bonuses_of(unit, figure) + added


def ward_against(board: Board, unit: Unit, name: str) -> str | None:
    """The power that keeps the spell off the unit altogether."""
    if not (unit.conditions or unit.traits or unit.rule_state):
        return None
    spell = board.rules.spells[name]
    wards = [f"immune:{name}"]
    if spell.target == "enemy" or board.rules.immunity_stops_friends:
        wards += [f"immune:{tag}" for tag in _tags(name, spell)] + ["warded"] * (spell.level == 1)
    return next((ward for ward in wards if board.rules.has_power(unit, ward)), None)


def _takes_hold(round_: Round, caster: str, id_: str, name: str, power: int) -> bool:
    unit, spell = round_.board.units[id_], round_.board.rules.spells[name]
    seen_by = round_.board.audience(unit)
    if ward := ward_against(round_.board, unit, name):
        round_.shows_power(id_, ward)
        round_.events.append(Save(seen_by=seen_by, unit=id_, saves=None, result="immune"))
        return False
    if spell.target == "friend":
        return True
    saves, by_rules = _for_this_spell(round_, "resists", id_, caster, _tags(name, spell), "saves")
    roll = f"{id_}.save"
    fails = not round_.dice.successes(roll, 1, 6, at_least=power - saves)
    round_.events.append(
        Save(
            seen_by=seen_by,
            rolls=(roll,),
            unit=id_,
            saves=saves,
            by_rules=by_rules,
            result="struck" if fails else "saved",
        )
    )
    return fails


def _affect(phase: Phase, caster: str, id_: str, name: str, amount: int) -> None:
    spell = phase.round.board.rules.spells[name]
    if spell.stat == "invisible":
        phase.revealed.append(id_)
    elif spell.stat == "hp" and amount > 0:
        phase.healing[id_] += amount
    elif spell.stat == "hp":
        phase.harm(id_, -amount, caster, _tags(name, spell))
    elif spell.stat is not None:
        phase.round.board.units[id_].mark(spell_mark(name))
        phase.modify(id_, spell.stat, amount)
