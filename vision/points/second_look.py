"""Ask the first net again about a board that it finds hard, with the picture upside down.

The net is not symmetrical, so the two looks seldom slip at the same point.
"""

from dataclasses import replace

import numpy as np

from vision.grid.view import GridView
from vision.net import Layer, Net

_HARD = 0.3
"""The first net's chances of a mistake, added up over 81 points, that call for a second look."""


def total_doubt(view: GridView) -> float:
    """The first net's chances of a mistake, added up for every 81 points."""
    return float((1 - view.answers.max(axis=1)).mean() * 81)


def with_second_look(net: Net, view: GridView) -> GridView:
    """The view with the mean answers of two looks, or the view itself if one look is enough."""
    if total_doubt(view) <= _HARD:
        return view
    heat = net.heat(np.ascontiguousarray(view.picture[::-1, ::-1]))
    again = heat.at(len(view.picture) - 1 - view.stone_spots)
    at_stones, answers = view.at_stones.copy(), np.s_[:, Layer.IS_BARE :]
    at_stones[answers] = (at_stones[answers] + again[answers]) / 2
    return replace(view, at_stones=at_stones)
