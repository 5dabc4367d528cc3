"""Boards typed as text, in the forms and encodings that people really use."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from referee.board import Board
from referee.errors import FormatError, quoted
from referee.grid import COLUMNS, SIZE

_SPELLINGS = {"X": "Xx●⚫×✕", "O": "Oo0○◯〇⚪", ".": ".+・·•┼┬┴├┤┌┐└┘╋", "?": "?"}
_MARK_OF = {sign: mark for mark, signs in _SPELLINGS.items() for sign in signs}
_FILLER = re.compile(r"[\s|│─\ufe0e\ufe0f\ufeff\u200b]+")
_ROW_LABELS = re.compile(r"^[1-9一二三四五六七八九][:)]?|[1-9一二三四五六七八九]$")
_BORDER = re.compile(r"\+?[-=]{3,}\+?|[┌└][┐┘]")
_COLUMN_LABELS = (COLUMNS, "ABCDEFGHI", "123456789", "987654321")

_FEWEST_MARKS = 5
"""A line with this many marks, and mostly marks, was meant as a row, so its faults are named."""
_LONGEST_LINE = 1000
"""Characters. Anything longer is neither a row nor a title."""

# The longer marks come first, because UTF-32's begins like UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


@dataclass(frozen=True, slots=True)
class _Row:
    line: int
    marks: str


def format_diagram(board: Board) -> str:
    """Nine lines, with no line break after the last."""
    return "\n".join(board.rows)


def parse_diagrams(data: bytes | str) -> tuple[Board, ...]:
    """Read one or more boards, passing over titles, labels and borders.

    Raises FormatError, which names the line if a row or a board is wrong.
    """
    text = decode_text(data) if isinstance(data, bytes) else data
    boards = tuple(board for rows in _blocks(text) for board in _boards(rows))
    if not boards:
        raise FormatError(f"no diagram was found: a board is {SIZE} rows of X, O and .")
    return boards


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Shift-JIS. Raises FormatError for anything else."""
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not _CONTROLS.search(text):
            return text
    raise FormatError("this is not text in UTF-8, UTF-16 or Shift-JIS")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return (encoding,)
    if b"\0" not in data:
        return ("utf-8", "cp932")
    # Unmarked UTF-16 gives itself away by the side on which its line breaks have their zeros.
    lines = {
        encoding: data.decode(encoding, "replace").count("\n")
        for encoding in ("utf-16-le", "utf-16-be")
    }
    return (max(lines, key=lines.__getitem__),) if any(lines.values()) else ()


def _blocks(text: str) -> Iterator[list[_Row]]:
    """The runs of rows that no blank line, title or label interrupts."""
    rows: list[_Row] = []
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        if len(line) > _LONGEST_LINE:
            raise FormatError("this is too long to be part of a diagram", number)
        row = _row(line, number, mid_board=len(rows) % SIZE != 0)
        if row:
            rows.append(row)
        elif rows:
            yield rows
            rows = []
    if rows:
        yield rows


def _row(line: str, number: int, *, mid_board: bool) -> _Row | None:
    """The row on a line, or None if the line is not meant as one."""
    text = _FILLER.sub("", unicodedata.normalize("NFKC", line)).rstrip("\x1a")
    if not text or text[0] == "#" or text.upper() in _COLUMN_LABELS or _BORDER.fullmatch(text):
        return None
    signs = _ROW_LABELS.sub("", text)
    strange = [sign for sign in signs if sign not in _MARK_OF]
    known = len(signs) - len(strange)
    if not mid_board and (known < _FEWEST_MARKS or known <= len(strange)):
        return None
    if strange:
        raise FormatError(f"{quoted(strange[0])} is not a stone or an empty point", number)
    if known != SIZE:
        raise FormatError(f"this row has {known} points, not {SIZE}", number)
    return _Row(number, "".join(_MARK_OF[sign] for sign in signs))


def _boards(rows: list[_Row]) -> Iterator[Board]:
    if len(rows) % SIZE:
        raise FormatError(
            f"the board that starts here has {len(rows)} rows, not {SIZE}", rows[0].line
        )
    for start in range(0, len(rows), SIZE):
        yield Board.from_rows([row.marks for row in rows[start : start + SIZE]])
