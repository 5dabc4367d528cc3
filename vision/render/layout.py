"""Where the stones lie: positions, untidy fingers, and prisoners beside the grid."""

import numpy as np
from numpy.random import Generator

from vision.render.stones import Stones
from vision.render.texture import floats, heading
from vision.values import Floats, Rows

MAX_STRAY = 1 / 3
"""Cells. A stone this far off its point must still be read."""


def random_opening(rng: Generator) -> Rows:
    stones = [str(stone) for stone in rng.permutation(list("XO" * 40))]
    text = "".join([*stones[:40], ".", *stones[40:]])
    return tuple(text[start : start + 9] for start in range(0, 81, 9))


def random_rows(rng: Generator, lines: int) -> Rows:
    """Anything from an empty board to a full one, scattered or in clumps."""

    def field() -> Floats:
        values = rng.standard_normal((lines + 2, lines + 2))
        if rng.random() < 0.5:
            for axis in (0, 1):
                values = values + np.roll(values, 1, axis) + np.roll(values, -1, axis)
        ranks = values[1:-1, 1:-1].ravel().argsort().argsort()
        return floats(ranks.reshape(lines, lines) / lines**2)

    fill = rng.choice([0, rng.uniform(0, 0.3), rng.uniform(0.3, 0.9), rng.uniform(0.85, 1)],
                      p=[0.05, 0.17, 0.5, 0.28])  # fmt: skip
    whites = 0.5 if rng.random() < 0.75 else rng.uniform(-0.05, 1.05)
    points = np.where(field() < fill, np.where(field() < whites, "O", "X"), ".")
    return tuple("".join(row) for row in points)


def set_out(rng: Generator, rows: Rows, radius: float, untidiness: float) -> Stones:
    """The stones of a position, each about `untidiness` cells off its point."""
    points = np.array([list(row) for row in rows])
    ys, xs = np.nonzero(points != ".")
    homes = floats(np.column_stack([xs, ys]))
    places = homes + rng.normal(0, untidiness, homes.shape)
    for _ in range(rng.poisson(12 * untidiness)):  # a pushed line stops short, or runs on
        axis = int(rng.integers(2))
        pushed = homes[:, 1 - axis] == rng.integers(len(rows))
        places[pushed, axis] += rng.uniform(-MAX_STRAY, MAX_STRAY)
    strays = _spread(floats(places), radius) - homes
    lengths = np.linalg.norm(strays, axis=1, keepdims=True)
    strays *= MAX_STRAY / np.maximum(lengths, MAX_STRAY)
    return Stones(floats(homes + strays), points[ys, xs] == "O")


def _spread(places: Floats, radius: float) -> Floats:
    """Move overlapping stones apart."""
    for _ in range(4):
        apart = places[:, None] - places[None]
        gaps = np.linalg.norm(apart, axis=2, keepdims=True) + 1e-6
        places = places + (apart / gaps * np.maximum(1.94 * radius - gaps, 0)).sum(axis=1) * 0.45
    return places


def displace(rng: Generator, stones: Stones, step: Floats, lines: int, radius: float) -> Stones:
    """Move one stone a step off its point, if any has room to go there and stay on the grid."""
    targets = np.rint(stones.places) + step
    gaps = np.linalg.norm(targets[:, None] - stones.places, axis=2) + 9 * np.eye(len(targets))
    free = (gaps.min(axis=1, initial=9) > 1.9 * radius) & (beyond_grid(targets, lines) < 0.1)
    places = stones.places.copy()
    if free.any():
        chosen = rng.choice(np.flatnonzero(free))
        places[chosen] = targets[chosen]
    return Stones(places, stones.is_white)


def beyond_grid(places: Floats, lines: int) -> Floats:
    """How many cells outside the outer lines each place lies; negative inside them."""
    return floats(np.maximum(-places, places - (lines - 1)).max(axis=1, initial=-lines))


def add_prisoners(
    rng: Generator, stones: Stones, lines: int, count: int, radius: float, like_lines: bool = False
) -> Stones:
    """Up to `count` more stones beside the grid: heaped, strewn, or lined up along an edge.

    With `like_lines` they lie in long rows, about where further lines of the board would be.
    """
    places, is_white = list(stones.places), list(stones.is_white)
    middle = (lines - 1) / 2
    for white in (False, True):
        outward = heading(int(rng.integers(4)) * np.pi / 2)
        along = floats([-outward[1], outward[0]])
        start, nearest = rng.uniform(-middle, middle), rng.uniform(0.9, 1.7)
        in_rows, width = rng.random() < 0.35, int(rng.integers(3, lines + 1))
        spread, mixed = rng.uniform(0.8, 3), rng.random() < 0.3
        if like_lines:
            width = int(rng.integers(lines - 3, lines + 1))
            in_rows, mixed = True, rng.random() < 0.5
            start, nearest = rng.normal(0.5, 0.6), rng.uniform(0.9, 1.35)
        laid = 0
        for attempt in range(2 * count):
            if in_rows:
                out, side = np.array(divmod(attempt, width)) * 2.06 * radius
                side += start - width / 2
            else:
                out, side = abs(rng.normal(0, spread / 2)), rng.normal(start, spread)
            place = middle + outward * (middle + nearest + out) + along * side
            place = floats(place + rng.normal(0, 0.04, 2))
            room = np.linalg.norm(floats(places).reshape(-1, 2) - place, axis=1).min(initial=9)
            if laid < count / 2 and room > 1.85 * radius:
                places.append(place)
                is_white.append(np.bool_(rng.random() < 0.5 if mixed else white))
                laid += 1
    return Stones(floats(places).reshape(-1, 2), np.array(is_white, bool))
