"""Compare frames with the last board that was read, which costs a fifth of reading them."""

from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from vision import geometry
from vision.patterns import Patterns
from vision.point_memory import PointMemory
from vision.values import Corners, Floats, Frame, Reading

REUSE = 30.0
"""Seconds for which a reading stands in for a new one, while the board looks the very same."""

_UNCHANGED = 0.7
"""The correlation above which a point is as it was. A lifted stone gives under 0.5 in renders."""

_ALIGNED = 0.9
"""The correlation of most points while the camera has not moved."""

_SAME_PLACE = 0.1
"""Cells. Corners that differ by less give nearly the same patterns."""

_REPLACED = 0.35
"""The correlation below which something else lies on a point. Blur and noise seldom go so low."""

_HAND_POINTS = 4
"""With so many points replaced between two looks, something is moving over the board."""

_NOISY_POINTS = 2
"""With so many replaced though their stones stayed, the picture is too noisy to show that."""

_LEAST_FOUND = 0.3
"""The share of its points. With fewer unchanged, the board may be somewhere else."""

_LONGEST_HAND = 3.0
"""Seconds for which a change is taken for a moving hand. It may be a moving shadow instead."""


class Motion(Enum):
    """What happened on the board between two looks, whatever the camera and the light did."""

    NONE = auto()
    HAND = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, eq=False)
class Comparison:
    patterns: Patterns
    """The frame's own, taken where the board seems to be now."""
    likeness: Floats
    """For each of the 9 × 9 points, its correlation with what was there."""
    drift: float
    """Cells by which the camera's moving has shifted the board."""

    @property
    def has_found_the_board(self) -> bool:
        return bool((self.likeness >= _UNCHANGED).mean() > 0.5)


@dataclass(frozen=True, eq=False)
class _Board:
    reading: Reading
    patterns: Patterns
    time: float
    can_tell_hands: bool
    """False if its unchanged points looked replaced, as they do in a very noisy picture."""


class LastBoard:
    """The last board that one camera read with nothing over it."""

    def __init__(self) -> None:
        self._memory = PointMemory()
        self._board: _Board | None = None
        self._look: Patterns | None = None
        """From the last call of `motion`, unless a board has been read since."""
        self._hand_since: float | None = None

    def remember(self, frame: Frame, reading: Reading, comparison: Comparison | None) -> Reading:
        """Take a new reading, and give it back mended where the light has spoilt a known point."""
        self._look = self._hand_since = None
        if reading.covered:
            self._board = None
            return reading
        if comparison and _cells_apart(comparison.patterns.corners, reading.corners) < _SAME_PLACE:
            patterns = comparison.patterns
        else:
            patterns = Patterns(frame.image, reading.corners)
        reading = self._memory.steadied(frame.image, reading, patterns)
        can_tell_hands = False
        if comparison and self._board:
            same = _marks(reading) == _marks(self._board.reading)
            can_tell_hands = int((comparison.likeness[same] < _REPLACED).sum()) < _NOISY_POINTS
        self._board = _Board(reading, patterns, frame.time, can_tell_hands)
        return reading

    def compare(self, frame: Frame, near: Corners | None) -> Comparison | None:
        """`near` is where the board last was. It is followed if the camera has drifted a little."""
        if self._board is None or near is None:
            return None
        earlier = self._board.patterns
        is_unmoved = _cells_apart(earlier.corners, near) < _SAME_PLACE
        later = Patterns(frame.image, earlier.corners if is_unmoved else near)
        likeness = earlier.likeness(later)
        corners = earlier.corners_in(later) if (likeness > _ALIGNED).mean() < 0.5 else None
        if corners and _cells_apart(corners, later.corners) > _SAME_PLACE / 3:
            moved = Patterns(frame.image, corners)
            if (better := earlier.likeness(moved)).sum() > likeness.sum():
                later, likeness = moved, better
        return Comparison(later, likeness, _cells_apart(earlier.corners, later.corners))

    def again(self, frame: Frame, comparison: Comparison | None) -> Reading | None:
        """The same reading, if it was sure and only the light or the camera has moved since."""
        board = self._board
        if board is None or comparison is None or comparison.likeness.min() < _UNCHANGED:
            return None
        if not (board.reading.sure and 0 <= frame.time - board.time < REUSE):
            return None
        return replace(board.reading, corners=comparison.patterns.corners)

    def motion(self, frame: Frame, comparison: Comparison | None) -> Motion:
        """Since this was last asked, or since the board was read."""
        if self._board is None or comparison is None:
            return Motion.UNKNOWN
        likeness = comparison.patterns.likeness(self._look or self._board.patterns)
        self._look, since, self._hand_since = comparison.patterns, self._hand_since, None
        if likeness.min() >= _UNCHANGED:
            return Motion.NONE
        since = frame.time if since is None else since
        if (
            self._board.can_tell_hands
            and (likeness < _REPLACED).sum() >= _HAND_POINTS
            and (comparison.likeness >= _UNCHANGED).mean() >= _LEAST_FOUND
            and 0 <= frame.time - since < _LONGEST_HAND
        ):
            self._hand_since = since
            return Motion.HAND
        return Motion.UNKNOWN


def _marks(reading: Reading) -> NDArray[np.str_]:
    return np.array([list(row) for row in reading.rows])


def _cells_apart(first: Corners, second: Corners) -> float:
    """At the worst corner, so that a grid is far from itself turned round."""
    places = geometry.project(geometry.inverse(geometry.grid_from(first, 9)), second)
    return float(np.abs(places - geometry.outline(9)).max())
