"""What a command is: a tagged structure that declares the role that may send it.

To add one, subclass `TableCommand`, or the club's or the server's kind, with a `tag`, a `role`
and a `run`. The routes and the pages' types find it from there.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from msgspec import Struct

from referee.errors import (
    IllegalMoveError,
    MiscountError,
    NoBoardSeenError,
    NotNowError,
    RefereeError,
)
from referee.formats.records import convert
from storage.rows import Cause
from storage.settings import SavedSettings
from table.analysis.adviser import Adviser
from table.camera.board_camera import BoardCamera
from table.camera.source_selector import SourceSelector
from table.errors import Refusal, Refused
from table.live_game import LiveGame
from table.roles import Role

_REFUSALS: dict[type[RefereeError], Refusal] = {
    IllegalMoveError: Refusal.ILLEGAL,
    MiscountError: Refusal.MISCOUNT,
    NoBoardSeenError: Refusal.NO_BOARD,
    NotNowError: Refusal.NOT_NOW,
}


@contextmanager
def refusing() -> Iterator[None]:
    """Raise the referee's errors as `Refused`."""
    try:
        yield
    except RefereeError as error:
        raise Refused(_REFUSALS.get(type(error), Refusal.INVALID), str(error)) from error


class AlreadyDoneError(Exception):
    """The same command was obeyed a moment ago, as after a double tap. That is no error."""


class Command(Struct):
    """Sent as a JSON object whose `type` is the class's tag."""

    role: ClassVar[Role]

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def declared_role(cls) -> Role | None:
        """A role is never inherited, so that each command has to state its own."""
        role: Role | None = vars(cls).get("role")
        return role


@dataclass(frozen=True)
class Context:
    """Who sent a command, and the parts of the table that it may act on."""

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


class TableCommand(Command):
    """Acts on the table in the request's address."""

    changes_reading: ClassVar[bool] = False
    """True if the command changes how pictures are read, so that the last photo is read again."""

    def run(self, context: Context) -> None:
        """Carry out the command. If this raises, nothing has been changed."""
        raise NotImplementedError


C = TypeVar("C", bound=Command)


def union_of(base: type[C]) -> dict[str, type[C]]:
    """Every command of this kind that has been imported, by its tag."""
    found: dict[str, type[C]] = {}
    for kind in base.__subclasses__():
        own = {} if kind.__struct_config__.tag is None else {kind.tag(): kind}
        for tag, command in (*own.items(), *union_of(kind).items()):
            if found.setdefault(tag, command) is not command:
                raise TypeError(f"{command} and {found[tag]} have the same tag, {tag!r}")
    return found


def parse(body: object, union: Mapping[str, type[C]], role: Role) -> C:
    """The command in this decoded JSON, if the role may send it. Raises `Refused`."""
    tag = body.get("type") if isinstance(body, dict) else None
    kind = union.get(tag) if isinstance(tag, str) else None
    if kind is None:
        raise Refused(Refusal.INVALID, 'A command is a JSON object whose "type" is its name.')
    role.require(kind.declared_role())
    with refusing():
        return convert(body, kind)
