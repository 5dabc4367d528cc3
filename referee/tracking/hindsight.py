"""What a new board shows about the one before it, and what that adds to an account's cost."""

from dataclasses import replace

from referee.judging.matching import carries_on
from referee.rules.points import BIT, Mask, mask_of
from referee.rules.position import Turn
from referee.rules.pushes import STEPS, reach
from referee.tracking import costs, foul_play, wanted
from referee.tracking.hypothesis import Hypothesis
from referee.tracking.sighting import Sighting
from referee.tracking.stances import Clearing, Fouled, Outage, Partway, Settled, WantedMade


def in_hindsight(old: Hypothesis, sighting: Sighting, new: Hypothesis) -> Hypothesis:
    """`new`, which follows `old` by that sighting, with the board before it fully paid for."""
    return _with_habits(old, sighting, _leaving_stance(old, sighting, new))


def cost_of_haste(old: Hypothesis, sighting: Sighting, start: Hypothesis) -> float:
    """What further moves from `start` will be charged for following the board of `old` at once."""
    if not isinstance(old.stance, Settled) or old.stood or start.game is not old.game:
        return 0.0
    return old.habits.with_brief_move(old.game)[1] if _is_timed(sighting) else 0.0


def _is_timed(sighting: Sighting) -> bool:
    """Whether it is known how long the board before this one stood."""
    return sighting.live and not sighting.after_outage


def _leaving_stance(old: Hypothesis, sighting: Sighting, new: Hypothesis) -> Hypothesis:
    """`new`, with whatever `old` had left open settled: half a move, a clearing or a foul."""
    match old.stance:
        case WantedMade():
            return wanted.unless_spoilt(old, sighting, new)
        case Partway() as stance if isinstance(new.stance, Settled | Fouled | Outage):
            given_up = not _completes(old, stance, new)
            return new.paying(costs.GIVING_UP + old.cost - old.paid) if given_up else new
        case Clearing() if not (isinstance(new.stance, Clearing) or old.game.finished):
            return replace(new.paying(costs.PUTTING_BACK), game=replace(new.game, stopped=False))
        case Fouled() as stance if old.called and not isinstance(new.stance, Fouled):
            return foul_play.with_hindsight(old, stance, new)
    return new


def _with_habits(old: Hypothesis, sighting: Sighting, new: Hypothesis) -> Hypothesis:
    """`new`, paying for the habits that it sees in the board which has just been left."""
    habits, stance, cost, more = old.habits, old.stance, 0.0, 0.0
    if not old.on_table.fits(sighting.board):
        if isinstance(stance, Partway):
            habits, cost = habits.with_progress(stance.progress, old.game)
        if _is_timed(sighting):
            if isinstance(stance, Partway):
                habits, more = habits.with_stage(stood=stance.sighting.stood)
            elif isinstance(stance, Settled) and _carries_on(old, new):
                habits, more = habits.with_stage(stood=stance.stood)
            elif isinstance(stance, Settled | Fouled) and not stance.stood:
                habits, more = habits.with_brief_move(old.game)
    if habits == new.habits and not cost + more:
        return new
    return replace(new, paid=new.paid + cost + more, habits=habits)


def _carries_on(old: Hypothesis, new: Hypothesis) -> bool:
    """Whether `new` takes the last move of `old` to have been only half made."""
    last, later = old.last_turn, new.game.turns[len(old.game.turns) - 1 :]
    if last is None or not later:
        return False
    going_on = isinstance(new.stance, Partway) and new.stance.progress.number == last.number
    return going_on or carries_on(later[0], last)


def _completes(old: Hypothesis, stance: Partway, new: Hypothesis) -> bool:
    """Whether the move that was in progress has accounted for the stones picked up."""
    picked_up = old.game.board.clashes(stance.sighting.board)
    # The same stones may fall by the last move's going further, or by the next move.
    numbers = stance.progress.number, old.game.next_number
    return any(
        turn.unknown or (turn.number in numbers and not picked_up & ~_touched(turn))
        for turn in new.game.turns[max(0, len(old.game.turns) - 1) :]
        if turn != old.last_turn
    )


def _touched(turn: Turn) -> Mask:
    scratch = turn.scratch
    line = reach(BIT[scratch.origin], STEPS[scratch.direction]) if scratch else 0
    return line | mask_of(turn.captured)
