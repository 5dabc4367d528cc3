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
    """Whether two thumbnails differ by more than exposure, white balance and noise."""
    change = cv2.subtract(first, second)
    change = np.abs(change - np.array(cv2.mean(change)[:3], np.float32))
    largest = float(change.max())
    if largest < _LEAST_CHANGE:
        return False
    # A whole new picture has a large typical change too, which must not pass for noise.
    noise = min(float(np.median(change[::3, ::3])), _LEAST_CHANGE / 2)
    return largest > _NOISE_FACTOR * noise
