"""Which legal moves fit a board that was seen: every sure point, never the nearest."""

from collections.abc import Iterable, Iterator

from referee.board import Board, Player, player_of
from referee.grid import Mask, bits_of, in_one_line
from referee.lifts import lifted_from
from referee.moves import Turn
from referee.play import captures, liftable, lifts, turn_of, turns_with
from referee.pushes import STRAIGHT, Push, pushes, reach, stages, stages_of
from referee.rules import LONGEST_PUSH, Rules

MOST_IN_DOUBT = 16
"""Points. With a fifth of the board hidden, a move that fits the rest proves little."""


def fitting_turns(before: Board, number: int, seen: Board, rules: Rules) -> Iterator[Turn]:
    """Every legal move whose result agrees with all the sure points of `seen`."""
    player = player_of(number)
    if not in_one_line(pushed_points(before, seen, player)):
        return
    if lifted_from(before, seen, player.opponent) is not None:
        yield from (turn for turn in captures(before, number) if turn.after.fits(seen))
    yield from fitting_scratches(pushes_towards(before, player, seen, rules), number, seen, rules)


def pushes_towards(before: Board, player: Player, seen: Board, rules: Rules) -> Iterator[Push]:
    """The pushes that could lead to `seen`: a push always leaves its starting point empty."""
    origins = before.stones(player) & ~seen.occupied
    return pushes(before, origins, rules, through=pushed_points(before, seen, player))


def fitting_scratches(
    candidates: Iterable[Push], number: int, seen: Board, rules: Rules
) -> Iterator[Turn]:
    """The scratches and scratch-captures that make one of these pushes, and fit `seen`."""
    victim = player_of(number).opponent
    for push in candidates:
        gone = lifted_from(push.after, seen, victim)
        if gone is None:
            continue
        if not gone:
            yield turn_of(push.before, number, push, 0)
        if gone or seen.unknown:
            groups = liftable(push.before, number, push)
            for lifted in lifts([group for group in groups if not group & seen.occupied], rules):
                if not gone & ~lifted:
                    yield turn_of(push.before, number, push, lifted)


def pushes_carrying_on(turn: Turn, rules: Rules) -> list[Push]:
    """The push that `turn` made and, unless a lift has followed it, the same one made longer."""
    if turn.scratch is None:
        return []
    longest = turn.scratch.distance if turn.captured else LONGEST_PUSH
    return stages_of(turn.before, turn.scratch, rules, longest)[turn.scratch.distance - 1 :]


def continuations(turn: Turn, rules: Rules) -> Iterator[Turn]:
    """What `turn` may yet become: pushed further, or followed by a lift or by another group."""
    for push in pushes_carrying_on(turn, rules):
        for longer in turns_with(push, turn.number, rules):
            if carries_on(longer, turn):
                yield longer


def carries_on(longer: Turn, turn: Turn) -> bool:
    """Whether `longer` is `turn` and something more."""
    first, second = turn.scratch, longer.scratch
    if not (first and second) or longer.move == turn.move or longer.before != turn.before:
        return False
    if turn.captured:
        return first == second and set(turn.captured) < set(longer.captured)
    same_line = (first.origin, first.direction) == (second.origin, second.direction)
    return same_line and first.distance <= second.distance


def first_of_two(before: Board, number: int, seen: Board, rules: Rules) -> Iterator[Turn]:
    """The legal moves after which one more, whole or begun, might lead to `seen`."""
    player = player_of(number)
    candidates = [*captures(before, number)]
    for origin in bits_of(before.stones(player)):
        for step in STRAIGHT:
            if _leaves_one_line(before, origin, step, seen, player.opponent):
                for push in stages(before, origin, step, rules, LONGEST_PUSH):
                    if _one_push_short(push.after, seen, player.opponent):
                        candidates.extend(turns_with(push, number, rules))
    return (t for t in candidates if in_one_line(pushed_points(t.after, seen, player.opponent)))


def pushed_points(before: Board, seen: Board, player: Player) -> Mask:
    """The points that only a push by `player` can have changed, since no lift would."""
    return _appeared(before, seen) | before.stones(player) & seen.empty


def _appeared(before: Board, seen: Board) -> Mask:
    return seen.black & ~before.black | seen.white & ~before.white


def _one_push_short(before: Board, seen: Board, player: Player) -> bool:
    """Whether the stones that have appeared, if any, are all in line with a push by `player`."""
    appeared = _appeared(before, seen)
    starts = bits_of(before.stones(player) & ~seen.occupied)
    return not appeared or any(in_one_line(appeared | start) for start in starts)


def _leaves_one_line(before: Board, origin: Mask, step: int, seen: Board, second: Player) -> bool:
    """Whether a single push by `second` could do all that this push leaves undone."""
    line, refilled = reach(origin, step), origin & seen.occupied
    if not in_one_line(_appeared(before, seen) & ~line | refilled):
        return False
    starts = (before.stones(second) | line) & ~seen.occupied
    return not refilled or any(starts & reach(origin, way) for way in STRAIGHT)
