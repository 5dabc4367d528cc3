"""The small convolutional net that marks crossings, stones and hands in a picture."""

from dataclasses import dataclass
from enum import IntEnum

import cv2
import numpy as np

from vision.geometry import Points
from vision.values import Floats, Image

STRIDE = 4
"""Pixels of the picture to one of the heat maps."""

BLOCK = 16
"""Pixels. The net halves a picture four times, so its sides are multiples of this."""

CELL = 20
"""Pixels a cell in the straightened views that the net reads best."""

LOG_LEVELS = np.log(np.arange(256, dtype=np.float32) + 20)
"""On a logarithmic scale a shadow only shifts what lies in it. The 20 tames noise in the dark."""

LEAST_CHANCE = 1e-4
"""Below this a net's chances say more about its renders than about the picture."""

_MOST_CAST = 0.4
"""The log of a ratio of colours. More green than this is the thing's own, and not the light's."""


class Layer(IntEnum):
    """The net's heat maps."""

    EMPTY = 0
    STONE = 1
    """A stone of any colour."""
    BLACK = 2
    WHITE = 3
    LOOSE = 4
    """A stone that lies off the grid."""
    COVER = 5
    """A hand or sleeve: an area, where those above are peaks."""
    IS_BARE = 6
    """This and the next three are areas too: the chance of each answer, if a point is here."""
    IS_BLACK = 7
    IS_WHITE = 8
    IS_OTHER = 9
    """A hand, a thing, or a stone of another colour."""


@dataclass(frozen=True, eq=False)
class Peaks:
    at: Points
    height: Floats

    def __len__(self) -> int:
        return len(self.height)


@dataclass(frozen=True, eq=False)
class Heat:
    """Heat maps from 0 to 1. Their methods speak in the pixels of the picture."""

    maps: Floats

    def at(self, points: Points) -> Floats:
        """n × layers: the heat at each point."""
        spots = ((points - (STRIDE - 1) / 2) / STRIDE).astype(np.float32)[None]
        if not len(points):
            return np.zeros((0, len(Layer)), np.float32)
        layers = [cv2.remap(m, spots[..., 0], spots[..., 1], cv2.INTER_LINEAR) for m in self.maps]
        return np.vstack(layers).T.astype(np.float32)

    def spread(self, layer: Layer, reach: float) -> "Heat":
        """One map, in which each pixel is as hot as the hottest within reach."""
        width = 2 * round(reach / STRIDE) + 1
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width))
        return Heat(np.asarray(cv2.dilate(self.maps[layer], disc), np.float32)[None])

    def peaks(self, layer: Layer, least: float) -> Peaks:
        heat = np.pad(self.maps[layer], 1)
        ys, xs = np.nonzero((heat >= cv2.dilate(heat, np.ones((3, 3)))) & (heat > least))
        logs = np.log(heat + 0.02)

        def lean(before: Floats, after: Floats) -> Floats:
            """Where a Gaussian through three neighbouring pixels has its top."""
            bend = np.minimum(before + after - 2 * logs[ys, xs], -1e-6)
            return np.asarray((before - after) / (2 * bend), np.float32)

        x = xs - 1 + lean(logs[ys, xs - 1], logs[ys, xs + 1])
        y = ys - 1 + lean(logs[ys - 1, xs], logs[ys + 1, xs])
        return Peaks(np.column_stack([x, y]) * STRIDE + (STRIDE - 1) / 2, heat[ys, xs])


def standardised(image: Image) -> Floats:
    """The picture as the net takes it: channels first, with exposure and contrast evened out."""
    sample = LOG_LEVELS[image[::4, ::4]]
    # A board in green light would pass for Othello's felt, but there the highlights are white.
    blue, green, red = (sample[..., channel].max() for channel in range(3))
    cast = np.array([0, np.clip(green - max(red, blue), 0, _MOST_CAST), 0], np.float32)
    sample -= cast
    levels = (LOG_LEVELS[:, None, None] - cast - sample.mean()) / (sample.std() + np.float32(0.15))
    return np.asarray(cv2.LUT(image, levels), np.float32).transpose(2, 0, 1)


class Net:
    """One thread's copy of the net."""

    def __init__(self, onnx: bytes) -> None:
        self._net = cv2.dnn.readNetFromONNX(np.frombuffer(onnx, np.uint8))

    def heat(self, image: Image) -> Heat:
        height, width = image.shape[:2]
        padded = cv2.copyMakeBorder(
            image, 0, -height % BLOCK, 0, -width % BLOCK, cv2.BORDER_REPLICATE
        )
        self._net.setInput(np.ascontiguousarray(standardised(np.asarray(padded))[None]))
        return Heat(np.array(self._net.forward()[0], np.float32))
