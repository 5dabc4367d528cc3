"""The saved games: rows in, rows out. What the rows mean is in `table.events`."""

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from table import database
from table.database import StoreError, explained
from table.values import Header, Json, Names

__all__ = ["Change", "Event", "Store", "StoreError", "StoredGame"]

MAX_ID = 2**63 - 1
"""SQLite's largest integer. Python refuses to so much as look for a larger one."""

_GAME_COLUMNS = "id, started, black, white, by_hand, summary, checkpoint"


@dataclass(frozen=True)
class Event:
    time: str
    cause: Json
    """What was seen or commanded."""
    log: list[Json]
    """What the referee made of it."""
    record: Json
    """The game as then decided. Reading it back needs the rules, and none of the guesswork."""


@dataclass(frozen=True)
class StoredGame:
    header: Header
    summary: Json
    """For the list of games alone: worked out from the last event, and written along with it."""
    checkpoint: Json | None
    """The referee's rival explanations, for as long as the game is on the table."""


@dataclass(frozen=True)
class Change:
    """What one transaction writes."""

    game: StoredGame
    event: Event
    photos: Mapping[int, bytes]


class Store:
    """One connection, for one thread at a time. Every method may raise `StoreError`."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._connection = connection
        self.path = path

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False) -> Self:
        """With `read_only`, a missing file is an empty store and is not created."""
        return cls(database.connect(path, read_only=read_only), path)

    def check(self) -> None:
        """Read the whole file, looking for damage."""
        with explained(self.path):
            database.check(self._connection, self.path, whole=True)

    def check_writable(self) -> None:
        """Begin a write and undo it, to learn of trouble before the first move does."""
        with explained(self.path):
            try:
                self._connection.execute("BEGIN IMMEDIATE")
                self._connection.execute(f"PRAGMA user_version = {database.FORMAT}")
            finally:
                self._connection.rollback()

    def write(self, *changes: Change) -> None:
        """Write all of the changes or none."""
        with explained(self.path), self._connection:
            for change in changes:
                self._write(change)

    def delete(self, game_id: int) -> None:
        with explained(self.path), self._connection:
            self._connection.execute("DELETE FROM games WHERE id = ?", (game_id,))

    def count(self) -> int:
        return int(self._select("SELECT count(*) FROM games")[0][0])

    def last_id(self) -> int:
        """The highest id ever used, so that an old link never leads to another game."""
        rows = self._select("SELECT seq FROM sqlite_sequence WHERE name = 'games'")
        return int(rows[0][0]) if rows else 0

    def games(self, before: int | None, limit: int) -> list[StoredGame]:
        """Games with ids below `before`, newest first."""
        before = MAX_ID if before is None else max(0, min(before, MAX_ID))
        return self._games("id < ? ORDER BY id DESC LIMIT ?", before, limit)

    def game(self, game_id: int) -> StoredGame | None:
        return next(iter(self._games("id = ?", game_id)), None)

    def events(self, game_id: int) -> list[Event]:
        query = "SELECT time, cause, log, record FROM events WHERE game = ? ORDER BY id"
        with explained(self.path):
            rows = self._select(query, game_id)
            return [Event(time, *map(json.loads, rest)) for time, *rest in rows]

    def photo(self, game_id: int, photo_id: int) -> bytes | None:
        rows = self._select("SELECT jpeg FROM photos WHERE game = ? AND id = ?", game_id, photo_id)
        return rows[0][0] if rows else None

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _select(self, query: str, *numbers: int) -> list[Any]:
        if any(abs(number) > MAX_ID for number in numbers):
            return []
        with explained(self.path):
            return self._connection.execute(query, numbers).fetchall()

    def _games(self, condition: str, *numbers: int) -> list[StoredGame]:
        rows = self._select(f"SELECT {_GAME_COLUMNS} FROM games WHERE {condition}", *numbers)
        with explained(self.path):
            return [
                StoredGame(
                    Header(game_id, started, Names(black, white), bool(by_hand)),
                    json.loads(summary),
                    json.loads(checkpoint) if checkpoint else None,
                )
                for game_id, started, black, white, by_hand, summary, checkpoint in rows
            ]

    def _write(self, change: Change) -> None:
        game, header, event = change.game, change.game.header, change.event
        self._connection.execute(
            f"INSERT INTO games ({_GAME_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE SET black = excluded.black, white = excluded.white, "
            "summary = excluded.summary, checkpoint = excluded.checkpoint",
            (
                header.id,
                header.started,
                header.names.black,
                header.names.white,
                header.by_hand,
                _text(game.summary),
                None if game.checkpoint is None else _text(game.checkpoint),
            ),
        )
        self._connection.execute(
            "INSERT INTO events (game, time, cause, log, record) VALUES (?, ?, ?, ?, ?)",
            (header.id, event.time, _text(event.cause), _text(event.log), _text(event.record)),
        )
        self._connection.executemany(
            "INSERT OR IGNORE INTO photos (game, id, jpeg) VALUES (?, ?, ?)",
            [(header.id, photo_id, jpeg) for photo_id, jpeg in change.photos.items()],
        )


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
