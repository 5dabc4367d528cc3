"""Ways in which a finished photo gets worse. They are cheap enough to vary training samples."""

import cv2
import numpy as np
from numpy.random import Generator

from vision.render.texture import between, floats, heading, scaled
from vision.values import Image


def _dimmed(rng: Generator, image: Image, cell: float) -> Image:
    speckle = rng.standard_normal(image.shape, np.float32) * np.float32(between(rng, 1.5, 7))
    gain = np.float32(rng.uniform(0.25, 0.7))
    return np.clip(image * gain + speckle, 0, 255).astype(np.uint8)


def _tinted(rng: Generator, image: Image, cell: float) -> Image:
    gains = np.exp(rng.uniform(-0.6, 1) * np.array([-0.65, 0, 0.35]) + rng.normal(0, 0.06, 3))
    return np.asarray(cv2.transform(image, np.diag(gains / gains.max() * 1.05)))


def _blurred(rng: Generator, image: Image, cell: float) -> Image:
    return np.asarray(cv2.GaussianBlur(image, (0, 0), rng.uniform(0.04, 0.09) * cell))


def _shrunk(rng: Generator, image: Image, cell: float) -> Image:
    factor = min(1, rng.uniform(12, 18) / cell)
    small = cv2.resize(image, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
    data = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 85))])[1]
    return np.asarray(cv2.resize(np.asarray(cv2.imdecode(data, 1)), image.shape[1::-1]))


def _half_shaded(rng: Generator, image: Image, cell: float) -> Image:
    across, down = heading(rng.uniform(0, 7)) / (between(rng, 0.15, 1.5) * cell)
    x, y = (floats(np.arange(side) - rng.uniform(0.3, 0.7) * side) for side in image.shape[1::-1])
    shade = np.clip(x * across + y[:, None] * down, 0, 1)
    return scaled(floats(image), 1 - rng.uniform(0.3, 0.7) * shade).astype(np.uint8)


_WAYS = (_dimmed, _tinted, _blurred, _shrunk, _half_shaded)


def spoiled(rng: Generator, image: Image, cell: float) -> Image:
    """The photo made worse in one way. `cell` is the size of its board's cells, in pixels."""
    return _WAYS[rng.integers(len(_WAYS))](rng, image, cell)
