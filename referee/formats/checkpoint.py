"""A follower as it is saved, so that a game survives the end of the process.

It holds each hypothesis that is in contention, with that hypothesis's moves and prisoners. The
search's postponed work is not kept, so only later boards can overturn them.
"""

from math import inf
from typing import Annotated

from msgspec import Meta, Struct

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
from referee.tracking.hypothesis import Hypothesis, Sighting, Stance
from referee.tracking.search import Search
from referee.tracking.tracker import Tracker

_Cost = Annotated[float, Meta(ge=0, le=1000)]


class StoredSighting(Struct, frozen=True):
    board: list[str]
    photo: int | None
    stood: bool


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


class StoredHypothesis(Struct, frozen=True):
    game: StoredGame
    cost: _Cost
    """Above the best hypothesis's rank."""
    grace: _Cost
    stance: Stance
    stood: bool
    made: Annotated[int, Meta(ge=0)]
    photo: int | None
    odd: StoredSighting | None
    progress: StoredProgress | None
    foul: StoredFoul | None
    misread: _Cost = 0
    extra_moves: Annotated[int, Meta(ge=0)] = 0


class Checkpoint(Struct, frozen=True):
    rules: RulesRecord
    hypotheses: list[StoredHypothesis]
    ended: bool
    sighting: StoredSighting | None
    doubt: list[str]
    errors: list[str]
    chosen: frozenset[str] = frozenset()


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
    )


def from_checkpoint(saved: Checkpoint) -> Follower:
    """Raises FormatError if it is damaged."""
    contenders = tuple(map(_hypothesis, saved.hypotheses))
    doubt, errors = mask_of(points_named(saved.doubt)), Board.from_rows(saved.errors)
    memory = BoardMemory(_sighting(saved.sighting), doubt=doubt, errors=errors, hidden_since=-inf)
    tracker = Tracker(Search(contenders), saved.ended) if contenders else None
    return Follower(rules_of(saved.rules), tracker, memory, saved.chosen)


def _stored_hypothesis(each: Hypothesis, best_cost: float) -> StoredHypothesis:
    half, foul = each.progress, each.foul
    return StoredHypothesis(
        to_stored(each.game),
        max(0.0, each.cost - best_cost),
        each.grace,
        each.stance,
        each.stood,
        each.made,
        each.seen,
        _stored_sighting(each.odd),
        StoredProgress(half.number, point_names(half.to_lift), half.to_push) if half else None,
        _stored_foul(foul) if foul else None,
        each.misread,
        each.extra_moves,
    )


def _hypothesis(saved: StoredHypothesis) -> Hypothesis:
    game, half = from_stored(saved.game), saved.progress
    return Hypothesis(
        game,
        saved.cost,
        saved.stance,
        _sighting(saved.odd),
        Progress(half.number, points_named(half.to_lift), half.to_push) if half else None,
        _foul(saved.foul, game) if saved.foul else None,
        saved.stood,
        saved.grace,
        min(saved.made, len(game.turns)),
        saved.photo,
        saved.misread,
        saved.extra_moves,
    )


def _stored_sighting(seen: Sighting | None) -> StoredSighting | None:
    return StoredSighting(list(seen.board.rows), seen.ref, seen.stood) if seen else None


def _sighting(saved: StoredSighting | None) -> Sighting | None:
    return Sighting(Board.from_rows(saved.board), saved.photo, saved.stood) if saved else None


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
