"""Naming what went wrong, when no legal move leads from one board to the next."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain

from referee.judging.matching import (
    appeared,
    fitting_scratches,
    fitting_turns,
    has_more_stones,
    pushed_points,
    pushes_towards,
)
from referee.rules.board import Board, Colour, surrounded
from referee.rules.house_rules import LONGEST_PUSH
from referee.rules.moves import FoulReason, Scratch
from referee.rules.points import SIZE, Points, points_of
from referee.rules.position import Position, Turn, lifted_from
from referee.rules.pushes import DIAGONAL, STRAIGHT, Push, pushes

_ORDER = list(FoulReason)


@dataclass(frozen=True, slots=True)
class Foul:
    position: Position
    """The position from which the foul was made."""
    reason: FoulReason
    points: Points
    """What to mark: the points that a push changed, or the stones wrongly lifted or added."""
    result: Board
    """The board that the foul left, with a best guess on each doubtful point."""
    scratch: Scratch | None = None
    """The push that was made, if it was straight. It may be longer than the rules allow."""
    liberties: Points = ()
    """The empty points that a lifted group touched."""
    nearest: Turn | None = None
    """For an unexplained change, the legal move whose result is most like it."""
    like_a_move: bool = True
    """False if stray stones are missing or changed, as a slip or a misreading would leave them."""

    @property
    def number(self) -> int:
        return self.position.number

    @property
    def player(self) -> Colour:
        """Who made it."""
        return self.reason.culprit(self.position.mover)


@lru_cache(maxsize=64)
def name_foul(position: Position, seen: Board) -> Foul:
    """The first foul that explains `seen`. Call it only when no legal move fits that board."""
    return next(_fouls(position, seen))


def carried_on_foul(turn: Turn, seen: Board) -> Foul | None:
    """The foul, if `seen` is `turn` taken too far: a fourth point, or a wrongful lift."""
    position, made = turn.position, turn.pushes(SIZE)
    if lifted_from(turn.after, seen, position.victim):
        if made:
            return _wrongful_lift(position, made[0], seen)
        return _wrongful_lift(position, None, seen) if turn.captured else None
    for push in [] if turn.captured else made[1:]:
        if push.distance <= LONGEST_PUSH:
            if foul := _wrongful_lift(position, push, seen):
                return foul
        elif push.after.fits(seen):
            return _wrongful_push(position, FoulReason.TOO_FAR, push, seen)
    return None


def with_nearest(foul: Foul, seen: Board) -> Foul:
    """Add the nearest legal move to an unexplained foul. It is too slow for every candidate."""
    if foul.reason is not FoulReason.UNEXPLAINED:
        return foul
    turns = foul.position.legal_turns()
    nearest = min(turns, key=lambda turn: turn.after.clashes(seen).bit_count(), default=None)
    amiss = nearest.after.differences(seen) if nearest else ()
    points = amiss if 0 < len(amiss) < len(foul.points) else foul.points
    return replace(foul, nearest=nearest, points=points)


def _fouls(position: Position, seen: Board) -> Iterator[Foul]:
    """The fouls that fit, in the order in which they are named. There is always one."""
    before, forbidden = position.board, list(_forbidden_pushes(position, seen))
    for reason, push in forbidden:
        if push.after.fits(seen):
            yield _wrongful_push(position, reason, push, seen)
    yield from _by_wrong_player(position, seen)
    if foul := _wrongful_lift(position, None, seen):
        yield foul
    lifts = (_wrongful_lift(position, push, seen) for push in pushes_towards(position, seen))
    yield from sorted(filter(None, lifts), key=lambda foul: _ORDER.index(foul.reason))
    for reason, push in forbidden:
        lifted = lifted_from(push.after, seen, position.victim)
        if lifted is not None and not lifted & ~surrounded(push.after, position.victim):
            yield _wrongful_push(position, reason, push, seen)
    result, added = seen.filled_from(before), seen.occupied & before.empty
    if added and has_more_stones(seen, before):
        yield Foul(position, FoulReason.STONES_ADDED, points_of(added), result)
    changed = before.differences(seen)
    yield Foul(position, FoulReason.UNEXPLAINED, changed, result, like_a_move=False)


def _wrongful_push(position: Position, reason: FoulReason, push: Push, seen: Board) -> Foul:
    changed = push.after.differences(position.board)
    scratch = push.scratch if push.step in STRAIGHT else None
    return Foul(position, reason, changed, seen.filled_from(push.after), scratch)


def _wrongful_lift(position: Position, push: Push | None, seen: Board) -> Foul | None:
    fault = position.lift_fault(push, seen)
    if fault is None:
        return None
    return Foul(
        position,
        fault.reason,
        points_of(fault.stones),
        seen.filled_from(push.after if push else position.board),
        scratch=push.scratch if push else None,
        liberties=points_of(fault.liberties),
        like_a_move=fault.like_a_capture,
    )


def _forbidden_pushes(position: Position, seen: Board) -> Iterator[tuple[FoulReason, Push]]:
    before, rules = position.board, position.rules
    own = before.stones(position.mover) & ~seen.occupied
    changed = pushed_points(before, seen, position.mover)
    for push in pushes(before, own, rules, STRAIGHT, SIZE, changed):
        if push.distance > LONGEST_PUSH:
            yield FoulReason.TOO_FAR, push
    for push in pushes(before, own, rules, DIAGONAL, SIZE, changed):
        yield FoulReason.NOT_STRAIGHT, push


def _by_wrong_player(position: Position, seen: Board) -> Iterator[Foul]:
    before, number = position.board, position.number
    # Try the move as the opponent's. Moves pair up as 1-2, 3-4 and so on, and captures begin with a
    # pair, so the other number in the pair has the same rule on captures.
    theirs = replace(position, number=number + 1 if number % 2 else number - 1)
    origins = before.stones(theirs.mover) & ~seen.occupied
    their_pushes = pushes(before, origins, position.rules, through=appeared(before, seen))
    for turn in chain(fitting_turns(theirs, seen), fitting_scratches(position, their_pushes, seen)):
        changed = turn.after.differences(before)
        yield Foul(position, FoulReason.WRONG_PLAYER, changed, turn.after, turn.scratch)
