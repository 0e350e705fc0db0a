"""An order built field by field. Every option offered has passed the checks.

A province is picked by its id, as an army is, so both are choices of the kind `unit`.
"""

from collections.abc import Iterable, Iterator
from itertools import count

from voevoda.core.choices import YES, Choice, Draft, Option, first_unanswered
from voevoda.core.messages import Msg, Text, joined
from voevoda.systems.realm.checks import command_faults
from voevoda.systems.realm.mechanics.commanders import awaits_successor, free_commanders
from voevoda.systems.realm.mechanics.musters import plan_raising
from voevoda.systems.realm.mechanics.naming import free_army_ids
from voevoda.systems.realm.orders import MAIN_ORDERS, ArmyOrder, Command, destination
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import World

_LARGEST_MUSTER = 10_000


def next_choice(rules: Rules, world: World, side: str, actor: str, draft: Draft) -> Choice | None:
    fields = _house_fields if actor == side else _army_fields
    return first_unanswered(fields(rules, world, side, actor, draft), draft)


def legal_orders(rules: Rules, world: World, side: str, id_: str) -> list[ArmyOrder]:
    """Every main order that an army in the field can be given."""
    at = world.armies[id_].at
    if at is None:
        return []
    near = (at, *world.provinces[at].neighbours)
    candidates = [
        *(ArmyOrder(move=place) for place in near[1:]),
        *(ArmyOrder(attack=other) for other, _, place in world.in_the_field() if place in near),
        *(ArmyOrder(besiege=place) for place in near if world.provinces[place].castle),
        ArmyOrder(defend=True),
        ArmyOrder(disband=True),
        ArmyOrder(levy=True),
    ]
    commands = (Command(side, id_, order, (id_,)) for order in candidates)
    return [c.order for c in commands if not any(command_faults(rules, world, c))]


def can_raise(rules: Rules, world: World, side: str, orders: Iterable[ArmyOrder]) -> bool:
    """Whether the house can raise all these new armies together."""
    named = zip(orders, free_army_ids(world, side), strict=False)
    commands = [Command(side, id_, order, (side,)) for order, id_ in named]
    if any(any(command_faults(rules, world, command)) for command in commands):
        return False
    return not any(fault for _, fault in plan_raising(rules, world, commands))


def _army_fields(rules: Rules, world: World, side: str, id_: str, draft: Draft) -> Iterator[Choice]:
    if id_ not in world.armies or (at := world.armies[id_].at) is None:
        return
    if awaits_successor(world, world.armies[id_]) and (free := free_commanders(rules, world, side)):
        heirs = tuple(Option(heir, world.characters[heir].name) for heir in free)
        yield Choice("commander", Msg("realm-ask-successor"), "option", heirs, optional=True)
    legal, fee = legal_orders(rules, world, side, id_), _gold(rules.order_cost)
    kinds = [kind for kind in MAIN_ORDERS if any(order.main == kind for order in legal)]
    options = [Option(kind, Msg(f"realm-choice-{kind}"), fee) for kind in kinds]
    hold = Option("hold", Msg("realm-choice-hold"))
    yield Choice("_order", Msg("realm-ask-order"), "option", (hold, *options))
    kind, order = draft["_order"], ArmyOrder()
    if kind in kinds:
        yield _target_choice(world, kind, [o for o in legal if o.main == kind])
        order = next((o for o in legal if getattr(o, kind) == draft[kind]), order)
    if order.disband:
        return
    goal = destination(world, order) or at
    if goal == at and world.provinces[at].castle and world.holds(side, at):
        yield Choice("sally", Msg("realm-ask-sally"), "option", YES, optional=True)
    ways = [Option(p, world.provinces[p].name, fee) for p in world.provinces[goal].neighbours]
    if ways:
        yield Choice("retreat", Msg("realm-ask-retreat"), "unit", tuple(ways), optional=True)


def _target_choice(world: World, kind: str, orders: list[ArmyOrder]) -> Choice:
    prompt, targets = Msg(f"realm-ask-{kind}"), [getattr(order, kind) for order in orders]
    if kind == "attack":
        armies = [(id_, world.armies[id_]) for id_ in targets]
        options = (Option(id_, joined((a.name, " (", a.strength, ")"), "")) for id_, a in armies)
        return Choice(kind, prompt, "unit", tuple(options))
    if kind in ("move", "besiege"):
        return Choice(
            kind, prompt, "unit", tuple(Option(p, world.provinces[p].name) for p in targets)
        )
    return Choice(kind, prompt, "option", YES)


def _house_fields(
    rules: Rules, world: World, side: str, _actor: str, draft: Draft
) -> Iterator[Choice]:
    yield from _raising_fields(rules, world, side, draft)
    gold = world.purse(side)
    for ally in world.relations.allies(side):
        if gold > 0:
            prompt = Msg("realm-ask-give", name=world.sides[ally].name)
            yield Choice(f"give.{ally}", prompt, "number", bounds=(1, gold), optional=True)
            gold -= draft[f"give.{ally}"] or 0


def _raising_fields(rules: Rules, world: World, side: str, draft: Draft) -> Iterator[Choice]:
    raised: list[ArmyOrder] = []
    people = world.provinces[world.sides[side].home].population
    for index in count():
        ways = {"muster": ArmyOrder(muster=1), "levy": ArmyOrder(levy=True)}
        options = tuple(
            Option(way, Msg(f"realm-choice-{way}"))
            for way, order in ways.items()
            if can_raise(rules, world, side, (*raised, order))
        )
        if not options:
            return
        yield Choice(f"_new{index}", Msg("realm-ask-new"), "option", options, optional=True)
        key = f"new.{index}"
        if draft[f"_new{index}"] == "muster":
            left = people - sum(order.muster or 0 for order in raised)
            bounds = (1, left if rules.muster_limits else _LARGEST_MUSTER)
            yield Choice(f"{key}.muster", Msg("realm-ask-muster"), "number", bounds=bounds)
            order = ArmyOrder.model_construct(muster=draft[f"{key}.muster"])
        elif draft[f"_new{index}"] == "levy":
            yield Choice(f"{key}.levy", Msg("realm-ask-levy"), "option", YES)
            order = ways["levy"]
        else:
            return
        led = {id_: order.model_copy(update={"commander": id_}) for id_ in world.characters}
        free = tuple(
            Option(id_, character.name)
            for id_, character in world.characters.items()
            if character.side == side and can_raise(rules, world, side, (*raised, led[id_]))
        )
        if free:
            yield Choice(
                f"{key}.commander", Msg("realm-ask-commander"), "option", free, optional=True
            )
        raised.append(led.get(draft.get(f"{key}.commander", ""), order))


def _gold(amount: int) -> Text:
    return Msg("realm-gold", gold=amount)
