"""What calibration learned of one table, and its file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct

from storage.trouble import DataFile
from storage.versioned import FileFormat
from vision.points.classifier import OWN_LOOK, Classifier, Lessons, Model
from vision.points.measurement import Feature
from vision.values import Corners, Floats

_Number = Annotated[float, Meta(gt=-1e6, lt=1e6)]

_FIRST_FEATURES = (
    *("EMPTY", "STONE", "BLACK", "WHITE", "COVER", "BRIGHTNESS", "REDNESS", "BLUENESS"),
    *("LIKE_EMPTY", "LIKE_BLACK", "LIKE_WHITE", "MURK"),
)
"""The columns of a profile that does not name them. The weights are for the first eight."""


@dataclass(frozen=True, eq=False)
class Profile:
    corners: Corners | None = None
    """Where the board was. It is only where to look first."""
    lessons: Lessons | None = None

    @property
    def classifier(self) -> Classifier:
        return Classifier(self.lessons)


class StoredLessons(Struct):
    """Columns are named, so that a profile still opens when a feature is added or dropped."""

    examples: list[list[_Number]]
    marks: str
    classes: str
    weights: list[list[_Number]]
    """For each class, a weight for each of `weighed`, then the intercept."""
    features: tuple[str, ...] = _FIRST_FEATURES
    weighed: tuple[str, ...] = _FIRST_FEATURES[:8]

    def __post_init__(self) -> None:
        if not (
            set() < set(self.marks) <= set(self.classes) <= set("XO.")
            and np.shape(self.examples) == (len(self.marks), len(self.features))
            and np.shape(self.weights) == (len(self.classes), len(self.weighed) + 1)
        ):
            raise ValueError("the lessons do not fit together")


class StoredProfile(Struct):
    format: Literal["scratchgo-profile"]
    corners: Annotated[list[tuple[_Number, _Number]], Meta(min_length=4, max_length=4)] | None
    lessons: StoredLessons | None


PROFILE_FILE = FileFormat(DataFile.PROFILE, StoredProfile, version_key="version")


def load_profile(path: Path) -> Profile | None:
    """None if there is no file. Raises `TroubleError` if it is unreadable, damaged or newer."""
    stored = PROFILE_FILE.load(path)
    return profile_of(stored) if stored else None


def save_profile(profile: Profile, path: Path) -> None:
    """Raises `TroubleError`, and then leaves the old file whole."""
    PROFILE_FILE.save(path, stored_profile(profile))


def stored_profile(profile: Profile) -> StoredProfile:
    corners = [(float(x), float(y)) for x, y in profile.corners] if profile.corners else None
    stored = StoredProfile("scratchgo-profile", corners, None)
    if lessons := profile.lessons:
        stored.lessons = StoredLessons(
            lessons.examples.astype(float).round(4).tolist(),
            "".join(lessons.marks),
            lessons.model.classes,
            lessons.model.weights.astype(float).round(4).tolist(),
            *_columns(),
        )
    return stored


def profile_of(stored: StoredProfile) -> Profile:
    corners = tuple((round(x, 1), round(y, 1)) for x, y in stored.corners or ()) or None
    if (old := stored.lessons) is None:
        return Profile(corners)
    features, weighed = _columns()
    weights = _rearranged(old.weights, (*old.weighed, "intercept"), (*weighed, "intercept"))
    examples = _rearranged(old.examples, old.features, features)
    return Profile(
        corners, Lessons(examples, np.array(list(old.marks)), Model(old.classes, weights))
    )


def _columns() -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The names of all features, and of those that calibration weighs."""
    names = tuple(feature.name for feature in Feature)
    return names, names[OWN_LOOK[-1]]


def _rearranged(rows: list[list[float]], had: tuple[str, ...], wanted: tuple[str, ...]) -> Floats:
    """The table with the wanted columns. One that it lacks is zero."""
    table = [[row[had.index(name)] if name in had else 0 for name in wanted] for row in rows]
    return np.array(table, np.float32)
