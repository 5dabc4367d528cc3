import numpy as np

from vision.points.doubts import maybe_shadows
from vision.points.measurement import Feature

MARKS = np.array(list("XXXX?"))


def features_with(like_black):
    """Three full black stones, a weak one, and a point torn between black and empty."""
    features = np.zeros((5, len(Feature)), np.float32)
    features[:, Feature.BLACK] = 0.82, 0.8, 0.81, 0.66, 0.4
    features[4, [Feature.EMPTY, Feature.LIKE_BLACK]] = 0.4, like_black
    return features


def test_where_a_shadow_looks_like_a_stone_a_weak_black_stone_is_doubted():
    assert np.flatnonzero(maybe_shadows(features_with(like_black=0.8), MARKS)).tolist() == [3]


def test_a_doubtful_point_that_looks_like_no_stone_spreads_no_doubt():
    assert not maybe_shadows(features_with(like_black=0.1), MARKS).any()
