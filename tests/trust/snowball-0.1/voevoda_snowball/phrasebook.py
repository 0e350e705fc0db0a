"""Orders in words. Without this file they are read as a key and its value: "throw Vera"."""

from voevoda.core.phrasebook import Addressee, Clause, Named, Phrasebook, names_of
from voevoda_snowball.shapes import Rules, View


def phrasebook(rules: Rules, view: View, side: str) -> Phrasebook:
    own = Named("unit", names_of(view.units, lambda kid: kid.side == side))
    foe = Named("enemy", names_of(view.units, lambda kid: kid.side != side))
    clauses = (
        Clause({"throw": foe}, "throw [a snowball] at {enemy}", "бросить [снежок] в {enemy:accs}"),
        Clause({}, "duck|hide", "пригнуться|спрятаться|лепить [снежок]", lambda said: not said),
    )
    examples = [("Anna: throw at Vera", "Аня: бросить в Веру"), ("Boris: duck", "Боря: пригнуться")]
    return Phrasebook([Addressee(own, clauses)], examples)
