"""Close-ups of rendered points with their true answers, mostly of those that a net finds hard."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from vision import geometry
from vision.grid.view import MARGIN, GridView, look
from vision.net import CELL, Net
from vision.points.close_ups import close_ups
from vision.points.cover import seems_hidden
from vision.render.scene import Recipe, Scene
from vision.render.spoiling import spoiled
from vision.values import Image

ON_STONE = 0.36
OFF_STONE = 0.58
"""Cells from a stone's centre. Between the two a place may be called either stone or bare."""

NO_ANSWER = -1

_EASY_SHARE = 0.09
"""Of the points that the first net gets plainly right, this share is kept."""

_MOST_POINTS = 30
"""From one picture. More would let the few that nobody could read crowd out the rest."""

_SPOILED_SHARE = 0.25


def _true_answers(recipe: Recipe, scene: Scene, view: GridView) -> NDArray[np.intp]:
    """Each point's place in `ANSWERS`, for a view that was straightened by the true grid."""
    places = (view.stone_spots - MARGIN) / CELL
    gaps = np.linalg.norm(places[:, None] - np.vstack([scene.seen_at, [99, 99]]), axis=2)
    kinds = np.append(np.where(scene.stones.is_white, 2, 1), 0)[gaps.argmin(axis=1)]
    gap = gaps.min(axis=1)
    answers = np.where(gap > OFF_STONE, 0, 3 if recipe.colours else kinds)
    answers[(gap > ON_STONE) & (gap <= OFF_STONE)] = NO_ANSWER
    x, y = np.clip(scene.ground.pixels(places), 0, scene.ground.side - 1).T
    answers[scene.cover[y, x] > 0.1] = NO_ANSWER
    answers[scene.cover[y, x] > 0.7] = 3
    return np.asarray(answers, np.intp)


def close_up_samples(
    rng: Generator, net: Net, recipe: Recipe, scene: Scene
) -> tuple[Image, NDArray[np.intp]] | None:
    """Some of a scene's close-ups, and their answers."""
    if recipe.decoy:
        return None
    image = scene.image
    if rng.random() < _SPOILED_SHARE:
        image = spoiled(rng, image, float(geometry.cell_spans(scene.camera.view, [4, 4]).max()))
    view = look(net, image, scene.camera.view, 9)
    answers = _true_answers(recipe, scene, view)
    slips = 1 - view.answers[np.arange(len(answers)), answers]
    keeping = _EASY_SHARE + 3 * np.sqrt(np.maximum(slips - 0.001, 0))
    keeping[seems_hidden(view).ravel()] = 3 * _EASY_SHARE
    keeping *= 0.2 if recipe.colours else 1
    wanted = (rng.random(len(answers)) < keeping) & (answers != NO_ANSWER) & view.in_picture.ravel()
    points = rng.permutation(np.flatnonzero(wanted))[:_MOST_POINTS]
    return (close_ups(image, view, points), answers[points]) if len(points) else None
