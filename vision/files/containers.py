"""Notice from its container alone that a video was cut short, as by an unfinished copy.

FFmpeg plays such a file as far as it goes and says nothing, and half a game would then pass for
the whole of it.
"""

import os
from typing import BinaryIO

_MOST_BOXES = 100_000
"""An MP4 written in one-second fragments has two boxes a second."""

_MP4_BOXES = (b"ftyp", b"moov", b"mdat", b"moof", b"wide", b"free", b"skip")
_MATROSKA = b"\x1a\x45\xdf\xa3"
_UNKNOWN_RIFF_SIZE = 0xFFFFFFFF


def is_cut_short(file: BinaryIO) -> bool:
    """Whether an MP4, MOV, AVI or Matroska file promises more bytes than it has."""
    length = file.seek(0, os.SEEK_END)
    file.seek(0)
    head = file.read(8)
    if head[4:] in _MP4_BOXES:
        return _mp4_end(file, length) > length
    if head.startswith(b"RIFF"):
        size = int.from_bytes(head[4:], "little")
        return size != _UNKNOWN_RIFF_SIZE and 8 + size > length
    if head.startswith(_MATROSKA):
        return _matroska_end(file, length) > length
    return False


def _mp4_end(file: BinaryIO, length: int) -> int:
    end = 0
    for _ in range(_MOST_BOXES):
        if end >= length:
            break
        file.seek(end)
        header = file.read(16)
        size = int.from_bytes(header[:4])
        if size == 1:
            size = int.from_bytes(header[8:])
        # Size 0 means "to the end", and some phones append data that is no box at all.
        if size < 8 or (end + size > length and header[4:8] not in _MP4_BOXES):
            break
        end += size
    return end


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
