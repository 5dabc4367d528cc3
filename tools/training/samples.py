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
from vision.render.scene import Recipe, Scene, random_scene
from vision.render.texture import between, colour, floats
from vision.values import Floats, Image

SIDE = 224
"""Pixels. A straightened 9×9 board with its surroundings."""

TRAINING_STREAM = 1
"""Seeds are (stream, number). Tests and benchmarks draw on other streams."""


def random_recipe(rng: Generator) -> Recipe:
    colours = None
    if rng.random() < 0.05:
        hues = rng.uniform(0, 360) + np.array([0, rng.uniform(70, 290)])
        first, second = (colour(h, rng.uniform(0.7, 1), rng.uniform(0.5, 0.95)) for h in hues)
        colours = first, second
    return Recipe(
        rows=layout.random_opening(rng) if rng.random() < 0.06 else layout.random_rows(rng, 9),
        decoy=str(rng.choice(list(DECOYS))) if rng.random() < 0.07 else None,
        hands=int(rng.choice([0, 1, 2], p=[0.77, 0.21, 0.02])),
        colours=colours,
        between_points=int(rng.integers(1, 4)) if rng.random() < 0.12 else 0,
        astray=int(rng.integers(1, 9)) if rng.random() < 0.25 else 0,
        things=int(rng.random() < 0.06),
        cells=(13, 36),
        harshness=rng.choice([0.5, 1]),
    )


def write_samples(folder: Path, scenes: int, workers: int) -> None:
    """Render scenes to two array files. Each gives a straightened view and a plain one."""
    heat_shape = (2 * scenes, len(Layer), SIDE // STRIDE, SIDE // STRIDE)
    create = np.lib.format.open_memmap
    pictures = create(folder / "pictures.npy", "w+", np.uint8, (2 * scenes, SIDE, SIDE, 3))
    targets = create(folder / "targets.npy", "w+", np.uint8, heat_shape)
    with ProcessPoolExecutor(workers) as pool:
        rendered = pool.map(_samples_of, range(scenes), chunksize=20)
        for number, samples in enumerate(track(rendered, "Rendering", total=scenes)):
            for slot, sample in enumerate(samples, 2 * number):
                pictures[slot], targets[slot] = sample


def _samples_of(number: int) -> list[tuple[Image, Image]]:
    rng = np.random.default_rng([TRAINING_STREAM, number])
    recipe = random_recipe(rng)
    scene = random_scene(rng, recipe)
    views = [look(rng, scene) for look in (_straightened, _plain)]
    return [
        (picture, np.rint(_target(recipe, scene, view) * 255).astype(np.uint8))
        for picture, view in views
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
    spare = len(resized) - SIDE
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
    layers = {
        Layer.EMPTY: blobs(crossings[gaps.min(axis=1, initial=9) > 0.55]),
        Layer.STONE: blobs(scene.seen_at[painted]),
        Layer.BLACK: blobs(scene.seen_at[plain & ~stones.is_white]),
        Layer.WHITE: blobs(scene.seen_at[plain & stones.is_white]),
        Layer.LOOSE: blobs(scene.seen_at[painted & loose]),
        Layer.COVER: np.clip(cover, 0, 1),
    }
    return floats([layers[layer] for layer in Layer])
