"""A follower's state, and all that can be read from it."""

from dataclasses import dataclass, field

from referee.board import Board
from referee.fouls import Foul
from referee.game import Game
from referee.opening import OpeningCheck, check_opening
from referee.partway import Progress
from referee.rules import STANDARD, Prisoners, Rules
from referee.status import Fix, Phase, Question, Status, fixes
from referee.tracker import Tracker
from referee.view import View


@dataclass(frozen=True, slots=True)
class Standing:
    rules: Rules = STANDARD
    """The house rules of the next game."""
    tracker: Tracker | None = None
    view: View = field(default_factory=View)

    @property
    def status(self) -> Status:
        return self.tracker.status if self.tracker else Status()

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
        return self.view.board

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
        if not (self.foul and self.tracker):
            return None
        return Prisoners.between(self.tracker.best.before_foul(self.foul), self.foul.result)

    @property
    def refs(self) -> frozenset[int]:
        """The pictures that the record names, or may come to name."""
        refs = self.tracker.refs if self.tracker else set()
        refs.add(self.view.sighting.ref if self.view.sighting else None)
        return frozenset(ref for ref in refs if ref is not None)
