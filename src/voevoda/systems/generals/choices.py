"""An order built one legal field at a time."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from itertools import count
from typing import get_args

from voevoda.core.choices import YES, Choice, Draft, Option, first_unanswered
from voevoda.core.messages import Msg, Term, Text, signed
from voevoda.kit.decimals import exact
from voevoda.kit.pieces import options_of
from voevoda.systems.generals.mechanics.elements import limit_of
from voevoda.systems.generals.mechanics.forces import Field
from voevoda.systems.generals.mechanics.legality import MARCHES, is_locked, legal_strategies
from voevoda.systems.generals.mechanics.logistics import force_speed, limit_share
from voevoda.systems.generals.mechanics.targets import strategy_parts
from voevoda.systems.generals.orders import BOLDEST, Move
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup.roster import raise_unit
from voevoda.systems.generals.setup.scenario import UnitSheet
from voevoda.systems.generals.state import FIT
from voevoda.systems.generals.tables.numbers import total
from voevoda.systems.generals.tables.troops import OUTFIT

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
    for id_, hero in battle.fit_heroes(side).items() if rules.hero_risk else ():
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
    """A type, its outfit and a count, each only as far as the side's limit allows."""
    rules, battle, own = field.rules, field.battle, field.battle.sides[side]
    share = limit_share(rules, battle, side, draft["move"])
    kept = (unit for id_, unit in battle.active(side).items() if id_ != draft.get("disband.0"))
    used = share * sum(limit_of(rules, unit) for unit in kept)
    room = None if own.limit is None or rules.upkeep != "limit" else exact(own.limit) - used
    ids = (f"{side[:48]}_{number}" for number in count(1))
    id_ = next(id_ for id_ in ids if id_ not in battle.ids())
    sheet: dict[str, str] = {}

    def price(**more: str) -> Fraction:
        unit = raise_unit(rules, id_, side, UnitSheet.model_validate(sheet | more))
        return share * limit_of(rules, unit)

    for key, table in {"type": "type", **OUTFIT}.items():
        prices = {name: price(**{key: name}) for name in _on_offer(rules, key, own.unlocked)}
        options = tuple(
            Option(
                name, Term(f"generals-{table}", name), Msg("generals-ask-limit", limit=float(each))
            )
            for name, each in prices.items()
            if room is None or each <= room
        )
        prompt = Msg("generals-ask-hire" if key == "type" else f"generals-ask-{key}")
        yield Choice(f"hire.{id_}.{key}", prompt, "option", options, optional=True)
        if chosen := draft.get(f"hire.{id_}.{key}"):
            sheet[key] = chosen
        if not sheet:
            return
    most = min(room // price(), _MOST_HIRED) if room is not None and price() else _MOST_HIRED
    yield Choice(f"hire.{id_}.count", Msg("generals-ask-count"), "number", bounds=(1, most))


def _on_offer(rules: Rules, key: str, unlocked: Collection[str]) -> list[str]:
    if key == "type":
        return list(rules.templates)
    return [name for name in rules.names_for(key) if not is_locked(rules, key, name, unlocked)]
