"""Keep the value of a point that only the light has changed since it was read surely."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from vision.patterns import PATCH_PIXELS, Patterns
from vision.values import Image, Reading

_SAME_PATTERN = 0.6
"""The correlation between two patches of one thing. A lifted stone gives under 0.5 in renders."""

_DIMMED = 0.75
"""The share of its contrast below which a point is seen worse than it was."""


class PointMemory:
    """What each point looked like when it was last stated, for one fixed camera."""

    def __init__(self) -> None:
        self._marks = np.full((9, 9), "?")
        self._patterns = np.zeros((9, 9, PATCH_PIXELS), np.float32)
        self._contrasts = np.zeros((9, 9), np.float32)

    def steadied(self, image: Image, reading: Reading, seen: Patterns | None = None) -> Reading:
        """The reading, with the old value wherever glare or shade has spoilt an unchanged point.

        `seen` are the image's patterns, if they have been worked out already.
        """
        marks = np.array([list(row) for row in reading.rows])
        seen = seen or Patterns(image, reading.corners)
        patterns, contrasts = seen.at_points, seen.contrasts()
        alike = ((patterns * self._patterns).sum(axis=2) > _SAME_PATTERN) & (self._marks != "?")
        for cell in reading.crooked:
            alike[cell] = False
        same = (marks == self._marks) & (marks != "?")
        spoilt = alike & ~same & ((marks == "?") | (contrasts < _DIMMED * self._contrasts))
        # Under glare a white stone can look as a black one did. But one stone takes another's
        # place only by a push, which changes some other point of its row or column.
        kept = spoilt & ~_in_line_with(~same & ~spoilt)
        moved = _in_line_with(~same & ~spoilt & (marks != "?") & (self._marks != "?"))
        marks[kept] = self._marks[kept]
        renewed = ~kept & ((marks != "?") | moved)
        self._marks[renewed], self._patterns[renewed] = marks[renewed], patterns[renewed]
        self._contrasts[renewed] = contrasts[renewed]
        return replace(reading, rows=tuple("".join(row) for row in marks))


def _in_line_with(points: NDArray[np.bool_]) -> NDArray[np.bool_]:
    return np.asarray(points.any(axis=0) | points.any(axis=1, keepdims=True))
