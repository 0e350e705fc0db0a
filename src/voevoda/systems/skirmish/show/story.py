"""A round's events as lines of a post."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Term, Text, dice_label, joined, sum_of
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.kit.geometry.grids import cell_label, facing_name
from voevoda.kit.terms import Terms, total
from voevoda.systems.skirmish import events as ev
from voevoda.systems.skirmish.mechanics.routes import CHARGE_RUN

_GRAVE = ("dead", "unconscious", "fled", "broken", "starved")


def narrate(events: Sequence[Event], names: Names) -> Iterator[Line]:
    teller = _Teller(names)
    failures = [event for event in events if isinstance(event, ev.OrderFailed)]
    for event in events:
        if isinstance(event, ev.Held | ev.Ended) and teller.has_headings:
            teller.has_headings = False
            yield Line(Msg("skirmish-round-end"), style="heading")
        if line := teller.line(event):
            yield line
    if failures:
        yield Line(Msg("skirmish-failures"), style="heading")
    for failure in failures:
        why = Msg(f"skirmish-failed-{failure.why}")
        yield Line(Msg("skirmish-failed", unit=names[failure.unit], why=why))


class _Teller:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.has_headings = False
        self._spell: Text = ""  # the sum that the next saves are rolled against

    def line(self, event: Event) -> Line | None:
        names = self.names
        match event:
            case ev.Step():
                self.has_headings = True
                return Line(Msg("skirmish-step", mobility=event.mobility), style="heading")
            case ev.Moved():
                return self._moved(event)
            case ev.Blow():
                return self._blow(event)
            case ev.Charged():
                return self._charged(event)
            case ev.SpellCast():
                return self._cast(event)
            case ev.Save():
                return self._save(event)
            case ev.Fate():
                text = Msg(
                    f"skirmish-fate-{event.fate}", unit=names[event.unit], at=cell_label(event.at)
                )
                return Line(text, style="strong" if event.fate in _GRAVE else "plain")
            case ev.Ended():
                return Line(Msg(f"skirmish-ended-{event.cause}"), style="strong")
            case ev.Contest():
                rolled = zip(event.rivals, event.faces, strict=True)
                detail = joined(joined((names[id_], faces[0]), " ") for id_, faces in rolled)
                text = Msg("skirmish-contest", at=cell_label(event.at), unit=names[event.winner])
                return Line(text, Msg("skirmish-contest-dice", dice=detail))
        text_ = self._remark(event)
        return None if text_ is None else Line(text_)

    def _remark(self, event: Event) -> Msg | None:
        names = self.names
        match event:
            case ev.Commanded():
                return Msg(
                    "skirmish-commanded",
                    hero=self._maybe(event.hero),
                    command=Term("skirmish-command", event.command),
                    target=names[event.target],
                )
            case ev.Joined() | ev.Detached():
                unit, host, at = names[event.unit], names[event.host], cell_label(event.path[-1])
                return Msg(f"skirmish-{event.kind}", unit=unit, host=host, at=at)
            case ev.Boosted():
                return Msg("skirmish-boosted", unit=names[event.unit], stat=_stat(event.stat))
            case ev.Poisoned():
                unit = names[event.unit]
                return Msg("skirmish-poisoned", unit=unit, stat=_stat(event.stat), by=event.by)
            case ev.Changed():
                figures = (
                    Msg("skirmish-figure", stat=_stat(stat), old=old, new=new)
                    for stat, old, new in event.figures
                )
                return Msg("skirmish-changed", unit=names[event.unit], figures=joined(figures))
            case ev.Held(side=None):
                return Msg("skirmish-objective-lost", name=names[event.objective])
            case ev.Held(side=str(side)):
                name, held, rounds = names[event.objective], event.held, event.rounds
                return Msg("skirmish-held", name=name, side=names[side], held=held, rounds=rounds)
        return None

    def _maybe(self, id_: str | None) -> Text:
        return Msg("skirmish-unseen") if id_ is None else self.names[id_]

    def _moved(self, event: ev.Moved) -> Line:
        unit, facing = self.names[event.unit], facing_name(event.facing)
        if len(event.path) == 1:
            return Line(Msg("skirmish-turned", unit=unit, facing=facing))
        start, end = cell_label(event.path[0]), cell_label(event.path[-1])
        return Line(Msg("skirmish-moved", unit=unit, start=start, end=end, facing=facing))

    def _blow(self, event: ev.Blow) -> Line:
        arc = joined((" ", Msg(f"skirmish-arc-{event.arc}")), "") if event.arc != "front" else ""
        text = Msg(
            "skirmish-blow",
            unit=self.names[event.unit],
            target=self.names[event.target],
            kind=joined((Msg(f"skirmish-style-{event.style}"), arc), ""),
            style=event.style,
            arc=arc,
            harm=Msg("skirmish-harm", damage=event.damage),
        )
        attack, defence = _sum(event.attack, event.faces[0]), _sum(event.defence, event.faces[1])
        against = Msg("skirmish-against", first=attack, second=defence)
        return Line(text, joined((against, *_reckoning(event)), "; "))

    def _charged(self, event: ev.Charged) -> Line:
        extra = event.run - CHARGE_RUN
        terms = None if event.grade is None else (("charge", event.grade), ("run", extra))
        return Line(
            Msg(
                "skirmish-charge-won" if event.succeeded else "skirmish-charge-lost",
                unit=self.names[event.unit],
                target=self.names[event.target],
                run=event.run,
            ),
            Msg(
                "skirmish-against",
                first=_sum(terms and terms[: 2 if extra else 1], event.faces[0]),
                second=sum_of([(dice_label(event.faces[1]), event.faces[1][0])]),
            ),
        )

    def _cast(self, event: ev.SpellCast) -> Line:
        if event.faces:
            terms = None if event.magic is None else (("magic", event.magic),)
            self._spell = _sum(terms, event.faces[0])
        spell, target = Term("skirmish-spell", event.spell), self.names[event.target]
        key = "skirmish-cast-self" if event.unit == event.target else "skirmish-cast"
        return Line(Msg(key, unit=self._maybe(event.unit), spell=spell, target=target))

    def _save(self, event: ev.Save) -> Line:
        text = Msg(f"skirmish-save-{event.result}", unit=self.names[event.unit])
        if not event.faces:
            return Line(text)
        save = _sum(None if event.saves is None else (("saves", event.saves),), event.faces[0])
        return Line(text, Msg("skirmish-against", first=self._spell or "?", second=save))


def _stat(name: str) -> Text:
    return Term("skirmish-stat", name)


def _sum(terms: Terms | None, faces: Sequence[int]) -> Text:
    rolled = (dice_label(faces), sum(faces))
    if terms is None:
        return joined(("?", sum_of([rolled])), " + ")
    parts = [*((_stat(name), value) for name, value in terms), rolled]
    return joined((sum_of(parts), _total(terms, faces)), " = ")


def _total(terms: Terms, faces: Sequence[int]) -> int:
    return total(terms) + sum(faces)


def _reckoning(blow: ev.Blow) -> Iterator[Text]:
    """From the two totals to the damage."""
    if blow.attack is not None and blow.defence is not None:
        margin = _total(blow.attack, blow.faces[0]) - _total(blow.defence, blow.faces[1])
        yield Msg("skirmish-margin", margin=margin)
        if margin < blow.least and blow.stopped_by != "parry":
            yield Msg("skirmish-least", least=blow.least)
    if blow.stopped_by:
        yield Msg(f"skirmish-stopped-{blow.stopped_by}")
    if blow.charge:
        yield Msg("skirmish-times-charge", factor=blow.charge)
    if blow.assassination:
        yield Msg("skirmish-times-assassination", factor=blow.assassination)
    if blow.poison_instead:
        yield Msg("skirmish-poison-instead")
