"""Following games from the still boards that a camera sees, and from people's commands.

A follower is immutable. Each method gives a Step: the next follower, and what to log. Commands
raise CommandError, or IllegalMove for a move that breaks the rules.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from referee import disputes
from referee.board import Board
from referee.errors import CommandError
from referee.explanation import Explanation, Sighting
from referee.game import Game
from referee.grid import BIT, Mask, Point, mask_of, points_of
from referee.log import Code, Entry, changes
from referee.matching import MOST_IN_DOUBT
from referee.moves import Move
from referee.opening import possible_openings
from referee.rules import LAST_MOVE, NO_PRISONERS, STANDARD, Prisoners, Rules
from referee.search import Search
from referee.standing import Standing
from referee.status import Phase
from referee.tracker import Tracker

__all__ = ["Follower", "Phase", "Step", "follow"]

FOUL_WAIT = 3.0
"""Seconds that a live board must stand before it is called a foul: hands make odd boards."""
RESULT_WAIT = 30.0
"""Seconds that the last move stays open, so that a player may count before lifting."""


@dataclass(frozen=True, slots=True)
class Step:
    follower: "Follower"
    entries: tuple[Entry, ...] = ()
    ended: Game | None = None
    """The last record of the game that this step left. Its entries come first."""


@dataclass(frozen=True, slots=True)
class Follower(Standing):
    @classmethod
    def resume(cls, game: Game) -> "Follower":
        """Go on with a recorded game. A finished one is final."""
        seen = game.turns[-1].seen_after if game.turns else None
        return cls(game.rules, Tracker.of([Explanation(game, seen=seen)], final=True))

    # What the camera sees

    def see(
        self, board: Board, at: float = 0.0, *, live: bool = False, ref: int | None = None
    ) -> Step:
        """A still board. Unless it is `live`, it counts at once and need not stand for a while."""
        if self.tracker and board.unknown.bit_count() > MOST_IN_DOUBT:
            return Step(self)
        view = self.view.reading(board, at, ref)
        if view.sighting is None or view.sighting is self.view.sighting:
            same = self if view == self.view else replace(self, view=view)
            return same._waited(at, stood=not live)
        sighting = view.sighting if live else replace(view.sighting, stood=True)
        return replace(self, view=replace(view, sighting=sighting))._explained(sighting)

    def tick(self, at: float) -> Step:
        """Time has passed, and the last board is still in plain view."""
        return self._waited(at, stood=False)

    def end_of_input(self) -> Step:
        if self.tracker is None or self.tracker.ended:
            return Step(self)
        return self._to(self.tracker.at_the_end(self.view.doubt))

    # What people say

    def let_stand(self, prisoners: Prisoners | None = None) -> Step:
        """Make the standing foul a ruling."""
        foul, agreed = self.foul, prisoners or self.suggested_prisoners
        if foul is None or agreed is None:
            raise CommandError("no-foul", "there is no foul to let stand")
        _check(agreed)
        return self._edit(lambda old: old.ruled(foul, agreed))

    def correct(self, marks: Mapping[Point, str]) -> Step:
        """The last board was misread on these points: explain it again."""
        misread = self.view.sighting
        if misread is None:
            raise CommandError("no-board", "no board has been seen")
        if not (marks and set(marks) <= set(BIT) and set(marks.values()) <= set("XO.")):
            raise CommandError("bad-point", "a correction sets points of the board to X, O or .")
        sighting = replace(misread, board=misread.board.with_points(marks), stood=True)
        view = self.view.corrected(misread.board, sighting)
        rewound = None
        if self.tracker:
            rewound = Tracker(Search.of(disputes.unread(self.tracker.search, misread.board)))
        step = replace(self, view=view)._explained(sighting, rewound)
        return _by_hand(step, Entry(Code.POINTS_CORRECTED, points=points_of(mask_of(marks))))

    def answer(self, index: int) -> Step:
        tracker, question = self._playing(), self.question
        if question is None:
            raise CommandError("no-question", "there is no question to answer")
        if not 0 <= index < len(question.options):
            raise CommandError("no-such-option", f"the question has no option {index}")
        chosen = disputes.answered(tracker.search, question, question.options[index])
        step = self._to(Tracker.of(chosen, final=tracker.final))
        return _by_hand(step, Entry(Code.ANSWERED, question.number))

    def confirm(self, number: int) -> Step:
        tracker = self._playing()
        agreeing = Tracker.of(disputes.confirmed(tracker.search, number), final=tracker.final)
        entry = Entry(Code.MOVE_CONFIRMED, number, agreeing.best.game.turn(number))
        return _by_hand(self._to(agreeing), entry)

    def enter(self, move: Move) -> Step:
        return self._edit(lambda old: disputes.entered(old, move))

    def replace(self, number: int, move: Move) -> Step:
        """Put another move in that place, and check the later ones again."""
        return self._edit(lambda old: disputes.replaced(old, number, move))

    def take_back(self, number: int) -> Step:
        """Withdraw that move and all the later ones."""
        return self._edit(lambda old: disputes.taken_back(old, number))

    def finalise(self) -> Step:
        if not self._playing().best.game.finished:
            raise CommandError("not-finished", "the game has moves still to be played")
        return _by_hand(self._to(self._playing().declared(self.view.doubt)))

    def start_from(
        self, board: Board | None = None, number: int = 1, prisoners: Prisoners = NO_PRISONERS
    ) -> Step:
        """Start a game at move `number`, from `board` or else from the last one seen."""
        board = board or self.seen
        if board is None:
            raise CommandError("no-board", "no board has been seen")
        if board.unknown:
            where = " ".join(map(str, board.doubtful))
            raise CommandError("board-in-doubt", f"these points are in doubt: {where}")
        if not 1 <= number <= LAST_MOVE:
            raise CommandError("bad-number", f"moves are numbered 1 to {LAST_MOVE}, not {number}")
        _check(prisoners)
        start = Explanation(Game(self.rules, board, number, prisoners))
        return _by_hand(self._next_game(Tracker.of([disputes.facing(start, self.view.sighting)])))

    def new_game(self, rules: Rules | None = None) -> Step:
        """Leave this game. The next starts at once if an opening is on the table."""
        follower, sighting = replace(self, rules=rules or self.rules), self.view.sighting
        return _by_hand(follower._next_game(follower._opened(sighting) if sighting else None))

    def with_rules(self, rules: Rules) -> Step:
        """Choose the house rules of the next game, and of this one if it has no move yet."""
        follower, game = replace(self, rules=rules), self.game
        if game is None or game.turns or game.rules == rules:
            return Step(follower)
        contenders = self._playing().search.contenders
        unplayed = (each for each in contenders if not each.game.turns)
        tracker = Tracker.of(replace(e, game=replace(e.game, rules=rules)) for e in unplayed)
        return _by_hand(follower._to(tracker), Entry(Code.RULES_CHANGED))

    def _playing(self) -> Tracker:
        if self.tracker is None:
            raise CommandError("no-game", "no game is being played")
        return self.tracker

    def _edit(self, edit: Callable[[Explanation], Explanation]) -> Step:
        results = disputes.edited(self._playing().search, edit)
        facing = (disputes.facing(each, self.view.sighting) for each in results)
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
            return replace(step, entries=(*step.entries, Entry(Code.OPENING_CHANGED)))
        return self._next_game(opened, sighting.unwatched)

    def _opened(self, sighting: Sighting) -> Tracker | None:
        games = [Game(self.rules, start) for start in possible_openings(sighting.board)]
        return Tracker.starting(games, sighting.ref) if games else None

    def _next_game(self, tracker: Tracker | None, doubt: Mask = 0) -> Step:
        left = self._to(self.tracker.at_the_end(doubt)) if self.tracker else Step(self)
        ended, entries = left.follower.game, list(left.entries)
        if ended and not ended.finished:
            entries.append(Entry(Code.GAME_ABANDONED))
        if tracker:
            entries.append(Entry(Code.GAME_STARTED))
        return Step(replace(self, tracker=tracker), tuple(entries), ended)

    def _waited(self, at: float, *, stood: bool) -> Step:
        view, tracker = self.view.at(at), self.tracker
        waited = at - (at if view.since is None else view.since)
        if view.sighting and not view.sighting.stood and (stood or waited >= FOUL_WAIT):
            view = replace(view, sighting=replace(view.sighting, stood=True))
            tracker = tracker and tracker.having_stood()
        if tracker and not tracker.final and tracker.awaits_result and waited >= RESULT_WAIT:
            tracker = tracker.declared(view.doubt)
        follower = self if view is self.view else replace(self, view=view)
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
        raise CommandError("bad-prisoners", "each player's prisoners must be from 0 to 81")


def _by_hand(step: Step, *first: Entry) -> Step:
    entries = tuple(replace(entry, by_hand=True) for entry in (*first, *step.entries))
    return replace(step, entries=entries)
