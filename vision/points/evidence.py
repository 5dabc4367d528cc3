"""All that bears on what lies at a point, weighed into one chance for each answer."""

import cv2
import numpy as np
from numpy.typing import ArrayLike

from vision.geometry import Points
from vision.grid.view import GridView
from vision.net import CELL, Layer
from vision.values import Floats, Image

ANSWERS = ".XO?"
"""In the order of the net's `IS_` layers. The last is a hand, a thing or a coloured stone."""

BURNT_OUT = -1
"""The column of evidence that is 1 where the picture is too white for a crossing to show."""

_SHARE = 0.7
"""The power of each net's chances in a rough joint verdict. Below 1, since they slip alike."""

_PURE_WHITE = 248
"""Of 255. JPEG leaves a burnt-out patch a little short of white."""


def evidence(view: GridView, closer: Floats) -> Floats:
    """Points × kinds of evidence. `closer` has the close-up net's answers."""
    peaks = view.at_stones[:, [Layer.STONE, Layer.BLACK, Layer.WHITE]]
    heat = np.column_stack([view.at_points[:, [Layer.EMPTY, Layer.COVER]], peaks])
    cover = view.at_points[:, Layer.COVER].reshape(view.size, view.size)
    cover_beside = cv2.dilate(np.ascontiguousarray(cover), np.ones((3, 3))).ravel()
    darkest = cv2.erode(view.picture, np.ones((CELL // 3 + 1,) * 2, np.uint8))
    burnt_out = pixels_at(darkest, view.stone_spots).min(axis=1) >= _PURE_WHITE
    scores = np.column_stack([np.log(view.answers), np.log(closer), np.ones(len(heat))])
    columns = [scores, scores * _murk(view.answers, closer), heat, cover_beside, burnt_out]
    return np.column_stack(columns).astype(np.float32)


def chances(weights: Floats, found: Floats) -> Floats:
    """Points × `ANSWERS`, from a model's weights and the evidence found."""
    scores = found @ weights.T
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True), np.float32)


def _murk(answers: Floats, closer: Floats) -> float:
    """From about -1 to 1: how unsure the nets are of the board, so of its surest points too."""
    odds = (answers * closer)[:, :3] ** _SHARE
    doubts = 1 - odds.max(axis=1) / odds.sum(axis=1)
    return float(np.log(doubts.mean() + 2e-4) / 3 + 2)


def pixels_at(picture: ArrayLike, spots: Points) -> Image:
    pixels = np.asarray(picture, np.uint8)
    x, y = np.clip(np.rint(spots), 0, len(pixels) - 1).astype(int).T
    return np.asarray(pixels[y, x])
