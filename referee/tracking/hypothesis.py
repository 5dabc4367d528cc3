"""One account of all the boards seen so far: a game, and how the stones on the table stand."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from referee.judging.fouls import Foul
from referee.rules.board import Board
from referee.rules.moves import FoulReason, Prisoners, Ruling
from referee.rules.opening import FILLED
from referee.rules.position import Turn
from referee.tracking import costs
from referee.tracking.game import Game, NoteCode, RecordedTurn, Violation
from referee.tracking.habits import Habits
from referee.tracking.move_choice import Style, of_choice, style_of
from referee.tracking.sighting import Sighting
from referee.tracking.stances import (
    SETTLED,
    Clearing,
    Edited,
    Fouled,
    Outage,
    Partway,
    Sealed,
    Settled,
    Stance,
    Wanted,
    WantedMade,
)

_NO_HABITS = Habits()


@dataclass(frozen=True, slots=True)
class Hypothesis:
    game: Game
    paid: float = 0.0
    """The costs of all that has happened in this account."""
    stance: Stance = SETTLED
    seen: int | None = None
    """The id of the photo that showed the game's board."""
    made: int = 0
    """How many turns were added or amended to explain the last board."""
    grace: float = 0.0
    """The part of the cost that is left out of `rank` until the next board."""
    misread: float = 0.0
    """If it takes the last board for a misreading, what that costs unless the board stands."""
    habits: Habits = _NO_HABITS

    @property
    def cost(self) -> float:
        """What has been paid, and what will be for a misreading or a move that has been begun.

        Without the latter, half a move would always be cheaper than a whole one.
        """
        stance = self.stance
        if isinstance(stance, Partway) and (
            stance.progress.to_push or stance.progress.number == self.game.next_number
        ):
            return self.paid + self.misread + costs.USUAL_MOVE
        return self.paid + self.misread

    @property
    def rank(self) -> float:
        """What hypotheses are sorted by. The lowest is shown."""
        return self.cost - self.grace

    @property
    def key(self) -> Hashable:
        """Hypotheses with equal keys have the same score and the same future."""
        game, stance = self.game, self.stance
        last = (game.turns[-1].before, game.turns[-1].scratch) if game.turns else None
        foul = (stance.foul.number, stance.foul.reason) if isinstance(stance, Fouled) else None
        kind: type = type(stance)
        return game.position, game.prisoners, last, kind, foul, bool(self.misread)

    @property
    def outcome(self) -> Hashable:
        """What two hypotheses must agree on, for a result to be certain."""
        return self.game.finished, self.game.score

    @property
    def last_turn(self) -> RecordedTurn | None:
        return self.game.turns[-1] if self.game.turns else None

    @property
    def last_turn_is_known(self) -> bool:
        """A person or the computer gave the last move, so it cannot have gone further unseen."""
        last = self.last_turn
        return isinstance(self.stance, WantedMade) or (last is not None and last.confirmed)

    @property
    def odd(self) -> Sighting | None:
        """What is on the table, if that is known and is not the game's board."""
        return None if isinstance(self.stance, Settled | Edited) else self.stance.sighting

    @property
    def on_table(self) -> Board:
        odd = self.odd
        return odd.board if odd else self.game.board

    @property
    def stood(self) -> bool:
        """Nothing in this account still waits for the last board to stand."""
        return not isinstance(self.stance, Settled | Fouled | Clearing) or self.stance.stood

    @property
    def extra_moves(self) -> int:
        return self.stance.extra_moves if isinstance(self.stance, Clearing | Sealed) else 0

    @property
    def rearranging(self) -> bool:
        """Before the first move, stray stones are the opening being changed, and no foul."""
        game, stance = self.game, self.stance
        if not isinstance(stance, Fouled) or game.turns:
            return False
        # Taking one stone off to swap it can look like a diagonal push.
        one_point = game.board.clashes(stance.sighting.board).bit_count() == 1
        if stance.foul.like_a_move and not (
            one_point and stance.foul.reason is FoulReason.NOT_STRAIGHT
        ):
            return False
        return game.first_number == 1 and game.start.occupied == FILLED

    @property
    def called(self) -> Foul | None:
        """The foul that has been called, and has not been put right."""
        stance = self.stance
        if isinstance(stance, Fouled) and stance.stood and not self.rearranging:
            return stance.foul
        return None

    def style(self, number: int) -> Style:
        """How the player of that move has chosen the earlier ones."""
        own = (t for t in self.game.turns if t.number < number and t.number % 2 == number % 2)
        return style_of(turn for turn in own if not isinstance(turn.move, Ruling))

    def cost_of_missing(self, sighting: Sighting) -> float:
        """The cost of a move that was made unseen, just before that board."""
        if sighting.after_outage:
            return costs.UNSEEN_IN_OUTAGE
        return costs.UNSEEN_AGAIN if any(t.unseen for t in self.game.turns) else costs.UNSEEN

    def paying(self, cost: float) -> "Hypothesis":
        paid = self.paid + cost
        return Hypothesis(
            self.game,
            paid,
            self.stance,
            self.seen,
            self.made,
            self.grace,
            self.misread,
            self.habits,
        )

    def taking(self, stance: Stance) -> "Hypothesis":
        """The same game, with the stones on the table standing so."""
        return Hypothesis(self.game, self.paid, stance, self.seen, habits=self.habits)

    def settled(self, game: Game | None = None) -> "Hypothesis":
        """The same account, or one of `game`, with the stones matching it."""
        return Hypothesis(game or self.game, self.paid, SETTLED, self.seen)

    def with_turn(self, turn: Turn, sighting: Sighting | None) -> "Hypothesis":
        """One move on, or with the last move amended. With no sighting, it was never seen alone."""
        style = self.style(turn.number)
        choice, paid, seen_before = of_choice(turn, style), self.paid, self.seen
        if turn.number < self.game.next_number:
            was = self.game.turns[-1]
            paid += costs.STAGE if was.scratch == turn.scratch else costs.PAUSE
            # The amended move is chosen in place of the one that it carries on.
            paid, seen_before = paid - of_choice(was, style), was.seen_before
        ref = sighting.ref if sighting else None
        played = turn.position, turn.move, turn.after, turn.prisoners, turn.void
        unseen = sighting is None
        guess = unseen and turn.gain <= 0
        recorded = RecordedTurn(*played, guess, False, seen_before, ref, unseen)
        stance = Settled(sighting.stood) if sighting else SETTLED
        grace = max(0.0, choice - costs.AT_FIRST_SIGHT)
        return Hypothesis(self.game.with_turn(recorded), paid + choice, stance, ref, 1, grace)

    def withdrawn(self) -> "Hypothesis":
        """Without the last move. Withdrawing move 1 also undoes a change of who goes first."""
        last = self.game.turns[-1]
        game = self.game.before(last.number)
        if last.number == 1 and any(note.code is NoteCode.FIRST_CHANGED for note in game.notes):
            game = game.with_other_first()
        return Hypothesis(game, self.paid, seen=last.seen_before)

    def having_stood(self) -> "Hypothesis":
        """Once the board has stood, a foul that it shows is called."""
        game, stance = self.game, self.stance
        if isinstance(stance, Partway | Outage | Wanted) and stance.sighting:
            stood = replace(stance.sighting, stood=True)
            return replace(self, stance=replace(stance, sighting=stood))
        if not isinstance(stance, Settled | Fouled | Clearing) or stance.stood:
            return self
        if isinstance(stance, Fouled) and not self.rearranging:
            foul = stance.foul
            violation = Violation(foul.number, foul.reason, foul.points, stance.sighting.ref)
            game = replace(game, violations=(*game.violations, violation))
        return replace(self, game=game, stance=replace(stance, stood=True))

    def without_foul(self) -> "Hypothesis":
        """As if the standing foul had never been seen."""
        if not self.called:
            return self.settled()
        return self.settled(replace(self.game, violations=self.game.violations[:-1]))

    def ruled(self, foul: Foul, prisoners: Prisoners | None = None) -> "Hypothesis":
        """With the foul let stand. Unless people gave the prisoners, they are only a guess."""
        game = self.having_stood().game
        seen = game.turns[-1].seen_before if foul.number < game.next_number else self.seen
        guess = Prisoners.between(foul.position.board, foul.result)
        ref = self.odd.ref if self.odd else None
        turn = foul.position.play(Ruling(foul.result, prisoners or guess))
        played = turn.position, turn.move, turn.after, turn.prisoners, turn.void
        agreed = prisoners is not None
        recorded = RecordedTurn(*played, not agreed, agreed, seen, ref)
        return Hypothesis(game.with_turn(recorded), self.paid, seen=ref, made=1)

    def guessing(self) -> "Hypothesis":
        """With the last move marked as a guess."""
        return replace(self, game=self.game.marked([self.game.next_number - 1], uncertain=True))


Hypotheses = Iterator[Hypothesis]
