"""Why a request is refused, by a table, the club or the server. The pages translate each code."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from storage.database import StoreError
from storage.store import Store


class Refusal(StrEnum):
    # Any request.
    INVALID = "invalid"
    KEY_NEEDED = "key-needed"
    FORBIDDEN = "forbidden"
    ORGANISER_ONLY = "organiser-only"
    FOREIGN_PAGE = "foreign-page"
    NOT_FOUND = "not-found"
    TOO_LARGE = "too-large"
    BUSY = "busy"
    STORAGE = "storage"
    FAILED = "failed"
    """A bug of ours."""

    # A game.
    STALE = "stale"
    """The game changed after the person last saw it."""
    NOT_NOW = "not-now"
    ILLEGAL = "illegal"
    MISCOUNT = "miscount"
    """A player says that they hold more stones than have left the board."""

    # A picture.
    NO_BOARD = "no-board"
    TOO_FAST = "too-fast"
    UNSUPPORTED = "unsupported"

    # The list of players.
    BAD_NAME = "bad-name"
    NAME_TAKEN = "name-taken"
    TOO_MANY_PLAYERS = "too-many-players"
    SAME_PLAYER = "same-player"
    NO_PLAYER = "no-player"
    NO_NAMES = "no-names"
    UNREADABLE_LIST = "unreadable-list"
    LIST_TOO_LARGE = "list-too-large"
    UNUSABLE_COPY = "unusable-copy"

    # A backup.
    BAD_BACKUP = "bad-backup"
    NEWER_BACKUP = "newer-backup"

    # Tables and tournaments.
    TOO_MANY_TABLES = "too-many-tables"
    FIRST_TABLE = "first-table"
    ENTRANTS = "entrants"
    ROUNDS = "rounds"
    CHANGED = "club-changed"
    """The list or the tournament changed after the organiser last saw it."""


class Refused(Exception):
    """A request changed nothing. The message is a sentence that says why."""

    def __init__(self, code: Refusal, message: str) -> None:
        super().__init__(message)
        self.code = code


@contextmanager
def refusing_storage(store: Store) -> Iterator[None]:
    """Raise a failure of the database, or of a copy of it in the data folder, as `Refused`."""
    try:
        yield
    except StoreError as error:
        path = error.fault.path
        if path == store.path:
            raise Refused(Refusal.STORAGE, str(error)) from error
        message = f"{path} cannot be changed. Move it out of the data folder."
        raise Refused(Refusal.UNUSABLE_COPY, message) from error
