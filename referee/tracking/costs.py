"""The table of costs: how unlikely each thing is that can happen at a table.

A cost is the negative natural log of a chance, so costs add up, and 2.3 more is ten times less
likely. Where a cost is a sum, its first part is the chance that the thing happens at all, and its
second the chance that it happens in just the way that was seen. These rates are estimates. The
cost of choosing one legal move and not another is in `move_choice`.
"""

from math import exp, log
from typing import NamedTuple

from referee.rules.points import Mask


def one_in(count: float) -> float:
    return log(count)


def chance_of(cost: float) -> float:
    return exp(-cost)


class ByPoints(NamedTuple):
    """A cost that grows with the number of points that changed."""

    at_all: float
    each_point: float
    most_points: float
    """Further points add nothing, because they tend to change together."""

    def __call__(self, changed: Mask) -> float:
        return self.at_all + self.each_point * min(changed.bit_count(), self.most_points)


class Habit(NamedTuple):
    """Something that the players at one table in four often do, and the others seldom."""

    often: float
    seldom: float
    at_first_sight: float = 0.0
    """What is paid each time that it shows, before the next board confirms it."""

    def __call__(self, shown: int, chances: int) -> float:
        """What is left to pay for its showing so many times in so many chances."""
        missed = max(0, chances - shown)
        with_it, without = (
            -log(share) - shown * log(rate) - missed * log(1 - rate)
            for share, rate in ((1 / 4, self.often), (3 / 4, self.seldom))
        )
        either = min(with_it, without) - log(1 + exp(-abs(with_it - without)))
        return either - self.at_first_sight * shown


# How near a rival must be to the best hypothesis

MARGIN = one_in(90)
"""A rival this close may be the truth, so the game is not over while it has a move to come."""
ASKING = one_in(45)
"""A rival this close keeps the running score provisional, and makes the result uncertain."""
ASKING_AFTER_TROUBLE = one_in(400)
"""The latter in a game with a foul, a mishap or an unseen move, as one slip makes more likely."""
REASONABLE_DOUBT = one_in(8)
"""A foul is left out of the result if an account this close does without it."""
WINDOW = 10.0
"""A rival further off is dropped. It is wide because a wrong count of the moves may not show until
the game ends."""

# Legal moves, of which a position has about 400

USUAL_MOVE = one_in(90)
"""Choosing a move of which nothing is known yet, such as one that has only been begun."""
CHEAPEST_MOVE = one_in(20)
"""Choosing the likeliest kind of move."""
AT_FIRST_SIGHT = one_in(250)
"""The most that a legal move counts for until the next board, so that even a poor one is shown
in preference to a mishap."""
CALLED_FIRST = one_in(1.5)
"""How far a standing foul is ranked ahead of playing on from it, until the next board."""
BORNE_OUT = one_in(8)
"""How much less a move counts for until the next board, if it follows a good unseen move."""

# Moves in progress, at first sight

PAUSE = one_in(8)
"""A push was seen before it had gone its full distance."""
STAGE = one_in(2.5)
"""A lift was seen apart from its push, or a move in progress has gone one step further."""
PICKING_UP = one_in(9)
"""The stones that will fall were picked up first, or a group was lifted a stone at a time."""
RELAYING = one_in(55)
"""The whole line was picked up, to be laid down again."""
ONE_COLOUR_RELAID = one_in(9)
"""Added to that if the line is all of one colour, which looks more like a wrongful lift."""
PICKING_UP_SOME = one_in(8)
"""Added once the push is seen, if some of the stones that fell had not been picked up."""
OUT_OF_ORDER = one_in(100)
"""The same if stones were taken before the push, and are not ones that it pushed off."""
GIVING_UP = one_in(150)
"""A move was begun, and then undone."""
TAKING_BACK = one_in(50)
"""The last move was put back."""
TAKING_BACK_UNKNOWN = TAKING_BACK + USUAL_MOVE
"""The same for a move that was never seen, which could be said of many boards."""
TAKING_BACK_ANOTHER = one_in(10)
"""So was the one before it."""
PUTTING_BACK = one_in(4)
"""A stone that had been knocked or cleared away was put back."""

# Habits, over a whole game

PAUSES = Habit(0.35, 1 / 60, PAUSE)
"""Of the pushes that go further than one point."""
LIFTS_APART = Habit(0.8, 1 / 8, STAGE)
"""Of the scratch-captures."""
PICKS_UP_FIRST = Habit(0.4, 1 / 200, PICKING_UP)
"""Of the moves that push stones off."""
LIFTS_SLOWLY = Habit(0.6, 1 / 30, PICKING_UP)
"""Of the moves that lift several stones."""
DAWDLES = Habit(0.35, 1 / 100)
"""Of the boards that show a move half made, these stand for 3 s."""
HURRIES = Habit(0.55, 1 / 60)
"""Of the finished moves, these are answered within 3 s."""

# What the camera misses

UNSEEN = one_in(60)
"""A finished move was never still and in view."""
UNSEEN_AGAIN = one_in(20)
"""The same, in a game where it has happened before."""
UNSEEN_IN_OUTAGE = one_in(4)
"""The same, when the board was out of view for long enough to play on."""
UNSEEN_TOO = one_in(4)
"""Nor was the next board seen: whatever hid one is likely to hide more."""
CAUGHT_PARTWAY = one_in(10)
"""An outage ended in the middle of a move."""
MISREADING = ByPoints(one_in(20), one_in(20), 3.7)
"""A board that has not stood was misread. At most it costs a little more than two good moves."""
UNKNOWN_MOVES = ByPoints(3.0, 2.3, 9)
"""Too many moves were missed to work out. `move_choice.of_stones_gone` is added for how many."""
FEW_UNKNOWN_MOVES = one_in(2.5)
"""Added to that for up to three moves, which would have been found had they all been legal."""
UNLIKE_MOVES = one_in(1000)
"""Added to that if the camera was watching and few lines changed, as in one foul."""
MISCOUNTED = one_in(30)
"""Three or more moves that nobody saw were really one or two more."""
MISCOUNTED_PAIR = one_in(150)
"""The same for two moves."""

# Mishaps

NUDGE = one_in(150) + one_in(60)
"""One stone slid into a gap by itself."""
KNOCK = one_in(100) + one_in(20)
"""A move knocked one of its neighbours into a gap."""
DISTANT_KNOCK = NUDGE + UNSEEN_TOO
"""A stone slid far from any push, with no still board between the move and the slide."""
DIAGONALLY = one_in(5)
"""Added to each of those three if the stone slid along a diagonal."""
DROPPED = one_in(1500) + one_in(50)
"""One stone was swept off the board, and the players went on without it."""
DROPPED_FROM_EDGE = one_in(900) + one_in(30)
"""The same for an outer stone."""
OTHER_FIRST = one_in(20)
"""The other colour went first."""
OTHER_GAPS = one_in(20)
"""The players follow the other rule for gaps."""
UNEVEN_OPENING = one_in(40)
"""One stone of the opening is wrong."""
LATE_START = one_in(25)
"""The opening was never seen."""

# Fouls

OVERDOING = one_in(100) + one_in(11)
"""The last move was taken too far: a fourth point, or a surrounded group lifted wrongly."""
FOUL = one_in(100) + one_in(140)
"""A move broke a rule, in a way that has a name."""
FOUL_LIKE_A_NUDGE = FOUL + one_in(4)
"""The same if it left one stone in the next gap, which is more often a nudge."""
SECOND_READING = one_in(2.5)
"""Added for a move out of turn that the rules name as another foul."""
STRAY_LIFT = ByPoints(8.5, 1.5, 12)
"""Stones went missing in the middle of a game, as no capture would take them."""
STRAY_LIFT_BY_PUSHER = ByPoints(7.6, 1.5, 12)
"""The same just after a push, when the pusher is the likelier to have taken them."""
STRAY_LIFT_WITH_PUSH = ByPoints(11.5, 1.5, 12)
"""The same together with a push, which could be said of many boards."""
FREE_GROUP_LIFTED = FOUL + one_in(20)
"""The most that any of those three costs if the stones were one whole group, however large."""
STONES_ADDED = ByPoints(7.6, 2.5, 10)
"""There are more stones than before."""
UNEXPLAINED = ByPoints(9, 2.5, 10)
"""The board changed in a way that has no name."""
MENDING_A_FOUL = one_in(9)
"""Some of the stones of a foul were put back."""
PLAYING_ON = one_in(4)
"""The players took no notice of a foul."""
NO_TURN = one_in(3)
"""Added to that if they did not count the change as a turn either."""
MOVING_TWICE = one_in(550)
"""One player moved twice, and play went on. The cost of choosing the move is added."""

# Making the computer's move

TOWARDS_WANTED = one_in(4)
"""Stones were picked up or put down on the way to the wanted board, or back from a wrong one."""
WRONG_MOVE = one_in(400)
"""Another move was made for the computer, or the stones of one line were disturbed."""
WRONG_BOARD = one_in(160_000)
"""The board changed in any other way."""

# The end

STOPPING = one_in(90) + one_in(12)
"""A game was given up, after just this move."""
FIRST_HANDFUL = one_in(7300)
"""Just these stones were cleared away. It costs less than a foul, or else each handful that is
taken off after the game could be counted as a capture that broke the rules."""
FURTHER_HANDFUL = one_in(1000)
"""The clearing went on."""
FURTHER_PATCH = one_in(4.5)
"""Added to a handful for each patch of stones after two. A hand takes those that lie together."""
SWEPT_TOGETHER = one_in(440_000)
"""The stones were swept into a heap. Every heap is as likely as any other."""
LONG_THOUGHT = one_in(30)
"""Nobody touched the stones for 30 s, though a move was still to come."""
LEFT_UNFINISHED = one_in(20) + one_in(12)
"""The input ended before the game did, after just this move."""
LEFT_PARTWAY = one_in(150)
"""The game ended in the middle of a move."""
LAST_STAGE_UNSEEN = one_in(3)
"""The last board that was seen of move 12 stood for a moment only, and was not its end."""
LAST_LIFT_UNSEEN = one_in(12)
"""It stood while the player counted, and the stones were lifted just before the clearing."""
LAST_PUSH_UNSEEN = one_in(300)
"""It stood, and yet the push went further just before the clearing."""
LAST_CAPTURE_UNSEEN = UNSEEN + one_in(12)
"""Move 12 was a capture that the clearing hid. It is asked about, but not believed unasked."""
LAST_MOVE_IN_DOUBT = one_in(36)
"""The most for a last move under doubtful points. No board can rule it out, so it stays a rival."""
EXTRA_MOVE = one_in(30)
"""The players went on after the twelfth move."""
FURTHER_EXTRA_MOVE = one_in(2.5)
"""They went on again."""
