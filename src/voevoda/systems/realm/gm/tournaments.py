"""Knockout tournaments."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import Field

from voevoda.core.events import Event
from voevoda.core.faults import Refusal, unknown
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, Name
from voevoda.systems.realm import events as ev
from voevoda.systems.realm.gm.entry import Entry, fit_to_fight, need
from voevoda.systems.realm.mechanics.harm import kill, wound
from voevoda.systems.realm.mechanics.naming import all_names, find
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import Tournament, World, by_id


class OpenTournament(Entry):
    tournament: Id
    entrants: tuple[Name, ...] = Field(min_length=2)
    approved: tuple[Name, ...] = ()

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        id_ = self.tournament
        need(id_ not in all_names(world), Msg("fault-id-taken", name=id_), "tournament")
        approved = {
            find("character", typed, world.characters, "approved") for typed in self.approved
        }
        entrants: list[str] = []
        for typed in self.entrants:
            entrant = fit_to_fight(world, typed, "entrants")
            need(entrant not in entrants, Msg("realm-fault-named-twice", name=entrant), "entrants")
            may_enter = world.characters[entrant].knight or entrant in approved
            need(may_enter, Msg("realm-fault-not-approved", name=entrant), "entrants")
            entrants.append(entrant)
        yield _next_round(world, id_, entrants)


class Bout(Entry):
    bout: Id
    winner: Name
    kill: bool = False

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        id_ = self.bout
        if (lists := world.tournaments.get(id_)) is None:
            raise Refusal(
                unknown("realm-fault-no-tournament", id_, list(world.tournaments), "bout")
            )
        winner = find("character", self.winner, world.characters, "winner")
        pair = next((pair for pair in lists.pairs if winner in pair), ())
        need(bool(pair), Msg("realm-fault-no-bout", name=winner, tournament=id_), "winner")
        (loser,) = set(pair) - {winner}
        yield from self._fight(rules, world, winner, loser)
        drops_out = self.kill and rules.killer_drops_out
        goes_on = world.characters[winner].status == "well" and not drops_out
        through = (*lists.through, winner) if goes_on else lists.through
        left = tuple(other for other in lists.pairs if other != pair)
        world.tournaments[id_] = replace(lists, pairs=left, through=through)
        if not left:
            winners = [entrant for both in lists.draw for entrant in both if entrant in through]
            yield _next_round(world, id_, [lists.bye, *winners] if lists.bye else winners)

    def _fight(self, rules: Rules, world: World, winner: str, loser: str) -> Iterator[Event]:
        bout = ev.Bout(seen_by=None, tournament=self.bout, winner=winner, loser=loser, how="fought")
        if world.characters[loser].status != "well":
            need(not self.kill, Msg("realm-fault-walkover", name=loser), "kill")
            can_ride = world.characters[winner].status == "well"
            yield replace(bout, how="walkover" if can_ride else "void")
            return
        fit_to_fight(world, winner, "winner")
        yield bout
        yield kill(world, loser) if self.kill else wound(world, loser)
        if self.kill:
            world.characters[winner].dishonoured = True
            stays_in = not rules.killer_drops_out
            yield ev.Fate(seen_by=None, character=winner, fate="dishonoured", stays_in=stays_in)


def _next_round(world: World, id_: str, entrants: Sequence[str]) -> Event:
    pairs = tuple(zip(entrants[::2], entrants[1::2], strict=False))
    odd_one = entrants[-1] if len(entrants) % 2 else None
    lists = Tournament(pairs, pairs, bye=odd_one) if pairs else Tournament(champion=odd_one)
    world.tournaments = by_id({**world.tournaments, id_: lists})
    if pairs:
        return ev.Drawn(seen_by=None, tournament=id_, pairs=pairs, bye=odd_one)
    return ev.Crowned(seen_by=None, tournament=id_, champion=odd_one)
