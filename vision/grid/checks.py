"""Test a view of a grid as a hypothesis. Only a grid that passes may state any point."""

from typing import TypeGuard

import numpy as np

from vision.grid.view import INNER, GridView
from vision.net import Layer

SETTLED = 0.25
"""Cells. A view whose grid moved less than this was straight enough to read."""

FEW_FLAWS = 0.04
"""The share of points missing plus the share of peaks astray."""

MOST_STRAY = 0.25
"""More peaks than this between the points mean that we have only every other line."""

CLEAR_LEAD = 2.5
"""Log odds by which a grid must beat each one that lies a line to the side."""

_FULL_LEAD = 25
"""Log odds: the lead of a board with bare table all round it."""

_UNCLEAR_EDGE = 0.1
"""To have no lead at all is as bad as this share of flaws."""

_MOST_FLAWS = 0.28
"""With more, a fit that is right in one part and a line out in another looks much the same."""

_NO_LINE = -12
"""Log odds. An outer line less likely than this is not there: glare seldom takes so much."""

_LEAST_SEEN = 0.4
"""The share of a board's points that must be seen, however much a hand hides."""

_GLIMPSE = 0.15
"""The share of its points that must show round a hand for the board to be there still."""

_LEAST_PRESENCE = 0.6
"""The mean over the points in view. Any pattern, or even noise, gives some rows of faint peaks."""

_MOST_ABSENT = 0.2
"""The share that may be missing with nothing over them: glare and deep shade take some."""


def is_glimpsed(view: GridView) -> bool:
    """Whether any part of a board shows."""
    return bool((view.presence[INNER] > 0).mean() > _GLIMPSE)


def is_grid(view: GridView | None) -> TypeGuard[GridView]:
    """Whether the view's points are those of some Go board."""
    if view is None:
        return False
    return bool(
        (view.presence[INNER] > 0).mean() >= _LEAST_SEEN
        and (view.presence[INNER] < -0.5).mean() <= _MOST_ABSENT
        and not is_misfit(view)
        and view.correction < 2 * SETTLED
    )


def is_misfit(view: GridView) -> bool:
    """Whether what is seen lies between the view's points."""
    return view.stray_share > MOST_STRAY or view.in_squares


def is_distinct(view: GridView) -> bool:
    """Whether the points are plain enough to believe in a board that was not seen before."""
    presence, stones = view.presence[INNER], view.at_stones[:, Layer.STONE] > 0.5
    return bool(presence[presence != 0].mean() >= _LEAST_PRESENCE or stones.mean() >= _LEAST_SEEN)


def flaws(view: GridView) -> float:
    return float((view.presence[INNER] < 0).mean()) + view.stray_share


def doubt(view: GridView) -> float:
    """Its flaws, and more if its edges are less than plain: for choosing between fits."""
    return flaws(view) + _UNCLEAR_EDGE * max(1 - float(view.edges.leads.min()) / _FULL_LEAD, 0)


def is_flawless(view: GridView) -> bool:
    """Whether the fit is so good that no other could be better."""
    return flaws(view) < FEW_FLAWS


def has_edges(view: GridView) -> bool:
    """Whether all four outer lines are there, and in the picture."""
    in_picture = min(np.rot90(view.in_picture, turns)[0].mean() for turns in range(4))
    return bool(view.edges.outer.min() > _NO_LINE and in_picture >= _LEAST_SEEN)


def is_whole(view: GridView) -> bool:
    """Whether the board ends where the view does, so that it cannot be a line to one side."""
    ends = view.edges.leads.min() >= CLEAR_LEAD and not view.edges.goes_on
    return ends and has_edges(view) and flaws(view) < _MOST_FLAWS


def may_state_points(view: GridView, covered: bool) -> bool:
    """A grid that lies on no lines can pass for a covered board, so that needs a sound fit."""
    return is_grid(view) and not has_slipped(view) if covered else not is_misfit(view)


def has_slipped(view: GridView) -> bool:
    """Whether there is evidence against the view, as distinct from too little for it."""
    shifted = view.edges.leads.min() <= -CLEAR_LEAD and not view.edges.goes_on
    return shifted or is_misfit(view) or not has_edges(view)
