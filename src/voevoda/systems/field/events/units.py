"""What units do and suffer. A figure is None where the viewer may not know it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Annotated, Literal, Self, TypeAlias

from voevoda.core.events import Event, Knows, Who, event
from voevoda.core.messages import Msg, Term, Text, dice_label, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.core.told import term_of
from voevoda.core.viewers import Seen, Viewer
from voevoda.kit.army.labels import weapon_name
from voevoda.kit.army.morale import Verdict
from voevoda.kit.geometry.grids import Arc, Cell, Compass, cell_label, facing_name
from voevoda.kit.terms import Terms, total
from voevoda.systems.field.events import sums
from voevoda.systems.field.events.armies import Payment
from voevoda.systems.field.mechanics.blow import face_needed, least_face
from voevoda.systems.field.state import Gone, Stance
from voevoda.systems.field.tables import Pace

Lapse: TypeAlias = Literal[
    "no_points", "division_idle", "out_of_reach", "payer_out", "unit_gone", "retreated", "engaged",
    "impossible", "goal_gone", "no_target", "retreating", "leader_out", "outside_zone", "episode",
    "post_taken", "no_division", "generals_own", "low_leadership", "goal_unseen", "banned",
    "changed_sides", "no_step",
]  # fmt: skip
FAILED = ("wavering", "retreating", "routed")
_Style: TypeAlias = Literal["melee", "shot", "ready-melee", "ready-shot"]


@event("activated")
class Activated(Event):
    unit: Who
    pace: Pace
    path: tuple[Cell, ...]  # from where it stood
    facing: Compass
    turned: bool = False
    stopped: bool = False  # short of where it was sent
    formation: str | None = None  # a new one
    alone: bool = False
    payment: Payment | None = None
    glimpse: tuple[Cell, ...] | None = None  # what the enemy saw of its path, if not all

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        """Only its own side learns who paid for it, and whether anyone did."""
        if knows(self.unit, Seen.OWN):
            return self
        seen = replace(self, payment=None, alone=False, glimpse=None)
        if self.glimpse is None:
            return seen
        return replace(seen, path=self.glimpse, facing="n", turned=False, stopped=False)

    def tell(self, names: Names) -> Line:
        detail = self.payment.told(names) if self.payment else None
        return Line(self._text(names[self.unit]), detail)

    def _text(self, unit: str) -> Text:
        first, *rest = parts = list(self._parts())
        if self.alone or self.formation or (len(self.path) == 1 and self.pace != "hold"):
            return sums.listed(unit, parts)
        start, end = cell_label(self.path[0]), cell_label(self.path[-1])
        key = "field-went" if len(self.path) > 1 else "field-held"
        opening = Msg(key, unit=unit, deed=first, how=self.pace, start=start, end=end)
        return joined((joined((opening, *rest)), "."), "")

    def _parts(self) -> Iterator[Text]:
        if self.alone:
            yield Msg("field-alone")
        if self.formation:
            yield Msg("field-forms", name=Term("field-formation", self.formation))
        start, end = cell_label(self.path[0]), cell_label(self.path[-1])
        pace = Msg(f"field-pace-{self.pace}")
        if len(self.path) > 1:
            yield joined((pace, start, "→", end), " ")
            if self.stopped:
                yield Msg("field-stopped")
        elif self.pace == "hold":
            yield Msg("field-holds")
        elif self.stopped:
            yield Msg("field-on-the-spot-blocked")
        else:
            yield Msg("field-on-the-spot-turn" if self.turned else "field-on-the-spot")
        if self.turned:
            key = "field-turned" if self.stopped and len(self.path) == 1 else "field-facing"
            yield Msg(key, towards=facing_name(self.facing))


@event("stepped", "field-stepped")
class Stepped(Event):
    """The short move that follows an attack."""

    unit: Who
    path: tuple[Cell, ...]  # from where it stood

    def tell(self, names: Names) -> Line:
        start, end = cell_label(self.path[0]), cell_label(self.path[-1])
        return Line(self.sentence(names, start=start, end=end))


@event("stance_taken", "field-took-{stance}")
class StanceTaken(Event):
    unit: Who
    stance: Stance


@event("attacked", "field-attacked")
class Attacked(Event):
    unit: Who
    target: Who
    at: Cell
    target_at: Cell
    shot: bool
    ready: bool
    arc: Arc
    weapon: str
    to_hit: int | None
    armour: int | None
    attack_terms: Terms
    armour_terms: Terms
    hits: int
    impact: int  # the damage on top of the hits
    men_lost: int
    men_left: int
    natural_rolls: bool = True
    dice_terms: Terms = ()
    harm_terms: Terms = ()

    @property
    def damage(self) -> int:
        return max(0, self.hits + self.impact + total(self.harm_terms))

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        return replace(
            self,
            to_hit=self.to_hit if knows(self.unit) else None,
            armour=self.armour if knows(self.target) else None,
            attack_terms=tuple(
                t for t in self.attack_terms if knows(self.unit) or t[0] != "effect"
            ),
        )

    def tell(self, names: Names) -> Line:
        style: _Style = "shot" if self.shot else "melee"
        if self.ready:
            style = "ready-shot" if self.shot else "ready-melee"
        arc: Text = ""
        if not self.shot and self.arc != "front":
            arc = joined((" ", Msg(f"field-arc-{self.arc}")), "")
        losses = Msg("field-losses", damage=self.damage, lost=self.men_lost, left=self.men_left)
        text = self.sentence(
            names,
            kind=joined((Msg(f"field-style-{style}"), arc), ""),
            style=style,
            arc=arc,
            weapon=weapon_name(self.weapon),
            result=losses if self.damage else Msg("field-no-losses"),
        )
        return Line(text, self._arithmetic())

    def _arithmetic(self) -> Text:
        """The face that each die needs: what helps the attacker is taken off it."""
        to_hit, armour = self.to_hit, self.armour
        parts: list[Text] = [
            "?" if to_hit is None else to_hit,
            "−" if (armour or 0) < 0 else "+",
            Msg("field-term-armour"),
            "?" if armour is None else abs(armour),
            *sums.continued(self.armour_terms, "field-armour"),
            *sums.continued(tuple((name, -by) for name, by in self.attack_terms), "field-term"),
        ]
        if to_hit is not None and armour is not None:
            needed = face_needed(to_hit, armour, self.attack_terms, self.armour_terms)
            parts += ["=", needed]
            if self.natural_rolls and needed != (least := least_face(needed, natural_rolls=True)):
                parts.append(Msg("field-only-20" if needed > least else "field-never-1"))
        faces = joined(sorted(self.faces[0], reverse=True), " ")
        told = Msg("field-attack-dice", faces=faces, needed=joined(parts, " "), hits=self.hits)
        notes = [Msg("field-impact", damage=self.impact)] if self.impact else []
        for key, terms in (("field-more-dice", self.dice_terms), ("field-harm", self.harm_terms)):
            if terms:
                notes.append(Msg(key, terms=joined(sums.continued(terms, "field-term"), " ")))
        return joined((told, *notes), "; ")


@event("lapsed", "field-lapsed-{why}")
class Lapsed(Event):
    """An order, its attack or an episode came to nothing."""

    actor: Who
    why: Lapse


@event("morale_rolled")
class MoraleRolled(Event):
    unit: Who
    shock: bool
    spirit: Terms | None  # its own morale and its leaders'
    terms: Terms
    verdict: Annotated[Verdict, term_of("army-mood")]
    is_a_save: bool = False  # a rule has called for it, and the mood stays as it was

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        return self if knows(self.unit) else replace(self, spirit=None)

    def tell(self, names: Names) -> Line:
        key = "field-shock" if self.shock else "field-morale"
        if self.is_a_save:
            key = "field-save-failed" if self.verdict in FAILED else "field-save-passed"
        return Line(self.sentence(names, key), self._arithmetic())

    def _arithmetic(self) -> Text:
        rolled = sum(self.faces[0])
        parts: list[Text] = [dice_label(self.faces[0]), rolled]
        if self.spirit is None:
            parts += ["+", Msg("field-term-morale"), "?", *sums.continued(self.terms, "field-term")]
        elif terms := (*self.spirit, *self.terms):
            parts += [*sums.continued(terms, "field-term"), "=", rolled + total(terms)]
        return joined(parts, " ")


@event("retreated")
class Retreated(Event):
    unit: Who
    path: tuple[Cell, ...]  # from where it stood
    off_the_map: bool = False

    def tell(self, names: Names) -> Line:
        key = "field-retreated" if len(self.path) > 1 else "field-retreat-blocked"
        key = "field-retreated-off" if self.off_the_map else key
        start, end = cell_label(self.path[0]), cell_label(self.path[-1])
        return Line(self.sentence(names, key, start=start, end=end))


@event("unit_lost", "field-lost-{status}", "strong")
class UnitLost(Event):
    unit: Who
    status: Gone
    at: Cell


def narrate(events: Sequence[Event], names: Names) -> Iterator[Line]:
    """Each event's own line, but a plain hold is left out before the unit's attack or stance."""
    held: Text | None = None  # the cost of a hold, which is told with what follows it
    for one, following in zip_longest(events, events[1:]):
        if (line := one.tell(names)) is None:
            continue
        if _is_implied(one, following):
            held = line.detail
        elif held is not None:
            yield replace(line, detail=joined(filter(None, (line.detail, held)), "; "))
            held = None
        else:
            yield line


def _is_implied(one: Event, following: Event | None) -> bool:
    if not isinstance(one, Activated) or one.pace != "hold":
        return False
    acts = isinstance(following, Attacked | StanceTaken) and following.unit == one.unit
    return acts and not (one.alone or one.turned or one.formation)
