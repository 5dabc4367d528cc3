"""How well a finished move fits the half-made one that was seen before it."""

from referee.judging.matching import appeared
from referee.judging.partway import being_relaid, left_to_pick_up
from referee.rules.board import Board
from referee.rules.points import BIT, Mask, mask_of
from referee.rules.position import Turn
from referee.rules.pushes import STEPS, reach
from referee.tracking import costs
from referee.tracking.hypothesis import Hypothesis
from referee.tracking.legal_play import progress_shown
from referee.tracking.stances import Partway


def cost_of_finishing(old: Hypothesis, stance: Partway, new: Hypothesis) -> float:
    """How well the move that `new` has made accounts for the stones that had been picked up."""
    picked_up = old.game.board.clashes(stance.sighting.board)
    # The same stones may fall by the last move's going further, or by the next move.
    numbers = stance.progress.number, old.game.next_number
    for turn in new.game.turns[max(0, len(old.game.turns) - 1) :]:
        if turn == old.last_turn:
            continue
        if turn.unknown:
            return 0.0
        if turn.number in numbers and not picked_up & ~_touched(turn):
            return _cost_of_order(old, stance, turn)
    return costs.GIVING_UP + old.cost - old.paid


def leads_to(old: Hypothesis, seen: Board, turn: Turn) -> bool:
    """Whether `seen` shows a move half made, and `turn` accounts for all that it has changed."""
    changed = old.game.board.clashes(seen)
    return not changed & ~_touched(turn) and progress_shown(old, seen) is not None


def _cost_of_order(old: Hypothesis, stance: Partway, turn: Turn) -> float:
    """Of making `turn` by way of the half-made move that is on the table."""
    seen = stance.sighting.board
    if stance.progress.to_lift:
        return costs.OUT_OF_ORDER if appeared(seen.filled_from(turn.after), turn.after) else 0.0
    if not is_picking_up(old):
        return 0.0
    if (left := left_to_pick_up(turn, seen)) is not None:
        return costs.PICKING_UP_SOME if left else 0.0
    relaid = being_relaid(old.game.position, seen)
    return costs.RELAYING - costs.PICKING_UP if relaid else costs.OUT_OF_ORDER


def is_picking_up(old: Hypothesis) -> bool:
    """Whether the stones that are gone are ones that will fall, and not a line being laid again."""
    stance = old.stance
    pushing = isinstance(stance, Partway) and stance.progress.to_push
    return pushing and progress_shown(old, old.on_table) is not None


def _touched(turn: Turn) -> Mask:
    scratch = turn.scratch
    line = reach(BIT[scratch.origin], STEPS[scratch.direction]) if scratch else 0
    return line | mask_of(turn.captured)
