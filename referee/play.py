"""The legal moves, and what each one scores."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from referee.board import Board, Player, player_of
from referee.errors import IllegalMove
from referee.grid import BIT, Mask, mask_of, points_of
from referee.groups import Group, split, surrounded
from referee.lifts import lift_fault
from referee.moves import Capture, Move, Ruling, Scratch, ScratchCapture, Turn
from referee.pushes import STEPS, Push, pushes, stages_of
from referee.reasons import Reason
from referee.rules import (
    FIRST_CAPTURE_MOVE,
    LAST_MOVE,
    LONGEST_PUSH,
    STANDARD,
    Groups,
    Prisoners,
    Rules,
)


def play(board: Board, number: int, move: Move, rules: Rules = STANDARD) -> Turn:
    """Play `move` as move `number`. Raises IllegalMove, whose code names the rule it breaks."""
    check_number(number)
    if board.unknown:
        raise IllegalMove("no-such-move", "no move can be played on a board with points in doubt")
    if isinstance(move, Ruling):
        return _ruling(board, number, move)
    if isinstance(move, Scratch):
        return turn_of(board, number, checked_push(board, number, move, rules), 0)

    push = None if isinstance(move, Capture) else checked_push(board, number, move.scratch, rules)
    pushed, lifted = push.after if push else board, mask_of(move.stones)
    if not lifted or lifted & ~pushed.stones(player_of(number).opponent):
        raise IllegalMove("no-such-move", "a capture lifts one or more of the opponent's stones")
    if fault := lift_fault(board, push, pushed.without(lifted), number, rules):
        where = " ".join(map(str, points_of(fault.stones)))
        raise IllegalMove(fault.reason, f"{where} may not be lifted ({fault.reason})")
    return turn_of(board, number, push, lifted)


def check_number(number: int) -> None:
    """Raises IllegalMove unless a game has a move of this number."""
    if not 1 <= number <= LAST_MOVE:
        raise IllegalMove("no-such-move", f"moves are numbered 1 to {LAST_MOVE}, not {number}")


def legal_turns(board: Board, number: int, rules: Rules = STANDARD) -> Iterator[Turn]:
    """Every legal move, with its result."""
    yield from captures(board, number)
    for push in pushes(board, board.stones(player_of(number)), rules):
        yield from turns_with(push, number, rules)


def capturable_groups(
    board: Board, number: int, rules: Rules = STANDARD, scratch: Scratch | None = None
) -> tuple[Group, ...]:
    """The groups that the mover may lift as the board stands, or else after `scratch`."""
    push = checked_push(board, number, scratch, rules) if scratch else None
    victim = player_of(number).opponent
    return tuple(Group(victim, points_of(group), ()) for group in liftable(board, number, push))


def liftable(board: Board, number: int, push: Push | None) -> list[Mask]:
    """The groups that move `number` may lift, after its push if it has one."""
    if not FIRST_CAPTURE_MOVE <= number <= LAST_MOVE:
        return []
    victim = player_of(number).opponent
    return push.newly_surrounded(victim) if push else list(split(surrounded(board, victim)))


def lifts(groups: list[Mask], rules: Rules) -> Iterable[Mask]:
    """Every choice from `groups` that one scratch-capture may lift."""
    most = len(groups) if rules.groups is Groups.ANY else 1
    return (sum(some) for size in range(1, most + 1) for some in combinations(groups, size))


def captures(board: Board, number: int) -> Iterator[Turn]:
    return (turn_of(board, number, None, group) for group in liftable(board, number, None))


def turns_with(push: Push, number: int, rules: Rules) -> Iterator[Turn]:
    """The plain scratch that makes this push, and then each scratch-capture that does."""
    for lifted in (0, *lifts(liftable(push.before, number, push), rules)):
        yield turn_of(push.before, number, push, lifted)


def turn_of(board: Board, number: int, push: Push | None, lifted: Mask) -> Turn:
    """Score a push, a lift or both, which the caller knows to be legal."""
    if push and not lifted:
        gained = Prisoners.between(board, push.after)
        return Turn(number, push.scratch, board, push.after, gained, void=0)
    stones = points_of(lifted)
    by_black = player_of(number) is Player.BLACK
    gained = Prisoners(len(stones), 0) if by_black else Prisoners(0, len(stones))
    if push is None:
        return Turn(number, Capture(stones), board, board.without(lifted), gained, void=0)
    move = ScratchCapture(push.scratch, stones)
    return Turn(number, move, board, push.after.without(lifted), gained, void=push.fallen)


def checked_push(board: Board, number: int, scratch: Scratch, rules: Rules) -> Push:
    """The push that `scratch` makes. Raises IllegalMove."""
    origin, distance = scratch.origin, scratch.distance
    if origin not in BIT or scratch.direction not in STEPS or distance < 1:
        raise IllegalMove("no-such-move", "a scratch needs a point, a direction and a distance")
    if not BIT[origin] & board.occupied:
        raise IllegalMove("no-such-move", f"there is no stone on {origin} to push")
    if distance > LONGEST_PUSH:
        raise IllegalMove(Reason.TOO_FAR, f"a push goes at most {LONGEST_PUSH} points")
    if not BIT[origin] & board.stones(player_of(number)):
        raise IllegalMove(Reason.WRONG_PLAYER, f"the stone on {origin} is not the mover's")
    way = stages_of(board, scratch, rules, distance)
    if len(way) < distance:
        raise IllegalMove("no-such-move", f"{origin} leaves the board at distance {len(way)}")
    return way[-1]


def _ruling(board: Board, number: int, ruling: Ruling) -> Turn:
    if ruling.board.unknown or not ruling.prisoners.possible:
        raise IllegalMove("no-such-move", "a ruling needs a sure board, and 0 to 81 prisoners each")
    gone = board.occupied.bit_count() - ruling.board.occupied.bit_count()
    void = max(0, gone - ruling.prisoners.total)
    return Turn(number, ruling, board, ruling.board, ruling.prisoners, void)
