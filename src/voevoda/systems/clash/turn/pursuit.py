"""The winner runs down what is left of the loser."""

from voevoda.core.dice import Dice
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.clash.events.aftermath import NoPursuit, Pursued
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Unit
from voevoda.systems.clash.turn.context import Round, ranked


def pursue(round_: Round, winner: str) -> None:
    battle, order = round_.battle, round_.orders[winner]
    loser = battle.enemy_of(winner)
    quarry = {id_: unit for id_, unit in battle.army(loser).items() if unit.status != "destroyed"}
    if not quarry:
        return
    screened = any(unit.is_swift for unit in battle.active_units(loser).values())
    pursuers = {
        id_: unit
        for id_, unit in battle.active_units(winner).items()
        if unit.is_swift or not screened
        if round_.rules.engines_pursue or not _is_engine(round_.rules, unit)
    }
    if not pursuers and not screened:
        return
    if not order.pursue or not pursuers:
        round_.events.append(NoPursuit(side=winner, why="screened" if order.pursue else "declined"))
        return
    terms = _modifiers(round_, loser, screened)
    targets = (round_.rules.pursuit[unit.class_] for unit in pursuers.values())
    needs = tuple(min(20, max(1, target - total(terms))) for target in targets)
    rolls = tuple(f"{id_}.pursuit" for id_ in pursuers)
    if screened:
        order_of_capture = ranked(quarry, round_.orders[loser].losses)
    else:
        order_of_capture = ranked(quarry, order.catch, strongest=True)
    caught = tuple(order_of_capture[: round_.dice.outcome(_catches, rolls, needs)])
    for unit in pursuers.values():
        unit.seen = True
    round_.events.append(
        Pursued(
            side=winner,
            rolls=rolls,
            screened=screened,
            pursuers=tuple(pursuers),
            needs=needs,
            terms=terms,
            caught=caught,
        )
    )
    round_.lose_units(caught, "destroyed")


def longest_head_start(rules: Rules) -> int:
    """The rounds after which an evader's start can change no pursuer's chance any more."""
    bonuses = (0, rules.pursuit_modifiers["no_cavalry"])
    needs = [target - bonus for target in rules.pursuit.values() for bonus in bonuses]
    return max(20 - min(needs), max(needs) - 1)


def _is_engine(rules: Rules, unit: Unit) -> bool:
    attacks = filter(None, (unit.record.melee, unit.record.ranged))
    return any(rules.weapon_named(attack.weapon).siege for attack in attacks)


def _catches(dice: Dice, rolls: tuple[str, ...], needs: tuple[int, ...]) -> int:
    pairs = zip(rolls, needs, strict=True)
    return sum(dice.successes(name, 1, 20, at_least=need) for name, need in pairs)


def _modifiers(round_: Round, loser: str, screened: bool) -> Terms:
    rules, battle = round_.rules, round_.battle
    had_cavalry = any(unit.is_swift for unit in battle.army(loser).values())
    exposed = not screened and (had_cavalry or rules.pursuit_bonus_if_never_mounted)
    head_start = battle.rounds * (battle.sides[loser].stance == "evasive")
    return nonzero(
        ("no_cavalry", rules.pursuit_modifiers["no_cavalry"] * exposed),
        ("evasive", rules.pursuit_modifiers["evasive_per_round"] * head_start),
    )
