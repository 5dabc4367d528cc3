"""The exit statuses that scripts rely on."""

from enum import IntEnum


class ExitStatus(IntEnum):
    """In rising order of gravity, so that the worst of several is their `max`."""

    DONE = 0
    NO = 1
    """A foul, or no board or game was found."""
    UNUSABLE = 2
    BUG = 70
    """A fault of ours, which a script must never take for a foul."""


class Failure(Exception):
    """End the command with this message on standard error."""

    def __init__(self, message: str, status: ExitStatus = ExitStatus.UNUSABLE) -> None:
        super().__init__(message)
        self.status = status
