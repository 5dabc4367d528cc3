import numpy as np
import pytest

from calibration.calibrate import calibrate, learn
from tests.vision.scenes import EMPTY, LATE, OPENING, coloured, photo
from vision.points.measurement import Feature
from vision.reader import Reader
from vision.values import NoBoard


@pytest.mark.parametrize("rows", [OPENING, EMPTY], ids=["opening", "empty"])
def test_calibration_leaves_a_good_set_as_good(rows):
    result = calibrate(photo(rows).image)
    assert (result.learned, result.reading.rows, result.advice) == (True, rows, ())
    for seed in (1, 4):
        assert Reader(result.profile.classifier).read(photo(LATE, seed).image).rows == LATE


def test_an_opening_teaches_red_and_green_stones():
    assert "?" in "".join(Reader().read(coloured(LATE)).rows)
    reader = Reader(calibrate(coloured(OPENING)).profile.classifier)
    assert reader.read(coloured(LATE)).rows == LATE
    assert reader.read(photo(LATE).image).rows == LATE


def test_an_empty_board_does_not_unteach_the_stones():
    profile = calibrate(coloured(EMPTY), previous=calibrate(coloured(OPENING)).profile).profile
    assert Reader(profile.classifier).read(coloured(LATE)).rows == LATE


@pytest.mark.parametrize("rows", [LATE, ("O" + OPENING[0][1:], *OPENING[1:])], ids=["late", "41"])
def test_any_other_position_teaches_only_where_the_board_is(rows):
    result = calibrate(photo(rows).image)
    assert (result.learned, result.profile.lessons, result.reading.rows) == (False, None, rows)
    assert np.abs(np.subtract(result.profile.corners, photo(rows).corners)).max() < 4


def test_without_a_board_the_reason_is_given():
    assert calibrate(np.zeros((240, 320, 3), np.uint8)) is NoBoard.NOT_FOUND


def test_a_few_corrected_stones_teach_the_rest_of_their_kind():
    reading = Reader().read(coloured(LATE))
    corrections = {(row, column): LATE[row][column] for row in (2, 8) for column in range(9)}
    taught = Reader(learn(None, reading, corrections).profile.classifier).read(coloured(LATE))
    assert all(a in (b, "?") for a, b in zip("".join(taught.rows), "".join(LATE), strict=True))
    assert "".join(taught.rows).count("?") < "".join(reading.rows).count("?") / 4


def test_a_mistaken_correction_does_not_turn_other_stones():
    reading = Reader().read(photo(LATE).image)
    classifier = learn(None, reading, {(0, 0): "O"}).profile.classifier
    marks = classifier.call(reading.features.reshape(81, len(Feature)))
    assert "".join(marks)[1:] == "".join(LATE)[1:]
