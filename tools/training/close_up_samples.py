"""Close-ups of rendered points with their true answers, mostly of those that a net finds hard."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rich.progress import track

from tools.training.grids import miss
from tools.training.point_scenes import FOR_CLOSE_UPS, NO_ANSWER
from vision import geometry
from vision.grid import checks
from vision.grid.view import look
from vision.net import Net
from vision.points.close_ups import close_ups
from vision.points.cover import hidden_points, is_covered
from vision.points.evidence import ANSWERS
from vision.render.spoiling import spoiled
from vision.values import Image

_EASY_SHARE = 0.06
"""Of the points that the first net gets plainly right, this share is kept."""

_HIDDEN_SHARE = 0.1
"""The same for points under a hand that the first net has noticed."""

_MOST_POINTS = 30
"""From one picture. More would let the few that nobody could read crowd out the rest."""

_SPOILED_SHARE = 0.2

_WORST_FIT = 0.5
"""Cells. With a grid that misses by more, a close-up may show another point than its own."""

_net = cache(Net)


def write_close_ups(folder: Path, scenes: int, workers: int, onnx: bytes) -> None:
    """Render scenes, and write close-ups of what the first net `onnx` finds hard in them."""
    answers = []
    with ProcessPoolExecutor(workers) as pool, (folder / "close-ups").open("wb") as file:
        rendered = pool.map(partial(_samples_of, onnx), range(scenes), chunksize=20)
        for samples in track(rendered, "Rendering close-ups", total=scenes):
            if samples:
                samples[0].tofile(file)
                answers.append(samples[1])
    if not answers:
        raise SystemExit("The first net finds no grid in any scene. Train it for more steps.")
    np.save(folder / "answers.npy", np.concatenate(answers))


def _samples_of(onnx: bytes, number: int) -> tuple[Image, NDArray[np.intp]] | None:
    scene, rng = FOR_CLOSE_UPS.scene(number), np.random.default_rng([2, number])
    image, answers, grid = scene.image, scene.answers, scene.rough_grid(rng, 0.05)
    if rng.random() < _SPOILED_SHARE:
        image = spoiled(rng, image, float(geometry.cell_spans(grid, [4, 4]).max()))
    view = look(_net(onnx), image, grid, 9)
    if not checks.is_grid(view) or miss(view, scene.points) > _WORST_FIT:
        return None
    slips = 1 - view.answers[np.arange(len(answers)), answers]
    keeping = _EASY_SHARE + 3 * np.sqrt(np.maximum(slips - 0.001, 0))
    keeping[hidden_points(view, is_covered(view)).ravel()] = _HIDDEN_SHARE
    is_other = answers == ANSWERS.index("?")
    if is_other.mean() > 0.3:  # The many stones of a coloured set teach no more than a few do.
        keeping[is_other] *= 0.3
    wanted = (rng.random(len(answers)) < keeping) & (answers != NO_ANSWER) & view.in_picture.ravel()
    points = rng.permutation(np.flatnonzero(wanted))[:_MOST_POINTS]
    return (close_ups(image, view, points), answers[points]) if len(points) else None
