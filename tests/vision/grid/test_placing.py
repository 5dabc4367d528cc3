import numpy as np

from vision.grid.placing import Placed, crooked, without_gaps
from vision.net import CELL, Peaks


def test_the_gap_between_four_stones_is_no_stone():
    places = np.array([(0, 0), (1, 0), (0, 1), (1, 1), (0.5, 0.5), (2, 0.5)]) * CELL
    kept = without_gaps(Peaks(places, np.float32([0.8, 0.8, 0.8, 0.8, 0.5, 0.5])))
    assert kept.at.tolist() == places[[0, 1, 2, 3, 5]].tolist()


def test_a_stone_between_two_points_is_crooked_but_a_shadow_beside_a_stone_is_not():
    places = np.array([(0, 0), (0.5, 0.1), (3.5, 2)])
    marked = crooked(Placed(9, places, np.float32([0.8, 0.5, 0.5])))
    assert np.argwhere(marked).tolist() == [[2, 3], [2, 4]]
