"""Learn one set from a picture of its opening or empty board, and from players' corrections."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from calibration.advice import Advice, advise
from calibration.profile import Profile
from calibration.truth import known_marks
from vision.model import Model, shipped_model
from vision.points.classifier import LOOK, NOISE, Classifier, Lessons, Marks, leanings
from vision.points.measurement import Feature
from vision.reader import Reader
from vision.values import Cell, Corners, Floats, Image, NoBoard, Reading

_MAX_EXAMPLES = 250
"""For each mark. The oldest go first, so a profile follows its table's changes."""

_LIGHTS = ((0.6, 0.6, 0.6), (0.75, 0.95, 1.1), (1.15, 1.0, 0.85))
"""Gains in blue, green and red: the same board in dimmer, warmer and cooler light."""


@dataclass(frozen=True, eq=False)
class Calibration:
    profile: Profile
    reading: Reading
    """The board as the new profile reads it."""
    advice: tuple[Advice, ...]
    learned: bool
    """False if the board was neither empty nor an opening: then only its place is new."""


@dataclass(frozen=True, eq=False)
class Learning:
    profile: Profile
    unlearned: tuple[Cell, ...]
    """Corrected points that will be misread again: they are hidden, or look like another kind."""


def calibrate(
    image: Image,
    corners: Corners | None = None,
    previous: Profile | None = None,
    model: Model | None = None,
) -> Calibration | NoBoard:
    """Find the 9×9 board, or refine the given corners, and learn what its points look like."""
    reader = Reader(model=model)
    plain = reader.read(image, corners=corners)
    if isinstance(plain, NoBoard):
        return plain
    profile = Profile(plain.corners, previous.lessons if previous else None)
    truth = known_marks(plain)
    if truth is not None:
        if set(truth) != {"."}:  # An opening shows the whole set, which may be another one.
            profile = replace(profile, lessons=None)
        relit = (np.clip(image * np.array(gains), 0, 255).astype(np.uint8) for gains in _LIGHTS)
        others = (reader.read(picture, corners=plain.corners) for picture in relit)
        looks = [plain, *(look for look in others if _same_place(look, plain))]
        for look in looks:
            if isinstance(look, Reading):
                profile = _taught(profile, look, truth, model)
    reader.points.classifier = profile.classifier
    reading = reader.read(image, corners=plain.corners)
    if isinstance(reading, NoBoard):
        reading = plain
    return Calibration(profile, reading, advise(image, reading), learned=truth is not None)


def learn(
    profile: Profile | None,
    reading: Reading,
    corrections: Mapping[Cell, str],
    model: Model | None = None,
) -> Learning:
    """Teach the profile that these points of a reading were really `X`, `O` or `.`.

    The points that the players left alone count as confirmed. Without them, one corrected point
    would cast doubt on every point that looks at all like it.
    """
    profile, size = profile or Profile(reading.corners), len(reading.rows)
    features, marks = _flat(reading), np.array(list("".join(reading.rows)))
    points = np.array([row * size + column for row, column in corrections], int)
    marks[points] = list(corrections.values())
    silenced = features[:, Feature.UNREADABLE] > 0
    marks[silenced] = "?"

    def taught() -> Profile:
        corrected = points[marks[points] != "?"]
        kept = _without_rivals(profile, features[corrected], marks[corrected])
        return _taught(kept, reading, marks, model)

    calls = taught().classifier.call(features, reading.covered, slack=NOISE / 2)[points]
    failed = points[(calls != marks[points]) | silenced[points]]
    marks[failed] = "?"
    return Learning(taught(), tuple(sorted(divmod(point, size) for point in failed.tolist())))


def _flat(reading: Reading) -> Floats:
    return reading.features.reshape(-1, reading.features.shape[-1])


def _same_place(other: Reading | NoBoard, reading: Reading) -> bool:
    if isinstance(other, NoBoard):
        return False
    corners = np.array(reading.corners)
    cell = np.linalg.norm(corners[0] - corners[1]) / 8
    return bool(np.abs(np.array(other.corners) - corners).max() < cell / 2)


def _without_rivals(profile: Profile, features: Floats, marks: Marks) -> Profile:
    """The profile without the examples that these corrected points prove wrong."""
    if not (lessons := profile.lessons):
        return profile
    wrong = (lessons.distances(features) < 2 * NOISE) & (lessons.marks != marks[:, None])
    return replace(profile, lessons=_only(lessons, np.flatnonzero(~wrong.any(axis=0))))


def _taught(profile: Profile, reading: Reading, marks: Marks, model: Model | None) -> Profile:
    """The profile with an example for each point of the reading whose true mark is not `?`."""
    features, known = _flat(reading), marks != "?"
    leaning = leanings(features)
    calls = np.where(leaning == marks, Classifier().call(features, reading.covered), leaning)[known]
    looks, marks = features[known][:, LOOK], marks[known]
    if old := profile.lessons:
        looks = np.vstack([old.looks, looks])
        marks, calls = np.concatenate([old.marks, marks]), np.concatenate([old.calls, calls])
    # The model's failures are kept apart, or the many plain points would push them out.
    groups = [(marks == mark) & ((calls == mark) == right) for mark in "XO." for right in (0, 1)]
    kept = np.sort(np.concatenate([np.flatnonzero(group)[-_MAX_EXAMPLES:] for group in groups]))
    lessons = Lessons(looks, marks, calls, (model or shipped_model()).hash)
    return replace(profile, lessons=_only(lessons, kept))


def _only(lessons: Lessons, kept: NDArray[np.intp]) -> Lessons | None:
    if not len(kept):
        return None
    return Lessons(lessons.looks[kept], lessons.marks[kept], lessons.calls[kept], lessons.model)
