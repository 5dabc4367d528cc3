"""Read the position in one picture."""

from vision import geometry
from vision.grid import finder
from vision.grid.orientation import aligned, resembles, upright
from vision.grid.view import INNER
from vision.points.classifier import Classifier
from vision.points.measurement import measure
from vision.points.reading import PointReader
from vision.values import Corners, Image, NoBoard, Reading, Rows

_GLIMPSE = 0.15
"""The share of its points that must show round a hand for the board to be there still."""


class Reader:
    """Finds and reads boards. Each thread needs its own."""

    def __init__(self, classifier: Classifier | None = None) -> None:
        self.points = PointReader(classifier)

    def read(
        self, image: Image, size: int = 9, corners: Corners | None = None
    ) -> Reading | NoBoard:
        """The board, with the side nearest the top of the picture as its top.

        `corners`, in any order, say roughly where its corner points are.
        """
        if corners is None:
            view = finder.find(self.points.net, image, size)
        else:
            grid = geometry.grid_from(geometry.in_turn(corners), size)
            view = finder.snap(self.points.net, image, grid, size) or NoBoard.NOT_FOUND
        return view if isinstance(view, NoBoard) else upright(self.points.read(image, view))

    def follow(
        self, image: Image, corners: Corners | None, known: Rows | None
    ) -> Reading | NoBoard:
        """The 9×9 board that was last seen at `corners`, holding about the `known` position."""
        tracked = None
        if corners:
            view = finder.settle(self.points.net, image, geometry.grid_from(corners, 9), 9)
            if view and measure(view).covered and (view.presence[INNER] > 0).mean() > _GLIMPSE:
                tracked = self.points.read(image, view)
                # Bare table can pass for a sleeve, when it lies where the board used to be.
                if not finder.has_slipped(view):
                    return tracked
            elif finder.is_grid(view):
                tracked = self.points.read(image, view)
                if finder.is_whole(view) and finder.is_flawless(view):
                    return tracked
                # On part of a larger board, or in poor light, the stones show if it has slipped.
                if known and resembles(aligned(tracked, known).rows, known):
                    return tracked
        found = finder.find(self.points.net, image, 9, known)
        if not isinstance(found, NoBoard):
            return upright(self.points.read(image, found))
        larger = found in (NoBoard.SIZE_13, NoBoard.SIZE_19, NoBoard.TOO_LARGE)
        return tracked if tracked and (larger or tracked.covered) else found
