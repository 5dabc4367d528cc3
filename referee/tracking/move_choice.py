"""How likely a player is to choose a move, as a cost in the units of `costs`.

The chances are fitted to simulated players, and `tools.bench_referee choices` checks them.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from math import log, prod
from operator import truediv

from referee.rules.board import Board
from referee.rules.house_rules import FIRST_CAPTURE_MOVE
from referee.rules.position import Position, Turn


class Choice(StrEnum):
    """A kind of move. A player is as likely to choose one move of a kind as another."""

    LOSS = "loss"
    GAIN_0 = "gain 0"
    GAIN_1 = "gain 1"
    GAIN_2 = "gain 2"
    GAIN_3 = "gain 3"
    CAPTURE = "capture"
    PUSH_AND_LIFT_1 = "push, lift 1"
    PUSH_AND_LIFT_2 = "push, lift 2"
    PUSH_AND_LIFT_MORE = "push, lift 3+"


_ONE_IN = {
    Choice.LOSS: (400, 1200, 4500, 12000),
    Choice.GAIN_0: (430, 650, 4000, 12000),
    Choice.GAIN_1: (440, 260, 500, 1800),
    Choice.GAIN_2: (450, 150, 60, 60),
    Choice.GAIN_3: (450, 120, 24, 12),
    Choice.CAPTURE: (14, 14, 25, 45),
    Choice.PUSH_AND_LIFT_1: (1450, 380, 180, 140),
    Choice.PUSH_AND_LIFT_2: (1500, 280, 75, 53),
    Choice.PUSH_AND_LIFT_MORE: (1500, 210, 48, 26),
}
"""How seldom a careless, a casual, a keen and a greedy player choose one move of each kind."""
_GAINS = (Choice.GAIN_0, Choice.GAIN_1, Choice.GAIN_2, Choice.GAIN_3)
_LIFTS = (Choice.PUSH_AND_LIFT_1, Choice.PUSH_AND_LIFT_2, Choice.PUSH_AND_LIFT_MORE)
_OUT_OF_CHARACTER = 0.25
"""The share of moves that a player chooses as any other might. No child is always the same."""
_LATE_SCRATCH = log(1.5)
"""Added to a plain scratch from move 7 on, when it has the lifts to compete with."""

Style = tuple[Choice, ...]
"""The kinds of move that one player has chosen so far, sorted."""

_STONES_GONE = (2.4, 3.4)
"""The mean number of stones that leave the board in a move, before move 7 and from then on."""
_STONES_GONE_VARIANCE = (1.0, 6.0)
_MOST_SURPRISE = 4.0
"""Careless players lose far fewer stones than the mean, so no count is ruled out by it."""


def choice_of(turn: Turn) -> Choice:
    gain = turn.gain
    if turn.captured:
        return _LIFTS[min(gain, len(_LIFTS)) - 1] if turn.scratch else Choice.CAPTURE
    return Choice.LOSS if gain < 0 else _GAINS[min(gain, len(_GAINS) - 1)]


def style_of(turns: Iterable[Turn]) -> Style:
    return tuple(sorted(map(choice_of, turns)))


def of_choice(turn: Turn, style: Style = ()) -> float:
    """The cost of a player with that style choosing this move and not another."""
    late = turn.number >= FIRST_CAPTURE_MOVE and not turn.captured
    return _of_kind(choice_of(turn), style) + _LATE_SCRATCH * late


@lru_cache(maxsize=4096)
def _of_kind(choice: Choice, style: Style) -> float:
    """Each kind of player counts by how likely it was to make the earlier moves."""
    players = range(len(_ONE_IN[choice]))
    fits = [prod(1 / _ONE_IN[each][player] for each in style) for player in players]
    weights = (
        (1 - _OUT_OF_CHARACTER) * fit / sum(fits) + _OUT_OF_CHARACTER / len(fits) for fit in fits
    )
    return -log(sum(map(truediv, weights, _ONE_IN[choice])))


def least_for(position: Position, seen: Board, count: int, styles: Sequence[Style]) -> float:
    """The least that so many moves can cost, given how few stones are gone in `seen`.

    `styles` are those of the players in turn, beginning with the mover.
    """
    board, may_lift = position.board, position.number + count > FIRST_CAPTURE_MOVE
    gone = (board.count(each) - seen.count(each) for each in (position.victim, position.mover))
    return sum(
        _least_for_gaining(stones, moves, may_lift, style)
        for stones, moves, style in zip(gone, ((count + 1) // 2, count // 2), styles, strict=False)
    )


@lru_cache(maxsize=4096)
def _least_for_gaining(stones: int, moves: int, may_lift: bool, style: Style) -> float:
    """For one player, with at most so many stones to gain."""
    if not moves:
        return 0.0
    options = [(0, Choice.LOSS), *enumerate(_GAINS)]
    if may_lift:
        options += [(1, Choice.CAPTURE), *enumerate(_LIFTS, start=1)]
    return min(
        _of_kind(choice, style) + _least_for_gaining(stones - gain, moves - 1, may_lift, style)
        for gain, choice in options
        if gain <= max(0, stones)
    )


def of_stones_gone(gone: int, numbers: range) -> float:
    """The cost of that many stones leaving the board in those moves.

    It is a normal distribution with long tails.
    """
    late = [number >= FIRST_CAPTURE_MOVE for number in numbers]
    mean = sum(_STONES_GONE[each] for each in late)
    variance = sum(_STONES_GONE_VARIANCE[each] for each in late)
    surprise = (gone - mean) ** 2 / (2 * variance)
    if surprise > _MOST_SURPRISE:
        surprise = _MOST_SURPRISE + log(surprise / _MOST_SURPRISE)
    return surprise + log(variance) / 2
