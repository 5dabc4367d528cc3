import numpy as np

from vision.points.classifier import LOOK, Classifier, Lessons
from vision.points.measurement import CHANCES, Feature

RED = np.array([0, 1, 0, 1, 0], np.float32)
UNNAMED = (0, 0, 0, 1)
"""Chances of bare, black, white and anything else."""


def read(first, distance=0, call="?", chance_of_last=1):
    """A bare board but for its first point, which lies this far from one example of Black's.

    `first` has the model's chances there, and `call` is what the model made of the example.
    """
    features = np.zeros((81, len(Feature)), np.float32)
    features[1:, [Feature.EMPTY, Feature.CHANCE_EMPTY]] = 1
    features[0, LOOK] = RED + np.array([0, 0, distance, 0, 0])
    features[0, CHANCES] = first
    features[-1, CHANCES] = chance_of_last, 1 - chance_of_last, 0, 0
    lessons = Lessons(RED[None], np.array(["X"]), np.array([call]), "model")
    return "".join(Classifier(lessons).call(features))


def test_a_board_is_clear_once_calibration_has_named_its_unusual_stones():
    assert read((0, 0.6, 0, 0.4), chance_of_last=0.97) == "X" + "." * 80


def test_a_point_that_is_doubtful_by_itself_stays_so():
    assert read(UNNAMED, chance_of_last=0.7)[-1] == "?"


def test_an_example_names_only_a_stone_that_looks_like_it():
    assert [read(UNNAMED, distance)[0] for distance in (0.6, 0.9)] == ["X", "?"]


def test_an_example_makes_no_stone_of_a_shadow_that_the_model_thinks_bare():
    assert read((0.7, 0.3, 0, 0), distance=0.15)[0] == "?"


def test_an_example_overrules_the_model_where_it_repeats_the_same_mistake():
    white = (0, 0, 1, 0)
    assert [read(white, 0.3, call)[0] for call in "O?"] == ["X", "O"]
