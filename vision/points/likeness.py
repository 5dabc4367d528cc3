"""What the rest of a picture says about each point.

The net sees a few cells at a time, and has never met this set. But most points of a board are
beyond doubt, and they show what its black, white and empty look like in this very light.
"""

import cv2
import numpy as np

from vision.geometry import Points
from vision.net import CELL, LOG_LEVELS
from vision.values import Floats, Image

_PATCH = np.array([(x, y) for x in range(-2, 3) for y in range(-2, 3) if x * x + y * y <= 5])
_PATCH_STEP = 0.15 * CELL
"""Pixels. The patch then reaches a third of a cell out, and so stays on a stone."""

_CLEAR = 0.98
"""The net's chance from which a point serves as an example of its kind."""

_SAME = 0.02
_UNLIKE = 0.25
"""Root mean square differences of log brightness: mere noise, and no resemblance at all."""


def likeness(picture: Image, spots: Points, chances: Floats) -> Floats:
    """Spots × kinds, from 0 to 1: how like the clear points of each kind each spot looks.

    `chances` has the net's own chance of each kind at each spot.
    """
    distances = _distances(picture, spots)
    nearest = [distances.min(axis=1, where=kind > _CLEAR, initial=np.inf) for kind in chances.T]
    votes = (_UNLIKE / (np.column_stack(nearest) + _SAME)) ** 2
    # The net has one vote too, so that a stone with no fellow on the board is still believed.
    return np.asarray((votes + chances) / (votes.sum(axis=1, keepdims=True) + 1), np.float32)


def _distances(picture: Image, spots: Points) -> Floats:
    """How each point's patch differs from each other's."""
    levels = cv2.LUT(cv2.GaussianBlur(picture, (0, 0), 1), LOG_LEVELS)
    x, y = np.moveaxis(spots[:, None] + _PATCH * _PATCH_STEP, 2, 0).astype(np.float32)
    patches = cv2.remap(levels, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    flat = np.asarray(patches, np.float32).reshape(len(spots), -1)
    squares = (flat**2).sum(axis=1)
    sums = np.maximum(squares[:, None] + squares - 2 * flat @ flat.T, 0)
    np.fill_diagonal(sums, np.inf)
    return np.asarray(np.sqrt(sums / flat.shape[1]), np.float32)
