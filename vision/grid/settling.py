"""Refine a grid that is nearly right."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from vision import geometry
from vision.geometry import Matrix, project, translation
from vision.grid import checks
from vision.grid.lattice import lattices, peaks_of
from vision.grid.view import GridView, look
from vision.net import Net
from vision.values import Image

_MAX_LOOKS = 5

_TOWARDS = np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])
"""A step towards each side, in the order of `Edges`."""

_PLAIN_LEAD = 6
"""Log odds. A grid that leads by more needs no second look from a line to the side."""

_ROUGH = 1.5
"""Cells by which a person's corner may miss its point."""


def settle(net: Net, image: Image, grid: Matrix, size: int, slide: bool = False) -> GridView | None:
    """Look and refit until the grid stays put. With `slide` it may move by whole cells."""
    view = None
    for _ in range(_MAX_LOOKS):
        if not geometry.is_plausible(grid, size):
            return None
        view = look(net, image, grid, size)
        if not checks.is_glimpsed(view):
            break
        shift = _better_window(view) if slide else np.zeros(2)
        if not shift.any() and view.correction < checks.SETTLED:
            break
        grid = view.grid @ translation(*shift)
    return _seen_from_both_sides(net, image, view) if slide and view else view


def _seen_from_both_sides(net: Net, image: Image, view: GridView) -> GridView:
    """The likelier of a grid and its closest rival, with the mean of the odds that each gives.

    The net leans towards the grid in the middle of its view, and takes stones outside for loose.
    """
    side = int(view.edges.leads.argmin())
    if view.edges.leads[side] >= _PLAIN_LEAD or not (
        checks.is_grid(view) and checks.is_whole(view)
    ):
        return view
    rival = settle(net, image, view.grid @ translation(*_TOWARDS[side]), view.size)
    if not checks.is_grid(rival):
        return view
    back = (side + 2) % 4
    lead = (view.edges.leads[side] - rival.edges.leads[back]) / 2
    better, side = (view, side) if lead >= 0 else (rival, back)
    leads = better.edges.leads.copy()
    leads[side] = abs(lead)
    return replace(better, edges=replace(better.edges, leads=leads))


def _better_window(view: GridView) -> NDArray[np.intp]:
    if not checks.is_grid(view) or view.edges.goes_on or not checks.has_edges(view):
        return best_window(view.presence, view.size, view.size // 2) - 1
    # By presence alone, a row of prisoners would do as well as the board's own line.
    return np.asarray((view.edges.leads < 0) @ _TOWARDS)


def rivals(net: Net, image: Image, view: GridView) -> Iterator[GridView]:
    """The grids a line to one side that are about as likely as this one."""
    for step in _TOWARDS[view.edges.leads < checks.CLEAR_LEAD]:
        rival = settle(net, image, view.grid @ translation(*step), view.size)
        if checks.is_grid(rival):
            yield rival


def snap(net: Net, image: Image, grid: Matrix, size: int) -> GridView | None:
    """The board nearest to a grid that a person gave, or else that very grid.

    None only if no camera could see a board so.
    """
    if not geometry.is_plausible(grid, size):
        return None
    view = settle(net, image, grid, size)
    # Where the picture leaves a doubt about which lines are the board's, the person decides.
    if checks.is_grid(view) and checks.has_edges(view):
        return view
    side = 16 * (size + 5)
    to_image = grid @ translation(-3, -3) @ geometry.scaling(1 / 16)
    given, half = project(grid, geometry.outline(size)), (size - 1) / 2
    for lattice in lattices(*peaks_of(net.heat(geometry.rectify(image, grid, size, 16, 48, side)))):
        found = to_image @ lattice.grid
        middle = project(geometry.inverse(found), project(grid, [half, half]))[0]
        near = settle(net, image, found @ translation(*np.rint(middle - half)), size)
        if near and not checks.is_whole(near):
            slid = settle(net, image, near.grid, size, slide=True)
            near = slid if slid and checks.is_whole(slid) else near
        if checks.is_grid(near):
            places = project(geometry.inverse(near.grid), given)
            if np.abs(np.abs(places - half) - half).max() < _ROUGH:
                return near
    return view if checks.is_grid(view) else look(net, image, grid, size, fixed=True)


def best_window(scores: NDArray[np.float32], size: int, overhang: int) -> NDArray[np.intp]:
    """The (x, y) of the best-scoring square, which may overhang. Ties go to the middle."""
    padded = np.pad(scores, overhang)
    sums = sliding_window_view(padded, (size, size)).sum(axis=(2, 3))
    y, x = np.indices(sums.shape)
    sums = sums - 0.3 * (np.abs(x - x.mean()) + np.abs(y - y.mean()))
    row, column = np.unravel_index(sums.argmax(), sums.shape)
    return np.array([column - overhang, row - overhang])
