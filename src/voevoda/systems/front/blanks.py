"""Forms for spending Hot Spots."""

from collections.abc import Iterator

from voevoda.core.choices import Blank, Option
from voevoda.core.messages import Term, joined
from voevoda.core.viewers import Viewer
from voevoda.systems.front.state import Officer
from voevoda.systems.front.view import View


def hot_spot_blanks(view: View, viewer: Viewer, post: str) -> Iterator[Blank]:
    for id_, officer in view.officers.items():
        if not isinstance(officer, Officer) or not officer.unit:
            continue
        kinds = tuple(
            Option(grade, joined((Term("front-grade", grade), " ×", left), ""))
            for grade, left in officer.hot_spots.items()
            if left
        )
        if kinds and viewer.commands(officer.side, officer.unit):
            yield Blank(officer.name, {"officer": id_, "text": post}, {"kind": kinds})
