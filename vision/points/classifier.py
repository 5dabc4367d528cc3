"""The final mark for each point: the model's, unless calibration has seen it fail on one alike."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from vision.points.measurement import CHANCES, Feature
from vision.points.stating import stated_points
from vision.values import Floats

Marks = NDArray[np.str_]

LOOK = (Feature.EMPTY, Feature.STONE, Feature.BRIGHTNESS, Feature.REDNESS, Feature.BLUENESS)
"""The features that lessons compare. They mean the same under any model, so lessons outlive one."""

NOISE = 0.1
"""The distance between two looks at one stone, in another frame or on another point."""

_FAMILIAR = 0.75
"""The distance between looks within which an example may settle a doubt."""

_ALIKE = 0.4
"""The distance within which it counts as evidence, and may correct a stone's colour."""

_SURE = 0.99
"""The model's chance for a colour, below which that colour is in doubt."""

_SUPPORT = 4
"""How much an example multiplies the odds of its own mark."""

_RIVAL_RATIO = 2
"""An example counts only if every example of another mark is this many times further away."""

_MARKS = np.array(list(".XO"))
_BARE, _BLACK, _WHITE, _OTHER = range(4)
"""The places of the chances in `CHANCES`."""


@dataclass(frozen=True, eq=False)
class Lessons:
    """Example points of one board and its stones, whose true marks are known."""

    looks: Floats
    """Examples × `LOOK`."""
    marks: Marks
    calls: Marks
    """What the model took each example for. `?` is a doubt, with no leaning to a wrong mark."""
    model: str
    """The hash of the model that made the latest of those calls."""

    def distances(self, features: Floats) -> Floats:
        """Rows of features × examples."""
        return np.asarray(np.linalg.norm(features[:, None, LOOK] - self.looks, axis=2), np.float32)


@dataclass(frozen=True, eq=False)
class Classifier:
    """Calibration overrides only the mistakes that it has seen, so it cannot spoil a good set."""

    lessons: Lessons | None = None

    def call(self, features: Floats, covered: bool = False, slack: float = 0) -> Marks:
        """The mark for each point of a board, given the features of them all.

        `covered` is whether a hand is in the way, and `slack` how much a look may yet change.
        """
        chances = features[:, CHANCES]
        if self.lessons and (self.lessons.calls != self.lessons.marks).any():
            chances = _taught_chances(self.lessons, features, slack)
        is_glaring = features[:, Feature.GLARING] > 0
        stated = stated_points(chances[:, :3], chances[:, 3], is_glaring, covered)
        return np.where(stated, _MARKS[chances[:, :3].argmax(axis=1)], "?")


def leanings(features: Floats) -> Marks:
    """The mark that the model thinks likelier than not at each point, or `?` if there is none."""
    chances = features[:, CHANCES][:, :3]
    return np.where(chances.max(axis=1) > 0.5, _MARKS[chances.argmax(axis=1)], "?")


def _taught_chances(lessons: Lessons, features: Floats, slack: float) -> Floats:
    """The model's chances, changed at the points that look like examples on which it failed."""
    distances, leaning = lessons.distances(features), leanings(features)
    taught = lessons.marks[distances.argmin(axis=1)]
    agrees = lessons.marks == taught[:, None]
    rival = distances.min(axis=1, where=~agrees, initial=np.inf)
    is_distinct = _RIVAL_RATIO * (distances.min(axis=1) + slack) + NOISE < rival
    is_teachable = is_distinct & (features[:, Feature.UNREADABLE] == 0)
    failures = agrees & (lessons.calls != lessons.marks) & is_teachable[:, None]
    same_mistakes = failures & (lessons.calls == leaning[:, None]) & (lessons.calls != "?")
    to_failure, to_same_mistake = (
        distances.min(axis=1, where=examples, initial=np.inf)
        for examples in (failures, same_mistakes)
    )
    chances = features[:, CHANCES].copy()
    for point in np.flatnonzero(to_failure < _FAMILIAR):
        answer = ".XO".index(taught[point])
        chances[point] = _revised(chances[point], answer, to_failure[point], to_same_mistake[point])
    return chances


def _revised(chances: Floats, answer: int, to_failure: float, to_same_mistake: float) -> Floats:
    """One point's chances, given that examples like it were `answer`, an index into the chances.

    The distances are to the nearest example on which the model failed, and to the nearest that it
    mistook for what it takes this point for. Examples know a set's colours well, but the model
    knows better whether there is a stone at all.
    """
    certain: Floats = np.eye(4, dtype=np.float32)[answer]
    is_stone = answer != _BARE
    is_about_colour = is_stone and chances.argmax() != _BARE
    if to_same_mistake < (_ALIKE if is_about_colour else 2 * NOISE):
        return certain
    # What the model could not name is what the examples are, and so is a stone of doubtful colour.
    replaced = [_OTHER] if is_stone or to_failure < _ALIKE else []
    if is_stone and chances[[_BLACK, _WHITE]].max() < _SURE:
        replaced += [_BLACK, _WHITE]
    revised = chances.copy()
    revised[replaced] = 0
    revised[answer] += chances[replaced].sum()
    if to_failure < NOISE and revised[answer] > 0.5:
        return certain
    if to_failure < _ALIKE and revised[answer] > 0:
        revised[answer] *= _SUPPORT
        revised *= chances.sum() / revised.sum()
    return revised
