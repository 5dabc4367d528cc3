"""Small values that the rest of the table shares."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

Json = dict[str, Any]

MAX_NAME_LENGTH = 40
"""Characters: a full name with a club's, and still one line of a tablet."""


@dataclass(frozen=True)
class Names:
    """The players' names. An empty one is shown as its colour."""

    black: str = ""
    white: str = ""

    def swapped(self) -> "Names":
        return Names(self.white, self.black)


@dataclass(frozen=True)
class Header:
    """What is known of a game besides its play."""

    id: int
    started: str
    names: Names
    by_hand: bool
    """Its moves are entered, and the camera is not listened to."""


def timestamp() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def fresh_count() -> int:
    """A number to count up from, past any that an earlier run can have reached."""
    return time.time_ns() // 1_000_000
