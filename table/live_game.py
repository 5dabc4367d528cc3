"""The game on the table, and its only writer: each step is saved before it is shown."""

import threading
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Self

from msgspec import structs

from referee.formats.records import game_record
from referee.tracking.follower import Follower, Step
from referee.tracking.game import Game
from referee.tracking.log import LogCode, LogEntry
from storage.database import StoreError
from storage.rows import (
    Cause,
    Change,
    EventRow,
    GameRow,
    GameState,
    Header,
    Names,
    change_of,
    follower_of,
    game_of,
    json_text,
    timestamp,
)
from storage.settings import SavedSettings, Setup
from storage.store import Store
from storage.write_buffer import NameChange, WriteBuffer
from table.choices import RuleChoices, with_handicap
from table.club_notice import ClubNotice
from table.errors import Refusal, Refused
from table.history import History
from table.revision import Revision, revision_of

DAYS_TO_RESTORE = 30
"""How long a deleted game is kept: a club that meets monthly can still miss it in time."""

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
    setup: Setup
    may_swap: bool
    """The next game's players have just played in the same colours."""
    may_undo: bool
    saves: int
    """Changes whenever any saved game does."""
    notice: ClubNotice | None

    @property
    def revision(self) -> Revision:
        return revision_of(self.header.id if self.header else None, self.follower)

    @property
    def unfinished(self) -> Header | None:
        """The game on the table, while it has moves to come."""
        game = self.follower.game
        return None if game is None or game.over else self.header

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

    def __init__(
        self, buffer: WriteBuffer, settings: SavedSettings, choices: RuleChoices, table_id: int
    ) -> None:
        self.buffer = buffer
        self.clock = Clock()
        self._settings = settings
        self._setup = settings.current.next_game or Setup()
        self.follower = Follower(choices.over(self._setup.rules), chosen=choices.named)
        self.last_command: object = None
        """The last one that was obeyed, so that a second tap on it is known for what it is."""
        self.notice: ClubNotice | None = None
        self._table_id = table_id
        self._header: Header | None = None
        self._may_undo = False
        buffer.read(_erase_long_deleted)
        self._last_players = buffer.read(lambda store: _last_players(store, table_id))
        self.saves = self._last_photo = fresh_count()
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
                self.current = self._saved_setup_and_game()

    @property
    def setup(self) -> Setup:
        return structs.replace(self._setup, rules=self.follower.rules)

    def accepts(self, rows: tuple[str, ...] | None) -> bool:
        """A game with no camera ignores it. Once that is over, a new board may start the next."""
        is_new = rows is not None and rows != self._last_rows
        self._last_rows = rows or self._last_rows
        return not self.current.by_hand or (is_new and self.follower.phase.is_over)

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
            if self._header is None:
                self._setup = structs.replace(self._setup, by_hand=by_hand)
                started = (self.buffer.next_id(), timestamp(), self._setup.names, by_hand)
                self._header = Header(*started, self._table_id)
            if game.turns:
                self._last_players = self._header.names
            following = None if self.follower.phase.is_over else self.follower
            photos = self._unwritten(self.follower.refs)
            self._write(change_of(self._header, game, cause, entries, following, photos))
            self._note_undo(self._header)
        if self._photos:
            wanted = self.follower.refs
            self._photos = {ref: jpeg for ref, jpeg in self._photos.items() if ref in wanted}

    def start(self, step: Step, names: Names, cause: Cause, *, by_hand: bool = False) -> None:
        """Take a step that leaves the game on the table, if there is one, for a new one."""
        self.name_next(names)
        left = step.ended or self.follower.game
        self.commit(Step(step.follower, step.entries, left), cause, by_hand=by_hand)

    def take_up(self, header: Header, step: Step, cause: Cause) -> None:
        """Put a past game back on the table, in the place of the one that is there."""
        self.require_own(header.id)
        if (left := self.follower.game) is not None:
            entries = [] if left.over else [LogEntry(LogCode.GAME_ABANDONED, by_hand=True)]
            self._put_away(replace(left, stopped=not left.finished), cause, entries)
        self._header = header
        self._setup = structs.replace(self._setup, by_hand=header.by_hand)
        self.commit(step, cause)

    def name_next(self, names: Names) -> None:
        rules = with_handicap(self.follower.rules, self._setup.names, names)
        self.follower = replace(self.follower, rules=rules)
        self._setup = structs.replace(self._setup, names=names)

    def rename(self, names: Names, cause: Cause) -> None:
        """Name the game on the table, and the next too unless other players are down for it."""
        if self._header is not None and self._header.names != names:
            if self._setup.names == self._header.names:
                self.name_next(names)
            self._header = structs.replace(self._header, names=names)
            self.commit(Step(self.follower), cause)

    def change_names(self, change: NameChange) -> None:
        """In all that is held here. The caller changes the saved games."""
        self.name_next(change(None, self._setup.names))
        self._last_players = self._last_players and change(None, self._last_players)
        if header := self._header:
            self._header = structs.replace(header, names=change(header.id, header.names))
        self.buffer.change_names(change)
        self.last_command = None
        self.saves += 1

    def amend_past(
        self, header: Header, game: Game, cause: Cause, entries: Sequence[LogEntry] = ()
    ) -> None:
        self.require_own(header.id)
        self._write(change_of(header, game, cause, entries))

    def require_own(self, game_id: int) -> None:
        """Only the table that a game was played at may change it, or show its photos."""
        row = self.buffer.game(game_id)
        if row is not None and row.header.table_id != self._table_id:
            raise Refused(Refusal.FORBIDDEN, f"Game {game_id} belongs to another table.")

    def shelve(self, row: GameRow, state: GameState, cause: Cause) -> None:
        """Delete or restore a game. Its record is not opened, since it may be damaged."""
        self.require_own(row.header.id)
        if self.buffer.troubles:
            # It must not seem gone and then come back.
            raise Refused(Refusal.STORAGE, "Nothing can be saved, so a game can only be erased.")
        records = [event.record for event in self.buffer.events(row.header.id)] or [""]
        event = EventRow(timestamp(), json_text(cause), "[]", records[-1])
        self._write(Change(structs.replace(row, state=state, checkpoint=None), event, {}))
        self._let_go(row.header.id)

    def erase(self, game_id: int) -> None:
        self.require_own(game_id)
        try:
            self.buffer.delete(game_id)
        except StoreError as error:
            raise Refused(Refusal.STORAGE, str(error)) from error
        self._let_go(game_id)
        self.saves += 1

    def retry_saving(self) -> None:
        if time.monotonic() - self._retried_at > RETRY_SECONDS:
            self._retried_at = time.monotonic()
            with self.changing():
                self.buffer.retry()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self.buffer.close()

    def _write(self, change: Change) -> None:
        self.buffer.write(change)
        self.saves += 1

    def _let_go(self, game_id: int) -> None:
        if self.current.holds(game_id):
            self._header, self.follower = None, replace(self.follower, tracker=None)
            self._written_photos.clear()

    def _note_undo(self, header: Header) -> None:
        self._may_undo = False
        with suppress(ValueError):
            history = History(self.buffer.events(self.buffer.id_of(header)))
            self._may_undo = history.before_last_correction() is not None

    def _saved_setup_and_game(self) -> Current:
        setup = self.setup
        if setup != (self._settings.current.next_game or Setup()):
            self._settings.remember(next_game=setup)
        may_swap = setup.names == self._last_players != setup.names.swapped()
        may_undo = self._may_undo and self._header is not None
        return Current(
            self._header, self.follower, setup, may_swap, may_undo, self.saves, self.notice
        )

    def _unwritten(self, refs: Collection[int | None]) -> dict[int, bytes]:
        fresh = {ref for ref in self._photos if ref in refs} - self._written_photos
        self._written_photos |= fresh
        return {ref: self._photos[ref] for ref in fresh}

    def _put_away(self, game: Game, cause: Cause, entries: Sequence[LogEntry]) -> None:
        header, self._header = self._header, None
        if header is None:
            return
        shown = {ref for turn in game.turns for ref in (turn.seen_before, turn.seen_after)}
        self._write(change_of(header, game, cause, entries, None, self._unwritten(shown)))
        self._written_photos.clear()
        game_id = self.buffer.id_of(header)
        # An opening that nobody played from would only clutter the list.
        with suppress(StoreError, ValueError):
            if not any(game_of(event).turns for event in self.buffer.events(game_id)):
                self.buffer.delete(game_id)

    def _resume(self, choices: RuleChoices) -> None:
        row = self.buffer.read(lambda store: store.on_table(self._table_id))
        if row is None:
            return
        restored = _restored(row, game_of(self.buffer.events(row.header.id)[-1]))
        self.follower = replace(restored, chosen=restored.chosen | choices.named)
        self._header = header = row.header
        self._note_undo(header)
        if self._settings.current.next_game is None:
            self._setup = Setup(header.names, self.follower.rules, header.by_hand)
        rules = choices.over(self._setup.rules)
        if rules != self.follower.rules:
            self.commit(self.follower.with_rules(rules), Cause(command="rules"))


def _erase_long_deleted(store: Store) -> None:
    for row in store.deleted(before=timestamp(ago=timedelta(days=DAYS_TO_RESTORE))):
        store.delete(row.header.id)


def _last_players(store: Store, table_id: int) -> Names | None:
    # Only the newest game can be an opening that nobody has played from.
    newest = store.games_where("table_id = ? ORDER BY id DESC LIMIT 2", table_id)
    return next((row.header.names for row in newest if row.summary.moves), None)


def _restored(row: GameRow, game: Game) -> Follower:
    """The checkpoint is used only if it agrees with the record."""
    with suppress(ValueError):
        follower = follower_of(row.checkpoint)
        if follower.game is not None and game_record(follower.game) == game_record(game):
            return follower
    return Follower.resume(game)
