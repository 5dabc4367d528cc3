"""List the photos in a folder in the order that a person would."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from vision.files.errors import FileError, TooLarge, naming
from vision.files.kinds import FileKind, require
from vision.files.limits import MAX_FOLDER_ENTRIES


@dataclass(frozen=True)
class Listing:
    """What a folder holds."""

    photos: tuple[Path, ...]
    strays: tuple[FileError, ...]
    """Everything else, each with the reason that it is passed over."""


def list_photos(folder: Path) -> Listing:
    """The photos directly in a folder, `IMG_2` before `IMG_10`. Raises FileError."""
    with naming(folder):
        entries = list(islice(folder.iterdir(), MAX_FOLDER_ENTRIES + 1))
    if len(entries) > MAX_FOLDER_ENTRIES:
        raise TooLarge(folder, f"the folder is over the limit of {MAX_FOLDER_ENTRIES:,} files")
    photos, strays = [], []
    for path in sorted(entries, key=_natural_order):
        try:
            # Android keeps deleted photos, whole, under hidden names.
            if path.name.startswith("."):
                raise FileError(path, "this is a hidden file")
            require(path, FileKind.PHOTO)
            photos.append(path)
        except FileError as stray:
            strays.append(stray)
    return Listing(tuple(photos), tuple(strays))


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    # Without the extension, so that "move.jpg" comes before "move (2).jpg".
    stem = unicodedata.normalize("NFKC", path.stem).casefold()
    parts = re.split(r"(\d+)", stem)
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name
