"""Measures on our own renders, from seeds that training never draws on."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator

from calibration.calibrate import calibrate, learn
from referee.rules.board import Board
from referee.rules.position import Position
from tools.grading.grades import Grade, grade, tally
from vision.geometry import Points, all_points, project
from vision.grid.choice import are_same
from vision.reader import Reader
from vision.render.decoys import DECOYS
from vision.render.hardships import Hardship
from vision.render.layout import random_opening, random_rows
from vision.render.scene import Recipe, Scene, random_scene
from vision.render.texture import colour
from vision.values import Image, NoBoard, Reading, Rows

_STREAM = 100

PLAYABLE = 0.5
"""The harshness of a table that people would play at. Training goes to 1, where some pictures
are too dark or too blurred for a person to read."""

_DEEP_SHADOW = 0.15
"""The share of the light that reaches a shadow. The renderer goes below this only for one low
lamp in a dark room."""

_COLOURED_SETS = {
    "red and green": (colour(0, 0.9, 0.7), colour(125, 0.8, 0.7)),
    "blue and yellow": (colour(220, 0.85, 0.7), colour(52, 0.85, 0.92)),
}


def played(rng: Generator, opening: Rows) -> Rows:
    """The position after one to twelve random moves."""
    board = Board.from_rows(opening)
    for number in range(1, int(rng.integers(2, 14))):
        turns = list(Position(board, number).legal_turns())
        board = turns[rng.integers(len(turns))].after
    return board.rows


def through_wide_lens(image: Image, points: Points, bulge: float) -> tuple[Image, Points]:
    side, bends = len(image), np.array([bulge, 0, 0, 0])
    lens = np.array([[side / 2, 0, side / 2], [0, side / 2, side / 2], [0, 0, 1]])
    moved = cv2.undistortPoints(points[:, None], lens, bends, P=lens)[:, 0]
    return np.asarray(cv2.undistort(image, lens, bends)), np.asarray(moved, float)


@dataclass(frozen=True, eq=False)
class RenderedPosition:
    image: Image
    points: Points
    """The pixel of each of the board's points, in reading order."""
    recipe: Recipe
    scene: Scene


def position(stream: int, number: int) -> RenderedPosition:
    """Every other table has one of the hardships."""
    rng = np.random.default_rng([stream, number])
    rows = random_opening(rng)
    rows = played(rng, rows) if number % 3 else rows
    hardships = frozenset([list(Hardship)[rng.integers(len(Hardship))]] * (number % 2))
    recipe = Recipe(rows, harshness=PLAYABLE, hardships=hardships)
    scene = random_scene(rng, recipe)
    image, points = scene.image, project(scene.camera.view, all_points(9))
    if number % 5 == 0 and Hardship.TIGHT_FRAME not in hardships:
        image, points = through_wide_lens(image, points, rng.uniform(0.03, 0.12))
    return RenderedPosition(image, points, recipe, scene)


def positions(reader: Reader, seeds: range) -> None:
    grades: defaultdict[str, list[Grade]] = defaultdict(list)
    faults = Counter[str]()
    for number in seeds:
        made = position(_STREAM + 5, number)
        reading, hardships = reader.read(made.image), made.recipe.hardships
        result = grade(reading, made.recipe.rows)
        deep = made.scene.light.ambient.mean() < _DEEP_SHADOW
        light = "with near-black shadows" if deep else "in ordinary light"
        for group in ("in all", light, f"with {next(iter(hardships), 'no hardship')}"):
            grades[group].append(result)
        if result is not Grade.EXACT:
            print(f"  seed {number}: {result}", *hardships, flush=True)
        if result is Grade.WRONG and isinstance(reading, Reading):
            corners = tuple((x, y) for x, y in made.points[[0, 8, 80, 72]].tolist())
            what = "points" if are_same(corners, reading.corners, 9) else "grid"
            faults[f"wrong {what} and {'no' if reading.sure else 'some'} doubt"] += 1
    for group in sorted(grades):
        print(f"Rendered positions {group},", tally(grades[group]))
    for fault, times in sorted(faults.items()):
        print(f"With {fault}: {times}")


def hands(reader: Reader, count: int) -> None:
    kinds: dict[str, dict[str, Any]] = {
        "hands": {"hands": 1},
        "fingertips": {"fingertip": True},
        "sleeves": {"sleeve": True},
    }
    for name, kind in kinds.items():
        hiding, sure, wrong = 0, 0, 0
        for number in range(count):
            rng = np.random.default_rng([_STREAM + 4, number])
            rows = played(rng, random_opening(rng))
            scene = random_scene(rng, Recipe(rows, harshness=PLAYABLE, **kind))
            x, y = scene.ground.pixels(all_points(9)).T
            if (scene.cover[y, x] > 0.9).any():
                result = reader.read(scene.image)
                hiding += 1
                sure += isinstance(result, Reading) and result.sure
                wrong += grade(result, rows) is Grade.WRONG
        print(f"Rendered {name} over a point, of {hiding}: {sure} read as sure, {wrong} wrong")


def decoys(reader: Reader, count: int) -> None:
    for kind in DECOYS:
        taken = 0
        for number in range(count):
            rng = np.random.default_rng([_STREAM + 1, number])
            scene = random_scene(rng, Recipe(random_rows(rng, 9), decoy=kind, harshness=PLAYABLE))
            taken += not isinstance(reader.read(scene.image), NoBoard)
        print(f"Rendered {kind} read as a board: {taken} of {count}")


def calibration(plain: Reader, sets: int) -> None:
    """Teach a set by its opening, and read three later positions at the same table."""
    order = list(Grade)
    for name, colours in {"black and white": None, **_COLOURED_SETS}.items():
        grades: dict[str, list[Grade]] = {}
        for number in range(sets):
            rng = np.random.default_rng([_STREAM + 2, number])
            recipe = Recipe(random_opening(rng), colours=colours, harshness=PLAYABLE, upright=True)
            readers = _taught_by(plain, _at_table(number, recipe), recipe.rows)
            for _ in range(3):
                later = replace(recipe, rows=played(rng, recipe.rows))
                image = _at_table(number, later)
                for how, reader in readers.items():
                    grades.setdefault(how, []).append(grade(reader.read(image), later.rows))
        for how, results in grades.items():
            pairs = zip(grades["untaught"], results, strict=True)
            worse = sum(order.index(after) > order.index(before) for before, after in pairs)
            print(f"{name}, {how}, {tally(results)}; {worse} worse than untaught")


def _at_table(number: int, recipe: Recipe) -> Image:
    return random_scene(np.random.default_rng([_STREAM + 3, number]), recipe).image


def _taught_by(plain: Reader, image: Image, rows: Rows) -> dict[str, Reader]:
    """The default reader, a calibrated one, and one that was corrected on the first two rows."""
    model = plain.points.model
    result, reading = calibrate(image, model=model), plain.read(image)
    if isinstance(result, NoBoard) or isinstance(reading, NoBoard):
        return dict.fromkeys(("untaught", "calibrated", "corrected"), plain)
    cells = product(range(2), range(9))
    taps = {(r, c): rows[r][c] for r, c in cells if reading.rows[r][c] != rows[r][c]}
    return {
        "untaught": plain,
        "calibrated": Reader(result.profile.classifier, model),
        "corrected": Reader(learn(None, reading, taps, model).profile.classifier, model),
    }
