"""What the camera has shown lately: the still board, how long it has stood, and known errors."""

from dataclasses import dataclass, replace

from referee.rules.board import Board
from referee.rules.points import ALL, Mask
from referee.tracking.hypothesis import Sighting

_NO_ERRORS = Board(unknown=ALL)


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

    @property
    def board(self) -> Board | None:
        return self.sighting.board if self.sighting else None

    def reading(self, board: Board, at: float, ref: int | None) -> "BoardMemory":
        """The memory after another reading. Its sighting is a new one only if there is news."""
        errors = self.errors.doubting(self.errors.clashes(board))
        board = board.doubting(ALL & ~errors.unknown)
        old = self.sighting
        if old is None or not old.board.fits(board):
            sighting = Sighting(board, ref, stood=False, unwatched=self.doubt)
            return BoardMemory(sighting, at, board.unknown, errors)
        merged = board.filled_from(old.board)
        sighting = old if merged == old.board else Sighting(merged, ref, old.stood)
        return BoardMemory(sighting, self.since, board.unknown, errors)

    def corrected(self, misread: Board, sighting: Sighting) -> "BoardMemory":
        """The memory when people say that `misread` should have been `sighting`."""
        board = sighting.board
        errors = self.errors.filled_from(misread.doubting(ALL & ~misread.clashes(board)))
        # A correction that is itself corrected back leaves no error behind.
        errors = errors.doubting(ALL & ~errors.clashes(board) & ~board.unknown)
        return BoardMemory(sighting, None, board.unknown, errors)

    def at(self, time: float) -> "BoardMemory":
        """The memory with its timer running, even after a restart or a change of clock."""
        return replace(self, since=time) if self.since is None or time < self.since else self
