"""The only writer of the game: each of the referee's steps is saved before it is shown."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from referee.errors import RefereeError
from referee.formats.checkpoint import Checkpoint, from_checkpoint, to_checkpoint
from referee.formats.format1 import upgrade_checkpoint
from referee.formats.records import convert, game_to_json, to_json
from referee.tracking.follower import Follower, Step
from referee.tracking.game import Game
from referee.tracking.log import LogCode, LogEntry
from referee.tracking.status import Phase
from table import archive
from table.choices import RuleChoices
from table.errors import Refusal, Refused
from table.events import change_of
from table.ledger import Ledger
from table.store import StoreError
from table.values import Header, Json, Names, fresh_count, timestamp


class Keeper:
    """Holds the game on the table, and resumes an unfinished one. For one thread at a time."""

    def __init__(self, ledger: Ledger, choices: RuleChoices) -> None:
        self.ledger = ledger
        self.follower = Follower(choices.over())
        self.header: Header | None = None
        self.next_names = Names()
        self.revision = fresh_count()
        self.past_revision = fresh_count()
        """Changes when a game that has left the table is corrected or deleted."""
        self._last_photo = fresh_count()
        self._photos: dict[int, bytes] = {}
        self._written_photos: set[int] = set()
        with suppress(Refused):
            # A game too damaged to resume stays in the list, where opening it says so.
            self._resume(choices)

    @property
    def by_hand(self) -> bool:
        return self.header is not None and self.header.by_hand

    def is_current(self, game_id: int) -> bool:
        return self.header is not None and self.header.id == game_id

    def hold_photo(self, jpeg: bytes) -> int:
        """Keep a crop for as long as the referee may name it. Returns its id."""
        self._last_photo += 1
        self._photos[self._last_photo] = jpeg
        return self._last_photo

    def commit(self, step: Step, cause: Json, *, by_hand: bool = False) -> None:
        """Take a step. `by_hand` is for the game that it starts, if it starts one."""
        before, self.follower = self.follower, step.follower
        entries = step.entries
        if step.ended is not None:
            codes = [entry.code for entry in entries]
            start = (
                codes.index(LogCode.GAME_STARTED) if LogCode.GAME_STARTED in codes else len(codes)
            )
            self._put_away(step.ended, cause, entries[:start])
            entries = entries[start:]
        game = self.follower.game
        notable = bool(entries) or "command" in cause or game != before.game
        if game is not None and (notable or self.header is None):
            self.header = self.header or Header(
                self.ledger.new_id(), timestamp(), self.next_names, by_hand
            )
            self._write(self.header, game, cause, entries)
        if notable or _choices_offered(before) != _choices_offered(self.follower):
            self.revision += 1
        if self._photos:
            wanted = self.follower.refs
            self._photos = {ref: jpeg for ref, jpeg in self._photos.items() if ref in wanted}

    def start(self, step: Step, names: Names, command: str, *, by_hand: bool = False) -> None:
        """Take a step that leaves the game on the table, if there is one, for a new one."""
        self.next_names = names
        left = step.ended or self.follower.game
        self.commit(Step(step.follower, step.entries, left), {"command": command}, by_hand=by_hand)

    def rename(self, names: Names) -> None:
        self.next_names = names
        if self.header is not None:
            self.header = replace(self.header, names=names)

    def amend_past(self, saved: archive.SavedGame, step: Step, cause: Json) -> None:
        game = step.follower.game or saved.game
        self.ledger.write(change_of(saved.header, game, cause, step.entries))
        self.past_revision += 1

    def delete(self, game_id: int) -> None:
        archive.find(self.ledger, game_id)
        try:
            self.ledger.delete(game_id)
        except StoreError as error:
            raise Refused(Refusal.STORAGE, str(error)) from error
        if self.is_current(game_id):
            self.header, self.follower = None, Follower(self.follower.rules)
            self._written_photos.clear()
            self.revision += 1
        else:
            self.past_revision += 1

    def _write(self, header: Header, game: Game, cause: Json, entries: Sequence[LogEntry]) -> None:
        is_over = self.follower.phase is Phase.FINAL
        checkpoint = None if is_over else to_json(to_checkpoint(self.follower))
        photos = self._unwritten(self.follower.refs)
        self.ledger.write(change_of(header, game, cause, entries, checkpoint, photos))

    def _unwritten(self, refs: Collection[int | None]) -> dict[int, bytes]:
        fresh = {ref for ref in self._photos if ref in refs} - self._written_photos
        self._written_photos |= fresh
        return {ref: self._photos[ref] for ref in fresh}

    def _put_away(self, game: Game, cause: Json, entries: Sequence[LogEntry]) -> None:
        header, self.header = self.header, None
        if header is None:
            return
        shown = {ref for turn in game.turns for ref in (turn.seen_before, turn.seen_after)}
        self.ledger.write(change_of(header, game, cause, entries, None, self._unwritten(shown)))
        self._written_photos.clear()
        if not any(event.record["moves"] for event in self.ledger.events(header.id)):
            # An opening that nobody played from would only clutter the list.
            with suppress(StoreError):
                self.ledger.delete(header.id)

    def _resume(self, choices: RuleChoices) -> None:
        for newest in self.ledger.games(None, 1):
            if newest.checkpoint is not None:
                saved = archive.load(self.ledger, newest.header.id)
                self.follower = _restored(saved.game, newest.checkpoint)
                self.header, self.next_names = saved.header, saved.header.names
                rules = choices.over(self.follower.rules)
                if rules != self.follower.rules:
                    self.commit(self.follower.with_rules(rules), {"command": "rules"})


def _restored(game: Game, checkpoint: Json) -> Follower:
    """The record has the last word: a checkpoint is used only if it still leads to that record."""
    with suppress(RefereeError):
        old = "explanations" in checkpoint
        follower = from_checkpoint(
            upgrade_checkpoint(checkpoint) if old else convert(checkpoint, Checkpoint)
        )
        if follower.game is not None and game_to_json(follower.game) == game_to_json(game):
            return follower
    return Follower.resume(game)


def _choices_offered(follower: Follower) -> object:
    """What a person may be answering, besides the record."""
    return follower.phase, follower.foul, follower.put_back, follower.question
