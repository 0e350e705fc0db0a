"""What one viewer may know, and the fight as far as that shows it."""

from dataclasses import dataclass, field, fields, replace
from typing import Any

from voevoda.core.events import Event
from voevoda.core.turns import Orders, by_actor
from voevoda.core.viewers import Viewer
from voevoda.kit.character_sheet import ATTRIBUTES, DERIVED
from voevoda.systems.duel import events as ev
from voevoda.systems.duel.declaring.move import Footing
from voevoda.systems.duel.declaring.stages import Shown, Stage, Stages
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.orders import Colour, Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Bout, Fight, Fighter, Outward

_OUTWARD = tuple(f.name for f in fields(Outward))
_SHEET = (*ATTRIBUTES, *DERIVED)
_STORED = tuple(f.name for f in fields(Fighter))
_SECRET = tuple(name for name in _STORED if name not in (*_OUTWARD, *_SHEET, "plan"))


@dataclass(frozen=True, slots=True)
class Prompt:
    """Where one of the viewer's own fighters stands in the stages of the exchange."""

    owes: Stage | None = None
    chooses_colour: bool = False
    colour: Colour | None = None  # the one he has named
    target: str | None = None
    threats: dict[str, int] = field(default_factory=dict)
    # The Perception of those who attack him, which is what stealing the initiative costs.
    steal_costs: dict[str, int] = field(default_factory=dict)

    def footing(self, colour: Colour | None = None) -> Footing:
        colour = (colour or self.colour) if self.chooses_colour else None
        return Footing(colour, self.target, self.threats)


@dataclass(frozen=True, slots=True)
class View:
    round: int
    exchange: int
    terrain: int
    drawn: bool
    sides: dict[str, str]
    # A fighter has only the keys that the viewer may know.
    fighters: dict[str, dict[str, Any]]
    bouts: list[Bout]
    # What the coming exchange has shown so far.
    renounced: dict[str, Colour] = field(default_factory=dict)
    colours: dict[str, Colour] = field(default_factory=dict)
    pairings: list[Bout] = field(default_factory=list)
    declared: list[Shown] = field(default_factory=list)
    prompts: dict[str, Prompt] = field(default_factory=dict)


def knows_sheet(rules: Rules, viewer: Viewer, side: str) -> bool:
    return rules.open_sheets or viewer.among((side,))


def view_of(rules: Rules, fight: Fight, viewer: Viewer, orders: Orders[Order]) -> View:
    arena = Arena(rules, fight)
    fighters = {id_: _seen(arena, fighter, viewer) for id_, fighter in fight.fighters.items()}
    view = View(
        fight.round, fight.exchange, fight.terrain, fight.drawn, fight.sides, fighters, fight.bouts
    )
    if fight.outcome is not None:
        return view
    return _with_stages(view, Stages(rules, fight, by_actor(orders)).as_far_as_given(), viewer)


def _seen(arena: Arena, fighter: Fighter, viewer: Viewer) -> dict[str, Any]:
    seen = {name: getattr(fighter, name) for name in _OUTWARD}
    bouts = arena.bouts(fighter.id)
    on_show = (fighter.weapon, fighter.shield, *fighter.armour, *fighter.dropped)
    seen |= {
        "custom": {id_: changes for id_, changes in fighter.custom.items() if id_ in on_show},
        "reach": arena.reach(fighter),
        "height": arena.bonus(fighter, "reach"),
        "target": bouts[0].foe_of(fighter.id) if bouts else None,
        "initiative": bool(bouts) and bouts[0].initiative == fighter.id,
        "range": bouts[0].range if bouts else None,
        "grappling": any(bout.grappling for bout in bouts),
        "holds": [part for bout in bouts for part in bout.held_by(fighter.id)],
    }
    if knows_sheet(arena.rules, viewer, fighter.side):
        seen |= {name: getattr(fighter, name) for name in _SECRET} | arena.figures(fighter)
        seen["fatigue_level"] = arena.fatigue_level(fighter)
        seen["encumbrance"] = arena.encumbrance(fighter)
        seen["sheet"] = {name: getattr(fighter, name) for name in _SHEET}
    if viewer.commands(fighter.side, fighter.id):
        seen["plan"] = fighter.plan
    return seen


def _with_stages(view: View, stages: Stages, viewer: Viewer) -> View:
    arena, pairing = stages.arena, stages.pairing
    choosing = pairing.choosing if stages.colours_are_shown else []

    def is_public(bout: Bout) -> bool:
        return any(
            (id_ in choosing and pairing.targets.get(id_) == foe)
            or (id_ in stages.shown and stages.shown[id_].target == foe)
            or (id_ in choosing and foe in choosing)
            for id_, foe in (bout.fighters, bout.fighters[::-1])
        )

    def prompt(id_: str) -> Prompt:
        footing = stages.footing(id_)
        return Prompt(
            stages.due.get(id_),
            id_ in pairing.choosing,
            footing.colour if id_ in choosing else pairing.order(id_).initiative,
            footing.target,
            dict(footing.threats),
            {foe: arena.perception(arena.fighters[foe]) for foe in footing.threats},
        )

    renounced = {id_: pairing.order(id_).renounce for id_ in pairing.choosing}
    settled = (*pairing.joined, *(bout for bout, _, _ in pairing.paired))
    return replace(
        view,
        renounced={id_: colour for id_, colour in renounced.items() if colour},
        colours={id_: pairing.colours[id_] for id_ in choosing},
        pairings=[bout for bout in settled if is_public(bout)],
        declared=list(stages.shown.values()),
        prompts={
            id_: prompt(id_)
            for id_, fighter in arena.fighters.items()
            if fighter.is_active and viewer.commands(fighter.side, id_)
        },
    )


def fight_of(view: View) -> Fight:
    """What is hidden is left at its default."""
    fighters = {}
    for id_, seen in view.fighters.items():
        known = {name: seen[name] for name in _STORED if name in seen}
        guessed = {"modifiers": {"reach": seen["height"]}} if seen["height"] else {}
        fighters[id_] = Fighter(**(known | seen.get("sheet", guessed)))
    return Fight(
        round=view.round,
        exchange=1 if view.exchange == 1 else 2,
        terrain=view.terrain,
        drawn=view.drawn,
        sides=view.sides,
        fighters=fighters,
        bouts=[replace(bout) for bout in view.bouts],
    )


def arena_of(rules: Rules, view: View, *, paired: bool = True) -> Arena:
    """The fight to judge a declaration in: with the bouts that have been shown, if `paired`."""
    fight = fight_of(view)
    if paired:
        fresh = {frozenset(bout.fighters) for bout in view.pairings}
        kept = [bout for bout in fight.bouts if frozenset(bout.fighters) not in fresh]
        fight.bouts = kept + view.pairings
    told = {foe: cost for p in view.prompts.values() for foe, cost in p.steal_costs.items()}
    arena = Arena(rules, fight)
    for id_, fighter in fight.fighters.items():
        if "sheet" not in view.fighters[id_]:
            helmets = sum(piece.perception for piece in arena.armour(fighter).values())
            # Until he is told the price of stealing, a player is held only to the least.
            fighter.perception = told.get(id_, 0) - helmets
    return arena


def witness(rules: Rules, fight: Fight, event: Event, viewer: Viewer) -> Event | None:
    def knows(id_: str) -> bool:
        return knows_sheet(rules, viewer, fight.fighters[id_].side)

    if not event.reaches(viewer):
        return None
    if isinstance(event, ev.Performed) and not knows(event.move.fighter):
        return replace(event, costs=())
    if isinstance(event, ev.Hit):
        owners = {"strength": event.by, "toughness": event.fighter}
        terms = tuple(
            (name, value if name not in owners or knows(owners[name]) else None)
            for name, value in event.terms
        )
        return replace(event, terms=terms)
    return event
