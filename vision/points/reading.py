"""Say what stands on each point of a board that has been found."""

from functools import cached_property

import numpy as np

from vision import geometry
from vision.grid.view import GridView, look_again
from vision.model import Model, shipped_model
from vision.net import Net
from vision.points.classifier import Classifier
from vision.points.measurement import CHANCES, measure
from vision.values import Image, Reading

_BEYOND_DOUBT = 0.995
"""A board with a point less likely than this is looked at again from all sides."""

_A_FINGER = 6
"""Points. With more of them hidden no move will be taken, so one look will do."""


class PointReader:
    """Each thread needs its own."""

    def __init__(self, classifier: Classifier | None = None, model: Model | None = None) -> None:
        self.classifier = classifier or Classifier()
        self.model = model or shipped_model()

    @cached_property
    def net(self) -> Net:
        return Net(self.model.net)

    def read(self, image: Image, view: GridView) -> Reading:
        """The board that `view` shows, the same way up as the view."""
        size, measured = view.size, measure(view, self.model)
        doubtful = measured.features[:, CHANCES].max(axis=1).min() < _BEYOND_DOUBT
        worth_it = measured.hidden.sum() <= _A_FINGER
        if doubtful and worth_it and geometry.is_plausible(view.grid, size):
            view = look_again(self.net, image, view)
            measured = measure(view, self.model)
        marks = self.classifier.call(measured.features).reshape(size, size)
        crooked = np.argwhere(view.crooked & ~measured.hidden).tolist()
        return Reading(
            rows=tuple("".join(row) for row in marks),
            corners=geometry.corners_of(view.grid, size),
            covered=measured.covered,
            crooked=tuple((row, column) for row, column in crooked),
            features=measured.features.reshape(size, size, -1),
        )
