"""Explaining a board that came after more moves than can be worked out, or after an outage."""

from dataclasses import replace
from functools import lru_cache
from itertools import chain

from referee.errors import IllegalMoveError
from referee.judging.matching import appeared, fitting_turns, has_more_stones, is_one_slide
from referee.rules.board import Board, Colour, joined, split, surrounded
from referee.rules.house_rules import LAST_MOVE
from referee.rules.moves import Prisoners, Ruling
from referee.rules.points import EDGE, Mask, beside, bits_of, in_lines, lines_through
from referee.rules.position import Position
from referee.rules.pushes import DIAGONAL, STRAIGHT, reach
from referee.tracking import costs
from referee.tracking.game import Game
from referee.tracking.hypothesis import Hypotheses, Hypothesis
from referee.tracking.legal_play import MOST_RECOVERED, has_next_move
from referee.tracking.move_choice import of_stones_gone
from referee.tracking.sighting import Sighting
from referee.tracking.stances import Outage

_MOST_UNKNOWN_MOVES = 8
_PUSHED_LINES = frozenset(
    reach(origin, step) for origin in bits_of(EDGE) for step in (*STRAIGHT, *DIAGONAL)
)
"""Every row, column and diagonal."""
_FEWEST_SCATTERED = 4
"""Points. Fewer may be a couple of knocked or misread stones, wherever they lie."""


@lru_cache(maxsize=64)
def like_several_moves(board: Board, seen: Board) -> bool:
    """Whether the change has added no stone, and is more than one push with a lift or a knock."""
    changed = board.clashes(seen)
    if changed.bit_count() < _FEWEST_SCATTERED or has_more_stones(seen, board):
        return False
    result, likeliest = seen.filled_from(board), lines_through(appeared(board, seen) or changed)
    return not any(
        (changed & ~line).bit_count() <= 1
        or is_one_slide(board, result.doubting(line))
        or _like_one_lift(board, result, line)
        for line in chain(likeliest, _PUSHED_LINES)
    )


def _like_one_lift(board: Board, result: Board, line: Mask) -> bool:
    """Whether, off `line`, stones have only gone from one group or from surrounded ones."""
    gone = board.clashes(result) & ~line
    stones = board.stones(Colour.BLACK if gone & board.black else Colour.WHITE)
    if gone & ~(stones & result.empty):
        return False
    # Whatever the push left in its line may have joined them, or have surrounded them.
    one_group = not gone & ~joined(gone & -gone, stones | line & result.empty)
    return one_group or not beside(joined(gone, stones & ~line)) & board.empty & ~line


def unknown_moves(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """Each number of moves that may have been played. The stones that are gone are prisoners."""
    game, seen = old.game, sighting.board
    if game.finished or has_more_stones(seen, game.board):
        return
    result, pushed = seen.filled_from(game.board), appeared(game.board, seen)
    gone = Prisoners.between(game.board, result)
    cost = old.cost_of_missing(sighting) + costs.UNKNOWN_MOVES(_changes(game.board, seen))
    if not (sighting.after_outage or like_several_moves(game.board, seen)):
        cost += costs.UNLIKE_MOVES
    starts = [(game, cost)]
    if game.next_number == 1 and "first" not in game.chosen:
        starts.append((game.with_other_first(), cost + costs.OTHER_FIRST))
    for count in range(2, min(_MOST_UNKNOWN_MOVES, LAST_MOVE + 1 - game.next_number) + 1):
        # Each push changes one line, and one more line allows for a knock.
        if in_lines(pushed, count + 1):
            fit = of_stones_gone(gone.total, range(game.next_number, game.next_number + count))
            fit += costs.FEW_UNKNOWN_MOVES * (count <= MOST_RECOVERED)
            for start, paid in starts:
                new = start.with_unknown_moves(count, result, gone, (old.seen, sighting.ref))
                yield Hypothesis(new, old.paid + paid + fit, seen=sighting.ref, made=count)


def _changes(board: Board, seen: Board) -> Mask:
    """The points that differ, with one point for each surrounded group that has gone whole."""
    changed = board.clashes(seen)
    for colour in Colour:
        for group in split(surrounded(board, colour)):
            if not group & seen.occupied:
                changed &= ~group | group & -group
    return changed


def unexplained(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """In place of a foul: the stones may yet be put back, or be played on as they lie."""
    game = old.game
    if game.finished:
        return
    new = old.taking(Outage(sighting)).paying(costs.UNEXPLAINED(game.board.clashes(sighting.board)))
    yield new
    result, played_on = sighting.board.filled_from(game.board), new.paid + costs.PLAYING_ON
    gone = Prisoners.between(game.board, result)
    one_move = game.with_unknown_moves(1, result, gone, (old.seen, sighting.ref))
    yield Hypothesis(one_move, played_on, seen=sighting.ref, made=1)
    knocked_about = game.with_accident(result, uncertain=True)
    yield Hypothesis(knocked_about, played_on + costs.NO_TURN, seen=sighting.ref)


def staying(old: Hypothesis, stance: Outage, sighting: Sighting) -> Hypotheses:
    """The same board is still there, or some of its stones have been put back."""
    touched = sighting.board.clashes(stance.sighting.board)
    if not touched & sighting.board.clashes(old.game.board):
        yield old.taking(Outage(sighting)).paying(costs.MENDING_A_FOUL if touched else 0)


def unknown_move_taken_back(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The last of the moves that nobody saw was put back, which shows the board before it."""
    game, last = old.game, old.last_turn
    if last is None or not last.unknown or last.before == last.after or game.accident:
        return
    if has_next_move(old, sighting):
        return
    earlier = sighting.board.filled_from(last.after)
    undone = fitting_turns(Position(earlier, last.number, game.rules), last.after)
    shorter = game.before(last.number)
    if undone and shorter.turns and (kept := shorter.turns[-1]).unknown:
        held = last.prisoners - undone[0].prisoners
        held = held if held.possible else Prisoners.between(kept.before, earlier)
        turn = last.played_as(kept.position.play(Ruling(earlier, held)))
        game = shorter.with_turn(replace(turn, seen_after=sighting.ref))
        yield Hypothesis(game, old.paid + costs.TAKING_BACK_UNKNOWN, seen=sighting.ref)


def miscounted(old: Hypothesis) -> Hypotheses:
    """With one or two more moves among the last that nobody saw."""
    run = old.game.unconfirmed_run
    if len(run) > 1:
        cost = costs.MISCOUNTED if len(run) > 2 else costs.MISCOUNTED_PAIR
        for more in (1, 2):
            if game := recounted(old.game, more):
                yield old.settled(game).paying(cost)


def recounted(game: Game, more: int) -> Game | None:
    """The game with so many more moves in its last unconfirmed run, or fewer if negative.

    None if it has no such run, or if the later moves could not then have been played.
    """
    run = game.unconfirmed_run
    if not run or len(run) + more < 1 or game.next_number + more > LAST_MOVE + 1:
        return None
    first, last = run[0], run[-1]
    later = game.turns[last.number + 1 - game.first_number :]
    if later and more % 2:
        return None
    gone, photos = Prisoners.between(first.before, last.after), (first.seen_before, last.seen_after)
    new = game.before(first.number).with_unknown_moves(len(run) + more, last.after, gone, photos)
    turns = []
    for was in later:
        try:
            turn = Position(was.before, was.number + more, game.rules).play(was.move)
        except IllegalMoveError:
            return None
        turns.append(was.played_as(turn))

    def renumbered(number: int) -> int:
        return number + more if number > last.number else min(number, first.number)

    accidents = (
        replace(a, number=a.number + more) for a in game.accidents if a.number > last.number
    )
    return replace(
        new,
        turns=(*new.turns, *turns),
        accidents=(*new.accidents, *accidents),
        violations=tuple(
            replace(each, number=min(renumbered(each.number), LAST_MOVE))
            for each in game.violations
        ),
    )
