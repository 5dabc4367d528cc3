"""How well a finished move fits the half-made one that was seen before it."""

from referee.judging.matching import appeared
from referee.judging.partway import being_relaid, left_to_pick_up
from referee.rules.board import Board
from referee.rules.points import BIT, Mask, mask_of
from referee.rules.position import Turn
from referee.rules.pushes import STEPS, reach
from referee.tracking import costs
from referee.tracking.game import Game, RecordedTurn
from referee.tracking.hypothesis import Hypothesis
from referee.tracking.legal_play import progress_shown
from referee.tracking.stances import Partway


def cost_of_finishing(old: Hypothesis, stance: Partway, game: Game) -> float:
    """Of going on to `game` by way of the half-made move that is on the table."""
    seen, turn = stance.sighting.board, _finishing(old, stance, game)
    if turn is None:
        return costs.GIVING_UP + old.cost - old.paid
    if turn.unknown or progress_shown(old, seen) is None:
        return 0.0
    if (left := left_to_pick_up(turn, seen)) is not None:
        return costs.PICKING_UP_SOME if left else 0.0
    if stance.progress.to_lift and not appeared(seen.filled_from(turn.after), turn.after):
        return 0.0
    relaid = being_relaid(old.game.position, seen)
    return costs.RELAYING - costs.PICKING_UP if relaid else costs.OUT_OF_ORDER


def was_picking_up(old: Hypothesis, stance: Partway, game: Game) -> bool:
    """Whether the stones that are gone are ones that fall in the next push of `game`.

    The same board may show a group half lifted, or a line that is being laid again.
    """
    seen, turn = stance.sighting.board, _finishing(old, stance, game)
    fell = turn is not None and left_to_pick_up(turn, seen) is not None
    return (fell or stance.progress.to_push) and progress_shown(old, seen) is not None


def leads_to(old: Hypothesis, seen: Board, turn: Turn) -> bool:
    """Whether `seen` shows a move half made, and `turn` accounts for all that it has changed."""
    changed = old.game.board.clashes(seen)
    return not changed & ~_touched(turn) and progress_shown(old, seen) is not None


def _finishing(old: Hypothesis, stance: Partway, game: Game) -> RecordedTurn | None:
    """The new move of `game` that accounts for the stones which had been picked up."""
    picked_up = old.game.board.clashes(stance.sighting.board)
    # The same stones may fall by the last move's going further, or by the next move.
    numbers = stance.progress.number, old.game.next_number
    for turn in game.turns[max(0, len(old.game.turns) - 1) :]:
        fits = turn.unknown or (turn.number in numbers and not picked_up & ~_touched(turn))
        if fits and turn != old.last_turn:
            return turn
    return None


def _touched(turn: Turn) -> Mask:
    scratch = turn.scratch
    line = reach(BIT[scratch.origin], STEPS[scratch.direction]) if scratch else 0
    return line | mask_of(turn.captured)
