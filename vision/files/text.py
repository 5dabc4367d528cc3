"""Text files, in the encodings that people really save them in."""

import codecs
import re
from pathlib import Path

from vision.files.errors import Unsupported
from vision.files.kinds import read_text_bytes

# The longer marks come first, because UTF-32's begins like UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_FEWEST_BREAKS = 8
"""Line breaks that unmarked UTF-16 must have to be believed: those of one diagram."""


def read_text(path: Path) -> str:
    """Raises FileError."""
    text = decode_text(read_text_bytes(path))
    if text is None:
        raise Unsupported(path, "this is not text in UTF-8, UTF-16 or Shift-JIS")
    return text


def decode_text(data: bytes) -> str | None:
    """Read UTF-8, UTF-16, UTF-32 or Shift-JIS. None for anything else.

    No library does this in one call: chardet misreads Japanese diagrams in UTF-16 with no byte
    order mark, and charset-normalizer misreads them in Shift-JIS.
    """
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not _CONTROLS.search(text):
            return text
    return None


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return (encoding,)
    if b"\0" not in data:
        return ("utf-8", "cp932")
    # Unmarked UTF-16 is recognised by the byte order in which it has the most line breaks.
    lines = {
        encoding: len(re.findall("[\r\n]", data.decode(encoding, "replace")))
        for encoding in ("utf-16-le", "utf-16-be")
    }
    likeliest = max(lines, key=lines.__getitem__)
    return (likeliest,) if lines[likeliest] >= _FEWEST_BREAKS else ()
