"""Commands that delete a game, restore it, or put it back on the table."""

from dataclasses import replace
from typing import Any

from msgspec import Struct

from referee.tracking.follower import Follower
from storage.rows import GameState
from table import saved_games
from table.commands.command import Command, Context
from table.commands.target import InPlaceOfGame, game_on_table, once
from table.errors import Refusal, Refused
from table.roles import Role


class OneGame(Struct):
    game: int


class Resume(InPlaceOfGame):
    past_game: int


def _delete(context: Context, ask: OneGame) -> None:
    with once(context, ask) as live:
        live.shelve(saved_games.find(live.buffer, ask.game), GameState.DELETED, context.cause)


def _restore(context: Context, ask: OneGame) -> None:
    with context.game.changing() as live:
        row = saved_games.find(live.buffer, ask.game, even_deleted=True)
        if row.state is GameState.DELETED:
            state = GameState.FINAL if row.summary.winner else GameState.STOPPED
            live.shelve(row, state, context.cause)


def _erase(context: Context, ask: OneGame) -> None:
    with once(context, ask) as live:
        live.erase(saved_games.find(live.buffer, ask.game, even_deleted=True).header.id)


def _resume(context: Context, ask: Resume) -> None:
    live = context.game
    with game_on_table(context, ask) as follower:
        past = saved_games.load(live.buffer, ask.past_game)
        if past.state is not GameState.STOPPED or live.current.holds(ask.past_game):
            raise Refused(Refusal.NOT_NOW, "Only a game that was stopped can be taken up again.")
        # A referee that has seen no board does not wait for the real one to match.
        referee = Follower(follower.rules) if past.header.by_hand else follower
        resumed = replace(referee, tracker=Follower.resume(past.game).tracker)
        live.take_up(past.header, resumed.restore(replace(past.game, stopped=False)), context.cause)


COMMANDS: tuple[Command[Any], ...] = (
    Command("delete", Role.PLAYER, OneGame, _delete),
    Command("restore", Role.PLAYER, OneGame, _restore),
    Command("erase", Role.PLAYER, OneGame, _erase),
    Command("resume", Role.PLAYER, Resume, _resume),
)
