"""What is measured at each point of a board that has been found."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from vision.grid.view import MARGIN, GridView
from vision.net import CELL, LOG_LEVELS, Layer
from vision.points.cover import hidden_points, seems_hidden
from vision.points.evidence import burnt_out, colours_of, evidence
from vision.points.stating import stated_points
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
    """What this and the next two leave of 1 is the chance of a hand, a coloured stone or glare."""
    CHANCE_BLACK = 6
    CHANCE_WHITE = 7
    UNREADABLE = 8
    """1 if the point is hidden, or a stone lies between it and another. Its chances are then 0."""
    STATED = 9
    """1 if the likeliest of the three answers is sure enough to state."""


CHANCES = np.s_[Feature.CHANCE_EMPTY : Feature.CHANCE_WHITE + 1]

_PLAIN = 0.9
"""The chance of one answer that outweighs a sign of a fingertip, or of a stone between points."""

_NO_DOUBT = 0.07
"""The first net's chances of a mistake, added up over a board that needs no more weighing."""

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
    answers = chances[:, :3].copy()
    is_unclear = (answers.max(axis=1) < _PLAIN).reshape(view.size, view.size)
    hidden = hidden_points(view, covered) | seems_hidden(view) & is_unclear
    crooked = view.crooked & is_unclear & ~hidden
    unreadable = (hidden | crooked).ravel()
    answers[unreadable] = 0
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
        stated_points(answers, chances[:, 3], is_glaring, covered),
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
