"""The referee's state (a `Follower`) as it is saved, so that a game survives a restart.

It holds each hypothesis that could still turn out right, with its moves and prisoners. Work that
the search had postponed is not saved, so after a restart only a new board can change their order.
"""

from dataclasses import astuple, replace
from enum import StrEnum
from math import inf
from typing import Annotated, TypeVar

from msgspec import Meta, Struct, structs

from referee.errors import FormatError
from referee.formats.notation import format_move, parse_move
from referee.formats.records import (
    MoveNumber,
    RulesRecord,
    point_names,
    points_named,
    rules_of,
    rules_record,
    sure_board,
)
from referee.formats.stored import StoredGame, from_stored, to_stored
from referee.judging.fouls import Foul
from referee.judging.partway import Progress
from referee.rules.board import Board
from referee.rules.moves import FoulReason, Scratch
from referee.rules.points import mask_of, points_of
from referee.tracking.board_memory import BoardMemory
from referee.tracking.follower import Follower
from referee.tracking.game import Game
from referee.tracking.habits import Habits
from referee.tracking.hypothesis import Hypothesis
from referee.tracking.search import Search
from referee.tracking.sighting import Sighting
from referee.tracking.stances import (
    Clearing,
    Edited,
    Fouled,
    Outage,
    Partway,
    Sealed,
    Settled,
    Stance,
    Wanted,
    WantedMade,
)
from referee.tracking.status import Pace
from referee.tracking.tracker import Tracker

_T = TypeVar("_T")
_Cost = Annotated[float, Meta(ge=0, le=1000)]
_Count = Annotated[int, Meta(ge=0)]


class StanceName(StrEnum):
    SETTLED = "settled"
    WANTED_MADE = "wanted-made"
    PARTWAY = "partway"
    FOULED = "foul"
    OUTAGE = "outage"
    WANTED = "wanted"
    EDITED = "waiting"
    CLEARING = "closed"
    SEALED = "sealed"


_NAMES: dict[type, StanceName] = {
    Settled: StanceName.SETTLED,
    WantedMade: StanceName.WANTED_MADE,
    Partway: StanceName.PARTWAY,
    Fouled: StanceName.FOULED,
    Outage: StanceName.OUTAGE,
    Wanted: StanceName.WANTED,
    Edited: StanceName.EDITED,
    Clearing: StanceName.CLEARING,
    Sealed: StanceName.SEALED,
}


class StoredSighting(Struct, frozen=True):
    board: list[str]
    photo: int | None
    stood: bool
    after_outage: bool = False
    live: bool = False


class StoredProgress(Struct, frozen=True):
    number: MoveNumber
    to_lift: list[str]
    to_push: bool


class StoredFoul(Struct, frozen=True):
    number: MoveNumber
    reason: FoulReason
    points: list[str]
    result: list[str]
    scratch: str | None
    liberties: list[str]
    like_a_move: bool


class StoredHabits(Struct, frozen=True, omit_defaults=True):
    picked_up: frozenset[MoveNumber] = frozenset()
    lifted_slowly: frozenset[MoveNumber] = frozenset()
    paused: frozenset[MoveNumber] = frozenset()
    lifted_apart: frozenset[MoveNumber] = frozenset()
    stages: _Count = 0
    long_stages: _Count = 0
    brief_moves: _Count = 0


class StoredHypothesis(Struct, frozen=True):
    """One hypothesis. It has the fields of every kind of stance, and `stance` says which apply."""

    game: StoredGame
    cost: _Cost
    """How much its cost exceeds the rank of the best hypothesis."""
    grace: _Cost
    stance: StanceName
    stood: bool
    made: _Count
    photo: int | None
    odd: StoredSighting | None
    progress: StoredProgress | None
    foul: StoredFoul | None
    misread: _Cost = 0
    extra_moves: _Count = 0
    wanted: str | None = None
    """In the notation of `format_move`."""
    habits: StoredHabits = StoredHabits()


class Checkpoint(Struct, frozen=True):
    rules: RulesRecord
    hypotheses: list[StoredHypothesis]
    ended: bool
    sighting: StoredSighting | None
    doubt: list[str]
    errors: list[str]
    chosen: frozenset[str] = frozenset()
    pace: Pace = Pace.PLAYING
    """Ignored if `ended` is true."""


def to_checkpoint(follower: Follower) -> Checkpoint:
    tracker, memory = follower.tracker, follower.memory
    contenders = tracker.search.contenders if tracker else ()
    return Checkpoint(
        rules_record(follower.rules),
        [_stored_hypothesis(each, contenders[0].rank) for each in contenders],
        bool(tracker and tracker.ended),
        _stored_sighting(memory.sighting),
        point_names(points_of(memory.doubt)),
        list(memory.errors.rows),
        follower.chosen,
        tracker.pace if tracker else Pace.PLAYING,
    )


def from_checkpoint(saved: Checkpoint) -> Follower:
    """Raises FormatError if it is damaged."""
    contenders = tuple(map(_hypothesis, saved.hypotheses))
    doubt, errors = mask_of(points_named(saved.doubt)), Board.from_rows(saved.errors)
    memory = BoardMemory(_sighting(saved.sighting), doubt=doubt, errors=errors, hidden_since=-inf)
    pace = Pace.ENDED if saved.ended else saved.pace
    tracker = Tracker(Search(contenders), pace) if contenders else None
    return Follower(rules_of(saved.rules), tracker, memory, saved.chosen)


def _stored_hypothesis(each: Hypothesis, best_rank: float) -> StoredHypothesis:
    stance = each.stance
    return StoredHypothesis(
        to_stored(each.game),
        max(0.0, each.cost - best_rank),
        each.grace,
        _NAMES[type(stance)],
        each.stood,
        each.made,
        each.seen,
        _stored_sighting(each.odd),
        _stored_progress(stance.progress) if isinstance(stance, Partway) else None,
        _stored_foul(stance.foul) if isinstance(stance, Fouled) else None,
        each.misread,
        each.extra_moves,
        format_move(stance.turn.move) if isinstance(stance, Wanted) else None,
        StoredHabits(*astuple(each.habits)),
    )


def _hypothesis(saved: StoredHypothesis) -> Hypothesis:
    game = from_stored(saved.game)
    made, stance = min(saved.made, len(game.turns)), _stance(saved, game)
    unpaid = Hypothesis(game, 0.0, stance, saved.photo, made, saved.grace, saved.misread)
    habits = Habits(*structs.astuple(saved.habits))
    return replace(unpaid, paid=saved.cost - unpaid.cost, habits=habits)


def _stance(saved: StoredHypothesis, game: Game) -> Stance:
    odd = _sighting(saved.odd)
    match saved.stance:
        case StanceName.SETTLED:
            return Settled(saved.stood)
        case StanceName.WANTED_MADE:
            _present(game.turns or None)
            return WantedMade(saved.stood)
        case StanceName.PARTWAY:
            half = _present(saved.progress)
            progress = Progress(half.number, points_named(half.to_lift), half.to_push)
            return Partway(_present(odd), progress)
        case StanceName.FOULED:
            return Fouled(_present(odd), _foul(_present(saved.foul), game), saved.stood)
        case StanceName.OUTAGE:
            return Outage(_present(odd))
        case StanceName.WANTED:
            return Wanted(game.position.play(parse_move(_present(saved.wanted))), odd)
        case StanceName.EDITED:
            return Edited()
        case StanceName.CLEARING:
            return Clearing(_present(odd), saved.stood, saved.extra_moves)
        case StanceName.SEALED:
            return Sealed(odd, saved.extra_moves)


def _present(value: _T | None) -> _T:
    if value is None:
        raise FormatError("a part of the checkpoint is missing")
    return value


def _stored_sighting(seen: Sighting | None) -> StoredSighting | None:
    if seen is None:
        return None
    return StoredSighting(list(seen.board.rows), seen.ref, seen.stood, seen.after_outage, seen.live)


def _sighting(saved: StoredSighting | None) -> Sighting | None:
    if saved is None:
        return None
    board = Board.from_rows(saved.board)
    return Sighting(
        board, saved.photo, saved.stood, after_outage=saved.after_outage, live=saved.live
    )


def _stored_progress(progress: Progress) -> StoredProgress:
    return StoredProgress(progress.number, point_names(progress.to_lift), progress.to_push)


def _stored_foul(foul: Foul) -> StoredFoul:
    points, liberties = point_names(foul.points), point_names(foul.liberties)
    rows, push = list(foul.result.rows), format_move(foul.scratch) if foul.scratch else None
    return StoredFoul(foul.number, foul.reason, points, rows, push, liberties, foul.like_a_move)


def _foul(saved: StoredFoul, game: Game) -> Foul:
    position = game.until(saved.number - 1).position
    if position.number != saved.number or position.over or saved.number < game.next_number - 1:
        raise FormatError(f"no foul can be standing at move {saved.number}")
    push = parse_move(saved.scratch) if saved.scratch else None
    return Foul(
        position,
        saved.reason,
        points_named(saved.points),
        sure_board(saved.result),
        push if isinstance(push, Scratch) else None,
        points_named(saved.liberties),
        like_a_move=saved.like_a_move,
    )
