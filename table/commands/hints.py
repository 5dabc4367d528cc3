"""The command that asks for a hint."""

from typing import Any

from referee.tracking.follower import Step
from referee.tracking.log import LogCode, LogEntry
from table.commands.command import Command, Context
from table.commands.target import OnRecord, game_on_table
from table.errors import Refusal, Refused
from table.roles import Role


def _hint(context: Context, ask: OnRecord) -> None:
    with game_on_table(context, ask) as follower:
        game = follower.game
        if game is None or game.over:
            raise Refused(Refusal.NOT_NOW, "A hint is for a move that is about to be played.")
        if context.game.notice and context.game.notice.in_tournament:
            raise Refused(Refusal.NOT_NOW, "There are no hints in a tournament.")
        if context.adviser.request_hint(context.game.current):
            noted = LogEntry(LogCode.HINT, game.next_number)
            context.game.commit(Step(follower, (noted,)), context.cause)


COMMANDS: tuple[Command[Any], ...] = (Command("hint", Role.PLAYER, OnRecord, _hint),)
