"""Drama spent after the roll: the exchange is played again with that instruction given."""

from collections.abc import Iterator

from voevoda.core.choices import FormTemplate
from voevoda.core.events import Event
from voevoda.core.faults import Refusal, find, illegal
from voevoda.core.messages import Msg
from voevoda.core.turns import PlayedTurn, Replay
from voevoda.core.viewers import Viewer
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.orders import SILENCE, Amendment, Order
from voevoda.systems.duel.rules import Rules, Spend
from voevoda.systems.duel.state import Fight
from voevoda.systems.duel.view import View


def amend(
    rules: Rules, turn: PlayedTurn[Fight, Order], amendment: Amendment, viewer: Viewer
) -> Replay[Order]:
    id_, spend = amendment.fighter, amendment.spend
    if not rules.drama_after_roll:
        raise Refusal(illegal(Msg("duel-fault-amend-off")))
    fighter = find(turn.before.fighters, id_, "fighter")
    if not viewer.commands(fighter.side, id_):
        raise Refusal(illegal(Msg("duel-fault-amend-whose", name=id_), "fighter"))
    spent = [e for e in turn.events if isinstance(e, ev.Spent) and e.fighter == id_]
    if any(event.spend == spend for event in spent):
        raise Refusal(illegal(Msg("duel-fault-amend-twice", name=id_), "spend"))
    occasion = next((event for event in turn.events if _calls_for(event, amendment)), None)
    if occasion is None:
        raise Refusal(illegal(Msg(f"duel-fault-amend-{spend}", name=id_), "spend"))
    # Points that the GM has awarded since the turn came too late for it.
    left = min(fighter.drama - sum(e.cost for e in spent), turn.now.fighters[id_].drama)
    if (cost := rules.drama_costs[_price(rules, amendment, occasion)]) > left:
        raise Refusal(illegal(Msg("duel-fault-drama", cost=cost, left=left), "spend"))

    given = turn.orders.get(fighter.side, {})
    order = given.get(id_, SILENCE)
    order = order.model_copy(update={"drama": (*order.drama, spend)})
    orders = {**turn.orders, fighter.side: {**given, id_: order}}
    return Replay(orders, events=[ev.Amended(seen_by=None, fighter=id_, spend=spend)])


def blanks(rules: Rules, view: View, viewer: Viewer) -> Iterator[FormTemplate]:
    for id_, fighter in view.fighters.items():
        if rules.drama_after_roll and viewer.commands(fighter["side"], id_) and fighter["drama"]:
            title = Msg("duel-drama-left", name=fighter["name"], left=fighter["drama"])
            yield FormTemplate(title, {"fighter": id_})


def _calls_for(event: Event, amendment: Amendment) -> bool:
    id_ = amendment.fighter
    if amendment.spend == "boost":
        return f"{id_}.attack" in event.rolls or f"{id_}.check" in event.rolls
    if amendment.spend == "soften":
        return isinstance(event, ev.Hit) and event.fighter == id_ and event.level > 0
    return isinstance(event, ev.Fate) and (event.fighter, event.status) == (id_, "dead")


def _price(rules: Rules, amendment: Amendment, occasion: Event) -> Spend:
    if not isinstance(occasion, ev.Hit):
        return amendment.spend
    lethal = rules.locations[occasion.location].lethal_level(occasion.type)
    return "soften_lethal" if occasion.level >= lethal else "soften"
