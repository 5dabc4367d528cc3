"""Following games from the still boards that a camera sees, and from people's commands.

A follower is immutable. Each method gives a Step: the next follower, and what to log. Commands
raise CommandError, or IllegalMoveError for a move that breaks the rules.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf

from referee.errors import InvalidArgumentError, MiscountError, NoBoardSeenError, NotNowError
from referee.judging.fouls import Foul
from referee.judging.matching import MOST_IN_DOUBT
from referee.judging.partway import Progress
from referee.rules.board import Board, Colour
from referee.rules.house_rules import LAST_MOVE, STANDARD, Rules
from referee.rules.moves import NO_PRISONERS, Move, Prisoners
from referee.rules.opening import OpeningCheck, check_opening
from referee.rules.points import ALL, BIT, Mask, Point, mask_of, points_of
from referee.rules.position import Turn
from referee.tracking import answers, corrections
from referee.tracking.beginnings import likeliest_start
from referee.tracking.board_memory import BoardMemory
from referee.tracking.endings import without_clearing
from referee.tracking.game import Game, RecordedTurn
from referee.tracking.hypothesis import Hypothesis
from referee.tracking.log import LogCode, LogEntry, changes
from referee.tracking.questions import NextMove, PlayerQuestion, StonesQuestion
from referee.tracking.search import Search
from referee.tracking.sighting import Sighting
from referee.tracking.stances import Edited, Settled, Wanted
from referee.tracking.status import Fix, GameStatus, Notice, NoticeCode, Pace, Phase, fixes
from referee.tracking.stories import Story
from referee.tracking.tracker import Tracker
from referee.tracking.wanted import WantedMove
from referee.tracking.which_game import ChangedOpening, NextGame, SameGame, game_shown, opened

FOUL_WAIT = 3.0
"""Seconds that a live board must stand before it is called a foul: hands make odd boards."""
_NEARLY_AN_OPENING = 76
"""Stones. After a game, a board with fewer is being cleared or laid, so no fault is shown in it."""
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
    chosen: frozenset[str] = frozenset()
    """The names of standard house rules that were chosen on purpose. Any other counts as chosen."""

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
    def question(self) -> PlayerQuestion | None:
        return self.status.question

    @property
    def progress(self) -> Progress | None:
        return self.status.progress

    @property
    def foul(self) -> Foul | None:
        return self.status.foul

    @property
    def stories(self) -> tuple[Story, ...]:
        """What else the board on the table may mean."""
        return self.status.stories

    @property
    def wanted(self) -> WantedMove | None:
        """The computer's move, while the players have yet to make it."""
        return self.status.wanted

    @property
    def is_settled(self) -> bool:
        """The stones on the table match the record, and no move is awaited."""
        best = self.tracker.best if self.tracker else None
        return best is not None and isinstance(best.stance, Settled) and not best.misread

    @property
    def notices(self) -> tuple[Notice, ...]:
        return self.status.notices

    @property
    def sealed(self) -> bool:
        """The game is over, and only a person can change it."""
        return self.tracker is not None and self.tracker.sealed

    @property
    def seen(self) -> Board | None:
        return self.memory.board

    @property
    def opening(self) -> OpeningCheck | None:
        """How the board compares with an opening, while one is awaited."""
        seen, game = self.seen, self.game
        if seen is None or self.phase not in (Phase.OPENING, Phase.FINAL, Phase.STOPPED):
            return None
        if game and self.phase is not Phase.OPENING:
            stones = (seen.occupied | seen.unknown).bit_count()
            if stones < _NEARLY_AN_OPENING or game.board.fits(seen):
                return None
        return check_opening(seen)

    @property
    def put_back(self) -> tuple[Fix, ...]:
        seen, game = self.seen, self.game
        if seen and game and self.phase in (Phase.FOUL, Phase.WAITING):
            return fixes(seen, game.board)
        out_of_turn = any(notice.code is NoticeCode.WRONG_STARTER for notice in self.notices)
        return fixes(seen, game.start) if seen and game and out_of_turn else ()

    @property
    def suggested_start(self) -> tuple[int, Prisoners]:
        """The move's number and the prisoners, for carrying on from the board that is seen."""
        game, seen = self.game, self.seen
        if game and (seen is None or not game.over or game.board.fits(seen)):
            return likeliest_start(game, seen)
        return likeliest_start(None, seen)

    @property
    def suggested_prisoners(self) -> Prisoners | None:
        """For letting the foul stand: each stone that has left the board, to its opponent."""
        foul = self.foul
        return Prisoners.between(foul.position.board, foul.result) if foul else None

    @property
    def refs(self) -> frozenset[int]:
        """The photos that the record names, or may come to name."""
        refs = {sighting.ref for sighting in self.memory.trail}
        refs.update(self.tracker.refs if self.tracker else ())
        return frozenset(ref for ref in refs if ref is not None)

    @classmethod
    def resume(cls, game: Game) -> "Follower":
        """Go on with a recorded game. One that is over is final."""
        seen = game.turns[-1].seen_after if game.turns else None
        tracker = Tracker.of([Hypothesis(game, seen=seen)], seal=True)
        return cls(game.set_rules, tracker)

    @classmethod
    def of_past_game(cls, game: Game) -> "Follower":
        """For a game that has left the table. It has a question if its record is in doubt."""
        return cls.resume(game).end_of_input().follower

    def after_restart(self, game: Game) -> "Follower":
        """Go on with that game, of which any number of moves may have been missed since."""
        memory = BoardMemory(hidden_since=-inf)
        return replace(self, tracker=Follower.resume(game).tracker, memory=memory)

    # What the camera sees

    def see(
        self, board: Board, at: float = 0.0, *, live: bool = False, ref: int | None = None
    ) -> Step:
        """A still board. Unless it is `live`, it counts at once and need not stand for a while."""
        if self.tracker and board.unknown.bit_count() > MOST_IN_DOUBT:
            return replace(self, memory=replace(self.memory, legible=False)).wait(at)
        memory = self.memory.reading(board, at, ref)
        if memory.sighting is None or memory.sighting is self.memory.sighting:
            same = self if memory == self.memory else replace(self, memory=memory)
            return same._waited(at, in_view=True, stood=not live)
        sighting = replace(memory.sighting, stood=memory.sighting.stood or not live, live=live)
        return replace(self, memory=replace(memory, sighting=sighting))._explained(sighting)

    def tick(self, at: float) -> Step:
        """Time has passed, and the last board is still in plain view."""
        return self._waited(at, in_view=True)

    def wait(self, at: float) -> Step:
        """Time has passed with the board out of view. No foul is called, but a result falls due."""
        return self._waited(at, in_view=False)

    def end_of_input(self) -> Step:
        if self.tracker is None or self.tracker.ended:
            return Step(self)
        return self._to(self.tracker.at_the_end(self.memory.doubt, rested=self.memory.complete))

    def want(self, turn: Turn) -> Step:
        """The computer has chosen the next move. No board is a foul until it has been made."""
        tracker = self._playing()
        if not self.is_settled or tracker.best.game.position != turn.position:
            raise NotNowError("not-ready", "the stones on the table are not ready for that move")
        wanting = (
            each.taking(Wanted(turn)).paying(-each.grace)
            if isinstance(each.stance, Settled) and each.game.position == turn.position
            else each
            for each in tracker.search.contenders
        )
        return self._to(Tracker.of(wanting))

    def want_nothing(self) -> Step:
        """The computer has left the game, so the board on the table is explained as any other."""
        tracker, sighting = self._playing(), self.memory.sighting
        freed = Tracker.of(
            each.settled() if isinstance(each.stance, Wanted) else each
            for each in tracker.search.contenders
        )
        return self._to(freed.after(sighting) if sighting else freed)

    # What people say

    def let_stand(self, prisoners: Prisoners | None = None) -> Step:
        """Make the standing foul a ruling."""
        foul, agreed = self.foul, prisoners or self.suggested_prisoners
        if foul is None or agreed is None:
            raise NotNowError("no-foul", "there is no foul to let stand")
        _check(agreed)
        return self._edit(lambda old: old.ruled(foul, agreed))

    def correct(self, marks: Mapping[Point, str]) -> Step:
        """The last board was misread on these points: explain it again."""
        misread = self.memory.sighting
        if misread is None:
            raise NoBoardSeenError("no-board", "no board has been seen")
        if not (marks and set(marks) <= set(BIT) and set(marks.values()) <= set("XO.")):
            raise InvalidArgumentError(
                "bad-point", "a correction sets points of the board to X, O or ."
            )
        sighting = replace(misread, board=misread.board.with_points(marks), stood=True)
        memory = self.memory.corrected(misread.board, sighting)
        rewound = None
        if self.tracker:
            rewound = Tracker(Search.of(corrections.unread(self.tracker.search, misread.board)))
        step = replace(self, memory=memory)._explained(sighting, rewound)
        return _by_hand(step, LogEntry(LogCode.POINTS_CORRECTED, points=points_of(mask_of(marks))))

    def forget_corrections(self) -> Step:
        """Take the camera's word again on the points that people have corrected."""
        errors = self.memory.errors
        marks = {point: errors[point] for point in points_of(ALL & ~errors.unknown)}
        return self.correct(marks) if marks else Step(self)

    def answer(self, index: int) -> Step:
        """Choose one of the question's options or, if there is no question, one of the stories."""
        contenders, question = self._playing().search.contenders, self.question
        options = question.options if question else self.stories
        if not options:
            raise NotNowError("no-question", "there is no question to answer")
        if not 0 <= index < len(options):
            raise NotNowError("no-such-option", f"the question has no option {index}")
        match options[index]:
            case NextMove() as move:
                return self._answered(answers.with_next_move(contenders, move))
            case Colour() as first:
                return self._answered(answers.with_first_player(contenders, first))
            case Prisoners() as held:
                return self.count(held)
            case Story(hypothesis=told):
                return self._answered([answers.as_told(told)])

    def count(self, held: Prisoners) -> Step:
        """Say how many prisoners each player holds, when asked."""
        if not isinstance(self.question, StonesQuestion):
            raise NotNowError("no-question", "the players have not been asked for their stones")
        _check(held)
        contenders = self._playing().search.contenders
        if not answers.could_hold(contenders[0].game, self.seen, held):
            raise MiscountError("miscount", "that is more stones than have left the board")
        return self._answered([answers.with_prisoners(contenders, held)])

    def confirm(self, number: int) -> Step:
        tracker = self._playing()
        agreeing = Tracker.of(corrections.confirmed(tracker.search, number), seal=tracker.final)
        entry = LogEntry(LogCode.MOVE_CONFIRMED, number, agreeing.best.game.turn(number))
        return _by_hand(self._to(agreeing), entry)

    def confirm_result(self) -> Step:
        """The players say that the record is right as it stands, guesses and all."""
        best = self._playing().best
        tracker = Tracker.of([replace(best, game=best.game.vouched_for())], seal=True)
        return _by_hand(self._to(tracker), LogEntry(LogCode.RESULT_CONFIRMED))

    def resign(self, colour: Colour) -> Step:
        return self._end(lambda game: replace(game, resigned=colour))

    def stop(self) -> Step:
        """Give the game up unfinished, with its moves as they are."""
        return self._end(lambda game: replace(game, stopped=True))

    def reopen(self) -> Step:
        """Go on with a game that was stopped or resigned."""
        game = self._playing().best.game
        if not (game.stopped or game.resigned):
            raise NotNowError("not-stopped", "the game was neither stopped nor resigned")
        return self._edit(lambda old: old.settled(old.game.before(old.game.next_number)))

    def carry_on(self, number: int, prisoners: Prisoners, board: Board | None = None) -> Step:
        """Go on with this game from `board`, or the last one seen, as it is before that move.

        After the last move, `number` is one more than that move's.
        """
        start = self._sure_board(board)
        _check(prisoners, number, LAST_MOVE + 1)
        step = self._edit(lambda old: corrections.carried_on(old, start, number, prisoners))
        return _by_hand(step, LogEntry(LogCode.CARRIED_ON, min(number, LAST_MOVE)))

    def enter(self, move: Move, originals: Sequence[RecordedTurn] = ()) -> Step:
        """Add the next move. If the real board is further on, the referee works out the rest."""
        step = self._edit(lambda old: corrections.entered(old, move, originals))
        tracker, sighting = step.follower._playing(), self.memory.sighting
        if sighting and isinstance(tracker.best.stance, Edited):
            caught_up = tracker.after(replace(sighting, stood=True))
            found = (caught_up.status.game or tracker.best.game).turns[
                len(tracker.best.game.turns) :
            ]
            # A guess could be invented for a board that people have yet to put right.
            if isinstance(caught_up.best.stance, Settled) and not any(t.uncertain for t in found):
                rest = step.follower._to(caught_up)
                return Step(rest.follower, step.entries + rest.entries)
        return step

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
            raise NotNowError("not-finished", "the game has moves still to be played")
        tracker = self._playing().declared(self.memory.doubt, rested=True)
        finished = [each for each in tracker.search.contenders if each.game.finished]
        return _by_hand(self._to(Tracker.of(finished, seal=True)))

    def start_from(
        self, board: Board | None = None, number: int = 1, prisoners: Prisoners = NO_PRISONERS
    ) -> Step:
        """Start a game at move `number`, from `board` or else from the last one seen."""
        board = self._sure_board(board)
        _check(prisoners, number)
        game = replace(self._blank_game(), start=board, first_number=number, carried=prisoners)
        start = Hypothesis(game)
        return _by_hand(
            self._next_game(Tracker.of([corrections.facing(start, self.memory.sighting)]))
        )

    def new_game(self, rules: Rules | None = None) -> Step:
        """Leave this game. The next starts at once if an opening is on the table."""
        follower, sighting = replace(self, rules=rules or self.rules), self.memory.sighting
        tracker = opened(sighting, follower._blank_game()) if sighting else None
        return _by_hand(follower._next_game(tracker))

    def with_rules(self, rules: Rules, *, at_once: bool = False) -> Step:
        """Choose the next game's house rules, and this one's if it has no move or `at_once`.

        This game keeps its own handicap, since other players may be down for the next.
        """
        follower, game = replace(self, rules=rules), self.game
        rules = replace(rules, handicap=game.rules.handicap) if game else rules
        if game is None or (game.turns and not at_once) or game.rules == rules:
            return Step(follower)
        old, chosen = self._playing(), follower._blank_game().chosen
        fitting = corrections.edited(
            old.search, lambda each: corrections.under_rules(each, rules, chosen)
        )
        tracker = Tracker.of(fitting, seal=old.sealed)
        return _by_hand(follower._to(tracker), LogEntry(LogCode.RULES_CHANGED))

    def with_handicap(self, handicap: int, *, in_komi: bool = False) -> Step:
        """Set this game's handicap. `in_komi` says that its komi already holds it."""
        tracker = self._playing()
        changed = tuple(
            corrections.with_game(each, each.game.with_handicap(handicap, in_komi=in_komi))
            for each in tracker.search.contenders
        )
        return self._to(replace(tracker, search=Search(changed)))

    def _answered(self, agreeing: Iterable[Hypothesis]) -> Step:
        was = self._playing()
        tracker = Tracker.of(agreeing, seal=was.sealed or was.final)
        # The players have said what the outage hid, so they are not asked about it again.
        seen = self.memory.sighting and replace(self.memory.sighting, after_outage=False)
        told = replace(self, memory=replace(self.memory, sighting=seen))
        step = told._to(replace(tracker, pace=Pace.ENDED) if was.ended else tracker)
        number = self.foul.number if self.foul else was.best.game.last_number
        return _by_hand(step, LogEntry(LogCode.ANSWERED, number))

    def _playing(self) -> Tracker:
        if self.tracker is None:
            raise NotNowError("no-game", "no game is being played")
        return self.tracker

    def _sure_board(self, board: Board | None) -> Board:
        board = board or self.seen
        if board is None:
            raise NoBoardSeenError("no-board", "no board has been seen")
        if board.unknown:
            where = " ".join(map(str, board.doubtful))
            raise NotNowError("board-in-doubt", f"these points are in doubt: {where}")
        return board

    def _blank_game(self) -> Game:
        """A game under the next game's house rules, with no board yet."""
        unusual = {n for n in ("gaps", "first") if getattr(self.rules, n) != getattr(STANDARD, n)}
        return Game(self.rules, Board(), chosen=self.chosen | unusual)

    def _end(self, ended: Callable[[Game], Game]) -> Step:
        if self._playing().best.game.finished:
            raise NotNowError("game-over", "the game is over")
        return self._edit(
            lambda old: old.settled(ended(replace(without_clearing(old).game, stopped=False)))
        )

    def _edit(self, edit: Callable[[Hypothesis], Hypothesis]) -> Step:
        results = corrections.edited(self._playing().search, edit)
        facing = (corrections.facing(each, self.memory.sighting) for each in results)
        return _by_hand(self._to(Tracker.of(facing, seal=True)))

    def _to(self, tracker: Tracker) -> Step:
        return Step(replace(self, tracker=tracker), tuple(changes(self.status, tracker.status)))

    def _explained(self, sighting: Sighting, rewound: Tracker | None = None) -> Step:
        match game_shown(rewound or self.tracker, sighting, self.memory.trail, self._blank_game()):
            case SameGame(tracker):
                return self._to(tracker)
            case ChangedOpening(tracker):
                step = self._to(tracker)
                return replace(step, entries=(*step.entries, LogEntry(LogCode.OPENING_CHANGED)))
            case NextGame(tracker, doubt, rested):
                return self._next_game(tracker, doubt, rested=rested)

    def _next_game(self, tracker: Tracker | None, doubt: Mask = 0, *, rested: bool = True) -> Step:
        left = Step(self)
        if self.tracker:
            left = self._to(self.tracker.at_the_end(doubt, rested=rested))
        ended, entries = left.follower.game, list(left.entries)
        if ended and not ended.over:
            ended = replace(ended, stopped=True)
            entries.append(LogEntry(LogCode.GAME_ABANDONED))
        if tracker:
            entries.append(LogEntry(LogCode.GAME_STARTED))
            game = tracker.best.game
            unplayed = replace(game.before(game.first_number), violations=(), accidents=())
            entries += changes(GameStatus(game=unplayed), tracker.status)
        return Step(replace(self, tracker=tracker), tuple(entries), ended)

    def _waited(self, at: float, *, in_view: bool, stood: bool = False) -> Step:
        memory, tracker = self.memory.at(at, in_view=in_view), self.tracker
        waited, sighting = at - (at if memory.since is None else memory.since), memory.sighting
        if sighting and not sighting.stood and (stood or (in_view and waited >= FOUL_WAIT)):
            memory = replace(memory, sighting=(sighting := replace(sighting, stood=True)))
            tracker = tracker and tracker.having_stood(sighting)
        if tracker and waited >= RESULT_WAIT:
            tracker = tracker.after_long_wait(memory)
        follower = self if memory is self.memory else replace(self, memory=memory)
        return follower._to(tracker) if tracker and tracker is not self.tracker else Step(follower)


def follow(
    boards: Iterable[Board], rules: Rules = STANDARD, chosen: frozenset[str] = frozenset()
) -> tuple[Game, ...]:
    """The games that a whole series of photos or diagrams shows."""
    follower, games = Follower(rules, chosen=chosen), []
    for board in boards:
        step = follower.see(board)
        follower = step.follower
        games.append(step.ended)
    games.append(follower.end_of_input().follower.game)
    return tuple(game for game in games if game)


def _check(prisoners: Prisoners, number: int = 1, highest: int = LAST_MOVE) -> None:
    if not 1 <= number <= highest:
        raise InvalidArgumentError(
            "bad-number", f"moves are numbered 1 to {LAST_MOVE}, not {number}"
        )
    if not prisoners.possible:
        raise InvalidArgumentError("bad-prisoners", "each player's prisoners must be from 0 to 81")


def _by_hand(step: Step, *first: LogEntry) -> Step:
    entries = tuple(replace(entry, by_hand=True) for entry in (*first, *step.entries))
    return replace(step, entries=entries)
