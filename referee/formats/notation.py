"""A short text form for each move, which reads back as the same move.

C3 up 2                 a scratch
x D4 D5                 a capture
C3 up 2 x D4 D5         a scratch-capture
ruling 1-0 XO.../...    a ruling: Black's and White's prisoners, then the nine rows
"""

import re

from referee.errors import FormatError, quoted
from referee.rules.board import Board
from referee.rules.moves import Capture, Direction, Move, Prisoners, Ruling, Scratch, ScratchCapture
from referee.rules.points import Point

_SCRATCH = r"(\w\w) (up|down|left|right) ([0-9])"
_LIFT = r"x((?: \w\w)+)"
_RULING = r"ruling ([0-9]{1,2})-([0-9]{1,2}) (\S+)"


def format_move(move: Move) -> str:
    match move:
        case Scratch(origin, direction, distance):
            return f"{origin} {direction} {distance}"
        case Capture(stones):
            return " ".join(["x", *map(str, stones)])
        case ScratchCapture(scratch, stones):
            return f"{format_move(scratch)} {format_move(Capture(stones))}"
        case Ruling(board, prisoners):
            return f"ruling {prisoners.black}-{prisoners.white} {'/'.join(board.rows)}"


def parse_move(text: str) -> Move:
    """Read a move, in any case and spacing, without asking if it is legal. Raises FormatError."""
    words = " ".join(text.lower().split())
    if found := re.fullmatch(_RULING, words):
        board = Board.from_rows(found[3].upper().split("/"))
        return Ruling(board, Prisoners(int(found[1]), int(found[2])))
    if found := re.fullmatch(_LIFT, words):
        return Capture(tuple(map(Point.parse, found[1].split())))
    if found := re.fullmatch(f"{_SCRATCH}(?: {_LIFT})?", words):
        scratch = Scratch(Point.parse(found[1]), Direction(found[2]), int(found[3]))
        if found[4]:
            return ScratchCapture(scratch, tuple(map(Point.parse, found[4].split())))
        return scratch
    raise FormatError(f"{quoted(text)} is not a move such as 'C3 up 2', 'x D4' or 'C3 up 2 x D4'")
