"""Seeded players, who choose moves and sometimes commit fouls, for simulated games."""

import random
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum

from referee.judging.verdict import Illegal, judge
from referee.rules.board import Board, split, surrounded
from referee.rules.house_rules import LONGEST_PUSH
from referee.rules.moves import FoulReason
from referee.rules.points import bits_of
from referee.rules.position import Position, Turn
from referee.rules.pushes import DIAGONAL, STRAIGHT, Push, stages


class Skill(Enum):
    """A kind of player: pushes considered, and the shares of thoughtless moves and of captures."""

    CARELESS = 1, 1.0, 0.3
    CASUAL = 6, 0.25, 0.35
    KEEN = 25, 0.05, 0.1
    GREEDY = 80, 0.0, 0.05


def choose_turn(position: Position, skill: Skill, rng: random.Random) -> Turn:
    """The best of some legal moves, or now and then any of them."""
    considered, thoughtless, capturing = skill.value
    lifts = list(position.captures())
    if lifts and rng.random() < capturing:
        return rng.choice(lifts)
    if rng.random() < thoughtless:
        return rng.choice(list(position.turns_with(_any_push(position, rng))))
    pushes = (_any_push(position, rng) for _ in range(considered))
    turns = (turn for push in pushes for turn in position.turns_with(push))
    return max(turns, key=lambda turn: turn.gain + bool(turn.captured))


def fresh_foul(position: Position, rng: random.Random) -> tuple[Board, FoulReason] | None:
    """A foul made in one go, in place of the next move. None if the attempt came out legal."""
    board, rules = position.board, position.rules
    own = rng.choice(list(bits_of(board.stones(position.mover))))
    added = rng.choice(list(bits_of(board.empty)))
    push = _any_push(position, rng)
    *_, too_far = stages(board, own, rng.choice(STRAIGHT), rules, rng.randint(4, 5))
    *_, diagonal = stages(board, own, rng.choice(DIAGONAL), rules, rng.randint(1, LONGEST_PUSH))
    attempts = [
        too_far.after,
        diagonal.after,
        _any_push(replace(position, number=position.number + 1), rng).after,
        Board(board.black | added, board.white),
        push.after.without(rng.choice(list(split(push.after.stones(position.victim))))),
        *_wrongful_lifts(position, push, rng),
    ]
    return _if_foul(position, rng.choice(attempts))


def overrun(turn: Turn, rng: random.Random) -> tuple[Board, FoulReason] | None:
    """A foul that carries on a plain scratch: a fourth point, or a wrongful lift."""
    if turn.scratch is None or turn.captured:
        return None
    way = turn.pushes(LONGEST_PUSH + 1)
    attempts = [push.after for push in way if push.distance > LONGEST_PUSH]
    attempts += _wrongful_lifts(turn.position, way[0], rng)
    return _if_foul(turn.position, rng.choice(attempts)) if attempts else None


def _any_push(position: Position, rng: random.Random) -> Push:
    board = position.board
    origin = rng.choice(list(bits_of(board.stones(position.mover))))
    way = stages(board, origin, rng.choice(STRAIGHT), position.rules, LONGEST_PUSH)
    return rng.choice(list(way))


def _wrongful_lifts(position: Position, push: Push, rng: random.Random) -> Iterator[Board]:
    allowed = position.liftable(push)
    groups = [g for g in split(surrounded(push.after, position.victim)) if g not in allowed]
    if groups:
        yield push.after.without(rng.choice(groups))


def _if_foul(position: Position, after: Board) -> tuple[Board, FoulReason] | None:
    verdict = judge(position, after)
    return (after, verdict.foul.reason) if isinstance(verdict, Illegal) else None
