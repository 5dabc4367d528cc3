"""Boards that show a move half made: a group half lifted, or falling stones picked up first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from referee.judging.matching import pushes_carrying_on, pushes_towards
from referee.rules.board import Board
from referee.rules.house_rules import LONGEST_PUSH, Groups
from referee.rules.points import Mask, Points, in_one_line, mask_of, points_of
from referee.rules.position import Position, Turn, lifted_from
from referee.rules.pushes import STRAIGHT, Push, ray, stages, stages_of


@dataclass(frozen=True, slots=True)
class Progress:
    """What is left to do in a move that has been begun."""

    number: int
    to_lift: Points = ()
    """The rest of the group that is being lifted."""
    to_push: bool = False
    """Stones that will fall have been picked up, and the push is to come."""


@lru_cache(maxsize=64)
def begun(position: Position, seen: Board) -> Progress | None:
    """The progress, if `seen` is part-way to a legal move."""
    made = list(pushes_towards(position, seen))
    searches = chain(
        _lifting(position, [None, *made], seen),
        _picking_up_first(position, seen),
        _picking_up_midway(position, made, seen),
    )
    return next(searches, None)


def being_relaid(position: Position, seen: Board) -> bool:
    """Whether the mover may have picked up a pushed line of stones, to lay it down again.

    That is so if the only change is that two or more stones are missing from one row or column, and
    a stone at either end of them is the mover's.
    """
    gone = _picked_up(position.board, seen)
    ends = gone & -gone | 1 << gone.bit_length() >> 1
    return gone.bit_count() > 1 and bool(ends & position.board.stones(position.mover))


def being_carried_on(turn: Turn, seen: Board) -> Progress | None:
    """The progress, if `seen` is part-way to a continuation of `turn`."""
    if mask_of(turn.captured) & seen.occupied:
        return None
    made = pushes_carrying_on(turn)
    midway = _picking_up_midway(turn.position, [] if turn.captured else made, seen)
    return next(chain(_lifting(turn.position, made, seen), midway), None)


def left_to_pick_up(turn: Turn, seen: Board) -> Mask | None:
    """The stones that `turn` pushes off and `seen` still has. None if others were picked up."""
    if turn.scratch is None:
        return None
    *way, push = stages_of(turn.before, turn.scratch, turn.position.rules, turn.scratch.distance)
    for stage in (turn.before, *(each.after for each in way)):
        falling = push.falling_from(stage)
        if not stage.clashes(seen) & ~(falling & seen.empty):
            return falling & seen.occupied
    return None


def _lifting(position: Position, made: Iterable[Push | None], seen: Board) -> Iterator[Progress]:
    for push in made:
        gone = lifted_from(push.after if push else position.board, seen, position.victim)
        if not gone:
            continue
        groups = [group for group in position.liftable(push) if group & gone]
        allowed = len(groups) == 1 or (push is not None and position.rules.groups is Groups.ANY)
        left = sum(groups) & seen.occupied
        if allowed and left and not gone & ~sum(groups):
            yield Progress(position.number, to_lift=points_of(left))


def _picking_up_first(position: Position, seen: Board) -> Iterator[Progress]:
    board = position.board
    if gone := _picked_up(board, seen):
        for step in STRAIGHT:
            for origin in ray(gone & -gone, -step):
                own = origin & board.stones(position.mover)
                if own and not gone & ~_would_fall(position, origin, step, board):
                    yield Progress(position.number, to_push=True)


def _picking_up_midway(position: Position, made: list[Push], seen: Board) -> Iterator[Progress]:
    for push in made:
        gone = _picked_up(push.after, seen)
        if gone and not gone & ~_would_fall(position, push.origin, push.step, push.after):
            yield Progress(position.number, to_push=True)


def _picked_up(board: Board, seen: Board) -> Mask:
    """The stones that `seen` lacks, if they lie in one line and nothing else differs."""
    gone = board.clashes(seen)
    return gone if not gone & seen.occupied and in_one_line(gone) else 0


def _would_fall(position: Position, origin: Mask, step: int, stage: Board) -> Mask:
    *_, longest = stages(position.board, origin, step, position.rules, LONGEST_PUSH)
    return longest.falling_from(stage)
