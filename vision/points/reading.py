"""Say what stands on each point of a board that has been found."""

from functools import cached_property

import numpy as np

from vision import geometry
from vision.grid.view import GridView
from vision.model import Model, shipped_model
from vision.net import Net
from vision.points.classifier import Classifier
from vision.points.close_ups import CloseUpNet
from vision.points.cover import is_covered
from vision.points.measurement import measure
from vision.points.second_look import with_second_look
from vision.values import Image, Reading


class PointReader:
    """Each thread needs its own."""

    def __init__(self, classifier: Classifier | None = None, model: Model | None = None) -> None:
        self.classifier = classifier or Classifier()
        self.model = model or shipped_model()

    @cached_property
    def net(self) -> Net:
        return Net(self.model.net)

    @cached_property
    def _close_up_net(self) -> CloseUpNet:
        return CloseUpNet(self.model.close_up_net)

    def read(self, image: Image, view: GridView) -> Reading:
        """The board that `view` shows, the same way up as the view."""
        size, covered = view.size, is_covered(view)
        view = with_second_look(self.net, view)
        closer = self._close_up_net.answers(image, view, covered)
        measured = measure(view, closer, self.model.weigher, covered)
        marks = self.classifier.call(measured.features, covered).reshape(size, size)
        crooked = np.argwhere(measured.crooked).tolist()
        return Reading(
            rows=tuple("".join(row) for row in marks),
            corners=geometry.corners_of(view.grid, size),
            covered=covered,
            crooked=tuple((row, column) for row, column in crooked),
            features=measured.features.reshape(size, size, -1),
        )
