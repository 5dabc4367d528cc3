"""Explaining a board by a foul, and what the foul was if the players go on from it."""

from dataclasses import replace
from itertools import chain

from referee.judging.fouls import Foul, carried_on_foul, name_foul
from referee.judging.matching import fitting_turns, is_one_slide
from referee.judging.partway import begun
from referee.rules.board import Board, joined
from referee.rules.house_rules import FIRST_CAPTURE_MOVE, LAST_MOVE
from referee.rules.moves import NO_PRISONERS, FoulReason, MoveKind, Ruling
from referee.rules.opening import FILLED
from referee.rules.points import EDGE, beside, mask_of
from referee.rules.position import Position
from referee.tracking import costs
from referee.tracking.game import Note, NoteCode, Violation
from referee.tracking.half_moves import leads_to
from referee.tracking.hypothesis import Hypotheses, Hypothesis
from referee.tracking.legal_play import (
    carried_on,
    has_next_move,
    hidden_changes,
    in_progress,
    next_move,
)
from referee.tracking.sighting import Sighting
from referee.tracking.stances import Fouled, Settled

_BAD_PUSHES = (FoulReason.TOO_FAR, FoulReason.NOT_STRAIGHT, FoulReason.UNEXPLAINED)


def overdone(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The last move was taken too far: a fourth point, or a wrongful lift."""
    game, last, seen = old.game, old.last_turn, sighting.board
    foul = carried_on_foul(last, seen) if last and not game.accident else None
    if foul and foul.like_a_move:
        yield from _in_foul(old, sighting, foul, costs.OVERDOING)
    elif foul and not game.finished:
        # A diagonal push can leave the same board as a stray lift, and the rules name it first.
        if name_foul(game.position, seen).reason is FoulReason.NOT_STRAIGHT:
            return
        cost = costs.STRAY_LIFT_BY_PUSHER(game.board.clashes(seen))
        yield from _in_foul(old, sighting, foul, _capped_for_a_group(foul, cost))


def fouled(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The next move was a foul. Some foul fits any board but a take-back, until the game ends."""
    position, seen, last = old.game.position, sighting.board, old.last_turn
    if old.game.finished or (last and last.before.fits(seen)):
        return
    foul = name_foul(position, seen)
    # A second move in a row may be named for something else that it looks like.
    if foul.reason is not FoulReason.WRONG_PLAYER and (second := _second_move(position, seen)):
        if position.number == FIRST_CAPTURE_MOVE - 1:
            foul = second
        else:
            yield from _in_foul(old, sighting, second, _cost_of(second) + costs.SECOND_READING)
    # The wrong colour at move 1 means `first=white`, unless the players chose who starts.
    if (
        foul.reason is FoulReason.WRONG_PLAYER
        and foul.number == 1
        and "first" not in old.game.chosen
    ):
        return
    # Nobody is blamed for a push that looks just like a legal one.
    pushed = foul.reason in _BAD_PUSHES or foul.scratch is not None
    if pushed and foul.reason is not FoulReason.WRONG_PLAYER and fitting_turns(position, seen):
        return
    yield from _in_foul(old, sighting, foul, _cost_of(foul))


def staying(old: Hypothesis, stance: Fouled, sighting: Sighting) -> Hypotheses:
    """The foul is still on the table, or is partly put right."""
    seen = sighting.board
    if stance.sighting.board.fits(seen):
        yield from _still_fouled(old, stance, sighting, 0)
    elif old.called:
        touched, amiss = seen.clashes(stance.sighting.board), seen.clashes(old.game.board)
        fumbled = not touched & amiss & ~mask_of(stance.foul.points)
        if fumbled and not any(chain(carried_on(old, sighting), next_move(old, sighting))):
            cost = costs.FOUL if touched & amiss else costs.MENDING_A_FOUL
            yield from _still_fouled(old, stance, sighting, cost)


def put_right(old: Hypothesis) -> Hypothesis:
    """With the stones back. The foul stays in the record, unless it may as well have been none."""
    odd = old.odd
    innocent = odd is not None and (
        has_next_move(old, odd)
        or is_one_slide(old.game.board, odd.board)
        or (odd.live and _like_a_dropped_stone(old, odd.board))
    )
    return old.without_foul() if innocent else old.settled()


def with_hindsight(old: Hypothesis, stance: Fouled, new: Hypothesis) -> Hypothesis:
    """The move that ends a foul can show that the foul was something else."""
    game, made = new.game, new.game.turns[len(new.game.turns) - new.made :]
    if not made or made[0].kind is MoveKind.RULING:
        return new
    first, seen, earlier = made[0], stance.sighting.board, old.game.violations[:-1]
    # If the opponent played on from a legal move one point away, the camera had that point wrong.
    misread = len(made) > 1 and first.after.clashes(seen).bit_count() == 1
    if misread or leads_to(old, seen, first):
        return replace(new, game=replace(game, violations=earlier))
    if stance.foul.reason is FoulReason.UNEXPLAINED and len(made) == 1 and not game.finished:
        # The move had been made unseen, and the foul came after it.
        foul = carried_on_foul(first, seen) or name_foul(first.next_position, seen)
        if foul.like_a_move:
            violation = Violation(foul.number, foul.reason, foul.points, stance.sighting.ref)
            return replace(new, game=replace(game, violations=(*earlier, violation)))
    return new


def moved_twice(old: Hypothesis, stance: Fouled) -> Hypotheses:
    """With the other player's turn lost, and the foul as the mover's next move."""
    game, foul = old.having_stood().game, stance.foul
    if foul.reason is FoulReason.WRONG_PLAYER and foul.number < LAST_MOVE:
        # It is paid for as a lost turn and a legal move, in place of a foul.
        skipped = _with_turn_lost(old.settled(game), stance.sighting).paying(-costs.FOUL)
        for new in next_move(skipped, stance.sighting):
            yield replace(new, made=2, grace=0.0)


def begun_twice(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The player who has just moved has begun to move again. Nobody stops to photograph that."""
    game = old.game
    if not (sighting.live and isinstance(old.stance, Settled) and 1 < game.next_number < LAST_MOVE):
        return
    if progress := begun(replace(game.position, number=game.next_number + 1), sighting.board):
        points = game.board.differences(sighting.board)
        foul = Violation(game.next_number, FoulReason.WRONG_PLAYER, points, sighting.ref)
        fouled = old.settled(replace(game, violations=(*game.violations, foul)))
        yield in_progress(_with_turn_lost(fouled, sighting), sighting, progress, costs.PICKING_UP)


def _with_turn_lost(old: Hypothesis, sighting: Sighting) -> Hypothesis:
    # Just after moves that nobody saw, the lost turn may have been one more of them.
    game = old.game.marked(old.game.lately_unseen, uncertain=True)
    lost = game.play(Ruling(game.board, NO_PRISONERS)).turns[-1]
    hidden = any(hidden_changes(old, sighting.unwatched))
    lost = replace(lost, lost=True, uncertain=hidden, seen_before=old.seen, seen_after=old.seen)
    return old.settled(game.with_turn(lost)).paying(costs.MOVING_TWICE)


def _played_on(old: Hypothesis, stance: Fouled) -> Hypotheses:
    """What the standing foul was, if the players go on from the board as it lies."""
    foul, game = stance.foul, old.game
    if game.finished and foul.reason is not FoulReason.TOO_FAR:
        return
    paid = old.paying(costs.PLAYING_ON)
    twice = list(moved_twice(old, stance))
    yield from twice
    ruled = paid.ruled(foul).paying(costs.NO_TURN * bool(twice))
    if foul.reason is FoulReason.UNEXPLAINED:
        # A change that has no name, and that neither player minded, may be the camera's fault.
        ruled = replace(
            ruled, game=replace(ruled.game, violations=old.without_foul().game.violations)
        )
    yield ruled
    if foul.like_a_move or game.finished:
        return
    innocent, result = replace(paid.without_foul(), seen=stance.sighting.ref), foul.result
    if old.rearranging and result.occupied.bit_count() >= FILLED.bit_count():
        notes = (Note(NoteCode.UNEVEN_OPENING, 1),)
        yield innocent.settled(replace(game, start=result, accidents=(), notes=notes))
    else:
        knocked_about = innocent.game.with_accident(result, uncertain=True)
        yield innocent.settled(knocked_about).paying(costs.NO_TURN)


def _like_a_dropped_stone(old: Hypothesis, seen: Board) -> bool:
    """Whether the foul is a player throwing one stone away out of turn, as a sleeve would.

    A stone that is a group by itself may have been lifted on purpose.
    """
    foul, board = old.called, old.game.board
    gone = board.clashes(seen)
    if not (foul and foul.reason is FoulReason.WRONG_PLAYER and gone.bit_count() == 1):
        return False
    return bool(gone & EDGE & seen.empty and beside(gone) & board.stones(foul.player))


def _second_move(position: Position, seen: Board) -> Foul | None:
    """The foul, if `seen` is the next move but one. From move 6, that may lift stones."""
    if FIRST_CAPTURE_MOVE - 1 <= position.number < LAST_MOVE:
        later = Position(position.board, position.number + 1, position.rules)
        for turn in fitting_turns(later, seen):
            changed = turn.after.differences(position.board)
            return Foul(position, FoulReason.WRONG_PLAYER, changed, turn.after, turn.scratch)
    return None


def _in_foul(old: Hypothesis, sighting: Sighting, foul: Foul, cost: float) -> Hypotheses:
    standing = old.called
    # Fumbling with the stones after a foul is not another foul.
    if standing and not foul.like_a_move:
        stance = Fouled(sighting, replace(standing, like_a_move=False), stood=True)
    elif standing and (standing.number, standing.reason) == (foul.number, foul.reason):
        stance = Fouled(sighting, standing, stood=True)
    else:
        stance = Fouled(sighting, foul, stood=False)
    yield from _still_fouled(old, stance, sighting, cost)


def _still_fouled(old: Hypothesis, stance: Fouled, sighting: Sighting, cost: float) -> Hypotheses:
    """With that foul on the table as `sighting` shows it, and each way to play on from there."""
    foul = replace(stance.foul, result=sighting.board.filled_from(stance.foul.result))
    stance = Fouled(sighting, foul, stance.stood)
    new = old.taking(stance).paying(cost)
    new = new.having_stood() if sighting.stood else new
    played_on = list(_played_on(new, stance))
    lead = max((new.cost - each.cost + costs.CALLED_FIRST for each in played_on), default=0.0)
    yield replace(new, grace=max(0.0, lead))
    yield from played_on


def _cost_of(foul: Foul) -> float:
    board = foul.position.board
    changed = board.clashes(foul.result)
    only_missing = not changed & foul.result.occupied
    if only_missing and (not foul.like_a_move or foul.reason is FoulReason.NOT_STRAIGHT):
        return _capped_for_a_group(foul, costs.STRAY_LIFT(changed))
    if foul.reason is FoulReason.STONES_ADDED:
        return costs.STONES_ADDED(changed)
    if foul.reason is FoulReason.UNEXPLAINED:
        return costs.UNEXPLAINED(changed)
    if is_one_slide(board, foul.result):
        return costs.FOUL_LIKE_A_NUDGE
    if foul.like_a_move:
        return costs.FOUL
    return _capped_for_a_group(foul, costs.STRAY_LIFT_WITH_PUSH(mask_of(foul.points)))


def _capped_for_a_group(foul: Foul, cost: float) -> float:
    """Children lift a whole group that is not surrounded as readily when it is large."""
    if foul.reason not in (FoulReason.NOT_SURROUNDED, FoulReason.EARLY_CAPTURE):
        return cost
    lifted, left = mask_of(foul.points), foul.result.stones(foul.position.victim)
    is_one_group = joined(lifted & -lifted, lifted) == lifted and not beside(lifted) & left
    return min(cost, costs.FREE_GROUP_LIFTED) if is_one_group else cost
