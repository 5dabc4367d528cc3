"""One upload, from its first byte until its games are saved and its files are deleted."""

import logging
import os
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import structs

from recordings import events
from recordings.inputs import InputFile
from recordings.options import Options
from recordings.payloads import (
    ImportedGame,
    OfferedFile,
    UploadStage,
    UploadState,
    note_on,
    seen_game,
)
from recordings.saving import SavedImport
from recordings.worker_client import Worker, WorkerError
from storage.database import StoreError
from table.errors import Refusal, Refused

SILENCE_SECONDS = 300.0
"""An upload that sends nothing for this long was cut. A phone may be locked for a while."""

STALL_SECONDS = 5.0
"""After this much silence, other pages stop saying that the upload is being sent."""

MOST_NOTES = 20
"""Shown for one upload. A folder of holiday photos would give one for each."""

_POLL_SECONDS = 0.2

_log = logging.getLogger(__name__)


class Upload:
    """Raises OSError if it cannot begin. `state` needs no lock.

    `turn` is held while the files are refereed, so that only one upload uses the processor.
    """

    def __init__(
        self,
        state: UploadState,
        offered: Sequence[OfferedFile],
        parent: Path,
        options: Options,
        save: Callable[[events.FoundGame], SavedImport],
        turn: threading.Lock,
    ) -> None:
        self.state = state
        self._offered, self._options, self._save, self._turn = offered, options, save, turn
        self._received = [0] * len(offered)
        self._heard_at = time.monotonic()
        self._changed = threading.Condition()
        self._outcome: UploadStage | None = None
        """How it ended. `state` shows this only once the files are gone."""
        self._folder = Path(tempfile.mkdtemp(dir=parent))
        for index in range(len(offered)):
            self._path(index).touch(0o600)
        self._worker = Worker(self._folder)
        self._thread = threading.Thread(target=self._run, name="upload", daemon=True)
        self._thread.start()

    @property
    def bytes_to_come(self) -> int:
        return 0 if self._outcome else self.state.size - sum(self._received)

    def receive(self, index: int, offset: int, data: bytes) -> None:
        """Add a piece to a file. A piece may be sent again, but none may be left out."""
        if index >= len(self._offered) or offset + len(data) > self._offered[index].size:
            raise Refused(Refusal.INVALID, "That piece is not part of the files that were offered.")
        with self._changed:
            have = self._received[index]
            if offset + len(data) <= have:
                return
            if self._outcome or offset > have:
                raise Refused(Refusal.NOT_NOW, "This upload has ended, or lacks an earlier piece.")
            try:
                with self._path(index).open("ab") as file:
                    file.write(data[have - offset :])
            except OSError as error:
                self.end(UploadStage.NOT_SAVED)
                raise Refused(Refusal.STORAGE, f"The upload cannot be stored: {error}.") from error
            self._received[index], self._heard_at = offset + len(data), time.monotonic()
            self._show(done=sum(self._received) / self.state.size)
            self._changed.notify()

    def end(self, outcome: UploadStage) -> None:
        """The first outcome stands. No game is saved after this returns."""
        with self._changed:
            self._outcome = self._outcome or outcome
            self._worker.stop()
            self._changed.notify()

    def join(self) -> None:
        """Wait until an upload that has ended has deleted its files."""
        self._thread.join()

    def _run(self) -> None:
        try:
            self._await_files()
            self._referee_in_turn()
        except StoreError as error:
            _log.warning("An imported game could not be saved: %s", error)
            self.end(UploadStage.NOT_SAVED)
        except (WorkerError, OSError) as error:
            if not self._outcome:
                _log.warning("An upload could not be read: %s", error)
        finally:
            self.end(UploadStage.FAILED)
            self._worker.close()
            shutil.rmtree(self._folder, ignore_errors=True)
            self._show(stage=self._outcome, following=None)

    def _await_files(self) -> None:
        with self._changed:
            while self.bytes_to_come:
                silence = time.monotonic() - self._heard_at
                if silence > SILENCE_SECONDS:
                    self.end(UploadStage.CUT)
                else:
                    self._show(is_stalled=silence > STALL_SECONDS)
                    self._changed.wait(_POLL_SECONDS)
            self._show(awaited=(), is_stalled=False)

    def _referee_in_turn(self) -> None:
        while not self._outcome:
            if self._turn.acquire(timeout=_POLL_SECONDS):
                try:
                    self._referee()
                finally:
                    self._turn.release()
            else:
                self._show(stage=UploadStage.WAITING, done=0)

    def _referee(self) -> None:
        self._show(stage=UploadStage.READING, done=0)
        files = []
        for index, offered in enumerate(self._offered):
            # A film that holds no date is dated by its file.
            with suppress(OSError, OverflowError):
                os.utime(self._path(index), (offered.modified or time.time(),) * 2)
            files.append(InputFile(self._path(index), offered.name, len(self._offered) > 1))
        for event in self._worker.referee(files, self._options):
            with self._changed:
                if self._outcome:
                    return
                self._take(event)
        self.end(UploadStage.DONE)

    def _take(self, event: events.Event) -> None:
        state = self.state
        match event:
            case events.Progress(done):
                self._show(done=done)
            case events.MovesSoFar(game):
                self._show(following=seen_game(game))
            case events.FoundGame():
                saved = self._save(event)
                # Not the saved copy, which may belong to a table that this page may not see.
                imported = ImportedGame(saved.id, saved.is_new, seen_game(event.game))
                if all(each.id != saved.id for each in state.games):
                    self._show(games=(*state.games, imported))
                self._show(following=None)
            case events.Skipped() if len(state.notes) >= MOST_NOTES:
                self._show(more_notes=state.more_notes + 1)
            case _:
                if (note := note_on(event)) not in state.notes:
                    self._show(notes=(*state.notes, note))

    def _show(self, **changes: object) -> None:
        with self._changed:
            self.state = structs.replace(self.state, **changes)

    def _path(self, index: int) -> Path:
        return self._folder / str(index)
