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

_CLEAR_LEAD = 0.55
_FULL_LEAD = 0.75
"""Heat by which one kind beats the others: at a point beyond doubt, and at a typical one."""

_FAINT_CROSSING = 0.3
_NO_STONE = 0.04
"""Heat. Worn or blurred lines give low peaks, but are no cause for doubt if nothing else shows."""

_SAME = 0.02
_UNLIKE = 0.25
"""Root mean square differences of log brightness: mere noise, and no resemblance at all."""


def likeness(picture: Image, spots: Points, heat: Floats) -> tuple[Floats, float]:
    """How like the clear empty, black and white points each point looks, and the share unclear.

    `heat` has a row for each spot: empty, stone, black, white and cover.
    """
    empty, stone, black, white, cover = heat.T
    leads = np.column_stack(
        [empty - stone, black - np.maximum(white, empty), white - np.maximum(black, empty)]
    )
    clear = leads > _CLEAR_LEAD
    clear[:, 0] |= (empty > _FAINT_CROSSING) & (stone < _NO_STONE)
    clear &= (cover < 0.2)[:, None]
    distances = _distances(picture, spots)
    nearest = np.column_stack([np.where(kind, distances, np.inf).min(axis=1) for kind in clear.T])
    votes = (_UNLIKE / (nearest + _SAME)) ** 2
    # The net has one vote too, so that a stone with no fellow on the board is still believed.
    shares = (votes + np.clip(leads / _FULL_LEAD, 0, 1)) / (votes.sum(axis=1, keepdims=True) + 1)
    coloured = stone - black - white > _CLEAR_LEAD
    unclear = ~clear.any(axis=1) & ~coloured & (cover <= 0.5)
    return shares.astype(np.float32), float(unclear.mean())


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
