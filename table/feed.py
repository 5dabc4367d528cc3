"""The threads of a live table: one carries frames, and one keeps time whatever that one does."""

import logging
import threading
from collections.abc import Callable

from vision.live.source import Source, SourceStatus
from vision.values import Frame

PULSE_SECONDS = 0.1
"""How often the camera's state is looked at. It adds to the time that bad news takes."""

CLOSE_SECONDS = 2.0
"""How long closing waits for a frame that is being read."""

_log = logging.getLogger(__name__)


class Feed:
    """Brings one source at a time to a consumer. No thread runs until there is a source."""

    def __init__(
        self, see: Callable[[Frame], None], end_input: Callable[[], None], pulse: Callable[[], None]
    ) -> None:
        self._see, self._end_input, self._pulse = see, end_input, pulse
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._threads: list[threading.Thread] = []
        self._ended: Source | None = None
        self._failing: set[str] = set()
        self.source: Source | None = None

    @property
    def status(self) -> SourceStatus:
        source = self.source
        if source is None:
            return SourceStatus.NONE
        if "camera" in self._failing:
            return SourceStatus.FAILED
        status = source.status
        # Whoever is told that the film is over must find its result final.
        return (
            SourceStatus.LIVE
            if status is SourceStatus.ENDED and self._ended is not source
            else status
        )

    def switch(self, source: Source) -> None:
        with self._lock:
            if self._closed.is_set():
                source.stop()
                return
            old, self.source = self.source, source
            self._failing.clear()
            if old is not None:
                old.stop()
            else:
                self._start("camera", self._carry)
                self._start("pulse", self._beat)

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            if self.source is not None:
                self.source.stop()
        for thread in self._threads:
            thread.join(CLOSE_SECONDS)

    def _start(self, name: str, work: Callable[[], bool]) -> None:
        thread = threading.Thread(target=self._repeat, args=(name, work), name=name, daemon=True)
        self._threads.append(thread)
        thread.start()

    def _repeat(self, name: str, work: Callable[[], bool]) -> None:
        """Do the work until closed. It returns whether it got anything done."""
        while not self._closed.is_set():
            try:
                if work():
                    self._failing.discard(name)
            except Exception as error:
                # One frame that we cannot cope with must not end the evening.
                if name not in self._failing and not self._closed.is_set():
                    _log.error("The %s thread met an error and goes on: %r", name, error)
                    _log.debug("The error in full", exc_info=True)
                self._failing.add(name)
                self._closed.wait(PULSE_SECONDS)

    def _carry(self) -> bool:
        source = self.source
        assert source is not None
        frame = source.take(PULSE_SECONDS)
        if source is not self.source:
            return False
        if frame is not None:
            self._see(frame)
        elif source.status is SourceStatus.ENDED and self._ended is not source:
            self._end_input()
            self._ended = source
        return frame is not None

    def _beat(self) -> bool:
        if not self._closed.wait(PULSE_SECONDS):
            self._pulse()
        return True
