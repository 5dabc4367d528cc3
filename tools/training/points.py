"""Fit the default classifier to what the trained net sees at the points of fresh renders."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import numpy as np
from rich.progress import track

from tools.training.samples import random_recipe
from vision.geometry import all_points
from vision.grid.view import look
from vision.net import Net
from vision.points.classifier import Marks, Model, evidence, fit_model
from vision.points.measurement import measure
from vision.render.scene import random_scene
from vision.values import Floats

_STREAM = 2

_FREEDOM = 0.3
"""Real photos are less clear-cut than renders, so the model is kept well short of certain."""

_net = cache(Net)


def train_classifier(onnx: bytes, scenes: int, workers: int) -> Model:
    with ProcessPoolExecutor(workers) as pool:
        seen = pool.map(partial(_points_of, onnx), range(scenes), chunksize=50)
        features, marks = zip(*filter(None, track(seen, "Fitting", total=scenes)), strict=True)
    return fit_model(evidence(np.vstack(features)), np.concatenate(marks), _FREEDOM)


def _points_of(onnx: bytes, number: int) -> tuple[Floats, Marks] | None:
    rng = np.random.default_rng([_STREAM, number])
    recipe = random_recipe(rng)
    if recipe.between_points or recipe.astray or recipe.decoy:
        return None
    scene = random_scene(rng, recipe)
    # Doubtful boards, which are the ones that matter, always get a thorough look.
    view = look(_net(onnx), scene.image, scene.camera.view, 9, thorough=True)
    truth = np.array(list("".join(recipe.rows)))
    x, y = scene.ground.pixels(all_points(9)).T
    unreadable = scene.cover[y, x] > 0.5
    unreadable |= (truth != ".") & (recipe.colours is not None)
    return measure(view).features.reshape(81, -1), np.where(unreadable, "?", truth)
