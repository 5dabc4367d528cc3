"""Tell what a file is from its first bytes, since extensions are often wrong."""

import codecs
import re
import stat
from enum import StrEnum
from pathlib import Path

from vision.files.errors import FileError, TooLarge, Unsupported, naming
from vision.files.limits import MAX_TEXT_BYTES

HEAD_BYTES = 1024
"""Enough for every signature, and to tell text from noise."""


class FileKind(StrEnum):
    """What a path holds."""

    PHOTO = "photo"
    VIDEO = "video"
    FOLDER = "folder"
    TEXT = "text file"
    REPORT = "problem report"


REPORT_INDEX = "report.json"
"""The first member of the ZIP file that a problem report is."""

_REPORT_SIGNATURE = rb"PK\x03\x04.{26}" + re.escape(REPORT_INDEX.encode())


PHOTO_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
"""Pillow's names. Its other decoders are never tried on what people send."""

# Pillow does not know HEIC, which iPhones save, and we must be able to name it.
_HEIF_SIGNATURE = rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1(?!.{4,16}avif))"

_VIDEO_SIGNATURES = (
    rb"\x00...(ftyp|moov|wide|free|skip)|....mdat",  # MP4 and QuickTime
    rb"\x1a\x45\xdf\xa3",  # Matroska and WebM
    rb"RIFF....AVI ",
    rb"(?=.*\x00)(G.{187}G.{187}G|....G.{191}G.{191}G)",  # MPEG transport streams, from camcorders
    rb"\x00\x00\x01[\xba\xb3]",  # MPEG-1 and 2
    rb"\x00\x00\x00\x01",  # H.264 or HEVC with no container
    rb"\x30\x26\xb2\x75",  # Windows Media
    rb"FLV\x01|OggS|YUV4MPEG2 ",
)

# AVIF pictures begin as MP4 does, but with other brands.
_USUAL_VIDEO_SIGNATURE = rb"....ftyp(iso|mp4|qt|avc|M4V)|\x1a\x45\xdf\xa3|RIFF....AVI "

_FOREIGN_SIGNATURES = {
    "a PDF document": rb"%PDF-",
    "a ZIP archive or an office document": rb"PK\x03\x04",
    "a sound file": rb"RIFF....WAVE|ID3[\x02-\x04]|....ftypM4A",
    "a camera's raw file": rb"....ftypcrx |II\*\x00....CR",
}

_CONTROL_BYTES = re.compile(rb"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_MOST_CONTROL_BYTES = 0.04
"""As a share of a text file. Noise has 0.09; UTF-16 has a few, as halves of its characters."""


def photo_format(head: bytes) -> str | None:
    """Pillow's name for the format of the picture that starts with these bytes, if it is one."""
    if re.match(_HEIF_SIGNATURE, head, re.DOTALL):
        return "HEIF"
    # Text and films need not load Pillow. Every picture's header has a byte of 0 or 255.
    if not {0, 255} & set(head) or re.match(_USUAL_VIDEO_SIGNATURE, head, re.DOTALL):
        return None
    import PIL.Image

    # Opening the picture would not do: it fails alike for a damaged photo and for no photo.
    PIL.Image.init()
    tests = {name: PIL.Image.OPEN[name][1] for name in PHOTO_FORMATS}
    return next((name for name, accepts in tests.items() if accepts and accepts(head)), None)


def kind_of(path: Path) -> FileKind:
    """What the path holds. Raises FileError if it is missing, empty or of no kind we read."""
    with naming(path):
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            return FileKind.FOLDER
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(mode):
            raise Unsupported(path, "this is not an ordinary file")
        with path.open("rb") as file:
            head = file.read(HEAD_BYTES)
    if not head:
        raise FileError(path, "the file is empty")
    if re.match(_REPORT_SIGNATURE, head, re.DOTALL):
        return FileKind.REPORT
    if foreign := _first_match(_FOREIGN_SIGNATURES, head):
        raise Unsupported(path, f"this is {foreign}, which we cannot read")
    if photo_format(head):
        return FileKind.PHOTO
    if any(re.match(signature, head, re.DOTALL) for signature in _VIDEO_SIGNATURES):
        return FileKind.VIDEO
    if _is_text(head):
        return FileKind.TEXT
    raise Unsupported(path, "this is not a photo, a video or a text file")


def require(path: Path, wanted: FileKind) -> None:
    """Raise FileError unless the path holds the wanted kind."""
    kind = kind_of(path)
    if kind is not wanted:
        raise Unsupported(path, f"this is a {kind}, not a {wanted}")


def read_text_bytes(path: Path) -> bytes:
    """The bytes of a text file, whose parser works out the encoding. Raises FileError."""
    with naming(path), path.open("rb") as file:
        data = file.read(MAX_TEXT_BYTES + 1)
    if len(data) > MAX_TEXT_BYTES:
        raise TooLarge(path, f"the file is over the limit of {MAX_TEXT_BYTES / 1e6:g} MB for text")
    return data


def _first_match(signatures: dict[str, bytes], head: bytes) -> str | None:
    matches = (name for name, start in signatures.items() if re.match(start, head, re.DOTALL))
    return next(matches, None)


def _is_text(head: bytes) -> bool:
    if head.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return True
    controls = len(_CONTROL_BYTES.findall(head))
    return b"\0\0\0" not in head and controls <= _MOST_CONTROL_BYTES * len(head)
