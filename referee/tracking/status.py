"""What to tell people, given the hypotheses that are still in contention."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from referee.judging.fouls import Foul, with_nearest
from referee.judging.matching import appeared, throws_away
from referee.judging.partway import Progress
from referee.rules.board import Board
from referee.rules.house_rules import FIRST_CAPTURE_MOVE, LAST_MOVE
from referee.rules.points import Point, Points
from referee.tracking import costs
from referee.tracking.game import Game, NoteCode
from referee.tracking.hypothesis import Hypothesis
from referee.tracking.questions import PlayerQuestion, next_move_question, question_about
from referee.tracking.search import Search
from referee.tracking.stances import (
    Clearing,
    Edited,
    Fouled,
    Outage,
    Partway,
    Sealed,
    Settled,
    Wanted,
)
from referee.tracking.stories import Story, stories_of
from referee.tracking.wanted import WantedMove, wanted_move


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


class Pace(StrEnum):
    """Whether another board is expected, which could settle a doubt."""

    PLAYING = "playing"
    IDLE = "idle"
    """The board has not changed for a long while."""
    IDLE_SINCE_OUTAGE = "idle-since-outage"
    """The same, and it is the board that an outage left."""
    ENDED = "ended"
    """The input has ended."""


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
    question: PlayerQuestion | None = None
    progress: Progress | None = None
    foul: Foul | None = None
    stories: tuple[Story, ...] = ()
    """What else the board on the table may mean."""
    notices: tuple[Notice, ...] = ()
    wanted: WantedMove | None = None


def status_of(search: Search, pace: Pace, *, final: bool) -> GameStatus:
    best = _shown(search)
    phase = Phase.FINAL if final else _phase(best)
    settling = final or (pace is Pace.ENDED and phase is not Phase.FOUL) or phase is Phase.STOPPED
    rivals = _rivals(search, best, settling=settling)
    game = _marked(best.game, rivals) if rivals else best.game
    if isinstance(best.stance, Outage) and pace is Pace.ENDED:
        game = best.guessing().game
    foul = with_nearest(best.called, best.on_table) if best.called else None
    question = None if foul else _question(search, best, rivals, pace, settling=settling)
    close = (each for each in search.within(costs.ASKING) if not each.misread)
    disputed = any(each.game.prisoners != game.prisoners for each in close)
    unsettled = (disputed and not isinstance(best.stance, Fouled)) or _tentative(best)
    return GameStatus(
        phase,
        game,
        provisional=(unsettled or game.finished) and not final,
        question=question,
        progress=best.stance.progress if isinstance(best.stance, Partway) else None,
        foul=foul,
        stories=() if question or settling else stories_of(best, search.contenders),
        notices=tuple(_notices(best)),
        wanted=wanted_move(best),
    )


def fixes(seen: Board, wanted: Board) -> tuple[Fix, ...]:
    return tuple(Fix(point, seen[point], wanted[point]) for point in seen.differences(wanted))


def _shown(search: Search) -> Hypothesis:
    """The best, or a move in progress that only a misreading beats: it changes no score."""
    best = search.best
    believing = next((each for each in search.within(costs.ASKING) if not each.misread), best)
    begun = isinstance(believing.stance, Partway) and believing.game == best.game
    return believing if begun else best


def _phase(best: Hypothesis) -> Phase:
    if best.game.stopped:
        return Phase.STOPPED
    if best.rearranging:
        return Phase.OPENING
    if best.called:
        return Phase.FOUL
    if isinstance(best.stance, Partway):
        return Phase.IN_PROGRESS
    if best.game.finished:
        return Phase.PROVISIONAL_RESULT
    # A few stones that are gone may be the start of the clearing, or may yet be put back.
    missing = isinstance(best.stance, Clearing) and best.stood
    waiting = missing or isinstance(best.stance, Edited) or _has_stood_since_outage(best)
    return Phase.WAITING if waiting else Phase.PLAYING


def _has_stood_since_outage(best: Hypothesis) -> bool:
    return isinstance(best.stance, Outage) and best.stance.sighting.stood


def _rivals(search: Search, best: Hypothesis, *, settling: bool) -> list[Game]:
    """The accounts that dispute the best one, and are close enough to ask about."""
    ending = best.game.finished and not best.stood
    if not settling and (ending or _may_be_laying_out(best.game)):
        return []
    margin = _margin(best.game, settling=settling)
    return [
        each.game
        for each in search.contenders
        if not each.misread
        and _disputes(best, each, settling=settling)
        and search.is_within(margin, each)
    ]


def _margin(game: Game, *, settling: bool) -> float:
    if not game.troubled:
        return costs.ASKING
    return costs.ASKING_AFTER_TROUBLE if settling and game.finished else costs.MARGIN


def _question(
    search: Search, best: Hypothesis, rivals: Sequence[Game], pace: Pace, *, settling: bool
) -> PlayerQuestion | None:
    game = best.game
    if _has_stood_since_outage(best) or (not settling and _may_have_ended(search, best, pace)):
        return next_move_question(game, rivals)
    # In the middle of a move, nobody can say which is next or what is held.
    if not (settling or isinstance(best.stance, Settled)) or game.resigned:
        return None
    at_rest = settling or (pace is not Pace.PLAYING and bool(game.unconfirmed_run))
    return question_about(game, rivals, at_rest=at_rest)


def _may_have_ended(search: Search, best: Hypothesis, pace: Pace) -> bool:
    """Nothing has happened for a long while, perhaps because there is no move left to play."""
    if pace is Pace.PLAYING or best.game.over or isinstance(best.stance, Wanted):
        return False
    if pace is Pace.IDLE_SINCE_OUTAGE and best.game.next_number >= FIRST_CAPTURE_MOVE:
        return True
    if isinstance(best.stance, Clearing):
        return True
    # Players often think for long, but seldom with a move half made.
    margin = costs.MARGIN if isinstance(best.stance, Settled) else costs.WINDOW
    return any(each.game.finished for each in search.within(margin))


def _may_be_laying_out(game: Game) -> bool:
    """Stones have only been taken off the opening, as they are to change it."""
    return game.first_number == 1 and not appeared(game.start, game.board)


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
    if not (isinstance(best.stance, Settled) and isinstance(rival.stance, Settled)):
        return False
    if any(turn.unknown and not turn.confirmed for turn in other.turns[-1:]):
        return True
    same_turn = (one.next_number, one.rules) == (other.next_number, other.rules)
    same_future = same_turn and (one.board == other.board or (one.finished and not best.misread))
    return same_future and rival.outcome != best.outcome


def _marked(game: Game, rivals: Sequence[Game]) -> Game:
    """The game with the moves that a rival tells differently marked, or else its last move."""
    told = [{t.number: (t.move, t.prisoners) for t in each.turns} for each in (game, *rivals)]
    disputed = {n for n in told[0] if any(each.get(n) != told[0][n] for each in told[1:])}
    return game.marked(disputed or [game.next_number - 1], uncertain=True)


def _notices(best: Hypothesis) -> Iterator[Notice]:
    game, number = best.game, best.game.next_number
    if best.extra_moves and best.odd:
        yield Notice(NoticeCode.EXTRA_MOVE, LAST_MOVE + best.extra_moves)
    if isinstance(best.stance, Clearing | Sealed):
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
    made = game.turns[len(game.turns) - best.made :]
    if unseen := [turn for turn in made if turn.unseen and not turn.unknown]:
        yield Notice(NoticeCode.MOVES_RECOVERED, unseen[0].number)
