"""Why the club refuses a request."""

from enum import StrEnum


class Problem(StrEnum):
    """Each has a sentence of its own on the pages."""

    BAD_NAME = "bad-name"
    NAME_TAKEN = "name-taken"
    TOO_MANY_PLAYERS = "too-many-players"
    NO_NAMES = "no-names"
    UNREADABLE_LIST = "unreadable-list"
    LIST_TOO_LARGE = "list-too-large"
    TOO_MANY_TABLES = "too-many-tables"
    FIRST_TABLE = "first-table"
    ENTRANTS = "entrants"
    ROUNDS = "rounds"
    BOTH_ENTERED = "both-entered"
    CHANGED = "club-changed"
    NO_PLAYER = "no-player"
    UNUSABLE_COPY = "unusable-copy"
    STORAGE = "storage"


class ClubError(Exception):
    """Nothing was changed."""

    def __init__(self, problem: Problem, message: str) -> None:
        super().__init__(message)
        self.problem = problem
