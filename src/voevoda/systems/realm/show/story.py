"""Events as lines of a post."""

from collections.abc import Iterable, Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Term, Text, joined, sum_of
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.systems.realm import events as ev
from voevoda.systems.realm.orders import ArmyOrder
from voevoda.systems.realm.show.summary import describe_army_order

_SECTIONS = ("musters", "marches", "battle", "holdings", "card", "secrets")


def narrate(events: Sequence[Event], names: Names) -> Iterator[Line]:
    """Section by section, so that all that happened in one battle is told together."""
    teller = _Teller(names)
    sections: dict[tuple[str, str], list[Event]] = {}
    for event in events:
        sections.setdefault(_section(event), []).append(event)
    for title, at in sorted(sections, key=lambda key: ("", *_SECTIONS).index(key[0])):
        if title:
            yield Line(Msg(f"realm-section-{title}", at=teller.name(at)), style="heading")
        for event in sections[title, at]:
            yield from teller.lines(event)


def _section(event: Event) -> tuple[str, str]:
    match event:
        case ev.Gift() | ev.Ordered() | ev.Lapsed():
            return "secrets", ""
        case ev.Raised() | ev.Disbanded(orphaned=False):
            return "musters", ""
        case ev.HeadOn() | ev.Marched() | ev.Sheltered(beaten=False):
            return "marches", ""
        case ev.Besieged() | ev.Captured() | ev.Ended() | ev.Disbanded():
            return "holdings", ""
        case ev.Destroyed(cause="castle") | ev.Retreated(from_castle=True):
            return "holdings", ""
        case ev.Routed() | ev.Fought() | ev.Weakened() | ev.Retreated() | ev.Destroyed():
            return "battle", event.at
        case ev.Sheltered(at=at) | ev.Fate(at=str(at)):
            return "battle", at
        case ev.BattleCard():
            return "card", event.at
    return "", ""


class _Teller:
    def __init__(self, names: Names) -> None:
        self.names = names

    def name(self, id_: str) -> str:
        return self.names.get(id_, id_)  # an army may never have been raised

    def list_of(self, ids: Iterable[str]) -> Text:
        return joined(map(self.name, ids))

    def lines(self, event: Event) -> Iterator[Line]:
        if isinstance(event, ev.Fought):
            yield from self._fought(event)
        elif isinstance(event, ev.BattleCard):
            yield from self._card(event)
        else:
            tellers = (self._of_orders, self._of_armies, self._of_land, self._of_characters)
            yield next(line for tell in tellers if (line := tell(event)))

    def _of_orders(self, event: Event) -> Line | None:
        name = self.name
        match event:
            case ev.Gift():
                side, to = name(event.side), name(event.to)
                return Line(Msg("realm-gift", side=side, to=to, gold=event.gold))
            case ev.Ordered():
                order = describe_army_order(ArmyOrder.model_validate(event.order), self.names)
                key = "realm-ordered" if event.gold else "realm-ordered-free"
                return Line(Msg(key, army=name(event.army), order=order, gold=event.gold))
            case ev.Lapsed():
                why = Msg(f"realm-lapse-{event.why}")
                return Line(Msg(f"realm-lapsed-{event.part}", army=name(event.army), why=why))
            case ev.Treaty():
                sides = joined(
                    map(name, event.sides), ", " if event.change == "alliance" else " — "
                )
                first, last = name(event.sides[0]), name(event.sides[-1])
                text = Msg(f"realm-treaty-{event.change}", sides=sides, first=first, last=last)
                return Line(text, style="strong")
            case ev.ResultEntered(withdrawn=True):
                return Line(Msg("realm-result-withdrawn", at=name(event.at)))
            case ev.ResultEntered():
                key = "realm-result-entered" if event.winner else "realm-result-auto"
                return Line(Msg(key, at=name(event.at), winner=name(event.winner or "")))
        return None

    def _of_armies(self, event: Event) -> Line | None:
        name = self.name
        match event:
            case ev.Disbanded():
                key = "realm-orphaned" if event.orphaned else "realm-disbanded"
                return Line(Msg(key, army=name(event.army)))
            case ev.Raised():
                return self._raised(event)
            case ev.HeadOn():
                return self._head_on(event)
            case ev.Marched():
                start, end = name(event.start), name(event.end)
                return Line(Msg("realm-marched", army=name(event.army), start=start, end=end))
            case ev.Sheltered():
                key = "realm-driven-inside" if event.beaten else "realm-sheltered"
                return Line(Msg(key, army=name(event.army), at=name(event.at)))
            case ev.Routed():
                return Line(Msg("realm-routed", army=name(event.army)), style="strong")
            case ev.Weakened():
                text = Msg("realm-weakened", army=name(event.army), old=event.old, new=event.new)
                return Line(text, Msg(f"realm-loss-{event.cause}"))
            case ev.Retreated():
                return Line(Msg("realm-retreated", army=name(event.army), to=name(event.to)))
            case ev.Destroyed():
                text = Msg(f"realm-destroyed-{event.cause}", army=name(event.army))
                return Line(text, style="strong")
        return None

    def _of_land(self, event: Event) -> Line | None:
        name = self.name
        match event:
            case ev.Besieged(by=()):
                return Line(Msg("realm-siege-lifted", at=name(event.at)), style="strong")
            case ev.Besieged():
                at, by = name(event.at), self.list_of(event.by)
                return Line(Msg("realm-besieged", at=at, by=by, turns=event.turns, of=event.of))
            case ev.Captured():
                key = "realm-castle-fell" if event.castle else "realm-captured"
                text = Msg(key, at=name(event.at), side=name(event.side), loser=name(event.loser))
                return Line(text, style="strong")
            case ev.Ended():
                return Line(Msg(f"realm-ended-{event.cause}"), style="strong")
        return None

    def _of_characters(self, event: Event) -> Line | None:
        name = self.name
        match event:
            case ev.Fate(stays_in=True):
                return Line(Msg("realm-fate-murderer", name=name(event.character)))
            case ev.Fate():
                text = Msg(f"realm-fate-{event.fate}", name=name(event.character))
                return Line(text, style="strong" if event.fate == "dead" else "plain")
            case ev.Appointed():
                return Line(
                    Msg("realm-appointed", name=name(event.character), army=name(event.army))
                )
            case ev.Struck():
                by, who = name(event.by), name(event.character)
                return Line(Msg("realm-struck", by=by, name=who, lost=event.lost, left=event.left))
            case ev.Deed():
                return Line(
                    Msg(f"realm-deed-{event.deed}", by=name(event.by), name=name(event.victim))
                )
            case ev.Drawn():
                pairs = joined((joined(map(name, pair), " — ") for pair in event.pairs), "; ")
                bye = Msg("realm-bye", name=name(event.bye)) if event.bye else None
                return Line(Msg("realm-drawn", tournament=event.tournament, pairs=pairs), bye)
            case ev.Bout():
                key, winner, loser = (
                    f"realm-bout-{event.how}",
                    name(event.winner),
                    name(event.loser),
                )
                return Line(Msg(key, tournament=event.tournament, winner=winner, loser=loser))
            case ev.Crowned():
                key = "realm-champion" if event.champion else "realm-no-champion"
                text = Msg(key, tournament=event.tournament, name=name(event.champion or ""))
                return Line(text, style="strong")
        return None

    def _raised(self, event: ev.Raised) -> Line:
        army, at = self.name(event.army), self.name(event.at)
        text = Msg(
            f"realm-raised-{event.how}", army=army, at=at, gained=event.gained, total=event.strength
        )
        notes = []
        if event.commander:
            notes.append(Msg("realm-order-commander", name=self.name(event.commander)))
        if event.how != "muster":
            people, wealth = joined(event.population, " → "), joined(event.wealth, " → ")
            notes.append(Msg("realm-levy-cost", population=people, wealth=wealth))
        return Line(text, joined(notes, "; ") if notes else None)

    def _head_on(self, event: ev.HeadOn) -> Line:
        text = Msg(
            "realm-head-on",
            halted=self.list_of(event.halted),
            advancing=self.list_of(event.advancing),
            at=self.name(event.at),
        )
        slow, quick = event.strengths
        if event.faces:
            return Line(text, Msg("realm-head-on-tie", strength=slow, face=event.faces[0][0]))
        return Line(text, Msg("realm-head-on-slower", slow=slow, quick=quick))

    def _fought(self, event: ev.Fought) -> Iterator[Line]:
        for index, host in enumerate(event.hosts):
            parts = [self._fighter(fighter) for fighter in host.fighters]
            die = event.faces[index][0] if event.with_dice else 0
            parts += [sum_of([(Msg("story-die"), die)])] if die else []
            text = Msg("realm-host", sides=self.list_of(host.houses), total=host.total + die)
            yield Line(text, joined(parts, "; "))
        why = Msg(
            f"realm-decided-{event.decided_by}", face=event.faces[-1][0] if event.faces else 0
        )
        yield Line(Msg("realm-won", sides=self.list_of(event.winners)), why, "strong")

    def _card(self, event: ev.BattleCard) -> Iterator[Line]:
        for host in event.hosts:
            text = Msg("realm-host", sides=self.list_of(host.houses), total=host.total)
            yield Line(text, style="strong")
            for fighter in host.fighters:
                leader = self.name(fighter.commander) if fighter.commander else Msg("realm-captain")
                text = Msg("realm-card-army", name=leader, hits=fighter.total)
                yield Line(text, self._fighter(fighter))
        houses = joined((side for host in event.hosts for side in host.houses), " | ")
        yield Line(Msg("realm-card-winner"), Msg("realm-card-entry", at=event.at, sides=houses))
        yield Line(Msg("realm-card-fallen"))

    def _fighter(self, fighter: ev.Fighter) -> Text:
        bonuses = ((Term("realm-bonus", bonus), size) for bonus, size in fighter.bonuses)
        terms = sum_of([(Msg("realm-stat-strength"), fighter.strength), *bonuses])
        return joined((self.name(fighter.army), terms), ": ")
