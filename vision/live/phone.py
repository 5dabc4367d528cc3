"""A source whose pictures are pushed to us by a phone's browser."""

import time
from collections import deque

from vision.live.slot import Slot
from vision.live.source import SourceKind, SourceStatus
from vision.live.watchdog import Watchdog
from vision.values import Frame, Image

MAX_FRAMES_A_SECOND = 30
"""Three times what our own page sends."""


class Phone:
    kind = SourceKind.PHONE
    name = "phone"

    def __init__(self) -> None:
        self._slot = Slot()
        self._watchdog = Watchdog()
        self._takes_photos = False
        self._arrivals: deque[float] = deque(maxlen=MAX_FRAMES_A_SECOND)

    @property
    def status(self) -> SourceStatus:
        if self._takes_photos:
            return SourceStatus.PHOTOS
        return self._watchdog.status(time.monotonic()) or SourceStatus.WAITING

    def push(self, image: Image) -> bool:
        """Offer a frame of the phone's stream. False means that it came too fast."""
        now = time.monotonic()
        if len(self._arrivals) == MAX_FRAMES_A_SECOND and now - self._arrivals[0] < 1:
            return False
        self._arrivals.append(now)
        self._watchdog.feed(image, now)
        self._takes_photos = False
        self._slot.put(Frame(image, now))
        return True

    def note_photo(self) -> None:
        """The phone is in photo mode, so the silence until its next picture is no fault."""
        self._takes_photos = True

    def take(self, timeout: float) -> Frame | None:
        return self._slot.take(timeout)

    def stop(self) -> None:
        self._slot.close()
