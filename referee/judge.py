"""Ruling on one move, from the boards before and after it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from referee.board import Board
from referee.fouls import Foul, name_foul, with_nearest
from referee.grid import Points, points_of
from referee.matching import MOST_IN_DOUBT, fitting_turns
from referee.moves import Turn
from referee.play import check_number
from referee.reasons import Reason
from referee.rules import STANDARD, Rules

_MOST_IN_DOUBT_BEFORE = 5
"""Points. Each one triples the boards to try."""


@dataclass(frozen=True, slots=True)
class Legal:
    turn: Turn


@dataclass(frozen=True, slots=True)
class Illegal:
    foul: Foul


@dataclass(frozen=True, slots=True)
class Unchanged:
    pass


@dataclass(frozen=True, slots=True)
class Unsure:
    points: Points
    """The points on which the verdict depends."""


Verdict = Legal | Illegal | Unchanged | Unsure


def judge(before: Board, after: Board, number: int, rules: Rules = STANDARD) -> Verdict:
    """Say what move `number` was, or which foul.

    Doubtful points make the verdict Unsure only where they could change it. Raises IllegalMove
    if `number` is not from 1 to 12.
    """
    check_number(number)
    unsure = Unsure(points_of(before.unknown | after.unknown) or before.differences(after))
    if len(before.doubtful) > _MOST_IN_DOUBT_BEFORE or len(after.doubtful) > MOST_IN_DOUBT:
        return unsure

    starts = list(_possible_boards(before, after))
    turns = [turn for start in starts for turn in fitting_turns(start, number, after, rules)]
    if before.fits(after):
        return unsure if turns else Unchanged()
    if turns:
        same_score = len({(turn.prisoners, turn.void) for turn in turns}) == 1
        same_result = len({turn.after.without(before.unknown) for turn in turns}) == 1
        return Legal(turns[0]) if same_score and same_result else unsure

    fouls = [(name_foul(start, after, number, rules), start) for start in starts]
    named = [pair for pair in fouls if pair[0].reason is not Reason.UNEXPLAINED]
    foul, start = (named or fouls)[0]
    return Illegal(with_nearest(foul, start, after, rules))


def _possible_boards(before: Board, after: Board) -> Iterator[Board]:
    """Every way to fill the doubtful points, starting with the one that changes least."""
    doubtful = before.doubtful
    choices = [sorted("XO.", key=after[point].__ne__) for point in doubtful]
    for marks in product(*choices):
        yield before.with_points(dict(zip(doubtful, marks, strict=True)))
