"""What follows from the GM's edit, and what an edit can't do."""

from collections.abc import Iterator

from voevoda.core.faults import Fault, illegal, refuse_errors
from voevoda.core.messages import Msg
from voevoda.systems.realm.mechanics.characters import needs_commanders
from voevoda.systems.realm.mechanics.naming import if_unknown
from voevoda.systems.realm.mechanics.relations import relations
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.setup.invariants import mirror_borders, relation_faults, world_faults
from voevoda.systems.realm.state import Character, World


def accept_edit(rules: Rules, world: World) -> World:
    world = world.working_copy()
    alliances, wars = world.relations.alliances, world.relations.wars
    refuse_errors(
        (
            *world_faults(rules, world),
            *(fault.under("relations") for fault in relation_faults(world, alliances, wars)),
            *_record_faults(world),
            *_surplus_hits(world),
        )
    )
    world.relations = relations(alliances, wars)
    mirror_borders(world)
    for army in world.armies.values():
        if army.status != "active":
            army.remove(army.status)
        elif army.at is None or not army.strength:
            army.remove("destroyed")
    for character in world.characters.values():
        _settle_health(character)
    world.settle_castles()
    return world


def new_captains(rules: Rules, before: World, after: World) -> Iterator[Fault]:
    """Armies that a change leaves with no commander. One that had none before plays on."""
    had_none = {(id_, army.side) for id_, army, _ in before.in_the_field() if not army.commander}
    for id_, army, _ in after.in_the_field():
        is_new = not army.commander and (id_, army.side) not in had_none
        if is_new and needs_commanders(rules, after, army.side):
            yield illegal(Msg("realm-fault-needs-commander", name=id_, side=army.side))


def _surplus_hits(world: World) -> Iterator[Fault]:
    for id_, character in world.characters.items():
        if character.hits > character.full_hits:
            message = Msg("fault-want-at-most", limit=character.full_hits, value=character.hits)
            yield illegal(message, "characters", id_, "hits")


def _settle_health(character: Character) -> None:
    if character.status == "well" and not character.hits:
        character.status = "wounded"
    if character.status != "well":
        character.hits = 0


def _record_faults(world: World) -> Iterator[Fault]:
    """Ids that an edit has put into tournaments, battles or results."""
    for id_, tournament in world.tournaments.items():
        paired = (entrant for pair in (*tournament.draw, *tournament.pairs) for entrant in pair)
        for entrant in (*paired, *tournament.through, tournament.bye, tournament.champion):
            yield from if_unknown("character", entrant, world.characters, "tournaments", id_)
        for first, second in tournament.pairs:
            if first == second:
                yield illegal(Msg("realm-fault-named-twice", name=first), "tournaments", id_)
    for at in (*world.battles, *(result.at for result in world.results)):
        yield from if_unknown("province", at, world.provinces, "battles")
    for result in world.results:
        for victim in (*result.wounded, *result.killed):
            yield from if_unknown("character", victim, world.characters, "results")
