"""The ways in which a hypothesis can explain one more board."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from referee.judging.fouls import Foul, carried_on_foul, name_foul
from referee.judging.matching import (
    carries_on,
    continuations,
    first_of_two,
    fitting_scratches,
    fitting_turns,
    pushes_carrying_on,
)
from referee.judging.partway import Progress, begun, being_carried_on
from referee.rules.board import Board
from referee.rules.moves import FoulReason, MoveKind
from referee.rules.points import BIT, Mask, mask_of
from referee.rules.position import Turn
from referee.rules.pushes import STEPS, reach
from referee.tracking import costs
from referee.tracking.game import RecordedTurn, Violation
from referee.tracking.hypothesis import Hypothesis, Sighting, Stance

Hypotheses = Iterator[Hypothesis]


def carried_on(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    if last := old.last_turn:
        for turn in fitting_scratches(last.position, pushes_carrying_on(last), sighting.board):
            if carries_on(turn, last):
                yield old.with_turn(turn, sighting)


def next_move(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    game = old.game
    if game.finished:
        return
    turns = list(fitting_turns(game.position, sighting.board))
    # When only a doubtful point tells two scores apart, neither may be dropped as unlikely.
    in_doubt = len({turn.prisoners for turn in turns}) > 1
    for turn in turns:
        new = old.with_turn(turn, sighting)
        yield replace(new, owed=0.0) if in_doubt else new


def partway(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    if progress := progress_shown(old, sighting.board):
        yield _begun(old, sighting, progress, _cost_of_stage(old, sighting.board))


def progress_shown(old: Hypothesis, seen: Board) -> Progress | None:
    game, last = old.game, old.last_turn
    if last and (progress := being_carried_on(last, seen)):
        return progress
    return None if game.finished else begun(game.position, seen)


def taken_back(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The board before the last move or the last two, or another result of either."""
    if not _may_take_back(old):
        return
    earlier = old.withdrawn().paying(costs.TAKING_BACK)
    yield from _resuming(earlier, sighting)
    if earlier.game.turns:
        yield from _resuming(earlier.withdrawn().paying(costs.TAKING_BACK_ANOTHER), sighting)


def hidden_changes(old: Hypothesis, doubt: Mask) -> Hypotheses:
    """The lifts and moves that could have been made without any sure point changing."""
    if old.stance is Stance.SETTLED and doubt:
        blurred = Sighting(old.game.board.doubting(doubt), old.seen)
        if old.last_turn and not old.last_turn.confirmed:
            yield from carried_on(old, blurred)
        yield from next_move(old, blurred)


def carried_on_unseen(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The last move was carried on and the next one made, with no still photo between."""
    if old.last_turn and not old.game.finished:
        for turn in continuations(old.last_turn):
            yield from _after_unseen(old.with_turn(turn, None), sighting, costs.UNSEEN_CARRYING_ON)


def two_moves(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    game, seen = old.game, sighting.board
    if game.finished:
        return
    cost = costs.UNSEEN_MOVE + (costs.MIMICRY if _last_mover_went_on(old, seen) else 0)
    for turn in first_of_two(game.position, seen):
        yield from _after_unseen(old.with_turn(turn, None), sighting, cost)


def misread_as_a_move(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The last board had one point wrong, which made it look like another legal move."""
    if old.last_turn and old.stance is Stance.SETTLED and _may_take_back(old):
        number = old.last_turn.number
        for new in two_moves(old.withdrawn().paying(costs.TAKING_BACK), sighting):
            if new.game.turn(number).after.clashes(old.game.board).bit_count() == 1:
                yield new


def played_on_from_foul(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    if old.foul and not old.rearranging and not old.foul.result.fits(sighting.board):
        for new in one_move_on(old.ruled(old.foul), sighting):
            yield replace(new.paying(costs.LETTING_STAND), made=new.made + 1)


def fouled(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """Some foul always fits, unless the game is over."""
    cost = 0.0
    for foul in fouls_shown(old, sighting.board):
        cost = max(_cost_of(foul, old.game.board), cost + costs.NOT_CARRYING_ON)
        if old.foul and old.called and _same_trouble(old.foul, foul):
            yield still_foul(old, old.foul, sighting).paying(cost)
            continue
        new = replace(
            old.settled().paying(cost),
            stance=Stance.FOUL,
            odd=sighting,
            foul=foul,
            stood=False,
        )
        yield new.having_stood() if sighting.stood else new


def fouls_shown(old: Hypothesis, seen: Board) -> Iterator[Foul]:
    """The foul that carries on the last move, if one does, and then the next move's."""
    game, last = old.game, old.last_turn
    carried = carried_on_foul(last, seen) if last else None
    if carried and (carried.like_a_move or not game.finished):
        yield carried
    if not game.finished:
        yield name_foul(game.position, seen)


def still_foul(old: Hypothesis, foul: Foul, sighting: Sighting) -> Hypothesis:
    """The same foul, though the stones have changed."""
    result = sighting.board.filled_from(foul.result)
    new = replace(old, odd=sighting, foul=replace(foul, result=result))
    return new.having_stood() if sighting.stood else new


def _cost_of_stage(old: Hypothesis, seen: Board) -> float:
    if not (old.progress and old.odd):
        return costs.BEGINNING
    pushed = old.game.board.clashes(seen) & seen.occupied
    put_back = old.odd.board.clashes(seen) & seen.occupied
    return costs.GIVING_UP + costs.BEGINNING if put_back and not pushed else costs.GOING_ON


def _cost_of(foul: Foul, board: Board) -> float:
    if foul.reason is FoulReason.UNEXPLAINED:
        return costs.UNEXPLAINED
    only_missing = not board.clashes(foul.result) & foul.result.occupied
    if not foul.like_a_move or (only_missing and foul.reason is FoulReason.NOT_STRAIGHT):
        return costs.STRAY_LIFT
    return costs.WRONG_PLAYER if foul.reason is FoulReason.WRONG_PLAYER else costs.FOUL


def _last_mover_went_on(old: Hypothesis, seen: Board) -> bool:
    """Whether the player who moved last could have left `seen` alone, by a foul."""
    game, last = old.game, old.last_turn
    if last is None:
        return False
    overdone = carried_on_foul(last, seen)
    again = fitting_turns(replace(game.position, number=last.number), seen)
    return (overdone is not None and overdone.like_a_move) or any(again)


def _same_trouble(standing: Foul, foul: Foul) -> bool:
    """Fumbling with the stones after a foul is not another foul."""
    same = (standing.number, standing.reason) == (foul.number, foul.reason)
    return same or not foul.like_a_move


def _may_take_back(old: Hypothesis) -> bool:
    # Once the last move has stood, a change that is no continuation ends the game instead.
    if old.game.finished:
        return old.stance is Stance.SETTLED and not old.stood
    return old.last_turn is not None


def _resuming(earlier: Hypothesis, sighting: Sighting) -> Hypotheses:
    if earlier.game.board.fits(sighting.board):
        yield replace(earlier, seen=sighting.ref)
    else:
        yield from one_move_on(earlier, sighting)


def _after_unseen(between: Hypothesis, sighting: Sighting, cost: float) -> Hypotheses:
    for new in one_move_on(between, sighting):
        yield replace(new.paying(cost), made=new.made + 1, owed=new.owed + costs.UNSEEN_LATER)


def one_move_on(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The next move, whole or begun."""
    yield from next_move(old, sighting)
    game = old.game
    if not game.finished:
        progress = begun(game.position, sighting.board)
        if progress:
            yield _begun(old, sighting, progress, costs.BEGINNING)


def _begun(old: Hypothesis, sighting: Sighting, progress: Progress, cost: float) -> Hypothesis:
    return replace(
        old.settled().paying(cost), stance=Stance.PARTWAY, odd=sighting, progress=progress
    )


_A_HANDFUL = 8
"""Points. A larger change is neither a move nor a passing misreading, so it is believed at once."""


def disturbed(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The game is over, and the stones are being cleared away or played with."""
    game, seen = old.game, sighting.board
    closed = old.stance is Stance.CLOSED
    if not game.finished or (not (closed and old.stood) and _goes_on(old, sighting)):
        return
    previous = old.odd.board if closed and old.odd else game.board
    changed = previous.clashes(seen)
    stones_appeared = changed & seen.occupied
    if stones_appeared or (not closed and any(fouls_shown(old, seen))):
        cost = costs.MEDDLING
    else:
        cost = costs.CLEARING if not closed or 0 < changed.bit_count() <= _A_HANDFUL else 0
    stood = sighting.stood or game.board.clashes(seen).bit_count() > _A_HANDFUL
    new = _closed(
        _broken_off(old).settled().paying(cost), sighting, stood or (closed and old.stood)
    )

    # The result stands, but if the last move seems to have been taken back it is not certain.
    last = old.last_turn
    yield new.with_last_turn_uncertain() if last and last.before.fits(seen) else new
    if last and stones_appeared:
        for other in next_move(new.withdrawn(), sighting):
            if other.game.finished:
                yield _closed(other.settled(), sighting, new.stood)


def at_the_end(old: Hypothesis, doubt: Mask) -> Hypotheses:
    """`old` when no further board will come, and whatever the doubtful points may hide."""
    unexplained = old.foul is not None and old.foul.reason is FoulReason.UNEXPLAINED
    yield _weighed(without_clearing(_broken_off(old)), costs.LEFT_PARTWAY * unexplained)
    for new in hidden_changes(old, doubt):
        if new.game.next_number == old.game.next_number:
            yield _weighed(new, costs.HIDDEN)
        elif new.game.finished:
            # The players have stopped, which is reason enough to think that they had finished.
            yield replace(
                new, cost=old.cost + old.owed_unseen + costs.of_choice(new.game.turns[-1])
            )


def _broken_off(old: Hypothesis) -> Hypothesis:
    """A move in progress was never finished. If it was half a lift, its score is in doubt."""
    if old.progress is None:
        return old
    half_lifted = old.progress.to_lift and old.progress.number < old.game.next_number
    return (old.with_last_turn_uncertain() if half_lifted else old).paying(costs.LEFT_PARTWAY)


def _weighed(old: Hypothesis, cost: float) -> Hypothesis:
    unfinished = 0 if old.game.finished else costs.LEFT_UNFINISHED
    return replace(old.paying(cost + old.owed_unseen + unfinished), owed=0.0)


def without_clearing(old: Hypothesis) -> Hypothesis:
    """A group lifted after the last move, and not put back, was the start of the clearing."""
    if old.foul and old.foul.reason is not FoulReason.TOO_FAR and old.game.finished:
        return old.without_foul()
    return old


def sealed(old: Hypothesis) -> Hypothesis:
    return Hypothesis(old.game, old.cost, Stance.SEALED, made=old.made, seen=old.seen)


def _goes_on(old: Hypothesis, sighting: Sighting) -> bool:
    return any(carried_on(old, sighting)) or progress_shown(old, sighting.board) is not None


def _closed(old: Hypothesis, sighting: Sighting, stood: bool) -> Hypothesis:
    return replace(old, stance=Stance.CLOSED, odd=sighting, stood=stood)


@dataclass(frozen=True, slots=True)
class Transition:
    least_cost: float
    """The search postpones the step until it would consider something this unlikely."""
    step: Callable[[Hypothesis, Sighting], Hypotheses]


def open_transitions(old: Hypothesis, sighting: Sighting) -> tuple[Transition, ...]:
    """At least one of these ways explains the board."""
    if old.stance is Stance.SEALED:
        return (Transition(0, _ignored),)
    if old.stance is Stance.CLOSED and old.stood:
        return (Transition(0, disturbed),)
    if old.game.board.fits(sighting.board):
        # Doubtful points can make the end of a move in progress look like no change at all.
        hiding = old.progress and sighting.board.unknown
        return (Transition(0, _unchanged), *((Transition(0, next_move),) if hiding else ()))
    if old.stance is Stance.WAITING:
        return (Transition(0, _ignored),)
    return _AFTER_A_CHANGE


def follow_transition(way: Transition, old: Hypothesis, sighting: Sighting) -> Hypotheses:
    for new in way.step(old, sighting):
        if new.stance is Stance.SETTLED and old.stance is Stance.PARTWAY:
            yield new if _completes(old, new) else new.paying(costs.GIVING_UP)
        elif new.foul is None and old.called:
            yield _with_hindsight(old, new)
        else:
            yield new


def _ignored(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    yield old if old.game.board.fits(sighting.board) else replace(old, made=0)


def _unchanged(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    yield old if old.stance is Stance.SETTLED else replace(old.settled(), seen=sighting.ref)


def _lingering(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """A foul is still there, or is partly put right."""
    if old.foul and old.odd:
        seen = sighting.board
        new_trouble = seen.clashes(old.odd.board) & seen.clashes(old.game.board)
        partly_undone = old.called and not new_trouble and not _is_legal(old, sighting)
        if old.odd.board.fits(seen) or partly_undone:
            yield still_foul(old, old.foul, sighting).paying(costs.GOING_ON)


def _is_legal(old: Hypothesis, sighting: Sighting) -> bool:
    return any(carried_on(old, sighting)) or any(next_move(old, sighting))


def _after_hidden_change(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    for between in hidden_changes(old.paying(costs.HIDDEN), sighting.unwatched):
        yield from one_move_on(between, sighting)
        unseen_ending = between.game.finished and not old.game.finished
        yield from disturbed(
            between.with_last_turn_uncertain() if unseen_ending else between, sighting
        )


_AFTER_A_CHANGE = (
    Transition(0, _lingering),
    Transition(0, carried_on),
    Transition(0, next_move),
    Transition(0, partway),
    Transition(0, disturbed),
    Transition(costs.HIDDEN, _after_hidden_change),
    Transition(costs.TAKING_BACK, taken_back),
    Transition(costs.LETTING_STAND, played_on_from_foul),
    Transition(costs.UNSEEN_CARRYING_ON, carried_on_unseen),
    Transition(costs.UNSEEN_MOVE, two_moves),
    Transition(costs.FOUL, fouled),
    Transition(costs.TAKING_BACK + costs.UNSEEN_MOVE, misread_as_a_move),
)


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
    first, seen, earlier = made[0], old.odd.board, game.violations[:-1]
    if len(made) > 1 and first.after.clashes(seen).bit_count() == 1:
        # The opponent played on from the legal move, so the camera had one point wrong.
        return replace(new, game=replace(game, violations=earlier))
    if old.foul.reason is FoulReason.UNEXPLAINED and len(made) == 1 and not game.finished:
        # The move had been made unseen, and the foul came after it.
        foul = carried_on_foul(first, seen)
        foul = foul or name_foul(first.next_position, seen)
        if foul.like_a_move:
            violation = Violation(foul.number, foul.reason, foul.points, old.odd.ref)
            return replace(new, game=replace(game, violations=(*earlier, violation)))
    return new
