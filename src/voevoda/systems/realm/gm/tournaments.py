"""Knockout tournaments."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import Field

from voevoda.core.events import Event
from voevoda.core.faults import require_known
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, Name
from voevoda.systems.realm.events.characters import Bout, Crowned, Drawn, Fate
from voevoda.systems.realm.gm.base import Entry, fit_to_fight, require
from voevoda.systems.realm.mechanics.characters import kill, wound
from voevoda.systems.realm.mechanics.naming import all_names, find
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import Tournament, World, by_id


class OpenTournament(Entry):
    tournament: Id
    entrants: tuple[Name, ...] = Field(min_length=2)
    approved: tuple[Name, ...] = ()

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        id_ = self.tournament
        require(id_ not in all_names(world), Msg("fault-id-taken", name=id_), "tournament")
        approved = {find("character", who, world.characters, "approved") for who in self.approved}
        entrants: list[str] = []
        for typed in self.entrants:
            entrant = fit_to_fight(world, typed, "entrants")
            require(
                entrant not in entrants, Msg("realm-fault-named-twice", name=entrant), "entrants"
            )
            may_enter = world.characters[entrant].knight or entrant in approved
            require(may_enter, Msg("realm-fault-not-approved", name=entrant), "entrants")
            entrants.append(entrant)
        yield _next_round(world, id_, entrants)


class BoutResult(Entry):
    bout: Id
    winner: Name
    kill: bool = False

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        id_ = self.bout
        require_known("realm-fault-no-tournament", id_, list(world.tournaments), "bout")
        tournament = world.tournaments[id_]
        winner = find("character", self.winner, world.characters, "winner")
        pair = next((pair for pair in tournament.pairs if winner in pair), ())
        require(bool(pair), Msg("realm-fault-no-bout", name=winner, tournament=id_), "winner")
        (loser,) = set(pair) - {winner}
        yield from self._fight(rules, world, winner, loser)
        drops_out = self.kill and rules.killer_drops_out
        goes_on = world.characters[winner].status == "well" and not drops_out
        through = (*tournament.through, winner) if goes_on else tournament.through
        left = tuple(other for other in tournament.pairs if other != pair)
        world.tournaments[id_] = replace(tournament, pairs=left, through=through)
        if not left:
            winners = [
                entrant for both in tournament.draw for entrant in both if entrant in through
            ]
            yield _next_round(world, id_, [tournament.bye, *winners] if tournament.bye else winners)

    def _fight(self, rules: Rules, world: World, winner: str, loser: str) -> Iterator[Event]:
        bout = Bout(seen_by=None, tournament=self.bout, winner=winner, loser=loser, how="fought")
        if world.characters[loser].status != "well":
            require(not self.kill, Msg("realm-fault-walkover", name=loser), "kill")
            can_ride = world.characters[winner].status == "well"
            yield replace(bout, how="walkover" if can_ride else "void")
            return
        fit_to_fight(world, winner, "winner")
        yield bout
        yield kill(world, loser) if self.kill else wound(world, loser)
        if self.kill:
            world.characters[winner].dishonoured = True
            stays_in = not rules.killer_drops_out
            yield Fate(seen_by=None, character=winner, fate="dishonoured", stays_in=stays_in)


def _next_round(world: World, id_: str, entrants: Sequence[str]) -> Event:
    pairs = tuple(zip(entrants[::2], entrants[1::2], strict=False))
    odd_one = entrants[-1] if len(entrants) % 2 else None
    tournament = Tournament(pairs, pairs, bye=odd_one) if pairs else Tournament(champion=odd_one)
    world.tournaments = by_id({**world.tournaments, id_: tournament})
    if pairs:
        return Drawn(seen_by=None, tournament=id_, pairs=pairs, bye=odd_one)
    return Crowned(seen_by=None, tournament=id_, champion=odd_one)
