"""The snowball fight as the referee knows it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from voevoda.core.choices import Choice, Draft, Option
from voevoda.core.dice import Dice, Roll
from voevoda.core.events import Event
from voevoda.core.faults import Fault, illegal, refuse_errors, unknown
from voevoda.core.messages import Msg, Text
from voevoda.core.scenario import id_faults
from voevoda.core.scene import Scene
from voevoda.core.story import Line, Table
from voevoda.core.system import Names, System
from voevoda.core.turns import Change, Orders, Outcome, Resolution, Reveal
from voevoda.core.viewers import Viewer
from voevoda_snowball import show
from voevoda_snowball.play import play_turn
from voevoda_snowball.shapes import Fight, Kid, Order, Rules, SeenKid, Thrown, View, WentHome, Yard


class Snowball(System[Rules, Yard, Fight, View, Order]):
    name = "snowball"
    rules_type, scenario_type, order_type = Rules, Yard, Order
    state_type, view_type = Fight, View
    event_types = (Thrown, WentHome)
    examples = ("yard",)

    # The state

    def start(self, scenario: Yard, dice: Dice) -> Change[Fight]:
        teams = scenario.sides
        kids = [(side, id_, kid) for side in teams for id_, kid in teams[side].units.items()]
        places = [("sides", side, "units", id_) for side, id_, _ in kids]
        refuse_errors(id_faults([*(("sides", side) for side in teams), *places]))
        units = {id_: Kid(k.name or id_, side, k.warmth, k.snowballs) for side, id_, k in kids}
        return Change(Fight({side: team.name or side for side, team in teams.items()}, units))

    def sides(self, state: Fight) -> Sequence[str]:
        return list(state.sides)

    def names(self, state: Fight) -> Names:
        return state.sides | {id_: kid.name for id_, kid in state.units.items()}

    def actors(self, state: Fight) -> Mapping[str, str]:
        return {id_: kid.side for id_, kid in state.units.items() if kid.warmth}

    def outcome(self, state: Fight) -> Outcome | None:
        left = set(self.actors(state).values())
        return Outcome(tuple(left)) if len(left) < 2 else None

    def accept_edit(self, state: Fight) -> Fight:
        refuse_errors(
            unknown("fault-unknown-side", kid.side, state.sides, "units", id_, "side")
            for id_, kid in state.units.items()
            if kid.side not in state.sides
        )
        return state

    # Orders and turns

    def check(self, view: View, viewer: Viewer, orders: Mapping[str, Order]) -> Iterator[Fault]:
        own = {i: kid for i, kid in view.units.items() if kid.side == viewer.side and kid.warmth}
        foes = view.foes(viewer.side or "")
        for actor, order in orders.items():
            if actor not in own:
                yield unknown("fault-unknown-id", actor, list(own), actor)
            elif order.throw is not None and order.throw not in foes:
                yield unknown("fault-unknown-id", order.throw, list(foes), actor, "throw")
            elif order.throw is not None and not own[actor].snowballs:
                yield illegal(Msg("snowball-none-left", kid=own[actor].name), actor)

    def holds(self, order: Order) -> bool:
        return order.throw is None

    def choices(self, view: View, side: str, actor: str, draft: Draft) -> Choice | None:
        if "throw" in draft or not view.units[actor].snowballs:
            return None
        options = tuple(Option(id_, kid.name) for id_, kid in view.foes(side).items())
        return Choice("throw", Msg("snowball-at-whom"), "unit", options, optional=True)

    def resolve(self, state: Fight, orders: Orders[Order], dice: Dice) -> Resolution[Fight, Order]:
        given = {actor: order for of_side in orders.values() for actor, order in of_side.items()}
        return Resolution(*play_turn(self.rules, state, given, dice))

    def reveal(self) -> Reveal:
        return Reveal.AT_ONCE  # everyone sees every roll

    # What a viewer knows

    def view(self, state: Fight, viewer: Viewer, orders: Orders[Order]) -> View:
        def seen(kid: Kid) -> SeenKid:
            snowballs = kid.snowballs if viewer.among((kid.side,)) else None
            return SeenKid(kid.name, kid.side, kid.warmth, snowballs)

        return View(state.sides, {id_: seen(kid) for id_, kid in state.units.items()})

    def narrate(self, events: Sequence[Event], names: Names) -> Iterable[Line]:
        return show.story(events, names)

    def summarise(self, view: View) -> Iterable[Table]:
        return show.tables(view)

    def describe(self, order: Order, names: Names) -> Text:
        if order.throw is None:
            return Msg("snowball-ducks")
        return Msg("snowball-throws", at=names[order.throw])

    def scene(self, view: View, events: Sequence[Event]) -> Scene:
        return show.picture(view, events)

    # Bots and odds

    def imagine(self, view: View, dice: Dice) -> Fight:
        def guessed(id_: str, kid: SeenKid) -> Kid:
            held = dice.total(f"{id_}.guess", 1, 3) - 1 if kid.snowballs is None else kid.snowballs
            return Kid(kid.name, kid.side, kid.warmth, held)

        return Fight(view.sides, {id_: guessed(id_, kid) for id_, kid in view.units.items()})

    def alive(self, state: Fight) -> Mapping[str, Mapping[str, bool]]:
        kids = state.units.items()
        return {s: {id_: kid.warmth > 0 for id_, kid in kids if kid.side == s} for s in state.sides}

    def fortune(self, state: Fight, roll: Roll) -> tuple[str, int]:
        return state.units[roll.name.removesuffix(".throw")].side, 1

    def bot(self, view: View, side: str, dice: Dice) -> Mapping[str, Order]:
        foes = view.foes(side)
        coldest = min(foes, key=lambda id_: foes[id_].warmth, default=None)
        own = {id_: kid for id_, kid in view.units.items() if kid.side == side and kid.warmth}
        return {id_: Order(throw=coldest if kid.snowballs else None) for id_, kid in own.items()}
