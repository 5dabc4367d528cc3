"""A second net, which looks closely at one point beside the picture's own clear examples.

In a deep shadow or a glare, a person checks whether the point looks like this table's other black
stones, white stones and crossings. The first net sees too few cells at a time to do so.
"""

import cv2
import numpy as np
from numpy.typing import NDArray

from vision import geometry
from vision.grid.view import MARGIN, GridView
from vision.net import CELL, LEAST_CHANCE, LOG_LEVELS
from vision.points.cover import beside_cover, hidden_points, seems_hidden
from vision.points.second_look import total_doubt
from vision.values import Floats, Image

SIDE = 40
"""Pixels: a point and the near edges of its neighbours."""

PICTURES = 4
"""In one close-up: the point, then the mean of the clear bare, black and white points near it."""

_CELL = 24
"""Pixels a cell. Thin lines need more than the first net is given."""

_BEYOND_DOUBT = 0.997
"""The first net's chance from which a point needs no close-up."""

_HARD = 0.5
_BEYOND_DOUBT_IF_HARD = 0.9995
"""From this `total_doubt` the first net is at times nearly sure and wrong, so more is asked."""

_CONFIRMED = 0.995
"""This net's chance for the first net's answer, from which one look at a close-up is enough."""

_CLEARNESS = 8
"""The power to which an example's chance is raised, so that a doubtful one hardly counts."""

_NO_EXAMPLE = 1e-3
"""The weight of a blank picture among the examples. It is what is left if a kind has none."""


def close_ups(image: Image, view: GridView, points: NDArray[np.intp]) -> Image:
    """Points × `PICTURES` × `SIDE` × `SIDE` × 3, for these points, counted in reading order."""
    side = 2 * SIDE + (view.size - 1) * _CELL
    picture = geometry.rectify(image, view.picture_grid, view.size, _CELL, SIDE, side)
    starts = (view.stone_spots - MARGIN) * _CELL / CELL + SIDE - (SIDE - 1) / 2
    corners = np.clip(np.rint(starts), 0, side - SIDE).astype(int).tolist()
    patches = np.array([picture[y : y + SIDE, x : x + SIDE] for x, y in corners])

    places = geometry.all_points(view.size)
    squares = ((places[points, None] - places) ** 2).sum(axis=2)
    nearness = np.where(squares > 0, 1 / (squares + 2), 0)
    weights = (view.answers[:, :3].T[:, None] ** _CLEARNESS * nearness).astype(np.float32)
    blank = np.tile(np.array(cv2.mean(picture)[:3], np.float32), SIDE * SIDE)
    sums = weights @ patches.reshape(len(patches), -1).astype(np.float32) + _NO_EXAMPLE * blank
    means = sums / (weights.sum(axis=2, keepdims=True) + _NO_EXAMPLE)
    examples = means.astype(np.uint8).reshape(3, len(points), SIDE, SIDE, 3)
    return np.stack([patches[points], *examples], axis=1)


def standardised(pictures: Image) -> Floats:
    """Close-ups as the net takes them, with exposure and contrast evened out. Channels last."""
    levels = np.asarray(cv2.LUT(pictures.reshape(len(pictures), -1), LOG_LEVELS), np.float32)
    sample = levels[:, ::7]
    levels -= sample.mean(axis=1, keepdims=True)
    levels /= sample.std(axis=1, keepdims=True) + np.float32(0.15)
    stacked = levels.reshape(pictures.shape).transpose(0, 2, 3, 1, 4)
    return stacked.reshape(len(pictures), SIDE, SIDE, 3 * PICTURES)


class CloseUpNet:
    """One thread's copy of the net."""

    def __init__(self, onnx: bytes) -> None:
        self._net = cv2.dnn.readNetFromONNX(np.frombuffer(onnx, np.uint8))

    def answers(self, image: Image, view: GridView, covered: bool) -> Floats:
        """Like `view.answers`, but with this net's chances wherever the first leaves any doubt."""
        answers = view.answers.copy()
        is_odd = (view.crooked | seems_hidden(view)).ravel() | beside_cover(view)
        shown = ~hidden_points(view, covered).ravel()
        enough = _BEYOND_DOUBT_IF_HARD if total_doubt(view) > _HARD else _BEYOND_DOUBT
        doubtful = np.flatnonzero(shown & (is_odd | (answers.max(axis=1) < enough)))
        if len(doubtful):
            inputs = standardised(close_ups(image, view, doubtful)).transpose(0, 3, 1, 2)
            # One at a time, since OpenCV plans the net afresh for each new size of batch.
            for point, close_up in zip(doubtful, inputs, strict=True):
                answers[point] = self._answer(close_up, int(answers[point].argmax()))
        return answers

    def _answer(self, close_up: Floats, expected: int) -> Floats:
        """The net slips less if it also sees a doubtful close-up upside down."""
        chances = self._forward(close_up)
        if chances[expected] < _CONFIRMED:
            chances = np.sqrt(chances * self._forward(close_up[:, ::-1, ::-1]))
        return np.asarray(chances / chances.sum(), np.float32)

    def _forward(self, close_up: Floats) -> Floats:
        self._net.setInput(np.ascontiguousarray(close_up[None]))
        return np.asarray(self._net.forward()[0] + LEAST_CHANCE, np.float32)
