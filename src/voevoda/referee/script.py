"""Playing the `turns` of a scenario."""

from collections.abc import Callable
from typing import Any

from pydantic import Field

from voevoda.core.faults import Fault, Refusal, collect, faults_under, refuse_errors, warning
from voevoda.core.limits import MAX_BOT_TURNS
from voevoda.core.messages import Msg
from voevoda.core.scenario import SuppliedFaces
from voevoda.core.schema import Model, parse
from voevoda.core.spelling import canonical
from voevoda.formats.files.attachments import Attachments
from voevoda.referee.bots import Bot, default_bot
from voevoda.referee.game import Game
from voevoda.referee.orders import split_amendments


class _Turn(Model):
    orders: dict[str, Any] = Field(default_factory=dict)
    dice: SuppliedFaces = Field(default_factory=dict)
    gm: tuple[Any, ...] = ()
    narration: str = ""


def script_of(game: Game) -> list[Any]:
    found = [turns for key, turns in game.info.scenario.items() if canonical(key) == "turns"]
    turns = (found[0] if found else None) or []
    return turns if isinstance(turns, list) else [turns]


def play_script(
    game: Game, last_post: Callable[[Game], str], files: Attachments = None
) -> list[Fault]:
    """Play until the script or the game ends, or a turn waits. Returns the warnings.

    `last_post` gives the text of the last turn, for the amendments that rewrite a part of it.
    """
    warnings = []
    for index, data in enumerate(script_of(game)):
        if game.head.wait is not None:
            warnings.append(warning(Msg("fault-script-waits"), "turns", index))
            break
        with faults_under("turns", index):
            found = _play_turn(game, data, last_post, files)
        warnings += [fault.under("turns", index) for fault in found]
    return warnings


def play_to_end(game: Game, bot: Bot = default_bot) -> list[Fault]:
    """Let bots play until the game ends or waits, or proves endless."""
    last = game.head.turn + MAX_BOT_TURNS
    while game.position.outcome is None and game.head.wait is None:
        if game.head.turn == last:
            return [warning(Msg("fault-endless", turns=MAX_BOT_TURNS))]
        game.turn(bot=bot)
    return []


def _play_turn(
    game: Game, data: Any, last_post: Callable[[Game], str], files: Attachments
) -> list[Fault]:
    data, key, amendments = split_amendments(game.position, data)
    turn = parse(_Turn, data)
    warnings: list[Fault] = []
    game.supply_faces(turn.dice)
    if turn.gm:
        with faults_under("gm"):
            warnings += game.enter(list(turn.gm), files)
    if game.position.outcome is not None and not turn.orders:
        return warnings if turn.gm else [warning(Msg("fault-game-over"))]
    errors: list[Fault] = []
    for who, orders in turn.orders.items():
        with collect(errors, "orders", who):
            found = game.submit(who, orders, over_seats=True, together=True)
            warnings += [fault.under("orders", who) for fault in found]
    refuse_errors(errors)
    if turn.narration:
        game.narrate(turn.narration, coming_turn=True)
    try:  # a script's later turns were written for the steps that follow
        warnings += [fault.under("dice") for fault in game.turn(most_steps=1)]
    except Refusal as refusal:
        raise Refusal(*(_placed(fault, turn) for fault in refusal.faults)) from None
    if key and amendments:
        with faults_under(key):
            warnings += game.amend("gm", amendments, last_post(game))
    return warnings


def _placed(fault: Fault, turn: _Turn) -> Fault:
    """Put a fault from resolving under `dice` or `orders`: its path starts at a roll or a side."""
    start = fault.path[0] if fault.path else None
    if start in turn.dice:
        return fault.under("dice")
    return fault.under("orders") if start in turn.orders else fault
