import numpy as np
import pytest

from vision.points.stating import stated_points


def unstated(risks, points=81, others=(), glaring=(), covered=False):
    """The places of the `?` on a board that is plain but for its first points."""
    risks = np.append(risks, np.full(points - len(risks), 1e-4))
    of_other = risks * np.isin(np.arange(points), others)
    chances = np.column_stack([1 - risks, risks - of_other, np.zeros(points)])
    is_glaring = np.isin(np.arange(points), glaring)
    return np.flatnonzero(~stated_points(chances, of_other, is_glaring, covered)).tolist()


@pytest.mark.parametrize(
    ("risks", "expected"),
    [
        pytest.param([0.07], [], id="one small doubt"),
        pytest.param([0.09], [0], id="one doubt over the limit"),
        pytest.param([0.04, 0.04, 0.04], [0, 1, 2], id="small doubts add up"),
        pytest.param([0.4, 0.05, 0.008, 0.004], [0, 1, 2], id="the surest are kept"),
        pytest.param([0.4, *[0.0009] * 80], [0], id="plain points stay plain"),
    ],
)
def test_the_risks_of_a_board_are_limited_together(risks, expected):
    assert unstated(risks) == expected


def test_among_very_many_doubts_only_the_plainest_points_are_stated():
    nearly_plain = [0.0009] * 20
    assert unstated([*[0.3] * 16, *nearly_plain]) == list(range(16))
    poor = unstated([*[0.3] * 17, *nearly_plain])
    assert set(range(37)) <= set(poor)
    assert len(poor) < 81


def test_a_large_board_is_allowed_more_doubts_but_no_greater_one():
    assert unstated([0.04] * 3, points=361) == []
    assert unstated([0.2], points=361) == [0]


def test_a_stone_of_another_colour_casts_no_doubt_on_the_rest():
    assert unstated([0.99, 0.05], others=[0]) == [0]


def test_a_fingertip_that_may_lie_on_a_point_keeps_the_board_from_being_sure():
    assert unstated([0.2], others=[0]) == [0]


def test_a_glaring_point_is_stated_only_on_a_clear_board():
    assert unstated([1e-4, 1e-4], glaring=[1]) == []
    assert unstated([0.4, 1e-4], glaring=[1]) == [0, 1]
