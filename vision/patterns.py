"""The lines and rims at each point of a board, which stay the same when only the light changes."""

import cv2
import numpy as np

from vision import geometry
from vision.values import Corners, Floats, Image

_CELL = 24
"""Pixels a cell."""

_REACH = range(-14, 15)
_OFFSETS = np.array([(x, y) for x in _REACH for y in _REACH if x * x + y * y <= 207])
"""A patch takes in a stone's rim and a little of the board round it."""

PATCH_PIXELS = len(_OFFSETS)

_SIDE = 10 * _CELL
_PATCHES = ((geometry.all_points(9).astype(int)[:, None] + 1) * _CELL + _OFFSETS) @ [1, _SIDE]
"""The pixels of each point's patch, counted in reading order."""

_FINEST, _COARSEST, _LOCAL = 0.7, 1.4, 2.9
"""Pixels of blur. Lines and rims lie between the first two, and light varies more slowly. The
third is the area whose contrast is evened out."""

_NOISE = 0.3
"""Grey levels of detail that mean nothing."""

_TO_PIXELS = geometry.scaling(_CELL) @ geometry.translation(1, 1)

_LANDMARKS = ((geometry.all_points(4) * 2.4 + 1.4) * _CELL).astype(np.float32)
"""Places in the straightened board that are followed when the camera moves."""


class Patterns:
    """One picture of a board, whose corners are known or guessed."""

    def __init__(self, image: Image, corners: Corners) -> None:
        self.corners = corners
        picture = geometry.rectify(image, geometry.grid_from(corners, 9), 9, _CELL, _CELL, _SIDE)
        self._grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
        levels = np.asarray(self._grey, np.float32)
        detail = _blurred(levels, _FINEST) - _blurred(levels, _COARSEST)
        self._contrast = np.sqrt(_blurred(detail**2, _LOCAL) + _NOISE**2)
        patches = (detail / self._contrast).take(_PATCHES).reshape(9, 9, -1)
        lengths = np.sqrt(_products(patches, patches))[..., None]
        self.at_points: Floats = patches / (lengths + np.float32(1e-6))
        """9 × 9 unit vectors."""

    def contrasts(self) -> Floats:
        # The median. `np.median` takes longer to load than a whole film spends here.
        middle = PATCH_PIXELS // 2
        return np.partition(self._contrast.take(_PATCHES), middle)[:, middle].reshape(9, 9)

    def likeness(self, other: "Patterns") -> Floats:
        """9 × 9 correlations."""
        return _products(self.at_points, other.at_points)

    def corners_in(self, later: "Patterns") -> Corners | None:
        """Where this board is in the picture of `later`, whose corners may be half a cell out."""
        window = (_CELL + 1, _CELL + 1)
        found, status, _ = cv2.calcOpticalFlowPyrLK(
            self._grey, later._grey, _LANDMARKS, _LANDMARKS.copy(), winSize=window, maxLevel=2
        )
        kept = status.ravel() > 0
        if 2 * kept.sum() < len(kept):
            return None
        shift = cv2.findHomography(_LANDMARKS[kept], found[kept], cv2.RANSAC, 1.5, maxIters=50)[0]
        if shift is None:
            return None
        in_cells = geometry.inverse(_TO_PIXELS) @ shift @ _TO_PIXELS
        grid = geometry.grid_from(later.corners, 9) @ in_cells
        return geometry.corners_of(grid, 9) if geometry.is_plausible(grid, 9) else None


def _products(first: Floats, second: Floats) -> Floats:
    return np.asarray(np.einsum("yxp,yxp->yx", first, second))


def _blurred(levels: Floats, sigma: float) -> Floats:
    return np.asarray(cv2.GaussianBlur(levels, (0, 0), sigma), np.float32)
