"""The game's fixed numbers, the house rules, and prisoners."""

from dataclasses import dataclass
from enum import StrEnum

from referee.board import Board, Player
from referee.errors import FormatError, quoted

STONES_EACH = 40
LONGEST_PUSH = 3
FIRST_CAPTURE_MOVE = 7
LAST_MOVE = 12

_KOMI_LIMIT = 1000
"""Points either way. Far more than could decide a game; it keeps infinity out of the score."""


class Gaps(StrEnum):
    """What a push does when it meets an empty point."""

    CLOSE = "close"
    """Stones move only when touched."""
    KEEP = "keep"
    """Everything ahead shifts by the full distance."""


class Groups(StrEnum):
    """How many of the groups that it surrounded a scratch-capture may lift."""

    ANY = "any"
    ONE = "one"


@dataclass(frozen=True, slots=True)
class Rules:
    """The house rules. Raises FormatError for one that does not exist."""

    komi: float = 2.5
    gaps: Gaps = Gaps.CLOSE
    groups: Groups = Groups.ANY

    def __post_init__(self) -> None:
        komi = self.komi
        is_number = isinstance(komi, int | float) and not isinstance(komi, bool)
        if not (is_number and abs(komi) <= _KOMI_LIMIT and komi * 2 % 1 == 0):
            raise FormatError(
                f"komi must be a multiple of 0.5 from -{_KOMI_LIMIT} to {_KOMI_LIMIT}, "
                f"not {quoted(komi)}"
            )
        for name, choices in (("gaps", Gaps), ("groups", Groups)):
            value = getattr(self, name)
            if value not in tuple(choices):
                raise FormatError(f"{name} must be {' or '.join(choices)}, not {quoted(value)}")
            # A plain string is welcome, but the rest of the package compares by identity.
            object.__setattr__(self, name, choices(value))


STANDARD = Rules()


@dataclass(frozen=True, slots=True)
class Prisoners:
    """What each player has gained: `black` counts white stones."""

    black: int = 0
    white: int = 0

    @classmethod
    def between(cls, before: Board, after: Board) -> "Prisoners":
        """Every stone that has left the board, credited to its opponent."""
        return cls(
            max(0, before.white.bit_count() - after.white.bit_count()),
            max(0, before.black.bit_count() - after.black.bit_count()),
        )

    def __add__(self, other: "Prisoners") -> "Prisoners":
        return Prisoners(self.black + other.black, self.white + other.white)

    def of(self, player: Player) -> int:
        return self.black if player is Player.BLACK else self.white

    @property
    def total(self) -> int:
        return self.black + self.white

    @property
    def possible(self) -> bool:
        """Whether people could really hold this many: no more than a board has points."""
        return all(type(count) is int and 0 <= count <= 81 for count in (self.black, self.white))


NO_PRISONERS = Prisoners()
