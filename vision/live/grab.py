"""One good picture from a live camera."""

import time

from vision.live.source import SourceError, SourceStatus
from vision.live.sources import open_source
from vision.values import Image

SETTLE_SECONDS = 1.5
"""Time for a camera that has just started to find its exposure and focus."""

GIVE_UP_SECONDS = 10.0
"""Some webcams take several seconds to give their first picture."""

_CAUSES = {
    SourceStatus.UNPLUGGED: "no such camera is plugged in",
    SourceStatus.BUSY: "the camera is in use by another program, or we are not allowed to use it",
    SourceStatus.UNREACHABLE: "no video stream answers at this address",
    SourceStatus.FAILED: "the camera's driver failed",
}


def grab_frame(source: str) -> Image:
    """A picture from a webcam number or stream URL, once it has settled. Raises `SourceError`."""
    camera = open_source(source)
    deadline = time.monotonic() + GIVE_UP_SECONDS
    first = last = None
    try:
        while time.monotonic() < deadline and camera.status not in _CAUSES:
            last = camera.take(timeout=0.1) or last
            first = first or last
            if first and last and last.time - first.time >= SETTLE_SECONDS:
                break
        if last is None:
            cause = _CAUSES.get(camera.status, "the camera gives no picture")
            raise SourceError(f"camera {camera.name}: {cause}")
        return last.image
    finally:
        camera.stop()
