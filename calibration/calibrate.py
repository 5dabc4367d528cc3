"""Learn one set from a picture of its opening or empty board, and from players' corrections."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from calibration.advice import Advice, advise
from calibration.profile import Profile
from calibration.truth import known_marks
from vision.points.classifier import OWN_LOOK, Lessons, Marks, fit_model
from vision.reader import Reader
from vision.values import Cell, Corners, Floats, Image, NoBoard, Reading

_MAX_EXAMPLES = 250
"""For each mark. The oldest go first, so a profile follows its table's changes."""

_FREEDOM = 30
"""The examples are the very stones to be read, so the model may trust them."""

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


def calibrate(
    image: Image, corners: Corners | None = None, previous: Profile | None = None
) -> Calibration | NoBoard:
    """Find the 9×9 board, or refine the given corners, and learn what its points look like."""
    reader = Reader()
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
        examples = np.vstack([_flat(look) for look in looks if isinstance(look, Reading)])
        profile = _taught(profile, examples, np.tile(truth, len(looks)))
    reader.points.classifier = profile.classifier
    reading = reader.read(image, corners=plain.corners)
    if isinstance(reading, NoBoard):
        reading = plain
    return Calibration(profile, reading, advise(image, reading), learned=truth is not None)


def learn(profile: Profile | None, reading: Reading, corrections: Mapping[Cell, str]) -> Profile:
    """The profile, taught that these points of a reading were really `X`, `O` or `.`.

    The points that the players left alone count as confirmed. Without them, one corrected point
    would cast doubt on every point that looks at all like it.
    """
    marks = np.array([list(row) for row in reading.rows])
    for cell, mark in corrections.items():
        marks[cell] = mark
    # A corrected point gets a second vote, so that two corrections can overrule the default.
    twice = [row * len(marks) + column for row, column in corrections]
    chosen = np.concatenate([np.flatnonzero(marks != "?"), twice]).astype(int)
    return _taught(
        profile or Profile(reading.corners), _flat(reading)[chosen], marks.ravel()[chosen]
    )


def _flat(reading: Reading) -> Floats:
    return reading.features.reshape(-1, reading.features.shape[-1])


def _same_place(other: Reading | NoBoard, reading: Reading) -> bool:
    if isinstance(other, NoBoard):
        return False
    corners = np.array(reading.corners)
    cell = np.linalg.norm(corners[0] - corners[1]) / 8
    return bool(np.abs(np.array(other.corners) - corners).max() < cell / 2)


def _taught(profile: Profile, examples: Floats, marks: Marks) -> Profile:
    if profile.lessons:
        examples = np.vstack([profile.lessons.examples, examples])
        marks = np.concatenate([profile.lessons.marks, marks])
    kept = np.sort(np.concatenate([np.flatnonzero(marks == m)[-_MAX_EXAMPLES:] for m in "XO."]))
    if not len(kept):
        return profile
    examples, marks = examples[kept], marks[kept]
    model = fit_model(examples[OWN_LOOK], marks, _FREEDOM, balanced=True)
    return replace(profile, lessons=Lessons(examples, marks, model))
