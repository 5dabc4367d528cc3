"""What hands and sleeves do to a board besides moving: the still boards that they leave."""

import random

from referee.rules.board import Board
from referee.rules.points import ALL, Mask, bits_of, shifted
from referee.rules.pushes import DIAGONAL, STRAIGHT, Push, reach


def any_point(points: Mask, rng: random.Random) -> Mask:
    return rng.choice(list(bits_of(points)))


def swapped(board: Board, points: Mask) -> Board:
    """The board with the stones on these points changed to the other colour."""
    return Board(board.black ^ points, board.white ^ points)


def slid(board: Board, among: Mask, rng: random.Random) -> Board | None:
    """The board with one of these stones slid into a gap, one time in six a diagonal one."""
    steps = DIAGONAL if rng.random() < 1 / 6 else STRAIGHT
    pairs = [
        stone | gap
        for stone in bits_of(among & board.occupied)
        for step in steps
        if (gap := shifted(stone, step) & board.empty)
    ]
    if not pairs:
        return None
    pair = rng.choice(pairs)
    return Board(*(s ^ pair if s & pair else s for s in (board.black, board.white)))


def one_by_one(board: Board, stones: Mask, rng: random.Random) -> list[Board]:
    order = rng.sample(list(bits_of(stones)), stones.bit_count())
    return [board.without(sum(order[:count])) for count in range(1, len(order) + 1)]


def relaid(push: Push, rng: random.Random) -> list[Board]:
    """The pushed line picked up, and sometimes half laid down again."""
    line = reach(push.origin, push.step)
    if rng.random() < 0.5:
        changed = push.before.clashes(push.after) | push.moved
        line &= (1 << changed.bit_length()) - (changed & -changed)
    boards, stones = [push.before.without(line)], list(bits_of(line & push.after.occupied))
    if len(stones) > 1 and rng.random() < 0.3:
        boards.append(push.after.without(sum(stones[len(stones) // 2 :])))
    return boards


def cleared(board: Board, rng: random.Random) -> list[Board]:
    """The stones taken off by the handful, or swept to one side first."""
    boards = []
    if rng.random() < 0.2:
        heap = list(bits_of(ALL))[: board.occupied.bit_count() * 2 // 3]
        black = sum(rng.sample(heap, len(heap) // 2))
        boards.append(board := Board(black, sum(heap) - black))
    while board.occupied:
        stones = list(bits_of(board.occupied))
        handful = min(len(stones), rng.choice((2, 5, 10, 30)))
        start = rng.randrange(len(stones) - handful + 1)
        boards.append(board := board.without(sum(stones[start : start + handful])))
    return boards
