"""What a viewer knows beyond the marks in `state`, and the whole fight guessed from that."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.turns import Orders, by_actor
from voevoda.core.viewers import Seen, Viewer
from voevoda.kit.abilities.state import EMPTY, RuleState, bonuses_of
from voevoda.kit.abilities.system import NO_DICE, as_known
from voevoda.kit.character_sheet import ATTRIBUTES, DERIVED
from voevoda.kit.records import recast
from voevoda.kit.visibility import Known, Public, visible
from voevoda.systems.duel.abilities.world import engine_of, open_exchange
from voevoda.systems.duel.declarations import Colour
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.bonuses import gifts_of
from voevoda.systems.duel.mechanics.move import DeclarationContext, Prompt, ShownMove
from voevoda.systems.duel.mechanics.prepare import attempt
from voevoda.systems.duel.orders import NO_ORDER, Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.stages.declaring import Stages
from voevoda.systems.duel.state import Bout, Fight, Fighter
from voevoda.systems.duel.tables.body import Part

_SHEET = (*ATTRIBUTES, *DERIVED)
_AMPLE_POOL = 1000


@dataclass(kw_only=True)
class FighterView(Fighter):
    """His attributes and derived figures are as they are now, and `sheet` has the sheet's."""

    reach: Public[int]
    height: Public[int]  # what he adds to the reach of any weapon
    # Of his oldest bout.
    target: Public[str | None]
    initiative: Public[bool]
    range: Public[int | None]
    # Of all his bouts.
    grappling: Public[bool]
    holds: Public[list[Part]]
    fatigue_level: Known[int] = 0
    encumbrance: Known[int] = 0
    sheet: Known[dict[str, Any]] = field(default_factory=dict)


@dataclass(kw_only=True)
class View(Fight):
    fighters: Public[dict[str, FighterView]]  # type: ignore[assignment]
    # What the coming exchange has shown so far.
    renounced: Public[dict[str, Colour]] = field(default_factory=dict)
    colours: Public[dict[str, Colour]] = field(default_factory=dict)
    pairings: Public[list[Bout]] = field(default_factory=list)
    declared: Public[list[ShownMove]] = field(default_factory=list)
    prompts: Public[dict[str, Prompt]] = field(default_factory=dict)

    def paired_bouts(self) -> list[Bout]:
        """The bouts as the pairings that have been shown leave them."""
        fresh = {frozenset(bout.fighters) for bout in self.pairings}
        return [b for b in self.bouts if frozenset(b.fighters) not in fresh] + self.pairings


def knows_figures(rules: Rules, fight: Fight, viewer: Viewer, side: str) -> bool:
    return rules.open_sheets


def view_of(rules: Rules, fight: Fight, viewer: Viewer, orders: Orders[Order]) -> View:
    known = as_known(engine_of, rules, fight, viewer)
    arena = Arena(rules, known)
    fighters = {id_: _seen(arena, fighter, viewer) for id_, fighter in known.fighters.items()}
    view = visible(known, {None: Seen.ALL}, View, fighters=fighters)
    if fight.outcome is None:
        _add_stages(view, Stages(rules, fight, by_actor(orders)).as_far_as_given(), viewer)
    return view


def _seen(arena: Arena, fighter: Fighter, viewer: Viewer) -> FighterView:
    """Within his side, only the seat that commands him sees his plan."""
    side, bouts = fighter.side, arena.bouts(fighter.id)
    if arena.rules.open_sheets or viewer.among((side,)):
        level = Seen.OWN if viewer.commands(side, fighter.id) else Seen.KNOWN
        derived: dict[str, Any] = {
            **arena.figures(fighter),
            "fatigue_level": arena.fatigue_level(fighter),
            "encumbrance": arena.encumbrance(fighter),
            "sheet": {name: getattr(fighter, name) for name in _SHEET},
        }
    else:
        level, in_sight = (
            Seen.ALL,
            (fighter.weapon, fighter.shield, *fighter.armour, *fighter.dropped),
        )
        derived = {"custom": {id_: row for id_, row in fighter.custom.items() if id_ in in_sight}}
        if fighter.rule_state:
            derived["rule_state"] = _in_sight(arena, fighter, fighter.rule_state)
    if fighter.custom and arena.rules.book.secrets and not viewer.among((side,)):
        derived["custom"] = _unsecret(arena.rules, fighter, derived.get("custom", fighter.custom))
    return visible(
        fighter,
        {side: level},
        FighterView,
        reach=arena.reach(fighter),
        height=arena.bonus(fighter, "reach"),
        target=bouts[0].foe_of(fighter.id) if bouts else None,
        initiative=bool(bouts) and bouts[0].initiative == fighter.id,
        range=bouts[0].range if bouts else None,
        grappling=any(bout.grappling for bout in bouts),
        holds=[part for bout in bouts for part in bout.held_by(fighter.id)],
        **derived,
    )


def _in_sight(arena: Arena, fighter: Fighter, kept: RuleState) -> RuleState | None:
    """Without what follows from his sheet. A rule's share in a figure can tell the figure."""
    his = gifts_of(arena.rules, fighter).marks
    seen = replace(
        kept,
        bonuses=tuple(b for b in kept.bonuses if b.figure == "reach" and b.rule not in his),
        powers=tuple((power, rule) for power, rule in kept.powers if rule not in his),
    )
    return None if seen == EMPTY else seen


def _unsecret(
    rules: Rules, fighter: Fighter, custom: dict[str, dict[str, Any]]
) -> dict[str, dict[str, Any]]:
    """His changes to items, without the secret abilities that have not been seen to act."""
    hidden = rules.book.secrets.difference((fighter.rule_state or EMPTY).shown)
    seen = {}
    for id_, row in custom.items():
        cells = {key: value for key, value in row.items() if key != "abilities"}
        if known := [name for name in row.get("abilities", ()) if name not in hidden]:
            cells["abilities"] = known
        if cells:
            seen[id_] = cells
    return seen


def _add_stages(view: View, stages: Stages, viewer: Viewer) -> None:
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
        context = stages.context(id_)
        return Prompt(
            stages.due.get(id_),
            id_ in pairing.choosing,
            context.colour if id_ in choosing else pairing.order(id_).initiative,
            context.target,
            dict(context.threats),
            {foe: arena.perception(arena.fighters[foe]) for foe in context.threats},
        )

    renounced = {id_: pairing.order(id_).renounce for id_ in pairing.choosing}
    settled = (*pairing.joined, *(bout for bout, _, _ in pairing.paired))
    view.renounced = {id_: colour for id_, colour in renounced.items() if colour}
    view.colours = {id_: pairing.colours[id_] for id_ in choosing}
    view.pairings = [bout for bout in settled if is_public(bout)]
    view.declared = list(stages.shown.values())
    view.prompts = {
        id_: prompt(id_)
        for id_, fighter in arena.fighters.items()
        if fighter.is_active and viewer.commands(fighter.side, id_)
    }


def _fight_of(view: View, bouts: list[Bout]) -> Fight:
    """What is hidden is left at its default."""
    fighters = {
        id_: recast(seen, Fighter, **seen.sheet or {"modifiers": {"reach": _own_height(seen)}})
        for id_, seen in view.fighters.items()
    }
    return recast(view, Fight, fighters=fighters, bouts=list(map(copy, bouts)))


def _own_height(seen: FighterView) -> int:
    return seen.height - sum(by for _, by in bonuses_of(seen, "reach"))


def arena_of(rules: Rules, view: View) -> Arena:
    """The fight to judge a declaration in, with the bouts that have been shown."""
    arena = Arena(rules, _fight_of(view, view.paired_bouts()))
    told = {foe: cost for p in view.prompts.values() for foe, cost in p.steal_costs.items()}
    for id_, fighter in arena.fighters.items():
        if view.fighters[id_].hides("sheet"):
            # Until a player is told what stealing the initiative costs, it is taken to be least.
            fighter.perception = told.get(id_, 0) - arena.helmet_bonus(fighter)
    return arena


def imagine(rules: Rules, view: View, dice: Dice) -> Fight:
    """One whose sheet is hidden is an ordinary trained man, in as much pain as his wounds give.

    He has kept half his pool for the second exchange, and can pay for what he has declared.
    """
    fight = _fight_of(view, view.bouts)
    arena = Arena(rules, fight)
    if (abilities := open_exchange(arena, NO_DICE, {}).abilities).is_on:
        abilities.settle_figures()
    hidden = {id_: f for id_, f in fight.fighters.items() if view.fighters[id_].hides("sheet")}
    for fighter in hidden.values():
        fighter.pain = sum(map(rules.pain_of, fighter.wounds))
        if fighter.is_active and (short := 1 - arena.full_pool(fighter)) > 0:
            fighter.pain = max(0, fighter.pain - short)  # he is plainly still fighting
        fighter.pool_max = max(0, arena.full_pool(fighter)) if fighter.is_active else 0
        fighter.pool = fighter.pool_max // view.exchange
    for attack in view.declared:
        if attack.fighter in hidden:
            _pay_for(arena_of(rules, view), hidden[attack.fighter], attack)
    return fight


def _pay_for(paired: Arena, fighter: Fighter, attack: ShownMove) -> None:
    rich = replace(paired.fighters[fighter.id], pool=_AMPLE_POOL)
    declared = NO_ORDER.model_copy(update=_declaration(paired.rules, fighter, attack))
    if prepared := attempt(paired, rich, declared, DeclarationContext()):
        fighter.pool = max(fighter.pool, prepared.spent)
        fighter.pool_max = max(fighter.pool_max, fighter.pool)


def shown_orders(rules: Rules, view: View) -> Orders[Order]:
    """The orders that would have led to what the stages have shown."""
    fighters = view.fighters
    pieces: dict[str, dict[str, Any]] = {id_: {} for id_ in fighters}
    for id_, colour in view.renounced.items():
        pieces[id_]["renounce"] = colour
    for id_, colour in view.colours.items():
        pieces[id_]["initiative"] = colour
        foes = [bout.foe_of(id_) for bout in view.pairings if id_ in bout.fighters]
        picked = (bout.fighters[1] for bout in view.pairings if bout.fighters[0] == id_)
        pieces[id_]["target"] = next(picked, foes[0] if foes else None)
    for id_, prompt in view.prompts.items():
        if prompt.chooses_colour and prompt.colour:
            pieces[id_] |= {"initiative": prompt.colour, "target": prompt.target}
    for attack in view.declared:
        pieces[attack.fighter] |= _declaration(rules, fighters[attack.fighter], attack)
    orders: dict[str, dict[str, Order]] = {}
    for id_, fields in pieces.items():
        if given := {key: value for key, value in fields.items() if value is not None}:
            orders.setdefault(fighters[id_].side, {})[id_] = NO_ORDER.model_copy(update=given)
    return orders


def _declaration(rules: Rules, fighter: Fighter, attack: ShownMove) -> dict[str, Any]:
    """Nobody sees what a rival is about to draw, so he strikes with what he holds."""
    draws_unseen = (id_ for id_ in attack.instants if "spare" in rules.manoeuvres[id_].needs)
    unseen = set() if fighter.spare else set(draws_unseen)
    return {
        "manoeuvre": attack.manoeuvre,
        "target": attack.target,
        "dice": max(1, attack.dice - fighter.riposte.get(attack.target or "", 0)),
        "instants": tuple(id_ for id_ in attack.instants if id_ not in unseen),
        "zone": attack.zone,
        "side": attack.side,
        "location": attack.location,
        "part": attack.part,
    }
