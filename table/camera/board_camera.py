"""Read a live table's frames, with the corners, calibration and corrections that players give."""

import logging
import threading
from collections.abc import Mapping
from dataclasses import replace

from referee.rules.points import Point
from referee.tracking.follower import Follower
from table import pipeline
from table.camera.calibrator import Calibrator, no_board
from table.camera.camera_state import CameraState, ReadPicture
from table.errors import Refusal, Refused
from table.report.still_log import StillLog
from vision.grid.places import outside
from vision.live.source import Source
from vision.reader import Reader
from vision.values import Corners, Frame, Image, NoBoard, Observation

_log = logging.getLogger(__name__)


class BoardCamera:
    """`state` needs no lock. Calibration runs outside `lock`, so the game goes on meanwhile."""

    def __init__(self, calibrator: Calibrator, watcher: pipeline.Watching | None) -> None:
        self.calibrator = calibrator
        self.lock = threading.RLock()
        self.state = CameraState()
        self.source: Source | None = None
        self.stills = StillLog()
        self.given_corners: Corners | None = None
        """From the command line, in the pixels of the first picture to come."""
        self._watcher = watcher or pipeline.new_watcher(calibrator.profile)

    def look(self, follower: Follower, frame: Frame) -> Observation:
        with self.lock:
            if self.given_corners:
                self._obey_given(self.given_corners, frame.image)
            seen = pipeline.observe(self._watcher, follower, frame)
            self.state = self.state.then(frame, seen)
            self.stills.note(frame, seen)
            return seen

    def _obey_given(self, corners: Corners, image: Image) -> None:
        self.given_corners = None
        if problem := outside(corners, image):
            _log.warning("--corners was not used: %s.", problem)
        else:
            self._obey(corners)

    def _obey(self, corners: Corners) -> None:
        self._watcher.obey(corners)
        self.stills.note_choice()

    def attach(self, source: Source | None) -> None:
        """Forget the last picture, which came from another camera."""
        with self.lock:
            self.source, self.state = source, CameraState(self.state.count)
            self.read_anew()

    def snap(self, fractions: Corners | None, insist: bool = False) -> None:
        """Follow the grid near these corners, given as fractions of the picture.

        With `insist` they are obeyed even if no grid can be found there. With no corners,
        the whole picture is searched.
        """
        image = self._picture()
        height, width = image.shape[:2]
        corners = fractions and tuple((x * width, y * height) for x, y in fractions)
        reading = Reader(self.calibrator.classifier).read(image, 9, corners, insist)
        if isinstance(reading, NoBoard):
            raise no_board(reading)
        with self.lock:
            self.state = self.state.read_as(ReadPicture(image, reading))
            self._obey(reading.corners)

    def calibrate(self) -> None:
        image = self._picture()
        self.read_anew(ReadPicture(image, self.calibrator.calibrate(image, self.state.corners)))

    def forget_calibration(self) -> None:
        self.calibrator.forget()
        still = self.state.still
        self.read_anew(still and replace(still, corrections={}))

    def bring_back_calibration(self) -> None:
        self.calibrator.bring_back()
        self.read_anew()

    def reload_calibration(self) -> bool:
        """Whether another program has saved a calibration, which is then in use."""
        if not self.calibrator.reload():
            return False
        profile = self.calibrator.profile
        with self.lock:
            corners = profile and profile.corners
            self._watcher.use(self.calibrator.classifier, corners or self.state.corners)
        return True

    def correct(self, still: ReadPicture, corrections: Mapping[Point, str]) -> None:
        """Show corrected points as they really are, and learn what they look like."""
        mended = replace(still, corrections={**still.corrections, **corrections})
        self.calibrator.learn(still.reading, dict(mended.corrections.items()))
        with self.lock:
            # Another picture may have been read while the profile was learning.
            latest = self.state.still
            if latest is not None and latest is not still:
                mended = mended.followed_by(latest.image, latest.reading)
            self.read_anew(None if latest is None else mended)

    def _picture(self) -> Image:
        frame = self.state.frame
        if frame is None:
            raise Refused(Refusal.NOT_NOW, "The camera has given no picture yet.")
        return frame.image

    def read_anew(self, still: ReadPicture | None = None) -> None:
        """Read the board at the next rest, even if the picture has not changed."""
        with self.lock:
            if still is not None:
                self.state = self.state.read_as(still)
            self._watcher.use(self.calibrator.classifier, self.state.corners)
