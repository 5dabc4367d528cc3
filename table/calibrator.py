"""The profile that a live table reads with: loading it, refitting it and saving it."""

import os
import threading
from collections.abc import Mapping
from pathlib import Path

from calibration.calibrate import calibrate, learn
from calibration.profile import Profile, ProfileError, load_profile, save_profile
from table.errors import Refusal, Refused
from table.trouble import DataFile, Fault, Trouble, diagnose
from vision.points.classifier import Classifier
from vision.values import Cell, Corners, Image, NoBoard, Reading


def no_board(reason: NoBoard) -> Refused:
    return Refused(Refusal.NO_BOARD, f"{reason.sentence.capitalize()}.")


class Calibrator:
    """Fits take seconds and run one at a time. With no path the profile is never saved."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._fitting = threading.Lock()
        self.trouble: Trouble | None = None
        self.profile = self._load()

    @property
    def busy(self) -> bool:
        return self._fitting.locked()

    @property
    def classifier(self) -> Classifier | None:
        profile = self.profile
        return None if profile is None else profile.classifier

    def calibrate(self, image: Image, corners: Corners | None) -> Reading:
        """Learn the set in this picture, and return how it now reads. Raises `Refused`."""
        with self._fitting:
            result = calibrate(image, corners, self.profile)
            if isinstance(result, NoBoard):
                raise no_board(result)
            self._keep(result.profile)
            return result.reading

    def learn(self, reading: Reading, corrections: Mapping[Cell, str]) -> None:
        with self._fitting:
            self._keep(learn(self.profile, reading, corrections))

    def forget(self) -> None:
        with self._fitting:
            self._keep(None)

    def _keep(self, profile: Profile | None) -> None:
        self.profile = profile
        self._load()
        # A file that we cannot read may be somebody's only copy.
        if self._path is None or self.trouble is not None:
            return
        try:
            if profile is None:
                self._path.unlink(missing_ok=True)
            else:
                save_profile(profile, self._path)
        except OSError as error:
            self.trouble = diagnose(DataFile.PROFILE, self._path, error)

    def _load(self) -> Profile | None:
        self.trouble = None
        if self._path is None or not os.path.lexists(self._path):
            return None
        try:
            return load_profile(self._path)
        except ProfileError as error:
            fault = Fault.NEWER if error.newer else Fault.DAMAGED
            self.trouble = Trouble(fault, DataFile.PROFILE, self._path)
            return None
