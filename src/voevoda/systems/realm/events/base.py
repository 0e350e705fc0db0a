"""The sections of a post, and the event that knows its own."""

from collections.abc import Iterator
from enum import StrEnum

from voevoda.core.events import Event
from voevoda.core.messages import Term, Text, joined, signed
from voevoda.core.story import Line
from voevoda.core.system import Names

# Shares in a sum, each under the id of a bonus or the name of one of the GM's own rules.
Terms = tuple[tuple[str, int], ...]


def terms_text(terms: Terms) -> Text:
    return joined(joined((Term("realm-bonus", name), signed(by)), " ") for name, by in terms)


class Section(StrEnum):
    """In the order of the post."""

    MUSTERS = "musters"
    MARCHES = "marches"
    BATTLE = "battle"
    HOLDINGS = "holdings"
    CARD = "card"
    SECRETS = "secrets"


class RealmEvent(Event):
    @property
    def section(self) -> Section | None:
        """None is the top of the post. Each battle and card has its own, by the event's `at`."""
        return None

    def lines(self, names: Names) -> Iterator[Line]:
        """Override where it takes several."""
        if line := self.tell(names):
            yield line
