"""One account of all the boards seen so far: a game, and how the stones on the table stand."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from referee.judging.fouls import Foul
from referee.judging.partway import Progress
from referee.rules.board import Board
from referee.rules.house_rules import Rules
from referee.rules.moves import Prisoners, Ruling
from referee.rules.opening import FILLED
from referee.rules.points import Mask
from referee.rules.position import Turn
from referee.tracking import costs
from referee.tracking.game import Game, Note, NoteCode, RecordedTurn, Violation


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
    after_rest: bool = False
    """The board before it was in view for so long that its push must have been complete."""
    after_outage: bool = False
    """Before it, the camera was down or the board was hidden for long enough to play on."""


class Stance(StrEnum):
    """How the stones on the table relate to the game's board."""

    SETTLED = "settled"
    """They match."""
    PARTWAY = "partway"
    FOUL = "foul"
    WAITING = "waiting"
    """People changed the record, and have yet to make the stones match it."""
    CLOSED = "closed"
    """The game is over or was given up, and the stones have since been disturbed."""
    SEALED = "sealed"
    """The result was declared, so no board can change it."""


@dataclass(frozen=True, slots=True)
class Hypothesis:
    game: Game
    cost: float = 0.0
    stance: Stance = Stance.SETTLED
    odd: Sighting | None = None
    """What is on the table, when it is not the game's board."""
    progress: Progress | None = None
    foul: Foul | None = None
    stood: bool = True
    """The last board has stood for 3 s. A foul is then called: it is the game's last violation."""
    grace: float = 0.0
    """The part of the cost that is left out of `rank` until the next board."""
    made: int = 0
    """How many turns were added or amended to explain the last board."""
    seen: int | None = None
    """The id of the photo that showed the game's board."""
    misread: float = 0.0
    """The cost of treating the last board as a misreading, if this hypothesis does."""
    extra_moves: int = 0
    """How many moves the stones on the table have made since the game ended."""

    @property
    def rank(self) -> float:
        """What hypotheses are sorted by. The lowest is shown."""
        return self.cost - self.grace

    @property
    def key(self) -> Hashable:
        """Hypotheses with equal keys have the same score and the same future."""
        game = self.game
        last = (game.turns[-1].before, game.turns[-1].scratch) if game.turns else None
        foul = self.foul and (self.foul.number, self.foul.reason)
        return game.position, game.prisoners, last, self.stance, foul, bool(self.misread)

    @property
    def outcome(self) -> Hashable:
        """What two hypotheses must agree on, for a result to be certain."""
        return self.game.finished, self.game.score

    @property
    def last_turn(self) -> RecordedTurn | None:
        return self.game.turns[-1] if self.game.turns else None

    @property
    def rearranging(self) -> bool:
        """Before the first move, stray stones are the opening being changed, and no foul."""
        game = self.game
        if self.foul is None or self.foul.like_a_move or game.turns:
            return False
        return game.first_number == 1 and game.start.occupied == FILLED

    @property
    def called(self) -> bool:
        return self.foul is not None and self.stood and not self.rearranging

    def carelessness(self, number: int) -> float:
        """How careless the player of that move has been, in the earlier moves that were seen."""
        own = (t for t in self.game.turns if t.number < number and t.number % 2 == number % 2)
        return costs.carelessness([t for t in own if not (t.unseen or isinstance(t.move, Ruling))])

    def cost_of_missing(self, sighting: Sighting) -> float:
        """The cost of a move that was made unseen, just before that board."""
        if sighting.after_outage:
            return costs.UNSEEN_IN_OUTAGE
        return costs.UNSEEN_AGAIN if any(t.unseen for t in self.game.turns) else costs.UNSEEN

    def paying(self, cost: float) -> "Hypothesis":
        return replace(self, cost=self.cost + cost)

    def settled(self, game: Game | None = None) -> "Hypothesis":
        """The same account, or one of `game`, with nothing odd on the table."""
        return Hypothesis(game or self.game, self.cost, seen=self.seen)

    def with_turn(self, turn: Turn, sighting: Sighting | None) -> "Hypothesis":
        """One move on, or with the last move amended. With no sighting, it was never seen alone."""
        careless = self.carelessness(turn.number)
        choice, cost, seen_before = costs.of_choice(turn, careless), self.cost, self.seen
        if turn.number < self.game.next_number:
            was = self.game.turns[-1]
            cost += costs.STAGE if was.scratch == turn.scratch else costs.PAUSE
            cost, seen_before = cost - costs.of_choice(was, careless), was.seen_before
        ref = sighting.ref if sighting else None
        played = turn.position, turn.move, turn.after, turn.prisoners, turn.void
        unseen = sighting is None
        guess = unseen and turn.gain <= 0
        recorded = RecordedTurn(*played, guess, False, seen_before, ref, unseen)
        return Hypothesis(
            self.game.with_turn(recorded),
            cost + choice,
            stood=sighting.stood if sighting else True,
            grace=max(0.0, choice - costs.AT_FIRST_SIGHT),
            made=1,
            seen=ref,
        )

    def withdrawn(self) -> "Hypothesis":
        """Without the last move. Withdrawing move 1 also undoes a change of who goes first."""
        last = self.game.turns[-1]
        game = self.game.before(last.number)
        if last.number == 1 and any(note.code is NoteCode.FIRST_CHANGED for note in game.notes):
            game = with_other_first(game)
        return Hypothesis(game, self.cost, seen=last.seen_before)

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
        game = self.having_stood().game
        seen = game.turns[-1].seen_before if foul.number < game.next_number else self.seen
        guess = Prisoners.between(foul.position.board, foul.result)
        ref = self.odd.ref if self.odd else None
        turn = RecordedTurn.of(
            foul.position.play(Ruling(foul.result, prisoners or guess)), seen, ref
        )
        turn = replace(turn, uncertain=prisoners is None, confirmed=prisoners is not None)
        return Hypothesis(game.with_turn(turn), self.cost, made=1, seen=ref)

    def guessing(self) -> "Hypothesis":
        """With the last move marked as a guess."""
        return replace(self, game=self.game.marked([self.game.next_number - 1], uncertain=True))


Hypotheses = Iterator[Hypothesis]


def with_other_first(game: Game) -> Game:
    """A game that has no move yet, with the other colour to start."""
    rules = replace(game.rules, first=game.rules.first.opponent)
    return replace(game, rules=rules, notes=toggled(game.notes, Note(NoteCode.FIRST_CHANGED, 1)))


def toggled(notes: tuple[Note, ...], note: Note) -> tuple[Note, ...]:
    """The notes with this one added, or its like removed: a rule changed twice is unchanged."""
    others = tuple(each for each in notes if each.code is not note.code)
    return (*notes, note) if others == notes else others


def rules_before_adoption(game: Game) -> Rules:
    """The house rules that were set for a game, before it took on any of the players' ways."""
    rules, codes = game.rules, {note.code for note in game.notes}
    if NoteCode.FIRST_CHANGED in codes:
        rules = replace(rules, first=rules.first.opponent)
    return replace(rules, gaps=rules.gaps.other) if NoteCode.GAPS_CHANGED in codes else rules
