"""What makers put on a board besides its grid: borders, hinges, lettering and pictures."""

import cv2
import numpy as np
from numpy.random import Generator

from vision.render.texture import Ground, any_colour, between, colour, floats, heading, mixed, write
from vision.values import Floats


def _ink(rng: Generator) -> Floats:
    return floats(any_colour(rng) * rng.choice([0.03, 0.3, 1]))


def print_border(rng: Generator, ground: Ground, board: Floats) -> None:
    """A thick frame, on the outer lines or a little beyond them."""
    tint = (any_colour(rng) * between(rng, 0.01, 0.3)).tolist()
    for _ in range(rng.choice([1, 1, 2])):
        inner = rng.choice([-0.03, rng.uniform(0.08, 0.3), rng.uniform(0.3, 0.7)])
        outer = inner + between(rng, 0.07, 0.3 if inner < 0.3 else 0.9)
        (a, b), (c, d) = (ground.pixel(-out, ground.lines - 1 + out) for out in (outer, inner))
        board[a:c, a:b] = board[d:b, a:b] = board[a:b, a:c] = board[a:b, d:b] = tint


def cut_fold(rng: Generator, ground: Ground, board: Floats) -> None:
    """The dark gap between the halves of a folding board, along a line or beside it."""
    place = rng.integers(2, ground.lines - 2) + rng.choice([0, 0, rng.uniform(-0.5, 0.5)])
    ends = [(place + rng.normal(0, 0.04), y) for y in (-0.8, ground.lines - 0.2)]
    start, end = (ground.pixel(*end) for end in (ends if rng.random() < 0.5 else np.fliplr(ends)))
    width = max(1, round(between(rng, 0.05, 0.24) * ground.cell))
    cv2.line(board, start, end, (any_colour(rng) * between(rng, 0.01, 0.2)).tolist(), width)


def print_pictures(rng: Generator, ground: Ground, slab: Floats) -> Floats:
    """Figures, seals and slogans: in full colour round the grid, and paler under it."""
    printed, last = slab.copy(), ground.lines - 1
    for _ in range(rng.integers(3, 12)):
        outward = heading(int(rng.integers(4)) * np.pi / 2)
        along = outward[::-1] * rng.uniform(-0.55, 0.55) * last
        place = ground.middle + outward * (ground.middle + rng.uniform(0.55, 1.4)) + along
        if rng.random() < 0.5:
            _draw_figure(rng, ground, printed, floats(place), between(rng, 0.2, 0.55))
        else:
            printed = _write_slogan(rng, ground, printed, floats(place), outward[::-1])
    for _ in range(rng.integers(0, 4)):  # A mascot leans over the outer lines.
        place = rng.permutation([rng.choice([0, last]) + rng.normal(0, 0.4), rng.uniform(0, last)])
        _draw_figure(rng, ground, printed, floats(place), between(rng, 0.2, 0.6))
    if rng.random() < 0.5:
        return printed
    under = printed.copy()
    for _ in range(rng.integers(1, 5)):
        _draw_figure(rng, ground, under, floats(rng.uniform(0, last, 2)), between(rng, 0.5, 2))
    strength = rng.uniform(0.15, 0.7)
    return floats(cv2.addWeighted(under, strength, printed, 1 - strength, 0))


def _draw_figure(rng: Generator, ground: Ground, slab: Floats, place: Floats, reach: float) -> None:
    for _ in range(rng.integers(2, 9)):
        centre = ground.pixel(*(place + rng.normal(0, reach / 2, 2)))
        axes = rng.uniform(0.2, 1.6, 2) * reach * ground.cell
        oval = centre, tuple(axes), rng.uniform(0, 180)
        if rng.random() < 0.7:
            bright = colour(rng.uniform(0, 360), rng.random(), rng.uniform(0.6, 1))
            cv2.ellipse(slab, oval, (bright if rng.random() < 0.7 else _ink(rng)).tolist(), -1)
        if rng.random() < 0.6:
            cv2.ellipse(slab, oval, _ink(rng).tolist(), int(rng.integers(1, 3)))


def _write_slogan(
    rng: Generator, ground: Ground, slab: Floats, place: Floats, along: Floats
) -> Floats:
    ink, height = ground.blank(), rng.uniform(0.25, 0.6)
    for index in range(rng.integers(1, 8)):
        spot = ground.pixel(*(place + along * index * height * 1.2))
        # Letters on top of each other make a character as dense as a Chinese one.
        for _ in range(rng.integers(1, 4)):
            write(rng, ink, chr(rng.integers(48, 91)), spot, height * ground.cell)
    left, top, wide, tall = cv2.boundingRect(ink)
    if wide:
        box = np.s_[top : top + tall, left : left + wide]
        slab[box] = mixed(slab[box], _ink(rng), ink[box])
    return slab
