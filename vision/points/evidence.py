"""All that bears on what lies at each point, as one row of numbers for the weigher."""

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from vision import geometry
from vision.geometry import Points
from vision.grid.view import INNER, MARGIN, GridView
from vision.net import CELL, LEAST_CHANCE, LOG_LEVELS, Layer
from vision.points.cover import cover_at_rims
from vision.points.likeness import likeness
from vision.values import Floats, Image

ANSWERS = ".XO?"
"""In the order of the net's `IS_` layers. The last is a hand, a thing, a coloured stone or a stone
between two points."""

_SHARE = 0.7
"""The power of each net's chances in a first guess. It is below 1, since they slip alike."""

_NO_DOUBT = 2e-4
"""A mean doubt below this says nothing more."""

_PURE_WHITE = 248
"""Of 255. JPEG leaves a burnt-out patch a little short of white."""

_AROUND = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], np.float32)


def evidence(view: GridView, closer: Floats, colours: Image, covered: bool) -> Floats:
    """Points × kinds of evidence, beginning with the log chances of the two nets.

    `closer` has the close-up net's answers, and `colours` the mean colour of each point.
    """
    guess = (view.answers * closer) ** _SHARE
    guess /= guess.sum(axis=1, keepdims=True)
    stones = guess[:, :3] / guess[:, :3].sum(axis=1, keepdims=True)
    columns = [
        np.log(view.answers),
        np.log(closer),
        view.at_points[:, Layer.EMPTY],
        view.at_stones[:, Layer.STONE : Layer.COVER],
        likeness(view, guess),
        *_of_hands(view, guess, covered),
        *_of_placing(view),
        *_of_position(view.size, stones),
        *_of_clearness(view, guess, stones),
        *_of_light(view, colours),
        *_of_agreement(view, closer, guess, stones),
    ]
    return np.column_stack(columns).astype(np.float32)


def _of_hands(view: GridView, guess: Floats, covered: bool) -> list[ArrayLike]:
    cover = view.at_points[:, Layer.COVER]
    beside = cv2.dilate(cover.reshape(view.size, -1).copy(), np.ones((3, 3))).ravel()
    other_things = np.log(_elsewhere(guess[:, 3]) + _NO_DOUBT)
    return [cover, cover_at_rims(view), beside, np.full(len(cover), covered), other_things]


def _of_placing(view: GridView) -> list[ArrayLike]:
    """How well the stones sit on the points, and how well the grid fits here."""
    places, peaks = geometry.all_points(view.size), view.stone_peaks
    x, y = (np.abs(places[:, axis, None] - peaks.places[:, axis]) for axis in (0, 1))
    gaps, slips = np.maximum(x, y), view.slips[INNER].ravel()
    half_way = np.maximum(1 - np.abs(gaps - 0.5) / 0.15, 0)
    return [
        view.crooked.ravel(),
        (half_way * peaks.heights).max(axis=1, initial=0),
        (gaps < 0.6) @ peaks.heights,
        slips,
        _nearby(view.size, np.column_stack([slips, view.presence[INNER].ravel()])),
        np.abs((view.spots - MARGIN) / CELL - places).max(axis=1),
    ]


def _of_position(size: int, stones: Floats) -> list[ArrayLike]:
    """Where the point is and what stands round it.

    A lone gap in a full board looks like a stone far more often than it is one at the centre, and
    far less often anywhere else, since an opening has its gap at the centre.
    """
    from_middle = np.abs(geometry.all_points(size) - (size - 1) / 2)
    edges = (from_middle == (size - 1) / 2).sum(axis=1)
    bare = _elsewhere(stones[:, 0])
    gaps = bare * (len(stones) - 1)
    is_centre = ~from_middle.any(axis=1)
    full = [is_centre * np.exp(-gaps), np.exp(-gaps / 2)]
    return [edges > 0, edges > 1, *full, bare, _nearby(size, stones)]


def _doubts(guess: Floats, stones: Floats) -> Floats:
    """Each point's chance of being bare, black or white, and yet not the likeliest of those."""
    doubts: Floats = (1 - guess[:, 3:]) * (1 - stones.max(axis=1, keepdims=True))
    return doubts


def _of_clearness(view: GridView, guess: Floats, stones: Floats) -> list[ArrayLike]:
    """How unsure the nets are of the other points. Mistakes come together.

    A stone of another colour is neither black nor white, and is no sign of a poor picture.
    """
    first, plain = view.answers[:, :3], 1 - guess[:, 3:]
    doubts = _doubts(guess, stones)
    of_board = _elsewhere(np.hstack([doubts, plain * stones * (1 - stones), first * (1 - first)]))
    return [
        np.log(np.maximum(np.hstack([of_board, _nearby(view.size, doubts)]), 0) + _NO_DOUBT),
        np.full(len(stones), np.log(view.cell_spans[1])),
    ]


def _of_agreement(view: GridView, closer: Floats, guess: Floats, stones: Floats) -> list[ArrayLike]:
    """How far the nets can be trusted on this board.

    Their chances mean less the more doubts they have elsewhere, the more they differ, and if they
    see stones of one colour only.
    """
    doubts = _doubts(guess, stones)
    return [
        np.log(guess + LEAST_CHANCE) * np.log1p(80 * _elsewhere(doubts)),
        np.log(_elsewhere(np.abs(view.answers - closer)) + _NO_DOUBT),
        np.log(_elsewhere(guess[:, 1:3]) + 0.01),
        guess,
    ]


def _of_light(view: GridView, colours: Image) -> list[ArrayLike]:
    brightness = LOG_LEVELS[colours].mean(axis=1)
    return [
        brightness,
        brightness - brightness.mean(),
        np.interp(colours.min(axis=1), [225, 255], [0, 1]),
        burnt_out(view),
    ]


def _elsewhere(values: Floats) -> Floats:
    """For each point, the mean over all the others."""
    return np.asarray(np.maximum(values.sum(axis=0) - values, 0) / (len(values) - 1), np.float32)


def _nearby(size: int, values: NDArray[np.float32]) -> Floats:
    """For each point, the mean of each column over its neighbours."""
    square = np.column_stack([values, np.ones(len(values))]).reshape(size, size, -1)
    sums = cv2.filter2D(square, -1, _AROUND, borderType=cv2.BORDER_CONSTANT).reshape(size**2, -1)
    return np.asarray(sums[:, :-1] / sums[:, -1:], np.float32)


def burnt_out(view: GridView) -> NDArray[np.bool_]:
    """For each point, whether the picture is too white there for a crossing to show."""
    darkest = cv2.erode(view.picture, np.ones((CELL // 3 + 1,) * 2, np.uint8))
    return np.asarray(_pixels_at(darkest, view.stone_spots).min(axis=1) >= _PURE_WHITE)


def colours_of(view: GridView) -> Image:
    """The mean colour round each point."""
    return _pixels_at(cv2.blur(view.picture, (9, 9)), view.stone_spots)


def _pixels_at(picture: ArrayLike, spots: Points) -> Image:
    pixels = np.asarray(picture, np.uint8)
    x, y = np.clip(np.rint(spots), 0, len(pixels) - 1).astype(int).T
    return np.asarray(pixels[y, x])
