"""How unlikely each thing is that can happen at a table. The cheapest hypothesis is believed.

A cost is the negative natural log of a chance, so costs add up, and a difference of 2.3 is odds
of ten to one. Each is the chance that a thing happens at all, times the chance that it happens in
just the way that was seen. The costs of choosing a move are checked against simulated players by
`tools.bench_referee --choices`. The rates of habits and mishaps are estimates.
"""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from referee.judging.matching import throws_away
from referee.rules.house_rules import FIRST_CAPTURE_MOVE
from referee.rules.points import Mask
from referee.rules.position import Turn


def one_in(count: float) -> float:
    return log(count)


MARGIN = one_in(90)
"""A hypothesis this close to the best may be the truth, so a result that it disputes is a guess."""
MARGIN_AFTER_TROUBLE = one_in(400)
"""For the result of a game with a foul, a mishap or an unseen move, whose costs are estimates."""
CLOSE = one_in(20)
"""One this close keeps the running score provisional."""

# Choosing a move, of about 400

_THOUGHTFUL_SCRATCH = {3: 1 / 25, 2: 1 / 85, 1: 1 / 500, 0: 1 / 4000, -1: 1 / 12000}
_THOUGHTFUL_SCRATCH_CAPTURE = {3: 1 / 75, 2: 1 / 130, 1: 1 / 210}
"""The chance that a player who thinks chooses one such move, by its gain."""
_THOUGHTLESS_SCRATCH = 1 / 450
_THOUGHTLESS_THROW_AWAY = 1 / 700
"""Rarer than other pushes, because even a careless player sees that it can only lose stones."""
_THOUGHTLESS_SCRATCH_CAPTURE = 1 / 1000
_CAPTURE = one_in(70)
"""Of one group. Some players take nearly every capture, and some never think of it."""

USUAL_CARELESSNESS = 0.25
"""The share of moves that an unknown player makes without thought."""
_MOVES_OF_DOUBT = 2.4
"""A player's own moves outweigh that share once there are this many."""
_THOUGHTLESS_AND_GAINLESS = 0.6
"""The share of thoughtless moves that gain nothing."""
_MOST_CARELESS = 0.9

USUAL_MOVE = one_in(90)
CHEAPEST_MOVE = one_in(30)
AT_FIRST_SIGHT = one_in(250)
"""The most that a legal move counts for until the next board, so that even a poor one is shown
in preference to a mishap."""

# Habits

PAUSE = one_in(8)
"""A push was seen before it had gone its full distance."""
STAGE = one_in(2.5)
"""A lift was seen apart from its push, or a move in progress has gone one step further."""
PICKING_UP = one_in(9)
"""The stones that will fall were picked up first, or a group was lifted a stone at a time."""
CAUGHT_PARTWAY = one_in(10)
"""Added to that after an outage, which would have to end in the midst of the move."""
RELAYING = one_in(55)
"""The whole line was picked up, to be laid down again."""
HASTE = one_in(8)
"""Stones were thrown away, and answered within 3 s. More often they were only picked up first."""
GIVING_UP = one_in(150)
"""A move was begun, and then undone."""
TAKING_BACK = one_in(50)
TAKING_BACK_ANOTHER = one_in(10)
PUTTING_BACK = one_in(4)
"""A stone that had been knocked was put back."""

# What the camera misses

UNSEEN = one_in(60)
"""A finished move was never still and in view."""
UNSEEN_AGAIN = one_in(20)
"""The same, at a table where it has happened before."""
UNSEEN_IN_OUTAGE = one_in(4)
"""The same, when the board was out of view for long enough to play on."""
UNSEEN_TOO = one_in(4)
"""Nor was the next: whatever hid one move is likely to hide more."""
MISREAD_POINT = one_in(20)
"""For each point of a board that has not yet stood, and is only a passing misreading."""

# Mishaps

NUDGE = one_in(150) + one_in(60)
"""One stone slid into a gap by itself, of about 60 ways to do so."""
KNOCK = one_in(100) + one_in(12)
"""A move knocked one of its neighbours into a gap."""
DROPPED = one_in(1500) + one_in(50)
"""One stone was swept off the board, and the players went on without it."""
DROPPED_FROM_EDGE = one_in(900) + one_in(30)
"""In place of that for an outer stone, once play has gone on. Until then a wrongful lift leads,
because either way the players should be told to put the stone back."""
DIAGONALLY = one_in(5)
OTHER_FIRST = one_in(20)
OTHER_GAPS = one_in(20)
UNEVEN_OPENING = one_in(40)
"""For each stone of the wrong colour."""
LATE_START = one_in(25)

# Fouls

OVERDOING = one_in(100) + one_in(11)
"""The last move was taken too far, of the few ways to do so."""
FOUL = one_in(100) + one_in(140)
PLAYING_ON = one_in(4)
"""The players took no notice of a foul."""
NO_TURN = one_in(3)
"""Added to that if they did not count the change as a turn either."""

# The end

STOPPING = one_in(12) + one_in(12)
"""A game was given up, after just this move."""
LEFT_UNFINISHED = one_in(100)
"""The input ended before the game did."""
LEFT_PARTWAY = one_in(150)
LAST_STAGE_UNSEEN = one_in(3)
"""The last board that was seen of move 12 stood for a moment only, and was not its end."""
LAST_LIFT_UNSEEN = one_in(12)
"""It stood while the player counted, and the stones were lifted just before the clearing."""
LAST_PUSH_UNSEEN = one_in(300)
"""It stood, and yet the push went further just before the clearing."""
EXTRA_MOVE = one_in(30)
"""The players went on after the twelfth move."""
MEDDLING = 13.0
"""The stones were swept together. It is the same however many points changed, because every way
of doing that is as likely as any other."""

# Changes that fit no move: a cost for happening at all, and one for each point that changed


class _ByPoints(NamedTuple):
    at_all: float
    each_point: float
    most_points: float
    """Further points add nothing, because they change together."""

    def __call__(self, changed: Mask) -> float:
        return self.at_all + self.each_point * min(changed.bit_count(), self.most_points)


of_misreading = _ByPoints(MISREAD_POINT, MISREAD_POINT, 3.7)
"""A passing misreading. At its most it costs a little more than two good moves, one unseen."""
of_removal = _ByPoints(4.7, 3, 1.4)
"""Just these stones were cleared away. A handful costs less than a foul, or each one that is
taken off after the game could be counted as a capture that broke the rules."""
CLEARING_ON = 2.0
"""Taken off that for each handful after the first. A game that was given up pays it once, or it
would gain on a finished one just by counting the last move as a handful."""
of_stray_lift = _ByPoints(8.5, 1.5, 12)
"""Stones went missing in the middle of a game, as no capture would take them."""
of_unexplained = _ByPoints(9, 2.5, 10)
AFTER_A_PUSH = one_in(20)
"""Added to a stray lift that needs a push before it, since that could be said of many boards."""

_STONES_GONE = (2.4, 3.4)
"""The mean number of stones that leave the board in a move, before move 7 and from then on."""
_STONES_GONE_VARIANCE = (1.0, 6.0)


def carelessness(turns: Sequence[Turn]) -> float:
    """The share of a player's moves that are made without thought, going by these."""
    thoughtless = sum(turn.gain <= 0 for turn in turns) / _THOUGHTLESS_AND_GAINLESS
    share = (USUAL_CARELESSNESS * _MOVES_OF_DOUBT + thoughtless) / (_MOVES_OF_DOUBT + len(turns))
    return min(share, _MOST_CARELESS)


def of_choice(turn: Turn, careless: float = USUAL_CARELESSNESS) -> float:
    """The cost of a player who is so careless choosing this move and not another."""
    if turn.scratch is None and turn.captured:
        return _CAPTURE
    gain = max(-1, min(turn.gain, 3))
    if turn.captured:
        thoughtful, thoughtless = _THOUGHTFUL_SCRATCH_CAPTURE[gain], _THOUGHTLESS_SCRATCH_CAPTURE
    elif gain < 0 and throws_away(turn):
        thoughtful, thoughtless = _THOUGHTFUL_SCRATCH[gain], _THOUGHTLESS_THROW_AWAY
    else:
        thoughtful, thoughtless = _THOUGHTFUL_SCRATCH[gain], _THOUGHTLESS_SCRATCH
    return -log(careless * thoughtless + (1 - careless) * thoughtful)


def of_stones_gone(gone: int, numbers: range) -> float:
    """The cost of that many stones leaving the board in those moves, by a normal distribution."""
    late = [number >= FIRST_CAPTURE_MOVE for number in numbers]
    mean = sum(_STONES_GONE[each] for each in late)
    variance = sum(_STONES_GONE_VARIANCE[each] for each in late)
    return (gone - mean) ** 2 / (2 * variance) + log(variance) / 2
