"""Fit the score that tells a board's true grid from the others that a search proposes."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import ceil

import numpy as np
from rich.progress import track
from sklearn.linear_model import LogisticRegression

from tools.training.grid_scenes import SCENES
from vision import geometry
from vision.geometry import Points
from vision.grid import checks
from vision.grid.orientation import symmetries
from vision.grid.proposals import DOUBTFUL_LEAD, propose
from vision.grid.scoring import Measures, measure
from vision.grid.view import MARGIN, GridView, look
from vision.net import CELL, Net
from vision.values import Floats

_TRUE_GRID = 0.5
_WRONG_GRID = 0.75
"""Cells by which a grid's worst point misses. A grid between the two is left out of the fit."""

_HALVED = np.array([[0.5, 0, 2], [0, 1, 0], [0, 0, 1]])

_NO_BOARD_WEIGHT = 5
"""A grid in a scene with no 9×9 board counts this many times, since few of them come close."""

_FREEDOM = 0.3
"""scikit-learn's C: the lower, the more cautious the score."""


_net = cache(Net)


def fit_grid_weights(net: bytes, share: float, workers: int) -> Floats:
    """Fit on this share of each kind of scene."""
    scenes = [
        (kind, number)
        for kind, (count, _) in SCENES.items()
        for number in range(ceil(share * count))
    ]
    with ProcessPoolExecutor(workers) as pool:
        seen = pool.map(partial(_grids_of, net), scenes, chunksize=20)
        grids = [one for some in track(seen, "Proposing grids", total=len(scenes)) for one in some]
    measures, misses = (np.array(column, np.float32) for column in zip(*grids, strict=True))
    return fitted(measures, misses)


def _grids_of(net: bytes, which: tuple[str, int]) -> list[tuple[Measures, float]]:
    """The grids that a search of a scene meets, with more rivals than the reader looks at."""
    kind, number = which
    scene = SCENES[kind][1](number)
    proposals = propose(_net(net), _rough_score, scene.image, 9, plain_lead=DOUBTFUL_LEAD)
    views = [one.grid for one in proposals.candidates]
    true = [view for view in views if miss(view, scene.points) < _TRUE_GRID]
    # A search seldom meets a grid with lines imagined between the real ones, so one is added.
    if true and kind in ("varied", "sparse"):
        views.append(look(_net(net), scene.image, true[0].grid @ _HALVED, 9))
    return [(measure(view), miss(view, scene.points)) for view in views if checks.is_glimpsed(view)]


def _rough_score(view: GridView) -> float:
    """Steers the search in place of the fitted score, so that the fit needs no earlier one."""
    if not (checks.is_grid(view) and checks.is_distinct(view)):
        return -9
    if view.edges.beyond.max() > 10 or not checks.has_edges(view):
        return -5
    lead = float(view.edges.leads.min())
    return min(lead, 8) - 4.5 * (checks.flaws(view) >= 0.08) if lead > 0 else -1


def miss(view: GridView, points: Points) -> float:
    """The cells by which a grid's worst point misses. Infinite if there is no 9×9 board."""
    if len(points) != view.size**2:
        return np.inf
    true = geometry.project(geometry.inverse(view.picture_grid), points)
    found = (view.spots - MARGIN) / CELL
    return float(min(np.abs(true[order.ravel()] - found).max() for order in symmetries(view.size)))


def fitted(measures: Floats, misses: Floats) -> Floats:
    """`measures` has a row for each proposed grid, and `misses` how far each is from the truth."""
    kept = (misses < _TRUE_GRID) | (misses > _WRONG_GRID)
    mean, spread = measures.mean(axis=0, dtype=float), measures.std(axis=0, dtype=float) + 1e-9
    regression = LogisticRegression(C=_FREEDOM, solver="newton-cholesky")
    counts = np.where(np.isinf(misses), _NO_BOARD_WEIGHT, 1)
    regression.fit((measures[kept] - mean) / spread, misses[kept] < _TRUE_GRID, counts[kept])
    weights = regression.coef_[0] / spread
    return np.append(weights, regression.intercept_[0] - weights @ mean).astype(np.float32)
