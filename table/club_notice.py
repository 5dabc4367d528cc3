"""What a club tells one of its tables to show. A table alone has none."""

from msgspec import Struct

from storage.rows import Names


class CalledPair(Struct, frozen=True):
    round: int
    names: Names
    was_stopped: bool
    """They began their game and left it unfinished."""


class ClubNotice(Struct, frozen=True):
    id: int
    name: str
    called: CalledPair | None
    """Who should play here next."""
    in_tournament: bool
    """The game here, or the next, counts in the standings, so the engine gives no hints."""
