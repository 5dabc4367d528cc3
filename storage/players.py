"""The SQL of the list of players, and of the names in saved games."""

import sqlite3
from collections import Counter
from collections.abc import Collection
from contextlib import closing

from storage.database import explained
from storage.migrations import version_of
from storage.rows import GameRow, Names, json_text
from storage.store import Store
from storage.write_buffer import NameChange


def players(store: Store) -> dict[int, str]:
    """Names by id, in the order of the list."""
    return dict(store.select("SELECT id, name FROM players WHERE name IS NOT NULL ORDER BY id"))


def add_player(connection: sqlite3.Connection, name: str) -> None:
    connection.execute("INSERT INTO players (name) VALUES (?)", (name,))


def name_player(connection: sqlite3.Connection, player: int, name: str | None) -> None:
    """With no name the player leaves the list, and their opponents keep their results."""
    connection.execute("UPDATE players SET name = ? WHERE id = ?", (name, player))


def names_in_games(store: Store) -> Counter[str]:
    """How many games bear each name."""
    query = (
        "SELECT name, count(*) FROM (SELECT id, black AS name FROM games WHERE state != 'deleted' "
        "UNION SELECT id, white FROM games WHERE state != 'deleted') "
        "WHERE name != '' GROUP BY name"
    )
    return Counter(dict(store.select(query)))


def games_named(store: Store, names: Collection[str]) -> list[GameRow]:
    """The games that bear any of these names, newest first."""
    among = "IN (SELECT value FROM json_each(?))"
    listed = json_text(list(names))
    return store.games_where(f"black {among} OR white {among} ORDER BY id DESC", listed, listed)


def change_names(connection: sqlite3.Connection, change: NameChange) -> dict[int, Names]:
    """Returns the names that the changed games had."""
    former = {}
    for game, black, white in connection.execute("SELECT id, black, white FROM games").fetchall():
        names = Names(black, white)
        if (new := change(game, names)) != names:
            former[game] = names
            update = "UPDATE games SET black = ?, white = ? WHERE id = ?"
            connection.execute(update, (new.black, new.white, game))
    return former


def erase_names_in_copies(store: Store, erase: NameChange, removed: Collection[int]) -> None:
    """Erase names in the files beside the database: a migration's copies, a spare, and backups.

    A copy may know a child by an earlier name, so the games' sides that lose their name here, and
    the `removed` players, lose it there too. The files keep their format. Raises `StoreError`.
    """
    ours = {
        (game, started): (Names(black, white), erase(game, Names(black, white)))
        for game, started, black, white in store.select(
            "SELECT id, started, black, white FROM games"
        )
    }
    for path in sorted(store.path.parent.glob(f"{store.path.stem}?*{store.path.suffix}")):
        with explained(path), closing(sqlite3.connect(path)) as connection, connection:
            connection.execute("PRAGMA secure_delete = ON")
            change_names(connection, erase)
            if version_of(connection) > 1:
                listed = "SELECT id, name FROM players WHERE name IS NOT NULL"
                for player, name in connection.execute(listed).fetchall():
                    if player in removed or not erase(None, Names(name)).black:
                        name_player(connection, player, None)
            for key, (before, after) in ours.items():
                for side in ("black", "white"):
                    if getattr(before, side) != getattr(after, side):
                        update = f"UPDATE games SET {side} = '' WHERE id = ? AND started = ?"
                        connection.execute(update, key)
