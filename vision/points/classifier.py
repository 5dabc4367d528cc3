"""The final mark for each point: the model's, unless calibration has seen it fail on one alike."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from vision.points.measurement import CHANCES, Feature
from vision.points.stating import is_clear
from vision.values import Floats

Marks = NDArray[np.str_]

LOOK = (Feature.EMPTY, Feature.STONE, Feature.BRIGHTNESS, Feature.REDNESS, Feature.BLUENESS)
"""The features that lessons compare. They mean the same under any model, so lessons outlive one."""

NOISE = 0.1
"""The distance between two looks at one stone, in another frame or on another point."""

_FAMILIAR = 0.75
_ALIKE = 0.4
"""Distances between looks, within which an example may settle a doubt, and reverse a sure call."""

_RIVAL_RATIO = 2
"""An example counts only if every example of another mark is this many times further away."""


def default_call(features: Floats) -> Marks:
    """The model's own mark for each row of features."""
    return np.where(features[:, Feature.STATED] > 0, _likeliest(features), "?")


def _likeliest(features: Floats) -> Marks:
    return np.asarray(np.array(list(".XO"))[features[:, CHANCES].argmax(axis=1)])


@dataclass(frozen=True, eq=False)
class Lessons:
    """Example points of one board and its stones, whose true marks are known."""

    looks: Floats
    """Examples × `LOOK`."""
    marks: Marks
    calls: Marks
    """What the model made of each example."""
    model: str
    """The hash of the model that made the latest of those calls."""

    def distances(self, features: Floats) -> Floats:
        """Rows of features × examples."""
        return np.asarray(np.linalg.norm(features[:, None, LOOK] - self.looks, axis=2), np.float32)


@dataclass(frozen=True, eq=False)
class Classifier:
    """Calibration overrides only the mistakes that it has seen, so it cannot spoil a good set."""

    lessons: Lessons | None = None

    def call(self, features: Floats, slack: float = 0) -> Marks:
        """The mark for each row of features. `slack` is how much its look may yet change."""
        marks, lessons = default_call(features), self.lessons
        if lessons is None or (lessons.calls == lessons.marks).all():
            return marks
        distances = lessons.distances(features)
        taught = lessons.marks[distances.argmin(axis=1)]
        agrees = lessons.marks == taught[:, None]
        rival = distances.min(axis=1, where=~agrees, initial=np.inf)
        # The model must have made the same mistake on the example, unless the two look identical.
        reach = np.where(lessons.calls == marks[:, None], _ALIKE, 2 * NOISE)
        reach[marks == "?"] = _FAMILIAR
        precedents = agrees & (lessons.calls != lessons.marks) & (distances < reach)
        nearest = np.where(agrees, distances, np.inf).min(axis=1) + slack
        clear = _RIVAL_RATIO * nearest + NOISE < rival
        readable = features[:, Feature.UNREADABLE] == 0
        settled = precedents.any(axis=1) & clear & readable
        # Unusual stones make a whole board unclear to the model. Without them it may be clear.
        risks = 1 - features[~settled][:, CHANCES].max(axis=1)
        if settled.any() and is_clear(risks, len(features)):
            marks = _likeliest(features)
        return np.where(settled, taught, marks)
