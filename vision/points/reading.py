"""Say what stands on each point of a board that has been found."""

from functools import cached_property

import numpy as np

from vision import geometry
from vision.grid.view import GridView, look
from vision.net import Net
from vision.points import doubts
from vision.points.classifier import Classifier, default_call
from vision.points.measurement import Feature, measure
from vision.values import Image, Reading

_BEYOND_DOUBT = 0.96
"""A board with a point less likely than this is looked at again from all sides."""

_A_FINGER = 6
"""Points. With more of them hidden no move will be taken, so one look will do."""


class PointReader:
    """Each thread needs its own."""

    def __init__(self, classifier: Classifier | None = None) -> None:
        self.classifier = classifier or Classifier()

    @cached_property
    def net(self) -> Net:
        return Net()

    def read(self, image: Image, view: GridView) -> Reading:
        """The board that `view` shows, the same way up as the view."""
        size, measured = view.size, measure(view)
        marks, chances = default_call(measured.features.reshape(size**2, -1))
        doubtful = (chances < _BEYOND_DOUBT) | (marks == "?") | view.crooked.ravel()
        worth_it = (measured.features[..., Feature.COVER] > doubts.HIDDEN).sum() <= _A_FINGER
        if doubtful.any() and worth_it and geometry.is_plausible(view.grid, size):
            view = look(self.net, image, view.grid, size, thorough=True)
            measured = measure(view)
        features, crooked = measured.features, view.crooked
        marks = self.classifier.call(features.reshape(size**2, -1)).reshape(size, size)
        hidden = doubts.hidden(measured, marks)
        marks[hidden | crooked | doubts.blank(features)] = "?"
        marks[doubts.maybe_shadows(features, marks)] = "?"
        return Reading(
            rows=tuple("".join(row) for row in marks),
            corners=geometry.corners_of(view.grid, size),
            covered=measured.covered,
            crooked=tuple((row, column) for row, column in np.argwhere(crooked & ~hidden).tolist()),
            features=features,
        )
