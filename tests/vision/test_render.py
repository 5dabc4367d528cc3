import numpy as np

from tests.vision.scenes import LATE
from vision.render.layout import MAX_STRAY, set_out
from vision.render.scene import Recipe, random_scene


def scene(seed):
    return random_scene(np.random.default_rng(seed), Recipe(LATE, hands=1, cells=(15, 15))).image


def test_a_seed_decides_the_whole_picture():
    assert np.array_equal(scene(1), scene(1))
    assert not np.array_equal(scene(1), scene(2))


def test_untidy_stones_stay_within_a_third_of_a_cell():
    places = set_out(np.random.default_rng(0), LATE, radius=0.5, untidiness=0.3).places
    assert 0.3 < np.linalg.norm(places - np.rint(places), axis=1).max() <= MAX_STRAY + 1e-5
