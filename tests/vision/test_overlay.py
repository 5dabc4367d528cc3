from dataclasses import replace

import numpy as np

from tests.vision.scenes import LATE, photo
from vision.overlay import CROP_CELL, draw_reading, draw_ruling, straightened
from vision.values import Reading

CROP = straightened(photo(LATE).image, photo(LATE).corners)


def test_the_crop_has_each_point_where_the_pages_expect_it():
    assert CROP.shape == (560, 560, 3)
    blue = CROP[CROP_CELL:-1:CROP_CELL, CROP_CELL:-1:CROP_CELL, 0]
    points = np.array([list(row) for row in LATE])
    assert blue[points == "O"].min() > 180 > blue[points == "X"].max()


def test_a_ruling_marks_only_the_points_named():
    marks = {"arrow": None, "counted": [(0, 0)], "void": [], "lifted": [], "wrong": [(8, 8)]}
    picture = draw_ruling(CROP, CROP, **marks, caption="Move 7")
    for side, centre in ((picture[:560, :560], 56), (picture[:560, -560:], 504)):
        changed = np.argwhere((side != CROP).any(axis=2))
        assert len(changed) > 100
        assert np.abs(changed - centre).max() < 35


def test_a_board_that_was_not_read_is_outlined():
    image, square = np.zeros((100, 200, 3), np.uint8), [(10, 10), (90, 10), (90, 90), (10, 90)]
    alone = Reading(LATE, tuple(square), False, (), np.zeros((9, 9, 0)))
    beside = replace(alone, others=(tuple((x + 100, y) for x, y in square),))
    assert [draw_reading(image, each)[10, 150].any() for each in (alone, beside)] == [False, True]
