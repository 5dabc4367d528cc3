"""The two players, and what stands on each point."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from referee.errors import FormatError, quoted
from referee.grid import ALL, BIT, SIZE, Mask, Point, Points, mask_of, points_of

__all__ = ["Board", "Player", "Point", "player_of"]

MARKS = "XO.?"


class Player(StrEnum):
    BLACK = "black"
    WHITE = "white"

    @property
    def opponent(self) -> "Player":
        return Player.WHITE if self is Player.BLACK else Player.BLACK


def player_of(number: int) -> Player:
    """Whose turn a move is, counting from 1."""
    return Player.BLACK if number % 2 else Player.WHITE


@dataclass(frozen=True, slots=True, repr=False)
class Board:
    """A 9×9 position, in which points may be in doubt. Make one with `from_rows`."""

    black: Mask = 0
    white: Mask = 0
    unknown: Mask = 0

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> "Board":
        """Read nine rows, top first, of `X`, `O`, `.` and `?`. Raises FormatError."""
        if not isinstance(rows, list | tuple) or len(rows) != SIZE:
            raise FormatError(f"a board is a list of {SIZE} rows, not {quoted(rows)}")
        for row in rows:
            if not isinstance(row, str) or len(row) != SIZE or row.strip(MARKS):
                raise FormatError(f"a row is {SIZE} of X, O, . and ?, not {quoted(row)}")
        masks = dict.fromkeys(MARKS, 0)
        for mark, bit in zip("".join(rows), BIT.values(), strict=True):
            masks[mark] |= bit
        return cls(masks["X"], masks["O"], masks["?"])

    @property
    def rows(self) -> tuple[str, ...]:
        marks = "".join(self[point] for point in BIT)
        return tuple(marks[start : start + SIZE] for start in range(0, len(marks), SIZE))

    def __getitem__(self, point: Point) -> str:
        bit = BIT[point]
        if bit & self.black:
            return "X"
        if bit & self.white:
            return "O"
        return "?" if bit & self.unknown else "."

    def __repr__(self) -> str:
        return f"Board({'/'.join(self.rows)})"

    @property
    def occupied(self) -> Mask:
        return self.black | self.white

    @property
    def empty(self) -> Mask:
        """The points that are surely empty."""
        return ALL & ~(self.black | self.white | self.unknown)

    @property
    def doubtful(self) -> Points:
        return points_of(self.unknown)

    def stones(self, player: Player) -> Mask:
        return self.black if player is Player.BLACK else self.white

    def count(self, player: Player) -> int:
        return self.stones(player).bit_count()

    def clashes(self, other: "Board") -> Mask:
        """The points on which both boards are sure, and disagree."""
        unlike = self.black ^ other.black | self.white ^ other.white
        return unlike & ~(self.unknown | other.unknown)

    def differences(self, other: "Board") -> Points:
        """The points on which both boards are sure, and disagree."""
        return points_of(self.clashes(other))

    def fits(self, other: "Board") -> bool:
        return not self.clashes(other)

    def without(self, points: Mask) -> "Board":
        return Board(self.black & ~points, self.white & ~points, self.unknown & ~points)

    def doubting(self, points: Mask) -> "Board":
        return Board(self.black & ~points, self.white & ~points, self.unknown | points)

    def filled_from(self, other: "Board") -> "Board":
        """This board, with its doubtful points taken from `other`."""
        return Board(
            self.black | other.black & self.unknown,
            self.white | other.white & self.unknown,
            self.unknown & other.unknown,
        )

    def with_points(self, marks: Mapping[Point, str]) -> "Board":
        """This board with some points set to `X`, `O`, `.` or `?`. Raises FormatError."""
        masks = dict.fromkeys(MARKS, 0)
        for point, mark in marks.items():
            if mark not in tuple(MARKS):
                raise FormatError(f"a point is X, O, . or ?, not {quoted(mark)}")
            masks[mark] |= mask_of([point])
        rest = self.without(mask_of(marks))
        return Board(rest.black | masks["X"], rest.white | masks["O"], rest.unknown | masks["?"])
