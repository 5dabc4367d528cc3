"""Follow a 9×9 board through a stream of frames, and read it whenever it has come to rest."""

from dataclasses import dataclass, replace
from math import dist, inf

from vision.grid.orientation import aligned, resembles, upright
from vision.last_board import REUSE, Comparison, LastBoard, Motion
from vision.locator import BoardLocator
from vision.model import Model
from vision.points.classifier import Classifier
from vision.points.reading import PointReader
from vision.sharpness import is_blurred
from vision.stillness import Glance, are_same, differ, differ_by_a_hand
from vision.values import Cell, Corners, Floats, Frame, NoBoard, Observation, Reading, Rows, Sight

_STILL = 0.28
"""Seconds without change before a read: longer than a hand takes to turn round."""

_HAND_PAUSE = 0.4
_MOST_PAUSES = 2
"""A picture that has changed as a hand changes it is given this many more seconds, since the hand
nearly always moves on. It may be the light instead, so only twice in a row."""

_IDLE = 0.7
"""Seconds of stillness. In a time-lapse no board stands so long, and every frame counts."""

_RESTLESS = 2.5
"""Seconds. A picture that never holds still, from a shaky camera or under a flickering lamp,
is read anyway after this long. It counts if the board was the same at the look before."""

_RESTLESS_INTERVAL = 0.38
"""Seconds between such reads. Just under 0.4, so that the frame at 0.4 is never missed."""

_RESTLESS_MEMORY = 20.0
"""Seconds after such a reading, or a drift, for which the picture is not expected to hold still."""

_DRIFT = 0.25
"""Cells. A camera that has moved so far since the last reading may be held in the hand."""

_RECHECK = 5.0
"""Seconds between reads of an unchanged picture, in case a change was too faint to notice."""

_RETRY = 1.0
"""Seconds to the first such read if the last left doubt. Each further wait is twice as long."""

_FIXTURE_SECONDS = 7.0
_FIXTURE_POINTS = 4
"""Whatever hides so few points, and lies still for that long, is taken for part of the table:
a stand's leg, or a shadow that looks like a sleeve. Its points stay `?`, and play goes on."""


_MANY_DOUBTS = 9
"""Points. A photo with so many in doubt is of no use, and it is worth saying why."""


def _is_poor(result: Reading | NoBoard) -> bool:
    if isinstance(result, NoBoard):
        return result is not NoBoard.OTHER_BOARD
    return result.covered or "".join(result.rows).count("?") >= _MANY_DOUBTS


@dataclass(frozen=True, eq=False)
class _Result:
    result: Reading | NoBoard
    frame: Frame
    glance: Glance

    def holds_for(self, frame: Frame) -> bool:
        is_recent = 0 <= frame.time - self.frame.time < REUSE
        return is_recent and are_same(self.glance.of(frame.image), self.glance.of(self.frame.image))


class Watcher:
    """Time comes from the frames alone. Watchers share nothing, so each may have a thread."""

    def __init__(
        self,
        classifier: Classifier | None = None,
        corners: Corners | None = None,
        *,
        recorded: bool = False,
        model: Model | None = None,
    ) -> None:
        """`corners` are where the board may be. See `BoardLocator` for `recorded`."""
        self._points = PointReader(classifier, model)
        self._locator = BoardLocator(self._points, corners, recorded)
        self._expected: Rows | None = None
        self._last_rows: Rows | None = None
        self._reusable: _Result | None = None
        self._is_idle = False
        self._restart()

    def expect(self, rows: Rows | None) -> None:
        """Turn every reading to match this position; with None, to match the picture."""
        if self._expected and not rows:
            self._reusable = None  # A board that was not this game's may do for the next.
        self._expected = tuple(rows) if rows else None

    def use(self, classifier: Classifier | None, corners: Corners | None) -> None:
        """Take on what calibration found, and read the board afresh."""
        self._points.classifier = classifier or Classifier()
        self._locator.suggest(corners)
        self._restart()

    def obey(self, corners: Corners) -> None:
        """Follow the board at a person's corners, even if none could be found there."""
        self._locator.obey(corners)
        self._restart()

    def is_idle(self) -> bool:
        """Whether the board has been read and has long been still, so fewer frames would do."""
        return self._is_idle

    def _restart(self) -> None:
        self._last_board = LastBoard()
        self._reusable = None
        self._standing = Observation(Sight.SEARCHING)
        self._glance = Glance.at(None)
        self._thumbnail: Floats | None = None
        self._still_since = self._next_read = 0.0
        self._restless_read: float | None = None
        self._restless_rows: Rows | None = None
        self._restless_at = -inf
        self._retry = _RETRY
        self._fixture: set[Cell] = set()
        self._clear_thumbnail: Floats | None = None
        self._pauses, self._is_pausing = 0, False

    def see(self, frame: Frame) -> Observation:
        if frame.is_photo:
            return self._read(frame, None)
        thumbnail = self._glance.of(frame.image)
        clock_restarted = frame.time < self._still_since
        if self._thumbnail is None or clock_restarted or differ(thumbnail, self._thumbnail):
            self._thumbnail, self._still_since = thumbnail, frame.time
            self._next_read, self._retry, self._is_pausing = frame.time + _STILL, _RETRY, False
            if self._restless_read is None or clock_restarted:
                was_restless = 0 <= frame.time - self._restless_at < _RESTLESS_MEMORY
                wait = _RESTLESS_INTERVAL if was_restless else _RESTLESS
                self._restless_read, self._restless_rows = frame.time + wait, None
            if self._standing.sight is Sight.STEADY and self._restless_rows is None:
                self._standing = replace(self._standing, sight=Sight.MOVING)
        is_steady = self._standing.sight is Sight.STEADY
        self._is_idle = is_steady and frame.time - self._still_since >= _IDLE
        if frame.time >= self._next_read and self._may_be_a_hand(thumbnail):
            self._next_read += _HAND_PAUSE
            self._pauses, self._is_pausing = self._pauses + 1, True
        if frame.time >= self._next_read:
            self._restless_read = None
            return self._read(frame, self._compare(frame))
        # A picture that did not change in this frame may be about to count as still.
        has_changed = self._still_since == frame.time
        if has_changed and self._restless_read is not None and frame.time >= self._restless_read:
            return self._read_restless(frame)
        return self._standing

    def _may_be_a_hand(self, thumbnail: Floats) -> bool:
        if self._is_pausing or self._pauses >= _MOST_PAUSES or self._clear_thumbnail is None:
            return False
        return differ_by_a_hand(thumbnail, self._clear_thumbnail)

    def _read_restless(self, frame: Frame) -> Observation:
        comparison = self._compare(frame)
        motion = self._last_board.motion(frame, comparison)
        if motion is Motion.HAND:
            self._restless_read, self._restless_rows = frame.time + _RESTLESS_INTERVAL, None
            if self._standing.sight is Sight.STEADY:
                self._standing = replace(self._standing, sight=Sight.MOVING)
            return self._standing
        observation = self._read(frame, comparison)
        self._next_read = frame.time + _STILL
        lost = observation.sight is Sight.SEARCHING
        self._restless_read = frame.time + (_RESTLESS if lost else _RESTLESS_INTERVAL)
        before = self._restless_rows
        self._restless_rows = observation.reading.rows if observation.reading else None
        if observation.reading and self._restless_rows != before and motion is not Motion.NONE:
            self._standing = replace(self._standing, sight=Sight.MOVING)
            return self._standing
        if observation.reading:
            self._restless_at = frame.time
        return observation

    def _compare(self, frame: Frame) -> Comparison | None:
        comparison = self._last_board.compare(frame, self._locator.place)
        if comparison and comparison.has_found_the_board:
            self._locator.place = comparison.patterns.corners
            if comparison.drift > _DRIFT:
                self._restless_at = frame.time
        return comparison

    def _read(self, frame: Frame, comparison: Comparison | None) -> Observation:
        same = self._last_board.again(frame, comparison)
        # A board that the referee did not accept may have been misread, so it gets a fresh look.
        if same and same.rows != self._expected:
            same = None
        result = same or self._locate(frame)
        reading, place, others = None, self._locator.place, self._locator.others
        if isinstance(result, NoBoard):
            self._standing = Observation(Sight.SEARCHING, no_board=result, others=others)
        elif result.covered and (frame.is_photo or not self._is_fixture(result, frame.time)):
            self._standing = Observation(Sight.COVERED, place, others=others)
        else:
            reading = self._oriented(result)
            if not (frame.is_photo or same):
                reading = self._last_board.remember(frame, reading, comparison)
            self._locator.turn_to(reading)
            self._last_rows = reading.rows
            self._standing = Observation(Sight.STEADY, reading.corners, others=others)
        # With other boards in view, watch only our place, or their players would keep us waiting.
        self._glance = Glance.at(place if others else self._standing.corners)
        self._thumbnail = self._glance.of(frame.image)
        self._clear_thumbnail, self._pauses = self._thumbnail if reading else None, 0
        self._next_read = frame.time + (_RECHECK if reading and reading.sure else self._retry)
        self._retry = min(2 * self._retry, _RECHECK)
        return replace(self._standing, reading=reading)

    def _locate(self, frame: Frame) -> Reading | NoBoard:
        if frame.is_photo:
            result = self._locator.locate(frame, self._expected)
            self._reusable = None
            return NoBoard.BLURRED if _is_poor(result) and is_blurred(frame.image) else result
        if self._reusable and self._reusable.holds_for(frame):
            return self._reusable.result
        result = self._locator.locate(frame, self._expected)
        is_lost = isinstance(result, NoBoard)
        glance = Glance.at(None if is_lost else self._locator.place)
        # Another frame's noise may settle a doubtful point.
        is_settled = isinstance(result, NoBoard) or result.covered or result.sure
        self._reusable = _Result(result, frame, glance) if is_settled else None
        return result

    def _is_fixture(self, covered: Reading, time: float) -> bool:
        rows = self._oriented(covered).rows
        hidden = {(y, x) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "?"}
        if len(hidden) > _FIXTURE_POINTS:
            return False
        if time - self._still_since >= _FIXTURE_SECONDS:
            self._fixture = hidden
        # A point at its rim is read in one frame and not in the next.
        return all(any(dist(point, known) <= 1 for known in self._fixture) for point in hidden)

    def _oriented(self, reading: Reading) -> Reading:
        if self._expected is None:
            return upright(reading)
        reading = aligned(reading, self._expected)
        if self._last_rows and not resembles(reading.rows, self._expected):
            return aligned(reading, self._last_rows)
        return reading
