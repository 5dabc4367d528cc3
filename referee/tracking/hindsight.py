"""What a new board shows about the one before it, and what that adds to an account's cost."""

from dataclasses import replace

from referee.judging.matching import appeared, carries_on
from referee.judging.partway import being_relaid, left_to_pick_up
from referee.rules.points import BIT, Mask, mask_of
from referee.rules.position import Turn
from referee.rules.pushes import STEPS, reach
from referee.tracking import costs, foul_play, wanted
from referee.tracking.game import RecordedTurn
from referee.tracking.habits import Habits
from referee.tracking.hypothesis import Hypothesis
from referee.tracking.legal_play import progress_shown
from referee.tracking.sighting import Sighting
from referee.tracking.stances import SETTLED, Clearing, Fouled, Outage, Partway, Settled, WantedMade


def in_hindsight(old: Hypothesis, sighting: Sighting, new: Hypothesis) -> Hypothesis:
    """`new`, which follows `old` by that sighting, with the board before it fully paid for."""
    new = _leaving_stance(old, sighting, new)
    if new.stance == SETTLED and not (sighting.stood or old.on_table.fits(sighting.board)):
        # A mishap or a ruling has yet to stand, just as a move has.
        new = replace(new, stance=Settled(stood=False))
    habits = _habits_shown(old, sighting, new)
    cost = habits.cost(new.game) - old.habits.cost(old.game)
    return replace(new, paid=new.paid + cost, habits=habits)


def with_no_further_board(old: Hypothesis) -> Hypothesis:
    """`old`, with its last board fully paid for, though none has followed it."""
    paid, habits, stance = old.paid + old.misread, old.habits, old.stance
    if isinstance(stance, Partway):
        habits = _with_half_move(habits, old, stance, is_timed=stance.sighting.live)
        paid += habits.cost(old.game) - old.habits.cost(old.game)
    return replace(old, paid=paid, misread=0.0, habits=habits)


def _leaving_stance(old: Hypothesis, sighting: Sighting, new: Hypothesis) -> Hypothesis:
    """`new`, with whatever `old` had left open settled: half a move, a clearing or a foul."""
    match old.stance:
        case WantedMade():
            return wanted.unless_spoilt(old, sighting, new)
        case Partway() as stance if isinstance(new.stance, Settled | Fouled | Outage):
            return new.paying(_cost_of_finishing(old, stance, new))
        case Clearing() if not (isinstance(new.stance, Clearing) or old.game.finished):
            return replace(new.paying(costs.PUTTING_BACK), game=replace(new.game, stopped=False))
        case Fouled() as stance if old.called and not isinstance(new.stance, Fouled):
            return foul_play.with_hindsight(old, stance, new)
    return new


def _habits_shown(old: Hypothesis, sighting: Sighting, new: Hypothesis) -> Habits:
    """The habits of `old`, with those that `new` sees in the board which has just been left."""
    habits, stance, last = old.habits, old.stance, old.last_turn
    if old.on_table.fits(sighting.board):
        return habits
    longer = _carried_on(old, new)
    if last and longer and not longer.unseen:
        if longer.scratch != last.scratch:
            habits = replace(habits, paused=habits.paused | {last.number})
        elif not last.captured:
            habits = replace(habits, lifted_apart=habits.lifted_apart | {last.number})
    is_timed = sighting.live and not sighting.after_outage
    if isinstance(stance, Partway):
        return _with_half_move(habits, old, stance, is_timed=is_timed)
    going_on = isinstance(new.stance, Partway) and new.stance.progress.number < old.game.next_number
    if is_timed and isinstance(stance, Settled) and (longer or going_on):
        return habits.with_stage(stood=stance.stood)
    if is_timed and isinstance(stance, Settled | Fouled) and not stance.stood:
        return replace(habits, brief_moves=habits.brief_moves + 1)
    return habits


def _with_half_move(habits: Habits, old: Hypothesis, stance: Partway, *, is_timed: bool) -> Habits:
    number = {stance.progress.number}
    if _is_picking_up(old):
        habits = replace(habits, picked_up=habits.picked_up | number)
    elif stance.progress.to_lift:
        habits = replace(habits, lifted_slowly=habits.lifted_slowly | number)
    return habits.with_stage(stood=stance.sighting.stood) if is_timed else habits


def _carried_on(old: Hypothesis, new: Hypothesis) -> RecordedTurn | None:
    """What the last move of `old` has grown into, if `new` takes it to have been half made."""
    last, later = old.last_turn, new.game.turns[len(old.game.turns) - 1 :]
    return later[0] if last and later and carries_on(later[0], last) else None


def _cost_of_finishing(old: Hypothesis, stance: Partway, new: Hypothesis) -> float:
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


def _cost_of_order(old: Hypothesis, stance: Partway, turn: Turn) -> float:
    """Of making `turn` by way of the half-made move that is on the table."""
    seen = stance.sighting.board
    if stance.progress.to_lift:
        return costs.OUT_OF_ORDER if appeared(seen.filled_from(turn.after), turn.after) else 0.0
    if not _is_picking_up(old):
        return 0.0
    if (left := left_to_pick_up(turn, seen)) is not None:
        return costs.PICKING_UP_SOME if left else 0.0
    relaid = being_relaid(old.game.position, seen)
    return costs.RELAYING - costs.PICKING_UP if relaid else costs.OUT_OF_ORDER


def _is_picking_up(old: Hypothesis) -> bool:
    """Whether the stones that are gone are ones that will fall, and not a line being laid again."""
    stance = old.stance
    pushing = isinstance(stance, Partway) and stance.progress.to_push
    return pushing and progress_shown(old, old.on_table) is not None


def _touched(turn: Turn) -> Mask:
    scratch = turn.scratch
    line = reach(BIT[scratch.origin], STEPS[scratch.direction]) if scratch else 0
    return line | mask_of(turn.captured)
