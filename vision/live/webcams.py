"""Finds this computer's webcams."""

from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass

import cv2

from vision.live.capture import CannotConnect
from vision.live.devices import connect_webcam
from vision.values import Image

WEBCAM_NUMBERS = range(8)
"""OpenCV cannot list cameras, so we try each number. On Linux every webcam takes up two."""

WARM_UP_FRAMES = 5
"""A webcam's first frames are often black."""


@dataclass(frozen=True, eq=False)
class Webcam:
    number: int
    preview: Image


def find_webcams(skip: Collection[int] = ()) -> list[Webcam]:
    """Every webcam that gives a picture. Skip one that is in use, or it may be disturbed."""
    return list(_working(skip))


def first_webcam() -> int | None:
    return next((webcam.number for webcam in _working(())), None)


def ask_permission(number: int) -> None:
    """Open a webcam and let it go. macOS shows its prompt only if the main thread does this."""
    with suppress(CannotConnect):
        connect_webcam(number).close()


def _working(skip: Collection[int]) -> Iterator[Webcam]:
    for number in WEBCAM_NUMBERS:
        if number not in skip and (preview := _preview(number)) is not None:
            yield Webcam(number, preview)


def _preview(number: int) -> Image | None:
    with suppress(CannotConnect, cv2.error), closing(connect_webcam(number)) as device:
        if all(device.grab() for _ in range(WARM_UP_FRAMES)) and (shot := device.retrieve()):
            return shot.image
    return None
