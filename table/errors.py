"""The table's refusals."""

from enum import StrEnum


class Refusal(StrEnum):
    INVALID = "invalid"
    FORBIDDEN = "forbidden"
    NOT_FOUND = "not-found"
    STALE = "stale"
    """The game changed after the person last saw it."""
    NOT_NOW = "not-now"
    ILLEGAL = "illegal"
    NO_BOARD = "no-board"
    TOO_FAST = "too-fast"
    STORAGE = "storage"


class Refused(Exception):
    """A request changed nothing. The message is a sentence that says why."""

    def __init__(self, code: Refusal, message: str) -> None:
        super().__init__(message)
        self.code = code
