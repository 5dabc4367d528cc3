"""Where frames, time and commands meet the game, one at a time, and the result is published."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from referee.tracking.follower import Follower
from referee.tracking.status import Phase
from table import pipeline
from table.clock import Clock
from table.errors import Refusal, Refused
from table.eye import Eye
from table.keeper import Keeper
from table.snapshot import Publisher
from table.values import Json
from table.views.answers import scoreboard
from vision.files.photos import encode_jpeg
from vision.live.source import SourceStatus
from vision.overlay import straightened
from vision.values import Frame, Observation, Rows

RETRY_SECONDS = 5.0
"""How often moves that could not be saved are tried again."""

_FLOWING = (SourceStatus.LIVE, SourceStatus.LAGGING, SourceStatus.FROZEN)
"""States in which frames come, and carry the time."""

_CLOCK: Json = {"clock": True}


class Session:
    def __init__(self, keeper: Keeper, eye: Eye, publisher: Publisher) -> None:
        self._keeper = keeper
        self._eye = eye
        self._publisher = publisher
        self._lock = threading.RLock()
        self._clock = Clock()
        self._closed = False
        self._shown: object = None
        self._last_rows: Rows | None = None
        self._pulsed_at = self._retried_at = time.monotonic()
        self._publish()

    @contextmanager
    def keeper(self) -> Iterator[Keeper]:
        """The game, to the caller alone. Whatever they change is published afterwards."""
        with self._lock:
            if self._closed:
                # What can no longer be saved must not be shown.
                raise Refused(Refusal.NOT_NOW, "scratchgo is stopping.")
            try:
                yield self._keeper
            finally:
                self._publish()

    def see(self, frame: Frame) -> Observation:
        # The game is not locked while the picture is read, so commands are answered at once.
        with self._eye.lock:
            with self._lock:
                frame = replace(frame, time=self._clock.follow(frame.time))
                # A game that is entered by hand says nothing about the board in the picture.
                follower = Follower() if self._keeper.by_hand else self._keeper.follower
            seen = self._eye.look(follower, frame)
            with self.keeper() as keeper:
                if self._listens_to(seen):
                    self._follow(keeper, frame, seen)
            return seen

    def end_input(self) -> None:
        with self.keeper() as keeper:
            if not keeper.by_hand:
                keeper.commit(keeper.follower.end_of_input(), {"end_of_input": True})

    def change_clocks(self) -> None:
        """The next frame comes from another source."""
        with self._lock:
            self._clock.run()

    def pulse(self, status: SourceStatus) -> None:
        """Keep time when no frames do: between photos, and in a game with no camera."""
        with self.keeper() as keeper:
            now = time.monotonic()
            elapsed, self._pulsed_at = now - self._pulsed_at, now
            if status not in _FLOWING:
                self._clock.run(elapsed)
            if status is SourceStatus.PHOTOS or keeper.by_hand:
                keeper.commit(keeper.follower.tick(self._clock.now), _CLOCK)
            if now - self._retried_at > RETRY_SECONDS:
                self._retried_at = now
                keeper.ledger.retry()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._keeper.ledger.close()

    def _listens_to(self, seen: Observation) -> bool:
        """A game with no camera ignores it. Once that is over, a new board may start the next."""
        rows = seen.reading and seen.reading.rows
        is_new = rows is not None and rows != self._last_rows
        self._last_rows = rows or self._last_rows
        return not self._keeper.by_hand or (is_new and self._keeper.follower.phase is Phase.FINAL)

    def _follow(self, keeper: Keeper, frame: Frame, seen: Observation) -> None:
        photo, cause = None, _CLOCK
        if seen.reading is not None:
            photo = keeper.hold_photo(encode_jpeg(straightened(frame.image, seen.reading.corners)))
            cause = {"seen": seen.reading.rows}
        keeper.commit(pipeline.follow(keeper.follower, frame, seen, photo), cause)

    def _publish(self) -> None:
        keeper = self._keeper
        # The scoreboard is far dearer to build than this is to compare, on every frame.
        showing = (keeper.revision, keeper.past_revision, keeper.follower)
        if showing != self._shown:
            self._publisher.update(scoreboard(keeper))
            self._shown = showing
