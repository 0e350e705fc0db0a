"""The base class of the ledger's own entries."""

from abc import abstractmethod
from collections.abc import Iterator

from voevoda.campaign.notes import Note
from voevoda.campaign.quartermasters import Quartermasters
from voevoda.campaign.state import CampaignState
from voevoda.core.schema import Model


class Entry(Model):
    @abstractmethod
    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]: ...
