"""Who holds which rules, what has been laid on them, and how it wears off."""

from collections.abc import Iterator
from dataclasses import replace
from operator import itemgetter
from typing import TYPE_CHECKING, Any, TypeVar

from voevoda.core.viewers import Audience, both
from voevoda.kit.abilities.play import events, stays
from voevoda.kit.abilities.play.measures import bounded
from voevoda.kit.abilities.play.scope import Holding, Scope
from voevoda.kit.abilities.state import BATTLE, Change, Zone

if TYPE_CHECKING:
    from voevoda.kit.abilities.play.engine import Engine

Timed = TypeVar("Timed", Change, Zone)


class Holdings:
    def __init__(self, engine: "Engine") -> None:
        self._engine, self._world, self._book = engine, engine.world, engine.book
        # While the rules that are always on are being settled, the statuses that they give.
        self.granted: dict[str, list[str]] | None = None
        self.changed: set[str] = set()  # whose figures don't reflect what is laid on them yet

    def pieces(self) -> list[str]:
        """All that can hold rules, present or not, in the order of their ids."""
        return [id_ for id_, _ in self.holders()]

    def holders(self) -> list[tuple[str, Any]]:
        pieces = (pair for group in self._world.groups().values() for pair in group.items())
        return sorted((p for p in pieces if hasattr(p[1], "rule_state")), key=itemgetter(0))

    def names(self, id_: str, *, with_fresh: bool = True) -> dict[str, int | None]:
        """The abilities and marks that a piece holds, each with its zone if it is by one."""
        world = self._world
        if id_ == BATTLE:
            return {}
        kept = world.rule_state(id_)
        found: dict[str, int | None] = dict.fromkeys(getattr(world.piece(id_), "traits", ()))
        found |= dict.fromkeys(world.held_by(id_))
        for change in kept.laid:
            if change.kind == "status" and (with_fresh or not change.is_fresh):
                found[change.name] = None
        granted = (name[4:] for name, _ in kept.powers if name.startswith("has:"))
        found |= dict.fromkeys(granted if self.granted is None else self.granted.get(id_, ()))
        zones = world.rule_state(BATTLE).zones
        if zones and (world.is_present(id_) or id_ in self._engine.last_places):
            for at, zone in enumerate(zones):
                is_in_force = (with_fresh or not zone.is_fresh) and not self._is_spent(zone)
                if is_in_force and world.is_in_zone(id_, zone):
                    found.setdefault(zone.ability, at)
        return found

    def marks(self, id_: str) -> set[str]:
        """What `has` finds: those, and the rules whose changes are on it."""
        laid = self._world.rule_state(id_).laid
        rules = (change.rule.rpartition(":")[2] for change in laid if change.kind != "rest")
        return {*self.names(id_), *rules, *self._world.marks_of(id_)}

    def of(self, id_: str, *, with_fresh: bool = True) -> Iterator[Holding]:
        for name, zone in self.names(id_, with_fresh=with_fresh).items():
            if (rule := self._book.abilities.get(name)) is not None:
                yield Holding(rule, id_, zone)

    def is_immune(self, id_: str, name: str) -> bool:
        return self.giver(id_, f"immune:{name}") is not None

    def giver(self, id_: str, power: str) -> str | None:
        """The rule that gives a piece a power."""
        powers = self._world.rule_state(id_).powers
        return next((rule for name, rule in powers if name == power), None)

    # Limits

    def is_ready(self, holding: Holding, *, even_if_secret: bool = False) -> bool:
        """Whether it is neither spent nor resting, nor a secret that this state doesn't know."""
        rule, world = holding.rule, self._world
        if self.is_hidden(holding) and not (even_if_secret or world.rule_state(BATTLE).has_secrets):
            return False
        if rule.uses is not None and self.used(holding) >= rule.uses:
            return False
        laid = world.rule_state(holding.holder).laid if rule.recharge is not None else ()
        return not any(change.kind == "rest" and change.rule == rule.key for change in laid)

    def used(self, holding: Holding) -> int:
        if holding.zone is not None:
            return self._zones[holding.zone].used
        return dict(self._world.rule_state(holding.holder).used).get(holding.rule.key, 0)

    def spend(self, holding: Holding) -> None:
        rule, world, kept = holding.rule, self._world, self._world.rule_state(holding.holder)
        if rule.uses is not None and holding.zone is not None:
            self._change_zone(holding.zone, used=self.used(holding) + 1)
        elif rule.uses is not None:
            used = dict(kept.used) | {rule.key: self.used(holding) + 1}
            world.keep(holding.holder, used=tuple(sorted(used.items())))
        if rule.recharge is not None:
            rest = Change(rule.key, "rest", rounds=rule.recharge, is_fresh=True)
            world.keep(holding.holder, laid=(*kept.laid, rest))

    # Secrets

    def is_hidden(self, holding: Holding) -> bool:
        if not holding.rule.is_secret:
            return False
        if holding.zone is not None:
            return not self._zones[holding.zone].is_shown
        return holding.rule.key not in self._world.rule_state(holding.holder).shown

    def knowing(self, holding: Holding) -> Audience:
        """The sides that know of the rule: a secret one is known to its holder's."""
        if not self.is_hidden(holding):
            return None
        world, side = self._world, None
        if holding.zone is not None:
            side = self._zones[holding.zone].side
        elif holding.rule.key not in self._book.of_places:
            side = world.side_of(holding.holder)
        return tuple(s for s in world.state.sides if side and world.shares_secrets(side, s))

    def uncover(self, holding: Holding) -> None:
        if not self.is_hidden(holding):
            return
        if holding.zone is not None:
            self._change_zone(holding.zone, is_shown=True)
        else:
            shown = self._world.rule_state(holding.holder).shown
            self._world.keep(holding.holder, shown=tuple(sorted((*shown, holding.rule.key))))

    # Laying and wearing off

    def lay(self, scope: Scope, id_: str, change: Change, rounds: int | None) -> None:
        """The same change again lasts longer; only what is added for good adds up."""
        if scope.gathered is not None:
            scope.gathered.append((id_, change))
            return
        rounds, is_fresh = self._engine.duration(rounds)
        new, kept = replace(change, rounds=rounds, is_fresh=is_fresh), []
        for old in self._world.rule_state(id_).laid:
            is_same = old.rule == new.rule or new.kind == "status"
            if not (is_same and (old.kind, old.name) == (new.kind, new.name)):
                kept.append(old)
            elif new.kind == "add" and old.rounds is None and new.rounds is None:
                new = replace(new, amount=bounded(old.amount + new.amount))
            elif new.kind in ("status", "power"):
                longer = max(old, new, key=_time_left)
                # A status that he had already is no newer for being renewed.
                is_fresh = old.is_fresh and longer.is_fresh
                rounds = longer.rounds and longer.rounds + (longer.is_fresh and not is_fresh)
                new = replace(longer, rounds=rounds, is_fresh=is_fresh or rounds == 0)
        in_order = sorted([*kept, new], key=lambda one: (one.rule, one.kind, one.name))
        self.set_laid(id_, tuple(in_order))

    def set_laid(self, id_: str, laid: tuple[Change, ...]) -> None:
        if hasattr(self._world.piece(id_), "rule_state"):
            self._world.keep(id_, laid=laid)
            self.changed.add(id_)

    def record(self, id_: str, deed: str) -> None:
        """All who have the piece's moment for their own remember it."""
        if deed not in self._book.deeds:
            return
        for doer in {id_, *self._engine.party(deed.partition(":")[0], id_)}:
            if deed not in (did := self._world.rule_state(doer).did):
                self._world.keep(doer, did=tuple(sorted((*did, deed))))

    def age(self) -> None:
        """A round has ended."""
        world = self._world
        for id_ in (*self.pieces(), BATTLE):
            if not ((kept := world.rule_state(id_)).laid or kept.did):
                continue
            # What was laid only for this round goes untold, as it was told with its end.
            over = (c for c in kept.laid if _is_over(c) and c.kind != "rest" and c.rounds)
            names = (change.name if change.kind == "status" else change.rule for change in over)
            for name in dict.fromkeys(names) if world.is_present(id_) else ():
                self._tell_end(name, id_, None)
            world.keep(id_, laid=tuple(_aged(c) for c in kept.laid if not _is_over(c)), did=())
            stays.end(world, id_, filter(_is_over, kept.laid))
        if zones := self._zones:
            for at in (at for at, zone in enumerate(zones) if _is_over(zone)):
                self._tell_end(zones[at].ability, BATTLE, at)
            world.keep(BATTLE, zones=tuple(_aged(zone) for zone in zones if not _is_over(zone)))

    def drop_spent_zones(self) -> None:
        if any(map(self._is_spent, zones := self._zones)):
            self._world.keep(BATTLE, zones=tuple(z for z in zones if not self._is_spent(z)))

    def _tell_end(self, name: str, id_: str, zone: int | None) -> None:
        rule = self._book.find(name)
        if rule is not None and rule.is_built_in and rule.key not in self._book.abilities:
            return
        seen_by = self._world.figures_audience(id_) if id_ else None
        if zone is not None:
            seen_by = self._world.zone_audience(self._zones[zone])
        if rule is not None and (zone is not None or name in self.names(id_)):
            seen_by = both(seen_by, self.knowing(Holding(rule, id_, zone)))
        names = events.named(rule) if rule else {"rule": name}
        self._world.events.append(events.RuleEnded(seen_by=seen_by, target=id_, **names))

    @property
    def _zones(self) -> tuple[Zone, ...]:
        return self._world.rule_state(BATTLE).zones

    def _is_spent(self, zone: Zone) -> bool:
        rule = self._book.abilities.get(zone.ability)
        return rule is not None and rule.uses is not None and zone.used >= rule.uses

    def _change_zone(self, at: int, **fields: int) -> None:
        zones = list(self._zones)
        zones[at] = replace(zones[at], **fields)  # type: ignore[arg-type]
        self._world.keep(BATTLE, zones=tuple(zones))


def _time_left(change: Change) -> float:
    return float("inf") if change.rounds is None else change.rounds + change.is_fresh


def _is_over(timed: Timed) -> bool:
    return timed.rounds is not None and timed.rounds + timed.is_fresh <= 1


def _aged(timed: Timed) -> Timed:
    if timed.is_fresh or timed.rounds is None:
        return replace(timed, is_fresh=False)
    return replace(timed, rounds=timed.rounds - 1)
