"""Follow a 9×9 board through a stream of frames, and read it whenever it has come to rest."""

from dataclasses import replace

from vision.grid.orientation import aligned, resembles, upright
from vision.points.classifier import Classifier
from vision.reader import Reader
from vision.stillness import Glance, differ
from vision.values import Corners, Floats, Frame, NoBoard, Observation, Reading, Rows, Sight

_STILL = 0.28
"""Seconds without change before a read: longer than a hand takes to turn round."""

_RESTLESS = 2.5
"""Seconds. A picture that never holds still, from a shaky camera or under a flickering lamp,
is read anyway after this long. It counts once two such readings agree."""

_RESTLESS_INTERVAL = 0.4

_RECHECK = 5.0
"""Seconds between reads of an unchanged picture, in case a change was too faint to notice."""

_RETRY = 1.0
"""Seconds to the first such read if the last left doubt. Each further wait is twice as long."""

_FIXTURE_SECONDS = 7.0
_FIXTURE_POINTS = 4
"""Whatever hides so few points, and lies still for that long, is taken for part of the table:
a stand's leg, or a shadow that looks like a sleeve. Its points stay `?`, and play goes on."""


class Watcher:
    """Time comes from the frames alone."""

    def __init__(
        self, classifier: Classifier | None = None, corners: Corners | None = None
    ) -> None:
        self._reader = Reader(classifier)
        self._expected: Rows | None = None
        self._last_rows: Rows | None = None
        self._restart(corners)

    def expect(self, rows: Rows | None) -> None:
        """Turn every reading to match this position; with None, to match the picture."""
        self._expected = tuple(rows) if rows else None

    def use(self, classifier: Classifier | None, corners: Corners | None) -> None:
        """Take on what calibration found, and read the board afresh."""
        self._reader.points.classifier = classifier or Classifier()
        self._restart(corners or self._corners)

    def _restart(self, corners: Corners | None) -> None:
        self._corners = corners
        self._standing = Observation(Sight.SEARCHING)
        self._glance = Glance.at(None)
        self._thumbnail: Floats | None = None
        self._still_since = self._next_read = 0.0
        self._restless_read: float | None = None
        self._restless_rows: Rows | None = None
        self._retry = _RETRY
        self._fixture: set[int] = set()

    def see(self, frame: Frame) -> Observation:
        if frame.is_photo:
            return self._read(frame)
        thumbnail = self._glance.of(frame.image)
        clock_restarted = frame.time < self._still_since
        if self._thumbnail is None or clock_restarted or differ(thumbnail, self._thumbnail):
            self._thumbnail, self._still_since = thumbnail, frame.time
            self._next_read, self._retry = frame.time + _STILL, _RETRY
            if self._restless_read is None or clock_restarted:
                self._restless_read, self._restless_rows = frame.time + _RESTLESS, None
            if self._standing.sight is Sight.STEADY and self._restless_rows is None:
                self._standing = Observation(Sight.MOVING, self._corners)
        if frame.time >= self._next_read:
            self._restless_read = None
            return self._read(frame)
        if self._restless_read is not None and frame.time >= self._restless_read:
            return self._read_restless(frame)
        return self._standing

    def _read_restless(self, frame: Frame) -> Observation:
        observation = self._read(frame)
        lost = observation.sight is Sight.SEARCHING
        self._restless_read = frame.time + (_RESTLESS if lost else _RESTLESS_INTERVAL)
        before = self._restless_rows
        self._restless_rows = observation.reading.rows if observation.reading else None
        if observation.reading and self._restless_rows != before:
            self._standing = Observation(Sight.MOVING, self._corners)
            return self._standing
        return observation

    def _read(self, frame: Frame) -> Observation:
        result = self._reader.follow(frame.image, self._corners, self._expected or self._last_rows)
        reading = None
        if isinstance(result, NoBoard):
            self._standing = Observation(Sight.SEARCHING, no_board=result)
        elif result.covered and (frame.is_photo or not self._is_fixture(result, frame.time)):
            self._corners = self._corners or result.corners
            self._standing = Observation(Sight.COVERED, self._corners)
        else:
            reading = self._oriented(result)
            self._corners, self._last_rows = reading.corners, reading.rows
            self._standing = Observation(Sight.STEADY, self._corners)
        self._glance = Glance.at(self._standing.corners)
        self._thumbnail = self._glance.of(frame.image)
        self._next_read = frame.time + (_RECHECK if reading and reading.sure else self._retry)
        self._retry = min(2 * self._retry, _RECHECK)
        return replace(self._standing, reading=reading)

    def _is_fixture(self, covered: Reading, time: float) -> bool:
        points = "".join(self._oriented(covered).rows)
        hidden = {index for index, point in enumerate(points) if point == "?"}
        if len(hidden) <= _FIXTURE_POINTS and time - self._still_since >= _FIXTURE_SECONDS:
            self._fixture = hidden
        return hidden <= self._fixture

    def _oriented(self, reading: Reading) -> Reading:
        if self._expected is None:
            return upright(reading)
        reading = aligned(reading, self._expected)
        if self._last_rows and not resembles(reading.rows, self._expected):
            return aligned(reading, self._last_rows)
        return reading
