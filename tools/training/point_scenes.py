"""The rendered scenes for the close-up net and the weigher, with the truth at each point.

Mistakes are rare on ordinary tables, so most of these scenes have something that invites one.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from tools.grading.rendered import PLAYABLE, played, through_wide_lens
from tools.training.samples import random_colours, random_recipe
from vision.geometry import Matrix, Points, all_points, grid_from, outline, project
from vision.points.evidence import ANSWERS
from vision.render.hardships import Hardship, Hardships
from vision.render.layout import random_opening, random_rows
from vision.render.scene import Recipe, Scene, random_scene
from vision.values import Image, Rows

NO_ANSWER = -1

_GAME_STREAM = 502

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

    def rough_grid(self, rng: Generator, roughness: float) -> Matrix:
        """The true grid with its corners moved by about so many cells."""
        true = cv2.findHomography(all_points(9), self.points)[0]
        return np.asarray(true @ grid_from(outline(9) + rng.normal(0, roughness, (4, 2)), 9))


@dataclass(frozen=True)
class Scenes:
    """An endless series of scenes, which takes its recipes in turn."""

    stream: int
    """Seeds are (stream, number). Nothing else draws on the stream of a series."""
    recipes: tuple[Callable[[Generator], Recipe], ...]

    def scene(self, number: int) -> AnsweredScene:
        rng = np.random.default_rng([self.stream, number])
        recipe = self.recipes[number % len(self.recipes)](rng)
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
    rng = np.random.default_rng([_GAME_STREAM, game])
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


def _deceptive(rng: Generator, *likely: Hardship) -> Recipe:
    hardships = some_hardships(rng, *Hardship, chance=0.03)
    hardships |= some_hardships(rng, *likely, chance=0.15)
    return Recipe(game_position(rng), cells=(15, 26), harshness=0.6, hardships=hardships)


def _camouflage(rng: Generator) -> Recipe:
    likely = Hardship.PAPER, Hardship.DULL_STONES, Hardship.LARGE_STONES, Hardship.BLOOM
    return replace(_deceptive(rng, *likely), camouflage=True)


def _pale_black(rng: Generator) -> Recipe:
    return replace(_deceptive(rng, Hardship.BLOOM), pale_black=True, low_lamp=rng.random() < 0.3)


def _crowded(rng: Generator) -> Recipe:
    """Large stones push one another far off their points, and hide the gaps between them."""
    recipe = _deceptive(rng, Hardship.PICTURES, Hardship.LOW_CAMERA, Hardship.PAPER)
    return replace(recipe, hardships=recipe.hardships | {Hardship.LARGE_STONES})


def _hazy_shadows(rng: Generator) -> Recipe:
    likely = Hardship.BLOOM, Hardship.PICTURES, Hardship.PALE_LINES, Hardship.FAINT_LINES
    return replace(_deceptive(rng, *likely), low_lamp=True)


def _fingertip_by_a_gap(rng: Generator) -> Recipe:
    """On a sparse board a fingertip mostly lies over a bare point, where it passes for a stone."""
    return replace(_fingertip(rng), rows=random_rows(rng, 9))


def _coloured(rng: Generator) -> Recipe:
    return replace(_deceptive(rng), colours=random_colours(rng))


def _printed(rng: Generator) -> Recipe:
    recipe = _ordinary(rng)
    hardships = recipe.hardships | {Hardship.PICTURES}
    return replace(recipe, rows=random_rows(rng, 9), cells=(15, 26), hardships=hardships)


USUAL = Scenes(
    501,
    (
        *[_ordinary] * 5,
        *[_shadows] * 6,
        *[_harsh] * 3,
        *[_glare] * 2,
        _fingertip,
        *[_varied] * 2,
        _untidy,
    ),
)

DECEPTIVE = Scenes(
    503,
    (
        *[_camouflage] * 3,
        *[_pale_black] * 2,
        _crowded,
        *[_hazy_shadows] * 2,
        _fingertip,
        _fingertip_by_a_gap,
        _coloured,
    ),
)
"""Tables of the kinds on which the nets are most often both sure and wrong."""

COLOURFUL = Scenes(505, (_printed, _coloured))
"""Tables whose bare points have strong colours on them or round them."""

FOR_CLOSE_UPS = Scenes(504, (*USUAL.recipes, *DECEPTIVE.recipes * 2, *[_varied] * 5))
"""The weigher must be fitted on other scenes than the nets, or it would trust them too much."""
