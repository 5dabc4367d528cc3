"""An open `cv2.VideoCapture`, as a `Connection`."""

import time
from typing import cast

import cv2

from vision.live.capture import Shot
from vision.values import Image

_POLL_SECONDS = 0.1
"""The pause between tries for a first frame, since some drivers refuse without waiting."""


class Device:
    """`start_seconds` is how long the camera may take over its first frame."""

    def __init__(
        self, capture: cv2.VideoCapture, *, stamped: bool, noisy: bool, start_seconds: float = 0.0
    ) -> None:
        self._capture = capture
        self._stamped = stamped
        self._noisy = noisy
        self._starting_until = time.monotonic() + start_seconds

    def grab(self) -> bool:
        while not self._capture.grab():
            if time.monotonic() >= self._starting_until:
                return False
            time.sleep(_POLL_SECONDS)
        self._starting_until = 0.0
        return True

    def retrieve(self) -> Shot | None:
        decoded, image = self._capture.retrieve()
        if not decoded:
            return None
        stamp = self._capture.get(cv2.CAP_PROP_POS_MSEC) / 1000 if self._stamped else 0.0
        # OpenCV gives 0 for a frame that has no time.
        return Shot(cast(Image, image), stamp if stamp > 0 else None, self._noisy)

    def close(self) -> None:
        self._capture.release()
