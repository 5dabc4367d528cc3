"""Grids that are not Go boards: chess, Othello, sudoku, tiles and rows of cards."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product

import cv2
import numpy as np
from numpy.random import Generator

from vision.render.surface import paint_slab, rule_lines
from vision.render.texture import Ground, any_colour, between, colour, mixed, write
from vision.values import Floats


def paint_chess(rng: Generator, ground: Ground, table: Floats) -> Floats:
    pale = colour(rng.uniform(20, 60), rng.uniform(0, 0.5), rng.uniform(0.7, 1))
    picture = paint_slab(rng, ground, table, pale * rng.choice([1, 0.2]), rng.uniform(0.1, 0.8))
    shades = [pale, any_colour(rng) * pale * 0.5]
    seam = rng.random() < 0.3
    for x, y in product(range(ground.lines - 1), repeat=2):
        box = ground.pixel(x, y), ground.pixel(x + 1, y + 1)
        cv2.rectangle(picture, *box, shades[(x + y) % 2].tolist(), -1)
        if seam:
            cv2.rectangle(picture, *box, (0.01, 0.01, 0.01), 1)
    lean, crowding = rng.normal(0, 0.35, 2), rng.uniform(0, 0.5)
    for x, y in product(np.arange(ground.lines - 1) + 0.5, repeat=2):
        if rng.random() < crowding:
            tint = pale * rng.choice([0.02, 0.7])
            for up, radius in enumerate([0.33, 0.2, 0.14, 0.12, 0.2]):
                centre = ground.pixel(x + lean[0] * up / 3, y + lean[1] * up / 3)
                shade = (tint * rng.uniform(0.6, 1.3)).tolist()
                cv2.circle(picture, centre, round(radius * ground.cell), shade, -1)
    return picture


def paint_othello(rng: Generator, ground: Ground, table: Floats) -> Floats:
    """The empty felt. Its discs are stones, and stand in the squares."""
    frame = paint_slab(rng, ground, table, any_colour(rng) * 0.1, rng.uniform(0.2, 0.7))
    felt = colour(rng.uniform(115, 165), rng.uniform(0.6, 1), rng.uniform(0.35, 0.75))
    picture = paint_slab(rng, ground, frame, felt, 0.01)
    return mixed(picture, felt * 0.05, rule_lines(rng, ground, between(rng, 0.02, 0.07)))


def paint_sudoku(rng: Generator, ground: Ground, table: Floats) -> Floats:
    paper = colour(rng.uniform(0, 360), rng.uniform(0, 0.15), rng.uniform(0.7, 1))
    picture = paint_slab(rng, ground, table, paper, rng.uniform(0.3, 3))
    grid = replace(ground, lines=ground.lines + 1, margin=ground.margin - 0.5)
    ink, filled, height = grid.blank(), rng.uniform(0.3, 1), rng.uniform(0.4, 0.7) * grid.cell
    for x, y in product(range(grid.lines - 1), repeat=2):
        if rng.random() < filled:
            write(rng, ink, str(rng.integers(1, 10)), grid.pixel(x + 0.5, y + 0.5), height)
        if x % 3 == y % 3 == 0:
            cv2.rectangle(ink, grid.pixel(x, y), grid.pixel(x + 3, y + 3), (255,), 2)
    picture = mixed(picture, paper * 0.05, rule_lines(rng, grid, between(rng, 0.015, 0.05)))
    return mixed(picture, paper * 0.05, ink)


def paint_tiles(rng: Generator, ground: Ground, table: Floats) -> Floats:
    """Tiles, keys or cards: squares of uneven shade, with wide gaps between them."""
    picture, ink = table.copy(), ground.blank()
    tint, gap = any_colour(rng), rng.uniform(0.07, 0.22)
    motley, lettered = rng.random() < 0.3, rng.random() < 0.5
    for x, y in product(range(-3, ground.lines + 2), repeat=2):
        shade = any_colour(rng) if motley else tint * rng.uniform(0.75, 1.25)
        box = ground.pixel(x + gap, y + gap), ground.pixel(x + 1 - gap, y + 1 - gap)
        cv2.rectangle(picture, *box, shade.tolist(), -1)
        if lettered:
            letter = chr(rng.integers(65, 91))
            write(rng, ink, letter, ground.pixel(x + 0.5, y + 0.5), 0.3 * ground.cell)
    return mixed(picture, any_colour(rng), ink)


def paint_nothing(rng: Generator, ground: Ground, table: Floats) -> Floats:
    """A bare table, with writing strewn over it."""
    ink = ground.blank()
    for _ in range(rng.integers(0, 40)):
        word = "".join(chr(code) for code in rng.integers(35, 123, rng.integers(1, 12)))
        write(rng, ink, word, rng.uniform(0, ground.side, 2), between(rng, 6, 30))
    return mixed(table, any_colour(rng), ink)


DECOYS: dict[str, Callable[[Generator, Ground, Floats], Floats]] = {
    "chess": paint_chess,
    "othello": paint_othello,
    "sudoku": paint_sudoku,
    "tiles": paint_tiles,
    "nothing": paint_nothing,
}
