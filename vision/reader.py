"""Read the position in one picture."""

from functools import cached_property

import numpy as np

from vision import geometry
from vision.grid import finder
from vision.grid.orientation import aligned, resembles, upright
from vision.net import Net
from vision.points import doubts
from vision.points.classifier import Classifier, default_call
from vision.points.measurement import INNER, Feature, Measurement, look
from vision.values import Corners, Image, NoBoard, Reading, Rows

_BEYOND_DOUBT = 0.96
"""A board with a point less likely than this is looked at again from all sides."""

_A_FINGER = 6
"""Points. With more of them hidden no move will be taken, so one look will do."""

_GLIMPSE = 0.15
"""The share of its points that must show round a hand for the board to be there still."""


class Reader:
    """Finds and reads boards. Each thread needs its own."""

    def __init__(self, classifier: Classifier | None = None) -> None:
        self.classifier = classifier or Classifier()

    @cached_property
    def _net(self) -> Net:
        return Net()

    def read(
        self, image: Image, size: int = 9, corners: Corners | None = None
    ) -> Reading | NoBoard:
        """The board, with the side nearest the top of the picture as its top.

        `corners`, in any order, say roughly where its corner points are.
        """
        if corners is None:
            view = finder.find(self._net, image, size)
        else:
            grid = geometry.grid_from(geometry.in_turn(corners), size)
            view = finder.snap(self._net, image, grid, size) or NoBoard.NOT_FOUND
        return view if isinstance(view, NoBoard) else upright(self._reading(image, view))

    def follow(
        self, image: Image, corners: Corners | None, known: Rows | None
    ) -> Reading | NoBoard:
        """The 9×9 board that was last seen at `corners`, holding about the `known` position."""
        tracked = None
        if corners:
            view = finder.settle(self._net, image, geometry.grid_from(corners, 9), 9)
            if view and view.covered and (view.presence[INNER] > 0).mean() > _GLIMPSE:
                tracked = self._reading(image, view)
                # Bare table can pass for a sleeve, when it lies where the board used to be.
                if not finder.has_slipped(view):
                    return tracked
            elif finder.is_grid(view):
                tracked = self._reading(image, view)
                if finder.is_whole(view) and finder.is_flawless(view):
                    return tracked
                # On part of a larger board, or in poor light, the stones show if it has slipped.
                if known and resembles(aligned(tracked, known).rows, known):
                    return tracked
        found = finder.find(self._net, image, 9, known)
        if not isinstance(found, NoBoard):
            return upright(self._reading(image, found))
        larger = found in (NoBoard.SIZE_13, NoBoard.SIZE_19, NoBoard.TOO_LARGE)
        return tracked if tracked and (larger or tracked.covered) else found

    def _reading(self, image: Image, view: Measurement) -> Reading:
        size = view.size
        marks, chances = default_call(view.features.reshape(size**2, -1))
        doubtful = (chances < _BEYOND_DOUBT) | (marks == "?") | view.crooked.ravel()
        worth_it = (view.features[..., Feature.COVER] > doubts.HIDDEN).sum() <= _A_FINGER
        if doubtful.any() and worth_it and geometry.is_plausible(view.grid, size):
            view = look(self._net, image, view.grid, size, thorough=True)
        features, crooked = view.features, view.crooked
        marks = self.classifier.call(features.reshape(size**2, -1)).reshape(size, size)
        hidden = doubts.hidden(view, marks)
        marks[hidden | crooked | doubts.blank(features)] = "?"
        marks[doubts.maybe_shadows(features, marks)] = "?"
        return Reading(
            rows=tuple("".join(row) for row in marks),
            corners=geometry.corners_of(view.grid, size),
            covered=view.covered,
            crooked=tuple((row, column) for row, column in np.argwhere(crooked & ~hidden).tolist()),
            features=features,
        )
