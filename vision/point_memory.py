"""Keep the value of a point that only the light has changed since it was read surely."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from vision import geometry
from vision.values import Floats, Image, Reading

_CELL = 24
"""Pixels a cell."""

_REACH = range(-14, 15)
_OFFSETS = np.array([(x, y) for x in _REACH for y in _REACH if x * x + y * y <= 207])
"""A patch takes in a stone's rim and a little of the board round it."""

_SIDE = 10 * _CELL
_PATCHES = ((geometry.all_points(9).astype(int)[:, None] + 1) * _CELL + _OFFSETS) @ [1, _SIDE]
"""The pixels of each point's patch, counted in reading order."""

_FINEST, _COARSEST, _LOCAL = 0.7, 1.4, 2.9
"""Pixels of blur. Lines and rims lie between the first two, and light varies more slowly. The
third is the area whose contrast is evened out."""

_NOISE = 0.3
"""Grey levels of detail that mean nothing."""

_SAME_PATTERN = 0.6
"""The correlation between two patches of one thing. A lifted stone gives under 0.5 in renders."""

_DIMMED = 0.75
"""The share of its contrast below which a point is seen worse than it was."""


class PointMemory:
    """What each point looked like when it was last stated, for one fixed camera."""

    def __init__(self) -> None:
        self._marks = np.full((9, 9), "?")
        self._patterns = np.zeros((9, 9, len(_OFFSETS)), np.float32)
        self._contrasts = np.zeros((9, 9), np.float32)

    def steadied(self, image: Image, reading: Reading) -> Reading:
        """The reading, with the old value wherever glare or shade has spoilt an unchanged point."""
        marks = np.array([list(row) for row in reading.rows])
        patterns, contrasts = _patches(image, reading)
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


def _patches(image: Image, reading: Reading) -> tuple[Floats, Floats]:
    """The lines and rims at each point, as a unit vector whatever the light, and their contrast."""
    grid = geometry.grid_from(reading.corners, 9)
    picture = geometry.rectify(image, grid, 9, _CELL, _CELL, _SIDE)
    grey = np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), np.float32)
    detail = _blurred(grey, _FINEST) - _blurred(grey, _COARSEST)
    contrast = np.sqrt(_blurred(detail**2, _LOCAL) + _NOISE**2)
    patterns = (detail / contrast).take(_PATCHES).reshape(9, 9, -1)
    patterns /= np.linalg.norm(patterns, axis=2, keepdims=True) + 1e-6
    # The median. `np.median` takes longer to load than a whole film spends here.
    middle = len(_OFFSETS) // 2
    return patterns, np.partition(contrast.take(_PATCHES), middle)[:, middle].reshape(9, 9)


def _blurred(levels: Floats, sigma: float) -> Floats:
    return np.asarray(cv2.GaussianBlur(levels, (0, 0), sigma), np.float32)
