"""The order to use an ability. Each system's action takes its keys and its words from here."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from math import ceil, floor
from typing import Annotated, Any

from pydantic import Field

from voevoda.core.faults import Fault, unknown
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.phrasebook import Clause, Named, Number, OneOf, Pair, Wording
from voevoda.core.schema import Id, Model
from voevoda.kit.abilities.house_rules import AbilityRules
from voevoda.kit.abilities.language.rule import Role
from voevoda.kit.abilities.language.sentence import sentence
from voevoda.kit.abilities.play import ordered
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.play.scope import Holding
from voevoda.kit.actions import offers
from voevoda.kit.actions.ask import Ask

_Coordinate = Annotated[int | float, Field(ge=-1e6, le=1e6)]
_FAR = 1000  # the reach that a form frames, for an ability with no range


class UseOrder(Model):
    name: Id
    target: Id | None = None
    at: tuple[_Coordinate, _Coordinate] | _Coordinate | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data


class UseKeys(Model):
    use: Annotated[tuple[UseOrder, ...], Field(max_length=50)] = ()


def uses_in(orders: Mapping[str, Any]) -> list[tuple[str, UseOrder]]:
    """For `Engine.start_round`, from each actor's order."""
    return [(actor, use) for actor, order in orders.items() for use in order.use]


def ask_use(
    ask: Ask, rules: AbilityRules, actor: str, engine_of_view: Callable[[], Engine]
) -> None:
    """`engine_of_view` is over a battle that has only what the actor's side can see."""
    if not (rules.book.ordered or ask.typed("use")):
        return
    engine, busy = engine_of_view(), list[str]()
    held = list(dict.fromkeys(holding.rule.key for holding in ordered.holdings_of(engine, actor)))

    def name_fault(name: str) -> Fault | None:
        if name not in held:  # it may be another's secret, so it is refused like any unknown word
            known = {
                key: title if isinstance(title := rules.book.title(key), str) else key
                for key in held
            }
            return unknown("ability-fault-not-held", name, known)
        found = ordered.user(engine, actor, name, busy)
        return found if isinstance(found, Fault) else None

    for at in count():
        offer = offers.Offer(held, rules.book.title, about=partial(_about, engine))
        if (name := ask.pick(f"use.{at}.name", "ability-ask-use", offer, name_fault)) is None:
            return
        holding = ordered.user(engine, actor, name, busy)
        assert isinstance(holding, Holding)
        _ask_aim(ask, f"use.{at}", engine, holding)
        busy.append(holding.holder)


def _about(engine: Engine, key: str) -> Text:
    world, book = engine.world, engine.book
    names = {id_: world.name_of(id_) for group in world.groups().values() for id_ in group}
    return sentence(book.abilities[key], book.wording(names))


def _ask_aim(ask: Ask, key: str, engine: Engine, holding: Holding) -> None:
    rule, world = holding.rule, engine.world
    if rule.target in (None, (Role("self"),)):
        return
    if rule.target != "place":
        ids = [id_ for group in world.groups().values() for id_ in group]
        offer = offers.Offer(ids, world.name_of, kind="unit")

        def check(id_: str) -> Fault | None:
            return ordered.target_fault(engine, holding, id_) if id_ in ids else offer.fault_of(id_)

        ask.pick(f"{key}.target", "ability-ask-target", offer, check, required=True)
        return
    start, fault = world.place(holding.holder), partial(ordered.place_fault, engine, holding)
    if kind := engine.vocabulary.place_kind:
        offer = offers.pieces(world.groups()[kind])
        ask.pick(f"{key}.target", "ability-ask-place", offer, fault, required=True)
        return
    if (places := world.places_within(start, rule.range)) is not None:
        ask.pick(f"{key}.at", "ability-ask-place", offers.cells(places), fault, required=True)
        return
    if engine.vocabulary.is_a_line:
        far = _FAR if rule.range is None else rule.range
        ends, check_mark = (
            (ceil(start - far), floor(start + far)),
            partial(_mark_fault, engine, holding),
        )
        ask.number(f"{key}.at", "ability-ask-place", ends, check_mark, required=True)
        return
    # A square whose corners are in range.
    (x, y), reach = start or (0, 0), round((rule.range or _FAR) * 0.7, 3)
    corners = (x - reach, y - reach), (x + reach, y + reach)
    point = ask.point(f"{key}.at", "ability-ask-place", corners, required=True)
    fault_ = ordered.place_fault(engine, holding, None if isinstance(point, int | float) else point)
    ask.require(fault_ and fault_.under("use"))


def _mark_fault(engine: Engine, holding: Holding, typed: Any) -> Fault | None:
    return ordered.place_fault(engine, holding, typed if isinstance(typed, int | float) else None)


def describe_uses(
    uses: Sequence[UseOrder], names: Mapping[str, str], point: Callable[[Any], Text] | None = None
) -> Iterator[Text]:
    """`names` has each ability's title too, under `ability.NAME`. `point` words a place."""
    for use in uses:
        aim: Text = names.get(use.target, use.target) if use.target else "none"
        if isinstance(use.at, tuple) and point:
            aim = point(use.at)
        elif isinstance(use.at, tuple):
            aim = joined(use.at, "; " if any(isinstance(x, float) for x in use.at) else ",")
        elif use.at is not None:
            aim = use.at
        yield Msg("ability-order-use", name=names.get(f"ability.{use.name}", use.name), aim=aim)


def use_phrases(rules: AbilityRules, held: Sequence[str], anyone: Named) -> Iterator[Clause]:
    """`held` are the abilities that the side's pieces can be ordered to use."""
    if not held:
        return
    ability = OneOf("ability", {key: Wording(label=rules.book.title(key)) for key in held})
    ability = with_effects(ability, rules)
    anyone = replace(anyone, name="unit")
    en, ru = "use {ability}", "(применить|использовать|способность) {ability}"
    yield Clause(
        {"use": [{"name": ability, "target": anyone}]},
        en + " (on|at) {unit}",
        ru + " (на|по|к|против) {unit:accs}",
    )
    words = rules.vocabulary
    if not words.place_kind and any(rules.book.abilities[key].target == "place" for key in held):
        place = (
            Number("cell", whole=False) if words.is_a_line else Pair("cell", whole=words.has_cells)
        )
        yield Clause(
            {"use": [{"name": ability, "at": place}]},
            en + " (at|on|to) {cell}",
            ru + " (на|в|по) {cell}",
        )
    yield Clause({"use": [{"name": ability}]}, en, ru)


def with_effects(slot: OneOf, rules: AbilityRules, table: str = "") -> OneOf:
    """Each option that is one of the GM's rules can then be named by what it does."""
    book = rules.book
    wording, keys = book.wording({}), (key.split(":") for key in book.all)
    found = {key[-1]: book.all[":".join(key)] for key in keys if "".join(key[-2:-1]) == table}
    options = {
        key: replace(own, about=sentence(rule, wording)) if (rule := found.get(key)) else own
        for key, own in slot.options.items()
    }
    return replace(slot, options=options)


def held_by_side(engine_of_view: Callable[[], Engine], rules: AbilityRules, side: str) -> list[str]:
    """For `use_phrases`."""
    if not rules.book.ordered:
        return []
    engine = engine_of_view()
    own = (id_ for id_ in engine.holdings.pieces() if engine.world.side_of(id_) == side)
    return sorted({h.rule.key for id_ in own for h in ordered.holdings_of(engine, id_)})
