"""What the editors of armies with leaders and divisions share."""

from voevoda.core.blueprint import Listing

COMMAND = (
    Listing("sides.*.leaders", ("unit", "willpower", "wit", "perception")),
    Listing("sides.*.divisions", ("commander", "units")),
)
REFERENCES = {
    **dict.fromkeys(("general", "commander", "leader"), ("leaders",)),
    **dict.fromkeys(("vanguard", "rearguard"), ("units",)),
}
