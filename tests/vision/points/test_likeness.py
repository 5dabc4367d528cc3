import numpy as np

from vision.grid.placing import without_gaps
from vision.net import CELL, Peaks
from vision.points.likeness import likeness

EMPTY, BLACK, WHITE, TORN = [1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0.5, 0.5]


def in_a_row(*points):
    """The likeness of points, each given as its grey level and the net's chances."""
    levels = np.uint8([level for level, _ in points])
    picture = np.tile(np.repeat(levels, CELL)[None, :, None], (CELL, 1, 3))
    spots = np.array([(CELL * (n + 0.5), CELL / 2) for n in range(len(points))])
    return likeness(picture, spots, np.float32([chances for _, chances in points]))


def test_a_stone_of_doubtful_colour_is_like_the_clear_stones_that_it_resembles():
    shares = in_a_row((130, EMPTY), (30, BLACK), (220, WHITE), (35, TORN), (210, TORN))
    assert shares[3, 1] > 0.8
    assert shares[4, 2] > 0.8


def test_a_lone_stone_is_still_believed():
    shares = in_a_row((130, EMPTY), (130, EMPTY), (30, BLACK))
    assert shares[2].argmax() == 1


def test_the_gap_between_four_stones_is_no_stone():
    places = np.array([(0, 0), (1, 0), (0, 1), (1, 1), (0.5, 0.5), (2, 0.5)]) * CELL
    kept = without_gaps(Peaks(places, np.float32([0.8, 0.8, 0.8, 0.8, 0.5, 0.5])))
    assert kept.at.tolist() == places[[0, 1, 2, 3, 5]].tolist()
