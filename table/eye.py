"""The watcher of a live table, and the ways in which the players can help it."""

import logging
import threading
from collections.abc import Mapping
from dataclasses import replace

from referee.rules.points import Point
from referee.tracking.follower import Follower
from table import pipeline
from table.calibrator import Calibrator, no_board
from table.errors import Refusal, Refused
from table.glimpse import Glimpse, Still
from vision.reader import Reader
from vision.values import Cell, Corners, Frame, Image, NoBoard, Observation, Reading

_log = logging.getLogger(__name__)


class Eye:
    """`glimpse` may be read at any time. Fits run outside `lock`, so the game goes on meanwhile."""

    def __init__(self, calibrator: Calibrator, watcher: pipeline.Watching | None) -> None:
        self.calibrator = calibrator
        self.lock = threading.RLock()
        self.glimpse = Glimpse()
        self._watcher = watcher or pipeline.new_watcher(calibrator.profile)

    def look(self, follower: Follower, frame: Frame) -> Observation:
        with self.lock:
            seen = pipeline.observe(self._watcher, follower, frame)
            self.glimpse = self.glimpse.then(frame, seen)
            return seen

    def look_away(self) -> None:
        """Forget the last picture, which came from another camera."""
        with self.lock:
            self.glimpse = Glimpse(self.glimpse.count)
            self._read_anew()

    def snap(self, fractions: Corners) -> None:
        """Take the grid to be near these corners, given as fractions of the picture."""
        image = self._picture()
        height, width = image.shape[:2]
        corners = tuple((x * width, y * height) for x, y in fractions)
        reading = Reader(self.calibrator.classifier).read(image, corners=corners)
        if isinstance(reading, NoBoard):
            raise no_board(reading)
        self._read_anew(Still(image, reading))

    def calibrate(self) -> None:
        image = self._picture()
        self._read_anew(Still(image, self.calibrator.calibrate(image, self.glimpse.corners)))

    def forget_calibration(self) -> None:
        self.calibrator.forget()
        self._read_anew()

    def correct(self, still: Still, corrections: Mapping[Point, str]) -> None:
        """Show corrected points at once, and learn from them on a thread: a fit takes seconds."""
        with self.lock:
            if self.glimpse.still is still:
                mended = replace(still, corrections={**still.corrections, **corrections})
                self.glimpse = replace(self.glimpse, still=mended)
        work = (still.reading, corrections)
        threading.Thread(target=self._learn, args=work, name="learn", daemon=True).start()

    def _learn(self, reading: Reading, corrections: Mapping[Cell, str]) -> None:
        try:
            self.calibrator.learn(reading, corrections)
            self._read_anew()
        except Exception as error:
            # The correction itself stands, so the game loses nothing.
            _log.error("The corrected points could not be learned: %r", error)

    def _picture(self) -> Image:
        frame = self.glimpse.frame
        if frame is None:
            raise Refused(Refusal.NOT_NOW, "The camera has given no picture yet.")
        return frame.image

    def _read_anew(self, still: Still | None = None) -> None:
        with self.lock:
            if still is not None:
                self.glimpse = self.glimpse.read_as(still)
            self._watcher.use(self.calibrator.classifier, self.glimpse.corners)
