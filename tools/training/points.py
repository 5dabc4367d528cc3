"""Fit the default classifier to what the trained net sees at the points of fresh renders."""

import numpy as np
from rich.progress import track

from tools.training.samples import random_recipe
from vision.classifier import Model, fit_model
from vision.geometry import all_points
from vision.net import Net
from vision.render.scene import random_scene
from vision.view import Feature, look

_STREAM = 2

_FREEDOM = 0.3
"""Real photos are less clear-cut than renders, so the model is kept well short of certain."""


def train_classifier(net: Net, scenes: int) -> Model:
    features, marks = [], []
    for number in track(range(scenes), "Fitting the classifier"):
        rng = np.random.default_rng([_STREAM, number])
        recipe = random_recipe(rng)
        if recipe.between_points or recipe.astray or recipe.decoy:
            continue
        scene = random_scene(rng, recipe)
        view = look(net, scene.image, scene.camera.view, 9)
        truth = np.array(list("".join(recipe.rows)))
        x, y = scene.ground.pixels(all_points(9)).T
        unreadable = scene.cover[y, x] > 0.5
        unreadable |= (truth != ".") & (recipe.colours is not None)
        features.append(view.features.reshape(81, -1))
        marks.append(np.where(unreadable, "?", truth))
    examples = np.vstack(features)
    examples[:, Feature.BRIGHTNESS :] = 0  # Raw colour means something only within one set.
    return fit_model(examples, np.concatenate(marks), _FREEDOM)
