"""Homographies between a board's own places, counted in cells, and pixels."""

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from vision.values import Corners, Image

Matrix = NDArray[np.float64]
"""A 3×3 homography. One called `grid` takes (column, row) to pixels."""

Points = NDArray[np.float64]
"""n × 2, as (x, y)."""


def translation(x: float, y: float) -> Matrix:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)


def scaling(factor: float) -> Matrix:
    return np.diag([factor, factor, 1.0])


def resizing(factor: float) -> Matrix:
    """Where `cv2.resize` takes a pixel: it keeps the picture's edges, not its first pixel."""
    return translation(-0.5, -0.5) @ scaling(factor) @ translation(0.5, 0.5)


def inverse(matrix: Matrix) -> Matrix:
    """The inverse, or zeros if there is none."""
    return np.asarray(cv2.invert(matrix)[1], float)


def project(matrix: Matrix, points: ArrayLike) -> Points:
    flat = np.asarray(points, float).reshape(1, -1, 2)
    return np.asarray(cv2.perspectiveTransform(flat, matrix)[0] if flat.size else flat[0], float)


def all_points(size: int) -> Points:
    """Every (column, row) of a board, in reading order."""
    return np.indices((size, size))[::-1].reshape(2, -1).T.astype(float)


def outline(size: int, margin: float = 0) -> Points:
    low, high = -margin, size - 1 + margin
    return np.array([[low, low], [high, low], [high, high], [low, high]], float)


def grid_from(corners: ArrayLike, size: int) -> Matrix:
    source, target = outline(size).astype(np.float32), np.asarray(corners, np.float32)
    return np.asarray(cv2.getPerspectiveTransform(source, target), float)


def corners_of(grid: Matrix, size: int) -> Corners:
    return tuple((round(x, 1), round(y, 1)) for x, y in project(grid, outline(size)).tolist())


def cell_spans(grid: Matrix, places: ArrayLike) -> Points:
    """The longest and shortest width, in pixels, of the cell at each place."""
    at = np.asarray(places, float).reshape(-1, 2)
    steps = [project(grid, at + step) - project(grid, at - step) for step in np.eye(2) / 2]
    return np.asarray(np.linalg.svd(np.stack(steps, axis=2), compute_uv=False), float)


def rectify(image: Image, grid: Matrix, size: int, cell: int, margin: int, side: int) -> Image:
    """The board from straight above: `side` pixels square, its first point `margin` pixels in."""
    to_image = grid @ scaling(1 / cell) @ translation(-margin, -margin)
    spans = cell_spans(grid, [(size - 1) / 2] * 2)[0]
    shrink = int(np.sqrt(spans[0] * spans[1]) / cell + 0.6)
    if shrink > 1:  # A warp skips pixels, and would lose thin lines: average them first.
        reach = project(to_image, outline(side))
        limit = np.array(image.shape[1::-1])
        low = np.clip(reach.min(axis=0) - shrink, 0, limit).astype(int)
        span = (np.clip(reach.max(axis=0) + 2 * shrink, 0, limit).astype(int) - low) // shrink
        if span.min() > 0:
            part = image[low[1] :, low[0] :][: span[1] * shrink, : span[0] * shrink]
            image = np.asarray(cv2.resize(part, span.tolist(), interpolation=cv2.INTER_AREA))
            to_image = resizing(1 / shrink) @ translation(-low[0], -low[1]) @ to_image
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    warped = cv2.warpPerspective(
        image, to_image, (side, side), flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    return np.asarray(warped)


def resized(image: Image, factor: float) -> Image:
    """The picture scaled smoothly. Halving first is much quicker than one large step."""
    while factor <= 0.5:
        even = image[: len(image) // 2 * 2, : image.shape[1] // 2 * 2]
        image = np.asarray(cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
        factor *= 2
    how = cv2.INTER_AREA if factor < 0.75 else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(image, None, fx=factor, fy=factor, interpolation=how))


def in_turn(corners: Corners) -> Points:
    """Four corners given in any order, put in order round their middle."""
    points = np.array(corners, float)
    x, y = (points - points.mean(axis=0)).T
    return points[np.argsort(np.arctan2(y, x))]


def is_plausible(grid: Matrix, size: int) -> bool:
    """Whether some camera could see a board so, and make anything of it."""
    depths = np.column_stack([outline(size, 1.6), np.ones(4)]) @ grid[2]
    if not np.isfinite(grid).all() or not ((depths > 0).all() or (depths < 0).all()):
        return False
    spans = cell_spans(grid, outline(size))
    return bool(spans.min() > 2 and spans.max() < min(12 * spans.min(), 5000))
