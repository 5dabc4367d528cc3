import numpy as np

from tests.vision.scenes import EMPTY, LATE, photo
from vision.geometry import grid_from
from vision.grid.view import look
from vision.model import shipped_model
from vision.net import Net
from vision.points.close_ups import SIDE, CloseUpNet, close_ups
from vision.points.stating import LEAST_STATED

MIDDLE = np.s_[..., SIDE // 2 - 5 : SIDE // 2 + 5, SIDE // 2 - 5 : SIDE // 2 + 5, :]


def looked_at(rows):
    image = photo(rows).image
    return image, look(Net(shipped_model().net), image, grid_from(photo(rows).corners, 9), 9)


def kinds_in(rows):
    return [".XO".index(mark) for mark in "".join(rows)]


def test_each_point_is_most_like_the_example_of_its_own_kind():
    middles = close_ups(*looked_at(LATE), np.arange(81))[MIDDLE].astype(float)
    unlikeness = np.abs(middles[:, 1:] - middles[:, :1]).mean(axis=(2, 3, 4))
    assert unlikeness.argmin(axis=1).tolist() == kinds_in(LATE)


def test_a_lone_stone_is_not_its_own_example():
    lone = (*EMPTY[:4], "....X....", *EMPTY[5:])
    own, _, black, _ = close_ups(*looked_at(lone), np.array([40]))[0][MIDDLE].mean(axis=(1, 2, 3))
    assert black > own + 40


def chances_from_close_ups_of_the_middle_row(rows):
    image, view = looked_at(rows)
    view.answers[36:45] = 0.25
    answers = CloseUpNet(shipped_model().close_up_net).answers(image, view, covered=False)
    assert answers.argmax(axis=1).tolist() == kinds_in(rows)
    return answers.max(axis=1)


def test_the_close_up_settles_points_of_which_the_first_net_knows_nothing():
    assert chances_from_close_ups_of_the_middle_row(LATE).min() > 0.9


def test_the_close_up_settles_a_stone_that_is_the_only_one_of_its_colour():
    chances = chances_from_close_ups_of_the_middle_row((*EMPTY[:4], "..X...O..", *EMPTY[5:]))
    # The white stone has no other to be compared with, so the net is right to be less sure of it.
    # It must still reach the chance at which the reader states a point.
    assert chances[42] > LEAST_STATED
    assert np.delete(chances, 42).min() > 0.9
