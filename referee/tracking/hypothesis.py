"""One account of all the boards seen so far: a game, and how the table stands now."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from enum import StrEnum

from referee.judging.fouls import Foul
from referee.judging.partway import Progress
from referee.rules.board import Board
from referee.rules.moves import Prisoners, Ruling
from referee.rules.opening import possible_openings
from referee.rules.points import Mask
from referee.rules.position import Turn
from referee.tracking import costs
from referee.tracking.game import Game, RecordedTurn, Violation


@dataclass(frozen=True, slots=True)
class Sighting:
    """A still board."""

    board: Board
    ref: int | None = None
    """The id of its photo."""
    stood: bool = True
    """It has stood for long enough not to be a passing misreading, or a hand's half-done work."""
    unwatched: Mask = 0
    """The points that were in doubt just before it, where a move may have gone unseen."""


class Stance(StrEnum):
    """How the stones on the table relate to the game's board."""

    SETTLED = "settled"
    """They match."""
    PARTWAY = "partway"
    FOUL = "foul"
    WAITING = "waiting"
    """People changed the record, and have yet to make the stones match it."""
    CLOSED = "closed"
    """The game is over, and the stones have since been disturbed."""
    SEALED = "sealed"
    """The result was declared, so the stones no longer matter."""


@dataclass(frozen=True, slots=True)
class Hypothesis:
    game: Game
    cost: float = 0.0
    stance: Stance = Stance.SETTLED
    odd: Sighting | None = None
    """What is on the table when partway, in a foul or closed."""
    progress: Progress | None = None
    foul: Foul | None = None
    stood: bool = True
    """The stance has lasted. For a foul, it has been called, and is the game's last violation."""
    owed: float = 0.0
    """Cost that falls due at the next board. Until then the score is provisional."""
    made: int = 0
    """How many of the last turns rest on the last board alone."""
    seen: int | None = None
    """The id of the photo that showed the game's board."""

    @property
    def key(self) -> Hashable:
        """Hypotheses with equal keys have the same score and the same future."""
        game = self.game
        last = (game.turns[-1].before, game.turns[-1].scratch) if game.turns else None
        return game.board, game.next_number, game.prisoners, last, self.stance, self.foul

    @property
    def last_turn(self) -> RecordedTurn | None:
        return self.game.turns[-1] if self.game.turns else None

    @property
    def rearranging(self) -> bool:
        """Before the first move, stray stones are the opening being changed, and no foul."""
        if self.foul is None or self.foul.like_a_move or self.game.turns:
            return False
        return self.game.first_number == 1 and bool(possible_openings(self.game.start))

    @property
    def owed_unseen(self) -> float:
        """What is owed whether or not play goes on from the last move as it stands."""
        return max(0.0, self.owed - costs.of_playing_on(self.game.turns))

    @property
    def called(self) -> bool:
        return self.foul is not None and self.stood and not self.rearranging

    def paying(self, cost: float) -> "Hypothesis":
        return replace(self, cost=self.cost + cost)

    def settled(self, game: Game | None = None) -> "Hypothesis":
        """The same account, or one of `game`, with nothing odd on the table and nothing owed."""
        return Hypothesis(game or self.game, self.cost + self.owed, seen=self.seen)

    def with_turn(self, turn: Turn, sighting: Sighting | None) -> "Hypothesis":
        """One move on, or with the last move amended. With no sighting, it was never seen alone."""
        amends = turn.number < self.game.next_number
        seen_before = self.game.turns[-1].seen_before if amends else self.seen
        ref = sighting.ref if sighting else None
        turn = RecordedTurn.of(turn, seen_before, ref)
        game = self.game.with_turn(turn)
        return Hypothesis(
            game,
            self.cost + (self.owed_unseen if amends else self.owed) + costs.of_choice(turn),
            stood=sighting.stood if sighting else True,
            owed=costs.of_playing_on(game.turns),
            made=1,
            seen=ref,
        )

    def withdrawn(self) -> "Hypothesis":
        """Without the last move."""
        *earlier, last = self.game.turns
        return replace(self.settled(self.game.with_turns(tuple(earlier))), seen=last.seen_before)

    def having_stood(self) -> "Hypothesis":
        """Once the board has stood, a foul that it shows is called."""
        if self.stood:
            return self
        game, foul = self.game, self.foul
        if foul and self.odd and not self.rearranging:
            violation = Violation(foul.number, foul.reason, foul.points, self.odd.ref)
            game = replace(game, violations=(*game.violations, violation))
        return replace(self, game=game, stood=True)

    def without_foul(self) -> "Hypothesis":
        """As if the standing foul had never been seen."""
        if not self.called:
            return self.settled()
        return self.settled(replace(self.game, violations=self.game.violations[:-1]))

    def ruled(self, foul: Foul, prisoners: Prisoners | None = None) -> "Hypothesis":
        """With the foul let stand. Unless people gave the prisoners, they are only a guess."""
        called = self.having_stood()
        earlier = called.withdrawn() if foul.number < self.game.next_number else called.settled()
        guess = Prisoners.between(earlier.game.board, foul.result)
        game = earlier.game.play(Ruling(foul.result, prisoners or guess))
        ref = self.odd.ref if self.odd else None
        turn = replace(
            game.turns[-1],
            uncertain=prisoners is None,
            confirmed=prisoners is not None,
            seen_before=earlier.seen,
            seen_after=ref,
        )
        return Hypothesis(game.with_turn(turn), earlier.cost, seen=ref)

    def with_last_turn_uncertain(self) -> "Hypothesis":
        last = self.last_turn
        if last is None:
            return self
        return replace(self, game=self.game.with_turn(replace(last, uncertain=True)))
