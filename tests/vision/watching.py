"""A camera that shows still pictures to a watcher."""

import cv2

from vision.values import Frame
from vision.watcher import Watcher


class Camera:
    """Shows a watcher ten frames a second."""

    def __init__(self, expected=None, **options):
        self.watcher, self.frames, self.last = Watcher(**options), 0, None
        self.watcher.expect(expected)

    def show(self, *images, seconds=0.9):
        """The boards read while the images are shown in rotation."""
        boards = []
        for step in range(round(seconds * 10)):
            self.last = self.watcher.see(Frame(images[step % len(images)], self.frames / 10))
            self.frames += 1
            if self.last.reading:
                boards.append(self.last.reading.rows)
        return boards


def moved(image, x=0, y=0, degrees=0):
    move = cv2.getRotationMatrix2D((320, 240), degrees, 0.9 if degrees else 1)
    move[:, 2] += x, y
    return cv2.warpAffine(image, move, image.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
