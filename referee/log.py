"""The lines of a game's log, worked out from how its status changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from referee.fields import Json
from referee.fouls import Foul
from referee.game import Game, Violation
from referee.grid import Points
from referee.matching import carries_on
from referee.moves import Kind, Turn
from referee.records import foul_to_json, point_names, turn_to_json
from referee.status import Phase, Status


class Code(StrEnum):
    GAME_STARTED = "game-started"
    OPENING_CHANGED = "opening-changed"
    RULES_CHANGED = "rules-changed"
    MOVE = "move"
    MOVE_AMENDED = "move-amended"
    MOVE_REPLACED = "move-replaced"
    MOVE_WITHDRAWN = "move-withdrawn"
    MOVE_RESCORED = "move-rescored"
    MOVE_CONFIRMED = "move-confirmed"
    RULING = "ruling"
    FOUL = "foul"
    FOUL_WITHDRAWN = "foul-withdrawn"
    PLAY_RESUMED = "play-resumed"
    POINTS_CORRECTED = "points-corrected"
    QUESTION = "question"
    ANSWERED = "answered"
    RESULT_PROVISIONAL = "result-provisional"
    RESULT_FINAL = "result-final"
    GAME_ABANDONED = "game-abandoned"


@dataclass(frozen=True, slots=True)
class Entry:
    code: Code
    number: int | None = None
    turn: Turn | None = None
    was: Turn | None = None
    """The move that was amended, replaced, scored again or withdrawn."""
    foul: Foul | None = None
    points: Points = ()
    by_hand: bool = False
    """A person's command caused it, not the camera."""


def entry_to_json(entry: Entry) -> Json:
    return {
        "code": entry.code.value,
        "number": entry.number,
        "move": turn_to_json(entry.turn) if entry.turn else None,
        "was": turn_to_json(entry.was) if entry.was else None,
        "foul": foul_to_json(entry.foul) if entry.foul else None,
        "points": point_names(entry.points),
        "by_hand": entry.by_hand,
    }


def changes(old: Status, new: Status) -> Iterator[Entry]:
    """What happened to one game between two of its statuses."""
    if old.game is None or new.game is None:
        return
    for violation in _lacking(old.game, new.game):
        yield Entry(Code.FOUL_WITHDRAWN, violation.number, foul=_foul(violation, old, old.game))
    moves = list(_move_changes(old.game, new.game))
    fouls = [
        Entry(Code.FOUL, violation.number, foul=_foul(violation, new, new.game))
        for violation in _lacking(new.game, old.game)
    ]
    halted = (Phase.FOUL, Phase.WAITING)
    ruled = any(entry.code is Code.RULING for entry in moves)
    if old.phase in halted and new.phase not in halted and not ruled:
        yield Entry(Code.PLAY_RESUMED)
    yield from (*moves, *fouls) if new.foul else (*fouls, *moves)

    if new.question and not (old.question and old.question.numbers == new.question.numbers):
        yield Entry(Code.QUESTION, new.question.number)
    if new.phase is Phase.PROVISIONAL_RESULT and old.phase is not new.phase:
        yield Entry(Code.RESULT_PROVISIONAL)
    if new.phase is Phase.FINAL and old.phase is not new.phase:
        yield Entry(Code.RESULT_FINAL)


def _move_changes(old: Game, new: Game) -> Iterator[Entry]:
    for was in reversed(old.turns[len(new.turns) :]):
        yield Entry(Code.MOVE_WITHDRAWN, was.number, was=was)
    for was, turn in zip(old.turns, new.turns, strict=False):
        if (was.move, was.before) != (turn.move, turn.before):
            yield Entry(_how_changed(was, turn), turn.number, turn, was)
    for turn in new.turns[len(old.turns) :]:
        yield Entry(Code.RULING if turn.kind is Kind.RULING else Code.MOVE, turn.number, turn)


def _how_changed(was: Turn, turn: Turn) -> Code:
    if was.before != turn.before and (was.move == turn.move or was.after == turn.after):
        return Code.MOVE_RESCORED
    if turn.kind is Kind.RULING:
        return Code.RULING
    return Code.MOVE_AMENDED if carries_on(turn, was) else Code.MOVE_REPLACED


def _lacking(game: Game, other: Game) -> list[Violation]:
    """The violations of `game` that `other` lacks."""
    extra = list(game.violations)
    for violation in other.violations:
        if violation in extra:
            extra.remove(violation)
    return extra


def _foul(violation: Violation, status: Status, game: Game) -> Foul:
    standing = status.foul
    if standing and (standing.number, standing.reason) == (violation.number, violation.reason):
        return standing
    return Foul(violation.number, violation.reason, violation.points, game.board)
