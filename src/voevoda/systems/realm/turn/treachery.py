"""An attack or a siege is a declaration of war, and ends an alliance with its victim."""

from voevoda.systems.realm.checks import victim
from voevoda.systems.realm.events import Treaty
from voevoda.systems.realm.mechanics.relations import relations
from voevoda.systems.realm.turn.context import Turn


def declare_wars(turn: Turn) -> None:
    world, before = turn.world, turn.world.relations
    assaults = {
        army: (command.side, foe)
        for army, command in turn.commands.items()
        if (foe := victim(world, command.order))
    }
    turn.traitors = {army for army, (side, foe) in assaults.items() if foe in before.allies(side)}
    # Judged once every traitor has left, since leaving may end a war that an order counted on.
    leavers = [assaults[army][0] for army in turn.traitors]
    parted = before.without(*leavers) if leavers else before
    wars = [(a, b) for a, b in sorted(set(assaults.values())) if b not in parted.enemies(a)]
    world.relations = relations(parted.alliances, (*parted.wars, *wars)) if wars else parted
    for side, foe in wars:
        is_betrayal = foe in before.allies(side)
        turn.tell(
            Treaty(seen_by=None, change="betrayal" if is_betrayal else "war", sides=(side, foe))
        )
    world.settle_loyalties()
