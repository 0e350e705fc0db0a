"""Drama spent after the roll: the exchange is played again with that instruction given."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from voevoda.core.choices import FormTemplate, Option
from voevoda.core.events import Event, Who, event
from voevoda.core.faults import Refusal, find, illegal
from voevoda.core.messages import Msg, Term, Text
from voevoda.core.schema import Id, Model
from voevoda.core.told import term_of
from voevoda.core.turns import PlayedTurn, Replay
from voevoda.core.viewers import Viewer
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.actions.drama import drama_fault
from voevoda.systems.duel.orders import NO_ORDER, Order
from voevoda.systems.duel.rules import Rules, Spend
from voevoda.systems.duel.state import Fight
from voevoda.systems.duel.view import View

AMENDMENT_KEY = "drama"

_Spend = Literal["boost", "soften", "rescue"]
_EFFECTS = {
    "boost": Msg("duel-effect-boost"),
    "soften": Msg("duel-effect-soften"),
    "rescue": Msg("duel-effect-rescue"),
}


class Amendment(Model):
    """Drama spent after the roll."""

    fighter: Id
    spend: _Spend


@event("amended", "duel-amended")
class Amended(Event):
    fighter: Who
    spend: Annotated[_Spend, term_of("duel-spend")]


def amend(
    rules: Rules, turn: PlayedTurn[Fight, Order], amendment: Amendment, viewer: Viewer
) -> Replay[Order]:
    id_, spend = amendment.fighter, amendment.spend
    if not rules.drama_after_roll:
        raise Refusal(illegal(Msg("duel-fault-amend-off")))
    fighter = find(turn.before.fighters, id_, "fighter")
    if not viewer.commands(fighter.side, id_):
        raise Refusal(illegal(Msg("duel-fault-amend-whose", name=id_), "fighter"))
    spent = [e for e in turn.events if isinstance(e, ev.DramaSpent) and e.fighter == id_]
    if any(e.spend == spend for e in spent):
        raise Refusal(illegal(Msg("duel-fault-amend-twice", name=id_), "spend"))
    occasion = next((e for e in turn.events if _calls_for(e, amendment)), None)
    if occasion is None:
        raise Refusal(illegal(Msg(f"duel-fault-amend-{spend}", name=id_), "spend"))
    # Points that the GM has awarded since the turn came too late for it.
    left = min(fighter.drama - sum(e.cost for e in spent), turn.now.fighters[id_].drama)
    if fault := drama_fault(rules.drama_costs[_price(rules, amendment, occasion)], left):
        raise Refusal(fault.under("spend"))

    given = turn.orders.get(fighter.side, {})
    order = given.get(id_, NO_ORDER)
    order = order.model_copy(update={"drama": (*order.drama, spend)})
    orders = {**turn.orders, fighter.side: {**given, id_: order}}
    return Replay(orders, events=[Amended(seen_by=None, fighter=id_, spend=spend)])


def forms(rules: Rules, view: View, viewer: Viewer, post: str) -> Iterator[FormTemplate]:
    for id_, fighter in view.fighters.items():
        if rules.drama_after_roll and viewer.commands(fighter.side, id_) and fighter.drama:
            title = Msg("duel-drama-left", name=fighter.name, left=fighter.drama)
            yield FormTemplate(title, {"fighter": id_}, {"spend": tuple(_spends(rules))})


def _spends(rules: Rules) -> Iterator[Option]:
    for spend in get_args(_Spend):
        cost: Text = rules.drama_costs[spend]
        if spend == "soften":
            cost = Msg("duel-soften-price", cost=cost, lethal=rules.drama_costs["soften_lethal"])
        price = Msg("duel-drama-price", cost=cost)
        yield Option(spend, Term("duel-spend", spend), price, _EFFECTS[spend])


def _calls_for(occasion: Event, amendment: Amendment) -> bool:
    id_ = amendment.fighter
    if amendment.spend == "boost":
        return f"{id_}.attack" in occasion.rolls or f"{id_}.check" in occasion.rolls
    if amendment.spend == "soften":
        return isinstance(occasion, ev.Hit) and occasion.fighter == id_ and occasion.level > 0
    return isinstance(occasion, ev.StatusChanged) and (occasion.fighter, occasion.status) == (
        id_,
        "dead",
    )


def _price(rules: Rules, amendment: Amendment, occasion: Event) -> Spend:
    if not isinstance(occasion, ev.Hit):
        return amendment.spend
    lethal = rules.locations[occasion.location].lethal_level(occasion.type)
    return "soften_lethal" if occasion.level >= lethal else "soften"
