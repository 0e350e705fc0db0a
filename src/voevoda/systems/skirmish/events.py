"""What can happen in a round, and how each thing is told."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal, Self

from voevoda.core.events import Event, Knows, Who, event
from voevoda.core.messages import Msg, Term, Text, dice_label, joined, signed, sum_of
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.core.told import NAME, ToldAs, each, term_of
from voevoda.core.viewers import Audience, Viewer
from voevoda.kit.geometry.grids import CELL_LABEL, FACING_NAME, cell_label
from voevoda.kit.geometry.hexes import Facing, Hex
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.skirmish.mechanics.routes import CHARGE_RUN

STAT = term_of("skirmish-stat")
Where = Annotated[Hex, CELL_LABEL]
_MaybeSeen = Annotated[str | None, NAME]
_OneStep = Annotated[tuple[Hex, Hex], ToldAs(lambda path, _: cell_label(path[-1]))]  # by its end
_UNSEEN = Msg("skirmish-unseen")
Displacement = Literal["pushed", "teleported", "forced"]
MORALE_TARGET = 7  # of morale and a die, in a test that a rule calls for
_GRAVE = ("dead", "unconscious", "fled", "broken", "starved")


@event("step", "skirmish-step", "heading")
class Step(Event):
    """The units of one mobility begin to act."""

    mobility: int


@event("commanded", "skirmish-commanded")
class Commanded(Event):
    hero: _MaybeSeen  # None if the viewer can't see him
    hero_seen_by: Audience = None
    hero_class: str | None
    command: Annotated[str, term_of("skirmish-command")]
    target: Who

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        if viewer.among(self.hero_seen_by):
            return replace(self, hero_seen_by=None)
        return replace(self, hero=None, hero_class=None, hero_seen_by=None)

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names) if self.hero else self.sentence(names, hero=_UNSEEN))


@event("contest", "skirmish-contest")
class Contest(Event):
    """Rivals for one hex."""

    at: Where
    rivals: tuple[str, ...]
    winner: Who

    def tell(self, names: Names) -> Line:
        rolled = zip(self.rivals, self.faces, strict=True)
        dice = joined(joined((names[id_], faces[0]), " ") for id_, faces in rolled)
        return Line(self.sentence(names), Msg("skirmish-contest-dice", dice=dice))


@event("moved", "skirmish-moved")
class Moved(Event):
    unit: Who
    path: tuple[Hex, ...]  # from where it stood; that hex alone if it only turned
    facing: Annotated[Facing, FACING_NAME]

    def tell(self, names: Names) -> Line:
        if len(self.path) == 1:
            return Line(self.sentence(names, "skirmish-turned"))
        start, end = cell_label(self.path[0]), cell_label(self.path[-1])
        return Line(self.sentence(names, start=start, end=end))


@event("displaced", "skirmish-displaced-{how}")
class Displaced(Event):
    """By a rule, or by ground that it can no longer stand on."""

    unit: Who
    path: tuple[Hex, ...]
    how: Displacement

    def tell(self, names: Names) -> Line:
        start, end = cell_label(self.path[0]), cell_label(self.path[-1])
        return Line(self.sentence(names, start=start, end=end))


@event("reshaped", "skirmish-reshaped")
class Reshaped(Event):
    terrain: Annotated[str, term_of("skirmish-terrain")]
    at: Where
    radius: int


@event("joined", "skirmish-joined")
class Joined(Event):
    unit: Who  # the hero
    host: Who
    path: _OneStep


@event("detached", "skirmish-detached")
class Detached(Event):
    unit: Who  # the hero
    host: Who
    path: _OneStep


@event("charged")
class Charged(Event):
    unit: Who
    target: Who
    run: int
    grade: int | None
    succeeded: bool

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        return self if knows(self.unit) else replace(self, grade=None)

    def tell(self, names: Names) -> Line:
        key = "skirmish-charge-won" if self.succeeded else "skirmish-charge-lost"
        terms = None
        if self.grade is not None:
            terms = (("charge", self.grade), *nonzero(("run", self.run - CHARGE_RUN)))
        brace = sum_of([(dice_label(self.faces[1]), self.faces[1][0])])
        return Line(self.sentence(names, key), _against(_sum(terms, self.faces[0]), brace))


@event("blow", "skirmish-blow")
class Blow(Event):
    style: Literal["melee", "first_strike", "retaliation", "shot", "arcing", "battering"]
    unit: Who
    target: Who
    at: Where
    target_at: Hex
    arc: Literal["front", "flank", "rear"] = "front"
    attack: Terms | None  # None where the viewer may not know them
    defence: Terms | None
    least: int  # the least damage that a blow does
    stopped_by: Literal["wall", "parry"] | None = None
    charge: float | None = None
    assassination: float | None = None
    poison_instead: bool = False
    by_rules: Terms = ()  # what the GM's own rules did to the damage
    damage: int

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        is_defence_known = self.style == "battering" or knows(self.target)
        attack = self.attack if knows(self.unit) else None
        return replace(self, attack=attack, defence=self.defence if is_defence_known else None)

    def tell(self, names: Names, effects: Sequence[Text] = ()) -> Line:
        arc = "" if self.arc == "front" else joined((" ", Msg(f"skirmish-arc-{self.arc}")), "")
        kind = joined((Msg(f"skirmish-style-{self.style}"), arc), "")
        harm = joined((Msg("skirmish-harm", damage=self.damage), *effects))
        sums = _against(_sum(self.attack, self.faces[0]), _sum(self.defence, self.faces[1]))
        text = self.sentence(names, kind=kind, arc=arc, harm=harm)
        return Line(text, joined((sums, *self._damage_steps()), "; "))

    def _damage_steps(self) -> Iterator[Text]:
        """How the damage follows from the two totals."""
        if self.attack is not None and self.defence is not None:
            margin = _total(self.attack, self.faces[0]) - _total(self.defence, self.faces[1])
            yield Msg("skirmish-margin", margin=margin)
            if margin < self.least and self.stopped_by != "parry":
                yield Msg("skirmish-least", least=self.least)
        if self.stopped_by:
            yield Msg(f"skirmish-stopped-{self.stopped_by}")
        if self.charge:
            yield Msg("skirmish-times-charge", factor=self.charge)
        if self.assassination:
            yield Msg("skirmish-times-assassination", factor=self.assassination)
        if self.poison_instead:
            yield Msg("skirmish-poison-instead")
        yield from (
            joined((Term("skirmish-stat", rule), signed(by)), " ") for rule, by in self.by_rules
        )


@event("spell_cast", "skirmish-cast")
class SpellCast(Event):
    unit: _MaybeSeen  # None if the viewer can't see him
    unit_seen_by: Audience = None
    spell: Annotated[str, term_of("skirmish-spell")]
    target: Who
    at: Hex | None
    target_at: Hex
    magic: int | None
    by_rules: Terms = ()  # their shares in the magic

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        if self.unit is None or not viewer.among(self.unit_seen_by):
            return replace(self, unit=None, unit_seen_by=None, at=None, magic=None, by_rules=())
        seen = replace(self, unit_seen_by=None)
        return seen if knows(self.unit) else replace(seen, magic=None, by_rules=())

    def tell(self, names: Names) -> Line:
        if self.unit is None:
            return Line(self.sentence(names, unit=_UNSEEN))
        return Line(self.sentence(names, "skirmish-cast-self" if self.unit == self.target else ""))

    def power(self) -> Text:
        """The sum that saves are rolled against."""
        return _sum(_split("magic", self.magic, self.by_rules), self.faces[0])


@event("save", "skirmish-save-{result}")
class Save(Event):
    """A unit's defence against the spell last cast."""

    unit: Who
    saves: int | None
    result: Literal["saved", "struck", "immune"]
    by_rules: Terms = ()  # their shares in the saves

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        return self if knows(self.unit) else replace(self, saves=None, by_rules=())

    def tell(self, names: Names, power: Text = "?") -> Line:
        if not self.faces:
            return Line(self.sentence(names))
        save = _sum(_split("saves", self.saves, self.by_rules), self.faces[0])
        return Line(self.sentence(names), _against(power, save))


@event("save_tested")
class SaveTested(Event):
    """A save that a rule calls for."""

    unit: Who
    saves: Terms | None
    magic: int | None  # of whoever forces it
    magic_seen_by: Audience = None
    passed: bool

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        magic = self.magic if viewer.among(self.magic_seen_by) else None
        saves = self.saves if knows(self.unit) else None
        return replace(self, saves=saves, magic=magic, magic_seen_by=None)

    def tell(self, names: Names) -> Line:
        key = "skirmish-save-saved" if self.passed else "skirmish-save-struck"
        danger = _sum(_split("magic", self.magic, ()), self.faces[0])
        return Line(self.sentence(names, key), _against(danger, _sum(self.saves, self.faces[1])))


@event("morale_tested")
class MoraleTested(Event):
    unit: Who
    morale: Terms | None
    passed: bool

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        return self if knows(self.unit) else replace(self, morale=None)

    def tell(self, names: Names) -> Line:
        key = "skirmish-morale-held" if self.passed else "skirmish-morale-failed"
        rolled = _sum(self.morale, self.faces[0])
        return Line(
            self.sentence(names, key), Msg("skirmish-needs", sum=rolled, need=MORALE_TARGET)
        )


@event("harm_changed", "skirmish-harm-changed")
class HarmChanged(Event):
    """Rules have changed the damage of a spell or of poison."""

    unit: Who
    amount: int
    by_rules: Terms
    damage: int

    def tell(self, names: Names) -> Line:
        terms = ((Term("skirmish-stat", rule), by) for rule, by in self.by_rules)
        text = self.sentence(names, harm=Msg("skirmish-harm", damage=self.damage))
        return Line(text, sum_of([(Msg("ability-harm"), self.amount), *terms]))


@event("poisoned", "skirmish-poisoned")
class Poisoned(Event):
    """By an assassin's blow or, every round, by his command."""

    unit: Who
    stat: Annotated[str, STAT]
    by: int


def _old_and_new(figure: tuple[str, int, int], names: Names) -> Msg:
    stat, old, new = figure
    return Msg("skirmish-figure", stat=Term("skirmish-stat", stat), old=old, new=new)


@event("changed", "skirmish-changed")
class Changed(Event):
    """What a phase did to a unit or a wall: each figure with its old and new values."""

    unit: Who
    figures: Annotated[tuple[tuple[str, int, int], ...], each(ToldAs(_old_and_new))]

    def after_a_blow(self, names: Names) -> Iterator[Text]:
        for stat, old, new in self.figures:
            if stat != "hp":
                yield _old_and_new((stat, old, new), names)
            elif new > 0:
                yield Msg("skirmish-hp-left", left=new)


@event("fate", "skirmish-fate-{fate}")
class Fate(Event):
    unit: Who
    fate: Literal[
        "dead", "unconscious", "woke", "fled", "panicked", "rallied",
        "alone", "revealed", "hid", "broken", "starved", "left",
    ]  # fmt: skip
    at: Where

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names), style="strong" if self.fate in _GRAVE else "plain")


@event("order_failed", "skirmish-failed")
class OrderFailed(Event):
    unit: Who
    why: Annotated[str, term_of("skirmish-failed")]

    def tell(self, names: Names) -> Line:
        dice = sum_of((dice_label(faces), sum(faces)) for faces in self.faces)
        return Line(self.sentence(names), dice if self.faces else None)


@event("held", "skirmish-held")
class Held(Event):
    """An objective at the round's end; with no side, it has just been lost."""

    objective: Who
    side: Annotated[str | None, NAME]
    held: int
    rounds: int

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names, "" if self.side else "skirmish-objective-lost"))


@event("ended", "skirmish-ended-{cause}", "strong")
class Ended(Event):
    cause: Literal["last_standing", "none_left", "objective", "max_rounds", "quiet_rounds"]


def _against(first: Text, second: Text) -> Msg:
    return Msg("skirmish-against", first=first, second=second)


def _split(figure: str, value: int | None, by_rules: Terms) -> Terms | None:
    return None if value is None else ((figure, value - total(by_rules)), *by_rules)


def _sum(terms: Terms | None, faces: Sequence[int]) -> Text:
    rolled = (dice_label(faces), sum(faces))
    if terms is None:
        return joined(("?", sum_of([rolled])), " + ")
    parts = [*((Term("skirmish-stat", name), value) for name, value in terms), rolled]
    return joined((sum_of(parts), _total(terms, faces)), " = ")


def _total(terms: Terms, faces: Sequence[int]) -> int:
    return total(terms) + sum(faces)
