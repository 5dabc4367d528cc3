"""What a stored event means: from a game to its rows, and back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from referee.formats.records import game_from_json, game_to_json, log_line, to_json
from referee.tracking.game import Game
from referee.tracking.log import LogEntry
from table.store import Change, Event, StoredGame
from table.values import Header, Json, timestamp


def change_of(
    header: Header,
    game: Game,
    cause: Json,
    entries: Sequence[LogEntry],
    checkpoint: Json | None = None,
    photos: Mapping[int, bytes] | None = None,
) -> Change:
    """The rows that record one thing happening to a game."""
    record = game_to_json(game)
    summary = {
        "status": record["status"],
        "moves": len(game.turns),
        "score": record["score"],
        "winner": record["winner"],
    }
    shown_by = [[turn.seen_before, turn.seen_after] for turn in game.turns]
    log = [to_json(log_line(entry)) for entry in entries]
    event = Event(timestamp(), cause, log, {**record, "photos": shown_by})
    return Change(StoredGame(header, summary, checkpoint), event, photos or {})


def game_of(events: Sequence[Event]) -> Game:
    """The game as last decided. Its moves are played again, which is where the score comes from.

    Raises `ValueError` if the events do not hold a lawful game.
    """
    try:
        record = events[-1].record
        game = game_from_json(record)
        turns = tuple(
            replace(turn, seen_before=before, seen_after=after)
            for turn, (before, after) in zip(game.turns, record["photos"], strict=True)
        )
    except (LookupError, TypeError) as error:
        raise ValueError("its record is incomplete") from error
    return replace(game, turns=turns)


def log_of(events: Sequence[Event]) -> list[Json]:
    return [{"time": event.time, **line} for event in events for line in event.log]
