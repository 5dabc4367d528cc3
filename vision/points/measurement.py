"""One look at a board from straight above: the evidence at each point and just beyond its edge."""

from dataclasses import dataclass
from enum import IntEnum

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from vision import geometry
from vision.geometry import Matrix, Points, all_points
from vision.grid import placing
from vision.grid.fit import Fit, expected_parallax, fit_points
from vision.grid.placing import Placed
from vision.net import BLOCK, CELL, LOG_LEVELS, STRIDE, Heat, Layer, Net, Peaks
from vision.points.likeness import likeness
from vision.values import Floats, Image

_MARGIN = 32
"""Pixels round the outer lines: room for a ring of would-be points, which must be absent."""

_FAINT = 0.15
"""Heat. Lower peaks are noise."""

_HAND_AREA = 2.5
"""Square cells. A hand reaches in from outside, so a smaller patch of cover is only a doubt."""

_PURE_WHITE = 248
"""Of 255. JPEG leaves a burnt-out patch a little short of white."""


class Feature(IntEnum):
    """What is measured at a point. Profiles store these, so their meaning must not change."""

    EMPTY = 0
    STONE = 1
    BLACK = 2
    WHITE = 3
    COVER = 4
    BRIGHTNESS = 5
    """The log of the ratio to the whole board's."""
    REDNESS = 6
    """The log of the ratio of red to green."""
    BLUENESS = 7
    LIKE_EMPTY = 8
    """From 0 to 1: how like the picture's clearly empty points it looks."""
    LIKE_BLACK = 9
    LIKE_WHITE = 10
    MURK = 11
    """The share of the board's points that are unclear, though nothing hides them."""


@dataclass(frozen=True, eq=False)
class Measurement:
    size: int
    grid: Matrix
    """Corrected by what was seen."""
    correction: float
    """Cells that the furthest corner moved."""
    presence: Floats
    """For the board and the ring round it: from 1 where a point of a grid is seen to -1 where
    there is none, and 0 if it is hidden."""
    features: Floats
    in_picture: NDArray[np.bool_]
    crooked: NDArray[np.bool_]
    """A stone lies between this point and another."""
    stray_share: float
    """The share of the peaks on the board that belong to no point."""
    in_squares: bool
    """The stones stand between the lines, as in Othello."""
    covered: bool


INNER = np.s_[1:-1, 1:-1]
"""The board's own part of `Measurement.presence`."""


def look(net: Net, image: Image, grid: Matrix, size: int, thorough: bool = False) -> Measurement:
    """Straighten the board by `grid`, which may be a third of a cell out, and examine it."""
    side = -((2 * _MARGIN + (size - 1) * CELL) // -BLOCK) * BLOCK
    picture = geometry.rectify(image, grid, size, CELL, _MARGIN, side)
    heat = net.heat_from_all_sides(picture) if thorough else net.heat(picture)
    crossing_peaks = heat.peaks(Layer.EMPTY, _FAINT)
    stone_peaks = placing.without_gaps(heat.peaks(Layer.STONE, _FAINT))
    fit = _fit(heat, crossing_peaks, stone_peaks, grid, size)
    crossings = Placed(size, fit.places(_cells(crossing_peaks.at)), crossing_peaks.height)
    stones = Placed(size, fit.places(_cells(stone_peaks.at), True), stone_peaks.height)

    points = all_points(size + 2) - 1
    spots, homes = (fit.seen(points, is_stone) * CELL + _MARGIN for is_stone in (False, True))
    stone_spots = homes.copy()
    owned, owner = stones.owners(reach=0.5)
    stone_spots[owned] = stone_peaks.at[owner]
    at_points, at_stones = heat.at(spots), heat.at(stone_spots)
    owned, owner = crossings.owners(reach=0.3)
    at_points[owned, Layer.EMPTY] = crossings.heights[owner]
    presence = _presence(at_points, at_stones, np.abs(stone_spots - homes).max(axis=1) / CELL)
    # The net infers a crossing from its neighbours, where a white stone would look just the same.
    at_points[_burnt_out(picture, spots), Layer.EMPTY] = 0
    inner = ((points >= 0) & (points < size)).all(axis=1)
    features = _features(picture, stone_spots[inner], at_points[inner], at_stones[inner], size)

    pixels = geometry.project(grid, _cells(spots))
    in_picture = np.asarray(((pixels > -1) & (pixels < image.shape[1::-1])).all(axis=1))
    presence[(presence < 0) & ((at_points[:, Layer.COVER] > 0.5) | ~in_picture)] = 0
    flat, corners, square = _flattened(fit), geometry.outline(size), (size + 2, size + 2)
    return Measurement(
        size=size,
        grid=grid @ flat,
        correction=float(np.abs(geometry.project(flat, corners) - corners).max()),
        presence=presence.reshape(square),
        features=features.reshape(size, size, -1),
        in_picture=in_picture.reshape(square)[INNER],
        crooked=placing.crooked(stones),
        stray_share=placing.stray_share(crossings, stones),
        in_squares=placing.in_squares(stones),
        covered=_has_hand(heat, spots[inner]),
    )


def _cells(pixels: Points) -> Points:
    return (pixels - _MARGIN) / CELL


def _fit(heat: Heat, crossings: Peaks, stones: Peaks, grid: Matrix, size: int) -> Fit:
    on_grid = np.maximum(stones.height - heat.at(stones.at)[:, Layer.LOOSE], 0)
    weights = np.concatenate([crossings.height, on_grid]).astype(float) ** 2
    is_stone = np.arange(len(weights)) >= len(crossings)
    seen = _cells(np.vstack([crossings.at, stones.at]))
    return fit_points(seen, is_stone, weights, size, expected_parallax(grid, size))


def _presence(at_points: Floats, at_stones: Floats, slips: Points) -> Floats:
    # A stone far from its point is likelier to be a prisoner that happens to lie near it.
    placed = at_stones[:, Layer.STONE] - at_stones[:, Layer.LOOSE] - np.maximum(slips - 0.2, 0)
    held = np.maximum(at_points[:, Layer.EMPTY], placed)
    return np.asarray(np.interp(held, [0.05, 0.25, 0.75], [-1, 0, 1]), np.float32)


def _flattened(fit: Fit) -> Matrix:
    """The homography nearest to a fit."""
    places = all_points(3) * (fit.size - 1) / 2
    homography = cv2.findHomography(places, fit.seen(places))[0]
    return np.eye(3) if homography is None else np.asarray(homography, float)


def _features(
    picture: Image, spots: Points, at_points: Floats, at_stones: Floats, size: int
) -> Floats:
    stone_layers = at_stones[:, [Layer.STONE, Layer.BLACK, Layer.WHITE]]
    heat = np.column_stack([at_points[:, Layer.EMPTY], stone_layers, at_points[:, Layer.COVER]])
    shares, murk = likeness(picture, spots, heat)
    murks = np.full(len(spots), murk, np.float32)
    return np.column_stack([heat, _colours(picture, spots, size), shares, murks])


def _colours(picture: Image, spots: Points, size: int) -> Floats:
    blue, green, red = LOG_LEVELS[_pixels_at(cv2.blur(picture, (9, 9)), spots)].T
    board = np.s_[_MARGIN : _MARGIN + (size - 1) * CELL : 3]
    brightness = (blue + green + red) / 3 - LOG_LEVELS[picture[board, board]].mean()
    return np.column_stack([brightness, red - green, blue - green])


def _burnt_out(picture: Image, spots: Points) -> NDArray[np.bool_]:
    darkest = cv2.erode(picture, np.ones((CELL // 3 + 1,) * 2, np.uint8))
    return np.asarray(_pixels_at(darkest, spots).min(axis=1) >= _PURE_WHITE)


def _pixels_at(picture: ArrayLike, spots: Points) -> Image:
    pixels = np.asarray(picture, np.uint8)
    x, y = np.clip(np.rint(spots), 0, len(pixels) - 1).astype(int).T
    return np.asarray(pixels[y, x])


def _has_hand(heat: Heat, spots: Points) -> bool:
    cover = heat.spread(Layer.COVER, 0.4 * CELL).maps[0] > 0.5
    if not cover.any():
        return False
    patches = cv2.connectedComponents(cover.astype(np.uint8))[1]
    x, y = np.clip(spots // STRIDE, 0, len(cover) - 1).astype(int).T
    touching = np.isin(patches, patches[y, x]) & (heat.maps[Layer.COVER] > 0.5)
    return bool(touching.sum() * (STRIDE / CELL) ** 2 > _HAND_AREA)
