"""What can happen in an exchange, and how each thing is told."""

from collections.abc import Iterator, Sequence
from dataclasses import field, replace
from functools import reduce
from itertools import zip_longest
from typing import Annotated, Literal, Self, TypeAlias

from voevoda.core.events import Event, Knows, Who, event
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.story import Line, in_one_sentence
from voevoda.core.system import Names
from voevoda.core.told import NAME, term_of
from voevoda.core.viewers import Viewer
from voevoda.kit.character_sheet import tell_pool
from voevoda.systems.duel.declarations import Colour, RoundActionName
from voevoda.systems.duel.mechanics.move import Costs, Shares, ShownMove, Why
from voevoda.systems.duel.show import words
from voevoda.systems.duel.state import Status, Wound
from voevoda.systems.duel.tables.body import DamageType, Flank, Location, Part, Zone

Test: TypeAlias = Literal["stability", "knockout", "brain", "bleed", "grip"]
Happening: TypeAlias = Literal[
    "joined", "shield_high", "shield_low", "dropped", "broken", "took", "fell", "dragged", "stood",
    "maimed", "brain_damage", "bound_weapon", "bound_shield", "shield_split", "riposte", "range",
    "grapple", "grapple_over", "hold", "hold_broken", "moved", "aimed", "loaded", "spanning",
    "rested", "bandaged", "action_lost", "health_lost", "unable", "by_plan", "trimmed", "gave_up",
    "truce", "dice_regained", "scattered", "alight", "burned", "burnt_out", "doused", "bled_out",
    "left", "parted", "healed", "health_regained",
]  # fmt: skip
_MaybeWho = Annotated[str | None, NAME]

_TAKEN_OFF = ("armour", "natural_armour", "shield", "cover", "toughness")
_HIT_DICE = {"zone": "duel-roll-zone", "side": "duel-roll-side", "location": "duel-roll-location"}


@event("began", "duel-began", "heading")
class Began(Event):
    """An exchange, or out of combat (with no exchange) a minute."""

    round: int
    exchange: int | None

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names, "" if self.exchange else "duel-minute"), style="heading")


@event("round_ended", "duel-round-ended", "heading")
class RoundEnded(Event):
    round: int


@event("coloured", "duel-coloured")
class ColoursShown(Event):
    fighters: tuple[str, str]
    colours: tuple[Colour, Colour]
    initiative: str | None

    def tell(self, names: Names) -> Line:
        chosen = words.colours_text(zip(self.fighters, self.colours, strict=True), names)
        result = Msg(f"duel-both-{self.colours[0]}")
        if self.initiative:
            result = Msg("duel-has-initiative", fighter=names[self.initiative])
        return Line(self.sentence(names, colours=chosen, result=result))


@event("raced", "duel-race-won-{prize}")
class Raced(Event):
    """The Adroitness test for the initiative, or for the first of two crossing blows."""

    fighters: tuple[str, str]
    prize: Literal["initiative", "blow"]
    winner: _MaybeWho
    by_rules: tuple[Shares, Shares] = ((), ())

    def tell(self, names: Names) -> Line:
        text = self.sentence(names) if self.winner else Msg(f"duel-race-tied-{self.prize}")
        pools = zip(self.fighters, map(tell_pool, self.faces), strict=False)
        rolled = [
            joined((names[id_], words.with_shares(pool, shares)), " — ")
            for (id_, pool), shares in zip(pools, self.by_rules, strict=False)
        ]
        return Line(text, joined(rolled, "; ") if rolled else None)


@event("performed")
class Performed(Event):
    move: ShownMove
    defends: bool = False
    tn: int | None = None
    successes: int = 0
    costs: Costs = ()
    by_rules: Shares = ()

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        return self if knows(self.move.fighter) else replace(self, costs=())

    def tell(self, names: Names) -> Line:
        detail = (
            [words.with_shares(tell_pool(self.faces[0], self.tn), self.by_rules)] if self.tn else []
        )
        detail += [words.costs_text(self.costs)] if self.costs else []
        text = words.declared_text(self.move, names, defends=self.defends)
        return Line(joined((text, "."), ""), joined(detail, "; ") if detail else None)


@event("drama", "duel-spent")
class DramaSpent(Event):
    """A boost has its roll; a softening has the levels before and after."""

    fighter: Who
    spend: Literal["boost", "soften", "rescue", "divert"]
    cost: int
    tn: int | None = None
    levels: tuple[int, int] | None = None
    other: _MaybeWho = None

    def tell(self, names: Names) -> Line:
        effect = self.sentence(names, f"duel-spent-{self.spend}")
        if self.levels:
            before, after = self.levels
            key = "duel-spent-levels" if after else "duel-spent-unhurt"
            effect = Msg(key, spend=effect, before=before, after=after)
        detail = tell_pool(self.faces[0], self.tn) if self.tn else None
        return Line(self.sentence(names, effect=effect), detail)


@event("contested")
class Contested(Event):
    """An attack against its answer. In a grapple the answer may be an attack too."""

    fighters: tuple[str, str]
    successes: tuple[int, int]
    answer: Literal["none", "defence", "attack"]

    def tell(self, names: Names) -> Line:
        own, against = self.successes
        if self.answer == "none":
            key = "duel-unopposed" if own else "duel-missed"
        elif self.answer == "attack":
            key = "duel-wrestle-tied" if own == against else "duel-wrestle-won"
        else:
            key = "duel-attack-wins" if own > against else "duel-defence-wins"
        winner = names[self.fighters[own <= against]]
        return Line(Msg(key, score=f"{own}:{against}", net=own - against, fighter=winner))


@event("shot")
class ShotFell(Event):
    fighter: str
    target: Who
    successes: Annotated[int, words.SUCCESSES]
    defence: int
    hit: bool
    by_rules: Shares = ()

    def tell(self, names: Names) -> Line:
        text = self.sentence(names, "duel-shot-hit" if self.hit else "duel-shot-miss")
        return Line(text, words.shares_text(self.by_rules))


@event("strayed", "duel-strayed")
class Strayed(Event):
    fighter: str
    victim: _MaybeWho  # None if the miss went wide
    tn: int

    def tell(self, names: Names) -> Line:
        die = Msg("duel-roll-stray", face=self.faces[0][0])
        if self.victim is None:
            return Line(Msg("duel-stray-wide"), die)
        return Line(self.sentence(names), joined((die, tell_pool(self.faces[-1], self.tn)), "; "))


@event("hit", "duel-wounded")
class Hit(Event):
    by: str  # empty for the wound of a rule that has no holder
    fighter: Who
    zone: Zone | None
    location: Location
    side: Flank | None
    type: DamageType
    level: int  # before Drama; 0 is no wound
    critical: bool
    # The damage, term by term. A figure from a sheet is None for those who can't see it.
    terms: tuple[tuple[str, int | None], ...]
    by_rules: Shares = ()  # their part in those terms
    level_by_rules: Shares = ()  # and what they did to the level that the terms give

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        is_seen = {"strength": bool(self.by) and knows(self.by), "toughness": knows(self.fighter)}
        is_seen["combat_strength"] = is_seen["strength"]
        terms = tuple((name, n if is_seen.get(name, True) else None) for name, n in self.terms)
        shares = tuple(
            (f, rule, n if is_seen.get(f, True) else None) for f, rule, n in self.by_rules
        )
        return replace(self, terms=terms, by_rules=shares)

    def tell(self, names: Names) -> Line:
        rolled = zip(self.rolls, self.faces, strict=True)
        dice = [Msg(_HIT_DICE[name.rpartition(".")[2]], face=faces[0]) for name, faces in rolled]
        critical = [Msg("duel-critical")] if self.critical else []
        damage = words.with_shares(self._damage(), self.by_rules)
        parts = (*dice, *critical, damage, words.shares_text(self.level_by_rules))
        detail = joined(filter(None, parts), "; ") if self.terms else None
        if not self.level:
            place = words.place_name(self.location, self.side)
            return Line(self.sentence(names, "duel-no-wound", place=place), detail)
        return Line(self.sentence(names, wound=words.wound_name(self.wound())), detail, "strong")

    def wound(self) -> Wound:
        return Wound(location=self.location, side=self.side, type=self.type, level=self.level)

    def _damage(self) -> Text:
        parts: list[Text] = []
        for term, value in self.terms:
            sign = "−" if term in _TAKEN_OFF or (value or 0) < 0 else "+"
            parts += [sign, Term("duel-term", term), "?" if value is None else abs(value)]
        values = [value for _, value in self.terms if value is not None]
        if len(values) == len(self.terms):
            parts += ["=", sum(values)]
        return joined(parts[1:], " ")


@event("hurt", "duel-hurt")
class Hurt(Event):
    fighter: Who
    shock: int
    pain: int = 0
    bleed: int = 0
    by_rules: Shares = ()

    def tell(self, names: Names) -> Line:
        harms = (("shock", self.shock), ("pain", self.pain), ("bleed", self.bleed))
        taken = joined(Msg(f"duel-harm-{harm}", number=number) for harm, number in harms if number)
        return Line(self.sentence(names, harms=taken), words.shares_text(self.by_rules))


@event("tested")
class Tested(Event):
    fighter: Who
    test: Annotated[Test, term_of("duel-test")]
    need: int
    successes: int
    by_rules: Shares = ()

    def tell(self, names: Names) -> Line:
        key = "duel-tested-passed" if self.successes >= self.need else "duel-tested-failed"
        pool = words.with_shares(tell_pool(self.faces[0]), self.by_rules)
        return Line(self.sentence(names, key), pool)


@event("fate", "duel-fate-{status}")
class StatusChanged(Event):
    fighter: Who
    status: Status
    minutes: int | None = None

    def tell(self, names: Names) -> Line:
        return Line(
            self.sentence(names, "duel-knocked-out" if self.minutes else ""), style="strong"
        )


@event("brain_injured", "duel-brain-injured")
class BrainInjured(Event):
    fighter: Who
    injury: Annotated[str, term_of("duel-injury")]

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names), Msg("duel-roll-brain_injury", face=self.faces[0][0]))


@event("checked", "duel-checked")
class Checked(Event):
    fighter: Who
    skill: str | None
    attribute: str
    sure: int
    by_rules: Shares = ()

    def tell(self, names: Names) -> Line:
        text = self.sentence(names, what=words.check_name(self.attribute, self.skill))
        return Line(
            text, words.with_shares(tell_pool(self.faces[0], sure=self.sure), self.by_rules)
        )


@event("saved", "duel-saved")
class Saved(Event):
    """A check that one of the GM's own rules calls for."""

    fighter: Who
    what: Annotated[str, term_of("duel-stat")]
    successes: Annotated[int, words.SUCCESSES]
    sure: int
    by_rules: Shares = ()

    def tell(self, names: Names) -> Line:
        pool = tell_pool(self.faces[0], sure=self.sure)
        return Line(self.sentence(names), words.with_shares(pool, self.by_rules))


@event("judged", "duel-judged")
class CheckDecided(Event):
    """How a check came out, against a need or against a rival's successes."""

    fighter: Who
    successes: Annotated[int, words.SUCCESSES]
    need: int
    rival: str | None
    passed: bool

    def tell(self, names: Names) -> Line:
        result = Msg("duel-passed" if self.passed else "duel-failed")
        against = Msg("duel-judged-need", need=self.need)
        if self.rival:
            against = Msg("duel-judged-rival", foe=names[self.rival], successes=self.need - 1)
        return Line(self.sentence(names, result=result, against=against), style="strong")


@event("undertook", "duel-undertook")
class ActionBegun(Event):
    fighter: Who
    action: Annotated[RoundActionName, term_of("duel-action")]


@event("lapsed", "duel-lapsed")
class Lapsed(Event):
    fighter: Who
    why: Why
    details: dict[str, int | float | str] = field(default_factory=dict)

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names, why=Msg(f"duel-barred-{self.why}", **self.details)))


@event("happened", "duel-now-{what}")
class Happened(Event):
    """A small change with no roll of its own."""

    fighter: Who
    what: Happening
    other: _MaybeWho = None
    item: Annotated[str | None, term_of("duel-item")] = None
    part: Annotated[Part | None, term_of("duel-part")] = None
    number: float | None = None

    def tell(self, names: Names) -> Line:
        if self.what == "range":
            return Line(self.sentence(names, number=words.reach_name(self.number or 0)))
        return Line(self.sentence(names))


def narrate(events: Sequence[Event], names: Names) -> Iterator[Line]:
    """An attack, its answer and their result are one sentence."""
    moves: list[Line] = []
    for told, following in zip_longest(events, events[1:]):
        if _goes_without_saying(told, following) or not (line := told.tell(names)):
            continue
        if isinstance(told, Performed) and isinstance(following, Performed | Contested):
            moves.append(line)
        elif isinstance(told, Contested):
            yield from (*moves[:-2], reduce(in_one_sentence, (*moves[-2:], line)))
            moves = []
        else:
            yield from (*moves, line)
            moves = []
    yield from moves


def _goes_without_saying(told: Event, following: Event | None) -> bool:
    if isinstance(told, Performed) and isinstance(following, Happened):
        is_plain = not (told.rolls or told.costs or told.move.instants)
        is_result = following.what in ("moved", "loaded", "doused")
        return is_plain and is_result and following.fighter == told.move.fighter
    return isinstance(told, RoundEnded) and isinstance(following, Began | None)
