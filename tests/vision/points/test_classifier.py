import numpy as np

from vision.points.classifier import LOOK, Classifier, Lessons
from vision.points.measurement import Feature

TAUGHT = Classifier(
    Lessons(np.array([[0, 1, 0, 1, 0]], np.float32), np.array(["X"]), np.array(["?"]), "model")
)
"""That a red stone, which the model cannot name, is Black's."""


def red_stone_and_bare_points(chance_of_last):
    """The red stone has made the board unclear, so the model does not state the last point."""
    features = np.zeros((81, len(Feature)), np.float32)
    features[1:, [Feature.EMPTY, Feature.CHANCE_EMPTY, Feature.STATED]] = 1
    features[0, LOOK] = TAUGHT.lessons.looks[0]
    features[-1, [Feature.CHANCE_EMPTY, Feature.STATED]] = chance_of_last, 0
    return features


def test_a_board_is_clear_once_calibration_has_named_its_unusual_stones():
    assert "".join(TAUGHT.call(red_stone_and_bare_points(0.97))) == "X" + "." * 80


def test_a_point_that_is_doubtful_by_itself_stays_so():
    assert TAUGHT.call(red_stone_and_bare_points(0.7))[-1] == "?"
