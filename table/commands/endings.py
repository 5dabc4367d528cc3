"""Commands that end a game early, take it up again, or settle a result that rests on a guess."""

from typing import Any

from referee.rules.board import Colour
from table.commands.command import Command, Context
from table.commands.target import OnGame, OnRecord, decide_anywhere, decide_on_table
from table.revision import Revision
from table.roles import Role


class Stop(OnGame):
    def depends_on(self, revision: Revision) -> object:
        # Players who have agreed to stop may have begun to clear the board.
        return revision.game


class Resign(Stop):
    player: Colour


def _stop(context: Context, ask: Stop) -> None:
    decide_on_table(context, ask, lambda follower: follower.stop())


def _resign(context: Context, ask: Resign) -> None:
    decide_on_table(context, ask, lambda follower: follower.resign(ask.player))


def _reopen(context: Context, ask: Stop) -> None:
    decide_on_table(context, ask, lambda follower: follower.reopen())


def _confirm_result(context: Context, ask: OnRecord) -> None:
    decide_anywhere(context, ask, lambda follower: follower.confirm_result())


COMMANDS: tuple[Command[Any], ...] = (
    Command("stop", Role.PLAYER, Stop, _stop),
    Command("resign", Role.PLAYER, Resign, _resign),
    Command("reopen", Role.PLAYER, Stop, _reopen),
    Command("confirm-result", Role.PLAYER, OnRecord, _confirm_result),
)
