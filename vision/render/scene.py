"""Random scenes with their truth, as varied as we can make them: for training and benchmarks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from vision import geometry
from vision.render import layout, printing
from vision.render.camera import Camera, aim, develop, expose, light_unevenly
from vision.render.decoys import DECOYS
from vision.render.glare import bloomed, mirrored_lamp
from vision.render.hands import Hand, lay_hand, paint_hand, paint_sleeve, paint_thing
from vision.render.hardships import Hardship, Hardships
from vision.render.spoiling import spoiled
from vision.render.stones import (
    Light,
    Stones,
    StoneSet,
    colour_like_a_stone,
    paint_stones,
    random_light,
    random_set,
    seen_at,
    with_hardships,
    with_pale_black,
)
from vision.render.surface import (
    board_colour,
    lay_paper,
    paint_grid,
    paint_slab,
    paint_table,
    wood_colour,
)
from vision.render.texture import (
    Ground,
    any_colour,
    between,
    floats,
    grain,
    heading,
    noise,
    scaled,
)
from vision.values import Floats, Image, Rows

_LEAST_LOW_CELL = 26
"""Pixels. A low camera sees cells only half as deep as they are wide."""


@dataclass(frozen=True, eq=False)
class Recipe:
    """What a scene must show. Everything else is left to chance."""

    rows: Rows
    decoy: str | None = None
    """One of `DECOYS`, shown in place of the board."""
    hands: int = 0
    colours: tuple[Floats, Floats] | None = None
    """What stands in for black and white."""
    between_points: int = 0
    """How many stones are moved half-way to a neighbouring point."""
    astray: int = 0
    """How many stones are dropped anywhere that there is room."""
    things: int = 0
    """How many things other than hands lie over the board."""
    cells: tuple[float, float] = (15, 40)
    """The least and most pixels a cell at the board's centre, across the line of sight."""
    harshness: float = 1
    upright: bool = False
    """Keep the top row towards the top of the picture."""
    hardships: Hardships = frozenset()
    fingertip: bool = False
    """A finger just reaches one of the outer points, from beyond the edge of the picture."""
    sleeve: bool = False
    """A sleeve lies over one edge of the board."""
    low_lamp: bool = False
    """One low lamp casts long, dark shadows."""
    camouflage: bool = False
    """The board has nearly the colour of the black stones, or of the white."""
    pale_black: bool = False
    """The black stones are grey or mirror much of the room, and the picture is overexposed."""
    prisoners: int | None = None
    """How many stones lie beside the grid, at most."""
    prisoners_like_lines: bool = False
    """They lie in long rows, about where further lines of the board would be."""


@dataclass(frozen=True, eq=False)
class Scene:
    image: Image
    camera: Camera
    ground: Ground
    stones: Stones
    light: Light
    seen_at: Floats
    """The places on the table behind the stones' centres."""
    stone_height: float
    """Cells from the table to the stones' centres."""
    cover: Floats
    """How much of each pixel of the ground is behind a hand."""


def random_scene(rng: Generator, recipe: Recipe) -> Scene:
    lines = len(recipe.rows)
    hardships, cell = recipe.hardships, between(rng, *recipe.cells)
    if low := Hardship.LOW_CAMERA in hardships:
        cell = max(cell, _LEAST_LOW_CELL)
    ground = Ground(lines, margin=4, cell=max(26, round(cell * 1.15)))
    side = round(cell * (lines + 4) * 1.2)
    tight = Hardship.TIGHT_FRAME in hardships or recipe.fingertip
    turn = 5 if tight else 25 if recipe.upright else None
    camera = aim(
        ground.middle,
        (side, side),
        cell=cell,
        tilt=rng.uniform(48, 63) if low else 60 * rng.random() ** 1.2,
        azimuth=rng.uniform(-turn, turn) if turn else rng.uniform(0, 360),
        roll=rng.normal(0, 4) if turn or rng.random() < 0.6 else rng.uniform(0, 360),
        distance=between(rng, 1.6, 5) * lines,
    )
    stone_set = with_hardships(rng, random_set(rng), hardships)
    if recipe.colours:
        stone_set = replace(stone_set, black=recipe.colours[0], white=recipe.colours[1])
    if recipe.pale_black:
        stone_set = with_pale_black(rng, stone_set)
    # With dice of their own, other stones leave the table, light and camera as they were.
    stones_rng, shades_rng = rng.spawn(2)
    stones = _lay_stones(stones_rng, recipe, stone_set)
    surface = _paint_surface(rng, ground, recipe, stone_set)
    lighting = random_light(rng, recipe.low_lamp)
    glare = None
    if Hardship.GLARE in hardships:
        glare = mirrored_lamp(rng, ground, surface, recipe.harshness)
    picture = paint_stones(
        shades_rng, ground, surface, stones, stone_set, lighting, camera.eye, glare
    )
    cover = np.zeros(picture.shape[:2], np.float32)
    for hand in _hands(rng, ground, recipe):
        fall = heading(rng.uniform(0, 7)) * between(rng, 0.2, 2.5) * ground.cell
        picture = lay_hand(picture, hand, floats(fall), rng.uniform(0.1, 0.8))
        cover = np.maximum(cover, hand.alpha)
    light = light_unevenly(rng, expose(ground, picture, camera), cell, recipe.harshness)
    gain = between(rng, 1, 3) if recipe.pale_black else 1
    image = develop(rng, light, cell, recipe.harshness, hardships, gain)
    if Hardship.BLOOM in hardships:
        middle = floats(geometry.project(camera.view, rng.uniform(0, lines - 1, 2))[0])
        image = bloomed(rng, image, middle, cell, recipe.harshness)
    if Hardship.DEGRADED in hardships:
        image = spoiled(rng, image, cell)
    if tight:
        image, camera = _cropped(rng, image, camera, lines)
    centres = seen_at(stones.places, stone_set, camera.eye)
    return Scene(image, camera, ground, stones, lighting, centres, stone_set.half_height, cover)


def _hands(rng: Generator, ground: Ground, recipe: Recipe) -> Iterator[Hand]:
    last = ground.lines - 1
    for paint in [paint_thing] * recipe.things + [paint_hand] * recipe.hands:
        tip = floats(ground.pixels(rng.uniform(0, last, 2)))
        finger = between(rng, 0.6, 1.6) * ground.cell
        yield paint(rng, ground.side, tip, rng.uniform(0, 7), finger)
    if recipe.fingertip:
        yield paint_hand(rng, ground.side, *_from_outside(rng, ground, 0.25), shaded=True)
    if recipe.sleeve:
        yield paint_sleeve(rng, ground.side, *_from_outside(rng, ground, 1.5))


def _from_outside(rng: Generator, ground: Ground, depth: float) -> tuple[Floats, float, float]:
    """The tip, heading and finger's width of an arm that comes at most `depth` cells in."""
    towards = int(rng.integers(4)) * np.pi / 2
    outward = heading(towards)
    place = ground.middle + outward * (ground.middle - rng.uniform(-0.15, depth))
    place += outward[::-1] * (rng.integers(ground.lines) - ground.middle + rng.normal(0, 0.15))
    finger = between(rng, 0.6, 1.2) * ground.cell
    return floats(ground.pixels(place)), towards + rng.normal(0, 0.3), finger


def _cropped(rng: Generator, image: Image, camera: Camera, lines: int) -> tuple[Image, Camera]:
    """The picture cut down to the board, with a little room on each side."""
    rooms = (geometry.outline(lines, between(rng, 0.3, 1)) for _ in range(2))
    first, second = (geometry.project(camera.view, room) for room in rooms)
    left, top = np.maximum(first.min(axis=0), 0).astype(int).tolist()
    right, bottom = np.ceil(second.max(axis=0)).astype(int).tolist()
    part = np.ascontiguousarray(image[top:bottom, left:right])
    view = geometry.translation(-left, -top) @ camera.view
    return part, replace(camera, view=view, size=(part.shape[1], len(part)))


def _lay_stones(rng: Generator, recipe: Recipe, stone_set: StoneSet) -> Stones:
    lines = len(recipe.rows)
    if recipe.decoy == "othello":
        squares = tuple(row[:-1] for row in recipe.rows[:-1])
        discs = layout.set_out(rng, squares, stone_set.radius, 0.03)
        return Stones(discs.places + np.float32(0.5), discs.is_white)
    rows = ("." * lines,) * lines if recipe.decoy else recipe.rows
    untidiness = (0.07, 0.17) if Hardship.LARGE_STONES in recipe.hardships else (0.02, 0.13)
    stones = layout.set_out(rng, rows, stone_set.radius, between(rng, *untidiness))
    steps = [(int(rng.integers(4)) * np.pi / 2, 0.5) for _ in range(recipe.between_points)]
    steps += [(rng.uniform(0, 7), rng.uniform(0.3, 0.7)) for _ in range(recipe.astray)]
    for angle, length in steps:
        stones = layout.displace(
            rng, stones, floats(heading(angle) * length), lines, stone_set.radius
        )
    count = int(rng.integers(1, 45)) if rng.random() < 0.55 else 0
    count = count if recipe.prisoners is None else recipe.prisoners
    return layout.add_prisoners(
        rng, stones, lines, count, stone_set.radius, recipe.prisoners_like_lines
    )


def _paint_surface(rng: Generator, ground: Ground, recipe: Recipe, stone_set: StoneSet) -> Floats:
    hardships = recipe.hardships
    tint = board_colour(rng, hardships)
    if recipe.camouflage:
        tint = colour_like_a_stone(rng, stone_set, tint)
    tables = [any_colour(rng), any_colour(rng), wood_colour(rng), tint * rng.uniform(0.6, 1.2)]
    clutter = int(rng.integers(0, 30)) if rng.random() < 0.5 else 0
    table = paint_table(rng, ground, floats(tables[rng.integers(4)]), clutter)
    if recipe.decoy:
        return DECOYS[recipe.decoy](rng, ground, table)
    ruled_across = Hardship.RULED_TO_EDGE in hardships
    rim = rng.uniform(0.6, 1.05) if ruled_across else between(rng, 0.4, 2.2)
    if ruled_across and rng.random() < 0.5:  # the clear border of a laminated sheet
        border = floats((tint + table[0, 0]) / 2 + between(rng, 0.02, 0.4))
        table = paint_slab(rng, ground, table, border, rim + rng.uniform(0.05, 0.25))
    slab = paint_slab(rng, ground, table, tint, rim)
    if rng.random() < 0.15:  # stains, creases and the fold of a travel board
        slab *= 1 + noise(rng, slab.shape, int(rng.integers(10, 60)))[..., None] * 0.06
        fold = rng.uniform(0, ground.lines - 1)
        ends = ground.pixel(fold, -1), ground.pixel(fold, ground.lines)
        cv2.line(slab, *ends, (tint * rng.uniform(0.2, 1.3)).tolist(), int(rng.integers(1, 3)))
    if Hardship.FAINT_LINES in hardships:  # They are hardest to see against a strong grain.
        slab = scaled(slab, grain(rng, ground.side, between(rng, 0.02, 0.12)))
    if Hardship.PICTURES in hardships:
        slab = printing.print_pictures(rng, ground, slab)
    board = paint_grid(rng, ground, slab, tint, worn=True, hardships=hardships, rim=rim)
    if Hardship.HEAVY_BORDER in hardships:
        printing.print_border(rng, ground, board)
    if Hardship.FOLD in hardships:
        printing.cut_fold(rng, ground, board)
    for _ in range(rng.choice([0, 1, 2], p=[0.86, 0.07, 0.07])):
        lay_paper(rng, ground, board)
    return board
