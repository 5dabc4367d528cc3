"""Tells a dead camera from one that looks at a quiet board."""

import threading
import zlib
from collections import deque
from itertools import pairwise

from vision.live.source import SourceStatus
from vision.values import Image

STALLED_SECONDS = 2.0
"""Silence that counts as a stall. It leaves a second to get the news onto the screens."""

FROZEN_SECONDS = 2.0
"""A real sensor is noisy, so the very same pixels for this long are one frame repeated."""

SLOW_GAP_SECONDS = 0.8
"""A whole move can pass in a gap this long. One is a hiccup, and two in a row are lag."""

BEHIND_SECONDS = 2.0
"""How far a stream's own clock may fall behind ours before it counts as lag."""

CLOCK_DRIFT = 0.001
"""Seconds a second that are forgiven, since no two clocks keep step through an evening."""

SAMPLED_ROW_STEP = 4
"""Every fourth row of pixels is plenty to find noise in."""


class Watchdog:
    """Judges a camera from when its frames come. All times are seconds, given by callers."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._arrivals: deque[float] = deque(maxlen=3)
        self._fingerprint: tuple[int, float | None] | None = None
        self._changed_at = 0.0
        self._least_delay: float | None = None
        self._behind = 0.0

    def feed(
        self, image: Image, now: float, stamp: float | None = None, *, noisy: bool = True
    ) -> None:
        """Note a frame. `stamp` is its time on the camera's own clock, where there is one."""
        # With no noise to go by, the sign of life is a running clock, or failing that a frame.
        tick = stamp if noisy or stamp is not None else now
        fingerprint = (zlib.crc32(image[::SAMPLED_ROW_STEP].tobytes()), tick)
        with self._lock:
            gap = now - self._arrivals[-1] if self._arrivals else 0.0
            self._arrivals.append(now)
            if fingerprint != self._fingerprint:
                self._fingerprint, self._changed_at = fingerprint, now
            if stamp is not None:
                delay = now - stamp
                least = delay if self._least_delay is None else self._least_delay
                self._least_delay = min(delay, least + gap * CLOCK_DRIFT)
                self._behind = delay - self._least_delay

    def reconnected(self) -> None:
        """The camera's clock starts afresh."""
        with self._lock:
            self._least_delay, self._behind = None, 0.0

    def status(self, now: float) -> SourceStatus | None:
        """The camera's state, or None before its first frame."""
        with self._lock:
            if not self._arrivals:
                return None
            if now - self._arrivals[-1] > STALLED_SECONDS:
                return SourceStatus.STALLED
            if self._is_frozen():
                return SourceStatus.FROZEN
            if self._behind > BEHIND_SECONDS or self._is_slow(now):
                return SourceStatus.LAGGING
            return SourceStatus.LIVE

    def is_stuck(self) -> bool:
        """Whether it is frozen or behind. Opening it afresh may cure that, but not slowness."""
        with self._lock:
            return self._is_frozen() or self._behind > BEHIND_SECONDS

    def _is_frozen(self) -> bool:
        return bool(self._arrivals) and self._arrivals[-1] - self._changed_at > FROZEN_SECONDS

    def _is_slow(self, now: float) -> bool:
        # The gap that is still open counts too, or the news would wait for the late frame.
        gaps = [later - earlier for earlier, later in pairwise((*self._arrivals, now))]
        return any(min(pair) > SLOW_GAP_SECONDS for pair in pairwise(gaps))
