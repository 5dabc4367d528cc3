"""Which series of legal moves could lead to a board, when the boards between were not seen.

A push changes one row or column, and a lift only takes stones away. So the stones that have
appeared must lie in as many lines as there are moves left, which rules out nearly every move.
"""

from collections.abc import Callable, Iterator

from referee.judging.matching import appeared
from referee.rules.board import Board, Colour
from referee.rules.house_rules import FIRST_CAPTURE_MOVE, LAST_MOVE, LONGEST_PUSH
from referee.rules.points import Mask, bits_of, in_lines
from referee.rules.position import Position, Turn
from referee.rules.pushes import STRAIGHT, reach, stages


def lead_ins(
    position: Position, seen: Board, count: int, affordable: Callable[[tuple[Turn, ...]], bool]
) -> Iterator[tuple[Turn, ...]]:
    """Every series of `count` legal moves after which one more might lead to `seen`.

    A series is given up as soon as `affordable` says no to the moves so far.
    """

    def extended(made: tuple[Turn, ...], start: Position) -> Iterator[tuple[Turn, ...]]:
        for turn in _first_moves(start, seen, count - len(made)):
            if affordable(longer := (*made, turn)):
                yield from (
                    [longer] if len(longer) == count else extended(longer, turn.next_position)
                )

    return extended((), position)


def _first_moves(position: Position, seen: Board, later: int) -> Iterator[Turn]:
    """The moves that leave no more to do than `later` moves could."""
    if position.over or position.number + later > LAST_MOVE:
        return
    numbers = range(position.number, position.number + later + 1)
    victims = [position.rules.mover(n + 1) if n >= FIRST_CAPTURE_MOVE else None for n in numbers]
    blacks, whites, empty = seen.black.bit_count(), seen.white.bit_count(), seen.empty

    def to_push(board: Board, liftable: list[Colour | None]) -> Mask:
        """The points that differ from `seen`, and that no lift of these colours could mend."""
        black = 0 if Colour.BLACK in liftable else board.black
        white = 0 if Colour.WHITE in liftable else board.white
        return appeared(board, seen) | (black | white) & empty

    def leads_on(board: Board, liftable: list[Colour | None]) -> bool:
        enough = board.black.bit_count() >= blacks and board.white.bit_count() >= whites
        return enough and in_lines(to_push(board, liftable), later)

    board, after_this = position.board, victims[1:]
    wanted = to_push(board, victims)
    yield from (turn for turn in position.captures() if leads_on(turn.after, after_this))
    for origin in bits_of(board.stones(position.mover)):
        for step in STRAIGHT:
            # A push empties its starting point, which a later one may have to fill again.
            if in_lines(wanted & ~reach(origin, step) | origin & seen.occupied, later):
                for push in stages(board, origin, step, position.rules, LONGEST_PUSH):
                    if leads_on(push.after, victims):
                        turns = position.turns_with(push)
                        yield from (turn for turn in turns if leads_on(turn.after, after_this))
