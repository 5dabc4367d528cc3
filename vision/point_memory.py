"""Keep the value of a point that only the light has changed since it was read surely."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from vision import geometry
from vision.values import Floats, Image, Reading

_CELL = 12
"""Pixels a cell: coarse enough that two fits of one grid give the same patches."""

_OFFSETS = np.array([(x, y) for x in range(-7, 8) for y in range(-7, 8) if x * x + y * y <= 50])
"""A patch takes in a stone's rim and a little of the board round it."""

_LIGHT = np.linalg.qr(np.column_stack([np.ones(len(_OFFSETS)), _OFFSETS]))[0].astype(np.float32)
"""The patterns that light alone adds to a patch: an even veil, and a slope each way."""

_SAME_PATTERN = 0.9
"""The correlation between two patches of one thing."""

_LEAST_CONTRAST = 1.0
"""Grey levels, as a root mean square. A patch with less shows nothing but noise."""

_DIMMED = 0.75
"""The share of its contrast below which a point is seen worse than it was."""


class PointMemory:
    """What each point looked like when it was last stated, for one fixed camera."""

    def __init__(self) -> None:
        self._marks = np.full((9, 9), "?")
        self._patches = np.zeros((9, 9, 3 * len(_OFFSETS)), np.float32)

    def steadied(self, image: Image, reading: Reading) -> Reading:
        """The reading, with the old value wherever glare or shade has spoilt an unchanged point."""
        marks, patches = np.array([list(row) for row in reading.rows]), _patches(image, reading)
        contrast, old_contrast = (_size(each) for each in (patches, self._patches))
        likeness = (patches * self._patches).mean(axis=2) / (contrast * old_contrast + 1e-6)
        alike = (likeness > _SAME_PATTERN) & (contrast > _LEAST_CONTRAST) & (self._marks != "?")
        for cell in reading.crooked:
            alike[cell] = False
        same = (marks == self._marks) & (marks != "?")
        spoilt = alike & ~same & ((marks == "?") | (contrast < _DIMMED * old_contrast))
        # Under glare a white stone can look as a black one did. But one stone takes another's
        # place only by a push, which changes some other point of its row or column.
        kept = spoilt & ~_in_line_with(~same & ~spoilt)
        moved = _in_line_with(~same & ~spoilt & (marks != "?") & (self._marks != "?"))
        marks[kept] = self._marks[kept]
        renewed = ~kept & ((marks != "?") | moved)
        self._marks[renewed], self._patches[renewed] = marks[renewed], patches[renewed]
        return replace(reading, rows=tuple("".join(row) for row in marks))


def _in_line_with(points: NDArray[np.bool_]) -> NDArray[np.bool_]:
    return np.asarray(points.any(axis=0) | points.any(axis=1, keepdims=True))


def _size(patches: Floats) -> Floats:
    return np.asarray(np.sqrt((patches**2).mean(axis=2)))


def _patches(image: Image, reading: Reading) -> Floats:
    """9 × 9 × n: the pattern at each point, less what light alone could add."""
    grid = geometry.grid_from(reading.corners, 9)
    picture = cv2.blur(geometry.rectify(image, grid, 9, _CELL, _CELL, 10 * _CELL), (3, 3))
    x, y = ((geometry.all_points(9).astype(int)[:, None] + 1) * _CELL + _OFFSETS).transpose(2, 0, 1)
    levels = np.asarray(picture, np.float32)[y, x].transpose(0, 2, 1)
    return np.asarray((levels - levels @ _LIGHT @ _LIGHT.T).reshape(9, 9, -1), np.float32)
