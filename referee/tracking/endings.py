"""Explaining boards after a game has ended or been given up, and weighing the final account."""

from dataclasses import replace
from itertools import chain
from math import inf

from referee.judging.matching import appeared, continuations, moves_by_either
from referee.rules.board import Board
from referee.rules.house_rules import LAST_MOVE, LONGEST_PUSH
from referee.rules.points import Mask
from referee.tracking import costs
from referee.tracking.game import Game
from referee.tracking.hypothesis import Hypotheses, Hypothesis, Sighting, Stance
from referee.tracking.legal_play import (
    carried_on,
    carried_on_unseen,
    deposit,
    hidden_changes,
    next_move,
    progress_shown,
)

_A_HANDFUL = 8
"""Points. A larger change is neither a move nor a passing misreading, so it is believed at once."""
_CLEARED = 16
"""Stones. With so many gone at once, more than any move takes, the game has been given up."""
_SWEPT = 20
"""Stones on new points. More than several moves bring, so the stones were swept together."""
_MOST_LAST_MOVES = 3


def disturbed(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The stones are being cleared away, or played with after the game."""
    game, seen = old.game, sighting.board
    closed = old.stance in (Stance.CLOSED, Stance.SEALED)
    if game.finished and not closed and _goes_on(old, sighting):
        return
    if not (game.turns or closed):
        return
    shown = old.odd.board if old.odd and not old.called else game.board
    changed = shown.clashes(seen)
    extra = _extra_move(old, shown, seen) if game.finished or old.stance is Stance.SEALED else None
    swept = _swept(game.board, seen)
    if extra is not None:
        cost = extra + (costs.STAGE if old.extra_moves else costs.EXTRA_MOVE)
    elif not changed & seen.occupied:
        cost = costs.of_removal(changed) - costs.CLEARING_ON * closed
    elif swept or 2 * _count_gone(shown, seen) > shown.occupied.bit_count():
        cost = costs.MEDDLING
    else:
        cost = costs.of_unexplained(changed)
    stood = sighting.stood or game.board.clashes(seen).bit_count() > _A_HANDFUL
    moves = 0 if extra is None else old.extra_moves + 1
    accounts = [old] if closed else _last_accounts(old, sighting)
    for each in accounts:
        ended = each.game
        if extra is not None and old.stance is not Stance.SEALED:
            ended = _miscounted(ended)
        if not ended.over:
            ended = replace(ended, stopped=swept or _count_gone(ended.board, seen) >= _CLEARED)
        stopping = not (closed or ended.finished)
        yield Hypothesis(
            ended,
            each.cost
            + (cost if closed else min(cost, _cost_of_clearing(ended.board, seen)))
            + (costs.STOPPING + costs.CLEARING_ON) * stopping,
            Stance.SEALED if old.stance is Stance.SEALED else Stance.CLOSED,
            sighting,
            grace=costs.CLEARING_ON * stopping,
            stood=stood or (closed and old.stood),
            seen=each.seen,
            extra_moves=moves,
        )


def at_the_end(old: Hypothesis, doubt: Mask, *, rested: bool) -> Hypotheses:
    """`old` once its result is due, and each way in which the last move may have gone on unseen.

    `rested` says that the last board stayed in view, so only doubtful points can hide anything.
    """
    if old.stance is Stance.SEALED:
        yield old
        return
    if old.game.finished:
        yield replace(_broken_off(without_clearing(old)), grace=0.0)
    else:
        yield replace(_broken_off(old).paying(costs.PLAYING_ON * old.called), grace=0.0)
    for new in hidden_changes(old, doubt):
        if new.game.finished:
            # No board can rule this out any more, so it stays close enough to be asked about.
            new = replace(new.guessing(), grace=0.0)
            yield replace(new, cost=min(new.cost, old.cost + costs.MARGIN - costs.STAGE))
    if not rested and old.stance is Stance.SETTLED and old.game.finished:
        yield from (replace(new, grace=0.0) for new in _ended_unseen(old, rested=False))


def without_clearing(old: Hypothesis) -> Hypothesis:
    """Stones that were lifted wrongly, and never put back, were the start of the clearing."""
    if old.foul and not appeared(old.game.board, old.foul.result):
        return old.without_foul()
    return old


def sealed(old: Hypothesis) -> Hypothesis:
    return replace(old, stance=Stance.SEALED, progress=None, foul=None, stood=True, grace=0.0)


def _last_accounts(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """What the game was when the clearing began. Its last move may not have been seen whole."""
    yield _broken_off(without_clearing(old))
    if old.stance in (Stance.SETTLED, Stance.PARTWAY):
        seen, hidden = sighting.board, hidden_changes(old, sighting.unwatched)
        unseen = _ended_unseen(old, rested=sighting.after_rest) if old.game.finished else ()
        pushed = appeared(old.game.board, seen)
        # Further moves may have pushed others on to the points that the last one had emptied.
        swept = pushed.bit_count() > (_A_HANDFUL if old.stood else 0)
        for new in chain(hidden, unseen):
            lifted = old.game.board.occupied & new.game.board.empty
            # The move did not take stones that are still there, unless others were swept there.
            if new.game.finished and (swept or not lifted & seen.occupied):
                yield new.guessing().paying(-deposit(old))
        # Stones on new points show that one more push was made before the clearing.
        one_more = pushed and _count_gone(old.game.board, seen) > LONGEST_PUSH
        if one_more or (old.game.next_number == LAST_MOVE and not pushed):
            last_moves = [
                new
                for new in next_move(old.settled(), Sighting(seen.doubting(seen.empty)))
                if new.game.board != seen and (pushed or new.game.turns[-1].scratch is None)
            ]
            for new in sorted(last_moves, key=lambda each: each.cost)[:_MOST_LAST_MOVES]:
                # With no push to show for it, a capture is offered but never believed unasked.
                cost = costs.UNSEEN + (0 if pushed else costs.CLEARING_ON)
                yield new.guessing().paying(cost - deposit(old))


def _ended_unseen(old: Hypothesis, *, rested: bool) -> Hypotheses:
    """With move 12 carried on after its last board. The longer that stood, the less likely."""
    for new in carried_on_unseen(old):
        if not old.stood:
            yield new.paying(costs.LAST_STAGE_UNSEEN)
        elif new.game.turns[-1].scratch == old.game.turns[-1].scratch:
            yield new.paying(costs.LAST_LIFT_UNSEEN)
        elif not rested:
            yield new.paying(costs.LAST_PUSH_UNSEEN)


def _miscounted(game: Game) -> Game:
    """Play goes on after move 12, so the moves that nobody saw may never have been made."""
    unseen = {turn.number for turn in game.turns if turn.unseen and not turn.confirmed}
    return game.marked(unseen, uncertain=True)


def _swept(board: Board, seen: Board) -> bool:
    return appeared(board, seen).bit_count() >= _SWEPT


def _cost_of_clearing(board: Board, seen: Board) -> float:
    changed = board.clashes(seen)
    return costs.of_removal(changed) if changed and not changed & seen.occupied else inf


def _broken_off(old: Hypothesis) -> Hypothesis:
    """A move in progress was never finished. If it was half a lift, its score is in doubt."""
    if old.progress is None:
        return old
    half_lifted = old.progress.to_lift and old.progress.number < old.game.next_number
    return (old.guessing() if half_lifted else old).paying(costs.LEFT_PARTWAY)


def _extra_move(old: Hypothesis, shown: Board, seen: Board) -> float | None:
    """The cost of choosing the move, by either player, that leads from `shown` to `seen`."""
    if old.last_turn and any(each.after.fits(seen) for each in continuations(old.last_turn)):
        return costs.STAGE
    # Stones taken off are the clearing, unless the players have already made an extra move.
    if not (appeared(shown, seen) or old.extra_moves):
        return None
    turns = moves_by_either(shown.filled_from(old.game.board), seen, old.game.rules)
    return min(map(costs.of_choice, turns), default=None)


def _count_gone(board: Board, seen: Board) -> int:
    return board.occupied.bit_count() - (seen.occupied | seen.unknown).bit_count()


def _goes_on(old: Hypothesis, sighting: Sighting) -> bool:
    return any(carried_on(old, sighting)) or progress_shown(old, sighting.board) is not None
