"""Following games from the still boards that a camera sees, and from people's commands.

A follower is immutable. Each method gives a Step: the next follower, and what to log. Commands
raise CommandError, or IllegalMove for a move that breaks the rules.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from referee.errors import InvalidArgument, NoBoardSeen, NotNow
from referee.judging.fouls import Foul
from referee.judging.matching import MOST_IN_DOUBT
from referee.judging.partway import Progress
from referee.rules.board import Board
from referee.rules.house_rules import LAST_MOVE, STANDARD, Rules
from referee.rules.moves import NO_PRISONERS, Move, Prisoners
from referee.rules.opening import OpeningCheck, check_opening, possible_openings
from referee.rules.points import BIT, Mask, Point, mask_of, points_of
from referee.tracking import corrections
from referee.tracking.board_memory import BoardMemory
from referee.tracking.game import Game, RecordedTurn
from referee.tracking.hypothesis import Hypothesis, Sighting
from referee.tracking.log import LogCode, LogEntry, changes
from referee.tracking.search import Search
from referee.tracking.status import Fix, GameStatus, Phase, Question, fixes
from referee.tracking.tracker import Tracker

FOUL_WAIT = 3.0
"""Seconds that a live board must stand before it is called a foul: hands make odd boards."""
RESULT_WAIT = 30.0
"""Seconds that the last move stays open, so that a player may count before lifting."""


@dataclass(frozen=True, slots=True)
class Step:
    follower: "Follower"
    entries: tuple[LogEntry, ...] = ()
    ended: Game | None = None
    """The last record of the game that this step left. Its entries come first."""


@dataclass(frozen=True, slots=True)
class Follower:
    rules: Rules = STANDARD
    """The house rules of the next game."""
    tracker: Tracker | None = None
    memory: BoardMemory = field(default_factory=BoardMemory)

    @property
    def status(self) -> GameStatus:
        return self.tracker.status if self.tracker else GameStatus()

    @property
    def game(self) -> Game | None:
        return self.status.game

    @property
    def phase(self) -> Phase:
        return self.status.phase

    @property
    def provisional(self) -> bool:
        return self.status.provisional

    @property
    def question(self) -> Question | None:
        return self.status.question

    @property
    def progress(self) -> Progress | None:
        return self.status.progress

    @property
    def foul(self) -> Foul | None:
        return self.status.foul

    @property
    def seen(self) -> Board | None:
        return self.memory.board

    @property
    def opening(self) -> OpeningCheck | None:
        return check_opening(self.seen) if self.seen and self.phase is Phase.OPENING else None

    @property
    def put_back(self) -> tuple[Fix, ...]:
        halted = self.phase in (Phase.FOUL, Phase.WAITING)
        return fixes(self.seen, self.game.board) if halted and self.seen and self.game else ()

    @property
    def suggested_prisoners(self) -> Prisoners | None:
        """For letting the foul stand: each stone that has left the board, to its opponent."""
        foul = self.foul
        return Prisoners.between(foul.position.board, foul.result) if foul else None

    @property
    def refs(self) -> frozenset[int]:
        """The photos that the record names, or may come to name."""
        refs = self.tracker.refs if self.tracker else set()
        refs.add(self.memory.sighting.ref if self.memory.sighting else None)
        return frozenset(ref for ref in refs if ref is not None)

    @classmethod
    def resume(cls, game: Game) -> "Follower":
        """Go on with a recorded game. A finished one is final."""
        seen = game.turns[-1].seen_after if game.turns else None
        return cls(game.rules, Tracker.of([Hypothesis(game, seen=seen)], final=True))

    # What the camera sees

    def see(
        self, board: Board, at: float = 0.0, *, live: bool = False, ref: int | None = None
    ) -> Step:
        """A still board. Unless it is `live`, it counts at once and need not stand for a while."""
        if self.tracker and board.unknown.bit_count() > MOST_IN_DOUBT:
            return Step(self)
        memory = self.memory.reading(board, at, ref)
        if memory.sighting is None or memory.sighting is self.memory.sighting:
            same = self if memory == self.memory else replace(self, memory=memory)
            return same._waited(at, stood=not live)
        sighting = memory.sighting if live else replace(memory.sighting, stood=True)
        return replace(self, memory=replace(memory, sighting=sighting))._explained(sighting)

    def tick(self, at: float) -> Step:
        """Time has passed, and the last board is still in plain view."""
        return self._waited(at, stood=False)

    def end_of_input(self) -> Step:
        if self.tracker is None or self.tracker.ended:
            return Step(self)
        return self._to(self.tracker.at_the_end(self.memory.doubt))

    # What people say

    def let_stand(self, prisoners: Prisoners | None = None) -> Step:
        """Make the standing foul a ruling."""
        foul, agreed = self.foul, prisoners or self.suggested_prisoners
        if foul is None or agreed is None:
            raise NotNow("no-foul", "there is no foul to let stand")
        _check(agreed)
        return self._edit(lambda old: old.ruled(foul, agreed))

    def correct(self, marks: Mapping[Point, str]) -> Step:
        """The last board was misread on these points: explain it again."""
        misread = self.memory.sighting
        if misread is None:
            raise NoBoardSeen("no-board", "no board has been seen")
        if not (marks and set(marks) <= set(BIT) and set(marks.values()) <= set("XO.")):
            raise InvalidArgument("bad-point", "a correction sets points of the board to X, O or .")
        sighting = replace(misread, board=misread.board.with_points(marks), stood=True)
        memory = self.memory.corrected(misread.board, sighting)
        rewound = None
        if self.tracker:
            rewound = Tracker(Search.of(corrections.unread(self.tracker.search, misread.board)))
        step = replace(self, memory=memory)._explained(sighting, rewound)
        return _by_hand(step, LogEntry(LogCode.POINTS_CORRECTED, points=points_of(mask_of(marks))))

    def answer(self, index: int) -> Step:
        tracker, question = self._playing(), self.question
        if question is None:
            raise NotNow("no-question", "there is no question to answer")
        if not 0 <= index < len(question.options):
            raise NotNow("no-such-option", f"the question has no option {index}")
        chosen = corrections.answered(tracker.search, question, question.options[index])
        step = self._to(Tracker.of(chosen, final=tracker.final))
        return _by_hand(step, LogEntry(LogCode.ANSWERED, question.number))

    def confirm(self, number: int) -> Step:
        tracker = self._playing()
        agreeing = Tracker.of(corrections.confirmed(tracker.search, number), final=tracker.final)
        entry = LogEntry(LogCode.MOVE_CONFIRMED, number, agreeing.best.game.turn(number))
        return _by_hand(self._to(agreeing), entry)

    def enter(self, move: Move, originals: Sequence[RecordedTurn] = ()) -> Step:
        return self._edit(lambda old: corrections.entered(old, move, originals))

    def replace(self, number: int, move: Move, originals: Sequence[RecordedTurn] = ()) -> Step:
        """Put another move in that place, and check the later ones again."""
        return self._edit(lambda old: corrections.replaced(old, number, move, originals))

    def take_back(self, number: int) -> Step:
        """Withdraw that move and all the later ones."""
        return self._edit(lambda old: corrections.taken_back(old, number))

    def restore(self, game: Game) -> Step:
        """Put an earlier record of this game in the present one's place."""
        seen = game.turns[-1].seen_after if game.turns else None
        return self._edit(lambda _: Hypothesis(game, seen=seen))

    def finalise(self) -> Step:
        if not self._playing().best.game.finished:
            raise NotNow("not-finished", "the game has moves still to be played")
        return _by_hand(self._to(self._playing().declared(self.memory.doubt)))

    def start_from(
        self, board: Board | None = None, number: int = 1, prisoners: Prisoners = NO_PRISONERS
    ) -> Step:
        """Start a game at move `number`, from `board` or else from the last one seen."""
        board = board or self.seen
        if board is None:
            raise NoBoardSeen("no-board", "no board has been seen")
        if board.unknown:
            where = " ".join(map(str, board.doubtful))
            raise NotNow("board-in-doubt", f"these points are in doubt: {where}")
        if not 1 <= number <= LAST_MOVE:
            raise InvalidArgument(
                "bad-number", f"moves are numbered 1 to {LAST_MOVE}, not {number}"
            )
        _check(prisoners)
        start = Hypothesis(Game(self.rules, board, number, prisoners))
        return _by_hand(
            self._next_game(Tracker.of([corrections.facing(start, self.memory.sighting)]))
        )

    def new_game(self, rules: Rules | None = None) -> Step:
        """Leave this game. The next starts at once if an opening is on the table."""
        follower, sighting = replace(self, rules=rules or self.rules), self.memory.sighting
        return _by_hand(follower._next_game(follower._opened(sighting) if sighting else None))

    def with_rules(self, rules: Rules, *, at_once: bool = False) -> Step:
        """Choose the next game's house rules, and this one's if it has no move or `at_once`."""
        follower, game = replace(self, rules=rules), self.game
        if game is None or (game.turns and not at_once) or game.rules == rules:
            return Step(follower)
        old = self._playing()
        fitting = corrections.edited(old.search, lambda each: corrections.under_rules(each, rules))
        tracker = Tracker.of(fitting, final=old.final)
        return _by_hand(follower._to(tracker), LogEntry(LogCode.RULES_CHANGED))

    def _playing(self) -> Tracker:
        if self.tracker is None:
            raise NotNow("no-game", "no game is being played")
        return self.tracker

    def _edit(self, edit: Callable[[Hypothesis], Hypothesis]) -> Step:
        results = corrections.edited(self._playing().search, edit)
        facing = (corrections.facing(each, self.memory.sighting) for each in results)
        return _by_hand(self._to(Tracker.of(facing, final=True)))

    def _to(self, tracker: Tracker) -> Step:
        return Step(replace(self, tracker=tracker), tuple(changes(self.status, tracker.status)))

    def _explained(self, sighting: Sighting, rewound: Tracker | None = None) -> Step:
        tracker, opened = rewound or self.tracker, self._opened(sighting)
        if tracker is None:
            return self._next_game(opened)
        if opened is None or tracker.best.game.board.fits(sighting.board):
            return self._to(tracker.after(sighting))
        # Take-backs leave the same opening, and doubtful points can make a move look like one.
        played_on = tracker.after(sighting)
        best = played_on.best
        by_play = best.made <= 1 and best.game.board.fits(sighting.board)
        if by_play and not tracker.final:
            return self._to(played_on)
        if tracker.only_rearranged:
            step = self._to(opened)
            return replace(step, entries=(*step.entries, LogEntry(LogCode.OPENING_CHANGED)))
        return self._next_game(opened, sighting.unwatched)

    def _opened(self, sighting: Sighting) -> Tracker | None:
        games = [Game(self.rules, start) for start in possible_openings(sighting.board)]
        return Tracker.starting(games, sighting.ref) if games else None

    def _next_game(self, tracker: Tracker | None, doubt: Mask = 0) -> Step:
        left = self._to(self.tracker.at_the_end(doubt)) if self.tracker else Step(self)
        ended, entries = left.follower.game, list(left.entries)
        if ended and not ended.finished:
            entries.append(LogEntry(LogCode.GAME_ABANDONED))
        if tracker:
            entries.append(LogEntry(LogCode.GAME_STARTED))
        return Step(replace(self, tracker=tracker), tuple(entries), ended)

    def _waited(self, at: float, *, stood: bool) -> Step:
        memory, tracker = self.memory.at(at), self.tracker
        waited = at - (at if memory.since is None else memory.since)
        if memory.sighting and not memory.sighting.stood and (stood or waited >= FOUL_WAIT):
            memory = replace(memory, sighting=replace(memory.sighting, stood=True))
            tracker = tracker and tracker.having_stood()
        if tracker and not tracker.final and tracker.awaits_result and waited >= RESULT_WAIT:
            tracker = tracker.declared(memory.doubt)
        follower = self if memory is self.memory else replace(self, memory=memory)
        return follower._to(tracker) if tracker and tracker is not self.tracker else Step(follower)


def follow(boards: Iterable[Board], rules: Rules = STANDARD) -> tuple[Game, ...]:
    """The games that a whole series of photos or diagrams shows."""
    follower, games = Follower(rules), []
    for board in boards:
        step = follower.see(board)
        follower = step.follower
        games.append(step.ended)
    games.append(follower.end_of_input().follower.game)
    return tuple(game for game in games if game)


def _check(prisoners: Prisoners) -> None:
    if not prisoners.possible:
        raise InvalidArgument("bad-prisoners", "each player's prisoners must be from 0 to 81")


def _by_hand(step: Step, *first: LogEntry) -> Step:
    entries = tuple(replace(entry, by_hand=True) for entry in (*first, *step.entries))
    return replace(step, entries=entries)
