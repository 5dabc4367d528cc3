"""What to tell people, given the hypotheses that are still in contention."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from referee.judging.fouls import Foul, with_nearest
from referee.judging.matching import appeared, throws_away
from referee.judging.partway import Progress
from referee.rules.board import Board
from referee.rules.house_rules import LAST_MOVE
from referee.rules.points import Point, Points
from referee.tracking import costs
from referee.tracking.game import Game, NoteCode
from referee.tracking.hypothesis import Hypothesis, Stance
from referee.tracking.search import Search
from referee.tracking.stories import Question, Story, foul_stories, question_of


class Phase(StrEnum):
    OPENING = "opening"
    PLAYING = "playing"
    IN_PROGRESS = "in-progress"
    FOUL = "foul"
    WAITING = "waiting"
    PROVISIONAL_RESULT = "provisional-result"
    FINAL = "final"
    STOPPED = "stopped"

    @property
    def is_over(self) -> bool:
        return self in (Phase.FINAL, Phase.STOPPED)


class NoticeCode(StrEnum):
    WRONG_STARTER = "wrong-starter"
    """The wrong colour has made the first move, and the other has not yet replied."""
    FIRST_CHANGED = NoteCode.FIRST_CHANGED
    GAPS_CHANGED = NoteCode.GAPS_CHANGED
    UNEVEN_OPENING = NoteCode.UNEVEN_OPENING
    LATE_START = NoteCode.LATE_START
    ACCIDENT = "accident"
    TURN_LOST = "turn-lost"
    MOVES_RECOVERED = "moves-recovered"
    EXTRA_MOVE = "extra-move"
    """The game is over, so the move just made does not count."""


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that has just happened, which needs no answer."""

    code: NoticeCode
    number: int
    points: Points = ()


@dataclass(frozen=True, slots=True)
class Fix:
    """One point to change on the real board. The marks are `X`, `O` and `.`."""

    point: Point
    seen: str
    wanted: str


@dataclass(frozen=True, slots=True)
class GameStatus:
    phase: Phase = Phase.OPENING
    game: Game | None = None
    provisional: bool = False
    question: Question | None = None
    progress: Progress | None = None
    foul: Foul | None = None
    stories: tuple[Story, ...] = ()
    """What else the foul may have been."""
    notices: tuple[Notice, ...] = ()


def status_of(search: Search, *, final: bool, ended: bool) -> GameStatus:
    """`ended` says that no later board will come to settle a doubt."""
    best = _shown(search)
    phase = Phase.FINAL if final else _phase(best)
    settling = final or (ended and phase is not Phase.FOUL) or phase is Phase.STOPPED
    margin = costs.MARGIN_AFTER_TROUBLE if settling and _troubled(best.game) else costs.MARGIN
    near = [each for each in search.within(margin) if not each.misread]
    rivals = [each for each in near if _disputes(best, each, settling=settling)]
    question = None
    if rivals and (settling or not _may_be_laying_out(best.game)):
        # Once the players must be asked, a further story costs them nothing.
        others = (each for each in search.contenders if not each.misread)
        question = question_of(best, (e for e in others if _disputes(best, e, settling=settling)))
    game = _marked(best.game, question.numbers) if question else best.game
    foul = None
    stories: tuple[Story, ...] = ()
    if phase is Phase.FOUL and best.foul and best.odd:
        foul = with_nearest(best.foul, best.odd.board)
        stories = () if question else foul_stories(best, search.contenders)
    close = (each for each in search.within(costs.CLOSE) if not each.misread and not best.foul)
    unsettled = any(each.game.prisoners != game.prisoners for each in close) or _tentative(best)
    provisional = (unsettled or game.finished) and not final
    progress = best.progress if phase is Phase.IN_PROGRESS else None
    notices = tuple(_notices(best))
    return GameStatus(phase, game, provisional, question, progress, foul, stories, notices)


def fixes(seen: Board, wanted: Board) -> tuple[Fix, ...]:
    return tuple(Fix(point, seen[point], wanted[point]) for point in seen.differences(wanted))


def _shown(search: Search) -> Hypothesis:
    """The best, or a move in progress that only a misreading beats: it changes no score."""
    best = search.best
    believing = next((each for each in search.within(costs.CLOSE) if not each.misread), best)
    begun = believing.stance is Stance.PARTWAY and believing.game == best.game
    return believing if begun else best


def _phase(best: Hypothesis) -> Phase:
    if best.game.stopped:
        return Phase.STOPPED
    if best.rearranging:
        return Phase.OPENING
    if best.called:
        return Phase.FOUL
    if best.stance is Stance.PARTWAY:
        return Phase.IN_PROGRESS
    if best.game.finished:
        return Phase.PROVISIONAL_RESULT
    # A few stones that are gone may be the start of the clearing, or may yet be put back.
    missing = best.stance is Stance.CLOSED and best.stood
    return Phase.WAITING if missing or best.stance is Stance.WAITING else Phase.PLAYING


def _may_be_laying_out(game: Game) -> bool:
    """Stones have only been taken off the opening, as they are to change it."""
    return game.first_number == 1 and not appeared(game.start, game.board)


def _troubled(game: Game) -> bool:
    unusual = game.violations or game.accidents or game.notes
    return bool(unusual) or any(turn.unseen for turn in game.turns)


def _tentative(best: Hypothesis) -> bool:
    """Whether the last board is believed only until the next one bears it out."""
    last = best.last_turn
    return (
        last is not None
        and not last.confirmed
        and (best.made > 1 or (best.made == 1 and throws_away(last)))
    )


def _disputes(best: Hypothesis, rival: Hypothesis, *, settling: bool) -> bool:
    """Whether a rival has another result, and the next move cannot be expected to rule it out."""
    one, other = best.game, rival.game
    if settling:
        return rival.outcome != best.outcome
    if best.stance is not Stance.SETTLED or rival.stance is not Stance.SETTLED:
        return False
    if any(turn.unknown and not turn.confirmed for turn in one.turns):
        return one.next_number != other.next_number
    same_turn = (one.next_number, one.rules) == (other.next_number, other.rules)
    same_future = same_turn and (one.board == other.board or one.finished)
    return same_future and rival.outcome != best.outcome


def _marked(game: Game, numbers: tuple[int, ...]) -> Game:
    # If a disputed move is not in this game, its nearest move is marked instead.
    doubted = {max(game.first_number, min(number, game.next_number - 1)) for number in numbers}
    return game.marked(doubted, uncertain=True)


def _notices(best: Hypothesis) -> Iterator[Notice]:
    game, number = best.game, best.game.next_number
    if best.extra_moves and best.odd:
        yield Notice(NoticeCode.EXTRA_MOVE, LAST_MOVE + best.extra_moves)
    if best.stance in (Stance.CLOSED, Stance.SEALED):
        return
    for note in game.notes:
        if note.code is NoteCode.FIRST_CHANGED and (game.first_number, number) == (1, 2):
            yield Notice(NoticeCode.WRONG_STARTER, 1)
        elif number <= max(note.number, game.first_number) + 2:
            yield Notice(NoticeCode(note.code), note.number)
    if game.accident:
        yield Notice(NoticeCode.ACCIDENT, number, game.accident.points)
    for turn in game.turns[-3:]:
        if turn.lost:
            yield Notice(NoticeCode.TURN_LOST, turn.number)
    if unseen := [turn for turn in game.turns[len(game.turns) - best.made :] if turn.unseen]:
        yield Notice(NoticeCode.MOVES_RECOVERED, unseen[0].number)
