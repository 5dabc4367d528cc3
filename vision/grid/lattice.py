"""Find rows and columns among scattered peaks, by growing outwards from a well-placed one."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.geometry import Matrix, Points, all_points, inverse, project
from vision.net import Heat, Layer

MIN_POINTS = 18
"""Fewer than this line up by chance, in a bowl of stones or on a keyboard."""

_TOLERANCE = 0.33
"""Cells. How far a peak may lie from where the lattice so far expects it."""

_MAX_SEEDS = 6
_MAX_PEAKS = 900
"""Well above a 19×19 board with its prisoners. It bounds the table of distances."""

_REACH = 24
"""Cells from the seed."""

_AROUND = all_points(3) - 1
_DIRECTIONS = np.array([(1, 0), (0, 1), (1, 1), (1, -1), (2, 1), (1, 2), (2, -1), (1, -2)])


@dataclass(frozen=True, eq=False)
class Lattice:
    grid: Matrix
    """From whole-numbered places to pixels. Its origin is arbitrary."""
    places: NDArray[np.intp]
    """n × 2: the places that have a peak."""
    members: NDArray[np.intp]
    """The indices of those peaks."""


def peaks_of(heat: Heat) -> tuple[Points, NDArray[np.bool_]]:
    """The crossings, and the stones that are not plainly off the grid; and which are stones."""
    crossings, stones = heat.peaks(Layer.EMPTY, 0.25), heat.peaks(Layer.STONE, 0.3)
    placed = stones.at[heat.at(stones.at)[:, Layer.LOOSE] < 0.7 * stones.height]
    peaks = np.vstack([crossings.at, placed])
    return peaks, np.arange(len(peaks)) >= len(crossings)


def lattices(peaks: Points, is_stone: NDArray[np.bool_]) -> Iterator[Lattice]:
    """The lattices among the peaks, the most promising first."""
    peaks, is_stone = peaks[:_MAX_PEAKS], is_stone[:_MAX_PEAKS]
    if len(peaks) < MIN_POINTS:
        return
    spent = np.zeros(len(peaks), bool)
    order, bases = _seeds(peaks)
    tries = 0
    for seed in order:
        if spent[seed]:
            continue
        start = np.vstack([np.column_stack([*bases[seed], peaks[seed]]), [0, 0, 1]])
        lattice = _grow(peaks, is_stone, start)
        if lattice:
            spent[lattice.members] = True
            yield _squared(lattice)
        tries += 1
        if tries == _MAX_SEEDS:
            return


def _seeds(peaks: Points) -> tuple[NDArray[np.intp], Points]:
    """Peaks in order of how regular their neighbours are, and two steps to neighbours for each."""
    spots = peaks[:, 0] + 1j * peaks[:, 1]
    nearest = np.argsort(np.abs(spots[:, None] - spots), axis=1)[:, :15]
    steps = spots[nearest] - spots[:, None]
    first = steps[:, 1:2] + 1e-9
    sideways = np.abs(np.sin(np.angle(steps / first))) > 0.55
    second = np.take_along_axis(steps, sideways.argmax(axis=1)[:, None], axis=1)
    expected = _AROUND[:, 0] * first + _AROUND[:, 1] * second
    misses = np.abs(expected[:, :, None] - steps[:, None]).min(axis=2) / np.abs(first)
    roughness = np.minimum(misses, 0.4).sum(axis=1)
    usable = np.flatnonzero(sideways.any(axis=1) & (roughness < 2))
    both = np.hstack([first, second])
    return usable[np.argsort(roughness[usable])], np.dstack([both.real, both.imag])


def _grow(peaks: Points, is_stone: NDArray[np.bool_], grid: Matrix) -> Lattice | None:
    taken = np.zeros((2 * _REACH + 1,) * 2, np.uint8)
    taken[_REACH, _REACH] = 1
    count, parallax = 0, np.zeros(2)
    for step in range(_REACH):
        # Step over holes only once the lattice can be trusted that far.
        near = cv2.dilate(taken, np.ones((3, 3) if step < 2 else (5, 5)))
        exact = project(inverse(grid), peaks) - is_stone[:, None] * parallax
        places = np.clip(np.rint(np.nan_to_num(exact)), -_REACH, _REACH).astype(np.intp)
        misses = exact - places
        nearby = near[places[:, 1] + _REACH, places[:, 0] + _REACH] > 0
        members = np.flatnonzero(nearby & (np.abs(misses).max(axis=1) < _TOLERANCE))
        if len(members) < 5:
            return None
        stones = is_stone[members]
        if 3 <= stones.sum() <= len(members) - 3:
            parallax += misses[members[stones]].mean(axis=0) - misses[members[~stones]].mean(axis=0)
        grid = _fitted(places[members] + stones[:, None] * parallax, peaks[members])
        taken[:] = 0
        taken[places[members, 1] + _REACH, places[members, 0] + _REACH] = 1
        if step > 2 and len(members) <= count:
            break
        count = len(members)
    return Lattice(grid, places[members], members) if taken.sum() >= MIN_POINTS else None


def _fitted(places: Points, pixels: Points) -> Matrix:
    if len(places) >= MIN_POINTS:
        homography = cv2.findHomography(places, pixels)[0]
        if homography is not None:
            return np.asarray(homography, float)
    affine = np.linalg.lstsq(np.column_stack([places, np.ones(len(places))]), pixels, rcond=None)
    return np.vstack([affine[0].T, [0, 0, 1]])


def _squared(lattice: Lattice) -> Lattice:
    """Take the fullest lines for rows and columns: seen from low down, a diagonal is nearer."""
    lines = lattice.places @ _DIRECTIONS.T
    fullness = [int((np.bincount(line - line.min()) ** 2).sum()) for line in lines.T]
    pairs = [
        [a, b]
        for a, b in combinations(range(len(_DIRECTIONS)), 2)
        if round(abs(np.linalg.det(_DIRECTIONS[[a, b]]))) == 1
    ]
    best = max(pairs, key=lambda pair: fullness[pair[0]] + fullness[pair[1]])
    change = np.eye(3)
    change[:2, :2] = _DIRECTIONS[best]
    return Lattice(lattice.grid @ inverse(change), lines[:, best], lattice.members)
