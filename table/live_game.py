"""The game on the table, and its only writer: each step is saved before it is shown."""

import threading
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Self

from msgspec import structs

from referee.formats.records import game_record
from referee.tracking.follower import Follower, Step
from referee.tracking.game import Game
from referee.tracking.log import LogCode, LogEntry
from referee.tracking.status import Phase
from storage.database import StoreError
from storage.rows import Cause, GameRow, Header, Names, change_of, follower_of, game_of, timestamp
from storage.write_buffer import WriteBuffer
from table.choices import RuleChoices
from table.errors import Refusal, Refused

RETRY_SECONDS = 5.0
"""How often moves that could not be saved are tried again."""


def fresh_count() -> int:
    """A number to count up from, past any that an earlier run can have reached."""
    return time.time_ns() // 1_000_000


class Clock:
    """Seconds that run with the frames' own timestamps, and never jump when the source changes."""

    def __init__(self) -> None:
        self.now = 0.0
        self._offset: float | None = None

    def follow(self, stamp: float) -> float:
        """The time of a frame that carries this timestamp."""
        offset = self._offset
        if offset is None or stamp + offset < self.now:
            offset = self._offset = self.now - stamp
        self.now = stamp + offset
        return self.now

    def run(self, seconds: float = 0.0) -> None:
        """Let time pass with no frames. The next frame's timestamp starts a new count."""
        self._offset = None
        self.now += seconds


@dataclass(frozen=True)
class Current:
    """The table's game after the last whole change. Reading it needs no lock."""

    header: Header | None
    follower: Follower
    next_names: Names
    revision: int
    """Changes when the game does. A command names the one that its sender was looking at."""
    past_revision: int
    """Changes when a game that has left the table is corrected or deleted."""

    @property
    def by_hand(self) -> bool:
        return self.header is not None and self.header.by_hand

    @property
    def watched(self) -> Follower:
        """What the camera may expect: a game entered by hand says nothing of the real board."""
        return Follower() if self.by_hand else self.follower

    def holds(self, game_id: int) -> bool:
        return self.header is not None and self.header.id == game_id


class LiveGame:
    """Resumes this table's unfinished game. Change it only inside `changing`."""

    def __init__(self, buffer: WriteBuffer, choices: RuleChoices, table_id: int) -> None:
        self.buffer = buffer
        self.clock = Clock()
        self.follower = Follower(choices.over())
        self._table_id = table_id
        self._header: Header | None = None
        self._next_names = Names()
        self._revision = self._past_revision = self._last_photo = fresh_count()
        self._photos: dict[int, bytes] = {}
        self._written_photos: set[int] = set()
        self._last_rows: tuple[str, ...] | None = None
        self._retried_at = time.monotonic()
        self._lock = threading.Lock()
        self._closed = False
        self.current: Current
        # A game too damaged to resume stays in the list, where opening it says so.
        with self.changing(), suppress(ValueError, IndexError):
            self._resume(choices)

    @contextmanager
    def changing(self) -> Iterator[Self]:
        """The game, to the caller alone. What they change becomes `current` afterwards."""
        with self._lock:
            if self._closed:
                # What can no longer be saved must not be shown.
                raise Refused(Refusal.NOT_NOW, "scratchgo is stopping.")
            try:
                yield self
            finally:
                if self._header is not None:
                    self._header = structs.replace(self._header, id=self.buffer.id_of(self._header))
                revisions = (self._revision, self._past_revision)
                self.current = Current(self._header, self.follower, self._next_names, *revisions)

    def accepts(self, rows: tuple[str, ...] | None) -> bool:
        """A game with no camera ignores it. Once that is over, a new board may start the next."""
        is_new = rows is not None and rows != self._last_rows
        self._last_rows = rows or self._last_rows
        return not self.current.by_hand or (is_new and self.follower.phase is Phase.FINAL)

    def hold_photo(self, jpeg: bytes | None) -> int | None:
        """Keep a crop for as long as the referee may name it. Returns its id."""
        if jpeg is None:
            return None
        self._last_photo += 1
        self._photos[self._last_photo] = jpeg
        return self._last_photo

    def commit(self, step: Step, cause: Cause, *, by_hand: bool = False) -> None:
        """Take a step. `by_hand` is for the game that it starts, if it starts one."""
        before, self.follower = self.follower, step.follower
        entries = step.entries
        if step.ended is not None:
            codes = [*(entry.code for entry in entries), LogCode.GAME_STARTED]
            start = codes.index(LogCode.GAME_STARTED)
            self._put_away(step.ended, cause, entries[:start])
            entries = entries[start:]
        game = self.follower.game
        notable = bool(entries) or cause.command is not None or game != before.game
        if game is not None and (notable or self._header is None):
            self._header = self._header or Header(
                self.buffer.next_id(), timestamp(), self._next_names, by_hand, self._table_id
            )
            following = None if self.follower.phase is Phase.FINAL else self.follower
            photos = self._unwritten(self.follower.refs)
            self.buffer.write(change_of(self._header, game, cause, entries, following, photos))
        if notable or _choices_offered(before) != _choices_offered(self.follower):
            self._revision += 1
        if self._photos:
            wanted = self.follower.refs
            self._photos = {ref: jpeg for ref, jpeg in self._photos.items() if ref in wanted}

    def start(self, step: Step, names: Names, cause: Cause, *, by_hand: bool = False) -> None:
        """Take a step that leaves the game on the table, if there is one, for a new one."""
        self._next_names = names
        left = step.ended or self.follower.game
        self.commit(Step(step.follower, step.entries, left), cause, by_hand=by_hand)

    def rename(self, names: Names) -> None:
        self._next_names = names
        if self._header is not None:
            self._header = structs.replace(self._header, names=names)

    def amend_past(
        self, header: Header, game: Game, cause: Cause, entries: Sequence[LogEntry] = ()
    ) -> None:
        self.require_own(header.id)
        self.buffer.write(change_of(header, game, cause, entries))
        self._past_revision += 1

    def require_own(self, game_id: int) -> None:
        """Only the table that a game was played at may change it, or show its photos."""
        row = self.buffer.game(game_id)
        if row is not None and row.header.table_id != self._table_id:
            raise Refused(Refusal.FORBIDDEN, f"Game {game_id} belongs to another table.")

    def delete(self, game_id: int) -> None:
        self.require_own(game_id)
        try:
            self.buffer.delete(game_id)
        except StoreError as error:
            raise Refused(Refusal.STORAGE, str(error)) from error
        if self.current.holds(game_id):
            self._header, self.follower = None, Follower(self.follower.rules)
            self._written_photos.clear()
            self._revision += 1
        else:
            self._past_revision += 1

    def retry_saving(self) -> None:
        if time.monotonic() - self._retried_at > RETRY_SECONDS:
            self._retried_at = time.monotonic()
            with self.changing():
                self.buffer.retry()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self.buffer.close()

    def _unwritten(self, refs: Collection[int | None]) -> dict[int, bytes]:
        fresh = {ref for ref in self._photos if ref in refs} - self._written_photos
        self._written_photos |= fresh
        return {ref: self._photos[ref] for ref in fresh}

    def _put_away(self, game: Game, cause: Cause, entries: Sequence[LogEntry]) -> None:
        header, self._header = self._header, None
        if header is None:
            return
        shown = {ref for turn in game.turns for ref in (turn.seen_before, turn.seen_after)}
        self.buffer.write(change_of(header, game, cause, entries, None, self._unwritten(shown)))
        self._written_photos.clear()
        game_id = self.buffer.id_of(header)
        # An opening that nobody played from would only clutter the list.
        with suppress(StoreError, ValueError):
            if not any(game_of(event).turns for event in self.buffer.events(game_id)):
                self.buffer.delete(game_id)

    def _resume(self, choices: RuleChoices) -> None:
        row = self.buffer.read(lambda store: store.newest_at(self._table_id))
        if row is None or not row.state.is_on_table:
            return
        self.follower = _restored(row, game_of(self.buffer.events(row.header.id)[-1]))
        self._header, self._next_names = row.header, row.header.names
        rules = choices.over(self.follower.rules)
        if rules != self.follower.rules:
            self.commit(self.follower.with_rules(rules), Cause(command="rules"))


def _restored(row: GameRow, game: Game) -> Follower:
    """The checkpoint is used only if it agrees with the record."""
    with suppress(ValueError):
        follower = follower_of(row)
        if follower.game is not None and game_record(follower.game) == game_record(game):
            return follower
    return Follower.resume(game)


def _choices_offered(follower: Follower) -> object:
    """What a person may be answering, besides the record."""
    return follower.phase, follower.foul, follower.put_back, follower.question
