"""What a command is: a name, the role that may send it, its arguments and its handler."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec import Struct

from referee.errors import IllegalMove, NoBoardSeen, NotNow, RefereeError
from referee.formats.records import convert
from storage.rows import Cause
from storage.settings import SavedSettings
from table.analysis.adviser import Adviser
from table.camera.board_camera import BoardCamera
from table.camera.source_selector import SourceSelector
from table.errors import Refusal, Refused
from table.live_game import LiveGame
from table.roles import Role

A = TypeVar("A", bound=Struct)

_REFUSALS: dict[type[RefereeError], Refusal] = {
    IllegalMove: Refusal.ILLEGAL,
    NoBoardSeen: Refusal.NO_BOARD,
    NotNow: Refusal.NOT_NOW,
}


@contextmanager
def refusing() -> Iterator[None]:
    """Raise the referee's errors as `Refused`."""
    try:
        yield
    except RefereeError as error:
        raise Refused(_REFUSALS.get(type(error), Refusal.INVALID), str(error)) from error


class AlreadyDone(Exception):
    """The same command was obeyed a moment ago, as after a double tap. That is no error."""


@dataclass(frozen=True)
class Context:
    """The command's name, who sent it, and the parts of the table that it may act on."""

    name: str
    role: Role
    game: LiveGame
    camera: BoardCamera
    sources: SourceSelector
    settings: SavedSettings
    adviser: Adviser

    @property
    def cause(self) -> Cause:
        return Cause(command=self.name)


@dataclass(frozen=True)
class Command(Generic[A]):
    name: str
    role: Role
    arguments: type[A]
    handler: Callable[[Context, A], None]
    changes_reading: bool = False
    """The same picture may be read differently afterwards."""

    def run(self, context: Context, body: object) -> None:
        """Carry it out, or raise `Refused` having changed nothing."""
        with refusing(), suppress(AlreadyDone):
            self.handler(context, convert(body, self.arguments))


class NoArguments(Struct):
    pass
