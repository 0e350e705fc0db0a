"""The kinds of number that tables and sheets hold."""

from typing import Annotated

from pydantic import Field

LONGEST_REACH = 8
MOST_COUNT = 1000
FARTHEST = 100_000  # metres

Count = Annotated[int, Field(ge=0, le=MOST_COUNT)]
Small = Annotated[int, Field(ge=0, le=60)]
Shift = Annotated[int, Field(ge=-60, le=60)]
Tn = Annotated[int, Field(ge=2, le=10)]
Reach = Annotated[int, Field(ge=1, le=LONGEST_REACH)]
Level = Annotated[int, Field(ge=1, le=5)]
Weight = Annotated[float, Field(ge=0, le=1000)]
Metres = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]
