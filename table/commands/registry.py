"""Every command, by name."""

from typing import Any

from table.commands import camera, endings, games, hints, moves, setup
from table.commands.command import Command
from table.errors import Refusal, Refused
from table.roles import Role

COMMANDS: dict[str, Command[Any]] = {
    command.name: command
    for commands in (
        camera.COMMANDS,
        endings.COMMANDS,
        games.COMMANDS,
        hints.COMMANDS,
        moves.COMMANDS,
        setup.COMMANDS,
    )
    for command in commands
}


def find(body: object, role: Role) -> Command[Any]:
    """The command that the body's `type` names, if this role may send it. Raises `Refused`."""
    name = body.get("type") if isinstance(body, dict) else None
    command = COMMANDS.get(name) if isinstance(name, str) else None
    role.require(Role.PLAYER if command is None else command.role)
    if command is None:
        raise Refused(Refusal.INVALID, 'A command is a JSON object whose "type" is its name.')
    return command
