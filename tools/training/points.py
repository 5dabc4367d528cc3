"""Weigh the evidence that a trained net gives at the points of fresh renders."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray
from rich.progress import track
from sklearn.linear_model import LogisticRegression

from tools.training.samples import random_recipe
from vision.geometry import all_points
from vision.grid.view import look
from vision.net import Net
from vision.points.cover import hidden_points
from vision.points.evidence import ANSWERS, evidence
from vision.render.scene import random_scene
from vision.values import Floats

_STREAM = 2
_SCENES = 2500

_FREEDOM = 0.3
"""scikit-learn's C: the lower, the more cautious the chances."""

_net = cache(Net)


def fit_weights(onnx: bytes, workers: int) -> Floats:
    with ProcessPoolExecutor(workers) as pool:
        seen = pool.map(partial(_points_of, onnx), range(_SCENES), chunksize=50)
        found, answers = zip(*filter(None, track(seen, "Fitting", total=_SCENES)), strict=True)
    regression = LogisticRegression(C=_FREEDOM, fit_intercept=False, solver="newton-cholesky")
    return np.asarray(regression.fit(np.vstack(found), np.concatenate(answers)).coef_, np.float32)


def _points_of(onnx: bytes, number: int) -> tuple[Floats, NDArray[np.intp]] | None:
    """The evidence at each point that the reader would speak of, and its place in `ANSWERS`."""
    rng = np.random.default_rng([_STREAM, number])
    recipe = random_recipe(rng)
    if recipe.between_points or recipe.astray or recipe.decoy:
        return None
    scene = random_scene(rng, recipe)
    # Doubtful boards, which are the ones that matter, always get a thorough look.
    view = look(_net(onnx), scene.image, scene.camera.view, 9, thorough=True)
    truth = np.array([ANSWERS.index(mark) for mark in "".join(recipe.rows)])
    x, y = scene.ground.pixels(all_points(9)).T
    other = (scene.cover[y, x] > 0.5) | ((truth > 0) & (recipe.colours is not None))
    truth[other] = ANSWERS.index("?")
    readable = ~(hidden_points(view, covered=False) | view.crooked).ravel()
    return evidence(view)[readable], truth[readable]
