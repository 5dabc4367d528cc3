"""Which saved game belongs to each pairing, and whether it counts."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum

from msgspec.structs import replace

from club.names import folded
from storage.rows import GameRow, GameState, Names
from storage.tournaments import Outcome, Pairing, Tournament


class Stage(StrEnum):
    BYE = "bye"
    WAITING = "waiting"
    CALLED = "called"
    """A table is kept for them, and they have not moved yet."""
    NO_CAMERA = "no-camera"
    PLAYING = "playing"
    STOPPED = "stopped"
    UNCERTAIN = "uncertain"
    SETTLED = "settled"
    NOT_PLAYED = "not-played"
    """How the pages show a game to come, once a player has left or the tournament has ended."""

    @property
    def is_to_come(self) -> bool:
        return self in (Stage.WAITING, Stage.CALLED)

    @property
    def is_over(self) -> bool:
        """Its players are free. Those of a stopped game may start it again."""
        return self in (Stage.BYE, Stage.UNCERTAIN, Stage.SETTLED)


@dataclass(frozen=True)
class Results:
    """What the database held at one moment."""

    names: Mapping[int, str]
    """Of the players. One who was removed has none, here or in their games."""
    games: Mapping[int, GameRow]
    """By id, oldest first: all that are on a table, and all that a pairing could claim."""
    last_game: int

    @property
    def busy_tables(self) -> set[int]:
        return {
            game.header.table_id
            for game in self.games.values()
            if game.state.is_on_table and game.summary.moves
        }

    def names_of(self, pairing: Pairing) -> Names:
        return Names(self.names.get(pairing.black, ""), self.names.get(pairing.white or 0, ""))

    def game_of(self, pairing: Pairing) -> GameRow | None:
        return None if pairing.game is None else self.games.get(pairing.game)

    def stage(self, pairing: Pairing) -> Stage:
        game = self.game_of(pairing)
        if pairing.white is None:
            return Stage.BYE
        if pairing.by_hand is not None:
            return Stage.SETTLED
        if game is None and pairing.no_camera:
            return Stage.NO_CAMERA
        if game is None:
            return Stage.WAITING if pairing.table_id is None else Stage.CALLED
        if game.state.is_on_table:
            return Stage.PLAYING
        if game.state is GameState.STOPPED:
            return Stage.STOPPED
        return Stage.UNCERTAIN if game.uncertain else Stage.SETTLED

    def outcome(self, pairing: Pairing) -> Outcome | None:
        if self.stage(pairing) is not Stage.SETTLED:
            return None
        game = self.game_of(pairing)
        return pairing.by_hand or (Outcome(game.summary.winner or "") if game else None)

    def afresh(self, pairing: Pairing) -> Pairing:
        """The same two players, with a game still to play."""
        openings = tuple(
            number
            for number, game in self.games.items()
            if game.state.is_on_table and not game.summary.moves and number != pairing.game
        )
        fresh = Pairing(pairing.round, pairing.black, pairing.white)
        return replace(fresh, after_game=self.last_game, also_games=openings)

    def claim_games(self, tournament: Tournament) -> Tournament:
        """Give each pairing the game that bears its players' names, at whichever table."""
        taken = {pairing.game for pairing in tournament.pairings}
        pairings = []
        for pairing in tournament.pairings:
            claimed = self._checked(pairing)
            if not tournament.ended and not self.stage(claimed).is_over:
                claimed = self._with_new_game(claimed, taken)
            taken.add(claimed.game)
            pairings.append(claimed)
        return replace(tournament, pairings=tuple(pairings))

    def _checked(self, pairing: Pairing) -> Pairing:
        """A game that was deleted, or turns out to be other people's, is let go."""
        if pairing.game is None:
            return pairing
        game = self.game_of(pairing)
        if game and (claimed := self._as_played(pairing, game)):
            return claimed
        # Should its names be put back, it is theirs again.
        also = (*self.afresh(pairing).also_games, pairing.game)
        return replace(pairing, game=None, after_game=self.last_game, also_games=also)

    def _with_new_game(self, pairing: Pairing, taken: Collection[int | None]) -> Pairing:
        for number, game in self.games.items():
            if self.stage(pairing) is Stage.PLAYING or self.stage(pairing).is_over:
                break
            is_new = number > pairing.after_game or number in pairing.also_games
            # Of several stopped games the last is kept, or the two would take turns for ever.
            is_later = pairing.game is None or (
                number > pairing.game or game.state is not GameState.STOPPED
            )
            if is_new and is_later and game.summary.moves and number not in taken:
                pairing = self._as_played(pairing, game) or pairing
        return pairing

    def _as_played(self, pairing: Pairing, game: GameRow) -> Pairing | None:
        """The pairing with this game and its colours, if the game bears the two names."""
        if pairing.white is None or game.header.names.computer:
            return None
        ours = [folded(self.names.get(player, "")) for player in (pairing.black, pairing.white)]
        theirs = [folded(game.header.names.black), folded(game.header.names.white)]
        if sorted(ours) != sorted(theirs) or (pairing.game != game.header.id and not all(ours)):
            return None
        # A result by hand names a colour, so its colours must stay.
        if ours != theirs and pairing.by_hand is None:
            pairing = replace(pairing, black=pairing.white, white=pairing.black)
        return replace(pairing, game=game.header.id, no_camera=False)
