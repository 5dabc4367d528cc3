"""Reading saved games: the list of them, and one in full."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Protocol

from referee.tracking.game import Game
from table.errors import Refusal, Refused
from table.events import game_of, log_of
from table.store import Event, StoredGame
from table.values import Header, Json

PAGE = 50

MAX_PAGE = 500
"""Games in one answer: few enough that a reader never keeps a live table from saving."""


class Games(Protocol):
    """A `Store`, or a live table's `Ledger`."""

    def count(self) -> int: ...

    def games(self, before: int | None, limit: int) -> list[StoredGame]: ...

    def game(self, game_id: int) -> StoredGame | None: ...

    def events(self, game_id: int) -> list[Event]: ...


@dataclass(frozen=True)
class SavedGame:
    header: Header
    game: Game
    log: list[Json]
    revision: int
    """The number of its events, which any correction raises."""


def listing(games: Games, before: int | None = None, limit: int = PAGE) -> Json:
    """One page of the list, newest first. Its `next` is the `before` of the page that follows."""
    limit = max(1, min(limit, MAX_PAGE))
    found = games.games(before, limit + 1)
    return {
        "games": [_summary(game) for game in found[:limit]],
        "total": games.count(),
        "next": found[limit - 1].header.id if len(found) > limit else None,
    }


def all_games(games: Games) -> Iterator[Json]:
    before = None
    while page := games.games(before, MAX_PAGE):
        yield from map(_summary, page)
        before = page[-1].header.id


def find(games: Games, game_id: int) -> StoredGame:
    stored = games.game(game_id)
    if stored is None:
        raise Refused(Refusal.NOT_FOUND, f"There is no game {game_id}.")
    return stored


def load(games: Games, game_id: int) -> SavedGame:
    header = find(games, game_id).header
    events = games.events(game_id)
    try:
        return SavedGame(header, game_of(events), log_of(events), len(events))
    except (ValueError, TypeError) as error:
        raise Refused(Refusal.STORAGE, f"Game {game_id} is damaged: {error}.") from error


def _summary(game: StoredGame) -> Json:
    header = game.header
    return {
        "id": header.id,
        "started": header.started,
        "names": asdict(header.names),
        **game.summary,
    }
