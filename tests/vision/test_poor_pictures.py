"""Renders on which one look, or one point's chance by itself, would mislead."""

import json
from pathlib import Path

import numpy as np
import pytest

from tests.vision.scenes import LATE, OPENING, photo
from tools.grading.grades import Grade, grade
from tools.grading.rendered import position
from vision.files.photos import read_photo
from vision.reader import Reader
from vision.render.scene import Recipe, random_scene
from vision.render.texture import colour

STREAM = 305
FOLDER = Path(__file__).parent / "misleading"
MISLEADING = json.loads((FOLDER / "boards.json").read_text())


def graded(number):
    made = position(STREAM, number)
    return grade(Reader().read(made.image), made.recipe.rows)


@pytest.mark.parametrize("number", [473, 1609])
def test_lines_that_run_past_the_grid_do_not_shift_it(number):
    assert graded(number) is Grade.EXACT


@pytest.mark.parametrize("number", [46, 1487])
def test_prisoners_that_crowd_one_side_give_no_shifted_board(number):
    assert graded(number) is not Grade.WRONG


def test_two_full_rows_of_prisoners_beside_faint_lines_give_no_shifted_board():
    made = position(105, 3053)
    assert grade(Reader().read(made.image), made.recipe.rows) is not Grade.WRONG


@pytest.mark.parametrize("number", [26, 124, 338], ids=["over-exposed", "washed out", "low lamp"])
def test_nearly_sure_points_are_not_stated_among_many_doubts(number):
    assert graded(number) is Grade.UNSURE


def test_stones_of_other_colours_do_not_make_a_picture_poor():
    recipe = Recipe(LATE, colours=(colour(0, 0.9, 0.7), colour(125, 0.8, 0.7)), harshness=0)
    reading = Reader().read(random_scene(np.random.default_rng(1), recipe).image)
    assert "".join(reading.rows).count("?") > 40
    assert "".join(reading.rows).count(".") == "".join(LATE).count(".")


@pytest.mark.parametrize("name", MISLEADING)
def test_a_misleading_picture_is_read_rightly_or_with_doubt(name):
    reading = Reader().read(read_photo(FOLDER / name))
    assert grade(reading, MISLEADING[name]) is not Grade.WRONG


@pytest.mark.parametrize("number", [10, 756, 2271, 3018, 1834, 1211])
def test_a_shadow_on_an_empty_point_is_not_called_a_black_stone(number):
    made = position(105, number)
    assert grade(Reader().read(made.image), made.recipe.rows) in (Grade.EXACT, Grade.UNSURE)


@pytest.mark.parametrize("number", [486, 492, 1400])
def test_a_faint_sign_of_a_stone_between_plain_points_is_no_doubt(number):
    made = position(105, number)
    reading = Reader().read(made.image)
    assert (grade(reading, made.recipe.rows), reading.crooked) == (Grade.EXACT, ())


@pytest.mark.parametrize("middle", ["XOOOXXXOX", "XOOOOXXOX", "XOO.XXXOX"])
def test_an_opening_that_is_set_out_wrongly_is_read_as_it_lies(middle):
    rows = (*OPENING[:4], middle, *OPENING[5:])
    assert Reader().read(photo(rows).image).rows == rows


def test_stones_whose_colours_cannot_be_told_apart_are_given_none():
    alike = tuple(row.replace("O", "X") for row in LATE)
    assert Reader().read(photo(alike).image).rows == tuple(row.replace("X", "?") for row in alike)


@pytest.mark.parametrize("number", [10745, 12136, 12696])
def test_a_stone_that_looks_like_the_board_or_the_other_colour_is_not_misread(number):
    made = position(105, number)
    assert grade(Reader().read(made.image), made.recipe.rows) in (Grade.EXACT, Grade.UNSURE)
