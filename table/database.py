"""Opening the SQLite file: its layout, its version, and what its errors mean."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from table.trouble import DataFile, Fault, Trouble, TroubleError, diagnose

FORMAT = 1

APPLICATION_ID = int.from_bytes(b"ScGo")

BUSY_SECONDS = 2.0
"""How long to wait for another process. Ours hold the file for milliseconds."""

CHECKED_BYTES = 50_000_000
"""A file up to this size is checked whole before we write to it. A larger one takes too long."""

# The rollback journal, not WAL: the games stay in one file that can be copied, and that can be
# read in a read-only folder.
_SCHEMA = f"""
PRAGMA auto_vacuum = FULL;
BEGIN IMMEDIATE;
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    started TEXT NOT NULL,
    black TEXT NOT NULL,
    white TEXT NOT NULL,
    by_hand INTEGER NOT NULL,
    summary TEXT NOT NULL,
    checkpoint TEXT
);
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    time TEXT NOT NULL,
    cause TEXT NOT NULL,
    log TEXT NOT NULL,
    record TEXT NOT NULL
);
CREATE INDEX events_of_game ON events (game);
CREATE TABLE photos (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    id INTEGER NOT NULL,
    jpeg BLOB NOT NULL,
    UNIQUE (game, id)
);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
COMMIT;
"""

_FAULTS = {
    sqlite3.SQLITE_FULL: Fault.DISK_FULL,
    sqlite3.SQLITE_READONLY: Fault.READ_ONLY,
    sqlite3.SQLITE_CORRUPT: Fault.DAMAGED,
    sqlite3.SQLITE_NOTADB: Fault.DAMAGED,
    # Our statements fit our layout, so a missing table or column is the file's doing.
    sqlite3.SQLITE_ERROR: Fault.DAMAGED,
}


class StoreError(TroubleError):
    pass


def damaged(path: Path, detail: str = "") -> StoreError:
    return StoreError(Trouble(Fault.DAMAGED, DataFile.DATABASE, path, detail))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with the file into a `StoreError`."""
    try:
        yield
    except sqlite3.Error as error:
        # The error has no code when it is Python that could not decode the stored text.
        fault = _FAULTS.get(getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF)
        if fault is not None:
            raise StoreError(Trouble(fault, DataFile.DATABASE, path)) from error
        raise StoreError(diagnose(DataFile.DATABASE, path, error)) from error
    except OSError as error:
        raise StoreError(diagnose(DataFile.DATABASE, path, error)) from error
    except (ValueError, KeyError, TypeError) as error:
        raise damaged(path) from error


def connect(path: Path, *, read_only: bool) -> sqlite3.Connection:
    """Open the file, laying it out if it is new. A file that is not ours is never written to."""
    with explained(path):
        if read_only and not path.exists():
            return _empty()
        if not read_only:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Even a reader opens it for writing, so as to undo a write that a kill cut short.
        connection = sqlite3.connect(path, timeout=BUSY_SECONDS, check_same_thread=False)
        try:
            is_new = _is_new(connection, path)
            if read_only:
                connection.execute("PRAGMA query_only = ON")
            elif is_new:
                connection.executescript(_SCHEMA)
            else:
                check(connection, path, whole=path.stat().st_size <= CHECKED_BYTES)
            connection.execute("PRAGMA foreign_keys = ON")
            # A deleted game's photos must really be gone.
            connection.execute("PRAGMA secure_delete = ON")
        except BaseException:
            connection.close()
            raise
        if read_only and is_new:
            connection.close()
            return _empty()
        return connection


def check(connection: sqlite3.Connection, path: Path, *, whole: bool) -> None:
    """Raise `StoreError` if the file, or with `whole` false its list of games, is damaged."""
    pragma = "PRAGMA quick_check(1)" if whole else "PRAGMA quick_check(games)"
    if connection.execute(pragma).fetchone() != ("ok",):
        raise damaged(path)


def _is_new(connection: sqlite3.Connection, path: Path) -> bool:
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise StoreError(Trouble(Fault.NEWER, DataFile.DATABASE, path))
    if (application, version) == (APPLICATION_ID, FORMAT):
        return False
    # SQLite takes a file of one byte for an empty database.
    if path.stat().st_size == 1 or connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise damaged(path, "it is not a scratchgo database")
    return True


def _empty() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", check_same_thread=False)
    connection.executescript(_SCHEMA)
    return connection
