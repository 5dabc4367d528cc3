"""Find a board in a picture, and make sure that it is a whole one of the right size."""

from collections.abc import Iterator
from typing import TypeGuard

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from vision import geometry
from vision.geometry import Matrix, project, translation
from vision.grid.lattice import Lattice, lattices
from vision.grid.survey import survey
from vision.grid.view import INNER, GridView, look
from vision.net import Layer, Net
from vision.values import Image, NoBoard, Rows

_SEARCH_SIDES = (250, 450, 800, 1400)
"""Pixels, as the mean of width and height. The net sees cells of 11 to 30, so these overlap."""

_SETTLED = 0.25
"""Cells. A view whose grid moved less than this was straight enough to read."""

_MAX_LOOKS = 5

_LEAST_SEEN = 0.4
"""The share of a board's points that must be seen, however much a hand hides."""

_LEAST_PRESENCE = 0.6
"""The mean over the points in view. Any pattern, or even noise, gives some rows of faint peaks."""

_MOST_ABSENT = 0.2
"""The share that may be missing with nothing over them: glare and deep shade take some."""

_MOST_STRAY = 0.25
"""More peaks than this between the points mean that we have only every other line."""

_FEW_FLAWS = 0.04
"""The share of points missing plus the share of peaks astray."""

_CROWDED = 0.5
"""Presence per point along one side of the ring."""

_EDGE_MARGIN = 0.18
"""Presence per point by which an outer line must beat the ring on the far side. One plain gap in
a row of prisoners is enough."""


def find(net: Net, image: Image, size: int, known: Rows | None = None) -> GridView | NoBoard:
    """Search the whole picture. `known` is the position, if it was seen a moment ago."""
    reason = NoBoard.NOT_FOUND
    flawed: list[GridView] = []
    fewest_flaws = 1.0
    for grid in _guesses(net, image, size):
        view = settle(net, image, grid, size, slide=True)
        if is_grid(view):
            fewest_flaws = min(fewest_flaws, _flaws(view))
        if is_grid(view) and is_whole(view) and _is_distinct(view):
            if is_flawless(view):
                return view
            flawed.append(view)
        elif view and (view.presence > 0).sum() >= 36 and view.stray_share <= _MOST_STRAY:
            verdict = survey(net, image, view, known)
            if not isinstance(verdict, NoBoard):
                block = settle(net, image, verdict, size)
                if is_grid(block) and _rings_and_edges(block)[1].min() > 0:
                    return block
            elif verdict in (NoBoard.SIZE_9, NoBoard.SIZE_13, NoBoard.SIZE_19):
                return verdict
            elif reason is NoBoard.NOT_FOUND:
                reason = verdict
    # A poor fit is not the board if a good one was seen, even though that one's edges were unclear.
    credible = [view for view in flawed if _flaws(view) < fewest_flaws + 2 * _FEW_FLAWS]
    return min(credible, key=_flaws) if credible else reason


def snap(net: Net, image: Image, grid: Matrix, size: int) -> GridView | None:
    """The board nearest to a grid that a person gave, up to a cell out at each corner."""
    view = settle(net, image, grid, size)
    if is_grid(view) and is_whole(view):
        return view
    side = 16 * (size + 5)
    to_image = grid @ translation(-3, -3) @ geometry.scaling(1 / 16)
    given = project(grid, geometry.outline(size))
    for lattice in _lattices_in(net, geometry.rectify(image, grid, size, 16, 48, side)):
        found = to_image @ lattice.grid
        middle = project(geometry.inverse(found), project(grid, [(size - 1) / 2] * 2))[0]
        near = settle(net, image, found @ translation(*np.rint(middle - (size - 1) / 2)), size)
        if near and not is_whole(near):
            slid = settle(net, image, near.grid, size, slide=True)
            near = slid if slid and is_whole(slid) else near
        if near and is_grid(near):
            places = project(geometry.inverse(near.grid), given)
            if np.abs(np.abs(places - (size - 1) / 2) - (size - 1) / 2).max() < 1.5:
                return near
    return view if is_grid(view) else None


def settle(net: Net, image: Image, grid: Matrix, size: int, slide: bool = False) -> GridView | None:
    """Look and refit until the grid stays put. With `slide` it may move by whole cells."""
    for _ in range(_MAX_LOOKS):
        if not geometry.is_plausible(grid, size):
            return None
        view = look(net, image, grid, size)
        if (view.presence[INNER] > 0).mean() < 0.15:
            return view
        shift = _best_window(view.presence, size, size // 2) - 1 if slide else np.zeros(2)
        if not shift.any() and view.correction < _SETTLED:
            break
        grid = view.grid @ translation(*shift)
    return view


def is_grid(view: GridView | None) -> TypeGuard[GridView]:
    """Whether the view's points are those of some Go board."""
    if view is None:
        return False
    return bool(
        (view.presence[INNER] > 0).mean() >= _LEAST_SEEN
        and not _is_ragged(view)
        and view.correction < 2 * _SETTLED
        and not view.in_squares
    )


def _is_distinct(view: GridView) -> bool:
    """Whether the points are plain enough to believe in a board that was not seen before."""
    presence = view.presence[INNER]
    stones = view.at_stones[:, Layer.STONE] > 0.5
    return bool(presence[presence != 0].mean() >= _LEAST_PRESENCE or stones.mean() >= _LEAST_SEEN)


def is_flawless(view: GridView) -> bool:
    """Whether the fit is so good that no other could be better."""
    return _flaws(view) < _FEW_FLAWS


def _flaws(view: GridView) -> float:
    return float((view.presence[INNER] < 0).mean()) + view.stray_share


def is_whole(view: GridView) -> bool:
    """Whether the board ends where the view does, so that it cannot be a cell to one side."""
    rings, edges = _rings_and_edges(view)
    if edges.min() < -0.3 or (np.roll(edges, 2) - rings).min() < _EDGE_MARGIN:
        return False
    if min(np.rot90(view.in_picture, turns)[0].mean() for turns in range(4)) < 0.4:
        return False
    # One crowded side is a row of prisoners. A larger board goes on in two directions.
    return bool(rings.max() < _CROWDED or np.sort(rings)[-2] < 0)


def has_slipped(view: GridView) -> bool:
    """Whether the part of a board that shows round a hand lies otherwise than the view has it."""
    return bool(_rings_and_edges(view)[0].max() > 0) or _is_ragged(view)


def _is_ragged(view: GridView) -> bool:
    absent = (view.presence[INNER] < -0.5).mean()
    return bool(absent > _MOST_ABSENT or view.stray_share > _MOST_STRAY)


def _rings_and_edges(view: GridView) -> NDArray[np.float32]:
    """2 × 4: the mean presence along each side, in the ring and then on the outer line."""
    sides = [np.rot90(view.presence, turns)[:2, 1:-1].mean(axis=1) for turns in range(4)]
    return np.array(sides).T


def _guesses(net: Net, image: Image, size: int) -> Iterator[Matrix]:
    mean_side = float(np.sqrt(image.shape[0] * image.shape[1]))
    for side in _SEARCH_SIDES:
        factor = side * np.sqrt(size / 9) / mean_side
        # The last search is dear, and finds nothing new unless the picture has that much detail.
        most = 1.0 if side == _SEARCH_SIDES[-1] else 2.2
        if factor > most or min(image.shape[:2]) * factor < 32:
            continue
        back = geometry.resizing(1 / factor)
        for lattice in _lattices_in(net, geometry.resized(image, factor)):
            low = lattice.places.min(axis=0)
            x, y = (lattice.places - low).T
            held = np.zeros((y.max() + 1, x.max() + 1), np.float32)
            held[y, x] = 1
            yield back @ lattice.grid @ translation(*(low + _best_window(held, size, size)))


def _lattices_in(net: Net, picture: Image) -> Iterator[Lattice]:
    heat = net.heat(picture)
    crossings, stones = heat.peaks(Layer.EMPTY, 0.25), heat.peaks(Layer.STONE, 0.3)
    placed = stones.at[heat.at(stones.at)[:, Layer.LOOSE] < 0.7 * stones.height]
    peaks = np.vstack([crossings.at, placed])
    return lattices(peaks, np.arange(len(peaks)) >= len(crossings))


def _best_window(scores: NDArray[np.float32], size: int, overhang: int) -> NDArray[np.intp]:
    """The (x, y) of the best-scoring square, which may overhang. Ties go to the middle."""
    padded = np.pad(scores, overhang)
    sums = sliding_window_view(padded, (size, size)).sum(axis=(2, 3))
    y, x = np.indices(sums.shape)
    sums = sums - 0.3 * (np.abs(x - x.mean()) + np.abs(y - y.mean()))
    row, column = np.unravel_index(sums.argmax(), sums.shape)
    return np.array([column - overhang, row - overhang])
