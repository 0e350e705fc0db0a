"""What a campaign does with an army system's quartermaster, in short."""

from tests.support import data, play
from voevoda.core.quartermaster import Situation, Troop

AT_HOME = Situation()


def enlist(quartermaster, kind, **sheets):
    """Troops at full strength."""
    troops = []
    for id_, typed in sheets.items():
        men = quartermaster.enlist(id_, kind, data(typed), AT_HOME).men
        troops.append(Troop(id_, kind, data(typed), men, men))
    return troops


def muster(quartermaster, scenario, faction=None, **armies):
    where = Situation(side=data(faction or {}))
    scenario = {"sides": {side: {} for side in armies}, **data(scenario)}
    return quartermaster.muster(scenario, {side: (own, where) for side, own in armies.items()})


def fight(quartermaster, scenario, **armies):
    """The game after the scenario's script, and its aftermath."""
    game = play(muster(quartermaster, scenario, **armies))
    troops = {troop.id: troop for army in armies.values() for troop in army}
    return game, type(quartermaster)(game.position.system.rules).aftermath(
        game.position.state, troops
    )
