"""The game on the table. Each of the referee's steps is saved before it is shown."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Self

from msgspec import structs

from referee.rules.board import Board
from referee.rules.opening import check_opening
from referee.tracking.follower import Follower, Step
from referee.tracking.game import Game
from referee.tracking.log import LogCode, LogEntry
from storage.live_store import LiveStore
from storage.rows import Cause, Header, NameChange, Names, timestamp
from storage.settings import SavedSettings, Setup
from table import saved_games
from table.choices import RuleChoices
from table.club_notice import ClubNotice
from table.errors import Refusal, Refused
from table.game_writer import GameWriter
from table.handicaps import handicap_of, saved_follower_for, saved_rules_for
from table.held_photos import HeldPhotos
from table.next_game import NextGameSetup, is_from_earlier_sitting, recognised, without_computer
from table.revision import Revision, revision_of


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
        """The follower that tells vision which board to expect. Empty in a game with no camera."""
        return Follower() if self.by_hand else self.follower

    def holds(self, game_id: int) -> bool:
        return self.header is not None and self.header.id == game_id


class LiveGame:
    """Resumes this table's unfinished game. Change it and its parts only inside `changing`."""

    def __init__(
        self, store: LiveStore, settings: SavedSettings, choices: RuleChoices, table_id: int
    ) -> None:
        self.store = store
        self.writer = GameWriter(store, table_id)
        self.photos = HeldPhotos()
        self._next = NextGameSetup(settings, store, table_id)
        if saved_setup := settings.current.next_game:
            rules = saved_rules_for(saved_setup.rules, saved_setup.names)
            saved_setup = structs.replace(saved_setup, rules=rules)
        self.follower = Follower(choices.over((saved_setup or Setup()).rules), chosen=choices.named)
        self.last_command: object = None
        """The last command that was carried out, kept so that a double tap can be ignored."""
        self.notice: ClubNotice | None = None
        self._header: Header | None = None
        self._may_undo = False
        self._last_rows: tuple[str, ...] | None = None
        self._rebuilds = store.rebuilds
        self._lock = threading.Lock()
        self._closed = False
        self.current: Current
        with self.changing():
            self._resume(saved_setup, choices)

    @contextmanager
    def changing(self) -> Iterator[Self]:
        """Lock the game for changes, which become visible in `current` when the block ends."""
        with self._lock:
            if self._closed:
                # The store is closed, so a change would be shown but never saved.
                raise Refused(Refusal.NOT_NOW, "scratchgo is stopping.")
            try:
                self._dismiss_idle_computer()
                yield self
            finally:
                self._follow_store()
                self._next.remember(self.follower.rules)
                self.current = Current(
                    self._header,
                    self.follower,
                    self.setup,
                    self._next.may_swap,
                    self._may_undo and self._header is not None,
                    self.writer.saves,
                    self.notice,
                )

    @property
    def setup(self) -> Setup:
        return self._next.with_rules(self.follower.rules)

    def offer(self, rows: tuple[str, ...] | None) -> bool:
        """Whether the referee should be given this frame, whose board is `rows`.

        During a game with no camera, it is not. After that game, a changed board may start the
        next. A new opening also stops one that was left unfinished at an earlier sitting.
        """
        is_new = rows is not None and rows != self._last_rows
        self._last_rows = rows or self._last_rows
        if not self.current.by_hand:
            return True
        if rows and is_new and self._is_left_behind(rows):
            self.start(self.follower.new_game(), self._next.names, Cause(seen=rows))
            return True
        return is_new and self.follower.phase.is_over

    def commit(self, step: Step, cause: Cause, *, by_hand: bool = False) -> None:
        """Apply and save a step of the referee. `by_hand` matters only if it starts a game."""
        before, self.follower = self.follower, step.follower
        entries = step.entries
        if step.ended is not None:
            codes = [*(entry.code for entry in entries), LogCode.GAME_STARTED]
            start = codes.index(LogCode.GAME_STARTED)
            self._put_away(step.ended, cause, entries[:start])
            entries = entries[start:]
        if self._header is not None:
            # Undo may bring back a record that was saved with the handicap in its komi.
            self.follower = saved_follower_for(self.follower, self._header.names)
        game = self.follower.game
        notable = bool(entries) or cause.command is not None or game != before.game
        if game is not None and (notable or self._header is None):
            if self._header is None:
                if self._next.by_hand and cause.command is None:
                    # A computer that was played on the screen does not join a game on the board.
                    self._next.names = without_computer(self._next.names)
                self._next.by_hand = by_hand
                table_id = self.writer.table_id
                self._header = Header(0, timestamp(), self._next.names, by_hand, table_id)
            if game.turns:
                self._next.last_players = self._header.names
            if game != before.game:
                self._next.used_at = time.time()
            self._save(self._header, game, cause, entries)
        if self.photos:
            self.photos.keep_only(self.follower.refs)

    def start(self, step: Step, names: Names, cause: Cause, *, by_hand: bool = False) -> None:
        """Apply a step that starts a new game, and put away any game that is on the table."""
        self.name_next(names)
        left = step.ended or self.follower.game
        self.commit(Step(step.follower, step.entries, left), cause, by_hand=by_hand)

    def take_up(self, header: Header, step: Step, cause: Cause) -> None:
        """Put a past game back on the table, in the place of the one that is there."""
        self.writer.require_own(header.id)
        if (left := self.follower.game) is not None:
            entries = [] if left.over else [LogEntry(LogCode.GAME_ABANDONED, by_hand=True)]
            self._put_away(replace(left, stopped=not left.finished), cause, entries)
        self._header = header
        self._next.by_hand = header.by_hand
        self.commit(step, cause)

    def let_go(self, game_id: int) -> None:
        """Clear the table if this game, which has been deleted or erased, is on it."""
        if self.current.holds(game_id):
            self._header, self.follower = None, replace(self.follower, tracker=None)
            self.photos = HeldPhotos()

    def recognised(self, names: Names) -> Names:
        """Link each name that matches a listed player to that player."""
        return recognised(self.store, names)

    def name_next(self, names: Names) -> None:
        names = self.recognised(names)
        rules = replace(self.follower.rules, handicap=handicap_of(names))
        self.follower = replace(self.follower, rules=rules)
        self._next.names, self._next.used_at = names, time.time()

    def rename(self, names: Names, cause: Cause) -> None:
        """Rename the players of the game on the table, and of the next if it has the same ones."""
        names = self.recognised(names)
        if self._header is not None and self._header.names != names:
            if self._next.names == self._header.names:
                self.name_next(names)
            step = Step(self.follower)
            if handicap_of(names) != handicap_of(self._header.names):
                step = self.follower.with_handicap(handicap_of(names))
            self._header = structs.replace(self._header, names=names)
            self.commit(step, cause)

    def change_names(self, change: NameChange) -> None:
        """Change the names that are held in memory. The caller changes those in the saved games."""
        self.name_next(change(None, self._next.names))
        self._next.last_players = self._next.last_players and change(None, self._next.last_players)
        if header := self._header:
            self._header = structs.replace(header, names=change(header.id, header.names))
        self.last_command = None
        self.writer.saves += 1

    def close(self) -> None:
        with self._lock:
            was_open, self._closed = not self._closed, True
        if was_open:
            self.store.close()

    def _save(self, header: Header, game: Game, cause: Cause, entries: Sequence[LogEntry]) -> None:
        follower = self.follower
        photos = self.photos.take_unsaved(follower.tracker.refs if follower.tracker else ())
        self._header = self.writer.save(header, game, cause, entries, follower, photos)
        self._may_undo = saved_games.may_undo(self.store, self._header.id)

    def _put_away(self, game: Game, cause: Cause, entries: Sequence[LogEntry]) -> None:
        header, self._header = self._header, None
        if header is not None:
            shown = {ref for turn in game.turns for ref in (turn.seen_before, turn.seen_after)}
            photos = self.photos.take_unsaved(shown)
            header = self.writer.save(header, game, cause, entries, photos=photos)
            self.photos.count_as_unsaved()
            self.writer.drop_if_unplayed(header.id)

    def _is_left_behind(self, seen: tuple[str, ...]) -> bool:
        """Whether the real board is ready for a game, and the one on the screen has long stood."""
        header = self.current.unfinished
        if header is None or not check_opening(Board.from_rows(seen)).valid:
            return False
        return all(is_from_earlier_sitting(event.time) for event in self.store.events(header.id))

    def _dismiss_idle_computer(self) -> None:
        """After an idle hour, take the computer out of the next game and any unplayed opening."""
        self._next.end_idle_sitting()
        header, game = self._header, self.follower.game
        if not (header and header.names.computer and game) or header.by_hand or game.turns:
            return
        if is_from_earlier_sitting(header.started) and not self._next.names.computer:
            header = structs.replace(header, names=without_computer(header.names))
            self._save(header, game, Cause(clock=True), ())

    def _follow_store(self) -> None:
        """Save the game again if the database was rebuilt, or take the new id that it was given."""
        was_rebuilt, self._rebuilds = self._rebuilds != self.store.rebuilds, self.store.rebuilds
        self.writer.saves += was_rebuilt
        header, game = self._header, self.follower.game
        if header is not None and game is not None and was_rebuilt:
            self.photos.count_as_unsaved()
            self._save(header, game, Cause(clock=True), ())
            self.store.note_saved_again(header.id)
        elif header is not None and header.id != self.store.id_of(header):
            self._header = structs.replace(header, id=self.store.id_of(header))

    def _resume(self, saved_setup: Setup | None, choices: RuleChoices) -> None:
        found = saved_games.left_on_table(self.store, self.writer.table_id)
        if found is None:
            return
        header, follower = found[0], saved_follower_for(found[1], found[0].names)
        self._header = header
        self.follower = replace(follower, chosen=follower.chosen | choices.named)
        self._may_undo = saved_games.may_undo(self.store, header.id)
        if saved_setup is None:
            self._next.names, self._next.by_hand = header.names, header.by_hand
        rules = saved_setup.rules if saved_setup else saved_rules_for(follower.rules, header.names)
        rules = choices.over(rules)
        if rules != self.follower.rules:
            self.commit(self.follower.with_rules(rules), Cause(command="rules"))
