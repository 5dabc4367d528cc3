"""What the camera has shown lately: the still boards, how long they stood, and known errors."""

from dataclasses import dataclass, replace

from referee.rules.board import Board
from referee.rules.points import ALL, Mask
from referee.tracking.sighting import Sighting

_NO_ERRORS = Board(unknown=ALL)

_AT_ONCE = 3.0
"""Seconds. Two boards so close together were left by one movement of the hands."""
_REST = 10.0
"""Seconds. Nobody pauses for so long in the middle of a push."""
_OUTAGE = 20.0
"""Seconds out of view. One move seldom hides the board for so long, however slow the hand."""
_TRAIL = 14
"""Boards kept for picking up a game that began unseen: a few moves, each in stages."""


@dataclass(frozen=True, slots=True)
class BoardMemory:
    sighting: Sighting | None = None
    """The board on the table, from all the readings taken since it last changed."""
    since: float | None = None
    """When it was first seen, in seconds on the caller's clock."""
    doubt: Mask = 0
    """The doubtful points of the very last reading."""
    errors: Board = _NO_ERRORS
    """The wrong readings that people have corrected. Every other point is unknown."""
    rested: bool = False
    """The board has been seen again well after it first was."""
    earlier: tuple[Sighting, ...] = ()
    in_view: bool = True
    hidden_since: float | None = None
    """When the board went out of view. Minus infinity after a restart."""
    legible: bool = True
    """The last reading had few doubtful points. A board with many counts as out of view."""

    @property
    def board(self) -> Board | None:
        return self.sighting.board if self.sighting else None

    @property
    def complete(self) -> bool:
        """The last board is in view, or was for long, so only doubtful points can hide a move."""
        return self.rested or self.in_view

    @property
    def trail(self) -> tuple[Sighting, ...]:
        """The last few boards, oldest first."""
        return (*self.earlier, self.sighting) if self.sighting else ()

    def reading(self, board: Board, at: float, ref: int | None) -> "BoardMemory":
        """The memory after another reading. Its sighting is a new one only if there is news."""
        errors = self.errors.doubting(self.errors.clashes(board))
        board = board.doubting(ALL & ~errors.unknown)
        old = self.sighting
        if old is None or not old.board.fits(board):
            outage = self.hidden_since is not None and at - self.hidden_since >= _OUTAGE
            # The first board after an outage may be a passing one, before the true board.
            outage = outage or (old is not None and old.after_outage and not old.stood)
            at_once = self.since is not None and 0 <= at - self.since < _AT_ONCE
            sighting = Sighting(board, ref, False, self.doubt, self.rested, outage, at_once)
            return BoardMemory(sighting, at, board.unknown, errors, False, self.trail[1 - _TRAIL :])
        merged = board.filled_from(old.board)
        sighting = old if merged == old.board else _refined(old, merged, ref)
        seen = replace(self, sighting=sighting, doubt=board.unknown, errors=errors)
        return replace(seen, hidden_since=None, legible=True)

    def corrected(self, misread: Board, sighting: Sighting) -> "BoardMemory":
        """The memory when people say that `misread` should have been `sighting`."""
        board = sighting.board
        errors = self.errors.filled_from(misread.doubting(ALL & ~misread.clashes(board)))
        # A correction that is itself corrected back leaves no error behind.
        errors = errors.doubting(ALL & ~errors.clashes(board) & ~board.unknown)
        return BoardMemory(sighting, None, board.unknown, errors, earlier=self.earlier)

    def at(self, time: float, *, in_view: bool) -> "BoardMemory":
        """The memory with its timer running, even after a restart or a change of clock."""
        in_view = in_view and self.legible
        if in_view != (self.hidden_since is None):
            return replace(self, hidden_since=None if in_view else time).at(time, in_view=in_view)
        if self.since is None or time < self.since:
            return replace(self, since=time, in_view=in_view)
        rested = self.rested or (in_view and time - self.since >= _REST)
        same = (rested, in_view) == (self.rested, self.in_view)
        return self if same else replace(self, rested=rested, in_view=in_view)


def _refined(old: Sighting, board: Board, ref: int | None) -> Sighting:
    """The same board, with fewer doubtful points."""
    return Sighting(board, ref, old.stood, after_outage=old.after_outage)
