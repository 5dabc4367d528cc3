"""One game being followed: its search, and how near its result is to being final."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from referee.judging.matching import continuations
from referee.rules.moves import NO_PRISONERS
from referee.rules.points import Mask
from referee.tracking.costs import throws_away
from referee.tracking.game import Game
from referee.tracking.hypothesis import Hypothesis, Sighting, Stance
from referee.tracking.search import Search
from referee.tracking.status import GameStatus, status_of
from referee.tracking.transitions import at_the_end, sealed


@dataclass(frozen=True)
class Tracker:
    search: Search
    final: bool = False
    ended: bool = False
    """The input has ended, so doubts that the next board would have settled stay."""
    undisturbed: Search | None = None
    """The search before an odd board that has not yet stood, and is forgotten unless it does."""

    @classmethod
    def of(cls, hypotheses: Iterable[Hypothesis], *, final: bool = False) -> "Tracker":
        """Follow on from these alone. `final` counts only if the best is a finished game."""
        search = Search.of(hypotheses)
        if final and search.best.game.finished:
            return cls(Search.of(map(sealed, search.contenders)), final=True)
        return cls(Search.of(map(_unsealed, search.contenders)))._final_if_certain()

    @classmethod
    def starting(cls, games: Iterable[Game], ref: int | None) -> "Tracker":
        return cls.of(Hypothesis(game, seen=ref) for game in games)

    @cached_property
    def status(self) -> GameStatus:
        return status_of(self.search.contenders, final=self.final, ended=self.ended)

    @property
    def best(self) -> Hypothesis:
        return self.search.best

    @property
    def refs(self) -> set[int | None]:
        return self.search.refs | (self.undisturbed.refs if self.undisturbed else set())

    @property
    def only_rearranged(self) -> bool:
        """Nothing has happened that picking stones off the opening would not explain."""
        game = self.best.game
        if game.first_number != 1 or game.carried != NO_PRISONERS or game.finished:
            return False
        return any(all(map(throws_away, each.game.turns)) for each in self.search.contenders)

    @property
    def awaits_result(self) -> bool:
        """The last move is made, and nobody is in the middle of anything."""
        resting = self.best.stance in (Stance.SETTLED, Stance.CLOSED)
        return self.best.game.finished and resting

    def after(self, sighting: Sighting) -> "Tracker":
        earlier = self.undisturbed or self.search
        search = earlier.after(sighting)
        if search.best.stance in (Stance.FOUL, Stance.CLOSED) and not search.best.stood:
            return Tracker(search, self.final, undisturbed=earlier)
        return Tracker(search, self.final)._final_if_certain()

    def having_stood(self) -> "Tracker":
        return Tracker(self.search.having_stood(), self.final, self.ended)._final_if_certain()

    def at_the_end(self, doubt: Mask) -> "Tracker":
        """No more boards will come: a finished game is final, and doubts become marks."""
        if self.ended:
            return self
        return replace(self.declared(doubt), ended=True)

    def declared(self, doubt: Mask) -> "Tracker":
        """Weigh the hypotheses for the last time. If the best is finished, it is final."""
        contenders = self.search.contenders
        outcomes = (new for old in contenders for new in at_the_end(old, doubt))
        return Tracker.of(outcomes, final=True)

    def _final_if_certain(self) -> "Tracker":
        """A result is final once no hypothesis leaves anything more to be played."""
        contenders = self.search.contenders
        if self.final or not self.awaits_result or not self.best.stood:
            return self
        if not all(each.game.finished for each in contenders):
            return self
        if self.best.stance is Stance.SETTLED and any(map(_may_go_on, contenders)):
            return self
        return Tracker(Search.of(contenders), final=True)


def _may_go_on(hypothesis: Hypothesis) -> bool:
    last = hypothesis.last_turn
    return bool(hypothesis.owed) or (last is not None and any(continuations(last)))


def _unsealed(old: Hypothesis) -> Hypothesis:
    return replace(old, stance=Stance.SETTLED) if old.stance is Stance.SEALED else old
