"""What calibration learned of one table, and its file."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from storage.atomic import write_atomically
from vision.points.classifier import Classifier, Lessons, Model
from vision.points.measurement import Feature
from vision.values import Corners, Floats

FORMAT_VERSION = 1
_KIND = "scratchgo-profile"

_MAX_BYTES = 2_000_000
"""Twenty times the largest profile that we write."""


class ProfileError(Exception):
    """A profile file cannot be used. The message names the file and the cause."""

    def __init__(self, message: str, *, newer: bool = False) -> None:
        super().__init__(message)
        self.newer = newer


@dataclass(frozen=True, eq=False)
class Profile:
    corners: Corners | None = None
    """Where the board was. It is only where to look first."""
    lessons: Lessons | None = None

    @property
    def classifier(self) -> Classifier:
        return Classifier(self.lessons)


def save_profile(profile: Profile, path: Path) -> None:
    """Replace the file in one step, so that a crash or a full disk leaves the old one whole."""
    lessons = profile.lessons
    stored = {
        "format": _KIND,
        "version": FORMAT_VERSION,
        "corners": profile.corners,
        "lessons": lessons
        and {
            "examples": lessons.examples.astype(float).round(4).tolist(),
            "marks": "".join(lessons.marks),
            "classes": lessons.model.classes,
            "weights": lessons.model.weights.astype(float).round(4).tolist(),
        },
    }
    write_atomically(path, json.dumps(stored).encode())


def load_profile(path: Path) -> Profile:
    """Raises ProfileError if the file is unreadable, damaged or from a newer version."""
    try:
        with path.open("rb") as file:
            stored = json.loads(file.read(_MAX_BYTES))
        if stored["format"] != _KIND:
            raise ValueError
        if stored["version"] > FORMAT_VERSION:
            raise ProfileError(
                f"{path}: this profile is from a newer version of scratchgo", newer=True
            )
        return Profile(
            corners=None if stored["corners"] is None else _corners(stored["corners"]),
            lessons=None if stored["lessons"] is None else _lessons(stored["lessons"]),
        )
    except OSError as error:
        raise ProfileError(f"{path}: cannot read the profile: {error.strerror}") from error
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError) as error:
        raise ProfileError(f"{path}: the profile is damaged") from error


def _corners(stored: Any) -> Corners:
    return tuple((round(x, 1), round(y, 1)) for x, y in _table(stored, 4, 2).tolist())


def _lessons(stored: Any) -> Lessons:
    marks, classes = stored["marks"], stored["classes"]
    if not isinstance(classes, str) or not set() < set(marks) <= set(classes) <= set("XO."):
        raise ValueError
    model = Model(classes, _table(stored["weights"], len(classes), Feature.LIKE_EMPTY + 1))
    examples = _table(stored["examples"], len(marks), len(Feature))
    return Lessons(examples, np.array(list(marks)), model)


def _table(numbers: Any, rows: int, columns: int) -> Floats:
    table = np.array(numbers, float)
    if table.shape != (rows, columns) or not (np.abs(table) < 1e6).all():
        raise ValueError
    return table.astype(np.float32)
