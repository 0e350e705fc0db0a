"""A viewer's report as JSON data. The public one is what players check the dice with."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from voevoda.core.schema import dump
from voevoda.referee.game_log import dump_event
from voevoda.referee.player_report import PlayerReport, SeenCheck, SeenEvents, TurnReport

_UNDO_KEYS = ("kind", "turn", "why", "chain", "commitment")


def export(report: PlayerReport) -> dict[str, Any]:
    system, coming = report.system, report.coming
    winners = list(report.outcome.winners) if report.outcome else []
    shown = [(t.turn, seen) for t in report.turns for seen in (t.before, t.played, t.amendments)]
    rolled = [(t.turn, seen) for t in report.turns for seen in (t.before, *t.replaced, t.played)]
    if coming:
        pending = [(report.turn + 1, seen) for seen in (coming.entered, coming.waiting) if seen]
        shown, rolled = shown + pending, rolled + pending
    rolls = dict.fromkeys((turn, roll) for turn, seen in rolled for roll in seen.rolls)
    checks = [_check(c, is_undone=False) for _, seen in shown for c in seen.checks]
    checks += [_check(c, is_undone=True) for cs in report.undone_checks.values() for c in cs]
    return {
        "rules": system.name,
        "title": report.title,
        "viewer": report.viewer.id,
        "turn": report.turn,
        **({"start_turn": report.start_turn} if report.start_turn else {}),
        "over": report.outcome is not None,
        "winner": winners[0] if winners else None,
        "winners": winners,
        "draft": report.is_draft,
        "waiting": bool(coming and coming.waiting),
        "closed": report.closed,
        "house_rules": report.house_rules,
        "state": dump(system.view_type, report.view),
        "events": [event for turn, seen in shown for event in _events(report, turn, seen)],
        "rolls": [
            {"turn": turn, **asdict(roll), "faces": list(roll.faces)} for turn, roll in rolls
        ],
        **({"checks": checks} if checks else {}),
        "orders": list(_orders(report)),
        "turns": [_turn(turn) for turn in report.turns],
        "undos": [{key: getattr(undo, key) for key in _UNDO_KEYS} for undo in report.undos],
        "next_commitment": report.next_commitment,
        "spare_commitment": report.spare_commitment,
    }


def _events(report: PlayerReport, turn: int, seen: SeenEvents) -> Iterator[dict[str, Any]]:
    for event in seen.events:
        data = dump_event(event)
        if not report.viewer.is_gm:  # who else knows a thing is itself a secret
            del data["seen_by"], data["private_to"]
        yield {"turn": turn, **data}


def _check(check: SeenCheck, *, is_undone: bool) -> dict[str, Any]:
    rolls = [{"turn": check.turn, **asdict(r), "faces": list(r.faces)} for r in check.rolls]
    return {
        "turn": check.turn,
        "name": check.name,
        "who": check.event.who,
        "why": check.event.why,
        "passed": check.event.passed,
        "seed": check.seed,
        "origin": check.origin,
        "proven": check.proven,
        "undone": is_undone,
        "rolls": rolls,
    }


def _orders(report: PlayerReport) -> Iterator[dict[str, Any]]:
    order_type = report.system.order_type
    for status in report.coming.orders if report.coming else ():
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
