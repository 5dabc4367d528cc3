"""How unlikely each thing is that can happen at a table. The cheapest hypothesis is believed.

A cost is the negative natural log of a chance, so costs add up, and a difference of 2.3 is odds
of ten to one. Each is the chance that a thing happens at all, times the chance that it happens in
just the way that was seen. The costs of choosing a move are checked against simulated players by
`tools.bench_referee --choices`. The rates of habits and mishaps are estimates.
"""

from math import log

from referee.judging.matching import throws_away
from referee.rules.house_rules import FIRST_CAPTURE_MOVE
from referee.rules.points import Mask
from referee.rules.position import Turn


def one_in(count: float) -> float:
    return log(count)


MARGIN = one_in(90)
"""A hypothesis this close to the best may be the truth, so a result that it disputes is a guess."""
CLOSE = one_in(20)
"""One this close keeps the running score provisional."""

# Choosing a move, of about 400

_SCRATCH_BY_GAIN = {3: one_in(45), 2: one_in(130), 1: one_in(500), 0: one_in(1100)}
_LOSING_SCRATCH = one_in(1600)
_THROWING_AWAY = one_in(3000)
"""Rarer than other losing pushes, because a player sees that it can only lose stones."""
_LIFT_BY_GAIN = {1: one_in(160), 2: one_in(110), 3: one_in(55)}

USUAL_MOVE = one_in(90)
CHEAPEST_MOVE = min(*_SCRATCH_BY_GAIN.values(), *_LIFT_BY_GAIN.values())
AT_FIRST_SIGHT = one_in(250)
"""The most that a legal move costs until the next board. The rules believe it first."""

# Habits

PAUSE = one_in(8)
"""A push was seen before it had gone its full distance."""
STAGE = one_in(2.5)
"""A lift was seen apart from its push, or a move in progress has gone one step further."""
PICKING_UP = one_in(9)
"""The stones that will fall were picked up first, or a group was lifted a stone at a time."""
RELAYING = one_in(55)
"""The whole line was picked up, to be laid down again."""
GIVING_UP = one_in(150)
"""A move was begun, and then undone."""
TAKING_BACK = one_in(50)
TAKING_BACK_ANOTHER = one_in(10)
PUTTING_BACK = one_in(4)
"""A stone that had been knocked was put back."""

# What the camera misses

UNSEEN = one_in(60)
"""A finished move was never still and in view."""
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
"""More for that, if the change was not anybody's move."""

# The end

STOPPING = one_in(12) + one_in(12)
"""A game was given up, after just this move."""
LEFT_UNFINISHED = one_in(100)
"""The input ended before the game did."""
LEFT_PARTWAY = one_in(150)
EXTRA_MOVE = one_in(30)
"""The players went on after the twelfth move."""
MEDDLING = 13.0
"""The stones were moved about after the game. It is as unlikely as any one handful taken off."""

_STONES_GONE = (2.4, 3.4)
"""The mean number of stones that leave the board in a move, before move 7 and from then on."""
_STONES_GONE_VARIANCE = (1.0, 6.0)


def of_choice(turn: Turn) -> float:
    """The cost of choosing this move and not another."""
    gain = turn.gain
    if turn.captured:
        return _LIFT_BY_GAIN[min(gain, 3)]
    if gain >= 0:
        return _SCRATCH_BY_GAIN[min(gain, 3)]
    return _THROWING_AWAY if throws_away(turn) else _LOSING_SCRATCH


def of_misreading(changed: Mask) -> float:
    """With many points changed, most of them are a real move. Two good moves are likelier."""
    return MISREAD_POINT * (1 + min(changed.bit_count(), 3.7))


def of_removal(changed: Mask) -> float:
    """The cost of just these stones being the first to be cleared away."""
    return min(MEDDLING, 4.7 + 3 * changed.bit_count())


def of_stray_lift(changed: Mask) -> float:
    """The cost of these stones going missing in the middle of a game, and as no capture would."""
    return 8.5 + 1.5 * min(changed.bit_count(), 12)


def of_unexplained(changed: Mask) -> float:
    """The cost of a change that has no name. Each point makes it one of more such changes."""
    return 9 + 2.5 * min(changed.bit_count(), 10)


def of_stones_gone(gone: int, numbers: range) -> float:
    """The cost of that many stones leaving the board in those moves, by a normal distribution."""
    late = [number >= FIRST_CAPTURE_MOVE for number in numbers]
    mean = sum(_STONES_GONE[each] for each in late)
    variance = sum(_STONES_GONE_VARIANCE[each] for each in late)
    return (gone - mean) ** 2 / (2 * variance) + log(variance) / 2
