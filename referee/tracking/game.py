"""The record of one game. The score is never stored: it is summed from the turns."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Literal

from referee.errors import NotNowError
from referee.rules.board import Board, Colour
from referee.rules.house_rules import Rules
from referee.rules.moves import NO_PRISONERS, FoulReason, Move, MoveKind, Prisoners, Ruling, Score
from referee.rules.points import Points
from referee.rules.position import Position, Turn


@dataclass(frozen=True, slots=True)
class Violation:
    """A foul that was called."""

    number: int
    reason: FoulReason
    points: Points = field(default=(), compare=False)
    seen: int | None = field(default=None, compare=False)
    """The id of the photo that showed it."""


@dataclass(frozen=True, slots=True)
class RecordedTurn(Turn):
    """A turn, with how the referee came to know of it."""

    uncertain: bool = False
    """It is a guess, or another reading that is nearly as likely would score differently."""
    confirmed: bool = False
    """A person entered or confirmed it."""
    seen_before: int | None = field(default=None, compare=False)
    seen_after: int | None = field(default=None, compare=False)
    """The ids of the photos that showed `before` and `after`, if any did."""
    unseen: bool = False
    """The board that it left was never seen."""
    lost: bool = False
    """A ruling that stands for the turn which a player lost when the other moved twice."""

    @property
    def unknown(self) -> bool:
        """It stands for a move that nobody saw, and that could not be worked out."""
        return self.unseen and self.kind is MoveKind.RULING

    @classmethod
    def of(cls, turn: Turn, before: int | None = None, after: int | None = None) -> "RecordedTurn":
        played = turn.position, turn.move, turn.after, turn.prisoners, turn.void
        return cls(*played, seen_before=before, seen_after=after)

    def played_as(self, turn: Turn) -> "RecordedTurn":
        """Another turn in this one's place, known in the same way."""
        played = turn.position, turn.move, turn.after, turn.prisoners, turn.void
        photos = self.seen_before, self.seen_after
        return RecordedTurn(
            *played, self.uncertain, self.confirmed, *photos, self.unseen, self.lost
        )


@dataclass(frozen=True, slots=True)
class Accident:
    """A change of the board between two moves, which is taken as it lies and uses no turn."""

    number: int
    """Of the move that it comes before."""
    board: Board
    points: Points
    prisoners: Prisoners = NO_PRISONERS
    """What the players added to the count, or took from it, when they carried on from `board`."""
    uncertain: bool = False


class NoteCode(StrEnum):
    FIRST_CHANGED = "first-changed"
    """The other colour moved first, and the game goes on under that house rule."""
    GAPS_CHANGED = "gaps-changed"
    """The players treat gaps the other way, and the game goes on under that house rule."""
    UNEVEN_OPENING = "uneven-opening"
    """The game began from a board that was not quite an opening."""
    LATE_START = "late-start"
    """The opening was not seen. The stones missing from 40 and 40 are taken as prisoners."""


@dataclass(frozen=True, slots=True)
class Note:
    """Something unusual about a game as a whole, and the move at which it showed."""

    code: NoteCode
    number: int
    uncertain: bool = False


@dataclass(frozen=True)
class Game:
    rules: Rules
    start: Board
    first_number: int = 1
    """Later than 1 for a game that was taken up part-way."""
    carried: Prisoners = NO_PRISONERS
    """The prisoners already held at `start`."""
    turns: tuple[RecordedTurn, ...] = ()
    violations: tuple[Violation, ...] = ()
    accidents: tuple[Accident, ...] = ()
    notes: tuple[Note, ...] = ()
    stopped: bool = False
    """The players gave it up unfinished."""
    resigned: Colour | None = None
    chosen: frozenset[str] = field(default=frozenset(), compare=False)
    """The names of the house rules that the players chose, which only they may change."""

    @property
    def accident(self) -> Accident | None:
        """The one that has happened since the last move."""
        return self.accident_before(self.next_number) if self.accidents else None

    @cached_property
    def board(self) -> Board:
        if accident := self.accident:
            return accident.board
        return self.turns[-1].after if self.turns else self.start

    @property
    def next_number(self) -> int:
        return self.first_number + len(self.turns)

    @property
    def last_number(self) -> int:
        """Of the last move or, if there is none, of the first to come."""
        return max(self.first_number, self.next_number - 1)

    @cached_property
    def position(self) -> Position:
        return Position(self.board, self.next_number, self.rules)

    @cached_property
    def finished(self) -> bool:
        return self.resigned is not None or self.position.over

    @property
    def over(self) -> bool:
        return self.stopped or self.finished

    @property
    def to_move(self) -> Colour | None:
        return None if self.over else self.position.mover

    @cached_property
    def prisoners(self) -> Prisoners:
        black, white = self.carried.black, self.carried.white
        for counts in [t.prisoners for t in self.turns] + [a.prisoners for a in self.accidents]:
            black, white = black + counts.black, white + counts.white
        return Prisoners(black, white)

    @property
    def void(self) -> int:
        return sum(turn.void for turn in self.turns)

    @property
    def supposed_turns(self) -> int:
        """How many were unseen or lost, and so have no board of their own."""
        return sum(turn.lost or (turn.unseen and not turn.confirmed) for turn in self.turns)

    @property
    def score(self) -> Score:
        return Score.of(self.prisoners, self.rules)

    @property
    def winner(self) -> Literal["black", "white", "draw"] | None:
        if self.resigned:
            return "white" if self.resigned is Colour.BLACK else "black"
        return self.score.winner if self.finished else None

    @property
    def uncertain(self) -> bool:
        return any(each.uncertain for each in self._parts)

    @property
    def troubled(self) -> bool:
        """It has had a foul, a mishap or a move that nobody saw or has confirmed."""
        unusual = self.violations or self.accidents or self.notes
        return bool(unusual) or any(turn.unseen and not turn.confirmed for turn in self.turns)

    @property
    def lately_unseen(self) -> set[int]:
        """Those of the last two moves that nobody saw or has confirmed."""
        return {turn.number for turn in self.turns[-2:] if turn.unseen and not turn.confirmed}

    @property
    def unconfirmed_run(self) -> tuple[RecordedTurn, ...]:
        """The last moves that came to light on one board, unless people have said how many."""
        doubted = [turn.unseen and not turn.confirmed for turn in self.turns]
        if True not in doubted:
            return ()
        end = len(doubted) - doubted[::-1].index(True)
        start = end - 1
        while start and doubted[start - 1]:
            start -= 1
        # A move that was worked out is followed by the one whose board was seen.
        return self.turns[start : end if self.turns[end - 1].unknown else end + 1]

    @property
    def set_rules(self) -> Rules:
        """The house rules that the game began with, before it took on the players' own ways."""
        rules, codes = self.rules, {note.code for note in self.notes}
        if NoteCode.FIRST_CHANGED in codes:
            rules = replace(rules, first=rules.first.opponent)
        return replace(rules, gaps=rules.gaps.other) if NoteCode.GAPS_CHANGED in codes else rules

    @property
    def _parts(self) -> tuple[RecordedTurn | Accident | Note, ...]:
        return (*self.turns, *self.accidents, *self.notes)

    def turn(self, number: int) -> RecordedTurn:
        """Raises NotNowError if that move has not been played."""
        if not self.first_number <= number < self.next_number:
            raise NotNowError("no-such-move", f"this game has no move {number}")
        return self.turns[number - self.first_number]

    def accident_before(self, number: int) -> Accident | None:
        return next((each for each in self.accidents if each.number == number), None)

    def until(self, number: int) -> "Game":
        """The game as it stood when the move after that one was to be played."""
        fouls = tuple(foul for foul in self.violations if foul.number <= number)
        return replace(self.before(number + 1), violations=fouls)

    def before(self, number: int) -> "Game":
        """The game without that move and the later ones. The fouls that were called remain."""
        kept = max(0, number - self.first_number)
        accidents = tuple(a for a in self.accidents if a.number <= self.first_number + kept)
        turns = self.turns[:kept]
        return replace(self, turns=turns, accidents=accidents, stopped=False, resigned=None)

    def play(self, move: Move) -> "Game":
        """The game with one more move. Raises IllegalMoveError, or NotNowError if finished."""
        if self.finished:
            raise NotNowError("game-over", "the game is over")
        return self.with_turn(RecordedTurn.of(self.position.play(move)))

    def with_turn(self, turn: RecordedTurn) -> "Game":
        """The game with `turn` as its last, in place of any from that number on. Unchecked."""
        turns = (*self.turns[: turn.number - self.first_number], turn)
        accidents = tuple(each for each in self.accidents if each.number <= turn.number)
        # The search makes thousands of these, and `replace` would take three times as long.
        start = self.rules, self.start, self.first_number, self.carried
        return Game(*start, turns, self.violations, accidents, self.notes, chosen=self.chosen)

    def with_other_first(self) -> "Game":
        """A game that has no move yet, with the other colour to start."""
        rules = replace(self.rules, first=self.rules.first.opponent)
        return replace(self, rules=rules).toggling(Note(NoteCode.FIRST_CHANGED, 1))

    def toggling(self, note: Note) -> "Game":
        """With this note added, or its like removed, since a rule changed twice is unchanged."""
        others = tuple(each for each in self.notes if each.code is not note.code)
        return replace(self, notes=(*others, note) if others == self.notes else others)

    def with_handicap(self, handicap: int, *, in_komi: bool = False) -> "Game":
        """The same moves with that handicap. `in_komi` says that the komi already holds it."""
        rules = self.rules
        rules = (
            rules.with_handicap_apart(handicap) if in_komi else replace(rules, handicap=handicap)
        )
        turns = (replace(t, position=replace(t.position, rules=rules)) for t in self.turns)
        return replace(self, rules=rules, turns=tuple(turns))

    def with_accident(
        self, board: Board, prisoners: Prisoners = NO_PRISONERS, *, uncertain: bool = False
    ) -> "Game":
        """The game with `board` taken as it lies. Accidents between the same moves become one."""
        earlier, game = self.accident, self.without_accident()
        if earlier:
            prisoners, uncertain = prisoners + earlier.prisoners, uncertain or earlier.uncertain
        points = game.board.differences(board)
        if not points and prisoners == NO_PRISONERS:
            return game
        accident = Accident(game.next_number, board, points, prisoners, uncertain)
        return replace(game, accidents=(*game.accidents, accident))

    def without_accident(self) -> "Game":
        return replace(self, accidents=self.accidents[:-1]) if self.accident else self

    def with_unknown_moves(
        self,
        count: int,
        board: Board,
        prisoners: Prisoners,
        photos: tuple[int | None, int | None] = (None, None),
    ) -> "Game":
        """The game after a guess at moves that nobody saw. The last holds all that changed.

        `photos` show the boards before and after them.
        """
        position, turns = self.position, []
        for left in reversed(range(count)):
            ruling = Ruling(position.board, NO_PRISONERS) if left else Ruling(board, prisoners)
            turn = position.play(ruling)
            played = position, ruling, turn.after, turn.prisoners, turn.void
            shown = (None, None) if left else photos
            turns.append(RecordedTurn(*played, True, False, *shown, unseen=True))
            position = turn.next_position
        return replace(self, turns=(*self.turns, *turns), stopped=False, resigned=None)

    def marked(self, numbers: Container[int], *, uncertain: bool) -> "Game":
        """The game with these moves doubted, or else confirmed with the accidents before them."""
        turns = tuple(
            replace(turn, uncertain=uncertain, confirmed=turn.confirmed or not uncertain)
            if turn.number in numbers
            else turn
            for turn in self.turns
        )
        if uncertain:
            return replace(self, turns=turns)
        return replace(
            self,
            turns=turns,
            accidents=tuple(
                replace(each, uncertain=False) if each.number in numbers else each
                for each in self.accidents
            ),
        )

    def vouched_for(self) -> "Game":
        """The game with no guess left in it, since the players say that it is right."""
        numbers = {each.number for each in self._parts if each.uncertain}
        notes = tuple(replace(note, uncertain=False) for note in self.notes)
        return replace(self.marked(numbers, uncertain=False), notes=notes)
