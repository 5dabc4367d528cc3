"""Connections to webcams and streams, through OpenCV."""

from pathlib import Path
from typing import cast

import cv2

from vision.live.capture import CannotConnect, Shot
from vision.live.source import SourceStatus
from vision.values import Image

WEBCAM_SIZE = (1280, 720)
"""Pixels asked of a webcam. Most give 640×480 unasked, which leaves few for each point."""

OPEN_TIMEOUT_MS = 8000
"""FFmpeg studies several frames before it gives the first, which takes long on a slow stream."""

READ_TIMEOUT_MS = 3000
"""Silence after which a stream is opened afresh. OpenCV would otherwise wait 30 s."""

_MOTION_JPEG = cv2.VideoWriter.fourcc(*"MJPG")


class Device:
    """An open `cv2.VideoCapture`, as a `Connection`."""

    def __init__(self, capture: cv2.VideoCapture, *, stamped: bool) -> None:
        self._capture = capture
        self._stamped = stamped

    def grab(self) -> bool:
        return self._capture.grab()

    def retrieve(self) -> Shot | None:
        decoded, image = self._capture.retrieve()
        if not decoded:
            return None
        stamp = self._capture.get(cv2.CAP_PROP_POS_MSEC) / 1000 if self._stamped else 0.0
        # OpenCV gives 0 for a frame that has no time.
        return Shot(cast(Image, image), stamp if stamp > 0 else None)

    def close(self) -> None:
        self._capture.release()


def connect_webcam(number: int) -> Device:
    capture = cv2.VideoCapture(number)
    if not capture.isOpened():
        # Only Linux lets us see that a camera which will not open is there all the same.
        present = Path(f"/dev/video{number}").exists()
        raise CannotConnect(SourceStatus.BUSY if present else SourceStatus.UNPLUGGED)
    capture.set(cv2.CAP_PROP_FRAME_WIDTH, WEBCAM_SIZE[0])
    capture.set(cv2.CAP_PROP_FRAME_HEIGHT, WEBCAM_SIZE[1])
    return Device(capture, stamped=False)


def connect_stream(url: str) -> Device:
    timeouts = [
        *(cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, OPEN_TIMEOUT_MS),
        *(cv2.CAP_PROP_READ_TIMEOUT_MSEC, READ_TIMEOUT_MS),
    ]
    capture = cv2.VideoCapture(url, cv2.CAP_FFMPEG, timeouts)
    if not capture.isOpened():
        raise CannotConnect(SourceStatus.UNREACHABLE)
    # Motion JPEG and bare H.264 over TCP carry no times: FFmpeg makes some up, 25 a second.
    is_bare = url.startswith("tcp:") or int(capture.get(cv2.CAP_PROP_FOURCC)) == _MOTION_JPEG
    return Device(capture, stamped=not is_bare)
