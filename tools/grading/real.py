"""Measures on real pictures: photos made poor on purpose, and frames with hands in them."""

import json
from pathlib import Path

import numpy as np

from tools.grading.grades import Grade, grade, tally
from tools.grading.hardships import HARDSHIPS
from tools.grading.photos import labelled_photos
from vision import geometry
from vision.files.photos import read_photo
from vision.reader import Reader
from vision.values import NoBoard

_LONGEST = 1280
"""Pixels. Larger photos are first brought down to a webcam's size, or noise would average out."""


def hardships(reader: Reader, shared: Path) -> None:
    grades: dict[str, list[Grade]] = {hardship.__name__: [] for hardship in HARDSHIPS}
    for photo in labelled_photos(shared / "photos"):
        if photo.size != 9:
            continue
        image = photo.image()
        factor = min(1, _LONGEST / max(image.shape))
        image, corners = geometry.resized(image, factor), np.array(photo.corners) * factor
        cell = float(np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1).mean()) / 8
        for hardship in HARDSHIPS:
            result = grade(reader.read(hardship(image, corners, cell)), photo.rows)
            grades[hardship.__name__].append(result)
            if result is not Grade.EXACT:
                print(f"  {photo.path.name}, {hardship.__name__}: {result}")
    for name, results in grades.items():
        print(f"{name},", tally(results))
    print("All hardships,", tally(one for results in grades.values() for one in results))


def hands(reader: Reader, shared: Path) -> None:
    folder = shared / "hands"
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    against, frames = 0, 0
    for kind in ("hand", "clear"):
        paths, sure = sorted((folder / kind).iterdir()), 0
        for path in paths:
            result = reader.read(read_photo(path))
            is_sure = not isinstance(result, NoBoard) and "?" not in "".join(result.rows)
            label = labels.get(f"{kind}/{path.name}")
            is_against = bool(label) and grade(result, label) is Grade.WRONG
            if is_sure == (kind == "hand") or is_against:
                print(f"  {kind}/{path.name}: sure {is_sure}, against its label {is_against}")
            sure, against, frames = sure + is_sure, against + is_against, frames + bool(label)
        print(f"{kind}/ read as sure: {sure} of {len(paths)}")
    print(f"Frames that state a point against their labels: {against} of {frames}")
