"""The table and the empty board."""

import cv2
import numpy as np
from numpy.random import Generator

from vision.render.hardships import Hardship, Hardships
from vision.render.texture import (
    Ground,
    any_colour,
    between,
    colour,
    floats,
    grain,
    heading,
    mixed,
    noise,
    scaled,
    softened,
    tinted,
    write,
)
from vision.values import Floats


def wood_colour(rng: Generator) -> Floats:
    return colour(rng.uniform(22, 48), rng.uniform(0.2, 0.8), rng.uniform(0.55, 0.92))


def board_colour(rng: Generator, hardships: Hardships) -> Floats:
    if Hardship.PAPER in hardships:
        return colour(rng.uniform(0, 360), rng.uniform(0, 0.1), rng.uniform(0.8, 1))
    if Hardship.COLOURED_BOARD in hardships:
        red, yellow, green = rng.uniform(-10, 20), rng.uniform(45, 65), rng.uniform(90, 170)
        hue = rng.choice([red, red, yellow, green, green, rng.uniform(170, 350)])
        return colour(hue, rng.uniform(0.4, 0.95), rng.uniform(0.4, 0.9))
    choices = [
        wood_colour(rng),
        colour(rng.uniform(15, 55), rng.uniform(0.7, 1), rng.uniform(0.6, 0.95)),  # lacquer
        colour(rng.uniform(0, 360), rng.uniform(0, 0.15), rng.uniform(0.7, 0.96)),  # paper
        colour(rng.uniform(5, 40), rng.uniform(0.2, 0.8), rng.uniform(0.25, 0.55)),  # dark wood
        colour(rng.uniform(-180, 90), rng.uniform(0.1, 0.8), rng.uniform(0.4, 0.95)),  # plastic
    ]
    return choices[rng.choice(5, p=[0.52, 0.13, 0.16, 0.1, 0.09])]


def paint_table(rng: Generator, ground: Ground, tint: Floats, clutter: int) -> Floats:
    side = ground.side
    if rng.random() < 0.5:
        factor = grain(rng, side, between(rng, 0.02, 0.2))
    else:
        factor = np.exp(noise(rng, (side, side), int(between(rng, 5, 200))) * rng.random() ** 3 / 2)
    table = tinted(factor, tint)
    for _ in range(clutter):
        _drop_something(rng, table, ground.cell)
    return table


def _drop_something(rng: Generator, table: Floats, cell: int) -> None:
    tint = any_colour(rng).tolist()
    spot = rng.uniform(0, len(table), 2)
    reach = between(rng, 0.4, 5) * cell
    outline = (spot + rng.normal(0, reach, (int(rng.integers(3, 6)), 2))).astype(np.int32)
    kind = rng.random()
    if kind < 0.45:
        cv2.fillPoly(table, [outline], tint)
    elif kind < 0.75:
        cv2.polylines(table, [outline], False, tint, int(between(rng, 1, cell / 2)))
    else:
        axes = rng.uniform(0.9, 3.5, 2) * cell
        cv2.ellipse(table, (tuple(spot), tuple(axes * 2), rng.uniform(0, 180)), tint, -1)


def lay_paper(rng: Generator, ground: Ground, board: Floats) -> None:
    """Cover all beyond one side of the grid, as people do to play on part of a larger board."""
    outward = heading(int(rng.integers(4)) * np.pi / 2 + rng.normal(0, 0.015))
    along = floats([-outward[1], outward[0]]) * ground.lines
    edge = ground.middle + outward * (ground.middle + rng.uniform(0.25, 0.9))
    far = edge + outward * rng.uniform(1, 5)
    sheet = ground.pixels([edge - along, edge + along, far + along, far - along])
    tint = colour(0, 0, 0.95) if rng.random() < 0.6 else any_colour(rng)
    cv2.fillPoly(board, [sheet], tint.tolist())


def paint_slab(rng: Generator, ground: Ground, table: Floats, tint: Floats, rim: float) -> Floats:
    """Lay a blank board on the table, reaching `rim` cells beyond its outer lines."""
    low, high = -rim * rng.uniform(0.9, 1.1, 2), ground.lines - 1 + rim * rng.uniform(0.9, 1.1, 2)
    shadow = ground.blank()
    fall = rng.normal(0, 0.18, 2)
    cv2.rectangle(shadow, ground.pixel(*(low + fall)), ground.pixel(*(high + fall)), (1,), -1)
    table = scaled(table, 1 - rng.uniform(0, 0.8) * softened(shadow, between(rng, 1, 9)))
    (left, top), (right, bottom) = np.clip(ground.pixels([low, high]), 0, ground.side)
    wood = tinted(grain(rng, ground.side, between(rng, 0.008, 0.12)), tint)
    table[top:bottom, left:right] = wood[top:bottom, left:right]
    return table


def rule_lines(
    rng: Generator, ground: Ground, weight: float, overshoot: float = 0, wobble: float = 0
) -> Floats:
    """How much ink lies on each pixel of a grid whose lines are `weight` cells wide."""
    along = (np.arange(ground.side) / ground.cell - ground.margin).astype(np.float32)
    last = ground.lines - 1
    half = np.full(ground.lines, weight / 2)
    half[[0, -1]] *= rng.choice([1, 1, 1.6, 2.4])
    span = floats((along >= -half[0] - overshoot) & (along <= last + half[0] + overshoot))

    def profile() -> Floats:
        gaps = np.abs(along[:, None] - np.arange(ground.lines) - rng.normal(0, wobble, last + 1))
        ink = np.clip((half - gaps) * ground.cell + 0.5, 0, np.minimum(1, 2 * half * ground.cell))
        return floats(ink.max(axis=1))

    return floats(np.maximum(np.outer(profile(), span), np.outer(span, profile())))


def paint_grid(
    rng: Generator,
    ground: Ground,
    slab: Floats,
    tint: Floats,
    worn: bool,
    hardships: Hardships = frozenset(),
    rim: float = 1,
) -> Floats:
    """Print lines, star points and perhaps coordinates. A worn grid is faint and uneven."""
    on_paper = Hardship.PAPER in hardships
    weights = (0.06, 0.19) if on_paper else (0.018, 0.1)
    overshoots = worn and rng.random() < (0.25 if on_paper else 0.08)
    overshoot = rng.uniform(0.1, 0.6) if overshoots else 0
    ink = rule_lines(
        rng,
        ground,
        weight=between(rng, *weights) if worn else 0.045,
        overshoot=0.95 * rim if Hardship.RULED_TO_EDGE in hardships else overshoot,
        wobble=0.025 if worn and rng.random() < (0.3 if on_paper else 0.1) else 0,
    )
    marks = ground.blank()
    inset = 2 if ground.lines < 11 else 3
    stars = [(ground.middle, ground.middle)] * int(rng.random() < 0.8)
    if rng.random() < 0.7:
        ends = (inset, ground.lines - 1 - inset)
        stars += [(x, y) for x in ends for y in ends]
    radius = round(ground.cell * (rng.uniform(0.05, 0.18) if worn else 0.09))
    for star in stars:
        cv2.circle(marks, ground.pixel(*star), radius, (255,), -1, cv2.LINE_AA)
    if worn and rng.random() < 0.25:
        away, height = rng.uniform(0.45, 1), rng.uniform(0.2, 0.45) * ground.cell
        for line in range(ground.lines):
            for edge in (-away, ground.lines - 1 + away):
                write(rng, marks, chr(65 + line), ground.pixel(line, edge), height)
                write(rng, marks, str(line + 1), ground.pixel(edge, line), height)
    if worn and rng.random() < 0.1:  # a printed frame round the grid
        low = -rng.uniform(0.1, 0.7)
        frame = ground.pixel(low, low), ground.pixel(*[ground.lines - 1 - low] * 2)
        cv2.rectangle(marks, *frame, (255,), int(rng.integers(1, 4)))
    ink = np.maximum(ink, floats(marks) / 255)
    if worn:
        strengths = (0.9, 1) if on_paper else (0.45, 1)
        ink *= rng.uniform(*((0.18, 0.45) if Hardship.FAINT_LINES in hardships else strengths))
        if rng.random() < 0.2:
            ink *= np.clip(0.7 + 0.4 * noise(rng, ink.shape, int(rng.integers(5, 60))), 0.05, 1)
    pale = tint.mean() < 0.12 and rng.random() < 0.5
    ink_colour = colour(45, rng.uniform(0, 0.5), 0.85) if pale else any_colour(rng) * tint * 0.2
    if Hardship.PALE_LINES in hardships and not on_paper:
        ink_colour = colour(rng.uniform(20, 70), rng.uniform(0, 0.5), 1) * rng.uniform(0.15, 0.7)
        ink_colour += tint
    elif on_paper:
        ink_colour *= 0.3
    return mixed(slab, ink_colour, ink)
