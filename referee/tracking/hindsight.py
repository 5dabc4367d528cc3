"""What a new board shows about the one before it, and what that adds to an account's cost."""

from dataclasses import replace

from referee.judging.matching import carries_on
from referee.tracking import costs, foul_play, wanted
from referee.tracking.game import Game, RecordedTurn
from referee.tracking.habits import Habits
from referee.tracking.half_moves import cost_of_finishing, was_picking_up
from referee.tracking.hypothesis import Hypothesis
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
        habits = _with_half_move(habits, old, stance, old.game, is_timed=stance.sighting.live)
        paid += habits.cost(old.game) - old.habits.cost(old.game)
    return replace(old, paid=paid, misread=0.0, habits=habits)


def _leaving_stance(old: Hypothesis, sighting: Sighting, new: Hypothesis) -> Hypothesis:
    """`new`, with whatever `old` had left open settled: half a move, a clearing or a foul."""
    match old.stance:
        case WantedMade():
            return wanted.unless_spoilt(old, sighting, new)
        case Partway() as stance if isinstance(new.stance, Settled | Fouled | Outage):
            return new.paying(cost_of_finishing(old, stance, new.game))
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
        return _with_half_move(habits, old, stance, new.game, is_timed=is_timed)
    going_on = isinstance(new.stance, Partway) and new.stance.progress.number < old.game.next_number
    if is_timed and isinstance(stance, Settled) and (longer or going_on):
        return habits.with_stage(stood=stance.stood)
    if is_timed and isinstance(stance, Settled | Fouled) and not stance.stood:
        return replace(habits, brief_moves=habits.brief_moves + 1)
    return habits


def _with_half_move(
    habits: Habits, old: Hypothesis, stance: Partway, game: Game, *, is_timed: bool
) -> Habits:
    number = {stance.progress.number}
    if was_picking_up(old, stance, game):
        habits = replace(habits, picked_up=habits.picked_up | number)
    elif stance.progress.to_lift:
        habits = replace(habits, lifted_slowly=habits.lifted_slowly | number)
    return habits.with_stage(stood=stance.sighting.stood) if is_timed else habits


def _carried_on(old: Hypothesis, new: Hypothesis) -> RecordedTurn | None:
    """What the last move of `old` has grown into, if `new` takes it to have been half made."""
    last, later = old.last_turn, new.game.turns[len(old.game.turns) - 1 :]
    return later[0] if last and later and carries_on(later[0], last) else None
