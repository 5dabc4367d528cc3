"""Boards that show a move half made: a group half lifted, or falling stones picked up first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from referee.board import Board, player_of
from referee.grid import Mask, Points, in_one_line, mask_of, points_of
from referee.lifts import lifted_from
from referee.matching import pushes_carrying_on, pushes_towards
from referee.moves import Turn
from referee.play import liftable
from referee.pushes import STRAIGHT, Push, ray, stages
from referee.rules import LONGEST_PUSH, Groups, Rules


@dataclass(frozen=True, slots=True)
class Progress:
    """What is left to do in a move that has been begun."""

    number: int
    to_lift: Points = ()
    """The rest of the group that is being lifted."""
    to_push: bool = False
    """Stones that will fall have been picked up, and the push is to come."""


def begun(before: Board, number: int, seen: Board, rules: Rules) -> Progress | None:
    """The progress, if `seen` is part-way to a legal move."""
    made = list(pushes_towards(before, player_of(number), seen, rules))
    return _first(
        _lifting(before, [None, *made], number, seen, rules),
        _clearing_the_way(before, number, seen, rules),
        _clearing_further(made, number, seen, rules),
    )


def being_carried_on(turn: Turn, seen: Board, rules: Rules) -> Progress | None:
    """The progress, if `seen` is part-way to a continuation of `turn`."""
    if mask_of(turn.captured) & seen.occupied:
        return None
    made = pushes_carrying_on(turn, rules)
    return _first(
        _lifting(turn.before, made, turn.number, seen, rules),
        _clearing_further([] if turn.captured else made, turn.number, seen, rules),
    )


def _first(*searches: Iterator[Progress]) -> Progress | None:
    return next((progress for search in searches for progress in search), None)


def _lifting(
    before: Board, made: Iterable[Push | None], number: int, seen: Board, rules: Rules
) -> Iterator[Progress]:
    for push in made:
        gone = lifted_from(push.after if push else before, seen, player_of(number).opponent)
        if not gone:
            continue
        groups = [group for group in liftable(before, number, push) if group & gone]
        allowed = len(groups) == 1 or (push is not None and rules.groups is Groups.ANY)
        left = sum(groups) & seen.occupied
        if allowed and left and not gone & ~sum(groups):
            yield Progress(number, to_lift=points_of(left))


def _clearing_the_way(before: Board, number: int, seen: Board, rules: Rules) -> Iterator[Progress]:
    gone = _picked_up(before, seen)
    if not gone:
        return
    for step in STRAIGHT:
        for origin in ray(gone & -gone, -step):
            own = origin & before.stones(player_of(number))
            if own and not gone & ~_would_fall(before, origin, step, before, rules):
                yield Progress(number, to_push=True)


def _clearing_further(
    made: Iterable[Push], number: int, seen: Board, rules: Rules
) -> Iterator[Progress]:
    for push in made:
        gone = _picked_up(push.after, seen)
        if gone and not gone & ~_would_fall(push.before, push.origin, push.step, push.after, rules):
            yield Progress(number, to_push=True)


def _picked_up(board: Board, seen: Board) -> Mask:
    """The stones that `seen` lacks, if they lie in one line and nothing else differs."""
    gone = board.clashes(seen)
    return gone if not gone & seen.occupied and in_one_line(gone) else 0


def _would_fall(before: Board, origin: Mask, step: int, stage: Board, rules: Rules) -> Mask:
    *_, longest = stages(before, origin, step, rules, LONGEST_PUSH)
    return longest.falling_from(stage)
