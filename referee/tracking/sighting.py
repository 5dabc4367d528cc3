"""One still board, with what is known of the time just before it."""

from dataclasses import dataclass

from referee.rules.board import Board
from referee.rules.points import Mask


@dataclass(frozen=True, slots=True)
class Sighting:
    board: Board
    ref: int | None = None
    """The id of its photo."""
    stood: bool = True
    """It has been in view for 3 s, so it is not a passing misreading or a half-made move."""
    unwatched: Mask = 0
    """The points that were in doubt just before it, where a move may have gone unseen."""
    after_rest: bool = False
    """The board before it was in view for so long that its push must have been complete."""
    after_outage: bool = False
    """Before it, the camera was down or the board was hidden for long enough to play on."""
    at_once: bool = False
    """It came within 3 s of the board before it, counting the time under a hand."""
    while_wanted: bool = False
    """The players were being asked to make the computer's move."""
    live: bool = False
    """A camera caught it, so `stood` says how long it lasted. Otherwise people chose to show it."""
    played_on: bool = False
    """A move has been made from it, so it was no misreading, however brief."""
