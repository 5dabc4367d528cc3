"""Measure a grid that is not the size we wanted, and look for a game on part of it."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from vision import geometry
from vision.geometry import Matrix, Points, project, translation
from vision.grid.lattice import lattices
from vision.grid.orientation import symmetries
from vision.grid.placing import CLEAR
from vision.grid.settling import best_window
from vision.grid.view import MARGIN, GridView
from vision.net import CELL, Layer, Net
from vision.values import Image, NoBoard, Rows

_CELL = 16
"""Pixels. The least at which the net still sees well, since the area is large."""

_SPAN = 32
"""Cells. From the middle of any 9×9 part of a 19×19 board, this takes in the rest."""

_LEAST_BLOCK = 60
"""Stones. So many, in a 9×9 square with next to none round it, are no game of Go."""

_FULL_ROW = 0.7
"""The share of its points. A row with so many stones might as well be the block's own."""

_LEAST_MATCH = 0.85
"""The share of a known position's points that must be found again."""

_LEAST_FILL = 2 / 3
"""The share of its points that a board must show to be named by size. False lattices are sparse."""

_SIZES = {9: NoBoard.SIZE_9, 13: NoBoard.SIZE_13, 19: NoBoard.SIZE_19}


@dataclass(frozen=True, eq=False)
class Survey:
    reason: NoBoard
    """What is wrong with the grid as a whole."""
    outline: Points | None = None
    """The pixels of its corners, a line further out."""
    playing_area: Matrix | None = None
    """The grid of a 9×9 game on part of it."""
    regrown: Matrix | None = None
    """A better guess, if it is about the wanted size after all."""
    is_known: bool = False
    """Whether the playing area holds the known position, and not just a block of stones."""


def survey(net: Net, image: Image, view: GridView, known: Rows | None) -> Survey:
    """Grow the view's lattice as far as it goes, in a wide straightened picture."""
    margin = (_SPAN - view.size + 1) // 2
    picture = geometry.rectify(image, view.grid, view.size, _CELL, margin * _CELL, _SPAN * _CELL)
    to_image = view.grid @ translation(-margin, -margin) @ geometry.scaling(1 / _CELL)
    heat = net.heat(picture)
    crossings, stones = heat.peaks(Layer.EMPTY, 0.3), heat.peaks(Layer.STONE, CLEAR)
    peaks = np.vstack([crossings.at, stones.at])
    at_stones = heat.at(stones.at)
    colours = np.where(at_stones[:, Layer.WHITE] > at_stones[:, Layer.BLACK], "O", "X")
    marks = np.concatenate([np.full(len(crossings), "."), colours])
    found = max(lattices(peaks, marks != "."), key=lambda one: len(one.members), default=None)
    if found is None:
        return Survey(NoBoard.NOT_FOUND)
    low = found.places.min(axis=0)
    x, y = (found.places - low).T
    points = np.full((y.max() + 1, x.max() + 1), " ")
    points[y, x] = marks[found.members]
    grid = to_image @ found.grid @ translation(*low)

    rows, columns = (_full_lines(points != " ", axis) for axis in (1, 0))
    lines = sorted([len(rows), len(columns)])
    ends = [(c, r) for c in (columns[0] - 1, columns[-1] + 1) for r in (rows[0] - 1, rows[-1] + 1)]
    outline = project(grid, ends)
    leaves_picture = bool(((outline < 0) | (outline > image.shape[1::-1])).any())
    game = block = None
    if view.size == 9 and lines[0] >= 9:
        game = _known_area(points, known)
        block = game or _block_of_stones(points)
    window = best_window((points != " ").astype(np.float32), view.size, view.size)
    return Survey(
        reason=_reason(view.size, lines, len(found.members), leaves_picture),
        outline=outline,
        playing_area=grid @ translation(*block) if block else None,
        regrown=grid @ translation(*window) if abs(lines[0] - view.size) <= 1 else None,
        is_known=game is not None,
    )


def stands_apart(block: GridView) -> bool:
    """Whether no row of stones adjoins a block. A survey from a poor guess can overlook one."""
    ring = (geometry.all_points(block.size + 2) - 1) * CELL + MARGIN
    heat = block.heat.spread(Layer.STONE, CELL / 4).at(ring)
    stones = heat.reshape(block.size + 2, -1) > CLEAR
    return all(np.rot90(stones, turns)[0, 1:-1].mean() < _FULL_ROW for turns in range(4))


def _reason(wanted: int, lines: list[int], points: int, leaves_picture: bool) -> NoBoard:
    for size, reason in _SIZES.items():
        near = size - 1 <= lines[0] <= lines[1] <= size + 1 and points >= _LEAST_FILL * size**2
        # Print or clutter beyond one side can add lines, but not take any away.
        filled = lines[0] == size and points >= size**2
        if size != wanted and (near or filled):
            return reason
    if lines[0] > wanted:
        return NoBoard.TOO_LARGE
    return NoBoard.CUT_OFF if leaves_picture and lines[0] < wanted else NoBoard.NOT_FOUND


def _full_lines(held: NDArray[np.bool_], axis: int) -> range:
    counts = held.sum(axis=axis)
    full = np.flatnonzero(counts >= 0.45 * counts.max())
    return range(full[0], full[-1] + 1)


def _known_area(points: NDArray[np.str_], known: Rows | None) -> tuple[int, int] | None:
    """The (x, y) of a 9×9 square that holds the known position."""
    if known and sum(row.count("X") + row.count("O") for row in known) >= 20:
        windows = sliding_window_view(points, (9, 9))
        wanted = np.array(list("".join(known)))
        matches = np.max([(windows == wanted[o]).mean(axis=(2, 3)) for o in symmetries(9)], axis=0)
        if matches.max() >= _LEAST_MATCH:
            y, x = np.unravel_index(matches.argmax(), matches.shape)
            return int(x), int(y)
    return None


def _block_of_stones(points: NDArray[np.str_]) -> tuple[int, int] | None:
    """The (x, y) of a 9×9 square that is nearly full, with few stones round it."""
    stones = np.pad(np.isin(points, ["X", "O"]), 1)
    surrounds = sliding_window_view(stones, (11, 11))
    counts = surrounds[..., 1:-1, 1:-1].sum(axis=(2, 3))
    y, x = np.unravel_index(counts.argmax(), counts.shape)
    block = surrounds[y, x, 1:-1, 1:-1]
    touching = surrounds[y, x].sum() - block.sum()
    thinnest_edge = min(np.rot90(block, turns)[0].sum() for turns in range(4))
    # Stones elsewhere can only be this game's prisoners, and a set has 80, or 81 at most.
    if block.sum() >= _LEAST_BLOCK and touching + 2 <= thinnest_edge and stones.sum() <= 84:
        return int(x), int(y)
    return None
