"""What is measured at each point of a board that has been found."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from vision.grid.view import MARGIN, GridView
from vision.net import CELL, LOG_LEVELS, Layer
from vision.points.cover import hidden_points, seems_hidden
from vision.points.evidence import burnt_out, colours_of, evidence
from vision.points.weigher import Weigher
from vision.values import Floats, Image


class Feature(IntEnum):
    """The columns of `Reading.features`. Profiles store some by name, so meanings must stay."""

    EMPTY = 0
    """The heat of a crossing."""
    STONE = 1
    """The heat of a stone of any colour."""
    BRIGHTNESS = 2
    """The log of the ratio to the whole board's."""
    REDNESS = 3
    """The log of the ratio of red to green."""
    BLUENESS = 4
    CHANCE_EMPTY = 5
    CHANCE_BLACK = 6
    CHANCE_WHITE = 7
    CHANCE_OTHER = 8
    """Of a hand, a thing, or a stone that is not known to be black or white."""
    UNREADABLE = 9
    """1 if the point is hidden, or a stone lies between it and another. Its chances are then 0."""
    GLARING = 10
    """1 if the point seems bare, but is so white that a white stone could look the same."""


CHANCES = np.s_[Feature.CHANCE_EMPTY : Feature.CHANCE_OTHER + 1]

_PLAIN = 0.9
"""The chance of one answer that outweighs a sign of a fingertip, or of a stone between points."""

_NO_DOUBT = 0.07
"""The first net's chances of a mistake, added up over a board that needs no more weighing."""

_MOST_OF_ONE_COLOUR = 0.55
"""The share of the points. No game has more, but red and green stones can both look black."""

_NEARLY_WHITE = 250
"""Of 255, as the mean over a point."""


@dataclass(frozen=True, eq=False)
class Measurement:
    features: Floats
    """Points, in reading order, × features."""
    crooked: NDArray[np.bool_]
    """Size × size: the points with a stone between them and the next."""


def measure(view: GridView, closer: Floats, weigher: Weigher, covered: bool) -> Measurement:
    """`closer` has the close-up net's answers, and `covered` is whether a hand is in the way."""
    colours = colours_of(view)
    chances = view.answers
    if covered or not _is_beyond_doubt(view, closer):
        chances = weigher.chances(evidence(view, closer, colours, covered))
    answers = chances.copy()
    is_unclear = (answers[:, :3].max(axis=1) < _PLAIN).reshape(view.size, view.size)
    hidden = hidden_points(view, covered) | seems_hidden(view) & is_unclear
    crooked = view.crooked & is_unclear & ~hidden
    unreadable = (hidden | crooked).ravel()
    answers[unreadable] = 0
    for colour in (1, 2):
        if (answers[:, colour] > 0.5).mean() > _MOST_OF_ONE_COLOUR:
            answers[:, 3] += answers[:, colour]
            answers[:, colour] = 0
    # A white stone may lie in the glare unseen, however many such points prove to be empty.
    answers[burnt_out(view), 0] = 0
    # JPEG's ripples can pass for a crossing on a patch that is nearly white.
    is_glaring = (colours.min(axis=1) >= _NEARLY_WHITE) & (answers.argmax(axis=1) == 0)
    columns = [
        view.at_points[:, Layer.EMPTY],
        view.at_stones[:, Layer.STONE],
        _relative_colours(view, colours),
        answers,
        unreadable,
        is_glaring,
    ]
    return Measurement(np.column_stack(columns).astype(np.float32), crooked)


def _is_beyond_doubt(view: GridView, closer: Floats) -> bool:
    """Whether no point needed a close-up, as is common at a well-lit table."""
    doubts = 1 - view.answers[:, :3].max(axis=1)
    return bool(np.array_equal(closer, view.answers) and doubts.sum() <= _NO_DOUBT)


def _relative_colours(view: GridView, colours: Image) -> Floats:
    blue, green, red = LOG_LEVELS[colours].T
    board = np.s_[MARGIN : MARGIN + (view.size - 1) * CELL : 3]
    brightness = (blue + green + red) / 3 - LOG_LEVELS[view.picture[board, board]].mean()
    return np.column_stack([brightness, red - green, blue - green])
