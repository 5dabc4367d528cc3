"""The game that `demo` shows: a close one, with all three kinds of move and a void stone."""

from referee.formats.notation import parse_move
from referee.rules.board import Board
from referee.rules.position import Position

OPENING = (
    "OXXOOOXXO",
    "OXXOOOOXO",
    "XOXXOXXXO",
    "OOOXOXOOX",
    "XOXO.XOXO",
    "XOOOOOOOO",
    "XOXXOXXOX",
    "XOXXXXOOX",
    "XXOXXXOXX",
)

MOVES = (
    "D6 left 3",
    "D5 down 3",
    "F2 up 2",
    "A9 down 3",
    "F4 right 3",
    "D1 right 2",
    "x J7 J8 J9",
    "A5 down 1 x A1 A2 A3 B1",
    "E2 up 3",
    "x G1 H1",
    "H7 left 2 x D8 D9 E8 E9",
    "B4 up 3",
)


def demo_boards() -> list[tuple[str, ...]]:
    """The opening, and the board after each move."""
    boards = [Board.from_rows(OPENING)]
    for number, text in enumerate(MOVES, start=1):
        boards.append(Position(boards[-1], number).play(parse_move(text)).after)
    return [board.rows for board in boards]
