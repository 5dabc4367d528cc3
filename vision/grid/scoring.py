"""Measure a proposed grid, and score it by a logistic regression that is fitted on renders."""

from typing import NamedTuple

import numpy as np

from vision.grid import ink
from vision.grid.edges import STONES, Kind
from vision.grid.ground import ground_changes
from vision.grid.view import INNER, GridView
from vision.values import Floats

_LEADS = (-8, 16)
"""Log odds. Further out, a lead says no more about the grid."""

_CLOSE_LEAD = 4
"""Log odds: the scale of the leads between grids that are easily confused."""

_SMALL_CELL = 14
"""Pixels across a cell. Below this, noise and patterns begin to pass for grids."""

_TIDY = 0.15
"""Cells. Stones on a line of the board lie about this near to their points."""


class Measures(NamedTuple):
    """Every grid is measured in the same way. The *ring* is the places just outside it.

    A measure of the outer lines or the ring is that of the worst of the four sides.
    """

    seen: float
    """The share of points that show a crossing or a stone."""
    missing: float
    """The share that show neither, though nothing hides them."""
    presence: float
    """How plainly the points show, on average."""
    faint: float
    """The share that show only a faint crossing."""
    bare_faintness: float
    """How far the points fall short of plain, times the share that no stone could hide."""
    stray: float
    """The share of crossings and stones that lie between the points."""
    alternation: float
    """How much plainer every other line is. The net can imagine lines between the real ones."""
    smallness: float
    """How far the cells are below a size that reads well."""
    lead: float
    """The log odds of the grid's edges against those of the likeliest grid a line to one side."""
    close_lead: float
    """The same, squashed so that it counts most near zero."""
    second_lead: float
    """The lead over the next likeliest such grid."""
    line_beyond: float
    """The log odds of a further line in the ring, if there seems to be one."""
    ring_stones: float
    ring_placed_stones: float
    """The share of the ring with stones, and with stones that seem to stand on a grid."""
    ring_tidy_stones: float
    """The last share again, but less the further those stones lie from the places of the ring."""
    ring_on_board: float
    """The share of the ring with a crossing or a placed stone, if the board's surface goes on."""
    better_ground: float
    """The same share, times how much more the surface there is like the board's than that along
    the opposite outer line is."""
    stones_left_out: float
    """How many more stones the grid would hold if it moved a line, as a share of a line."""
    outer_faint: float
    outer_nothing: float
    """The share of an outer line with only a faint crossing, and with nothing."""
    outer_slip: float
    """The mean distance in cells between an outer line's stones and their points."""
    excess_slip: float
    """How much further an outer line's stones are from their points than the inner stones are."""
    corner_presence: float
    """How plainly the least plain corner shows. A fit that bends off the board loses a corner."""
    ring_drawn: float
    """How much of a line is drawn along the ring, on average over the four sides."""
    outer_drawn: float
    """Below 0 if an outer line is not drawn where no stone hides it."""
    outer_in_picture: float
    """The share of an outer line that lies in the picture."""


def score(weights: Floats, view: GridView) -> float:
    """The log odds that the view's grid is exactly that of a Go board.

    `weights` has one for each of the `Measures`, and then a constant.
    """
    return float(weights[:-1] @ np.array(measure(view)) + weights[-1])


def measure(view: GridView) -> Measures:
    presence, (ring_ink, outer_ink) = view.presence[INNER], ink.drawn_lines(view).T
    mean_presence = presence.sum() / max(np.count_nonzero(presence), 1)
    leads = np.sort(view.edges.leads)
    # Sides × kinds: the mean of each kind along the ring, and along the outer line.
    ring, outer = _from_each_side(view.kinds)[:, :2, 1:-1].mean(axis=2).transpose(1, 0, 2)
    ring_stones, outer_stones = ring[:, STONES].sum(axis=1), outer[:, STONES].sum(axis=1)
    ring_held = ring[:, Kind.PLAIN_CROSSING] + ring[:, Kind.PLACED_STONE]
    ring_slips, outer_slips = _slips_along_sides(view).T
    inner_slip = view.slips[2:-2, 2:-2].sum() / (view.stones[2:-2, 2:-2].sum() + 1)
    beyond_ring, inside_ring, inside_outer = ground_changes(view).T
    return Measures(
        seen=(presence > 0).mean(),
        missing=(presence < 0).mean(),
        presence=mean_presence,
        faint=view.kinds[INNER][..., Kind.FAINT_CROSSING].mean(),
        bare_faintness=(1 - mean_presence) * (1 - view.stones[INNER].mean()),
        stray=view.stray_share,
        alternation=max(abs(one[::2].mean() - one[1::2].mean()) for one in (presence, presence.T)),
        smallness=max(np.log(_SMALL_CELL / view.cell_spans[1]), 0),
        lead=np.clip(leads[0], *_LEADS),
        close_lead=np.tanh(leads[0] / _CLOSE_LEAD),
        second_lead=np.clip(leads[1], *_LEADS),
        line_beyond=max(view.edges.beyond.max(), 0),
        ring_stones=ring_stones.max(),
        ring_placed_stones=ring[:, Kind.PLACED_STONE].max(),
        ring_tidy_stones=(ring[:, Kind.PLACED_STONE] * np.exp(-ring_slips / _TIDY)).max(),
        ring_on_board=(ring_held * np.exp(-beyond_ring)).max(),
        better_ground=(ring_held * (np.roll(inside_outer, 2) - inside_ring)).max(),
        stones_left_out=(np.roll(ring_stones, 2) - outer_stones).max(),
        outer_faint=outer[:, Kind.FAINT_CROSSING].max(),
        outer_nothing=outer[:, Kind.NOTHING].max(),
        outer_slip=_from_each_side(view.slips)[:, 1, 1:-1].mean(axis=1).max(),
        excess_slip=outer_slips.max() - inner_slip,
        corner_presence=presence[:: view.size - 1, :: view.size - 1].min(),
        ring_drawn=0 if view.on_larger_board else np.maximum(ring_ink, 0).mean(),
        outer_drawn=min(outer_ink.min(), 0),
        outer_in_picture=view.outer_in_picture,
    )


def _slips_along_sides(view: GridView) -> Floats:
    """Sides × (ring, outer line): the mean distance between the stones there and their places."""
    slips, stones = (_from_each_side(one)[:, :2, 1:-1] for one in (view.slips, view.stones))
    return np.asarray((slips * stones).sum(axis=2) / (stones.sum(axis=2) + 1), np.float32)


def _from_each_side(places: Floats) -> Floats:
    """The array four times, turned so that each side in the order of `Edges` is its first row."""
    return np.stack([np.rot90(places, turns) for turns in range(4)])
