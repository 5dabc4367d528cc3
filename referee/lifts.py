"""What is wrong, if anything, with lifting some of the opponent's stones."""

from dataclasses import dataclass

from referee.board import Board, Player, player_of
from referee.grid import Mask, beside
from referee.groups import joined, split
from referee.pushes import Push
from referee.reasons import Reason
from referee.rules import FIRST_CAPTURE_MOVE, Groups, Rules


@dataclass(frozen=True, slots=True)
class LiftFault:
    reason: Reason
    stones: Mask
    """The stones at fault. For part of a group, the whole of that group."""
    liberties: Mask
    """The empty points that the lifted groups touched."""
    like_a_capture: bool
    """Whole surrounded groups were lifted, so somebody meant it as a capture."""


def lifted_from(board: Board, seen: Board, victim: Player) -> Mask | None:
    """The stones of `victim` that `seen` lacks, or None if anything else differs too."""
    clashes = board.clashes(seen)
    return None if clashes & ~(board.stones(victim) & seen.empty) else clashes


def lift_fault(
    before: Board, push: Push | None, seen: Board, number: int, rules: Rules
) -> LiftFault | None:
    """The fault in the lift that leaves `seen`. None if it is legal, or if no lift does."""
    board, victim = push.after if push else before, player_of(number).opponent
    lifted = lifted_from(board, seen, victim)
    if not lifted:
        return None
    touched = joined(lifted, board.stones(victim))
    liberties = beside(touched) & board.empty
    free = joined(beside(liberties), touched)
    partial = joined(seen.occupied, touched)
    stale = touched & ~free & ~partial & ~sum(push.newly_surrounded(victim)) if push else 0
    one_only = push is None or rules.groups is Groups.ONE
    for reason, stones in (
        (Reason.EARLY_CAPTURE, lifted if number < FIRST_CAPTURE_MOVE else 0),
        (Reason.ALREADY_SURROUNDED, stale),
        (Reason.NOT_SURROUNDED, lifted & free),
        (Reason.PART_OF_GROUP, partial),
        (Reason.SEVERAL_GROUPS, touched if one_only and len(list(split(touched))) > 1 else 0),
    ):
        if stones:
            return LiftFault(reason, stones, liberties, like_a_capture=not free | partial)
    return None
