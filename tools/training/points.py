"""Weigh the evidence that trained nets give at the points of fresh renders."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray
from rich.progress import track
from sklearn.linear_model import LogisticRegression

from tools.training.close_up_samples import NO_ANSWER, true_answers
from tools.training.samples import random_recipe
from vision.grid.view import look
from vision.net import Net
from vision.points.close_ups import CloseUpNet
from vision.points.cover import hidden_points, is_covered
from vision.points.evidence import ANSWERS, evidence
from vision.render.scene import random_scene
from vision.values import Floats

_STREAM = 2
_SCENES = 2500

_FREEDOM = 0.3
"""scikit-learn's C: the lower, the more cautious the chances."""

_OTHER_WEIGHT = 0.25
"""Hands and coloured stones are that much rarer in the still frames of a game than in renders."""

_net = cache(Net)
_close_up_net = cache(CloseUpNet)


def fit_weights(net: bytes, close_up_net: bytes, workers: int) -> Floats:
    with ProcessPoolExecutor(workers) as pool:
        seen = pool.map(partial(_points_of, net, close_up_net), range(_SCENES), chunksize=50)
        found, answers = zip(*filter(None, track(seen, "Fitting", total=_SCENES)), strict=True)
    regression = LogisticRegression(
        C=_FREEDOM,
        fit_intercept=False,
        solver="newton-cholesky",
        class_weight={ANSWERS.index("?"): _OTHER_WEIGHT},
    )
    return np.asarray(
        regression.fit(np.vstack(found, dtype=float), np.concatenate(answers)).coef_, np.float32
    )


def _points_of(
    net: bytes, close_up_net: bytes, number: int
) -> tuple[Floats, NDArray[np.intp]] | None:
    """The evidence at each point that the reader would speak of, and its place in `ANSWERS`."""
    rng = np.random.default_rng([_STREAM, number])
    recipe = random_recipe(rng)
    if recipe.decoy:
        return None
    scene = random_scene(rng, recipe)
    view = look(_net(net), scene.image, scene.camera.view, 9)
    truth = true_answers(recipe, scene, view)
    readable = ~(hidden_points(view, is_covered(view)) | view.crooked).ravel() & (
        truth != NO_ANSWER
    )
    closer = _close_up_net(close_up_net).answers(scene.image, view)
    return evidence(view, closer)[readable], truth[readable]
