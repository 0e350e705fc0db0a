"""Every entry of the system, by the key that marks it."""

from collections.abc import Iterator
from dataclasses import replace

from voevoda.core.dice import Dice
from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg
from voevoda.core.turns import Change
from voevoda.systems.realm.abilities.world import open_turn
from voevoda.systems.realm.gm import characters, tournaments, treaties
from voevoda.systems.realm.gm.base import Entry
from voevoda.systems.realm.gm.results import BattleResult
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import World

ENTRY_TYPES: dict[str, type[Entry]] = {
    "battle": BattleResult,
    "absent": characters.Absent,
    "dead": characters.Dead,
    "heal": characters.Heal,
    "knight": characters.Knight,
    "appoint": characters.Appoint,
    "hit": characters.Hit,
    "finish": characters.Finish,
    "poison": characters.Poison,
    "stealth": characters.Stealth,
    "duel": characters.Duel,
    "tournament": tournaments.OpenTournament,
    "bout": tournaments.BoutResult,
    "war": treaties.War,
    "peace": treaties.Peace,
    "ally": treaties.Ally,
    "leave": treaties.Leave,
}


def apply(rules: Rules, world: World, entry: Entry, dice: Dice) -> Change[World]:
    entry.perform(turn := open_turn(rules, world, dice))
    turn.world.settle_castles()
    turn.run_rules()
    return Change(turn.world, turn.events)


def paused_faults(before: World, after: World, *, new_rules: bool) -> Iterator[Fault]:
    """While a turn waits, only its results and the clock may change.

    It is played again from its start, so a death, a peace or a modifier entered now would change
    battles that are already being fought.
    """
    if not before.paused or after.declared is not None:
        return
    if new_rules or replace(after, results=before.results, clock=before.clock) != before:
        yield illegal(Msg("realm-fault-paused"))
