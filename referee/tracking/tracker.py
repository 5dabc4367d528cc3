"""One game being followed: its search, and how near its result is to being final."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from referee.judging.matching import appeared, continuations
from referee.rules.moves import NO_PRISONERS
from referee.rules.points import Mask
from referee.tracking import costs
from referee.tracking.board_memory import BoardMemory
from referee.tracking.endings import at_the_end, sealed
from referee.tracking.hindsight import with_no_further_board
from referee.tracking.hypothesis import Hypotheses, Hypothesis
from referee.tracking.search import Search
from referee.tracking.sighting import Sighting
from referee.tracking.stances import Clearing, Partway, Sealed, Settled
from referee.tracking.status import GameStatus, Pace, status_of


@dataclass(frozen=True)
class Tracker:
    search: Search
    pace: Pace = Pace.PLAYING

    @classmethod
    def of(cls, hypotheses: Iterable[Hypothesis], *, seal: bool = False) -> "Tracker":
        """Follow on from these alone. With `seal`, no board can change a game that is over."""
        search = Search.of(hypotheses)
        if seal and search.best.game.over:
            return cls(Search.of(sealed(e) if e.game.over else e for e in search.contenders))
        return cls(search)

    @cached_property
    def status(self) -> GameStatus:
        return status_of(self.search, self.pace, final=self.final)

    @cached_property
    def refs(self) -> frozenset[int | None]:
        return frozenset(self.search.refs)

    @property
    def best(self) -> Hypothesis:
        return self.search.best

    @property
    def ended(self) -> bool:
        return self.pace is Pace.ENDED

    @property
    def sealed(self) -> bool:
        return isinstance(self.best.stance, Sealed)

    @cached_property
    def final(self) -> bool:
        """The game is finished, and no likely hypothesis leaves anything more to be played."""
        best = self.best
        if not (self.awaits_result and best.game.finished and best.stood):
            return False
        likely = [
            each for each in self.search.within(costs.MARGIN) if best.misread or not each.misread
        ]
        if isinstance(best.stance, Clearing):
            # The next board will tell the first stones cleared from a move in another account.
            disputing = (each for each in likely if each.outcome != best.outcome)
            return all(isinstance(each.stance, Clearing) for each in disputing)
        return self.sealed or not any(map(_may_go_on, likely))

    @property
    def only_rearranged(self) -> bool:
        """Nothing has happened that picking stones off the opening would not explain."""
        game = self.best.game
        if game.first_number != 1 or game.carried != NO_PRISONERS or game.finished:
            return False
        games = (each.game for each in self.search.within(costs.MARGIN))
        return any(not appeared(each.start, each.board) for each in games)

    @property
    def has_just_pushed(self) -> bool:
        """The last board is best explained by one push, which has moved stones to new points."""
        best, last = self.best, self.best.last_turn
        plain = best.made == 1 and isinstance(best.stance, Settled) and not best.game.accident
        return (
            plain and last is not None and bool(last.scratch and appeared(last.before, last.after))
        )

    @property
    def awaits_result(self) -> bool:
        """The game is over, and nobody is in the middle of anything."""
        resting = isinstance(self.best.stance, Settled | Clearing | Sealed)
        return self.best.game.over and resting

    def after(self, sighting: Sighting) -> "Tracker":
        return Tracker(self.search.after(sighting))

    def having_stood(self, sighting: Sighting) -> "Tracker":
        return Tracker(self.search.having_stood(sighting), self.pace)

    def after_long_wait(self, memory: BoardMemory) -> "Tracker":
        """The board has not changed for long: the result falls due, or else the game is idle."""
        if self.sealed or (self.pace is not Pace.PLAYING and not self.awaits_result):
            return self
        # A move 12 that was taken for half made may, after so long, be the whole of another.
        begun = isinstance(self.best.stance, Partway) and not self.best.game.finished
        due = self
        if self.awaits_result or begun:
            declared = self.declared(memory.doubt, rested=memory.complete)
            due = declared if declared.sealed or not begun else self
        if due.sealed:
            return due
        since_outage = memory.sighting is not None and memory.sighting.after_outage
        return replace(due, pace=Pace.IDLE_SINCE_OUTAGE if since_outage else Pace.IDLE)

    def declared(self, doubt: Mask, *, rested: bool) -> "Tracker":
        """Seal the result. A rival in which the game is not over can still win on later boards."""
        return self._concluded(doubt, rested, costs.LONG_THOUGHT)

    def at_the_end(self, doubt: Mask, *, rested: bool) -> "Tracker":
        """No more boards will come: a finished game is final, and doubts become marks."""
        if self.ended:
            return self
        return replace(self._concluded(doubt, rested, costs.LEFT_UNFINISHED), pace=Pace.ENDED)

    def _concluded(self, doubt: Mask, rested: bool, unfinished: float) -> "Tracker":
        """`unfinished` is the cost for each account in which the game is not over."""

        def weighed(search: Search) -> Hypotheses:
            for old in search.contenders:
                for new in at_the_end(with_no_further_board(old), doubt, rested=rested):
                    yield new if new.game.over else new.paying(unfinished)

        # The end may cost the best account dearly, and so bring in rivals that had been put off.
        best = min(weighed(self.search), key=lambda each: each.cost)
        search = self.search.widened(best.cost + costs.ASKING_AFTER_TROUBLE)
        return Tracker.of(weighed(search), seal=True)._without_doubtful_fouls()

    def _without_doubtful_fouls(self) -> "Tracker":
        """A foul stays in the result only if the most innocent of the close accounts has it too."""
        best, *others = self.search.contenders
        close = (each.game.violations for each in self.search.within(costs.REASONABLE_DOUBT))
        fewest = min(close, key=len)
        if not isinstance(best.stance, Sealed) or len(fewest) == len(best.game.violations):
            return self
        # The two may number their moves differently.
        reasons = [foul.reason for foul in fewest]
        kept = tuple(foul for foul in best.game.violations if foul.reason in reasons)
        return Tracker(Search((replace(best, game=replace(best.game, violations=kept)), *others)))


def _may_go_on(hypothesis: Hypothesis) -> bool:
    last = hypothesis.last_turn
    if not hypothesis.game.finished or isinstance(hypothesis.stance, Partway):
        return True
    return last is not None and any(continuations(last))
