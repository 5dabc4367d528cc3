"""The net's peaks in a straightened view, each given its place on the board."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from vision.geometry import Points
from vision.net import CELL, Peaks
from vision.values import Floats

CLEAR = 0.4
"""Heat. A peak this high is really there."""

_CROOKED = 0.425
"""Cells along a line. A third of a cell off must be read, and a half must not."""

_STRAY = 0.38
"""Cells from the nearest point."""

_OVERLAP = 0.8
"""Cells between centres. No stone comes this near to three others."""

_INSIDE = 0.65
"""Cells between centres. No stone comes this near to even one."""


@dataclass(frozen=True, eq=False)
class Placed:
    """Peaks of one kind."""

    size: int
    places: Points
    heights: Floats

    def owners(self, reach: float) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The points, counting the ring, that have a peak within reach, and each one's highest."""
        nearest = np.rint(self.places).astype(np.intp)
        near = (np.abs(self.places - nearest) <= reach) & (nearest >= -1) & (nearest <= self.size)
        peaks = np.flatnonzero(near.all(axis=1))
        peaks = peaks[np.argsort(-self.heights[peaks])]
        columns, rows = nearest[peaks].T + 1
        points, first = np.unique(rows * (self.size + 2) + columns, return_index=True)
        return points, peaks[first]

    def misses(self) -> Points:
        """How far each clear peak on the board is from its point, along x and y."""
        inside = (np.abs(self.places - (self.size - 1) / 2) < self.size / 2).all(axis=1)
        places = self.places[inside & (self.heights > CLEAR)]
        return np.asarray(np.abs(places - np.rint(places)))


def without_gaps(stones: Peaks) -> Peaks:
    """Drop the peaks that are only the rounded gap between stones that touch."""
    real = (_gaps_to_higher(stones.at / CELL, stones.height) < _OVERLAP).sum(axis=1) < 3
    return Peaks(stones.at[real], stones.height[real])


def _gaps_to_higher(places: Points, heights: Floats) -> Points:
    """From each peak to each that is higher. The others are infinitely far away."""
    spots = places[:, 0] + 1j * places[:, 1]
    return np.where(heights[:, None] < heights, np.abs(spots[:, None] - spots), np.inf)


def stray_share(crossings: Placed, stones: Placed) -> float:
    """The share of the peaks on the board that belong to no point."""
    misses = np.vstack([crossings.misses(), stones.misses()])
    return float((misses.max(axis=1) > _STRAY).sum() / max(len(misses), 1))


def in_squares(stones: Placed) -> bool:
    """Whether the stones stand between the lines, as in Othello."""
    centred = np.asarray((stones.misses() > 0.3).all(axis=1))
    return bool(centred.sum() >= max(3, centred.size / 2))


def crooked(stones: Placed) -> NDArray[np.bool_]:
    """The points that share a stone with a neighbour, or have two."""
    claims = np.zeros((stones.size, stones.size), int)
    # A weak peak where no stone has room is a shadow, or a gap between stones.
    gaps = _gaps_to_higher(stones.places, stones.heights)
    has_room = (gaps >= _INSIDE).all(axis=1) & ((gaps < _OVERLAP).sum(axis=1) < 2)
    for x, y in stones.places[has_room & (stones.heights > CLEAR)].tolist():
        columns, rows = ({round(v - 0.5 + _CROOKED), round(v + 0.5 - _CROOKED)} for v in (x, y))
        for row, column in product(rows, columns):
            if 0 <= row < stones.size and 0 <= column < stones.size:
                claims[row, column] += len(rows) * len(columns)
    return claims > 1
