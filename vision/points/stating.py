"""Which points of a board are sure enough to state.

A point's *risk* is the chance that its likeliest answer is wrong. One wrong point spoils a whole
reading, so the risks are added up over the board, and the sum is what is limited.
"""

import numpy as np
from numpy.typing import NDArray

from vision.values import Floats

LEAST_STATED = 0.85
"""The chance below which a point is `?`, however clear the rest of the board is."""

_CLEAR_RISK = 0.1
"""The sum up to which a board is clear. A larger board is allowed as much for each 81 points."""

_UNCLEAR_RISK = 0.01
"""The sum allowed to the points that are stated of an unclear board. Such a board waits for a
better picture anyway, so little is lost by more doubt."""

_NO_RISK = 0.001
"""A risk so small is left out of that sum, or the plainest points of a board would use it up."""

_HARM_OF_OTHER = 0.25
"""Where a reading is not sure anyway, the chance of a hand or a thing at a point counts for only
this much. A point that a finger touches, and that still looks plain, mostly is as it looks."""


def is_clear(risks: Floats, points: int) -> bool:
    """Whether all these risks may be taken, on a board of so many points."""
    return bool((risks <= 1 - LEAST_STATED).all() and risks.sum() * 81 / points <= _CLEAR_RISK)


def stated_points(
    chances: Floats, of_other: Floats, is_glaring: NDArray[np.bool_], covered: bool
) -> NDArray[np.bool_]:
    """`chances` are of bare, black and white at each point, and `of_other` of anything else.

    A glaring point is stated only on a clear board.
    """
    risks = 1 - chances.max(axis=1)
    lesser = np.where(risks < 0.5, risks - (1 - _HARM_OF_OTHER) * of_other, 1)
    risks = lesser if covered else risks
    possible, scale = risks <= 1 - LEAST_STATED, 81 / len(risks)
    # A hidden point or a stone of another colour is no sign of a poor picture.
    counted = chances.sum(axis=1) > 0.5
    if is_clear(risks[counted], len(risks)):
        return np.asarray(possible)
    lesser = np.where(possible & ~is_glaring, lesser * (lesser > _NO_RISK) * scale, 1)
    surest_first = np.argsort(lesser)
    stated = np.empty(len(lesser), bool)
    stated[surest_first] = np.cumsum(lesser[surest_first]) <= _UNCLEAR_RISK
    return stated
