"""Every entry of the system, by the key that marks it."""

from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.core.turns import Change
from voevoda.systems.realm.gm import characters, tournaments, treaties
from voevoda.systems.realm.gm.entry import Entry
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
    "bout": tournaments.Bout,
    "war": treaties.War,
    "peace": treaties.Peace,
    "ally": treaties.Ally,
    "leave": treaties.Leave,
}


def apply(rules: Rules, world: World, entry: Entry) -> Change[World]:
    # A waiting turn is played again from its start, so a death or a peace entered now would
    # undo battles that are already being fought.
    if world.paused and not isinstance(entry, BattleResult):
        raise Refusal(illegal(Msg("realm-fault-paused")))
    world = world.copy()
    events = list(entry.act(rules, world))
    world.settle_castles()
    return Change(world, events)
