"""Explaining boards after the last move, and weighing explanations when no more will come."""

from dataclasses import replace

from referee import costs
from referee.board import Board
from referee.explanation import Explanation, Sighting, Stance
from referee.fouls import Reason
from referee.steps import Explanations, carried_on, fouls_shown, next_move, progress_shown

_A_HANDFUL = 8
"""Points. A larger change is neither a move nor a passing misreading, so it is believed at once."""


def disturbed(old: Explanation, sighting: Sighting) -> Explanations:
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
    new = _closed(old.settled().paying(cost), sighting, stood or (closed and old.stood))

    # The result stands, but if the last move seems to have been taken back it is not certain.
    last = old.last_turn
    yield new.with_last_turn_uncertain() if last and last.before.fits(seen) else new
    if last and stones_appeared:
        for other in next_move(new.withdrawn(), sighting):
            if other.game.finished:
                yield _closed(other.settled(), sighting, new.stood)


def at_the_end(old: Explanation, last_seen: Board | None) -> Explanations:
    """`old` when no further board will come, and whatever else doubtful points may hide."""
    if old.progress and old.progress.number < old.game.next_number:
        old = old.with_last_turn_uncertain()
    if old.game.finished:
        yield without_clearing(old)
    else:
        partway = costs.LEFT_PARTWAY if old.stance is Stance.PARTWAY else 0
        yield old.paying(costs.LEFT_UNFINISHED + partway)

    if old.stance is Stance.SETTLED and last_seen and last_seen.unknown:
        sighting = Sighting(last_seen, old.seen)
        if old.last_turn and not old.last_turn.confirmed:
            unfinished = 0 if old.game.finished else costs.LEFT_UNFINISHED
            yield from carried_on(old.paying(costs.HIDDEN_LIFT + unfinished), sighting)
        yield from (new for new in next_move(replace(old, owed=0), sighting) if new.game.finished)


def without_clearing(old: Explanation) -> Explanation:
    """A group lifted after the last move, and not put back, was the start of the clearing."""
    if old.foul and old.foul.reason is not Reason.TOO_FAR and old.game.finished:
        return old.without_foul()
    return old


def sealed(old: Explanation) -> Explanation:
    return Explanation(old.game, old.cost, Stance.SEALED, made=old.made, seen=old.seen)


def _goes_on(old: Explanation, sighting: Sighting) -> bool:
    return any(carried_on(old, sighting)) or progress_shown(old, sighting.board) is not None


def _closed(old: Explanation, sighting: Sighting, stood: bool) -> Explanation:
    return replace(old, stance=Stance.CLOSED, odd=sighting, stood=stood)
