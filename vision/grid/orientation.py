"""Which side of the board is the top."""

from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from vision.values import Corners, Reading, Rows

_CLEAR_WIN = 6
"""Points. Another turn must match by this many more before we believe that the picture turned."""

_LEAST_AGREEMENT = 0.7
"""The share of stones that must match. A board turned wrongly, or dealt anew, matches half."""

SAME_GAME = 4.2
"""The `kinship` that one unrelated board in ten thousand reaches, in any of its eight turns."""


@cache
def symmetries(size: int) -> list[NDArray[np.intp]]:
    """For each turn and mirror, which old point stands at each new one. Unturned comes first."""
    plain = np.arange(size * size).reshape(size, size)
    return [np.rot90(face, turns) for face in (plain, plain[:, ::-1]) for turns in range(4)]


def aligned(reading: Reading, rows: Rows) -> Reading:
    """The turn or mirror of a reading that clearly matches `rows` best; else the reading itself."""
    seen, known = np.array(list("".join(reading.rows))), np.array(list("".join(rows)))
    orders = symmetries(len(rows))
    matches = [int(((seen[o.ravel()] == known) & (known != "?")).sum()) for o in orders]
    best = int(np.argmax(matches))
    if matches[best] < matches[0] + _CLEAR_WIN:
        return reading
    turned = _reordered(reading, orders[best])
    return turned if resembles(turned.rows, rows) else reading


def resembles(seen: Rows, known: Rows) -> bool:
    """Whether `seen` could be the known board a few moves on, the same way up."""
    pairs = zip("".join(seen), "".join(known), strict=True)
    same = [new == old for new, old in pairs if new in "XO" and old != "?"]
    return bool(same) and sum(same) >= _LEAST_AGREEMENT * len(same)


def resembles_somehow(seen: Rows, known: Rows) -> bool:
    """Whether it `resembles` the known board in some turn or mirror."""
    same, shared = _shared_stones(seen, known)
    return bool(((shared > 0) & (same >= _LEAST_AGREEMENT * shared)).any())


def agrees(seen: Rows, known: Rows) -> bool:
    """Whether the stones that show, however few, give no cause to think that the grid has moved."""
    same, shared = _shared_stones(seen, known)
    return bool(same[0] >= _LEAST_AGREEMENT * shared[0])


def kinship(seen: Rows, known: Rows) -> float:
    """Standard deviations by which more stones match than by chance, in the best turn or mirror."""
    same, shared = _shared_stones(seen, known)
    return float(((2 * same - shared) / np.sqrt(np.maximum(shared, 1))).max())


def _shared_stones(seen: Rows, known: Rows) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For each symmetry, the points with like stones on both boards, and with any stones."""
    new, old = (
        np.array([(point == "X") - (point == "O") for point in "".join(rows)])
        for rows in (seen, known)
    )
    products = new[np.array(symmetries(len(seen)))].reshape(8, -1) * old
    return (products > 0).sum(axis=1), (products != 0).sum(axis=1)


def upright(reading: Reading) -> Reading:
    """The reading unmirrored, with the side nearest the top of the picture as its top."""

    def fit(order: NDArray[np.intp]) -> tuple[bool, float]:
        a, b, c, d = np.array(reading.corners)[_corner_order(order)]
        across, down = b - a + c - d, d - a + c - b
        return across[0] * down[1] > across[1] * down[0], -(a[1] + b[1])

    return _reordered(reading, max(symmetries(len(reading.rows)), key=fit))


def facing(reading: Reading, corners: Corners) -> Reading:
    """The turn or mirror of a reading whose corners are nearest to these, in their order."""

    def gap(order: NDArray[np.intp]) -> float:
        return float(np.abs(np.array(reading.corners)[_corner_order(order)] - corners).sum())

    return _reordered(reading, min(symmetries(len(reading.rows)), key=gap))


def _corner_order(order: NDArray[np.intp]) -> list[int]:
    size = len(order)
    old = [0, size - 1, size * size - 1, size * (size - 1)]
    return [old.index(point) for point in order.ravel()[old]]


def _reordered(reading: Reading, order: NDArray[np.intp]) -> Reading:
    size, text = len(order), "".join(reading.rows)
    new_place = np.argsort(order.ravel())
    crooked = (divmod(int(new_place[row * size + column]), size) for row, column in reading.crooked)
    return replace(
        reading,
        rows=tuple("".join(text[point] for point in row) for row in order),
        corners=tuple(reading.corners[index] for index in _corner_order(order)),
        crooked=tuple(sorted(crooked)),
        features=reading.features.reshape(size * size, -1)[order],
    )
