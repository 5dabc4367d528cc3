"""Whether a hand is over the board, and which points it hides."""

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.grid.view import GridView
from vision.net import CELL, STRIDE, Layer
from vision.values import Floats

_HIDDEN = 0.4
"""Cover at a point above which it seems to be hidden."""

_HAND_AREA = 2.5
"""Square cells. A hand reaches in from outside, so a smaller patch of cover is only a doubt."""

_FINGER = 0.6
"""Cover. Shadows and clutter beside the board often give a little less."""

_RIM = 0.6
"""Cells from a point. A finger that comes this near may lie on its stone, or pass for one."""


def is_covered(view: GridView) -> bool:
    """Whether a hand reaches over the outer lines. Things beside the board often look like one."""
    cover = view.heat.maps[Layer.COVER]
    if cover.max() <= 0.5:
        return False
    on_board = np.zeros(cover.shape, np.uint8)
    cv2.fillConvexPoly(
        on_board, cv2.convexHull(np.rint(view.spots / STRIDE).astype(np.int32)), (1,)
    )
    # Spreading joins the fingers to the hand.
    joined = view.heat.spread(Layer.COVER, 0.4 * CELL).maps[0] > 0.5
    patches = cv2.connectedComponents(joined.astype(np.uint8))[1]
    reaching = np.isin(patches, patches[(on_board > 0) & (cover > _HIDDEN)]) & (cover > 0.5)
    return bool(reaching.sum() * (STRIDE / CELL) ** 2 > _HAND_AREA)


def cover_at_rims(view: GridView) -> Floats:
    """For each point in reading order, the most cover that touches its stone."""
    return view.heat.spread(Layer.COVER, _RIM * CELL).at(view.stone_spots)[:, 0]


def beside_cover(view: GridView) -> NDArray[np.bool_]:
    """For each point in reading order, whether a hand may touch its rim."""
    if view.heat.maps[Layer.COVER].max() <= _FINGER:
        return np.zeros(view.size**2, bool)
    return cover_at_rims(view) > _FINGER


def seems_hidden(view: GridView) -> NDArray[np.bool_]:
    """Size × size: the points that the first net sees under something."""
    return view.at_points[:, Layer.COVER].reshape(view.size, view.size) > _HIDDEN


def hidden_points(view: GridView, covered: bool) -> NDArray[np.bool_]:
    """Size × size: the points that are out of the picture, or under the hand that covers it."""
    if not covered:
        return ~view.in_picture
    points = seems_hidden(view) | ~view.in_picture
    # A finger between the points is a doubt all the same.
    points.flat[view.at_points[:, Layer.COVER].argmax()] = True
    return points
