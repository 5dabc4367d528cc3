"""The ways in which a hypothesis can explain one more board, likeliest first."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, islice

from referee.judging.fouls import carried_on_foul, name_foul
from referee.judging.matching import carries_on, throws_away
from referee.rules.moves import FoulReason, MoveKind
from referee.rules.points import BIT, Mask, mask_of
from referee.rules.position import Turn
from referee.rules.pushes import STEPS, reach
from referee.tracking import costs, legal_play, mishaps
from referee.tracking.endings import disturbed
from referee.tracking.game import RecordedTurn, Violation
from referee.tracking.hypothesis import Hypotheses, Hypothesis, Sighting, Stance

_Step = Callable[[Hypothesis, Sighting], Hypotheses]


@dataclass(frozen=True, slots=True)
class Transition:
    least_cost: float
    """No result costs less, so the search can put it off while cheaper ones explain the board."""
    step: _Step | int
    """What led to the board: a function, or a number of legal moves."""
    before: Callable[[Hypothesis, Sighting], Hypotheses] | None = None
    """What happened first, with no board to show it."""

    @property
    def work(self) -> int:
        """Roughly the milliseconds that it takes."""
        return {2: 5, 3: 40}[self.step] if isinstance(self.step, int) else 1

    def follow(self, old: Hypothesis, sighting: Sighting, ceiling: float) -> Hypotheses:
        """The hypotheses that result. Some above `ceiling` are left out. Raises OutOfBudget."""
        if old.misread:
            old = replace(old, misread=0.0)
        for start in self.before(old, sighting) if self.before else (old,):
            if isinstance(self.step, int):
                results = legal_play.several_moves(start, sighting, self.step, ceiling)
            else:
                results = self.step(start, sighting)
            yield from (_changing_course(old, new) for new in results)


def open_transitions(old: Hypothesis, sighting: Sighting) -> tuple[Transition, ...]:
    """At least one of these explains the board."""
    if old.stance is Stance.SEALED:
        return _WHEN_SEALED
    if old.stance is Stance.CLOSED and old.game.finished and old.stood:
        return _WHEN_FINAL
    if old.game.board.fits(sighting.board):
        return _WHEN_UNCHANGED
    if old.stance is Stance.WAITING:
        entered = old.last_turn is not None and old.last_turn.confirmed
        return _WHEN_WAITING if entered else _WHEN_WAITING[:1]
    transitions = _after_a_change(old.cost_of_missing(sighting))
    if mishaps.against_chosen_gaps(old.game, sighting.board):
        # With no knock and no unseen move to explain it away, it is a foul that asks for the rule.
        return tuple(each for each in transitions if each.step not in (mishaps.knocked, 2, 3))
    return transitions


def _unchanged(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    if old.stance is Stance.SETTLED:
        yield replace(old, stood=True) if sighting.stood else old
        return
    restored = old.without_foul() if mishaps.was_like_a_move(old) else old
    yield replace(old.settled(replace(restored.game, stopped=False)), seen=sighting.ref)
    if old.progress and sighting.board.unknown:
        # Doubtful points can make the end of a move in progress look like no change at all.
        yield from legal_play.next_move(old, sighting)


def _staying(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The odd board is still there, or a foul is partly put right."""
    seen = sighting.board
    if old.odd is None:
        return
    if old.odd.board.fits(seen):
        if old.foul:
            yield from mishaps.still_fouled(old, sighting, 0)
        else:
            yield replace(old, odd=sighting, stood=old.stood or sighting.stood)
    elif old.foul and old.called:
        touched, amiss = seen.clashes(old.odd.board), seen.clashes(old.game.board)
        fumbled = not touched & amiss & ~mask_of(old.foul.points)
        legal = chain(legal_play.carried_on(old, sighting), legal_play.next_move(old, sighting))
        if fumbled and not any(legal):
            cost = costs.FOUL if touched & amiss else costs.PICKING_UP
            yield from mishaps.still_fouled(old, sighting, cost)


def _ordinary(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    for step in (
        _staying,
        legal_play.carried_on,
        legal_play.next_move,
        legal_play.partway,
        mishaps.nudged,
    ):
        yield from step(old, sighting)
    yield from mishaps.dropped(old, sighting)
    if old.game.finished or old.stance is Stance.CLOSED:
        yield from disturbed(old, sighting)


def _after_the_game(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    shown = old.odd.board if old.odd else old.game.board
    yield from [old] if shown.fits(sighting.board) else disturbed(old, sighting)


def _stopping(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    if not (old.game.finished or old.stance is Stance.CLOSED):
        yield from disturbed(old, sighting)


def _ignoring(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    cost = costs.of_unexplained(old.game.board.clashes(sighting.board))
    yield replace(old.paying(cost), made=0)


def _misread(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    if not sighting.stood:
        shown = old.odd.board if old.odd else old.game.board
        cost = costs.of_misreading(shown.clashes(sighting.board))
        yield replace(old.paying(cost), misread=cost, made=0)


def _taken_back(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    return legal_play.taken_back(old)


def _last_taken_back(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    return (each.paying(costs.UNSEEN_TOO) for each in islice(legal_play.taken_back(old), 1))


def _replayed(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """Once the result is final, the last move can be put back, but no longer carried on."""
    for earlier in legal_play.taken_back(old):
        for new in legal_play.at_most_one_move(earlier, sighting):
            last, was = new.last_turn, old.last_turn
            if not (new.progress or (last and was and carries_on(last, was))):
                yield new


def _put_back(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    return mishaps.put_back(old)


def _other_rules(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """Other house rules are tried only for a board that no move gives under these."""
    if not any(legal_play.next_move(old, sighting)):
        yield from mishaps.under_other_rules(old)


def _other_rules_carrying_on(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    yield from legal_play.carried_on(old, sighting)
    yield from legal_play.one_move(old, sighting)


def _carried_on(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    cost = old.cost_of_missing(sighting)
    return (each.paying(cost) for each in legal_play.carried_on_unseen(old))


def _hidden(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    return legal_play.hidden_changes(old, sighting.unwatched)


_MOVE = costs.CHEAPEST_MOVE
_REPLACING = costs.TAKING_BACK + costs.UNSEEN_TOO

_WHEN_SEALED = (Transition(0, _after_the_game),)
_WHEN_FINAL = (*_WHEN_SEALED, Transition(costs.TAKING_BACK, _replayed))
_WHEN_UNCHANGED = (Transition(0, _unchanged),)
_WHEN_WAITING = (
    Transition(0, _ignoring),
    Transition(_MOVE, legal_play.next_move),
    Transition(costs.UNSEEN + 2 * _MOVE, 2),
    Transition(costs.UNSEEN + costs.UNSEEN_TOO + 3 * _MOVE, 3),
)


@cache
def _after_a_change(unseen: float) -> tuple[Transition, ...]:
    """`unseen` is the cost of missing a move."""
    two_moves = unseen + 2 * _MOVE
    three_moves = two_moves + costs.UNSEEN_TOO + _MOVE
    transitions = [
        Transition(0, _ordinary),
        Transition(costs.PUTTING_BACK, legal_play.at_most_one_move, _put_back),
        Transition(_MOVE, legal_play.one_move, _hidden),
        Transition(costs.TAKING_BACK, legal_play.at_most_one_move, _taken_back),
        Transition(costs.OTHER_GAPS + costs.STAGE, _other_rules_carrying_on, _other_rules),
        Transition(2 * costs.MISREAD_POINT, _misread),
        Transition(unseen + costs.STAGE, legal_play.one_move, _carried_on),
        Transition(costs.OVERDOING, mishaps.overdone),
        Transition(costs.FOUL, mishaps.fouled),
        Transition(costs.KNOCK + costs.STAGE, mishaps.knocked),
        Transition(costs.STOPPING + _MOVE, _stopping),
        Transition(two_moves, 2),
        Transition(two_moves + _MOVE, 2, _hidden),
        Transition(two_moves + costs.STAGE, 2, _carried_on),
        Transition(two_moves + costs.OTHER_GAPS, 2, _other_rules),
        Transition(two_moves + _REPLACING, 2, _last_taken_back),
        Transition(costs.OTHER_GAPS + costs.KNOCK + _MOVE, mishaps.knocked, _other_rules),
        Transition(three_moves, 3),
        Transition(three_moves + costs.OTHER_GAPS, 3, _other_rules),
    ]
    return tuple(sorted(transitions, key=lambda transition: transition.least_cost))


def _changing_course(old: Hypothesis, new: Hypothesis) -> Hypothesis:
    """Adjust `new` for what `old` left open: a lost stone, half a move, a clearing or a foul."""
    if new.misread:
        return new
    if new.game.next_number > old.game.next_number and mishaps.has_just_dropped_from_edge(old):
        return new.paying(costs.DROPPED_FROM_EDGE - costs.DROPPED)
    if _answers_a_throw_away_at_once(old, new):
        return new.paying(costs.HASTE)
    if old.stance is Stance.PARTWAY and new.stance in (Stance.SETTLED, Stance.FOUL):
        return new.paying(-legal_play.deposit(old) if _completes(old, new) else costs.GIVING_UP)
    if old.stance is Stance.CLOSED and new.stance is not Stance.CLOSED and not old.game.finished:
        return replace(new.paying(costs.PUTTING_BACK), game=replace(new.game, stopped=False))
    return _with_hindsight(old, new) if old.called and new.foul is None else new


def _answers_a_throw_away_at_once(old: Hypothesis, new: Hypothesis) -> bool:
    last, made = old.last_turn, _just_made(new)
    if old.stood or old.stance is not Stance.SETTLED or not (last and made and throws_away(last)):
        return False
    return made[0].number > last.number and not last.before.clashes(last.after) & ~_touched(made[0])


def _completes(old: Hypothesis, new: Hypothesis) -> bool:
    """Whether the move that was in progress has accounted for the stones picked up."""
    if not (old.odd and old.progress):
        return False
    made = (turn for turn in _just_made(new) if turn.number == old.progress.number)
    return any(not old.game.board.clashes(old.odd.board) & ~_touched(turn) for turn in made)


def _just_made(new: Hypothesis) -> tuple[RecordedTurn, ...]:
    return new.game.turns[len(new.game.turns) - new.made :]


def _touched(turn: Turn) -> Mask:
    scratch = turn.scratch
    line = reach(BIT[scratch.origin], STEPS[scratch.direction]) if scratch else 0
    return line | mask_of(turn.captured)


def _with_hindsight(old: Hypothesis, new: Hypothesis) -> Hypothesis:
    """The move that ends a foul can show that the foul was something else."""
    made, game = _just_made(new), new.game
    if not (old.foul and old.odd and made) or made[0].kind is MoveKind.RULING:
        return new
    first, seen, earlier = made[0], old.odd.board, old.game.violations[:-1]
    if len(made) > 1 and first.after.clashes(seen).bit_count() == 1:
        # The opponent played on from the legal move, so the camera had one point wrong.
        return replace(new, game=replace(game, violations=earlier))
    if old.foul.reason is FoulReason.UNEXPLAINED and len(made) == 1 and not game.finished:
        # The move had been made unseen, and the foul came after it.
        foul = carried_on_foul(first, seen) or name_foul(first.next_position, seen)
        if foul.like_a_move:
            violation = Violation(foul.number, foul.reason, foul.points, old.odd.ref)
            return replace(new, game=replace(game, violations=(*earlier, violation)))
    return new
