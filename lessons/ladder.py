"""One-move puzzles in rising order of difficulty, each dealt from a seed."""

import random
from dataclasses import dataclass
from functools import lru_cache

from lessons.task import Take, Task
from lessons.translation import N_
from referee.formats.notation import format_move
from referee.rules.board import Board
from referee.rules.house_rules import FIRST_CAPTURE_MOVE, STANDARD
from referee.rules.moves import MoveKind
from referee.rules.points import SIZE
from referee.rules.position import Position


@dataclass(frozen=True)
class Rung:
    stones: int
    """On the board. More of them hide the answer better."""
    kind: MoveKind
    """Of every best move."""
    least: int
    """Stones that the best move must gain."""
    most_answers: int
    """With more best moves than this, one is found by luck."""


RUNGS = (
    Rung(10, MoveKind.SCRATCH, 1, 3),
    Rung(20, MoveKind.SCRATCH, 2, 3),
    Rung(36, MoveKind.SCRATCH, 2, 2),
    Rung(60, MoveKind.SCRATCH, 3, 2),
    Rung(78, MoveKind.SCRATCH, 3, 3),
    Rung(44, MoveKind.SCRATCH_CAPTURE, 3, 3),
    Rung(54, MoveKind.SCRATCH_CAPTURE, 4, 3),
    Rung(62, MoveKind.SCRATCH_CAPTURE, 5, 2),
    Rung(68, MoveKind.SCRATCH_CAPTURE, 6, 1),
)


@lru_cache(maxsize=256)
def puzzle(rung: int, seed: int) -> Task:
    """Rungs count from 1. The same rung and seed always give the same puzzle."""
    wanted, chance = RUNGS[rung - 1], random.Random(f"{rung} {seed}")
    number = 1 if wanted.kind is MoveKind.SCRATCH else FIRST_CAPTURE_MOVE
    while True:
        board = _scattered(wanted.stones, chance)
        turns = list(Position(board, number, STANDARD).legal_turns())
        most = max(turn.gain for turn in turns)
        best = [turn for turn in turns if turn.gain == most]
        # A best move that also loses a stone would not take the number that the sentence gives.
        is_plain = all(turn.kind is wanted.kind and not turn.prisoners.white for turn in best)
        if is_plain and wanted.least <= most and len(best) <= wanted.most_answers:
            solutions = tuple(format_move(turn.move) for turn in best)
            sentence = N_("Take %(num)s in one move, and give none away.")
            return Task(sentence, " ".join(board.rows), Take(most), solutions, number)


def _scattered(stones: int, chance: random.Random) -> Board:
    marks = list(("XO" * stones)[:stones].ljust(SIZE * SIZE, "."))
    chance.shuffle(marks)
    return Board.from_rows(["".join(marks[row * SIZE : (row + 1) * SIZE]) for row in range(SIZE)])
