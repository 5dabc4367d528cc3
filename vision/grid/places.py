"""Compare where boards lie in a picture."""

import cv2
import numpy as np

from vision import geometry
from vision.values import Corners, Image


def distance(first: Corners, second: Corners, size: int = 9) -> float:
    """Cells between the furthest pair of corners, whichever way up each board is taken."""
    places = geometry.project(geometry.inverse(geometry.grid_from(first, size)), second)
    gaps = np.abs(places[:, None] - geometry.outline(size)).max(axis=2)
    return float(gaps.min(axis=1).max())


def overlap(first: Corners, second: Corners) -> bool:
    """Whether the middle of either lies on the other, as it cannot for two boards."""
    a, b = np.array(first, np.float32), np.array(second, np.float32)
    return any(
        cv2.pointPolygonTest(outline, other.mean(axis=0).tolist(), False) >= 0
        for outline, other in ((a, b), (b, a))
    )


def outside(corners: Corners, image: Image) -> str | None:
    """What is wrong, if a corner that a person gave does not lie in the picture."""
    height, width = image.shape[:2]
    # They need only be rough, and a board may reach the very edge.
    slack = max(height, width) / 10
    for x, y in corners:
        if not (-slack <= x <= width + slack and -slack <= y <= height + slack):
            where = f"outside the picture, which is {width}×{height} pixels"
            return f"the corner {x:g},{y:g} lies {where}"
    return None


def prominence(corners: Corners, image: Image) -> float:
    """How much a board looks like the one that the camera was aimed at: large, and central."""
    outline, shape = np.array(corners, np.float32), np.array(image.shape[1::-1])
    off_centre = np.linalg.norm(outline.mean(axis=0) / shape - 0.5)
    return float(np.sqrt(cv2.contourArea(outline)) * np.exp(-2 * off_centre))
