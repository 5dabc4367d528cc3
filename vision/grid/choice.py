"""Choose among the grids that were proposed for a picture, by their scores alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from vision.grid import places
from vision.values import Corners

BOARD_SCORE = 1.0
"""Log odds, so about 3 to 1 that the grid is a board's. Lower scores are mostly of other things."""

POSSIBLE_SCORE = -4.0
"""Log odds. A grid that scores less is not worth reporting as unclear, or comparing further."""

CLEAR_MARGIN = 4.0
"""Log odds, so about 50 to 1. A board must beat every other grid in its place by this much. Two
fits to the same lines can differ by half of it."""

SAME_GRID = 0.75
"""Cells between corners. Two fits that are nearer put each stone on the same point."""


class Located(Protocol):
    @property
    def size(self) -> int: ...
    @property
    def corners(self) -> Corners: ...


Grid = TypeVar("Grid", bound=Located)


@dataclass(frozen=True, eq=False)
class Candidate(Generic[Grid]):
    grid: Grid
    score: float
    """The log odds that it is exactly the grid of a board."""


@dataclass(frozen=True)
class ChosenGrids(Generic[Grid]):
    """Each list has the highest score first."""

    boards: tuple[Candidate[Grid], ...]
    unclear: tuple[Candidate[Grid], ...]
    """Where a board may lie but no grid is sure, every grid that is possible there."""


def choose(candidates: Iterable[Candidate[Grid]]) -> ChosenGrids[Grid]:
    """The best grid in each place of the picture. The order of the candidates does not matter."""
    left = sorted(candidates, key=lambda one: (-one.score, one.grid.corners))
    boards: list[Candidate[Grid]] = []
    unclear: list[Candidate[Grid]] = []
    while left and left[0].score >= POSSIBLE_SCORE:
        best, *others = left
        here = [one for one in others if places.overlap(best.grid.corners, one.grid.corners)]
        left = [one for one in others if one not in here]
        grids = _distinct([best, *here])
        has_close_rival = len(grids) > 1 and best.score - grids[1].score < CLEAR_MARGIN
        if best.score >= BOARD_SCORE and not has_close_rival:
            boards.append(best)
        else:
            unclear += [one for one in grids if one.score >= POSSIBLE_SCORE]
    return ChosenGrids(tuple(boards), tuple(sorted(unclear, key=lambda one: -one.score)))


def are_same(first: Corners, second: Corners, size: int) -> bool:
    return places.distance(first, second, size) < SAME_GRID


def _distinct(candidates: list[Candidate[Grid]]) -> list[Candidate[Grid]]:
    """Of several fits to the same lines, only the first."""
    kept: list[Candidate[Grid]] = []
    for one in candidates:
        if not any(are_same(old.grid.corners, one.grid.corners, one.grid.size) for old in kept):
            kept.append(one)
    return kept
