"""The rendered scenes on which the points' evidence is weighed, with the truth at each point.

Mistakes are rare on ordinary tables, so most of these scenes have something that invites one.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from tools.grading.rendered import PLAYABLE, played, through_wide_lens
from tools.training.close_up_samples import NO_ANSWER
from tools.training.samples import random_recipe
from vision.geometry import Points, all_points, project
from vision.points.evidence import ANSWERS
from vision.render.hardships import Hardship, Hardships
from vision.render.layout import random_opening, random_rows
from vision.render.scene import Recipe, Scene, random_scene
from vision.values import Image, Rows

_STREAM = 501
"""Seeds are (stream, number). Only these scenes use this stream and the next."""

_GAMES = 300
"""Playing a game is slow, so this many positions are shared among the scenes."""

_ON_POINT = 0.36
_BETWEEN = (0.44, 0.56)
_CLEAR_OF_POINT = 0.64
"""Cells along a line from a point to a stone. At any other distance there is no one answer."""


@dataclass(frozen=True, eq=False)
class AnsweredScene:
    image: Image
    points: Points
    """The pixel of each point, in reading order."""
    answers: NDArray[np.intp]
    """Each point's place in `ANSWERS`, or `NO_ANSWER`."""


def point_scene(number: int) -> AnsweredScene:
    rng = np.random.default_rng([_STREAM, number])
    recipe = _RECIPES[number % len(_RECIPES)](rng)
    scene = random_scene(rng, recipe)
    image, points = scene.image, project(scene.camera.view, all_points(9))
    if rng.random() < 0.2 and image.shape[0] == image.shape[1]:
        image, points = through_wide_lens(image, points, rng.uniform(0.03, 0.12))
    return AnsweredScene(image, points, _answers(recipe, scene))


def _answers(recipe: Recipe, scene: Scene) -> NDArray[np.intp]:
    other, places = ANSWERS.index("?"), all_points(9)
    gaps = np.abs(places[:, None] - np.vstack([scene.stones.places, [99, 99]])).max(axis=2)
    stones = np.append(np.where(scene.stones.is_white, 2, 1), 0)[gaps.argmin(axis=1)]
    answers = np.where(gaps.min(axis=1) > _ON_POINT, 0, other if recipe.colours else stones)
    answers[((gaps > _ON_POINT) & (gaps < _CLEAR_OF_POINT)).any(axis=1)] = NO_ANSWER
    answers[((gaps > _BETWEEN[0]) & (gaps < _BETWEEN[1])).any(axis=1)] = other
    x, y = scene.ground.pixels(places).T
    answers[scene.cover[y, x] > 0.7] = other
    return np.asarray(answers, np.intp)


def game_position(rng: Generator) -> Rows:
    """A position as children leave it: an opening, which may be set out wrongly, or a later one."""
    kind = rng.random()
    if kind < 0.1:
        return random_rows(rng, 9)
    if kind > 0.4:
        turned = np.rot90(_played(int(rng.integers(_GAMES))), int(rng.integers(4)))
        return tuple("".join(row) for row in turned)
    points = np.array([list(row) for row in random_opening(rng)])
    if rng.random() < 0.12:
        points[4, 4] = rng.choice(["X", "O"])
    if rng.random() < 0.15:
        points.flat[rng.integers(81)] = "."
    return tuple("".join(row) for row in points)


@cache
def _played(game: int) -> NDArray[np.str_]:
    rng = np.random.default_rng([_STREAM + 1, game])
    return np.array([list(row) for row in played(rng, random_opening(rng))])


def some_hardships(rng: Generator, *hardships: Hardship, chance: float) -> Hardships:
    return frozenset(one for one in hardships if rng.random() < chance)


def _ordinary(rng: Generator) -> Recipe:
    hardships = some_hardships(rng, *Hardship, chance=0.033)
    return Recipe(game_position(rng), cells=(15, 34), harshness=PLAYABLE, hardships=hardships)


def _harsh(rng: Generator) -> Recipe:
    hardships = some_hardships(rng, *Hardship, chance=0.08)
    return Recipe(game_position(rng), cells=(15, 26), harshness=0.8, hardships=hardships)


def _shadows(rng: Generator) -> Recipe:
    return replace(_harsh(rng), harshness=PLAYABLE, low_lamp=True)


def _glare(rng: Generator) -> Recipe:
    recipe = _harsh(rng)
    shine = some_hardships(rng, Hardship.GLARE, Hardship.BLOOM, chance=0.6)
    return replace(recipe, harshness=0.6, hardships=recipe.hardships | shine)


def _fingertip(rng: Generator) -> Recipe:
    return replace(_ordinary(rng), cells=(15, 26), fingertip=True)


def _varied(rng: Generator) -> Recipe:
    return replace(random_recipe(rng), decoy=None, cells=(14, 26))


def _untidy(rng: Generator) -> Recipe:
    return replace(_varied(rng), between_points=int(rng.integers(1, 4)), hands=0, fingertip=False)


_RECIPES: tuple[Callable[[Generator], Recipe], ...] = (
    *[_ordinary] * 5,
    *[_shadows] * 6,
    *[_harsh] * 3,
    *[_glare] * 2,
    _fingertip,
    *[_varied] * 2,
    _untidy,
)
