"""Who plays the next game at a table, and how. It is remembered from one evening to the next."""

import time
from contextlib import suppress
from datetime import datetime

from msgspec import UNSET, structs

from referee.rules.house_rules import Rules
from storage.database import StoreError
from storage.roster import Roster
from storage.rows import Names, Terms
from storage.settings import SavedSettings, Setup
from storage.store import Store

SITTING_SECONDS = 3600
"""After this long with no game, whoever lays out the stones is taken to be somebody new."""


def without_computer(names: Names) -> Names:
    terms = structs.replace(names.terms or Terms(), computer=None)
    return structs.replace(names, terms=UNSET if terms == Terms() else terms)


def is_from_earlier_sitting(timestamp: str) -> bool:
    return time.time() - datetime.fromisoformat(timestamp).timestamp() > SITTING_SECONDS


def recognised(store: Store, names: Names) -> Names:
    """`names`, with the listed players among them identified."""
    # If the list cannot be read, the game goes on under the names as they are.
    with suppress(StoreError):
        roster = store.roster() if names.black or names.white else Roster({})
        return roster.recognised(names)
    return names


class NextGameSetup:
    """The next game's names and mode. The referee holds the house rules, as it may change them."""

    def __init__(self, settings: SavedSettings, store: Store, table_id: int) -> None:
        self._settings = settings
        saved = settings.current.next_game or Setup()
        # People's names are remembered. The computer must be asked for again.
        self.names, self.by_hand = recognised(store, without_computer(saved.names)), saved.by_hand
        self.used_at = time.time()
        """By the wall clock, which goes on while a laptop sleeps."""
        # Only the newest game can be an opening that nobody has played from.
        newest = store.games_where("table_id = ? ORDER BY id DESC LIMIT 2", table_id)
        played = (row.header.names for row in newest if row.summary.moves)
        self.last_players: Names | None = next(played, None)

    @property
    def may_swap(self) -> bool:
        """Whether its players have just played each other in the same colours."""
        return self.names == self.last_players != self.names.swapped()

    def end_idle_sitting(self) -> None:
        if time.time() - self.used_at > SITTING_SECONDS:
            self.names = without_computer(self.names)

    def with_rules(self, rules: Rules) -> Setup:
        return Setup(self.names, rules, self.by_hand)

    def remember(self, rules: Rules) -> None:
        if self.with_rules(rules) != (self._settings.current.next_game or Setup()):
            self._settings.remember(next_game=self.with_rules(rules))
