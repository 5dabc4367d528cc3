"""The evidence at each point of a board that has been found."""

from dataclasses import dataclass
from enum import IntEnum

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from vision.geometry import Points
from vision.grid.view import MARGIN, GridView
from vision.net import CELL, LOG_LEVELS, STRIDE, Heat, Layer
from vision.points.likeness import likeness
from vision.values import Floats, Image

_HAND_AREA = 2.5
"""Square cells. A hand reaches in from outside, so a smaller patch of cover is only a doubt."""

_PURE_WHITE = 248
"""Of 255. JPEG leaves a burnt-out patch a little short of white."""


class Feature(IntEnum):
    """What is measured at a point. Profiles store these, so their meaning must not change."""

    EMPTY = 0
    STONE = 1
    BLACK = 2
    WHITE = 3
    COVER = 4
    BRIGHTNESS = 5
    """The log of the ratio to the whole board's."""
    REDNESS = 6
    """The log of the ratio of red to green."""
    BLUENESS = 7
    LIKE_EMPTY = 8
    """From 0 to 1: how like the picture's clearly empty points it looks."""
    LIKE_BLACK = 9
    LIKE_WHITE = 10
    MURK = 11
    """The share of the board's points that are unclear, though nothing hides them."""


@dataclass(frozen=True, eq=False)
class Measurement:
    features: Floats
    """Size × size × features."""
    in_picture: NDArray[np.bool_]
    covered: bool


def measure(view: GridView) -> Measurement:
    at_points = view.at_points.copy()
    # The net infers a crossing from its neighbours, where a white stone would look just the same.
    at_points[_burnt_out(view.picture, view.spots), Layer.EMPTY] = 0
    features = _features(view.picture, view.stone_spots, at_points, view.at_stones, view.size)
    return Measurement(
        features=features.reshape(view.size, view.size, -1),
        in_picture=view.in_picture,
        covered=_has_hand(view.heat, view.spots),
    )


def _features(
    picture: Image, spots: Points, at_points: Floats, at_stones: Floats, size: int
) -> Floats:
    stone_layers = at_stones[:, [Layer.STONE, Layer.BLACK, Layer.WHITE]]
    heat = np.column_stack([at_points[:, Layer.EMPTY], stone_layers, at_points[:, Layer.COVER]])
    shares, murk = likeness(picture, spots, heat)
    murks = np.full(len(spots), murk, np.float32)
    return np.column_stack([heat, _colours(picture, spots, size), shares, murks])


def _colours(picture: Image, spots: Points, size: int) -> Floats:
    blue, green, red = LOG_LEVELS[_pixels_at(cv2.blur(picture, (9, 9)), spots)].T
    board = np.s_[MARGIN : MARGIN + (size - 1) * CELL : 3]
    brightness = (blue + green + red) / 3 - LOG_LEVELS[picture[board, board]].mean()
    return np.column_stack([brightness, red - green, blue - green])


def _burnt_out(picture: Image, spots: Points) -> NDArray[np.bool_]:
    darkest = cv2.erode(picture, np.ones((CELL // 3 + 1,) * 2, np.uint8))
    return np.asarray(_pixels_at(darkest, spots).min(axis=1) >= _PURE_WHITE)


def _pixels_at(picture: ArrayLike, spots: Points) -> Image:
    pixels = np.asarray(picture, np.uint8)
    x, y = np.clip(np.rint(spots), 0, len(pixels) - 1).astype(int).T
    return np.asarray(pixels[y, x])


def _has_hand(heat: Heat, spots: Points) -> bool:
    cover = heat.spread(Layer.COVER, 0.4 * CELL).maps[0] > 0.5
    if not cover.any():
        return False
    patches = cv2.connectedComponents(cover.astype(np.uint8))[1]
    x, y = np.clip(spots // STRIDE, 0, len(cover) - 1).astype(int).T
    touching = np.isin(patches, patches[y, x]) & (heat.maps[Layer.COVER] > 0.5)
    return bool(touching.sum() * (STRIDE / CELL) ** 2 > _HAND_AREA)
