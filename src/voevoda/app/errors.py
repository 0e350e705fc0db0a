"""Refusals that a front door may need to distinguish from bad input."""

from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg


class _Refused(Refusal):
    def __init__(self, message: Msg) -> None:
        super().__init__(illegal(message))


class Conflict(_Refused):
    """It was asked for too late, or of a game that has moved on."""


class Forbidden(_Refused):
    """It is not this person's to do."""


class DeadLink(_Refused):
    """The link belongs to another game that had this file's name."""


class NotFound(_Refused):
    """There is no such game."""


def moved_on() -> Conflict:
    return Conflict(Msg("web-fault-moved-on"))


def forbidden() -> Forbidden:
    return Forbidden(Msg("web-fault-forbidden"))
