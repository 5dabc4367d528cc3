"""Fit a board's points to the peaks in a view that is already nearly straight.

A homography alone leaves two errors that matter. A wide lens bends the lines, and a stone's centre
is seen beyond its point, by a third of a cell from a low camera. Both are fitted here as well.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from vision.geometry import Matrix, Points, project

_STONE_HEIGHT = 0.17
"""Cells from the board to a typical stone's centre. It is a first guess, which the fit corrects."""

_OUTLIER = 0.42
"""Cells. A peak this far from its point has no say in the fit."""

_CROSSING_WEIGHT = 3
"""A printed crossing is exactly on its point; a stone is only near it."""

_STIFFNESS = np.array([0.02] * 8 + [5] * 6 + [4] + [3, 3, 6])
"""How many peaks' worth of doubt each term starts with: homography, lens, then parallax."""


@dataclass(frozen=True, eq=False)
class Fit:
    """Where things are seen, in the cells of the view, given where they are on the board."""

    size: int
    terms: NDArray[np.float64]
    parallax: Points

    @staticmethod
    def straight(grid: Matrix, size: int) -> "Fit":
        """The fit that takes the view to be right as it is."""
        return Fit(size, np.zeros(len(_STIFFNESS)), expected_parallax(grid, size))

    def seen(self, places: Points, is_stone: NDArray[np.bool_] | bool = False) -> Points:
        stones = np.broadcast_to(is_stone, len(places))
        bends = _effects(places, stones, self.size) @ self.terms
        return np.asarray(places + bends + stones[:, None] * self.parallax)

    def places(self, seen: Points, is_stone: NDArray[np.bool_] | bool = False) -> Points:
        """The inverse of `seen`. The bends are gentle, so two steps are enough."""
        guess = 2 * seen - self.seen(seen, is_stone)
        return np.asarray(guess + seen - self.seen(guess, is_stone))


def expected_parallax(grid: Matrix, size: int) -> Points:
    """How far beyond its point a stone is seen, judging by how the board is foreshortened."""
    middle = np.full(2, (size - 1) / 2)
    steps = [project(grid, middle + s) - project(grid, middle - s) for s in np.eye(2) / 2]
    _, spans, directions = np.linalg.svd(np.vstack(steps).T)
    slope = np.sqrt(min(spans[0] / max(spans[1], 1e-9), 3) ** 2 - 1)
    receding = grid[2, :2] / (grid[2, :2] @ middle + grid[2, 2])
    # A stretched picture is foreshortened too, but nothing in it recedes.
    trust = np.clip(directions[1] @ receding * size / 0.06, -1, 1)
    return np.asarray(directions[1] * trust * slope * _STONE_HEIGHT)


def fit_points(
    seen: Points, is_stone: NDArray[np.bool_], weights: Points, size: int, parallax: Points
) -> Fit:
    """Fit a board that lies within half a cell of where the view puts it."""
    feet = seen - is_stone[:, None] * parallax
    weights = weights * np.where(is_stone, 1, _CROSSING_WEIGHT)
    central = weights * np.exp(-(((feet - (size - 1) / 2) / (0.35 * size)) ** 2).sum(axis=1))
    terms = np.zeros(len(_STIFFNESS))
    terms[:2] = np.angle(central @ np.exp(2j * np.pi * feet)) / (2 * np.pi)
    effects = _effects(feet, is_stone, size)
    for say in (central, np.sqrt(central * weights), weights, weights, weights):
        places = np.rint(feet - effects @ terms)
        misses = np.linalg.norm(feet - effects @ terms - places, axis=1)
        inside = ((places >= 0) & (places < size)).all(axis=1)
        trust = np.repeat(say * inside * np.maximum(1 - (misses / _OUTLIER) ** 2, 0), 2)
        effects = _effects(places, is_stone, size)
        rows = effects.reshape(-1, len(terms))
        weighted = rows.T * trust
        terms = np.linalg.solve(
            weighted @ rows + np.diag(_STIFFNESS), weighted @ (feet - places).ravel()
        ).astype(float)
    return Fit(size, terms, parallax)


def _effects(places: Points, is_stone: NDArray[np.bool_], size: int) -> NDArray[np.float64]:
    """n × 2 × terms: how each term moves each place along x and y."""
    x, y = np.clip(places / ((size - 1) / 2) - 1, -1.5, 1.5).T
    xx, xy, yy, bulge = x * x, x * y, y * y, x * x + y * y - 1
    effects = np.zeros((2, len(_STIFFNESS), len(x)))
    along_x, along_y = effects
    # The homography: a shift, a linear map, and two terms of perspective.
    along_x[0], along_x[2], along_x[3], along_x[6], along_x[7] = 1, x, y, xx, xy
    along_y[1], along_y[4], along_y[5], along_y[6], along_y[7] = 1, x, y, xy, yy
    # The lens: any gentle bend, and a bulge from the middle.
    along_x[8:11] = along_y[11:14] = xx, xy, yy
    along_x[14], along_y[14] = x * bulge, y * bulge
    # Parallax, which moves only stones: a shift, and a spread from the middle.
    along_x[15] = along_y[16] = is_stone
    along_x[17], along_y[17] = is_stone * x, is_stone * y
    return effects.transpose(2, 0, 1)
