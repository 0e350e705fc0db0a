"""The one evaluator of rules. A system's turn tells it what happens, and it does the rest."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg, joined
from voevoda.core.scenario import RESERVED_IDS
from voevoda.core.viewers import Audience, both
from voevoda.kit.abilities.language.moments import HARM
from voevoda.kit.abilities.language.rule import CARRIED, Rule, Trigger
from voevoda.kit.abilities.play import delays, effects, measures, ordered, standing, telling
from voevoda.kit.abilities.play.holdings import Holdings
from voevoda.kit.abilities.play.rerolls import Rerolling, is_any_reroll_given
from voevoda.kit.abilities.play.scope import Holding, Scope
from voevoda.kit.abilities.play.steps import acts, perform_steps, rule_targets, step_targets
from voevoda.kit.abilities.play.targets import includes
from voevoda.kit.abilities.state import BATTLE, Change, Number
from voevoda.kit.abilities.world import World

MAX_FIRINGS = 20_000  # that follow from one moment

RuleTerms = tuple[tuple[str, Any], ...]


@dataclass(frozen=True, slots=True)
class _Occasion:
    moment: str
    subject: str | None = None
    other: str | None = None
    tags: frozenset[str] = frozenset()
    values: Mapping[str, Number] = field(default_factory=dict)
    chain: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class _Firing:
    """A rule that has been decided, and has still to act."""

    scope: Scope
    targets: Sequence[str]
    decided: Mapping[int, Sequence[str]] | None = None


class Engine:
    """It lives for one turn, or one entry. In a battle with no rules, every call returns at once.

    Only `run`, `fire` and the methods for rounds change the battle, so the others can be called in
    the midst of a system's arithmetic.
    """

    def __init__(self, world: World) -> None:
        self.world, self.book = world, world.rules.book
        self.vocabulary = self.book.vocabulary
        self.is_on = self.book.is_in_play(world)
        self.round: int = world.round
        # The system rolls these, and not the world's own.
        has_rerolls = self.book.has_rerolls or (self.is_on and is_any_reroll_given(world))
        self.dice: Dice = Rerolling(self, world.dice) if has_rerolls else world.dice
        self.holdings = Holdings(self)
        self.last_places: dict[str, Any] = {}  # of those who have left the map in this turn
        self._is_mid_round, self._is_running = world.is_mid_round, False
        self._queue: deque[_Occasion | _Firing] = deque()
        self._sequels: deque[Callable[[], None]] = deque()
        self._chain: tuple[str, ...] = ()
        self._last_moment = "round_end"  # what was laid in this round doesn't answer it
        self._settled = standing.Settled({}, {})

    def close(self) -> None:
        """Its parts refer to one another, which would keep every turn of the odds in memory until
        the garbage collector came.
        """
        vars(self).clear()

    # Rounds

    def start_round(self, uses: ordered.Uses = (), moment: str = "round_start") -> None:
        """Delayed rules act, then those of `round_start`, then the abilities that were ordered.

        A turn of another kind, such as a day's march, gives its own moments here and to
        `end_round`. Durations count it, but the number of the round doesn't.
        """
        self.announce_round(moment)
        self.use_abilities(uses)

    def announce_round(self, moment: str = "round_start") -> None:
        """The first half of `start_round`, for a system whose players order after it."""
        self._is_mid_round = False
        if self.is_on:
            self.settle()
            self._queue += (_Firing(*due) for due in delays.due(self))
            self.fire(moment)

    def use_abilities(self, uses: ordered.Uses) -> None:
        """The second half. The rules must be settled."""
        if self.is_on:
            ordered.perform(self, uses)
        self._is_mid_round = True

    def resume_round(self, uses: ordered.Uses = ()) -> None:
        """For a turn that begins in the midst of a round."""
        self._is_mid_round = True
        if self.is_on:
            self.settle()
            ordered.perform(self, uses)

    def end_round(self, moment: str = "round_end") -> None:
        """Call it before the test for victory. It leaves figures as the next round has them."""
        if self.is_on:
            self._last_moment = moment
            self.fire(moment)
            self.next_round()

    def next_round(self) -> None:
        """The second half of `end_round`, for a turn that goes on after it fires `round_end`."""
        if self.is_on:
            self.holdings.age()
            self.round += self._last_moment == "round_end"
            self.settle()
            self.run()

    # Moments

    def note(
        self, moment: str, subject: str, other: str | None = None, tags: Iterable[str] = ()
    ) -> None:
        """Something has happened. Rules answer it at the next `run`."""
        if self.is_on:
            self.holdings.record(subject, moment)
            if moment in self.book.listeners:
                self._queue.append(
                    _Occasion(moment, subject, other, frozenset(tags), {}, self._chain)
                )

    def note_blow(self, moment: str, subject: str, other: str | None, tags: Iterable[str]) -> None:
        """As `note`, with the kinds of damage that the subject `deals` among the tags."""
        if self.is_on:
            self.note(moment, subject, other, self._tags(subject, tags))

    def died(self, id_: str, killer: str | None = None, place: Any = None) -> None:
        if self.is_on:
            self.left(id_, place)
            self.note("dies", id_, killer)
            if killer is not None:
                self.note("kills", killer, id_)

    def left(self, id_: str, place: Any) -> None:
        """Where a piece stood as it left the map, for the rules that answer its going."""
        if place is not None:
            self.last_places[id_] = place

    def fire(
        self,
        moment: str,
        subject: str | None = None,
        other: str | None = None,
        tags: Iterable[str] = (),
    ) -> None:
        if subject is not None:
            self.note(moment, subject, other, tags)
        elif self.is_on:
            self._queue.append(_Occasion(moment))
        self.run()

    def values(
        self,
        moment: str,
        subject: str,
        other: str | None = None,
        tags: Iterable[str] = (),
        **values: Number,
    ) -> Mapping[str, RuleTerms]:
        """The terms that rules add to the moment's values. Their other effects wait for `run`."""
        if not self.is_on:
            return {}
        return self._terms([(moment, subject, other)], frozenset(tags), values)

    def attack(
        self, attacker: str, target: str, tags: Iterable[str] = (), **values: Number
    ) -> Mapping[str, RuleTerms]:
        """`values` for `attacks` and `attacked` together, before the dice are rolled."""
        if not self.is_on:
            return {}
        moments = [("attacks", attacker, target), ("attacked", target, attacker)]
        return self._terms(moments, self._tags(attacker, tags), values)

    def harm(
        self,
        source: str | None,
        target: str,
        amount: int,
        tags: Iterable[str] = (),
        *,
        is_a_blow: bool = True,
        is_a_spell: bool = False,
    ) -> tuple[int, RuleTerms]:
        """The damage that is taken after immunities, `hits` and `hurt`, and their terms.

        A spell `hits` as a blow does, but is not of the kinds that its caster's blows are.
        """
        if not self.is_on or amount <= 0:
            return amount, ()
        all_tags = self._tags(source if is_a_blow and not is_a_spell else None, tags)
        for tag in sorted(all_tags):
            if key := self.holdings.giver(target, f"immune:{tag}"):
                self.disclose(target, key)
                return 0, ((self.book.label(key), -amount),)
        moments = [("hits", source, target)] if source and is_a_blow else []
        values: dict[str, Number] = {HARM: amount}
        terms = self._terms([*moments, ("hurt", target, source)], all_tags, values).get(HARM, ())
        values[HARM] = taken = max(0, int(values[HARM]))
        for tag in all_tags if taken else ():
            self.holdings.record(target, f"hurt:{tag}")
        return taken, terms

    def carry(
        self, row: str, holder: str, target: str | None, place: Any = None, tags: Iterable[str] = ()
    ) -> None:
        """A spell, a command or the like takes effect at the next `run`. `row` is `TABLE:ID`.

        Any damage that it deals has the `tags`.
        """
        if (rule := self.book.carried.get(row)) is not None:
            self.perform(rule, holder, target, place, tags)

    def perform(
        self,
        rule: Rule,
        holder: str,
        target: str | None,
        place: Any = None,
        tags: Iterable[str] = (),
    ) -> None:
        self.is_on = True
        scope = self.scope(Holding(rule, holder))
        scope.other, scope.place, scope.moment = target, place, CARRIED
        scope.tags = frozenset(tags)
        self._queue.append(_Firing(scope, (), {}))

    def then(self, sequel: Callable[[], None]) -> None:
        """Go on with the system's own step once the rules have answered all that is noted.

        It serves a step that a rule may set off too, when `fire` would return with nothing done.
        """
        if self.is_on:
            self._sequels.append(sequel)
        else:
            sequel()

    def run(self) -> bool:
        """Let the rules answer all that has been noted, and all that follows from that.

        True if any has fired, in which case they are settled too.
        """
        if not (self._queue or self._sequels) or self._is_running:
            return False
        self._is_running, firings = True, 0
        while self._queue or self._sequels:
            if not self._queue:
                self._sequels.popleft()()
            before = firings
            while self._queue:
                for firing in self._firings(self._queue.popleft()):
                    self._perform(firing, firings := firings + 1)
            if firings > before:  # not after each, which would take a large army quadratic time
                self.settle()
        self.holdings.drop_spent_zones()
        self._is_running = False
        return firings > 0

    def settle(self) -> None:
        """Work out the rules that are always on. Call it once pieces have moved or fallen."""
        if self.is_on:
            self.settle_figures()
            telling.announce_events(self, self._settled.sources)
            self.world.commit()

    def follow(self) -> None:
        """`settle`, if all that has changed since is where pieces stand and how they fare."""
        if self._settled.may_vary:
            self.settle()

    def settle_figures(self) -> None:
        """As `settle`, but nothing is told, and nothing follows from the new figures."""
        self._settled = standing.settle(self)

    def disclose_figures(self, id_: str, *figures: str, openly: bool = False) -> None:
        """These figures are about to be shown in a sum, with the secret rules that are in them."""
        if self.is_on and self.book.secrets:
            for bonus in self.world.rule_state(id_).bonuses:
                if bonus.figure in figures:
                    self.disclose(id_, bonus.rule, openly=openly)

    def disclose_to_owner(self, id_: str, *figures: str) -> None:
        """For a sum that only the piece's side sees, in which its own secrets stay secret."""
        side = self.world.side_of(id_)
        for bonus in self.world.rule_state(id_).bonuses if self.book.secrets else ():
            holding = self._settled.sources.get((id_, bonus.rule))
            knowing = self.holdings.knowing(holding) if holding else None
            if bonus.figure in figures and knowing is not None and side not in knowing:
                self.disclose(id_, bonus.rule, openly=True)

    # For the words of rules

    @property
    def fighters(self) -> Collection[str]:
        """The kinds of piece that can be harmed and moved."""
        return self.vocabulary.fighters or self.vocabulary.kinds[:1]

    def scope(self, holding: Holding, me: str | None = None) -> Scope:
        me = holding.holder if me is None else me
        side = self.world.side_of(me) if me else None
        if holding.zone is not None:
            side = self.world.rule_state(BATTLE).zones[holding.zone].side or side
        return Scope(self, holding, me, side, chain=self._chain)

    def place_of(self, id_: str) -> Any:
        place = self.world.place(id_) if id_ else None
        return self.last_places.get(id_) if place is None else place

    def bearer(self, id_: str, figure: str) -> str | None:
        kinds = self.vocabulary.figures[figure].of or self.vocabulary.kinds[:1]
        return self.world.bearer(id_, kinds) if id_ else None

    def power_bearer(self, id_: str, power: str) -> str | None:
        kinds = self.vocabulary.bearers_of(power)
        return self.world.bearer(id_, kinds) if kinds else id_

    def duration(self, rounds: int | None) -> tuple[int | None, bool]:
        """The whole rounds of something laid now, and whether the present one is on top of them."""
        return rounds, self._is_mid_round

    def is_taken(self, id_: str) -> bool:
        return id_ in RESERVED_IDS or self.world.piece(id_) is not None

    def audience(self, scope: Scope, *ids: str) -> Audience:
        """Who sees a rule's dice for these pieces: nobody who doesn't know of the rule yet."""
        seen_by = None if None in scope.told else self.holdings.knowing(scope.holding)
        for id_ in filter(None, (scope.holding.holder, *ids)):
            seen_by = both(seen_by, self.world.witnesses(scope.rule, id_))
        return seen_by

    def show(self, scope: Scope, *targets: str) -> None:
        telling.show(scope, targets)

    def disclose(self, id_: str, key: str, *, openly: bool = False) -> None:
        """A secret rule that is always on has been seen to act on this piece.

        By those who know its figures, or `openly` by all who see it.
        """
        holding = self._settled.sources.get((id_, key))
        if holding is not None and self.holdings.is_hidden(holding):
            telling.show(self.scope(holding), [id_], in_figures=not openly)

    def invoke(self, scope: Scope, name: str, target: str) -> None:
        """`use`: the target does what another ability says, as if it held it."""
        holding = Holding(self.book.abilities[name], target)
        inner = replace(self.scope(holding), other=scope.other if target == scope.me else scope.me)
        inner.place = scope.place
        self._queue.append(_Firing(inner, (), {}))

    def order(self, scope: Scope) -> None:
        """An ability that was ordered and paid for."""
        self.holdings.spend(scope.holding)
        if scope.rule.cost:
            self.settle()
        self._queue += self._decided(scope, is_spent=True)
        self.run()

    def _perform(self, firing: _Firing, number: int) -> None:
        self._chain = tuple(dict.fromkeys((*firing.scope.chain, firing.scope.rule.key)))
        if number > MAX_FIRINGS:
            names = joined(map(self.book.title, self._chain), " → ")
            raise Refusal(illegal(Msg("ability-fault-endless", names=names)))
        perform_steps(firing.scope, firing.targets, firing.decided)
        for id_ in sorted(self.holdings.changed):
            standing.write(self, id_, self._settled.changes.get(id_, ()))
        self.holdings.changed.clear()
        self.world.commit()
        self._chain = ()

    # Deciding what fires

    def _firings(self, item: _Occasion | _Firing) -> Iterator[_Firing]:
        if isinstance(item, _Occasion):
            for scope in list(self._listeners(item)):
                holder = scope.holding.holder
                if holder in (BATTLE, item.subject) or self.world.is_awake(holder):
                    yield from self._decided(scope)
        elif item.targets:
            yield item
        else:
            yield from self._decided(item.scope)

    def _decided(
        self, scope: Scope, changes: list[Change] | None = None, *, is_spent: bool = False
    ) -> Iterator[_Firing]:
        """The firing, if the rule does fire now. What it does to values goes into `changes`."""
        is_called = scope.moment in ("", CARRIED)  # by `use`, a spell or the GM: it has no secrecy
        if not (is_spent or self.holdings.is_ready(scope.holding, even_if_secret=is_called)):
            return
        if not (targets := rule_targets(scope)):
            return
        if not is_spent:
            self.holdings.spend(scope.holding)
        if scope.rule.after:
            delays.put_off(scope, targets)
            return
        decided: dict[int, list[str]] = {}
        for at, step in enumerate(scope.rule.steps):
            if changes is None or not any(effect.is_momentary for effect in step.effects):
                continue
            decided[at] = own = step_targets(scope, step, targets)
            if own and (scope.rule.uses or self.holdings.is_hidden(scope.holding)):
                telling.show(scope, own)
            for act in (act for act in acts(scope, step, own[:1]) if act.effect.is_momentary):
                changes.append(
                    effects.as_change(act, is_whole=self._is_whole(act.effect.word.argument))
                )
        if not all(effect.is_momentary for effect in scope.rule.effects()):
            yield _Firing(scope, targets, decided)

    def _terms(
        self,
        moments: Sequence[tuple[str, str, str | None]],
        tags: frozenset[str],
        values: dict[str, Number],
    ) -> dict[str, RuleTerms]:
        """It leaves the changed numbers in `values`, for the effects that come later."""
        changes: list[Change] = []
        for moment, subject, other in moments:
            self.holdings.record(subject, moment)
            occasion = _Occasion(moment, subject, other, tags, values, self._chain)
            for scope in list(self._listeners(occasion)):
                self._queue += self._decided(scope, changes)
        once = {(change.rule, change.kind, change.name): change for change in changes}.values()
        in_order = sorted(once, key=lambda change: (self.book.priority(change.rule), change.rule))
        terms = {}
        for name in {change.name for change in in_order}:
            own = (change for change in in_order if change.name == name)
            shares = list(measures.shares(values[name], own, is_whole=self._is_whole(name)))
            terms[name] = tuple((self.book.label(rule), by) for rule, by in shares)
            values[name] += sum(by for _, by in shares)
        return terms

    def _listeners(self, occasion: _Occasion) -> Iterator[Scope]:
        """By priority, then by the rule's name, then by its holder's id."""
        world, subject, holdings = self.world, occasion.subject, self.holdings
        held: dict[str, Mapping[str, int | None]] = {}
        for rule, triggers in self.book.listeners.get(occasion.moment, ()):
            if rule.is_event:
                holders = [BATTLE]
            elif subject is None or any(trigger.watched for trigger in triggers):
                holders = [i for i in holdings.pieces() if i == subject or world.is_awake(i)]
            else:
                holders = self.party(occasion.moment, subject)
            for id_ in holders:
                if id_ not in held:
                    held[id_] = holdings.names(id_, with_fresh=occasion.moment != self._last_moment)
                if rule.is_event or rule.key in held[id_]:
                    holding = Holding(rule, id_, held[id_].get(rule.key))
                    heard = (self._heard(holding, trigger, occasion) for trigger in triggers)
                    if scope := next(filter(None, heard), None):
                        yield scope

    def _heard(self, holding: Holding, trigger: Trigger, occasion: _Occasion) -> Scope | None:
        subject, is_event = occasion.subject, holding.rule.is_event
        scope = self.scope(holding, subject if is_event else None)
        scope.other = subject if trigger.watched and not is_event else occasion.other
        scope.tags, scope.values = occasion.tags, occasion.values
        scope.chain, scope.moment = occasion.chain, occasion.moment
        if trigger.rounds and not measures.is_within(scope, self.round, trigger.rounds):
            return None
        if trigger.watched:
            watched = self.world.watched_as(subject or "")
            return scope if any(includes(scope, trigger.watched, i) for i in watched) else None
        if is_event or subject is None:
            return scope
        return scope if holding.holder in self.party(occasion.moment, subject) else None

    def party(self, moment: str, subject: str) -> list[str]:
        """What a side does, its pieces do."""
        world = self.world
        if (party := world.party(moment, subject)) is not None:
            return sorted(party)
        if world.kind_of(subject) != "side":
            return [subject]
        own = (id_ for id_ in self.holdings.pieces() if world.side_of(id_) == subject)
        return list(filter(world.is_present, own))

    def _tags(self, source: str | None, tags: Iterable[str]) -> frozenset[str]:
        powers = self.world.rule_state(source).powers if source else ()
        return frozenset((*tags, *(name[6:] for name, _ in powers if name.startswith("deals:"))))

    def _is_whole(self, value: str) -> bool:
        figure = self.vocabulary.figures.get(value)
        return figure is None or figure.is_whole
