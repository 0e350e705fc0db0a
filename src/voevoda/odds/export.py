"""Odds as JSON data. Keys may be added, and are never taken away."""

from dataclasses import asdict
from typing import Any

from voevoda.language.translator import Translator
from voevoda.odds.balance import Sweep
from voevoda.odds.battle import BattleOdds
from voevoda.odds.expression import Distribution
from voevoda.odds.luck import Luck
from voevoda.odds.order import Marks, OrderOdds
from voevoda.odds.report import OddsResult


def data(result: OddsResult, language: str) -> dict[str, Any]:
    if isinstance(result, Distribution):
        chances = {str(total): chance for total, chance in result.chances.items()}
        return {"method": "exact", "distribution": chances, "mean": result.mean}
    viewer = {"viewer": result.caption.viewer.id}
    match result:
        case BattleOdds():
            return _battle(result) | viewer
        case OrderOdds():
            return _order(result, Translator(language)) | viewer
        case Sweep():
            return _sweep(result) | viewer
        case Luck():
            return _luck(result) | viewer


def _method(odds: BattleOdds | OrderOdds) -> dict[str, Any]:
    if odds.runs is None:
        return {"method": "exact"}
    return {"method": "sampled", "runs": odds.runs, "error": odds.error}


def _battle(odds: BattleOdds) -> dict[str, Any]:
    figures = ("win", "draw", "turns", "survival")
    sampled = ("turns_error", "survival_error", "endless") if odds.runs else ()
    return _method(odds) | {name: getattr(odds, name) for name in (*figures, *sampled)}


def _order(odds: OrderOdds, translate: Translator) -> dict[str, Any]:
    def worded(marks: Marks) -> dict[str, float]:
        return {translate(mark): chance for mark, chance in marks}

    orders = {
        actor: {
            "order": translate(found.order),
            "chances": worded(found.marks),
            "variants": [
                {
                    "order": translate(variant.order),
                    "chances": worded(variant.marks),
                    "standing": variant.standing,
                    "given": variant.is_given,
                    "near_best": variant.is_near_best,
                }
                for variant in found.variants
            ],
        }
        for actor, found in odds.actors.items()
    }
    return _method(odds) | {"orders": orders, "foes_answer": odds.foes_answer}


def _sweep(sweep: Sweep) -> dict[str, Any]:
    return {
        "path": sweep.path,
        "side": sweep.side,
        "want": sweep.want,
        "nearest": sweep.points[sweep.best][0],
        "reached": sweep.is_reached,
        "points": [{"value": value, **_battle(odds)} for value, odds in sweep.points],
    }


def _luck(luck: Luck) -> dict[str, Any]:
    sides = {
        id_: {
            "percentile": None if side.percentile is None else 100 * side.percentile,
            "dice": [asdict(group) for group in side.groups],
            "by_turn": {turn: 100 * share for turn, share in side.by_turn.items()},
        }
        for id_, side in luck.sides.items()
    }
    return {"sides": sides, "supplied": luck.supplied}
