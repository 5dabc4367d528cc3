"""Which game a command is about, and whether its sender has seen that game as it stands."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from referee.tracking.follower import Follower, Step
from table import saved_games
from table.commands.command import Context
from table.errors import Refusal, Refused
from table.saved_games import SavedGame


class OnGame(Struct, kw_only=True):
    revision: int
    game: int | None = None
    """None is the game on the table."""


@contextmanager
def any_game(context: Context, ask: OnGame) -> Iterator[SavedGame | None]:
    """Lock the live game. Gives the past game that is meant, or None for the one on the table."""
    with context.game.changing() as live:
        past = None
        if ask.game is not None and not live.current.holds(ask.game):
            past = saved_games.load(live.buffer, ask.game)
        if ask.revision != (past or live.current).revision:
            raise Refused(Refusal.STALE, "The game has just changed. Look at it again first.")
        yield past


@contextmanager
def game_on_table(context: Context, ask: OnGame) -> Iterator[Follower]:
    with any_game(context, ask) as past:
        if past is not None:
            raise Refused(Refusal.NOT_NOW, "That game is no longer on the table.")
        yield context.game.follower


def decide_on_table(context: Context, ask: OnGame, decide: Callable[[Follower], Step]) -> None:
    with game_on_table(context, ask) as follower:
        context.game.commit(decide(follower), context.cause)


def decide_anywhere(context: Context, ask: OnGame, decide: Callable[[Follower], Step]) -> None:
    with any_game(context, ask) as past:
        if past is None:
            context.game.commit(decide(context.game.follower), context.cause)
        else:
            step = decide(Follower.resume(past.game))
            game = step.follower.game or past.game
            context.game.amend_past(past.header, game, context.cause, step.entries)
