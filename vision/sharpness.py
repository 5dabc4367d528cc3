"""Tell a blurred picture from one that is of no use for some other reason."""

import cv2
import numpy as np

from vision import geometry
from vision.values import Image

_SIDE = 400
"""Pixels, as the mean of width and height. A board that fills half of it has cells of 22."""

_MOST_BLUR = 2.0
"""Pixels at that size, as a Gaussian's sigma. Boards are still read at up to about this."""

_FINE, _COARSE = 0.8, 3.0
"""Pixels: two further blurs. The more blurred an edge was, the less they differ on it."""

_LEAST_SLOPE = 2.0
"""Grey levels a pixel. With no steeper edge than this, the picture is blank and not blurred."""

_DIRECTIONS = np.array([(1, 0), (0, 1), (0.707, 0.707), (0.707, -0.707)], np.float32)


def is_blurred(image: Image) -> bool:
    """Whether even the sharpest edges are soft, in all directions or along a shake."""
    factor = _SIDE / np.sqrt(image.shape[0] * image.shape[1])
    if factor > 2 or min(image.shape[:2]) * factor < 32:
        return False
    grey = cv2.cvtColor(geometry.resized(image, factor), cv2.COLOR_BGR2GRAY).astype(np.float32)

    def steepest(sigma: float) -> np.ndarray:
        slopes = np.dstack(np.gradient(cv2.GaussianBlur(grey, (0, 0), sigma))) @ _DIRECTIONS.T
        return np.asarray(np.quantile(np.abs(slopes[::2, ::2]), 0.998, axis=(0, 1)))

    fine, coarse = steepest(_FINE), steepest(_COARSE)
    limit = np.hypot(_MOST_BLUR, _COARSE) / np.hypot(_MOST_BLUR, _FINE)
    return bool(((coarse > _LEAST_SLOPE) & (fine < limit * coarse)).any())
