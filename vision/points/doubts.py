"""Reasons to say nothing of a point, however sure the classifier is."""

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.points.classifier import Marks
from vision.points.measurement import Feature, Measurement
from vision.values import Floats

_Mask = NDArray[np.bool_]

HIDDEN = 0.4
"""Cover at a point above which nothing is said of it, whatever else is seen there."""

_BLANK = 0.2
"""Heat. To see no stone is not enough: a point is empty only if its crossing is seen."""

_NO_FINGERNAIL = 0.72
"""Heat. A nail makes a fair white stone, so right beside a hand only a full peak is believed."""

_A_TRACE = 0.1
_WEAKER = 0.05
"""Heat: more than noise, and more than one set's black stones usually fall short of each other."""

_NEIGHBOURS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))


def hidden(view: Measurement, marks: Marks) -> _Mask:
    cover = view.features[..., Feature.COVER]
    points = (cover > HIDDEN) | ~view.in_picture
    if view.covered:
        points.flat[cover.argmax()] = True  # A finger between the points is a doubt all the same.
        beside = cv2.dilate(points.astype(np.uint8), _NEIGHBOURS) > 0
        points |= beside & (marks == "O") & (view.features[..., Feature.STONE] < _NO_FINGERNAIL)
    return points


def blank(features: Floats) -> _Mask:
    return np.asarray(features[..., [Feature.EMPTY, Feature.STONE]].max(axis=-1) < _BLANK)


def maybe_shadows(features: Floats, marks: Marks) -> _Mask:
    """The weaker black stones, if some point shows that shadows here look just like them."""
    empty, black = features[..., Feature.EMPTY], features[..., Feature.BLACK]
    torn = (marks == "?") & (np.minimum(empty, black) > _A_TRACE)
    stones = np.asarray(marks == "X")
    if not stones.any() or not (torn & (features[..., Feature.LIKE_BLACK] > 0.3)).any():
        return np.zeros_like(stones)
    return np.asarray(stones & (black < np.median(black[stones]) - _WEAKER))
