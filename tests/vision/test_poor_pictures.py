"""Renders on which one look, or one point's chance by itself, would mislead."""

import pytest

from tools.grading.grades import Grade, grade
from tools.grading.rendered import position
from vision.reader import Reader

STREAM = 305


def graded(number):
    image, recipe, _ = position(STREAM, number)
    return grade(Reader().read(image), recipe.rows)


@pytest.mark.parametrize("number", [473, 1609])
def test_lines_that_run_past_the_grid_do_not_shift_it(number):
    assert graded(number) is Grade.EXACT


def test_prisoners_that_crowd_one_side_give_no_shifted_board():
    assert graded(46) is not Grade.WRONG


@pytest.mark.parametrize("number", [26, 124, 338], ids=["over-exposed", "washed out", "low lamp"])
def test_nearly_sure_points_are_not_stated_among_many_doubts(number):
    assert graded(number) is Grade.UNSURE
