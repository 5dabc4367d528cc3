"""Explaining boards after the last move, and weighing explanations when no more will come."""

from dataclasses import replace

from referee import costs
from referee.explanation import Explanation, Sighting, Stance
from referee.fouls import Reason
from referee.grid import Mask
from referee.steps import (
    Explanations,
    carried_on,
    fouls_shown,
    hidden_changes,
    next_move,
    progress_shown,
)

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


def at_the_end(old: Explanation, doubt: Mask) -> Explanations:
    """`old` when no further board will come, and whatever the doubtful points may hide."""
    unexplained = old.foul is not None and old.foul.reason is Reason.UNEXPLAINED
    yield _weighed(without_clearing(_broken_off(old)), costs.LEFT_PARTWAY * unexplained)
    for new in hidden_changes(old, doubt):
        if new.game.next_number == old.game.next_number:
            yield _weighed(new, costs.HIDDEN)
        elif new.game.finished:
            # The players have stopped, which is reason enough to think that they had finished.
            yield replace(
                new, cost=old.cost + old.owed_unseen + costs.of_choice(new.game.turns[-1])
            )


def _broken_off(old: Explanation) -> Explanation:
    """A move in progress was never finished. If it was half a lift, its score is in doubt."""
    if old.progress is None:
        return old
    half_lifted = old.progress.to_lift and old.progress.number < old.game.next_number
    return (old.with_last_turn_uncertain() if half_lifted else old).paying(costs.LEFT_PARTWAY)


def _weighed(old: Explanation, cost: float) -> Explanation:
    unfinished = 0 if old.game.finished else costs.LEFT_UNFINISHED
    return replace(old.paying(cost + old.owed_unseen + unfinished), owed=0.0)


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
