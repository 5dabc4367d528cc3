"""What must be on each point, when the board is plainly empty or plainly an opening."""

import numpy as np
from numpy.typing import NDArray

from vision.points.classifier import Marks
from vision.points.measurement import Feature
from vision.values import Floats, Reading

_CENTRE = 40
_BARE = Feature.CHANCE_EMPTY
_HUE = [Feature.REDNESS, Feature.BLUENESS]

_POSSIBLE = 0.05
"""The least chance that the model must give to a bare centre. It often lies in deep shade."""

_LEAST_SEPARATION = 3.5
"""Standard deviations between the two halves. One colour cut in two gives about 2.7."""

_LEAST_GAP = 0.08
"""The distance between features from the last stone of one half to the first of the other."""


def known_marks(reading: Reading) -> Marks | None:
    """The true mark of each point in reading order, or None if this board proves nothing."""
    if reading.covered or reading.crooked:
        return None
    marks = np.array(list("".join(reading.rows)))
    features = reading.features.reshape(len(marks), -1)
    if set(marks) <= set(".?") and features[:, Feature.STONE].max() < 0.5:
        return np.full(len(marks), ".")
    # Two kinds of exactly 40 are strong proof of an opening, so each point need only allow one.
    has_stone = np.arange(len(marks)) != _CENTRE
    is_peak, bare = features[:, Feature.STONE] > features[:, Feature.EMPTY], features[:, _BARE]
    if not np.where(has_stone, is_peak | (bare < 0.5), ~is_peak | (bare > _POSSIBLE)).all():
        return None
    if reading.sure and (marks == "X").sum() == (marks == "O").sum() == 40:
        return marks
    lighter = _lighter_half(features[has_stone])
    if lighter is None:
        return None
    truth = np.full(len(marks), ".")
    truth[has_stone] = np.where(lighter, "O", "X")
    return truth


def _lighter_half(stones: Floats) -> NDArray[np.bool_] | None:
    """Which stones play white, if they fall into two distinct kinds of exactly 40.

    A set of 41 and 39 must not be forced into halves: that would teach a wrong colour.
    """
    from sklearn.cluster import KMeans  # Slow to import, and only needed here.

    brightness = stones[:, Feature.BRIGHTNESS]
    best, split = _LEAST_SEPARATION, None
    # Hue alone is proof against uneven light; brightness is needed when the hues are alike.
    for columns in (_HUE, [Feature.BRIGHTNESS, *_HUE]):
        looks = stones[:, columns]
        if len(np.unique(looks, axis=0)) < 2:
            continue
        first = KMeans(2, n_init=4, random_state=0).fit_predict(looks) == 0
        axis = looks[first].mean(axis=0) - looks[~first].mean(axis=0)
        along = looks @ axis / np.linalg.norm(axis)
        spread = np.sqrt((along[first].var() + along[~first].var()) / 2) + 1e-3
        separation = np.linalg.norm(axis) / spread
        gap = along[first].min() - along[~first].max()
        if first.sum() == 40 and gap > _LEAST_GAP and separation > best:
            best, split = separation, first
    if split is None:
        return None
    return np.asarray(split == (brightness[split].mean() > brightness[~split].mean()))
