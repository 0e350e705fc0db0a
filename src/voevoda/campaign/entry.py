"""What each of the ledger's own entries is."""

from abc import abstractmethod
from collections.abc import Iterator

from voevoda.campaign.books import Books
from voevoda.campaign.notes import Note
from voevoda.campaign.staff import Staff
from voevoda.core.schema import Model


class Entry(Model):
    @abstractmethod
    def apply(self, staff: Staff, books: Books) -> Iterator[Note]: ...
