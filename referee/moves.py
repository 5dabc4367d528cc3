"""Moves, which are only intentions, and turns, which are moves as they were played."""

from dataclasses import dataclass, field
from enum import StrEnum

from referee.board import Board, Player, player_of
from referee.grid import Point, Points, mask_of, points_of
from referee.rules import Prisoners


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"


class Kind(StrEnum):
    SCRATCH = "scratch"
    CAPTURE = "capture"
    SCRATCH_CAPTURE = "scratch-capture"
    RULING = "ruling"


@dataclass(frozen=True, slots=True)
class Scratch:
    """Push the stone on `origin`, and the stones ahead of it."""

    origin: Point
    direction: Direction
    distance: int


@dataclass(frozen=True, slots=True)
class Capture:
    """Lift a group that is already surrounded."""

    stones: Points

    def __post_init__(self) -> None:
        object.__setattr__(self, "stones", points_of(mask_of(self.stones)))


@dataclass(frozen=True, slots=True)
class ScratchCapture:
    """Scratch, then lift groups that the scratch surrounded, named where they then stand."""

    scratch: Scratch
    stones: Points

    def __post_init__(self) -> None:
        object.__setattr__(self, "stones", points_of(mask_of(self.stones)))


@dataclass(frozen=True, slots=True)
class Ruling:
    """A position that the players let stand, with the prisoners that they agreed on."""

    board: Board
    prisoners: Prisoners


Move = Scratch | Capture | ScratchCapture | Ruling

_KINDS = {
    Scratch: Kind.SCRATCH,
    Capture: Kind.CAPTURE,
    ScratchCapture: Kind.SCRATCH_CAPTURE,
    Ruling: Kind.RULING,
}


@dataclass(frozen=True, slots=True)
class Turn:
    """A move, with the boards before and after it and what it scored."""

    number: int
    move: Move
    before: Board
    after: Board
    prisoners: Prisoners
    void: int
    uncertain: bool = False
    """The likeliest reading of what happened, but another would score differently."""
    confirmed: bool = False
    """A person entered or confirmed it."""
    seen_before: int | None = field(default=None, compare=False)
    seen_after: int | None = field(default=None, compare=False)
    """The caller's references for the pictures that showed `before` and `after`, if any did."""

    @property
    def player(self) -> Player:
        return player_of(self.number)

    @property
    def kind(self) -> Kind:
        return _KINDS[type(self.move)]

    @property
    def scratch(self) -> Scratch | None:
        if isinstance(self.move, ScratchCapture):
            return self.move.scratch
        return self.move if isinstance(self.move, Scratch) else None

    @property
    def captured(self) -> Points:
        return self.move.stones if isinstance(self.move, Capture | ScratchCapture) else ()
