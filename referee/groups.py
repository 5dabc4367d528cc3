"""Groups of stones, and the empty points that they touch."""

from collections.abc import Iterator
from dataclasses import dataclass

from referee.board import Board, Player
from referee.grid import Mask, Point, Points, beside, mask_of, points_of


@dataclass(frozen=True, slots=True)
class Group:
    """Stones of one colour, joined along the lines."""

    player: Player
    stones: Points
    liberties: Points
    """The empty points that the group touches."""

    @property
    def surrounded(self) -> bool:
        return not self.liberties


def group_at(board: Board, point: Point) -> Group | None:
    """The group on a point, or None if no stone is there."""
    bit = mask_of([point])
    for player in Player:
        if bit & board.stones(player):
            stones = joined(bit, board.stones(player))
            return Group(player, points_of(stones), points_of(beside(stones) & board.empty))
    return None


def joined(seeds: Mask, stones: Mask) -> Mask:
    """Those of `stones` that are among `seeds`, or joined to one that is."""
    reached = seeds & stones
    while more := beside(reached) & stones & ~reached:
        reached |= more
    return reached


def split(stones: Mask) -> Iterator[Mask]:
    """The groups that `stones` fall into."""
    while stones:
        group = joined(stones & -stones, stones)
        yield group
        stones ^= group


def surrounded(board: Board, player: Player) -> Mask:
    """All the stones of that colour whose group touches no empty point."""
    stones = board.stones(player)
    return stones & ~joined(beside(board.empty), stones)
