"""How much each point looks like this picture's other bare, black and white points.

The stones of one set are nearly alike, so a shadow that is no more like them than they are like
a bare point is probably no stone, whatever a net that has seen many sets would say.
"""

import cv2
import numpy as np

from vision.grid.view import GridView
from vision.net import LOG_LEVELS
from vision.values import Floats

_REACH = range(-6, 7, 2)
_OFFSETS = np.array([(x, y) for x in _REACH for y in _REACH if x * x + y * y <= 45])
"""Pixels from a point: samples that lie within even a small stone."""

_CLEAR = 0.9
"""The chance from which a point serves as an example of its kind."""

_ALIKE = 0.01
_UNLIKE = 1.0
"""The least distance between looks that means anything, and the distance to a missing example."""


def likeness(view: GridView, chances: Floats) -> Floats:
    """Points × measures. `chances` has a first guess at bare, black and white for each point.

    For each kind, and for each of brightness, hue and pattern, there are two logarithms: the
    distance to the nearest example, and its ratio to what is usual among the examples themselves.
    """
    spots = (view.stone_spots[:, None] + _OFFSETS).astype(np.float32)
    smooth = cv2.GaussianBlur(view.picture, (3, 3), 0)
    pixels = cv2.remap(smooth, spots, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    blue, green, red = LOG_LEVELS[np.asarray(pixels, np.uint8)].transpose(2, 0, 1)
    grey = (blue + green + red) / 3
    hue = np.column_stack([(red - green).mean(axis=1), (blue - green).mean(axis=1)])
    looks = grey, 2 * hue, 2 * (grey - grey.mean(axis=1, keepdims=True))
    differences = np.stack([_differences(look) for look in looks])
    examples = (chances[:, :3] > _CLEAR).T
    # Kinds × looks × points.
    nearest = np.stack([differences[:, kind].min(axis=1, initial=_UNLIKE**2) for kind in examples])
    logs = np.log(np.sqrt(np.maximum(nearest, 0)) + _ALIKE)
    counted = examples | ~examples.any(axis=1, keepdims=True)
    usual = (logs * counted[:, None]).sum(axis=2) / counted.sum(axis=1, keepdims=True)
    both = np.hstack([logs, logs - usual[..., None]])
    return np.asarray(both.reshape(-1, len(chances)).T, np.float32)


def _differences(looks: Floats) -> Floats:
    """The mean square difference between each two points. A point is not its own example."""
    products = looks @ looks.T / looks.shape[1]
    squares = products.diagonal()
    differences = squares + squares[:, None] - 2 * products
    np.fill_diagonal(differences, _UNLIKE**2)
    return np.asarray(differences, np.float32)
