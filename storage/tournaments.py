"""A tournament as it is stored, and its SQL. What follows from it is worked out in `club`."""

import sqlite3
from enum import StrEnum

import msgspec
from msgspec import Struct, structs

from storage.database import explained
from storage.rows import json_text
from storage.store import Store

_PAIRING_COLUMNS = "round, black, white, table_id, no_camera, game, by_hand, after_game, also_games"


class System(StrEnum):
    ROUND_ROBIN = "round-robin"
    SWISS = "swiss"


class Outcome(StrEnum):
    BLACK = "black"
    WHITE = "white"
    DRAW = "draw"
    NOT_COUNTED = "not-counted"


class Entrant(Struct, frozen=True):
    player: int
    present: bool = True


class Pairing(Struct, frozen=True):
    round: int
    black: int
    white: int | None
    """None is a bye."""
    table_id: int | None = None
    """The table that is kept for this pair."""
    no_camera: bool = False
    """They play on a board that is no table, so the result comes by hand."""
    game: int | None = None
    by_hand: Outcome | None = None
    """Overrules the game, if there is one."""
    after_game: int = 0
    """The newest game when they were paired. Only a later one can be their game."""
    also_games: tuple[int, ...] = ()
    """Earlier games that can be theirs too, such as one that was laid out and had no move yet."""

    @property
    def players(self) -> frozenset[int]:
        return frozenset(player for player in (self.black, self.white) if player is not None)


class Tournament(Struct, frozen=True):
    id: int
    started: str
    system: System
    rounds: int | None
    """Of a Swiss tournament. A round robin lasts until all have met."""
    entrants: tuple[Entrant, ...]
    """In the order of the draw."""
    pairings: tuple[Pairing, ...] = ()
    ended: bool = False

    @property
    def round(self) -> int:
        return max((pairing.round for pairing in self.pairings), default=0)

    @property
    def present(self) -> list[int]:
        return [entrant.player for entrant in self.entrants if entrant.present]


def tournament_ids(store: Store, player: int | None = None) -> list[int]:
    """Of all tournaments, or of those that a player entered. The newest is last."""
    if player is None:
        rows = store.select("SELECT id FROM tournaments ORDER BY id")
    else:
        rows = store.select("SELECT tournament FROM entrants WHERE player = ? ORDER BY 1", player)
    return [number for (number,) in rows]


def tournament_heads(store: Store) -> list[tuple[int, str, System]]:
    rows = store.select("SELECT id, started, system FROM tournaments ORDER BY id")
    return [(number, started, System(system)) for number, started, system in rows]


def load_tournament(store: Store, number: int) -> Tournament | None:
    def rows(columns: str, table: str, key: str) -> list[dict[str, object]]:
        found = store.select(
            f"SELECT {columns} FROM {table} WHERE {key} = ? ORDER BY rowid", number
        )
        return [dict(zip(columns.split(", "), row, strict=True)) for row in found]

    with explained(store.path):
        for head in rows("id, started, system, rounds, ended", "tournaments", "id"):
            head["entrants"] = rows("player, present", "entrants", "tournament")
            head["pairings"] = [
                {**row, "also_games": msgspec.json.decode(str(row["also_games"]))}
                for row in rows(_PAIRING_COLUMNS, "pairings", "tournament")
            ]
            # Not strict, since SQLite keeps a truth value as a number.
            return msgspec.convert(head, Tournament, strict=False)
    return None


def write_tournament(connection: sqlite3.Connection, tournament: Tournament) -> None:
    """Replace what is stored of it, inside the caller's transaction."""
    number = tournament.id
    connection.execute("DELETE FROM tournaments WHERE id = ?", (number,))
    connection.execute(
        "INSERT INTO tournaments (id, started, system, rounds, ended) VALUES (?, ?, ?, ?, ?)",
        (number, tournament.started, tournament.system, tournament.rounds, tournament.ended),
    )
    connection.executemany(
        "INSERT INTO entrants (tournament, player, present) VALUES (?, ?, ?)",
        [(number, *structs.astuple(entrant)) for entrant in tournament.entrants],
    )
    connection.executemany(
        f"INSERT INTO pairings (tournament, {_PAIRING_COLUMNS}) VALUES (?{', ?' * 9})",
        [
            (number, *structs.astuple(pairing)[:-1], json_text(pairing.also_games))
            for pairing in tournament.pairings
        ],
    )
