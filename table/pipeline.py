"""The way from what the camera saw to the referee, which `demo`, `play` and `replay` share."""

from functools import lru_cache
from typing import Protocol

from calibration.profile import Profile
from referee.rules.board import Board
from referee.tracking.follower import Follower, Step
from vision.points.classifier import Classifier
from vision.values import Corners, Frame, Observation, Rows, Sight
from vision.watcher import Watcher


class Watching(Protocol):
    """What we need of `vision.watcher.Watcher`."""

    def see(self, frame: Frame) -> Observation: ...

    def expect(self, rows: Rows | None) -> None: ...

    def use(self, classifier: Classifier | None, corners: Corners | None) -> None: ...

    def obey(self, corners: Corners) -> None: ...


def new_watcher(profile: Profile | None) -> Watcher:
    return Watcher() if profile is None else Watcher(profile.classifier, profile.corners)


def observe(watcher: Watching, follower: Follower, frame: Frame) -> Observation:
    """Look at a frame. Within a game the board keeps its sides, whatever the camera does."""
    game = None if follower.phase.is_over else follower.game
    watcher.expect(None if game is None else _rows_of(game.board))
    return watcher.see(frame)


@lru_cache(maxsize=32)
def _rows_of(board: Board) -> Rows:
    """Spelling a board out costs as much as all else that is done with most frames."""
    return board.rows


def follow(follower: Follower, frame: Frame, seen: Observation, photo: int | None = None) -> Step:
    """What the referee makes of an observation. `photo` is the id of its crop, if one is kept."""
    if seen.reading is not None:
        board = Board.from_rows(seen.reading.rows)
        return follower.see(board, frame.time, live=not frame.is_photo, ref=photo)
    if seen.sight is Sight.STEADY:
        return follower.tick(frame.time)
    # Under a hand, nobody can say that the last board still stands.
    return follower.wait(frame.time)
