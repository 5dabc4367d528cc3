"""Whether a hand is over the board, and which points it hides."""

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.grid.view import GridView
from vision.net import CELL, STRIDE, Layer

_HIDDEN = 0.4
"""Cover at a point above which nothing is said of it, whatever else is seen there."""

_HAND_AREA = 2.5
"""Square cells. A hand reaches in from outside, so a smaller patch of cover is only a doubt."""


def is_covered(view: GridView) -> bool:
    cover = view.heat.spread(Layer.COVER, 0.4 * CELL).maps[0] > 0.5
    if not cover.any():
        return False
    patches = cv2.connectedComponents(cover.astype(np.uint8))[1]
    x, y = np.clip(view.spots // STRIDE, 0, len(cover) - 1).astype(int).T
    touching = np.isin(patches, patches[y, x]) & (view.heat.maps[Layer.COVER] > 0.5)
    return bool(touching.sum() * (STRIDE / CELL) ** 2 > _HAND_AREA)


def hidden_points(view: GridView, covered: bool) -> NDArray[np.bool_]:
    """Size × size: the points that are under a hand or out of the picture."""
    cover = view.at_points[:, Layer.COVER].reshape(view.size, view.size)
    points = (cover > _HIDDEN) | ~view.in_picture
    if covered:
        points.flat[cover.argmax()] = True  # A finger between the points is a doubt all the same.
    return points
