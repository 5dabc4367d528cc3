"""Which points of a board are sure enough to state.

A point's *risk* is the chance that its likeliest answer is wrong. One wrong point spoils a whole
reading, so the risks are added up over the board, and the sum is what is limited. Every limit here
is for 81 points, and a larger board is allowed more in proportion.
"""

import numpy as np
from numpy.typing import NDArray

from vision.values import Floats

LEAST_STATED = 0.85
"""The chance below which a point is `?`, however clear the rest of the board is."""

_CLEAR_RISK = 0.08
"""The sum up to which a board is clear."""

_UNCLEAR_RISK = 0.01
"""The sum allowed to the points that are stated of an unclear board. Such a board waits for a
better picture anyway, so little is lost by more doubt."""

_NO_RISK = 0.001
"""A risk so small is left out of that sum, or the plainest points of a board would use it up."""

_MOST_DOUBTS = 16
_POOR_RISK = 0.001
"""With more doubts than that, the picture is so poor that nearly sure answers are often wrong.
Every risk then counts, and this is the sum allowed. The referee cannot use such a board anyway."""

_HARM_OF_OTHER = 0.25
"""Where a reading is not sure anyway, the chance of a hand or a thing at a point counts for only
this much. A point that a finger touches, and that still looks plain, mostly is as it looks."""


def stated_points(
    chances: Floats, of_other: Floats, is_glaring: NDArray[np.bool_], covered: bool
) -> NDArray[np.bool_]:
    """`chances` are of bare, black and white at each point, and `of_other` of anything else.

    A glaring point is stated only on a clear board.
    """
    risks = 1 - chances.max(axis=1)
    lesser = np.where(risks < 0.5, risks - (1 - _HARM_OF_OTHER) * of_other, 1)
    risks = lesser if covered else risks
    is_likely, scale = risks <= 1 - LEAST_STATED, 81 / len(risks)
    # A hidden point or a stone of another colour is no sign of a poor picture.
    counted = chances.sum(axis=1) > 0.5
    if is_likely[counted].all() and risks[counted].sum() * scale <= _CLEAR_RISK:
        return np.asarray(is_likely)
    lesser = np.where(is_likely & ~is_glaring, lesser, np.inf)
    stated = _surest(np.where(lesser > _NO_RISK, lesser, 0) * scale, _UNCLEAR_RISK)
    if (counted & ~stated).sum() * scale > _MOST_DOUBTS:
        stated = _surest(lesser * scale, _POOR_RISK)
    return stated


def _surest(risks: NDArray[np.floating], limit: float) -> NDArray[np.bool_]:
    """As many points as can be taken, the surest first, before their risks pass the limit."""
    order = np.argsort(risks)
    taken = np.empty(len(risks), bool)
    taken[order] = np.cumsum(risks[order]) <= limit
    return taken
