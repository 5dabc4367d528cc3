import pytest

from tools.grade_photos import worse_than
from tools.grading.grades import Grade, grade
from vision.values import NoBoard, Reading


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (("XO", ".X"), Grade.EXACT),
        (("OO", "OX"), Grade.WRONG),
        ((".X", "OO"), Grade.EXACT),
        (("X?", ".X"), Grade.UNSURE),
        (("..", ".?"), Grade.WRONG),
    ],
)
def test_a_reading_is_graded_under_its_best_turn(rows, expected):
    assert grade(Reading(rows, (), False, (), None), ("XO", ".?")) is expected


def test_no_board_is_a_miss():
    assert grade(NoBoard.NOT_FOUND, ("XO", "..")) is Grade.MISSED


def test_the_check_names_only_photos_that_got_worse():
    recorded = {"a": "exact", "b": "unsure", "c": "unsure"}
    now = {"a": Grade.UNSURE, "b": Grade.EXACT, "c": Grade.WRONG, "new": Grade.MISSED}
    assert worse_than(recorded, now) == ["a", "c"]
