"""The values that vision hands to the rest of the program."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.uint8]
"""A picture: height × width × 3, in OpenCV's blue-green-red order."""

Floats = NDArray[np.float32]

Rows = tuple[str, ...]
"""A board, top row first: `X` black, `O` white, `.` empty, `?` hidden or in doubt."""

Cell = tuple[int, int]
"""A point of the board as (row, column) in `Rows`."""

Corners = tuple[tuple[float, float], ...]
"""The pixels (x, y) of the board's top-left, top-right, bottom-right and bottom-left points."""


@dataclass(frozen=True, eq=False)
class Frame:
    """One picture from a source, with its time in seconds on that source's own clock."""

    image: Image
    time: float
    is_photo: bool = False
    """A photo is read at once, from wherever it was taken. Other frames must first hold still."""


class NoBoard(StrEnum):
    """Why a picture gave no reading."""

    NOT_FOUND = "not-found"
    CUT_OFF = "cut-off"
    SIZE_9 = "size-9"
    SIZE_13 = "size-13"
    SIZE_19 = "size-19"
    TOO_LARGE = "too-large"
    UNCLEAR_GRID = "unclear-grid"
    BLURRED = "blurred"
    OTHER_BOARD = "other-board"

    @property
    def sentence(self) -> str:
        return _NO_BOARD_SENTENCES[self]


_NO_BOARD_SENTENCES = {
    NoBoard.NOT_FOUND: "no board was found",
    NoBoard.CUT_OFF: "only part of a board is in view",
    NoBoard.SIZE_9: "this looks like a 9×9 board",
    NoBoard.SIZE_13: "this looks like a 13×13 board",
    NoBoard.SIZE_19: "this looks like a 19×19 board",
    NoBoard.TOO_LARGE: "no board was found: this grid has too many lines",
    NoBoard.UNCLEAR_GRID: "it is unclear where the grid ends; move any stones that lie beside it",
    NoBoard.BLURRED: "the picture is too blurred",
    NoBoard.OTHER_BOARD: "the board in view is not the one that this game is on",
}


@dataclass(frozen=True, eq=False)
class Reading:
    """What stands on each point of a board in one picture."""

    rows: Rows
    corners: Corners
    covered: bool
    """A hand or something else lies over the grid, so the position may be half made."""
    crooked: tuple[Cell, ...]
    """Points that are `?` because a stone lies between them: ask for it to be straightened."""
    features: Floats = field(repr=False)
    """Size × size × n: what the classifier saw at each point, for calibration to learn from."""
    others: tuple[Corners, ...] = ()
    """Where the picture's other boards are."""

    @property
    def sure(self) -> bool:
        return not self.covered and not any("?" in row for row in self.rows)

    def unstated(self) -> "Reading":
        """The reading with every point in doubt, for a grid that is in doubt itself."""
        return replace(self, rows=("?" * len(self.rows),) * len(self.rows), crooked=())


class Sight(StrEnum):
    """What the camera sees just now."""

    SEARCHING = "searching"
    MOVING = "moving"
    COVERED = "covered"
    STEADY = "steady"


@dataclass(frozen=True, eq=False)
class Observation:
    """What a watcher made of one frame."""

    sight: Sight
    corners: Corners | None = None
    reading: Reading | None = None
    """Set only on a frame that was read afresh, and was still and free of hands."""
    no_board: NoBoard | None = None
    """Why the watcher is still searching."""
    others: tuple[Corners, ...] = ()
    """The boards in view that it is not following."""
