"""Ways to make a good photo into a poor one. Each takes the photo and its board's cell size."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.values import Image


def _clipped(values: NDArray[np.floating]) -> Image:
    return np.asarray(np.clip(values, 0, 255), np.uint8)


def dim(image: Image, corners: NDArray[np.floating], cell: float) -> Image:
    return _clipped(image * 0.3 + np.random.default_rng(0).normal(0, 6, image.shape))


def lamp(image: Image, corners: NDArray[np.floating], cell: float) -> Image:
    return _clipped(image * np.array([0.45, 0.78, 1.05]))


def blurred(image: Image, corners: NDArray[np.floating], cell: float) -> Image:
    return np.asarray(cv2.GaussianBlur(image, (0, 0), 0.08 * cell))


def small(image: Image, corners: NDArray[np.floating], cell: float) -> Image:
    factor = 15 / cell
    shrunk = cv2.resize(image, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
    data = cv2.imencode(".jpg", shrunk, [cv2.IMWRITE_JPEG_QUALITY, 70])[1]
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR))


def half_shaded(image: Image, corners: NDArray[np.floating], cell: float) -> Image:
    y, x = np.indices(image.shape[:2]) - corners.mean(axis=0)[::-1, None, None]
    shade = np.clip((x + 0.4 * y) / (0.3 * cell) + 0.5, 0, 1)
    return _clipped(image * (1 - 0.62 * shade[..., None]))


def glaring(image: Image, corners: NDArray[np.floating], cell: float) -> Image:
    centre = corners.mean(axis=0) + cell * np.array([1.3, -0.8])
    y, x = np.indices(image.shape[:2]) - centre[::-1, None, None]
    veil = 0.7 * np.exp(-(x**2 + y**2) / (2 * (1.6 * cell) ** 2))[..., None]
    return _clipped(image * (1 - veil) + 255 * veil)


def turned(image: Image, corners: NDArray[np.floating], cell: float) -> Image:
    height, width = image.shape[:2]
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), 30, 1)
    size = np.abs(turn[:, :2]) @ [width, height]
    turn[:, 2] += (size - [width, height]) / 2
    return np.asarray(cv2.warpAffine(image, turn, size.astype(int).tolist()))


HARDSHIPS: tuple[Callable[[Image, NDArray[np.floating], float], Image], ...] = (
    dim,
    lamp,
    blurred,
    small,
    half_shaded,
    glaring,
    turned,
)
