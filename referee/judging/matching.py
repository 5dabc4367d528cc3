"""Finds the legal moves that lead to a board that was seen.

A move must match every point that was read with certainty. A near match is never accepted.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from referee.rules.board import Board, Colour
from referee.rules.house_rules import LAST_MOVE, LONGEST_PUSH, Rules
from referee.rules.moves import MoveKind
from referee.rules.points import ALL, Mask, bits_of, in_one_line, shifted
from referee.rules.position import Position, Turn, lifted_from
from referee.rules.pushes import DIAGONAL, STRAIGHT, Push, pushes

MOST_IN_DOUBT = 16
"""Points. With a fifth of the board hidden, a move that fits the rest proves little."""


def fitting_turns(position: Position, seen: Board) -> tuple[Turn, ...]:
    """Every legal move whose result agrees with all the sure points of `seen`."""
    possible = in_one_line(pushed_points(position.board, seen, position.mover))
    return _fitting_turns(position, seen) if possible else ()


@lru_cache(maxsize=256)
def _fitting_turns(position: Position, seen: Board) -> tuple[Turn, ...]:
    """Cached, because many hypotheses share a position."""
    only_lifted = lifted_from(position.board, seen, position.victim) is not None
    captures = (t for t in position.captures() if t.after.fits(seen)) if only_lifted else ()
    return (*captures, *fitting_scratches(position, pushes_towards(position, seen), seen))


def moves_by_either(before: Board, after: Board, rules: Rules) -> list[Turn]:
    """The moves of any kind, by either colour, that lead from one board to the other."""
    positions = (Position(before, number, rules) for number in (LAST_MOVE - 1, LAST_MOVE))
    return [turn for position in positions for turn in fitting_turns(position, after)]


def pushes_towards(position: Position, seen: Board) -> Iterator[Push]:
    """The pushes that could lead to `seen`: a push always leaves its starting point empty."""
    board, mover = position.board, position.mover
    origins = board.stones(mover) & ~seen.occupied
    return pushes(board, origins, position.rules, through=pushed_points(board, seen, mover))


def fitting_scratches(position: Position, made: Iterable[Push], seen: Board) -> Iterator[Turn]:
    """The scratches and scratch-captures that make one of these pushes, and fit `seen`."""
    for push in made:
        gone = lifted_from(push.after, seen, position.victim)
        if gone is None:
            continue
        if not gone:
            yield position.turn_of(push, 0)
        if gone or seen.unknown:
            groups = [group for group in position.liftable(push) if not group & seen.occupied]
            for lifted in position.lifts(groups):
                if not gone & ~lifted:
                    yield position.turn_of(push, lifted)


def pushes_carrying_on(turn: Turn) -> list[Push]:
    """The push that `turn` made and, unless a lift has followed it, the same one made longer."""
    return turn.pushes(0 if turn.captured else LONGEST_PUSH)


def continuations(turn: Turn) -> Iterator[Turn]:
    """The moves that `turn` could still grow into: a longer push, or more stones lifted."""
    for push in pushes_carrying_on(turn):
        yield from (each for each in turn.position.turns_with(push) if carries_on(each, turn))


def carries_on(longer: Turn, turn: Turn) -> bool:
    """Whether `longer` continues `turn`, by pushing further or by lifting more stones."""
    first, second = turn.scratch, longer.scratch
    if not (first and second) or longer.move == turn.move or longer.before != turn.before:
        return False
    if turn.captured:
        return first == second and set(turn.captured) < set(longer.captured)
    same_line = (first.origin, first.direction) == (second.origin, second.direction)
    return same_line and first.distance <= second.distance


def pushed_points(before: Board, seen: Board, player: Colour) -> Mask:
    """The points that only a push by `player` can have changed, since no lift would."""
    return appeared(before, seen) | before.stones(player) & seen.empty


def appeared(before: Board, seen: Board) -> Mask:
    """The points on which `seen` has a stone that `before` did not have there."""
    return seen.black & ~before.black | seen.white & ~before.white


def has_more_stones(seen: Board, before: Board) -> bool:
    """Whether stones of either colour have been added, which no move or knock does."""
    return any(seen.count(colour) > before.count(colour) for colour in Colour)


def throws_away(turn: Turn) -> bool:
    """Whether all that a move did was to take some of the mover's own stones off."""
    before, after, other = turn.before, turn.after, turn.position.victim
    return (
        turn.kind is MoveKind.SCRATCH
        and not after.occupied & ~before.occupied
        and after.stones(other) == before.stones(other)
    )


def slides(before: Board, seen: Board) -> Iterator[tuple[Mask, Board]]:
    """Each way in which one stone may have slid to the next point, diagonals included.

    Gives the two points, of which at least one differs from `before`, and `seen` with that
    stone put back.
    """
    changed, vacant, filled = before.clashes(seen), ALL & ~seen.occupied, ~seen.empty
    for step in (*STRAIGHT, *DIAGONAL):
        for target in bits_of(shifted(vacant, step) & filled & (changed | shifted(changed, step))):
            origin = shifted(target, -step)
            rest = seen.without(pair := origin | target)
            if not target & seen.white:
                yield pair, Board(rest.black | origin, rest.white, rest.unknown)
            if not target & seen.black:
                yield pair, Board(rest.black, rest.white | origin, rest.unknown)


def is_one_slide(before: Board, seen: Board) -> bool:
    """Whether all that has changed is that one stone has slid into the next gap."""
    two_points = before.clashes(seen).bit_count() == 2
    return two_points and any(before.fits(back) for _, back in slides(before, seen))
