"""The profile that a live table reads with: refitting it, and saving it."""

import threading
from collections.abc import Mapping
from pathlib import Path

from calibration.calibrate import calibrate, learn
from calibration.profile import PROFILE_FILE, Profile, profile_of, stored_profile
from storage.trouble import Trouble
from storage.versioned import SavedValue
from table.errors import Refusal, Refused
from vision.points.classifier import Classifier
from vision.values import Cell, Corners, Image, NoBoard, Reading


def no_board(reason: NoBoard) -> Refused:
    return Refused(Refusal.NO_BOARD, f"{reason.sentence.capitalize()}.")


class Calibrator:
    """Fits take seconds and run one at a time. With no path the profile is never saved."""

    def __init__(self, path: Path | None) -> None:
        self._fitting = threading.Lock()
        self._saved = SavedValue(PROFILE_FILE, path)
        self.profile = profile_of(self._saved.value) if self._saved.value else None

    @property
    def trouble(self) -> Trouble | None:
        return self._saved.trouble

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
        self._saved.update(lambda _: stored_profile(profile) if profile else None)
