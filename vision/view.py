"""One look at a board from straight above: the evidence at each point and just beyond its edge."""

from dataclasses import dataclass
from enum import IntEnum

import cv2
import numpy as np
from numpy.typing import NDArray

from vision import geometry
from vision.fit import Fit, expected_parallax, fit_points
from vision.geometry import Matrix, Points, all_points
from vision.net import BLOCK, CELL, LOG_LEVELS, STRIDE, Heat, Layer, Net
from vision.values import Floats, Image

MARGIN = 32
"""Pixels round the outer lines: room for a ring of would-be points, which must be absent."""

_FAINT = 0.15
"""Heat. Lower peaks are noise."""

CLEAR = 0.4
"""Heat. A peak this high is really there."""

_CROOKED = 0.425
"""Cells along a line. A third of a cell off must be read, and a half must not."""

_HAND_AREA = 2.5
"""Square cells. A hand reaches in from outside, so a smaller patch of cover is only a doubt."""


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


@dataclass(frozen=True, eq=False)
class View:
    """Arrays here are size + 2 square: the board and the ring round it."""

    size: int
    grid: Matrix
    """Corrected by what was seen."""
    correction: float
    """Cells that the furthest corner moved."""
    features: Floats
    presence: Floats
    """From 1 where a point of a grid is seen to -1 where there is none; 0 if it is hidden."""
    in_picture: NDArray[np.bool_]
    crooked: NDArray[np.bool_]
    """A stone lies between this point and another."""
    stray_share: float
    """The share of the peaks on the board that belong to no point."""
    in_squares: bool
    """The stones stand between the lines, as in Othello."""
    covered: bool


INNER = np.s_[1:-1, 1:-1]
"""The board's own part of a view's arrays."""


def look(net: Net, image: Image, grid: Matrix, size: int, thorough: bool = False) -> View:
    """Straighten the board by `grid`, which may be a third of a cell out, and examine it."""
    side = -((2 * MARGIN + (size - 1) * CELL) // -BLOCK) * BLOCK
    picture = geometry.rectify(image, grid, size, CELL, MARGIN, side)
    heat = net.heat_from_all_sides(picture) if thorough else net.heat(picture)
    crossings, stones = heat.peaks(Layer.EMPTY, _FAINT), heat.peaks(Layer.STONE, _FAINT)
    stone_heat = heat.at(stones.at)
    on_grid = np.clip(stones.height - stone_heat[:, Layer.LOOSE], 0, 1)
    is_stone = np.arange(len(crossings) + len(stones)) >= len(crossings)
    seen = (np.vstack([crossings.at, stones.at]) - MARGIN) / CELL
    heights = np.concatenate([crossings.height, stones.height])
    weights = np.concatenate([crossings.height, on_grid]).astype(float) ** 2
    fit = fit_points(seen, is_stone, weights, size, expected_parallax(grid, size))

    places = fit.places(seen, is_stone)
    misses = np.abs(places - np.rint(places))
    points = all_points(size + 2) - 1
    spots = fit.seen(points) * CELL + MARGIN
    stone_spots = fit.seen(points, True) * CELL + MARGIN
    features = np.zeros((len(points), len(Feature)), np.float32)
    at_points = heat.at(spots)
    features[:, Feature.EMPTY] = at_points[:, Layer.EMPTY]
    owned, owner = _owners(places[~is_stone], crossings.height, size, reach=0.3)
    features[owned, Feature.EMPTY] = crossings.height[owner]
    owned, owner = _owners(places[is_stone], stones.height, size, reach=0.5)
    stone_spots[owned] = stones.at[owner]
    at_stones = heat.at(stone_spots)
    features[:, Feature.STONE : Feature.COVER] = at_stones[:, Layer.STONE : Layer.LOOSE]
    features[:, Feature.COVER] = at_points[:, Layer.COVER]
    features[:, Feature.BRIGHTNESS :] = _colours(picture, stone_spots, size)

    pixels = geometry.project(grid, (spots - MARGIN) / CELL)
    in_picture = ((pixels > -1) & (pixels < image.shape[1::-1])).all(axis=1)
    held = np.maximum(
        features[:, Feature.EMPTY], at_stones[:, Layer.STONE] - at_stones[:, Layer.LOOSE]
    )
    # A stone far from its point is likelier to be a prisoner that happens to lie near it.
    slips = np.abs(stone_spots - fit.seen(points, True) * CELL - MARGIN).max(axis=1) / CELL
    held -= np.clip(slips - 0.2, 0, 1) * (at_stones[:, Layer.STONE] > CLEAR)
    presence = np.where(held > 0.25, (held - 0.25) / 0.5, held / 0.2 - 1.25).clip(-1, 1)
    presence[(presence < 0) & ((features[:, Feature.COVER] > 0.5) | ~in_picture)] = 0

    on_board = (heights > CLEAR) & (np.abs(places - (size - 1) / 2) < size / 2).all(axis=1)
    centred = (misses[on_board & is_stone] > 0.3).all(axis=1)
    corners = geometry.outline(size)
    square = (size + 2, size + 2)
    return View(
        size=size,
        grid=grid @ _flattened(fit),
        correction=float(np.abs(geometry.project(_flattened(fit), corners) - corners).max()),
        features=features.reshape(*square, -1),
        presence=presence.astype(np.float32).reshape(square),
        in_picture=in_picture.reshape(square),
        crooked=_crooked(places[is_stone & (heights > CLEAR)], size),
        stray_share=float((misses[on_board].max(axis=1) > 0.38).sum() / max(on_board.sum(), 1)),
        in_squares=bool(centred.sum() >= max(3, len(centred) / 2)),
        covered=_has_hand(heat, spots.reshape(*square, 2)[INNER].reshape(-1, 2)),
    )


def _flattened(fit: Fit) -> Matrix:
    """The homography nearest to a fit."""
    places = all_points(3) * (fit.size - 1) / 2
    homography = cv2.findHomography(places, fit.seen(places))[0]
    return np.eye(3) if homography is None else np.asarray(homography, float)


def _owners(
    places: Points, heights: Floats, size: int, reach: float
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The points that have a peak within reach, and the highest such peak of each."""
    nearest = np.rint(places).astype(np.intp)
    near = (np.abs(places - nearest) <= reach) & (nearest >= -1) & (nearest <= size)
    peaks = np.flatnonzero(near.all(axis=1))
    peaks = peaks[np.argsort(-heights[peaks])]
    points, first = np.unique((nearest[peaks] + 1) @ [1, size + 2], return_index=True)
    return points, peaks[first]


def _crooked(stones: Points, size: int) -> NDArray[np.bool_]:
    claims = np.zeros((size + 2, size + 2), int)
    for x, y in stones.tolist():
        columns, rows = ({round(v - 0.5 + _CROOKED), round(v + 0.5 - _CROOKED)} for v in (x, y))
        for row in rows:
            for column in columns:
                if 0 <= row < size and 0 <= column < size:
                    claims[row + 1, column + 1] += len(rows) * len(columns)
    return claims > 1


def _colours(picture: Image, spots: Points, size: int) -> Floats:
    x, y = np.clip(np.rint(spots), 0, len(picture) - 1).astype(int).T
    blue, green, red = LOG_LEVELS[cv2.blur(picture, (9, 9))[y, x]].T
    board = np.s_[MARGIN : MARGIN + (size - 1) * CELL : 3]
    brightness = (blue + green + red) / 3 - LOG_LEVELS[picture[board, board]].mean()
    return np.column_stack([brightness, red - green, blue - green])


def _has_hand(heat: Heat, spots: Points) -> bool:
    cover = heat.spread(Layer.COVER, 0.4 * CELL).maps[0] > 0.5
    if not cover.any():
        return False
    patches = cv2.connectedComponents(cover.astype(np.uint8))[1]
    x, y = np.clip(spots // STRIDE, 0, len(cover) - 1).astype(int).T
    touching = np.isin(patches, patches[y, x]) & (heat.maps[Layer.COVER] > 0.5)
    return bool(touching.sum() * (STRIDE / CELL) ** 2 > _HAND_AREA)
