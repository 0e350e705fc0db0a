"""Games to give orders in."""

from functools import cache

from tests.generic.games import unscripted
from tests.support import play
from voevoda.core.faults import Kind
from voevoda.language.translator import Translator
from voevoda.referee.position import dump_orders
from voevoda.referee.submissions import codec_of


@cache
def starter(system, language="ru"):
    """Tests must not change it."""
    return play(unscripted(system, None, language))


def skirmish(own, foes, **more):
    """Two rows of infantry, given as ids with their names."""

    def row(names, at, facing):
        return {
            id_: {"name": name, "template": "infantry", "at": [column, at], "facing": facing}
            for column, (id_, name) in enumerate(names.items())
        }

    sides = {"north": {"units": row(own, 1, "s")}, "south": {"units": row(foes, 6, "n")}}
    size = [max(len(own), len(foes), 10), 10]
    return play({"rules": "skirmish", "map": {"size": size}, "sides": sides, **more})


def codec(game, who):
    position = game.position
    return codec_of(position, position.viewer(who))


def orders(game, who, typed):
    """What a submission that must be accepted comes to, as data."""
    trial = game.try_submit(who, typed)
    assert trial.ok, list(map(Translator("en").fault, trial.faults))
    return dump_orders(game.position.system, {who: trial.submitted})[who]


def errors(game, who, typed):
    trial = game.try_submit(who, typed)
    assert not trial.ok, trial.echoes
    assert trial.submitted == {}
    assert all(map(Translator("ru").fault, trial.faults))
    return [fault for fault in trial.faults if fault.kind is not Kind.WARNING]


def refusal(game, who, typed):
    """The key and the English text of the one error."""
    (fault,) = errors(game, who, typed)
    return fault.message.key.removeprefix("words-fault-"), Translator("en").fault(fault)
