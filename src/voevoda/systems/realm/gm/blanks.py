"""Forms for the live results that a turn is waiting for."""

from collections.abc import Iterator

from voevoda.core.choices import FormTemplate, Option
from voevoda.systems.realm.mechanics.naming import army_name
from voevoda.systems.realm.view import View


def awaited_results(view: View) -> Iterator[FormTemplate]:
    for at in view.waiting:
        armies = view.battles[at].on_card
        houses = dict.fromkeys(armies.values())
        leaders = {view.armies[id_].commander for id_ in armies if id_ in view.armies}
        present = tuple(
            Option(id_, character.name)
            for id_, character in view.characters.items()
            if (character.side in houses or id_ in leaders) and character.status != "dead"
        )
        options = {
            "winner": tuple(Option(house, view.sides[house].name) for house in houses),
            "losses": tuple(Option(id_, _name(view, id_, side)) for id_, side in armies.items()),
            "wounded": present,
            "killed": present,
        }
        yield FormTemplate(view.provinces[at].name, {"battle": at}, options)


def _name(view: View, army: str, side: str) -> str:
    """An army raised in the waiting turn is not on the map yet."""
    if army in view.armies:
        return view.armies[army].name
    return army_name(army, side, view.sides[side].name)
