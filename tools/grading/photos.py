"""A folder of photos with a `labels.json`: a list of `file`, `size`, `rows` and `corners`."""

import json
from dataclasses import dataclass
from pathlib import Path

from vision.files.photos import read_photo
from vision.values import Corners, Image, Rows


@dataclass(frozen=True)
class LabelledPhoto:
    path: Path
    size: int
    """0 if there is no Go board in it."""
    rows: Rows
    corners: Corners

    def image(self) -> Image:
        return read_photo(self.path)


def labelled_photos(folder: Path) -> list[LabelledPhoto]:
    return [
        LabelledPhoto(
            folder / label["file"],
            label["size"],
            tuple(label.get("rows") or ()),
            tuple((x, y) for x, y in label.get("corners") or ()),
        )
        for label in json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    ]
