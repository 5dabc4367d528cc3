"""The uploads of one server: their limits, and the folder that holds them for a while."""

import shutil
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from recordings.events import FoundGame
from recordings.options import Options
from recordings.payloads import OfferedFile, UploadList, UploadStage, UploadState
from recordings.saving import SavedImport, save_game
from recordings.upload import Upload
from referee.rules.house_rules import STANDARD
from storage.database import StoreError
from storage.home import Home
from table.choices import RuleChoices
from table.errors import Refusal, Refused
from table.table import Table

MAX_BYTES = 30_000_000_000
"""For all the files of one upload. Half an hour of 4K is 12 GB from an iPhone, 27 from a GoPro."""

MAX_FILES = 200
"""A game is 13 photos."""

PIECE_BYTES = 4_000_000
"""The most in one request. A piece that is lost is sent again, and not the whole film."""

SPARE_BYTES = 500_000_000
"""Free space that an upload must leave, so that live games can still be saved."""

MOST_ACTIVE = 4
MOST_REMEMBERED = 20
"""Uploads that have ended stay on the page, until there are more than this."""


class Uploads:
    """Make it only while holding the data folder, as it deletes what an earlier run left there.

    With no home every upload is refused. Any thread may call any method, which may raise `Refused`.
    """

    def __init__(self, home: Home | None) -> None:
        self._home = home
        self._lock = threading.Lock()
        self._turn = threading.Lock()
        self._uploads: dict[tuple[int, str], Upload] = {}
        self._closed = False
        if home is not None:
            shutil.rmtree(_folder(home), ignore_errors=True)

    def begin(
        self, table: Table, table_id: int, upload_id: str, files: Sequence[OfferedFile]
    ) -> None:
        """Its games will belong to this table. Nothing happens if it has begun already."""
        home, size = self._home, sum(file.size for file in files)
        if home is None:
            raise Refused(Refusal.NOT_NOW, "The demo saves no games.")
        if not files:
            raise Refused(Refusal.INVALID, "An upload needs at least one file.")
        if size > MAX_BYTES or len(files) > MAX_FILES:
            limit = f"{MAX_BYTES / 1e9:g} GB and {MAX_FILES} files"
            raise Refused(Refusal.TOO_LARGE, f"An upload may have at most {limit}.")

        def save(found: FoundGame) -> SavedImport:
            # Unlike a live game, a film can wait until the disk has been put right.
            if fault := table.store.write_fault:
                raise StoreError(fault)
            saved = save_game(table.store, found, table_id)
            # So that the table's pages list the game, and its review is begun.
            with suppress(Refused), table.changing() as live:
                live.writer.saves += 1
            return saved

        with self._lock:
            if (table_id, upload_id) in self._uploads:
                return
            ended = [key for key, each in self._uploads.items() if not each.state.stage.is_active]
            if self._closed or len(self._uploads) - len(ended) >= MOST_ACTIVE:
                raise Refused(Refusal.BUSY, "Too many uploads are under way.")
            for key in ended[:-MOST_REMEMBERED]:
                del self._uploads[key]
            state = UploadState(upload_id, files[0].name, len(files), size, awaited=tuple(files))
            try:
                self._check_space(home, size)
                _folder(home).mkdir(mode=0o700, exist_ok=True)
                upload = Upload(state, files, _folder(home), _options_of(table), save, self._turn)
            except OSError as error:
                raise Refused(Refusal.STORAGE, f"The upload cannot be stored: {error}.") from error
            self._uploads[table_id, upload_id] = upload

    def find(self, table_id: int, upload_id: str) -> Upload:
        upload = self._uploads.get((table_id, upload_id))
        if upload is None:
            raise Refused(Refusal.NOT_FOUND, "There is no such upload.")
        return upload

    def listed(self, table_id: int) -> UploadList:
        with self._lock:
            states = [each.state for (at, _), each in self._uploads.items() if at == table_id]
        return UploadList(self._home is not None, MAX_BYTES, MAX_FILES, PIECE_BYTES, states[::-1])

    def close(self) -> None:
        """Cancel every upload, and return once its files are deleted."""
        with self._lock:
            self._closed, uploads = True, list(self._uploads.values())
        for upload in uploads:
            upload.end(UploadStage.CANCELLED)
            upload.join()

    def _check_space(self, home: Home, size: int) -> None:
        promised = sum(each.bytes_to_come for each in self._uploads.values())
        room = shutil.disk_usage(home.path).free - promised - SPARE_BYTES
        if size > room:
            sizes = f"{size / 1e6:,.0f} MB, and there is room for {max(room, 0) / 1e6:,.0f} MB"
            raise Refused(Refusal.STORAGE, f"This upload needs {sizes}.")


def _folder(home: Home) -> Path:
    return home.path / "uploads"


def _options_of(table: Table) -> Options:
    """The table's house rules and calibration, without the handicap of whoever plays there now."""
    with table.changing() as live:
        rules = live.setup.rules
    # As at the table, a standard rule that nobody changed may give way to what the players do.
    gaps = None if rules.gaps is STANDARD.gaps else rules.gaps
    first = None if rules.first is STANDARD.first else rules.first
    choices = RuleChoices(rules.komi, gaps, rules.groups, first)
    return Options(choices, classifier=table.camera.calibrator.classifier, for_saving=True)
