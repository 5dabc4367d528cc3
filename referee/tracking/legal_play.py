"""Explaining a board by legal play: a move made, carried on, begun, taken back or unseen."""

from dataclasses import replace
from math import inf

from referee.judging.matching import (
    appeared,
    carries_on,
    continuations,
    fitting_scratches,
    fitting_turns,
    pushed_points,
    pushes_carrying_on,
)
from referee.judging.partway import Progress, begun, being_carried_on, being_relaid
from referee.judging.sequences import lead_ins
from referee.rules.board import Board
from referee.rules.moves import MoveKind
from referee.rules.points import BIT, Mask, in_one_line, mask_of
from referee.rules.position import Turn
from referee.tracking import costs
from referee.tracking.game import RecordedTurn
from referee.tracking.hypothesis import Hypotheses, Hypothesis
from referee.tracking.move_choice import least_for, of_choice
from referee.tracking.sighting import Sighting
from referee.tracking.stances import Partway, Settled

MOST_RECOVERED = 3
"""Moves in a row that can be worked out from the board that they left."""
_MOST_SERIES = 6000
"""Series of unseen moves that one search may weigh, which takes about half a second."""


class OutOfBudgetError(Exception):
    """A search was broken off, so it may have missed the true moves."""


def carried_on(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The last move was pushed further, or followed by a lift."""
    last, seen, accident = old.last_turn, sighting.board, old.game.accident
    if last is None:
        return
    # A stone that the push knocked stays where it lies while the move is carried on.
    knocked = mask_of(accident.points) if accident else 0
    if knocked:
        seen = seen.doubting(knocked).filled_from(last.after)
    if not in_one_line(pushed_points(last.after, seen, last.player)):
        return
    for turn in fitting_scratches(last.position, pushes_carrying_on(last), seen):
        if carries_on(turn, last):
            new = old.with_turn(turn, sighting)
            if accident:
                board = turn.after.doubting(knocked).filled_from(accident.board)
                game = new.game.with_accident(
                    board, accident.prisoners, uncertain=accident.uncertain
                )
                new = replace(new, game=game)
            if new.game.board.fits(sighting.board):
                yield new


def next_move(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    if not old.game.finished:
        for turn in fitting_turns(old.game.position, sighting.board):
            yield old.with_turn(turn, sighting)


def has_next_move(old: Hypothesis, sighting: Sighting) -> bool:
    return not old.game.finished and bool(fitting_turns(old.game.position, sighting.board))


def progress_shown(old: Hypothesis, seen: Board) -> Progress | None:
    game, last = old.game, old.last_turn
    if last and not game.accident and (progress := being_carried_on(last, seen)):
        return progress
    return None if game.finished else begun(game.position, seen)


def partway(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """A move has been begun, or has gone a step further without being complete."""
    game, seen, stance = old.game, sighting.board, old.stance
    progress, cost = progress_shown(old, seen), costs.PICKING_UP
    if isinstance(stance, Partway):
        was = stance.sighting.board
        if progress is None and stance.progress.to_push and _laid_down(game.board, was, seen):
            progress, cost = stance.progress, costs.RELAYING
        elif was.clashes(seen) & seen.occupied and not appeared(game.board, seen):
            cost += costs.GIVING_UP
        else:
            cost = costs.STAGE
    if progress is None and not game.finished and being_relaid(game.position, seen):
        progress = Progress(game.next_number, to_push=True)
        gone = game.board.clashes(seen)
        one_colour = not (gone & game.board.black and gone & game.board.white)
        cost = costs.RELAYING + one_colour * costs.ONE_COLOUR_RELAID
        if isinstance(stance, Partway):
            # What was paid for the stones that were picked up first counts towards it.
            relaying = progress_shown(old, stance.sighting.board) is None
            cost = costs.STAGE + (0 if relaying else cost - costs.PICKING_UP)
    if progress:
        yield in_progress(old, sighting, progress, cost)


def in_progress(old: Hypothesis, seen: Sighting, progress: Progress, cost: float) -> Hypothesis:
    cost += costs.CAUGHT_PARTWAY * seen.after_outage
    return old.taking(Partway(seen, progress)).paying(cost)


def one_move(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The next move, whole or begun, after something that no board showed."""
    if old.game.board.fits(sighting.board):
        return  # Only doubtful points could hide a further move, which is for `hidden_changes`.
    believable = old.made and old.last_turn and not old.last_turn.uncertain
    for new in next_move(old, sighting):
        yield replace(new, grace=new.grace + costs.BORNE_OUT) if believable else new
    if not old.game.finished and (progress := begun(old.game.position, sighting.board)):
        yield in_progress(old, sighting, progress, costs.PICKING_UP)


def at_most_one_move(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The game's own board, or else the next move with that board never seen."""
    if old.game.board.fits(sighting.board):
        game, last = old.game, old.last_turn
        if last and last.unseen and last.kind is not MoveKind.RULING and not game.accident:
            game = game.with_turn(RecordedTurn.of(last, last.seen_before, sighting.ref))
        yield replace(old, game=game, seen=sighting.ref)
    else:
        yield from one_move(old.paying(costs.UNSEEN_TOO), sighting)


def several_moves(old: Hypothesis, sighting: Sighting, count: int, ceiling: float) -> Hypotheses:
    """Each series of `count` moves that costs less than `ceiling`. Raises OutOfBudgetError."""
    game, seen = old.game, sighting.board
    if game.finished:
        return
    old = old.paying(old.cost_of_missing(sighting) + costs.UNSEEN_TOO * (count - 2))
    styles = [old.style(game.next_number + later % 2) for later in range(count + 1)]
    if old.paid + least_for(game.position, seen, count, styles) > ceiling:
        return
    # If stones have only gone, the lines do not narrow down three pushes, and trying all is too
    # slow. So each must start from a point that is now empty, and itself look nearly like a lift.
    only_gone = count > 2 and not appeared(game.board, seen)
    weighed = 0

    def affordable(made: tuple[Turn, ...]) -> bool:
        nonlocal weighed
        if only_gone and not _like_a_lift(made[-1], seen):
            return False
        rest = least_for(made[-1].next_position, seen, count - len(made), styles[len(made) :])
        if old.paid + sum(map(of_choice, made, styles)) + rest > ceiling:
            return False
        if (weighed := weighed + 1) > _MOST_SERIES:
            raise OutOfBudgetError
        return True

    for made in lead_ins(game.position, seen, count - 1, affordable):
        position = made[-1].next_position
        if fitting_turns(position, seen) or (count == 2 and begun(position, seen)):
            between = old
            for turn in made:
                between = between.with_turn(turn, None)
            # With so much unseen, a longer series than can be tried may give the same boards.
            if count == MOST_RECOVERED and game.lately_unseen:
                between = between.guessing()
            for new in one_move(between, sighting):
                yield replace(new, made=new.made + len(made))


def _like_a_lift(turn: Turn, seen: Board) -> bool:
    if turn.scratch is None:
        return True
    vacated = BIT[turn.scratch.origin] & seen.empty
    return bool(vacated) and appeared(turn.after, seen).bit_count() <= 1


def recovered(old: Hypothesis, sighting: Sighting, count: int) -> list[Hypothesis]:
    """The series of exactly `count` whole moves that lead to the board, if they can be found."""
    if count > MOST_RECOVERED:
        return []
    try:
        found = several_moves(old, sighting, count, inf) if count > 1 else next_move(old, sighting)
        return [each for each in found if isinstance(each.stance, Settled)]
    except OutOfBudgetError:
        return []


def taken_back(old: Hypothesis) -> Hypotheses:
    """Without the last move, or the last two."""
    if old.last_turn:
        yield (earlier := old.withdrawn().paying(costs.TAKING_BACK))
        if earlier.last_turn and not old.game.finished:
            yield earlier.withdrawn().paying(costs.TAKING_BACK_ANOTHER)


def carried_on_unseen(old: Hypothesis) -> Hypotheses:
    """With the last move pushed further or followed by a lift, before paying for missing it."""
    last = old.last_turn
    if last and not old.last_turn_is_known and not old.game.accident:
        for turn in continuations(last):
            yield old.with_turn(turn, None)


def hidden_changes(old: Hypothesis, doubt: Mask) -> Hypotheses:
    """With a lift or a whole move made under doubtful points, so that no sure point changed."""
    if doubt and isinstance(old.stance, Settled | Partway):
        blurred = Sighting(old.on_table.doubting(doubt), old.seen)
        if not old.last_turn_is_known:
            yield from carried_on(old, blurred)
        for turn in () if old.game.finished else fitting_turns(old.game.position, blurred.board):
            yield old.with_turn(turn, None)


def _laid_down(board: Board, emptied: Board, seen: Board) -> bool:
    """Whether some of a line that was picked up from `board` has been put down again."""
    short = seen.occupied.bit_count() < board.occupied.bit_count()
    added = emptied.clashes(seen)
    return short and not added & emptied.occupied and in_one_line(added | board.clashes(emptied))
