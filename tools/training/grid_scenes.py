"""The rendered scenes on which the grid's score is fitted.

Mistakes are rare on ordinary tables, so most of these scenes have something that invites one.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from tools.grading.hard_grids import Trap, hard_grid
from tools.grading.rendered import PLAYABLE
from tools.training.point_scenes import USUAL, game_position, some_hardships
from vision.geometry import Points, all_points, grid_from, project
from vision.render.decoys import DECOYS
from vision.render.hardships import Hardship
from vision.render.layout import random_rows
from vision.render.scene import Recipe, random_scene
from vision.values import Image

_STREAM = 401
"""Seeds are (stream, number). Only these scenes use this stream and the next few."""

_FIRST_TRAP = 10_000
"""The benchmark's hard grids have lower seeds."""


@dataclass(frozen=True, eq=False)
class LabelledScene:
    image: Image
    points: Points
    """The pixel of each point of the Go board in reading order, and none if there is no board."""


def _from(stream: int, recipe_of: Callable[[Generator], Recipe]) -> Callable[[int], LabelledScene]:
    def render(number: int) -> LabelledScene:
        rng = np.random.default_rng([_STREAM + stream, number])
        recipe = recipe_of(rng)
        scene = random_scene(rng, recipe)
        places = all_points(0 if recipe.decoy else len(recipe.rows))
        return LabelledScene(scene.image, project(scene.camera.view, places))

    return render


def _point_scene(number: int) -> LabelledScene:
    scene = USUAL.scene(number)
    return LabelledScene(scene.image, scene.points)


def _hard_grid(number: int) -> LabelledScene:
    shot = hard_grid([*Trap, Trap.TENTH_LINE, Trap.PAPER][number % 6], _FIRST_TRAP + number)
    points = project(grid_from(shot.corners, 9), all_points(9))
    return LabelledScene(shot.image, points)


def _unclear_edges(rng: Generator) -> Recipe:
    is_ruled = rng.random() < 0.5
    hardships = some_hardships(rng, *Hardship, chance=0.05) | {Hardship.RULED_TO_EDGE}
    return Recipe(
        game_position(rng) if rng.random() < 0.7 else random_rows(rng, 9),
        cells=(15, 26),
        harshness=PLAYABLE,
        hardships=hardships if is_ruled else hardships - {Hardship.RULED_TO_EDGE},
        prisoners=None if is_ruled else 44,
    )


def _prisoner_rows(rng: Generator) -> Recipe:
    return Recipe(
        game_position(rng),
        cells=(15, 26),
        harshness=PLAYABLE,
        hardships=some_hardships(rng, *Hardship, chance=0.04),
        prisoners=int(rng.integers(12, 45)),
        prisoners_like_lines=True,
    )


def _sparse(rng: Generator) -> Recipe:
    fill = rng.uniform(0, 0.4) ** 2
    points = rng.choice(list(".XO"), (9, 9), p=[1 - fill, fill / 2, fill / 2])
    rows = tuple("".join(row) for row in points)
    hardships = some_hardships(rng, *Hardship, chance=0.04)
    return Recipe(rows, harshness=PLAYABLE, hardships=hardships)


def _decoy(rng: Generator) -> Recipe:
    kind = str(rng.choice(list(DECOYS)))
    return Recipe(random_rows(rng, 9), decoy=kind, cells=(15, 30), harshness=PLAYABLE)


def _larger_board(rng: Generator) -> Recipe:
    hardships = some_hardships(rng, *Hardship, chance=0.08)
    return Recipe(random_rows(rng, 13), cells=(15, 20), harshness=0.7, hardships=hardships)


SCENES: dict[str, tuple[int, Callable[[int], LabelledScene]]] = {
    "varied": (800, _point_scene),
    "sparse": (200, _from(8, _sparse)),
    "hard-grid": (90, _hard_grid),
    "prisoner-rows": (400, _from(4, _prisoner_rows)),
    "unclear-edges": (350, _from(5, _unclear_edges)),
    "decoy": (220, _from(6, _decoy)),
    "larger-board": (50, _from(7, _larger_board)),
}
"""For each kind, how many scenes there are and the function that renders one by its number."""
