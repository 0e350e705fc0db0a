"""Forms for the live results that a turn is waiting for."""

from collections.abc import Iterator

from voevoda.core.choices import Blank, Option
from voevoda.systems.realm.view import View


def awaited_results(view: View) -> Iterator[Blank]:
    for at in view.waiting:
        armies = view.battles[at].on_card
        houses = dict.fromkeys(armies.values())
        present = tuple(
            Option(id_, character.name)
            for id_, character in view.characters.items()
            if character.side in houses and character.status != "dead"
        )
        options = {
            "winner": tuple(Option(house, view.sides[house].name) for house in houses),
            "losses": tuple(Option(id_, view.armies[id_].name) for id_ in armies),
            "wounded": present,
            "killed": present,
        }
        yield Blank(view.provinces[at].name, {"battle": at}, options)
