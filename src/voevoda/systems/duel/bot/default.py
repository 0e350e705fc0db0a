"""A bot that guards as hard as it is attacked, and strikes where the armour is thinnest."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from voevoda.core.dice import Dice
from voevoda.systems.duel.bot.appraisal import chance_of, rate
from voevoda.systems.duel.declarations import COLOURS, Colour, Declaration, Deed
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.gear import in_the_scatter
from voevoda.systems.duel.mechanics.move import Move, Prepared
from voevoda.systems.duel.mechanics.positions import distance
from voevoda.systems.duel.mechanics.prepare import attempt, may_attack
from voevoda.systems.duel.orders import NO_ORDER, Order
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.manoeuvres import PASS
from voevoda.systems.duel.tables.weapons import UNARMED
from voevoda.systems.duel.view import View, arena_of

Fields = dict[str, Any]

_ARMED_BLOWS = ("swing", "thrust", "power_swing", "shield_bash")
_BARE_BLOWS = ("punch", "kick")
GUARDS = ("block", "parry", "void")
_FIRST_EXCHANGE_SHARE = 0.6
_FEEBLE = 0.5  # a blow's worth, below which wrestling does more


def propose(rules: Rules, view: View, side: str, dice: Dice) -> dict[str, Order]:
    return {
        planner.fighter.id: as_order(planner.order(dice)) for planner in planners(rules, view, side)
    }


def planners(rules: Rules, view: View, side: str) -> list["Planner"]:
    """One for each of the side's fighters who owes an order."""
    arena = arena_of(rules, view)
    owing = (arena.fighters[id_] for id_, prompt in view.prompts.items() if prompt.owes)
    return [Planner(arena, view, fighter) for fighter in owing if fighter.side == side]


def as_order(fields: Fields) -> Order:
    return NO_ORDER.model_copy(update=fields)


class Planner:
    def __init__(self, arena: Arena, view: View, fighter: Fighter) -> None:
        self.arena, self.view, self.fighter = arena, view, fighter
        self.prompt = view.prompts[fighter.id]
        self.context = self.prompt.context()
        self.owes_a_colour = self.prompt.chooses_colour and not self.prompt.colour
        self.target = self.prompt.target or arena.default_target(fighter)

    def order(self, dice: Dice) -> Fields:
        if self.view.round > self.arena.rules.max_rounds:
            return {"truce": True}
        return self.with_colour(self._colour(dice)) if self.owes_a_colour else self.declared()

    def declared(self) -> Fields:
        return self._declaration() | self._drama()

    def with_colour(self, colour: Colour) -> Fields:
        """His order if he names that colour."""
        self.context = self.prompt.context()
        chosen: Fields = {"initiative": colour}
        if self.prompt.owes == "renounce":
            chosen["renounce"] = "blue" if colour == "red" else "red"
        if self.arena.rules.declare == "open" and (colour != "blue" or self._attack()):
            return chosen
        self.context = self.prompt.context(colour)
        if self.arena.rules.declare == "open":  # a stand-off would ask him for nothing more
            return chosen | (self._recovery() if self.fighter.prone else {})
        return chosen | self.declared()

    def attempt(self, fields: Fields) -> Prepared | None:
        return attempt(self.arena, self.fighter, as_order(fields), self.context)

    def _colour(self, dice: Dice) -> Colour:
        arena, foe = self.arena, self.arena.fighters[self.target or ""]
        is_opening = (self.view.round, self.view.exchange) == (1, 1)
        wishes: tuple[Colour, ...] = ("grey", "red", "blue")
        if self._attack() is None or (is_opening and arena.reach(self.fighter) < arena.reach(foe)):
            wishes = ("blue", "grey")
        elif self.view.renounced.get(foe.id) == "red" or dice.total("bot", 1, 3) == 1:
            wishes = COLOURS
        return next(c for c in wishes if c != self.view.renounced.get(self.fighter.id))

    def _drama(self) -> Fields:
        costs, points = self.arena.rules.drama_costs, self.fighter.drama
        wanted = tuple(spend for spend in ("soften", "rescue") if 0 < costs[spend] <= points)
        return {"drama": wanted} if wanted else {}

    def _declaration(self) -> Fields:
        arena, fighter, colour = self.arena, self.fighter, self.context.colour
        bout = arena.bout(fighter.id, self.target)
        leads = colour != "blue" and may_attack(fighter, bout)
        is_pressed = bool(self.context.threats) and colour != "red"
        if is_pressed and not (bout and bout.grappling):
            return self._defence() or self._recovery()
        if bout is None and colour != "red" and fighter.burning:
            return self._recovery()
        shoots = bout is None and colour != "red" and fighter.shots and arena.missile(fighter)
        if shoots and (shot := self._shot()):
            return shot
        if leads and (attack := self._attack()):
            is_unsure = colour == "grey" and (bout is None or bout.initiative is None)
            if is_unsure and (guard := self._defence()):
                attack["otherwise"] = Declaration(**guard)
            return attack
        if is_pressed or (arena.rules.declare == "blind" and (bout or colour)):
            return self._defence() or self._recovery()
        return self._recovery() if bout else self._approach()

    def _openings(self) -> Iterator[Fields]:
        """The instants worth making first, best first."""
        arena, fighter = self.arena, self.fighter
        spare = next((id_ for id_ in fighter.spare if id_ in arena.rules.weapons), None)
        drawing: Fields = {}
        if spare and (fighter.weapon == UNARMED or arena.missile(fighter)):
            drawing = {"instants": ("draw",), "weapon": spare}
        if fighter.prone:
            yield drawing | {"instants": ("stand", *drawing.get("instants", ()))}
        if drawing:
            yield drawing
        yield {}

    def _recovery(self) -> Fields:
        rest = "breather" if self.fighter.fatigue > self.fighter.fatigue_floor else PASS
        rest = "douse" if self.fighter.burning else rest
        tried = (opening | {"manoeuvre": rest} for opening in self._openings())
        return next((fields for fields in tried if self.attempt(fields)), {"manoeuvre": PASS})

    def _defence(self) -> Fields | None:
        for opening in self._openings():
            tried = (self.attempt(opening | {"manoeuvre": id_}) for id_ in GUARDS)
            if guards := [prepared.moves[0] for prepared in tried if prepared]:
                best = max(guards, key=lambda move: move.most_dice * chance_of(self.arena, move))
                return self._with_dice(opening | {"manoeuvre": best.id}, best)
        return None

    def _with_dice(self, fields: Fields, guard: Move) -> Fields:
        threats = self.context.threats
        others = list(threats)[1:2]
        both = fields | {"extra": tuple(Deed(manoeuvre=guard.id, target=id_) for id_ in others)}
        if others and (shared := self.attempt(both)) and shared.moves[0].dice > 1:
            return both
        if self.view.exchange == 2:
            return fields
        against = next(iter(threats.values()), 0) or self.fighter.pool // 2
        needed = ceil(against * 0.4 / chance_of(self.arena, guard))
        return fields | {"dice": max(1, min(guard.most_dice, needed))}

    def _attack(self) -> Fields | None:
        aim = {} if self.prompt.chooses_colour else {"target": self.target}
        blows = (self.blow(opening | aim) for opening in self._openings())
        return next(filter(None, blows), None) or self._wrestling()

    def blow(self, opening: Fields) -> Fields | None:
        """The best attack that can follow those instants."""
        blows = self._possible(opening, _ARMED_BLOWS)
        if not any(move.most_dice > 2 for move in blows):
            blows += self._possible(opening, _BARE_BLOWS)
        if not blows:
            return None
        rated = [(*rate(self.arena, move, self._attack_dice(move)), move) for move in blows]
        worth, zones, best = max(rated, key=lambda entry: entry[0])
        fields = {"manoeuvre": best.id, "zone": zones[0], "dice": self._attack_dice(best)}
        return (self._wrestling() if worth < _FEEBLE else None) or opening | fields

    def _possible(self, opening: Fields, manoeuvres: tuple[str, ...]) -> list[Move]:
        tried = (self.attempt(opening | {"manoeuvre": id_}) for id_ in manoeuvres)
        return [prepared.attack for prepared in tried if prepared and prepared.attack]

    def _wrestling(self) -> Fields | None:
        if not self.arena.grapple(self.fighter.id):
            return None
        tried = ({"manoeuvre": "choke"}, {"manoeuvre": "grab", "part": "head"})
        return next((fields for fields in tried if self.attempt(fields)), None)

    def _attack_dice(self, move: Move) -> int:
        share = _FIRST_EXCHANGE_SHARE if self.view.exchange == 1 else 1
        return max(1, ceil(move.most_dice * share))

    def _shot(self) -> Fields | None:
        arena, fighter = self.arena, self.fighter
        if self.attempt({"manoeuvre": "reload"}):
            return {"manoeuvre": "reload"}
        # A miss into a melee may find a friend.
        foes = arena.enemies(fighter)
        foe = min(
            foes,
            key=lambda f: (bool(arena.bouts(f.id)), f.id != fighter.aim_at, distance(fighter, f)),
            default=None,
        )
        if foe is None:
            return None
        shoot, aim = ({"manoeuvre": id_, "target": foe.id} for id_ in ("shoot", "aim"))
        if prepared := self.attempt(shoot):
            shot = prepared.moves[0]
            if any(other.side == fighter.side for other in in_the_scatter(arena, shot)):
                return None
            expected = (shot.dice + shot.free_dice) * chance_of(self.arena, shot)
            can_improve = shot.free_dice < 4 and self.attempt(aim)
            return aim if can_improve and expected < arena.rules.missile_defence else shoot
        return aim if self.view.exchange == 2 and self.attempt(aim) else None

    def _approach(self) -> Fields:
        arena, fighter = self.arena, self.fighter
        foe = min(arena.enemies(fighter), key=lambda f: distance(fighter, f), default=None)
        wishes: list[Fields] = []
        if foe is None:
            bleeding = (f.id for f in arena.fighters.values() if f.bleed)
            wishes += [{"action": "bandage", "target": id_} for id_ in bleeding]
        elif fighter.prone or (fighter.weapon == UNARMED and fighter.dropped):
            wishes.append({"action": "ready", "weapon": next(iter(fighter.dropped), None)})
        if foe and (gap := distance(fighter, foe) - arena.metres(fighter)) > 0:
            if gap > 2 * arena.stride(fighter, runs=False):
                wishes.append({"action": "run", "target": foe.id})
            wishes.append({"manoeuvre": "step", "target": foe.id})
        return next((fields for fields in wishes if self.attempt(fields)), None) or self._recovery()
