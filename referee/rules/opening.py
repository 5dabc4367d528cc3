"""The opening: 40 black and 40 white stones on every point but the centre."""

import random
from dataclasses import dataclass
from itertools import combinations

from referee.rules.board import Board, Colour
from referee.rules.house_rules import STONES_EACH
from referee.rules.points import ALL, BIT, CENTRE, Points, bits_of, points_of

_FILLED = ALL & ~BIT[CENTRE]

_MOST_IN_DOUBT = 4
"""Points. Four leave at most six openings, which is few enough to follow side by side."""


@dataclass(frozen=True, slots=True)
class OpeningCheck:
    """How a board compares with an opening. The counts are of stones that are surely there."""

    black: int
    white: int
    centre_filled: bool
    empty: Points
    """Points that should hold a stone, and do not."""
    doubtful: Points
    valid: bool
    """A game can start: every sure point agrees, and few are in doubt."""


def check_opening(board: Board) -> OpeningCheck:
    return OpeningCheck(
        black=board.count(Colour.BLACK),
        white=board.count(Colour.WHITE),
        centre_filled=bool(board.occupied & ~_FILLED),
        empty=points_of(board.empty & _FILLED),
        doubtful=board.doubtful,
        valid=bool(possible_openings(board)),
    )


def possible_openings(board: Board) -> tuple[Board, ...]:
    """Every opening that `board` could be. Counting alone settles a single doubtful point."""
    doubtful = board.unknown & _FILLED
    black_short = STONES_EACH - board.count(Colour.BLACK)
    if board.occupied | doubtful != _FILLED or doubtful.bit_count() > _MOST_IN_DOUBT:
        return ()
    if black_short < 0:
        return ()
    blacks = (board.black | sum(more) for more in combinations(bits_of(doubtful), black_short))
    return tuple(Board(black, _FILLED & ~black) for black in blacks)


def random_opening(seed: int) -> Board:
    """An opening that depends on the seed alone."""
    black = sum(random.Random(seed).sample(list(bits_of(_FILLED)), STONES_EACH))
    return Board(black, _FILLED & ~black)
