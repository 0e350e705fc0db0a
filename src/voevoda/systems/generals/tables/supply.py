"""The quartermaster's checks, and what becomes of troops that go rogue."""

from typing import Literal

from voevoda.core.schema import Model
from voevoda.systems.generals.tables.numbers import Modifier


class Shortage(Model):
    administration: Modifier = 0  # to the quartermaster's check
    strategy: Modifier = 0  # to the Strategy roll, if he fails


# By the ratio of upkeep to the side's limit.
SHORTAGE = {
    "1": Shortage(strategy=-1),
    "1.25": Shortage(administration=-2, strategy=-2),
    "1.5": Shortage(administration=-4, strategy=-3),
    "2": Shortage(administration=-6, strategy=-4),
}

SupplyResult = Literal["critical", "made_by_5", "made", "failed", "fumbled"]
SUPPLY_FACTORS = {"critical": 0.85, "made_by_5": 0.9, "made": 1, "failed": 1.1, "fumbled": 1.15}

ROGUE_FATES = {"1": "pirates", "3": "mercenaries", "5": "scattered"}  # by one die
