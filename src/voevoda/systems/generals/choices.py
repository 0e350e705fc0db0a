"""An order built one legal field at a time."""

from collections.abc import Iterator
from itertools import count
from typing import get_args

from voevoda.core.choices import YES, Choice, Draft, Option, first_unanswered
from voevoda.core.messages import Msg, Term, Text, signed
from voevoda.kit.decimals import exact
from voevoda.kit.pieces import options_of
from voevoda.systems.generals.mechanics.elements import limit_of
from voevoda.systems.generals.mechanics.forces import Field
from voevoda.systems.generals.mechanics.legality import MARCHES, legal_strategies
from voevoda.systems.generals.mechanics.logistics import force_speed
from voevoda.systems.generals.mechanics.targets import strategy_parts
from voevoda.systems.generals.orders import BOLDEST, Move
from voevoda.systems.generals.roster import raise_unit
from voevoda.systems.generals.scenario import UnitSheet
from voevoda.systems.generals.state import FIT
from voevoda.systems.generals.tables.numbers import total

_MOST_HIRED = 100  # elements of a type that a form offers when there is no cap


def next_choice(field: Field, side: str, draft: Draft) -> Choice | None:
    if field.battle.phase == "over":
        return None
    listing = _day_choices if field.battle.phase == "campaign" else _round_choices
    return first_unanswered(listing(field, side, draft), draft)


def _round_choices(field: Field, side: str, draft: Draft) -> Iterator[Choice]:
    rules, battle = field.rules, field.battle
    legal = tuple(
        Option(name, Term("generals-strategy", name), _known_modifier(field, side, name))
        for name in legal_strategies(field, side)
    )
    yield Choice("strategy", Msg("generals-ask-strategy"), "option", legal)
    risks = (-BOLDEST, BOLDEST)
    if battle.sides[side].commander in FIT:
        yield Choice("risk", Msg("generals-ask-risk"), "number", bounds=risks, optional=True)
    for id_, hero in battle.fit_heroes(side).items():
        prompt = Msg("generals-ask-hero", name=hero.name)
        yield Choice(f"heroes.{id_}", prompt, "number", bounds=risks, optional=True)
    others = tuple(option for option in legal if option.value not in ("parley", draft["strategy"]))
    if others and not rules.strategies[draft["strategy"]].slow:
        yield Choice("if_slow", Msg("generals-ask-if_slow"), "option", others, optional=True)
    if draft["strategy"] != "parley":
        yield Choice("accept_parley", Msg("generals-ask-parley"), "option", YES, optional=True)
    wishes = ("pursue", "hold", "none") if rules.pursuit == "choice" else ("pursue", "none")
    options = tuple(Option(wish, Msg(f"generals-wish-{wish}")) for wish in wishes)
    yield Choice("pursuit", Msg("generals-ask-pursuit"), "option", options, optional=True)


def _known_modifier(field: Field, side: str, name: str) -> Text | None:
    """Without superiority, which the side can only guess at."""
    parts = strategy_parts(field, side, name, "attack")
    return None if name == "parley" else signed(total(p for p in parts if p.what != "suits_plan"))


def _day_choices(field: Field, side: str, draft: Draft) -> Iterator[Choice]:
    rules, active = field.rules, field.battle.active(side)
    can_march = bool(force_speed(rules, field.battle, side))
    moves = (move for move in get_args(Move) if can_march or move not in MARCHES)
    options = tuple(Option(move, Msg(f"generals-move-{move}")) for move in moves)
    yield Choice("move", Msg("generals-ask-move"), "option", options)
    if len(active) > 1:
        units = options_of(active)
        yield Choice("disband.0", Msg("generals-ask-disband"), "unit", units, optional=True)
    yield from _hire_choices(field, side, draft)


def _hire_choices(field: Field, side: str, draft: Draft) -> Iterator[Choice]:
    rules, battle, cap = field.rules, field.battle, field.battle.sides[side].limit
    kept = (unit for id_, unit in battle.active(side).items() if id_ != draft.get("disband.0"))
    used = sum(limit_of(rules, unit) for unit in kept)
    affordable = {}
    for name in rules.templates:
        each = limit_of(rules, raise_unit(rules, name, side, UnitSheet(type=name)))
        is_capped = cap is not None and rules.upkeep == "limit"
        room = exact(cap or 0) - used if is_capped else each * _MOST_HIRED
        if room >= each:
            affordable[name] = each, min(room // each, _MOST_HIRED) if each else _MOST_HIRED
    if not affordable:
        return
    ids = (f"{side[:48]}_{number}" for number in count(1))
    key = f"hire.{next(id_ for id_ in ids if id_ not in battle.ids())}"
    options = tuple(
        Option(name, Term("generals-type", name), Msg("generals-ask-limit", limit=float(each)))
        for name, (each, _) in affordable.items()
    )
    yield Choice(f"{key}.type", Msg("generals-ask-hire"), "option", options, optional=True)
    if chosen := draft[f"{key}.type"]:
        bounds = (1, affordable[chosen][1])
        yield Choice(f"{key}.count", Msg("generals-ask-count"), "number", bounds=bounds)
