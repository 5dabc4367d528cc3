"""Whether a new board belongs to the game that is being followed, or begins another."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.judging.matching import appeared
from referee.rules.board import Board
from referee.rules.points import Mask, in_one_line
from referee.tracking.beginnings import from_opening, picked_up
from referee.tracking.game import Game
from referee.tracking.sighting import Sighting
from referee.tracking.tracker import Tracker


@dataclass(frozen=True, slots=True)
class SameGame:
    tracker: Tracker


@dataclass(frozen=True, slots=True)
class ChangedOpening:
    """No move had been made, and the opening was only rearranged."""

    tracker: Tracker


@dataclass(frozen=True, slots=True)
class NextGame:
    tracker: Tracker | None
    """None while no game has begun."""
    doubt: Mask = 0
    """The doubtful points of the last game's last board."""
    rested: bool = True
    """That board was in view for so long that its move must have been complete."""


def opened(sighting: Sighting, blank: Game) -> Tracker | None:
    """A game like `blank`, if the board is an opening."""
    starts = from_opening(sighting, blank)
    return Tracker.of(starts) if starts else None


def game_shown(
    tracker: Tracker | None, sighting: Sighting, trail: Sequence[Sighting], blank: Game
) -> SameGame | ChangedOpening | NextGame:
    """`trail` is the last few boards, ending with this one. A new game is like `blank`."""
    opening, game = opened(sighting, blank), tracker.best.game if tracker else None
    if opening is None and (search := picked_up(trail, blank, game)):
        return NextGame(Tracker(search))
    if tracker is None:
        return NextGame(opening)
    if opening is None or tracker.best.game.board.fits(sighting.board):
        return SameGame(tracker.after(sighting))
    # This game's own opening may be a take-back, or a first move hidden by doubtful points.
    if not tracker.sealed and tracker.best.game.start.fits(sighting.board):
        played_on = tracker.after(sighting)
        if played_on.best.made <= 1 and played_on.best.game.board.fits(sighting.board):
            return SameGame(played_on)
    if not tracker.only_rearranged:
        if _only_doubt_fills(tracker.best.game, sighting.board):
            return SameGame(tracker.after(sighting))
        return NextGame(opening, sighting.unwatched, sighting.after_rest)
    if sighting.board.unknown and (moved := tracker.after(sighting)).has_just_pushed:
        return SameGame(moved)
    return ChangedOpening(opening)


def _only_doubt_fills(game: Game, seen: Board) -> bool:
    """Whether `seen` is nearly the game's board, and an opening only if doubtful gaps are full."""
    return bool(seen.unknown & game.board.empty) and in_one_line(appeared(game.board, seen))
