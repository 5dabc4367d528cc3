"""Explaining boards after a game has ended or been given up, and weighing the final account."""

from dataclasses import replace
from itertools import chain

from referee.judging.matching import appeared, continuations, moves_by_either, throws_away
from referee.rules.board import Board, split
from referee.rules.house_rules import LAST_MOVE, LONGEST_PUSH
from referee.rules.moves import Prisoners
from referee.rules.points import Mask, in_lines
from referee.tracking import costs
from referee.tracking.game import Game
from referee.tracking.hypothesis import Hypotheses, Hypothesis
from referee.tracking.legal_play import (
    carried_on,
    carried_on_unseen,
    hidden_changes,
    next_move,
    progress_shown,
)
from referee.tracking.move_choice import of_choice
from referee.tracking.sighting import Sighting
from referee.tracking.stances import Clearing, Fouled, Outage, Partway, Sealed, Settled, Wanted
from referee.tracking.wanted import wrong_move_kept

_A_HANDFUL = 8
"""Points. A larger change is neither a move nor a passing misreading, so it is believed at once."""
_CLEARED = 16
"""Stones. With so many gone at once, more than any move takes, the game has been given up."""
_SWEPT = 20
"""Stones on new points. More than several moves bring, so the stones were swept together."""
_MOST_LAST_MOVES = 3
_MOST_PATCHES = 6


def disturbed(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The stones are being cleared away, or played with after the game."""
    if isinstance(old.stance, Clearing | Sealed):
        yield _disturbed_again(old, sighting)
    elif old.game.turns and not (old.game.finished and _goes_on(old, sighting)):
        yield from _first_disturbed(old, sighting)


def at_the_end(old: Hypothesis, doubt: Mask, *, rested: bool) -> Hypotheses:
    """`old` once its result is due, and each way in which the last move may have gone on unseen.

    `rested` says that the last board stayed in view, so only doubtful points can hide anything.
    """
    if isinstance(old.stance, Sealed):
        yield old
        return
    if old.game.finished:
        yield replace(_broken_off(without_clearing(old)), grace=0.0)
    else:
        yield replace(_broken_off(old).paying(costs.PLAYING_ON * bool(old.called)), grace=0.0)
    yield from wrong_move_kept(old)
    for new in hidden_changes(old, doubt):
        if new.game.finished:
            paid = min(new.paid, old.cost + costs.LAST_MOVE_IN_DOUBT)
            yield replace(new.guessing(), paid=paid, grace=0.0)
    if not rested and isinstance(old.stance, Settled) and old.game.finished:
        yield from (replace(new, grace=0.0) for new in _ended_unseen(old, rested=False))


def without_clearing(old: Hypothesis) -> Hypothesis:
    """Stones that were lifted wrongly, and never put back, were the start of the clearing."""
    if isinstance(old.stance, Fouled) and not appeared(old.game.board, old.stance.foul.result):
        return old.without_foul()
    return old


def sealed(old: Hypothesis) -> Hypothesis:
    return Hypothesis(old.game, old.cost, Sealed(old.odd, old.extra_moves), old.seen, old.made)


def _first_disturbed(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    seen = sighting.board
    shown = old.game.board if old.called or isinstance(old.stance, Wanted) else old.on_table
    extra = _extra_move(old, shown, seen) if old.game.finished else None
    if extra is None:
        cost = _cost_of_clearing(old.game, shown, seen, costs.FIRST_HANDFUL)
    else:
        cost = extra + costs.EXTRA_MOVE
    stance = Clearing(sighting, _is_believed(old.game.board, sighting), int(extra is not None))
    for each in _last_accounts(old, sighting):
        game = each.game if extra is None else _miscounted(each.game)
        changed = game.board.clashes(seen)
        least = cost
        if changed and not changed & seen.occupied:
            least = min(cost, _cost_of_clearing(game, game.board, seen, costs.FIRST_HANDFUL))
        paid = each.paid + least + costs.STOPPING * (not game.finished)
        yield Hypothesis(_stopped_if_cleared(game, seen), paid, stance, each.seen)


def _disturbed_again(old: Hypothesis, sighting: Sighting) -> Hypothesis:
    game, seen, is_sealed = old.game, sighting.board, isinstance(old.stance, Sealed)
    extra = _extra_move(old, old.on_table, seen) if game.finished or is_sealed else None
    if extra is None:
        cost = _cost_of_clearing(game, old.on_table, seen, costs.FURTHER_HANDFUL)
    else:
        cost = extra + (costs.FURTHER_EXTRA_MOVE if old.extra_moves else costs.EXTRA_MOVE)
    moves = 0 if extra is None else old.extra_moves + 1
    if is_sealed:
        return old.taking(Sealed(sighting, moves)).paying(cost)
    game = _stopped_if_cleared(game if extra is None else _miscounted(game), seen)
    stance = Clearing(sighting, old.stood or _is_believed(game.board, sighting), moves)
    return Hypothesis(game, old.paid + cost, stance, old.seen)


def _cost_of_clearing(game: Game, shown: Board, seen: Board, handful: float) -> float:
    """From `shown` to `seen`."""
    changed = shown.clashes(seen)
    if not changed & seen.occupied:
        patches = len(list(split(changed)))
        return handful + costs.FURTHER_PATCH * min(max(0, patches - 2), _MOST_PATCHES)
    gone = _count_gone(shown, seen)
    # Each move that is left could have changed one line, and a knock one more.
    lines, pushed = LAST_MOVE + 2 - game.next_number, appeared(game.board, seen)
    unlike_play = gone >= _CLEARED and (game.finished or not in_lines(pushed, lines))
    if unlike_play or 2 * gone > shown.occupied.bit_count() or _swept(game.board, seen):
        return costs.SWEPT_TOGETHER
    return costs.UNEXPLAINED(changed)


def _is_believed(last: Board, sighting: Sighting) -> bool:
    return sighting.stood or last.clashes(sighting.board).bit_count() > _A_HANDFUL


def _stopped_if_cleared(game: Game, seen: Board) -> Game:
    cleared = _swept(game.board, seen) or _count_gone(game.board, seen) >= _CLEARED
    return replace(game, stopped=True) if cleared and not game.over else game


def _last_accounts(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """What the game was when the clearing began. Its last move may not have been seen whole."""
    as_seen = _broken_off(without_clearing(old))
    # Any number of moves may have been played in an outage, so the players must be asked.
    in_outage = sighting.after_outage or isinstance(old.stance, Outage)
    # A move 12 that did not stand may have been the start of another move, or of the clearing.
    brief = not old.stood and isinstance(old.stance, Settled)
    cut_short = brief and (sighting.at_once or throws_away(old.game.turns[-1]))
    if cut_short if old.game.finished else in_outage:
        as_seen = as_seen.guessing()
    yield replace(as_seen, paid=as_seen.cost)
    if not isinstance(old.stance, Settled | Partway):
        return
    stance, number = old.stance, old.game.next_number
    if isinstance(stance, Partway) and stance.progress.number == number == LAST_MOVE:
        yield _last_move_unknown(old, stance)
    seen, hidden = sighting.board, hidden_changes(old, sighting.unwatched)
    unseen = _ended_unseen(old, rested=sighting.after_rest) if old.game.finished else ()
    pushed = appeared(old.game.board, seen)
    # Further moves may have pushed others on to the points that the last one had emptied.
    swept = pushed.bit_count() > (_A_HANDFUL if old.stood else 0)
    for new in chain(hidden, unseen):
        lifted = old.game.board.occupied & new.game.board.empty
        # The move did not take stones that are still there, unless others were swept there.
        if swept or not lifted & seen.occupied:
            yield new.guessing()
    # Stones on new points show that one more push was made before the clearing.
    one_more = pushed and _count_gone(old.game.board, seen) > LONGEST_PUSH
    if one_more or (number == LAST_MOVE and not pushed):
        last_moves = [
            new
            for new in next_move(old.settled(), Sighting(seen.doubting(seen.empty)))
            if new.game.board != seen and (pushed or new.game.turns[-1].scratch is None)
        ]
        for new in sorted(last_moves, key=lambda each: each.cost)[:_MOST_LAST_MOVES]:
            yield new.guessing().paying(costs.UNSEEN if pushed else costs.LAST_CAPTURE_UNSEEN)


def _last_move_unknown(old: Hypothesis, stance: Partway) -> Hypothesis:
    """With a move 12 that was not seen to its end. The stones that it had taken are prisoners."""
    cost = costs.LAST_PUSH_UNSEEN if stance.sighting.stood else costs.UNSEEN
    board = old.on_table.filled_from(old.game.board)
    game = old.game.with_unknown_moves(1, board, Prisoners.between(old.game.board, board))
    return Hypothesis(game, old.cost + cost, seen=old.seen)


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
    """Play goes on after move 12, so the moves that nobody saw may never have been made.

    The players take turns, so the count can be too high only by two.
    """
    unseen = {turn.number for turn in game.turns if turn.unseen and not turn.confirmed}
    return game.marked(unseen, uncertain=True) if game.supposed_turns > 1 else game


def _swept(board: Board, seen: Board) -> bool:
    return appeared(board, seen).bit_count() >= _SWEPT


def _broken_off(old: Hypothesis) -> Hypothesis:
    """A move in progress was never finished. If it was half a lift, its score is in doubt."""
    if not isinstance(old.stance, Partway):
        return old
    progress = old.stance.progress
    half_lifted = progress.to_lift and progress.number < old.game.next_number
    return (old.guessing() if half_lifted else old).paying(costs.LEFT_PARTWAY)


def _extra_move(old: Hypothesis, shown: Board, seen: Board) -> float | None:
    """The cost of choosing the move, by either player, that leads from `shown` to `seen`."""
    if old.last_turn and any(each.after.fits(seen) for each in continuations(old.last_turn)):
        return costs.STAGE
    # Stones taken off are the clearing, unless the players have already made an extra move.
    if not (appeared(shown, seen) or old.extra_moves):
        return None
    turns = moves_by_either(shown.filled_from(old.game.board), seen, old.game.rules)
    return min((of_choice(turn, old.style(turn.number)) for turn in turns), default=None)


def _count_gone(board: Board, seen: Board) -> int:
    return board.occupied.bit_count() - (seen.occupied | seen.unknown).bit_count()


def _goes_on(old: Hypothesis, sighting: Sighting) -> bool:
    return any(carried_on(old, sighting)) or progress_shown(old, sighting.board) is not None
