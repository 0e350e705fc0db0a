"""The winner runs down what is left of the loser."""

from voevoda.core.dice import Dice
from voevoda.kit.abilities.state import bonuses_of
from voevoda.kit.army.classes import is_foot
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.clash.events.aftermath import NoPursuit, Pursued
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.turn.context import Round, ranked


def pursue(round_: Round, winner: str) -> None:
    rules, battle, order = round_.rules, round_.battle, round_.orders[winner]
    loser = battle.enemy_of(winner)
    quarry = {id_: unit for id_, unit in battle.army(loser).items() if unit.status != "destroyed"}
    if round_.engine is not None and order.pursue:
        quarry = {id_: u for id_, u in quarry.items() if not round_.has_power(id_, "uncatchable")}
    if not quarry:
        return
    screened = any(_is_swift(round_, id_) for id_ in battle.active_units(loser))
    pursuers = {
        id_: unit
        for id_, unit in battle.active_units(winner).items()
        if not screened or _is_swift(round_, id_)
        if rules.engines_pursue or not rules.is_siege_engine(unit)
        if not (order.pursue and round_.has_power(id_, "cannot:pursue"))
    }
    if not pursuers and not screened:
        return
    if not order.pursue or not pursuers:
        round_.events.append(NoPursuit(side=winner, why="screened" if order.pursue else "declined"))
        return
    terms = _modifiers(round_, loser, screened)
    for unit in pursuers.values():
        unit.seen = True
    own = {id_: _own_modifiers(round_, id_, loser) for id_ in pursuers}
    targets = (rules.pursuit[unit.class_] - total(own[id_]) for id_, unit in pursuers.items())
    needs = tuple(min(20, max(1, target - total(terms))) for target in targets)
    rolls = tuple(f"{id_}.pursuit" for id_ in pursuers)
    if screened:
        order_of_capture = ranked(quarry, round_.orders[loser].losses)
    else:
        order_of_capture = ranked(quarry, order.catch, strongest=True)
    caught = tuple(order_of_capture[: round_.dice.outcome(_catches, rolls, needs)])
    round_.events.append(
        Pursued(
            side=winner,
            rolls=rolls,
            screened=screened,
            pursuers=tuple(pursuers),
            needs=needs,
            terms=terms,
            caught=caught,
            own_terms=tuple(own.values()) if any(own.values()) else (),
        )
    )
    round_.lose_units(caught, "destroyed", winner)


def longest_head_start(rules: Rules) -> int:
    """The rounds after which an evader's start can change no pursuer's chance any more."""
    bonuses = (0, rules.pursuit_modifiers["no_cavalry"])
    needs = [target - bonus for target in rules.pursuit.values() for bonus in bonuses]
    return max(20 - min(needs), max(needs) - 1)


def _is_swift(round_: Round, id_: str) -> bool:
    return not is_foot(round_.battle.units[id_].class_) or round_.has_power(id_, "swift")


def _own_modifiers(round_: Round, id_: str, loser: str) -> Terms:
    if round_.engine is None:
        return ()
    round_.disclose(id_, "pursuit", openly=True)
    terms = bonuses_of(round_.battle.units[id_], "pursuit")
    return terms + round_.engine.values("pursues", id_, loser, pursuit=total(terms)).get(
        "pursuit", ()
    )


def _catches(dice: Dice, rolls: tuple[str, ...], needs: tuple[int, ...]) -> int:
    pairs = zip(rolls, needs, strict=True)
    return sum(dice.successes(name, 1, 20, at_least=need) for name, need in pairs)


def _modifiers(round_: Round, loser: str, screened: bool) -> Terms:
    rules, battle = round_.rules, round_.battle
    had_cavalry = any(map(rules.is_swift, battle.army(loser).values()))
    exposed = not screened and (had_cavalry or rules.pursuit_bonus_if_never_mounted)
    head_start = battle.rounds * (battle.sides[loser].stance == "evasive")
    return nonzero(
        ("no_cavalry", rules.pursuit_modifiers["no_cavalry"] * exposed),
        ("evasive", rules.pursuit_modifiers["evasive_per_round"] * head_start),
    )
