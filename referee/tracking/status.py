"""What to tell people, given the hypotheses that are still in contention."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from referee.judging.fouls import Foul, with_nearest
from referee.judging.partway import Progress
from referee.rules.board import Board
from referee.rules.moves import Prisoners
from referee.rules.points import Point
from referee.tracking.game import Game, RecordedTurn
from referee.tracking.hypothesis import Hypothesis, Stance
from referee.tracking.transitions import without_clearing

_MOST_OPTIONS = 6
"""More would not fit on a screen, and the players can always enter the move."""


class Phase(StrEnum):
    OPENING = "opening"
    PLAYING = "playing"
    IN_PROGRESS = "in-progress"
    FOUL = "foul"
    WAITING = "waiting"
    PROVISIONAL_RESULT = "provisional-result"
    FINAL = "final"


@dataclass(frozen=True, slots=True)
class Fix:
    """One point to change on the real board. The marks are `X`, `O` and `.`."""

    point: Point
    seen: str
    wanted: str


@dataclass(frozen=True, slots=True)
class Story:
    turns: tuple[RecordedTurn, ...]
    """The moves in question, as this option has them."""
    game: Game


@dataclass(frozen=True, slots=True)
class Question:
    """Accounts that score differently, and that the camera cannot tell apart."""

    numbers: tuple[int, ...]
    """The moves on which they disagree."""
    options: tuple[Story, ...]
    """The likeliest first."""

    @property
    def number(self) -> int:
        return self.numbers[0]


@dataclass(frozen=True, slots=True)
class GameStatus:
    phase: Phase = Phase.OPENING
    game: Game | None = None
    provisional: bool = False
    question: Question | None = None
    progress: Progress | None = None
    foul: Foul | None = None


def status_of(contenders: Sequence[Hypothesis], *, final: bool, ended: bool) -> GameStatus:
    """`ended` says that no later board will come to settle a doubt."""
    best = without_clearing(contenders[0]) if final else contenders[0]
    rivals = [each for each in contenders[1:] if each.game.prisoners != best.game.prisoners]
    question = _question(best, [each for each in rivals if final or ended or _lasting(best, each)])
    game = _marked(best.game, question.numbers) if question else best.game
    phase = Phase.FINAL if final else _phase(best)
    foul = None
    if phase is Phase.FOUL and best.foul and best.odd:
        foul = with_nearest(best.foul, best.odd.board)
    provisional = bool(rivals or best.owed or game.finished) and not final
    progress = best.progress if phase is Phase.IN_PROGRESS else None
    return GameStatus(phase, game, provisional, question, progress, foul)


def fixes(seen: Board, wanted: Board) -> tuple[Fix, ...]:
    return tuple(Fix(point, seen[point], wanted[point]) for point in seen.differences(wanted))


def _phase(best: Hypothesis) -> Phase:
    if best.rearranging:
        return Phase.OPENING
    if best.called:
        return Phase.FOUL
    if best.stance is Stance.PARTWAY:
        return Phase.IN_PROGRESS
    if best.stance is Stance.WAITING:
        return Phase.WAITING
    return Phase.PROVISIONAL_RESULT if best.game.finished else Phase.PLAYING


def _lasting(best: Hypothesis, rival: Hypothesis) -> bool:
    """Whether the next move cannot be expected to tell the two apart."""
    one, other = best.game, rival.game
    if one.next_number != other.next_number or best.stance is not rival.stance:
        return False
    return one.board == other.board or one.finished


def _question(best: Hypothesis, rivals: list[Hypothesis]) -> Question | None:
    by_score: dict[Prisoners, Game] = {}
    for each in (best, *rivals):
        by_score.setdefault(each.game.prisoners, each.game)
    games = list(by_score.values())[:_MOST_OPTIONS]
    if len(games) < 2:
        return None
    moves = [{turn.number: (turn.move, turn.prisoners) for turn in game.turns} for game in games]
    numbers = tuple(
        number
        for number in sorted(set().union(*moves))
        if len({each.get(number) for each in moves}) > 1
    )
    options = (
        Story(tuple(turn for turn in game.turns if turn.number in numbers), game) for game in games
    )
    return Question(numbers, tuple(options))


def _marked(game: Game, numbers: tuple[int, ...]) -> Game:
    # A doubt about a move that this game lacks falls on the last one that it has.
    doubted = {min(number, game.next_number - 1) for number in numbers}
    return game.with_turns(
        tuple(replace(t, uncertain=True) if t.number in doubted else t for t in game.turns)
    )
