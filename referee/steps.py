"""The ways in which one more board can be explained, while the game is being played."""

from collections.abc import Iterator
from dataclasses import replace

from referee import costs
from referee.board import Board
from referee.explanation import Explanation, Sighting, Stance
from referee.fouls import Foul, Reason, carried_on_foul, name_foul
from referee.grid import Mask
from referee.matching import (
    carries_on,
    continuations,
    first_of_two,
    fitting_scratches,
    fitting_turns,
    pushes_carrying_on,
)
from referee.partway import Progress, begun, being_carried_on

Explanations = Iterator[Explanation]


def carried_on(old: Explanation, sighting: Sighting) -> Explanations:
    if last := old.last_turn:
        rules = old.game.rules
        pushes = pushes_carrying_on(last, rules)
        for turn in fitting_scratches(pushes, last.number, sighting.board, rules):
            if carries_on(turn, last):
                yield old.with_turn(turn, sighting)


def next_move(old: Explanation, sighting: Sighting) -> Explanations:
    game = old.game
    if game.finished:
        return
    turns = list(fitting_turns(game.board, game.next_number, sighting.board, game.rules))
    # When only a doubtful point tells two scores apart, neither may be dropped as unlikely.
    in_doubt = len({turn.prisoners for turn in turns}) > 1
    for turn in turns:
        new = old.with_turn(turn, sighting)
        yield replace(new, owed=0.0) if in_doubt else new


def partway(old: Explanation, sighting: Sighting) -> Explanations:
    if progress := progress_shown(old, sighting.board):
        yield _begun(old, sighting, progress, _cost_of_stage(old, sighting.board))


def progress_shown(old: Explanation, seen: Board) -> Progress | None:
    game, last = old.game, old.last_turn
    if last and (progress := being_carried_on(last, seen, game.rules)):
        return progress
    return None if game.finished else begun(game.board, game.next_number, seen, game.rules)


def taken_back(old: Explanation, sighting: Sighting) -> Explanations:
    """The board before the last move or the last two, or another result of either."""
    if not _may_take_back(old):
        return
    earlier = old.withdrawn().paying(costs.TAKING_BACK)
    yield from _resuming(earlier, sighting)
    if earlier.game.turns:
        yield from _resuming(earlier.withdrawn().paying(costs.TAKING_BACK_ANOTHER), sighting)


def hidden_changes(old: Explanation, doubt: Mask) -> Explanations:
    """The lifts and moves that could have been made without any sure point changing."""
    if old.stance is Stance.SETTLED and doubt:
        blurred = Sighting(old.game.board.doubting(doubt), old.seen)
        if old.last_turn and not old.last_turn.confirmed:
            yield from carried_on(old, blurred)
        yield from next_move(old, blurred)


def carried_on_unseen(old: Explanation, sighting: Sighting) -> Explanations:
    """The last move was carried on and the next one made, with no still picture between."""
    if old.last_turn and not old.game.finished:
        for turn in continuations(old.last_turn, old.game.rules):
            yield from _after_unseen(old.with_turn(turn, None), sighting, costs.UNSEEN_CARRYING_ON)


def two_moves(old: Explanation, sighting: Sighting) -> Explanations:
    game, seen = old.game, sighting.board
    if game.finished:
        return
    cost = costs.UNSEEN_MOVE + (costs.MIMICRY if _last_mover_went_on(old, seen) else 0)
    for turn in first_of_two(game.board, game.next_number, seen, game.rules):
        yield from _after_unseen(old.with_turn(turn, None), sighting, cost)


def misread_as_a_move(old: Explanation, sighting: Sighting) -> Explanations:
    """The last board had one point wrong, which made it look like another legal move."""
    if old.last_turn and old.stance is Stance.SETTLED and _may_take_back(old):
        number = old.last_turn.number
        for new in two_moves(old.withdrawn().paying(costs.TAKING_BACK), sighting):
            if new.game.turn(number).after.clashes(old.game.board).bit_count() == 1:
                yield new


def played_on_from_foul(old: Explanation, sighting: Sighting) -> Explanations:
    if old.foul and not old.rearranging and not old.foul.result.fits(sighting.board):
        for new in one_move_on(old.ruled(old.foul), sighting):
            yield replace(new.paying(costs.LETTING_STAND), made=new.made + 1)


def fouled(old: Explanation, sighting: Sighting) -> Explanations:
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


def fouls_shown(old: Explanation, seen: Board) -> Iterator[Foul]:
    """The foul that carries on the last move, if one does, and then the next move's."""
    game, last = old.game, old.last_turn
    carried = carried_on_foul(last, seen, game.rules) if last else None
    if carried and (carried.like_a_move or not game.finished):
        yield carried
    if not game.finished:
        yield name_foul(game.board, seen, game.next_number, game.rules)


def still_foul(old: Explanation, foul: Foul, sighting: Sighting) -> Explanation:
    """The same foul, though the stones have changed."""
    result = sighting.board.filled_from(foul.result)
    new = replace(old, odd=sighting, foul=replace(foul, result=result))
    return new.having_stood() if sighting.stood else new


def _cost_of_stage(old: Explanation, seen: Board) -> float:
    if not (old.progress and old.odd):
        return costs.BEGINNING
    pushed = old.game.board.clashes(seen) & seen.occupied
    put_back = old.odd.board.clashes(seen) & seen.occupied
    return costs.GIVING_UP + costs.BEGINNING if put_back and not pushed else costs.GOING_ON


def _cost_of(foul: Foul, board: Board) -> float:
    if foul.reason is Reason.UNEXPLAINED:
        return costs.UNEXPLAINED
    only_missing = not board.clashes(foul.result) & foul.result.occupied
    if not foul.like_a_move or (only_missing and foul.reason is Reason.NOT_STRAIGHT):
        return costs.STRAY_LIFT
    return costs.WRONG_PLAYER if foul.reason is Reason.WRONG_PLAYER else costs.FOUL


def _last_mover_went_on(old: Explanation, seen: Board) -> bool:
    """Whether the player who moved last could have left `seen` alone, by a foul."""
    game, last = old.game, old.last_turn
    if last is None:
        return False
    overdone = carried_on_foul(last, seen, game.rules)
    again = fitting_turns(game.board, last.number, seen, game.rules)
    return (overdone is not None and overdone.like_a_move) or any(again)


def _same_trouble(standing: Foul, foul: Foul) -> bool:
    """Fumbling with the stones after a foul is not another foul."""
    same = (standing.number, standing.reason) == (foul.number, foul.reason)
    return same or not foul.like_a_move


def _may_take_back(old: Explanation) -> bool:
    # Once the last move has stood, a change that is no continuation ends the game instead.
    if old.game.finished:
        return old.stance is Stance.SETTLED and not old.stood
    return old.last_turn is not None


def _resuming(earlier: Explanation, sighting: Sighting) -> Explanations:
    if earlier.game.board.fits(sighting.board):
        yield replace(earlier, seen=sighting.ref)
    else:
        yield from one_move_on(earlier, sighting)


def _after_unseen(between: Explanation, sighting: Sighting, cost: float) -> Explanations:
    for new in one_move_on(between, sighting):
        yield replace(new.paying(cost), made=new.made + 1, owed=new.owed + costs.UNSEEN_LATER)


def one_move_on(old: Explanation, sighting: Sighting) -> Explanations:
    """The next move, whole or begun."""
    yield from next_move(old, sighting)
    game = old.game
    if not game.finished:
        progress = begun(game.board, game.next_number, sighting.board, game.rules)
        if progress:
            yield _begun(old, sighting, progress, costs.BEGINNING)


def _begun(old: Explanation, sighting: Sighting, progress: Progress, cost: float) -> Explanation:
    return replace(
        old.settled().paying(cost), stance=Stance.PARTWAY, odd=sighting, progress=progress
    )
