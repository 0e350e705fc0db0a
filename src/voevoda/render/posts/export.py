"""A viewer's account as JSON data. The public one is what players check the dice with."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from voevoda.core.schema import dump
from voevoda.referee.game_log import dump_event
from voevoda.referee.player_report import PlayerReport, Seen, TurnReport

_OF_AN_UNDO = ("kind", "turn", "why", "chain", "commitment")


def export(account: PlayerReport) -> dict[str, Any]:
    system, coming = account.system, account.coming
    winners = list(account.outcome.winners) if account.outcome else []
    told = [(t.turn, seen) for t in account.turns for seen in (t.before, t.played, t.amendments)]
    rolled = [(t.turn, seen) for t in account.turns for seen in (t.before, *t.replaced, t.played)]
    if coming:
        pending = [(account.turn + 1, seen) for seen in (coming.entered, coming.waiting) if seen]
        told, rolled = told + pending, rolled + pending
    rolls = dict.fromkeys((turn, roll) for turn, seen in rolled for roll in seen.rolls)
    return {
        "rules": system.name,
        "title": account.title,
        "viewer": account.viewer.id,
        "turn": account.turn,
        "over": account.outcome is not None,
        "winner": winners[0] if winners else None,
        "winners": winners,
        "draft": account.is_draft,
        "waiting": bool(coming and coming.waiting),
        "closed": account.closed,
        "house_rules": account.house_rules,
        "state": dump(system.view_type, account.view),
        "events": [event for turn, seen in told for event in _events(account, turn, seen)],
        "rolls": [
            {"turn": turn, **asdict(roll), "faces": list(roll.faces)} for turn, roll in rolls
        ],
        "orders": list(_orders(account)),
        "turns": [_turn(turn) for turn in account.turns],
        "undos": [{key: getattr(undo, key) for key in _OF_AN_UNDO} for undo in account.undos],
        "next_commitment": account.next_commitment,
        "spare_commitment": account.spare_commitment,
    }


def _events(account: PlayerReport, turn: int, seen: Seen) -> Iterator[dict[str, Any]]:
    for event in seen.events:
        data = dump_event(event)
        if not account.viewer.is_gm:  # who else knows a thing is itself a secret
            del data["seen_by"], data["private_to"]
        yield {"turn": turn, **data}


def _orders(account: PlayerReport) -> Iterator[dict[str, Any]]:
    order_type = account.system.order_type
    for status in account.coming.orders if account.coming else ():
        yield {
            "side": status.side,
            "seat": status.holder,
            "actor": status.actor,
            "status": status.status,
            "order": None
            if status.order is None
            else dump(order_type, status.order, as_typed=True),
        }


def _turn(turn: TurnReport) -> dict[str, Any]:
    return {
        "turn": turn.turn,
        "commitment": turn.commitment,
        "seed": turn.seed,
        "seed_origin": turn.seed_origin,
        "other_commitments": list(turn.other_commitments),
        "words": turn.words,
        "proven": turn.proven,
        "redone": turn.redone,
        "corrected": turn.corrected,
        "resupplied": turn.resupplied,
        "bot_seats": list(turn.bot_seats),
        "narration": turn.narration,
        "chain": turn.chain,
        "earlier_chains": list(turn.earlier_chains),
        "amended": [list(change) for change in turn.amended_faces],
    }
