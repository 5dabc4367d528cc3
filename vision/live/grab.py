"""One good picture from a live camera."""

import logging
import time

from vision.live.causes import cause_of
from vision.live.source import Source, SourceError, SourceStatus
from vision.live.sources import open_source
from vision.values import Image

SETTLE_SECONDS = 1.5
"""Time for a camera that has just started to find its exposure and focus."""

GIVE_UP_SECONDS = 12.0
"""A slow stream takes eight seconds to give its first picture."""

PERMISSION_SECONDS = 30.0
"""Time to find the system's question about the camera, and answer it."""

_POLL_SECONDS = 0.1

_log = logging.getLogger(__name__)


def grab_frame(source: str) -> Image:
    """A picture from a webcam number or stream URL, once it has settled. Raises `SourceError`."""
    camera = open_source(source)
    try:
        image = _settled_picture(camera)
        if image is None and camera.status is SourceStatus.NOT_ALLOWED:
            _log.warning("Waiting: %s.", cause_of(camera.status))
            deadline = time.monotonic() + PERMISSION_SECONDS
            while camera.status is SourceStatus.NOT_ALLOWED and time.monotonic() < deadline:
                time.sleep(_POLL_SECONDS)
            image = _settled_picture(camera)
        if image is None:
            cause = cause_of(camera.status) or "the camera gives no picture"
            raise SourceError(f"camera {camera.name}: {cause}")
        return image
    finally:
        camera.stop()


def _settled_picture(camera: Source) -> Image | None:
    deadline = time.monotonic() + GIVE_UP_SECONDS
    first = last = None
    while time.monotonic() < deadline and cause_of(camera.status) is None:
        last = camera.take(_POLL_SECONDS) or last
        first = first or last
        if first and last and last.time - first.time >= SETTLE_SECONDS:
            break
    return None if last is None else last.image
