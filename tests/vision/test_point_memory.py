from dataclasses import replace

import cv2
import numpy as np
import pytest

from tests.vision.scenes import LATE, OPENING, photo
from vision.point_memory import PointMemory
from vision.values import Reading


def edited(rows, marks):
    points = np.array([list(row) for row in rows])
    for cell, mark in marks.items():
        points[cell] = mark
    return tuple("".join(row) for row in points)


def glaring(image):
    return (image * 0.25 + 180).astype(np.uint8)


def shaded(image):
    return (image * np.linspace(0.1, 0.4, image.shape[1])[:, None]).astype(np.uint8)


def dappled(image):
    """Bands of deep shade, whose edges cross the stones."""
    bands = np.where(np.arange(image.shape[1]) // 40 % 2, 0.15, 1.0)[None]
    return (image * cv2.GaussianBlur(bands, (0, 0), 8)[..., None]).astype(np.uint8)


def remembering(rows):
    """A function from the true position, a light and the misreadings to the steadied position."""
    memory = PointMemory()
    first = Reading(rows, photo(rows).corners, False, (), np.zeros((9, 9, 1), np.float32))
    memory.steadied(photo(rows).image, first)

    def steadied(true, light, misread, crooked=()):
        reading = replace(first, rows=edited(true, misread), crooked=crooked)
        return memory.steadied(light(photo(true).image), reading).rows

    return steadied


@pytest.mark.parametrize("light", [glaring, shaded, dappled])
def test_unchanged_points_keep_their_values_in_a_passing_light(light):
    assert remembering(LATE)(LATE, light, {(2, 2): "?", (2, 4): "?", (3, 3): "?"}) == LATE


def test_so_does_a_black_stone_that_glare_makes_look_white():
    assert remembering(LATE)(LATE, glaring, {(2, 2): "O"}) == LATE


@pytest.mark.parametrize("light", [glaring, shaded, dappled])
@pytest.mark.parametrize("cell", [(2, 2), (2, 4)], ids=["black", "white"])
def test_a_stone_that_is_lifted_meanwhile_is_not_put_back(light, cell):
    after = edited(LATE, {cell: "."})
    assert remembering(LATE)(after, light, {cell: "?"}) == edited(LATE, {cell: "?"})


def test_a_point_in_a_line_that_was_pushed_is_forgotten_though_it_looks_the_same():
    steadied, pushed = remembering(OPENING), (".XXOOOOOX", *OPENING[1:])
    for _ in range(2):
        assert steadied(pushed, glaring, {(0, 4): "?"}) == edited(pushed, {(0, 4): "?"})


def test_a_stone_between_points_stays_in_doubt():
    rows = remembering(LATE)(LATE, shaded, {(2, 2): "?"}, crooked=((2, 2),))
    assert rows[2][2] == "?"
