"""Rendered pictures with the heat maps that the net should give for them."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from rich.progress import track

from vision import geometry
from vision.geometry import Matrix, Points, project, scaling, translation
from vision.net import CELL, STRIDE, Layer
from vision.render import layout
from vision.render.decoys import DECOYS
from vision.render.hardships import Hardship
from vision.render.scene import Recipe, Scene, random_scene
from vision.render.texture import between, colour, floats
from vision.values import Floats, Image

SIDE = 224
"""Pixels. A straightened 9×9 board with its surroundings."""

TRAINING_STREAM = 3
"""Seeds are (stream, number). Tests and benchmarks draw on other streams."""


_HARDSHIP_CHANCES = dict.fromkeys(Hardship, 0.08) | {
    Hardship.GLARE: 0.2,
    Hardship.COLOURED_BOARD: 0.12,
    Hardship.DULL_STONES: 0.12,
    Hardship.LARGE_STONES: 0.12,
    Hardship.TIGHT_FRAME: 0.15,
    Hardship.PICTURES: 0.12,
    Hardship.RULED_TO_EDGE: 0.06,
    Hardship.DEGRADED: 0,  # The training loop spoils samples afresh each time that it shows them.
}

_BETWEEN_POINTS = 0.04
"""How much the answer counts away from where the reader will ask for it."""

_ON_STONE = 0.36
_OFF_STONE = 0.58
"""Cells from a stone's centre. Between the two a place may be called either stone or bare."""


def random_colours(rng: Generator) -> tuple[Floats, Floats]:
    """Two strong colours for a set of stones that is not black and white."""
    hues = rng.uniform(0, 360) + np.array([0, rng.uniform(70, 290)])
    first, second = (colour(h, rng.uniform(0.7, 1), rng.uniform(0.5, 0.95)) for h in hues)
    return first, second


def random_recipe(rng: Generator) -> Recipe:
    colours = random_colours(rng) if rng.random() < 0.04 else None
    hardships = frozenset(one for one, chance in _HARDSHIP_CHANCES.items() if rng.random() < chance)
    if Hardship.COLOURED_BOARD in hardships and rng.random() < 0.25:
        hardships |= {Hardship.PALE_LINES}
    return Recipe(
        rows=layout.random_opening(rng) if rng.random() < 0.06 else layout.random_rows(rng, 9),
        decoy=str(rng.choice(list(DECOYS))) if rng.random() < 0.08 else None,
        hands=int(rng.choice([0, 1, 2], p=[0.86, 0.13, 0.01])),
        colours=colours,
        between_points=int(rng.integers(1, 4)) if rng.random() < 0.12 else 0,
        astray=int(rng.integers(1, 9)) if rng.random() < 0.25 else 0,
        things=int(rng.random() < 0.06),
        cells=(14, 34),
        harshness=rng.choice([0.5, 1], p=[0.7, 0.3]),
        hardships=hardships,
        fingertip=rng.random() < 0.16,
        sleeve=rng.random() < 0.06,
    )


def write_samples(folder: Path, scenes: int, workers: int) -> None:
    """Render scenes to array files. Each gives a straightened view and a plain one."""
    heat_shape = (2 * scenes, len(Layer), SIDE // STRIDE, SIDE // STRIDE)
    create = np.lib.format.open_memmap
    pictures = create(folder / "pictures.npy", "w+", np.uint8, (2 * scenes, SIDE, SIDE, 3))
    targets = create(folder / "targets.npy", "w+", np.uint8, heat_shape)
    with ProcessPoolExecutor(workers) as pool:
        rendered = pool.map(_samples_of, range(scenes), chunksize=20)
        for number, views in enumerate(track(rendered, "Rendering", total=scenes)):
            for slot, sample in enumerate(views, 2 * number):
                pictures[slot], targets[slot] = sample


def _samples_of(number: int) -> list[tuple[Image, Image]]:
    rng = np.random.default_rng([TRAINING_STREAM, number])
    recipe = random_recipe(rng)
    scene = random_scene(rng, recipe)
    return [
        (picture, np.rint(_target(recipe, scene, view) * 255).astype(np.uint8))
        for picture, view in (look(rng, scene) for look in (_straightened, _plain))
    ]


def _straightened(rng: Generator, scene: Scene) -> tuple[Image, Matrix]:
    """The view that a roughly fitted grid gives, and the way from places to its pixels."""
    square = geometry.outline(9)
    rough = (square - 4) * rng.uniform(0.93, 1.08) + 4 + rng.normal(0, 0.08, (4, 2))
    grid = scene.camera.view @ geometry.grid_from(rough + rng.normal(0, 0.3, 2), 9)
    margin = (SIDE - 8 * CELL) // 2
    view = translation(margin, margin) @ scaling(CELL) @ geometry.inverse(grid) @ scene.camera.view
    return geometry.rectify(scene.image, grid, 9, CELL, margin, SIDE), view


def _plain(rng: Generator, scene: Scene) -> tuple[Image, Matrix]:
    """The view that the search for a board gives: merely resized."""
    spans = geometry.cell_spans(scene.camera.view, [4, 4])[0]
    factor = between(rng, 11, 30) / np.sqrt(spans.prod())
    how = cv2.INTER_AREA if factor < 1 else cv2.INTER_LINEAR
    resized = cv2.resize(scene.image, None, fx=factor, fy=factor, interpolation=how)
    spare = np.array(resized.shape[1::-1]) - SIDE
    shift = translation(*-np.rint(spare * rng.uniform(0.15, 0.85, 2)))
    picture = cv2.warpAffine(resized, shift[:2], (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(picture), shift @ geometry.resizing(factor) @ scene.camera.view


def _target(recipe: Recipe, scene: Scene, view: Matrix) -> Floats:
    side, ground, stones = SIDE // STRIDE, scene.ground, scene.stones
    to_heat = geometry.resizing(1 / STRIDE) @ view
    to_ground = scaling(ground.cell) @ translation(ground.margin, ground.margin)
    extent = geometry.project(scene.camera.view, scene.seen_at)
    painted = layout.beyond_grid(scene.seen_at, 9) < ground.margin - 0.65
    painted &= ((extent > 0) & (extent < scene.camera.size)).all(axis=1)

    def blobs(places: Points | Floats) -> Floats:
        x, y = np.clip(ground.pixels(places), 0, ground.side - 1).reshape(-1, 2).T
        visible = places[scene.cover[y, x] < 0.5]
        if not len(visible):
            return np.zeros((side, side), np.float32)
        width = np.sqrt(geometry.cell_spans(to_heat, visible).prod(axis=1))
        sigma = np.maximum(0.19 * width, 0.7)[:, None]
        across, down = (
            floats(np.exp(-0.5 * ((np.arange(side) - centres[:, None]) / sigma) ** 2))
            for centres in project(to_heat, visible).T
        )
        return floats(np.minimum(down.T @ across, 1))

    crossings = geometry.all_points(9)[: 0 if recipe.decoy else None]
    gaps = np.linalg.norm(crossings[:, None] - stones.places[None], axis=2)
    loose = (layout.beyond_grid(stones.places, 9) > 0.6) | (recipe.decoy is not None)
    plain = painted & (recipe.colours is None)
    cover = cv2.warpPerspective(
        cv2.blur(scene.cover, (5, 5)),
        to_heat @ geometry.inverse(to_ground),
        (side, side),
        borderMode=cv2.BORDER_REPLICATE,
    )
    cover = floats(np.clip(cover, 0, 1))
    layers = {
        Layer.EMPTY: blobs(crossings[gaps.min(axis=1, initial=9) > 0.55]),
        Layer.STONE: blobs(scene.seen_at[painted]),
        Layer.BLACK: blobs(scene.seen_at[plain & ~stones.is_white]),
        Layer.WHITE: blobs(scene.seen_at[plain & stones.is_white]),
        Layer.LOOSE: blobs(scene.seen_at[painted & loose]),
        Layer.COVER: cover,
    }
    return floats([*layers.values(), *_answers(recipe, scene, to_heat, cover)])


def _answers(recipe: Recipe, scene: Scene, to_heat: Matrix, cover: Floats) -> Floats:
    """The four `IS_` maps. At each pixel the right one holds how much that pixel counts."""
    side = len(cover)
    places = project(geometry.inverse(to_heat), geometry.all_points(side))
    pixels = project(scene.camera.view, places)
    centres = np.vstack([scene.seen_at, [99, 99]]).astype(np.float32)
    gaps, nearest = (found.ravel() for found in cv2.batchDistance(floats(places), centres, -1, K=1))
    kinds = np.append(np.where(scene.stones.is_white, 2, 1), 0)[nearest.astype(int)]
    kinds = np.where(gaps > _OFF_STONE, 0, 3 if recipe.colours else kinds)
    kinds[cover.ravel() > 0.5] = 3
    # A stone on a point would be seen this far from it, and that is where the reader looks.
    eye = scene.camera.eye
    feet = eye[:2] + (places - eye[:2]) * (1 - scene.stone_height / eye[2])
    asked = (np.linalg.norm(feet - np.rint(feet), axis=1) < 0.25) | (gaps < 0.2)
    weights = np.where(asked, 1, _BETWEEN_POINTS)
    weights *= (gaps < _ON_STONE) | (gaps > _OFF_STONE) | (cover.ravel() > 0.5)
    weights *= (np.abs(cover.ravel() - 0.5) > 0.2) & (layout.beyond_grid(floats(feet), 9) < 0.4)
    weights *= ((pixels > -2) & (pixels < np.add(scene.camera.size, 2))).all(axis=1)
    weights *= recipe.decoy is None
    return floats((np.arange(4)[:, None] == kinds) * weights).reshape(4, side, side)
