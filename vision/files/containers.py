"""Two things that OpenCV does not tell of a video: when it was taken, and if it was cut short.

FFmpeg plays a cut file as far as it goes and says nothing, and half a game would then pass for
the whole of it.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import BinaryIO, NamedTuple

_MOST_BOXES = 100_000
"""An MP4 written in one-second fragments has two boxes a second."""

_MP4_BOXES = (b"ftyp", b"moov", b"mdat", b"moof", b"wide", b"free", b"skip")
_MATROSKA = b"\x1a\x45\xdf\xa3"
_UNKNOWN_RIFF_SIZE = 0xFFFFFFFF

_MP4_EPOCH = datetime(1904, 1, 1, tzinfo=UTC)

_APPLE_DATE_KEY = b"com.apple.quicktime.creationdate"
_APPLE_DATE = re.compile(rb"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:?\d\d")
_MOST_METADATA_BYTES = 65_536


def is_cut_short(file: BinaryIO) -> bool:
    """Whether an MP4, MOV, AVI or Matroska file promises more bytes than it has."""
    length = file.seek(0, os.SEEK_END)
    file.seek(0)
    head = file.read(8)
    if head[4:] in _MP4_BOXES:
        return any(box.end > length for box in _mp4_boxes(file, 0, length))
    if head.startswith(b"RIFF"):
        size = int.from_bytes(head[4:], "little")
        return size != _UNKNOWN_RIFF_SIZE and 8 + size > length
    if head.startswith(_MATROSKA):
        return _matroska_end(file, length) > length
    return False


def video_taken_at(path: Path) -> datetime | None:
    """The time in an MP4's or MOV's header, which is where phones and action cameras write it."""
    with suppress(OSError, OverflowError, StopIteration), path.open("rb") as file:
        boxes = _mp4_boxes(file, 0, file.seek(0, os.SEEK_END))
        movie = next(box for box in boxes if box.name == b"moov")
        parts = {box.name: box for box in _mp4_boxes(file, movie.contents, movie.end)}
        # An iPhone writes a new file whenever it sends a film. Only its own tag keeps the old date.
        for name in (b"meta", b"udta"):
            if name in parts and (taken := _apple_date(file, parts[name])):
                return taken
        if b"mvhd" in parts:
            file.seek(parts[b"mvhd"].contents)
            header = file.read(12)
            # Version 1 of this box has times of 64 bits.
            seconds = int.from_bytes(header[4:12] if header[:1] == b"\1" else header[4:8])
            return _MP4_EPOCH + timedelta(seconds=seconds) if seconds else None
    return None


class _Box(NamedTuple):
    name: bytes
    contents: int
    end: int


def _apple_date(file: BinaryIO, box: _Box) -> datetime | None:
    """The tags' names come first and then their values, of which only this one is a local time."""
    file.seek(box.contents)
    tags = file.read(min(max(box.end - box.contents, 0), _MOST_METADATA_BYTES))
    found = _APPLE_DATE.search(tags.partition(_APPLE_DATE_KEY)[2])
    with suppress(ValueError):
        return datetime.fromisoformat(found[0].decode()).astimezone(UTC) if found else None
    return None


def _mp4_boxes(file: BinaryIO, start: int, end: int) -> Iterator[_Box]:
    for _ in range(_MOST_BOXES):
        if start >= end:
            return
        file.seek(start)
        header = file.read(16)
        size, name = int.from_bytes(header[:4]), header[4:8]
        size, contents = (
            (int.from_bytes(header[8:]), start + 16) if size == 1 else (size, start + 8)
        )
        # Size 0 means "to the end", and some phones append data that is no box at all.
        if size < 8 or (start + size > end and name not in _MP4_BOXES):
            return
        start += size
        yield _Box(name, contents, start)


def _matroska_end(file: BinaryIO, length: int) -> int:
    end = 0
    for _element in ("header", "segment"):
        if end >= length:
            break
        file.seek(end + 4)
        field = file.read(8).ljust(8, b"\0")
        # The leading zeros give the field's width, and all ones mean a size not yet known.
        width = min(8, 9 - field[0].bit_length())
        unknown = (1 << 7 * width) - 1
        size = int.from_bytes(field[:width]) & unknown
        if size == unknown:
            break
        end += 4 + width + size
    return end
