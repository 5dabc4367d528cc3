"""Finding and opening saved games, in a `Store` or in a live table's `WriteBuffer`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from referee.tracking.follower import Follower
from referee.tracking.game import Game
from storage.rows import EventRow, GameRow, GameState, Header, TimedLogLine, game_of, log_of
from table.errors import Refusal, Refused
from table.revision import Revision, revision_of

MAX_PAGE = 500
"""Games in one query: few enough that a reader never keeps a live table from saving."""


class Games(Protocol):
    def count(self) -> int: ...

    def games(self, before: int | None, limit: int) -> list[GameRow]: ...

    def game(self, game_id: int) -> GameRow | None: ...

    def events(self, game_id: int) -> list[EventRow]: ...


@dataclass(frozen=True)
class SavedGame:
    header: Header
    state: GameState
    game: Game
    log: list[TimedLogLine]
    revision: Revision


def all_games(games: Games) -> Iterator[GameRow]:
    """Newest first."""
    before = None
    while page := games.games(before, MAX_PAGE):
        yield from page
        before = page[-1].header.id


def find(games: Games, game_id: int) -> GameRow:
    row = games.game(game_id)
    if row is None:
        raise Refused(Refusal.NOT_FOUND, f"There is no game {game_id}.")
    return row


def load(games: Games, game_id: int) -> SavedGame:
    row, events = find(games, game_id), games.events(game_id)
    try:
        game, log = game_of(events[-1]), log_of(events)
    except (ValueError, IndexError) as error:
        raise Refused(Refusal.STORAGE, f"Game {game_id} is damaged: {error}.") from error
    return SavedGame(row.header, row.state, game, log, revision_of(game_id, Follower.resume(game)))
