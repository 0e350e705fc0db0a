"""Reading a finished battle's result from its game file."""

from dataclasses import replace

from voevoda.campaign.state import BattleRecord, Result
from voevoda.core.quartermaster import Fate
from voevoda.core.schema import dump, parse
from voevoda.core.turns import Outcome
from voevoda.kit.extras import Scenes
from voevoda.referee.effects import lasting_state
from voevoda.referee.game import Game
from voevoda.referee.scenes import with_scene_ended
from voevoda.registry import quartermaster_class


def read_result(game: Game, battle: BattleRecord) -> Result | None:
    """None while the battle runs. A stored result is kept unless the game now contradicts it."""
    with game.reading() as log:
        if not game.is_over:
            return None
        position, head, stored = game.position, log.head(), battle.result
        position_hash = log.journal.get(head.position).hash
        if stored and stored.position == position_hash:
            return stored
        if (outcome := position.outcome) is None:  # the GM closed it, and nobody has won
            outcome = Outcome()
            position = replace(position, state=position.system.declare(position.state, outcome))
        quartermaster = quartermaster_class(battle.rules)(position.system.rules)
        found = Result(
            outcome.winners, quartermaster.aftermath(lasting_state(position), battle.troops)
        )
        if stored and stored.position is None and _is_same_result(stored, found):
            return stored
        if not isinstance(position.system, Scenes):
            return _as_stored(found)
        after, events = with_scene_ended(log, head, position, battle.title)
    ended = quartermaster.aftermath(lasting_state(after), battle.troops)
    news = quartermaster.news(events)
    fates = {id_: replace(fate, news=news.get(id_, ())) for id_, fate in ended.fates.items()}
    found = Result(outcome.winners, replace(ended, fates=fates), position_hash)
    return stored if stored and _is_same_result(stored, found) else _as_stored(found)


def _as_stored(result: Result) -> Result:
    """As it would be read back from the ledger, so that the two can be compared."""
    return parse(Result, dump(Result, result))


def _is_same_result(stored: Result, found: Result) -> bool:
    then, now = stored.aftermath, _as_stored(found).aftermath
    fates = {id_: _comparable_to(fate, then.fates.get(id_)) for id_, fate in now.fates.items()}
    return (found.winners, replace(now, fates=fates)) == (stored.winners, then)


def _comparable_to(now: Fate, then: Fate | None) -> Fate:
    """`now`, without what a later release adds: more keys in a condition, another healing time.

    Those must not count as a changed result.
    """
    if then is None:
        return now
    now = replace(now, news=then.news)  # the GM may have ended the scene himself since
    if not (then.condition and now.condition) or now.condition.keys() <= then.condition.keys():
        return now
    condition = {key: value for key, value in now.condition.items() if key in then.condition}
    return replace(now, condition=condition, days_to_heal=then.days_to_heal)
