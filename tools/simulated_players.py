"""Seeded players, who choose moves and sometimes commit fouls, for simulated games."""

import random
from collections.abc import Iterator

from referee.judging.verdict import Illegal, judge
from referee.rules.board import Board, split, surrounded
from referee.rules.house_rules import FIRST_CAPTURE_MOVE, LONGEST_PUSH, Rules
from referee.rules.moves import FoulReason
from referee.rules.points import SIZE, bits_of
from referee.rules.position import Position, Turn
from referee.rules.pushes import DIAGONAL, STRAIGHT, Push, stages, stages_of

_CARELESS = 0.25
"""The share of moves chosen with no thought, which brings in throw-aways and idle pushes."""
_PUSHES_CONSIDERED = 6
_CAPTURE_CONSIDERED = 0.35


def choose_turn(board: Board, number: int, rules: Rules, rng: random.Random) -> Turn:
    """The best of a few legal moves, or now and then any of them."""
    mover = rules.mover(number)
    turns = [
        turn
        for _ in range(_PUSHES_CONSIDERED)
        for turn in Position(board, number, rules).turns_with(_any_push(board, number, rules, rng))
    ]
    lifts = list(Position(board, number).captures())
    if lifts and rng.random() < _CAPTURE_CONSIDERED:
        return rng.choice(lifts)
    if rng.random() < _CARELESS:
        return rng.choice(turns)
    return max(
        turns,
        key=lambda t: t.prisoners.of(mover) - t.prisoners.of(mover.opponent) + bool(t.captured),
    )


def fresh_foul(
    board: Board, number: int, rules: Rules, rng: random.Random
) -> tuple[Board, FoulReason] | None:
    """A foul made in one go, in place of move `number`. None if the attempt came out legal."""
    mover = rules.mover(number)
    own = rng.choice(list(bits_of(board.stones(mover))))
    added = rng.choice(list(bits_of(board.empty)))
    push = _any_push(board, number, rules, rng)
    *_, too_far = stages(board, own, rng.choice(STRAIGHT), rules, rng.randint(4, 5))
    *_, diagonal = stages(board, own, rng.choice(DIAGONAL), rules, rng.randint(1, LONGEST_PUSH))
    attempts = [
        too_far.after,
        diagonal.after,
        _any_push(board, number + 1, rules, rng).after,
        Board(board.black | added, board.white),
        push.after.without(rng.choice(list(split(push.after.stones(mover.opponent))))),
        *_wrongful_lifts(push, number, rules, rng),
    ]
    return _if_foul(board, rng.choice(attempts), number, rules)


def overrun(turn: Turn, rules: Rules, rng: random.Random) -> tuple[Board, FoulReason] | None:
    """A foul that carries on a plain scratch: a fourth point, or a wrongful lift."""
    if turn.scratch is None or turn.captured:
        return None
    way = stages_of(turn.before, turn.scratch, rules, SIZE)
    attempts = [push.after for push in way[LONGEST_PUSH : LONGEST_PUSH + 1]]
    attempts += _wrongful_lifts(way[turn.scratch.distance - 1], turn.number, rules, rng)
    return _if_foul(turn.before, rng.choice(attempts), turn.number, rules) if attempts else None


def _any_push(board: Board, number: int, rules: Rules, rng: random.Random) -> Push:
    origin = rng.choice(list(bits_of(board.stones(rules.mover(number)))))
    return rng.choice(list(stages(board, origin, rng.choice(STRAIGHT), rules, LONGEST_PUSH)))


def _wrongful_lifts(push: Push, number: int, rules: Rules, rng: random.Random) -> Iterator[Board]:
    victim = rules.mover(number).opponent
    allowed = push.newly_surrounded(victim) if number >= FIRST_CAPTURE_MOVE else []
    groups = [group for group in split(surrounded(push.after, victim)) if group not in allowed]
    if groups:
        yield push.after.without(rng.choice(groups))


def _if_foul(
    before: Board, after: Board, number: int, rules: Rules
) -> tuple[Board, FoulReason] | None:
    verdict = judge(Position(before, number, rules), after)
    return (after, verdict.foul.reason) if isinstance(verdict, Illegal) else None
