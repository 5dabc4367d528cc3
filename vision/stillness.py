"""A test, far cheaper than reading, of whether anything on the board has changed."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision import geometry
from vision.net import LOG_LEVELS
from vision.values import Corners, Floats, Image

_SIDE = 40
"""Pixels: four to a cell, so that one stone is still a dozen of them."""

_LEAST_CHANGE = 0.09
"""The log of a ratio of brightness. A pale hand over pale wood changes more than this."""

_NOISE_FACTOR = 7
"""A change must be this many times the typical pixel's, which is the camera's noise."""

_MOST_NOISE = _NOISE_FACTOR * _LEAST_CHANGE / 2

_FAINTEST_CHANGE = _LEAST_CHANGE / 2
"""A stone that changes no pixel by this much could not be read anyway."""

_WIDEST_MOVE = 0.1
_WIDEST_HAND = 0.5
"""The share of a thumbnail that a long push changes, and that a hand and its shadow do."""

_NEIGHBOURS = np.ones((3, 3), np.uint8)


@dataclass(frozen=True, eq=False)
class Glance:
    """Takes thumbnails of the board, or of the whole picture while there is no board."""

    to_image: geometry.Matrix | None

    @staticmethod
    def at(corners: Corners | None) -> "Glance":
        if corners is None:
            return Glance(None)
        cells = geometry.translation(-1, -1) @ geometry.scaling(10 / (2 * _SIDE))
        return Glance(geometry.grid_from(corners, 9) @ cells)

    def of(self, image: Image) -> Floats:
        if self.to_image is None:
            fine = cv2.resize(image, (8 * _SIDE, 8 * _SIDE))
            coarse = cv2.resize(fine, (2 * _SIDE, 2 * _SIDE), interpolation=cv2.INTER_AREA)
        else:
            flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
            fine = cv2.warpPerspective(image, self.to_image, (2 * _SIDE, 2 * _SIDE), flags=flags)
            coarse = cv2.resize(fine, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
        return np.asarray(cv2.blur(cv2.LUT(coarse, LOG_LEVELS), (2, 2)), np.float32)


def differ(first: Floats, second: Floats) -> bool:
    """Whether two thumbnails differ by more than exposure, white balance, noise and a tremble."""
    second = _exposed_like(first, second)
    if cv2.norm(first, second, cv2.NORM_INF) < _LEAST_CHANGE:
        return False
    novelty = max(_novelty(first, second), _novelty(second, first))
    # A whole new picture has a large typical change too, which must not pass for noise.
    if not _LEAST_CHANGE < novelty <= _MOST_NOISE:
        return novelty > _MOST_NOISE
    changes = np.sort(np.abs(first - second)[::3, ::3], axis=None)
    return bool(novelty > _NOISE_FACTOR * changes[len(changes) // 2])


def are_same(first: Floats, second: Floats) -> bool:
    """Whether not even the faintest stone can have moved between two thumbnails."""
    return cv2.norm(first, _exposed_like(first, second), cv2.NORM_INF) < _FAINTEST_CHANGE


def differ_by_a_hand(first: Floats, second: Floats) -> bool:
    """Whether more has changed than a move changes, and less than a bump does."""
    change = cv2.absdiff(first, _exposed_like(first, second))
    return bool(_WIDEST_MOVE < (np.max(change, axis=2) > 2 * _LEAST_CHANGE).mean() < _WIDEST_HAND)


def _exposed_like(model: Floats, thumbnail: Floats) -> Floats:
    exposure = np.subtract(cv2.mean(model), cv2.mean(thumbnail))
    return np.asarray(cv2.add(thumbnail, exposure), np.float32)


def _novelty(new: Floats, old: Floats) -> float:
    """How far any pixel lies outside the range of the old pixels next to it.

    A hand-held camera or a wobbly table shifts every edge a little, but brings nothing new.
    """
    brighter = cv2.subtract(new, cv2.dilate(old, _NEIGHBOURS))
    darker = cv2.subtract(cv2.erode(old, _NEIGHBOURS), new)
    return float(cv2.max(brighter, darker)[1:-1, 1:-1].max())
