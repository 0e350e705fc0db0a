"""What a battle's game means for the ledger."""

from dataclasses import replace

from voevoda.campaign.state import Engagement, Result
from voevoda.core.quartermaster import Fate
from voevoda.core.schema import dump, parse
from voevoda.core.turns import Outcome
from voevoda.kit.extras import Scenes
from voevoda.referee.effects import lasting_state
from voevoda.referee.game import Game
from voevoda.referee.scenes import with_scene_ended
from voevoda.registry import quartermaster_class


def read_result(game: Game, battle: Engagement) -> Result | None:
    """None while it runs. A result that the ledger holds stands until the game says otherwise."""
    with game.reading() as log:
        if not game.is_over:
            return None
        position, head, held = game.position, log.head(), battle.result
        mark = log.journal.get(head.position).hash
        if held and held.position == mark:
            return held
        if (outcome := position.outcome) is None:  # the GM closed it, and nobody has won
            outcome = Outcome()
            position = replace(position, state=position.system.declare(position.state, outcome))
        master = quartermaster_class(battle.rules)(position.system.rules)
        found = Result(outcome.winners, master.aftermath(lasting_state(position), battle.troops))
        if held and held.position is None and _says_the_same(held, found):
            return held
        if not isinstance(position.system, Scenes):
            return _as_stored(found)
        after, events = with_scene_ended(log, head, position, battle.title)
    ended, news = master.aftermath(lasting_state(after), battle.troops), master.news(events)
    fates = {id_: replace(fate, news=news.get(id_, ())) for id_, fate in ended.fates.items()}
    found = Result(outcome.winners, replace(ended, fates=fates), mark)
    return held if held and _says_the_same(held, found) else _as_stored(found)


def _as_stored(result: Result) -> Result:
    """As it would be read back from the ledger, so that the two can be compared."""
    return parse(Result, dump(Result, result))


def _says_the_same(held: Result, found: Result) -> bool:
    then, now = held.aftermath, _as_stored(found).aftermath
    fates = {id_: _as_known_then(fate, then.fates.get(id_)) for id_, fate in now.fates.items()}
    return (found.winners, replace(now, fates=fates)) == (held.winners, then)


def _as_known_then(now: Fate, then: Fate | None) -> Fate:
    """A later release may keep more of a condition, and heal it otherwise. That is no change."""
    if then is None:
        return now
    now = replace(now, news=then.news)  # the GM may have ended the scene himself since
    if not (then.condition and now.condition) or now.condition.keys() <= then.condition.keys():
        return now
    condition = {key: value for key, value in now.condition.items() if key in then.condition}
    return replace(now, condition=condition, days_to_heal=then.days_to_heal)
