"""A snowball fight. Voevoda's docs/add-a-system.md walks through it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar

from voevoda.core.dice import Dice
from voevoda.core.events import Event, Who, event
from voevoda.core.faults import illegal
from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Clause
from voevoda.core.scene import Scene
from voevoda.core.schema import Id
from voevoda.core.told import NAME
from voevoda.core.turns import Change, Orders, Resolution, Reveal, by_actor
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Action, Actions, Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.drawing.columns import columns_scene
from voevoda.kit.pieces import enemies_of, of_side, sheets_of
from voevoda.kit.system import Actor, DeclaredSystem, Words
from voevoda_snowball.state import MOST_SNOWBALLS, Fight, Kid, Rules, Yard


class Throw(Action):
    # Without it, the kid ducks and makes a snowball.
    throw: Annotated[Id | None, Described("snowball-throws", at=NAME)] = None

    @staticmethod
    def declare(ask: Ask, actor: Actor[Rules, Fight]) -> None:
        kid, foes = actor.view.units[actor.id], enemies_of(actor.view.units, actor.side)
        barred = None if kid.snowballs else illegal(Msg("snowball-none-left", kid=kid.name))
        ask.pick("throw", "snowball-at-whom", offers.pieces(foes), barred=barred)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        en, ru = "throw [a snowball] at {enemy}", "бросить [снежок] в {enemy:accs}"
        yield Clause({"throw": words.enemy}, en, ru)
        yield Clause({}, "duck|hide", "пригнуться|спрятаться|лепить [снежок]", lambda s: not s)


@event("thrown", "snowball-thrown", detail="snowball-roll")
class Thrown(Event):
    by: Who
    at: Who
    needs: int
    hit: bool


@event("went_home", "snowball-went-home", "strong")
class WentHome(Event):
    kid: Who


class Snowball(DeclaredSystem[Rules, Yard, Fight, Fight, Throw]):
    name, examples = "snowball", ("yard",)
    rules_type, scenario_type, state_type, view_type, order_type = Rules, Yard, Fight, Fight, Throw
    event_types = (Thrown, WentHome)
    actions = Actions(Throw, hold=Msg("snowball-ducks"))
    columns: ClassVar = {"warmth": "snowball-warmth", "snowballs": "snowball-snowballs"}

    def start(self, scenario: Yard, dice: Dice) -> Change[Fight]:
        kids = sheets_of(scenario.sides)
        units = {id_: Kid(k.name or id_, side, k.warmth, k.snowballs) for side, id_, k in kids}
        return Change(Fight({id_: team.name or id_ for id_, team in scenario.sides.items()}, units))

    def resolve(self, state: Fight, orders: Orders[Throw], dice: Dice) -> Resolution[Fight, Throw]:
        """All throw at once, so even a kid who is sent home gets his throw in."""
        playing, given = self.actors(state), by_actor(orders)
        throws = {id_: at for id_ in playing if id_ in given and (at := given[id_].throw)}
        events, hits, units = list[Event](), Counter[str](), dict(state.units)
        for by, at in throws.items():
            roll, needs = f"{by}.throw", self.rules.hit_on + self.rules.cover * (at not in throws)
            hit = dice.successes(roll, 1, 6, at_least=needs) > 0
            hits[at] += hit
            events.append(Thrown(seen_by=None, rolls=(roll,), by=by, at=at, needs=needs, hit=hit))
        for id_ in playing:
            kid = units[id_]
            left = kid.snowballs - 1 if id_ in throws else min(kid.snowballs + 1, MOST_SNOWBALLS)
            units[id_] = replace(kid, warmth=max(0, kid.warmth - hits[id_]), snowballs=left)
            if not units[id_].warmth:
                events.append(WentHome(seen_by=None, kid=id_))
        return Resolution(replace(state, units=units), events)

    def reveal(self) -> Reveal:
        return Reveal.AT_ONCE  # everyone sees every roll

    def scene(self, view: Fight, events: Sequence[Event]) -> Scene:
        throws = [(e.by, e.at, e.hit) for e in events if isinstance(e, Thrown)]
        return columns_scene(view.sides, view.units, lambda kid: str(kid.warmth), throws)

    def bot(self, view: Fight, side: str, dice: Dice) -> dict[str, Throw]:
        foes = enemies_of(view.units, side)
        coldest = min(foes, key=lambda id_: foes[id_].warmth, default=None)
        own = {id_: kid for id_, kid in of_side(view.units, side).items() if kid.warmth}
        return {id_: Throw(throw=coldest if kid.snowballs else None) for id_, kid in own.items()}
