"""What the upload page sends, and is sent."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from recordings import events
from recordings.events import SkipReason
from referee.formats.records import GameRecord, game_record
from referee.tracking.game import Game
from vision.values import NoBoard


class OfferedFile(Struct, frozen=True):
    """A file that a page is about to send."""

    name: Annotated[str, Meta(min_length=1, max_length=255)]
    size: Annotated[int, Meta(ge=0)]
    modified: Annotated[int, Meta(ge=0)] | None = None
    """In seconds since 1970."""


class UploadStage(StrEnum):
    RECEIVING = "receiving"
    WAITING = "waiting"
    """Another upload is being read."""
    READING = "reading"
    DONE = "done"
    CANCELLED = "cancelled"
    CUT = "cut"
    """The page stopped sending before the end."""
    NOT_SAVED = "not-saved"
    """The disk refused the upload or a game."""
    FAILED = "failed"

    @property
    def is_active(self) -> bool:
        return self in (UploadStage.RECEIVING, UploadStage.WAITING, UploadStage.READING)


class FileLeftOut(Struct, frozen=True, tag="left-out"):
    name: str
    reason: SkipReason


class SeveralBoardsSeen(Struct, frozen=True, tag="several-boards"):
    pass


class OtherBoardSeen(Struct, frozen=True, tag="other-board"):
    name: str


class NoBoardRead(Struct, frozen=True, tag="no-board"):
    reason: NoBoard | None
    """None if a board was found, but was never still and uncovered."""


class NoOpeningSeen(Struct, frozen=True, tag="no-opening"):
    """The stones on the board that was most like an opening."""

    black: int
    white: int


class NoMoveSeen(Struct, frozen=True, tag="no-move"):
    pass


UploadNote = (
    FileLeftOut | SeveralBoardsSeen | OtherBoardSeen | NoBoardRead | NoOpeningSeen | NoMoveSeen
)


class SeenGame(Struct, frozen=True):
    """A game as its recording shows it."""

    board: tuple[str, ...]
    record: GameRecord


class ImportedGame(Struct, frozen=True):
    id: int
    new: bool
    seen: SeenGame


class UploadState(Struct, frozen=True):
    id: str
    name: str
    """Of its first file."""
    files: int
    size: int
    stage: UploadStage = UploadStage.RECEIVING
    done: float = 0
    """The share of this stage that is over, from 0 to 1."""
    awaited: tuple[OfferedFile, ...] = ()
    """Its files, until they have all arrived. A page that is given the same ones can go on."""
    is_stalled: bool = False
    """Nothing has arrived for a while, as when the sender's page was closed."""
    following: SeenGame | None = None
    """The moves found so far, in a game that is not saved yet."""
    games: tuple[ImportedGame, ...] = ()
    notes: tuple[UploadNote, ...] = ()
    more_notes: int = 0


class UploadList(Struct, frozen=True):
    can_save: bool
    """False in the demo."""
    max_bytes: int
    max_files: int
    piece_bytes: int
    uploads: list[UploadState]
    """This table's, newest first."""


def seen_game(game: Game) -> SeenGame:
    return SeenGame(game.board.rows, game_record(game))


def note_on(remark: events.Remark) -> UploadNote:
    match remark:
        case events.Skipped() | events.Unusable():
            return FileLeftOut(remark.name, remark.reason)
        case events.SeveralBoards():
            return SeveralBoardsSeen()
        case events.OtherBoard():
            return OtherBoardSeen(remark.name)
        case events.NoGame(opening=opening, no_board=no_board):
            if opening is None:
                return NoBoardRead(no_board)
            if opening.valid:
                return NoMoveSeen()
            return NoOpeningSeen(opening.black, opening.white)
