"""What a battle's game means for the ledger."""

from dataclasses import replace
from typing import Any

from voevoda.campaign.books import Engagement, Result
from voevoda.core.dice.sampled import Sampled
from voevoda.core.quartermaster import Aftermath, Fate, Quartermaster
from voevoda.core.schema import dump, parse
from voevoda.core.turns import Outcome
from voevoda.referee.effects import lasting_state
from voevoda.referee.entries import apply_entry
from voevoda.referee.game import Game
from voevoda.referee.position import Position
from voevoda.referee.scenes import scene_so_far
from voevoda.registry import quartermaster_class


def read_result(game: Game, battle: Engagement) -> Result | None:
    """None while it runs. A result that the ledger holds stands until the game says otherwise."""
    with game.reading() as book:
        if not game.is_over:
            return None
        position = game.position
        if (outcome := position.outcome) is None:  # the GM closed it, and nobody has won
            outcome = Outcome()
            position = replace(position, state=position.system.declare(position.state, outcome))
        master = quartermaster_class(battle.rules)(position.system.rules)
        played, held = _aftermath(master, position, battle), battle.result
        if held and held.winners == outcome.winners and _says_the_same(held, played):
            return held
        if (key := position.system.scene_entry) is None:
            return Result(outcome.winners, played)
        # The game is left as it is, and its own seed gives the same dice at every reading.
        desk = book.desk()
        entry, dice = {key: battle.title}, Sampled(book.lot(desk.turn + 1).seed)
        after, events = apply_entry(position, entry, dice, lambda: scene_so_far(book, desk))
    ended, news = _aftermath(master, after, battle), master.news(events)
    fates = {id_: replace(fate, news=news.get(id_, ())) for id_, fate in ended.fates.items()}
    return Result(outcome.winners, replace(ended, fates=fates), played)


def _aftermath(
    master: Quartermaster[Any, Any], position: Position, battle: Engagement
) -> Aftermath:
    """As it would be read back from the ledger, so that the two can be compared."""
    found = master.aftermath(lasting_state(position), battle.troops)
    return parse(Aftermath, dump(Aftermath, found))


def _says_the_same(held: Result, now: Aftermath) -> bool:
    then = held.as_played or held.aftermath
    fates = {id_: _as_known_then(fate, then.fates.get(id_)) for id_, fate in now.fates.items()}
    return replace(now, fates=fates) == then


def _as_known_then(now: Fate, then: Fate | None) -> Fate:
    """A later release may keep more of a condition, and heal it otherwise. That is no news."""
    if (
        not (then and then.condition and now.condition)
        or now.condition.keys() <= then.condition.keys()
    ):
        return now
    condition = {key: value for key, value in now.condition.items() if key in then.condition}
    return replace(now, condition=condition, days_to_heal=then.days_to_heal)
