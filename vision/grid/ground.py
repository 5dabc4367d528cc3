"""Measure whether the same surface shows between the stones all over a grid.

Rows of prisoners can pass for lines of the board, but what shows between them is the table.
"""

import cv2
import numpy as np

from vision.grid.view import GridView
from vision.net import LOG_LEVELS
from vision.values import Floats

_OUTSIDE = 2
"""Rows of squares beyond each outer line. The second just fits in a view."""

_LOOK = np.array([[0.2, 0.2, 0.2], [0, -1, 1], [1, -1, 0]], np.float32).T
"""From the logs of blue, green and red to brightness and two hues. Shadows change the first."""

_LEAST_SPREAD = 0.04
"""Any surface varies by this much."""


def ground_changes(view: GridView) -> Floats:
    """Sides × three rows of squares: two outside the outer line and one inside, the furthest first.

    Each is how unlike the middle of the board that row is, as the log of 1 + so many spreads.
    """
    spots = view.stone_spots.reshape(view.size, view.size, 2)
    spots = np.pad(spots, ((_OUTSIDE, _OUTSIDE),) * 2 + ((0, 0),), "reflect", reflect_type="odd")
    middles = (spots[1:, 1:] + spots[1:, :-1] + spots[:-1, 1:] + spots[:-1, :-1]) / 4
    x, y = np.clip(np.rint(middles), 0, len(view.picture) - 1).astype(int).transpose(2, 0, 1)
    smooth = np.asarray(cv2.blur(view.picture, (3, 3)), np.uint8)
    looks = LOG_LEVELS[smooth[y, x]] @ _LOOK
    inner = looks[_OUTSIDE + 1 : -_OUTSIDE - 1, _OUTSIDE + 1 : -_OUTSIDE - 1].reshape(-1, 3)
    usual = _median(inner)
    spread = _median(np.abs(inner - usual)) + _LEAST_SPREAD
    rows = np.stack(
        [np.rot90(looks, turns)[: _OUTSIDE + 1, _OUTSIDE:-_OUTSIDE] for turns in range(4)]
    )
    return np.asarray(
        np.log1p(np.linalg.norm((_median(rows) - usual) / spread, axis=2)), np.float32
    )


def _median(looks: Floats) -> Floats:
    """Over the last axis but one. `np.median` takes longer to load than a film spends here."""
    count = looks.shape[-2]
    return np.asarray(np.sort(looks, axis=-2)[..., [(count - 1) // 2, count // 2], :].mean(axis=-2))
