"""Which legal moves fit a board that was seen: every sure point, never the nearest."""

from collections.abc import Iterable, Iterator

from referee.board import Board, Player, player_of
from referee.grid import in_one_line
from referee.lifts import lifted_from
from referee.moves import Turn
from referee.play import captures, liftable, lifts, turn_of, turns_with
from referee.pushes import Push, pushes, stages_of
from referee.rules import FIRST_CAPTURE_MOVE, LONGEST_PUSH, Rules


def fitting_turns(before: Board, number: int, seen: Board, rules: Rules) -> Iterator[Turn]:
    """Every legal move whose result agrees with all the sure points of `seen`."""
    player = player_of(number)
    if not _one_move_apart(before, seen, player):
        return
    if lifted_from(before, seen, player.opponent) is not None:
        yield from (turn for turn in captures(before, number) if turn.after.fits(seen))
    yield from fitting_scratches(pushes_towards(before, player, seen, rules), number, seen, rules)


def pushes_towards(before: Board, player: Player, seen: Board, rules: Rules) -> Iterator[Push]:
    """The pushes that could lead to `seen`: a push always leaves its starting point empty."""
    return pushes(before, before.stones(player) & ~seen.occupied, rules)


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
    for push in pushes(before, before.stones(player), rules):
        if not in_one_line(_appeared(push.after, seen)):
            continue
        if number >= FIRST_CAPTURE_MOVE:
            candidates.extend(turns_with(push, number, rules))
        elif _one_move_apart(push.after, seen, player.opponent):
            candidates.append(turn_of(before, number, push, 0))
    return (turn for turn in candidates if _one_move_apart(turn.after, seen, player.opponent))


def _appeared(before: Board, seen: Board) -> int:
    return seen.black & ~before.black | seen.white & ~before.white


def _one_move_apart(before: Board, seen: Board, player: Player) -> bool:
    """A quick test that no move fails: all that it changes, lifts apart, lies in one line."""
    return in_one_line(_appeared(before, seen) | before.stones(player) & seen.empty)
