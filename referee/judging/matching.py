"""Which legal moves fit a board that was seen: every sure point, never the nearest."""

from collections.abc import Iterable, Iterator

from referee.rules.board import Board, Colour
from referee.rules.house_rules import LONGEST_PUSH
from referee.rules.points import Mask, bits_of, in_one_line
from referee.rules.position import Position, Turn, lifted_from
from referee.rules.pushes import STRAIGHT, Push, pushes, reach, stages

MOST_IN_DOUBT = 16
"""Points. With a fifth of the board hidden, a move that fits the rest proves little."""


def fitting_turns(position: Position, seen: Board) -> Iterator[Turn]:
    """Every legal move whose result agrees with all the sure points of `seen`."""
    if not in_one_line(pushed_points(position.board, seen, position.mover)):
        return
    if lifted_from(position.board, seen, position.victim) is not None:
        yield from (turn for turn in position.captures() if turn.after.fits(seen))
    yield from fitting_scratches(position, pushes_towards(position, seen), seen)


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
    """What `turn` may yet become: pushed further, or followed by a lift or by another group."""
    for push in pushes_carrying_on(turn):
        yield from (each for each in turn.position.turns_with(push) if carries_on(each, turn))


def carries_on(longer: Turn, turn: Turn) -> bool:
    """Whether `longer` is `turn` and something more."""
    first, second = turn.scratch, longer.scratch
    if not (first and second) or longer.move == turn.move or longer.before != turn.before:
        return False
    if turn.captured:
        return first == second and set(turn.captured) < set(longer.captured)
    same_line = (first.origin, first.direction) == (second.origin, second.direction)
    return same_line and first.distance <= second.distance


def first_of_two(position: Position, seen: Board) -> Iterator[Turn]:
    """The legal moves after which one more, whole or begun, might lead to `seen`."""
    before, player, rules = position.board, position.mover, position.rules
    candidates = [*position.captures()]
    for origin in bits_of(before.stones(player)):
        for step in STRAIGHT:
            if _leaves_one_line(before, origin, step, seen, player.opponent):
                for push in stages(before, origin, step, rules, LONGEST_PUSH):
                    if _one_push_short(push.after, seen, player.opponent):
                        candidates.extend(position.turns_with(push))
    return (t for t in candidates if in_one_line(pushed_points(t.after, seen, player.opponent)))


def pushed_points(before: Board, seen: Board, player: Colour) -> Mask:
    """The points that only a push by `player` can have changed, since no lift would."""
    return _appeared(before, seen) | before.stones(player) & seen.empty


def _appeared(before: Board, seen: Board) -> Mask:
    return seen.black & ~before.black | seen.white & ~before.white


def _one_push_short(before: Board, seen: Board, player: Colour) -> bool:
    """Whether the stones that have appeared, if any, are all in line with a push by `player`."""
    appeared = _appeared(before, seen)
    starts = bits_of(before.stones(player) & ~seen.occupied)
    return not appeared or any(in_one_line(appeared | start) for start in starts)


def _leaves_one_line(before: Board, origin: Mask, step: int, seen: Board, second: Colour) -> bool:
    """Whether a single push by `second` could do all that this push leaves undone."""
    line, refilled = reach(origin, step), origin & seen.occupied
    if not in_one_line(_appeared(before, seen) & ~line | refilled):
        return False
    starts = (before.stones(second) | line) & ~seen.occupied
    return not refilled or any(starts & reach(origin, way) for way in STRAIGHT)
