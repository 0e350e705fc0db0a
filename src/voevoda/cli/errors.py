from voevoda.core.faults import Refusal


class OutputLost(Refusal):
    """The change is saved, but its report could not be written."""
