"""Colours and patterns that the other painters share. All colours are linear light, BGR."""

import colorsys
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

from vision.values import Floats

GAMMA = 2.2


@dataclass(frozen=True)
class Ground:
    """A square of the table seen from straight above. Places on it are (x, y) in cells."""

    lines: int
    """The board's lines each way. Its top-left point is (0, 0)."""
    margin: float
    """Cells of table beyond the outer lines."""
    cell: int
    """Pixels a cell."""

    @property
    def side(self) -> int:
        return round((self.lines - 1 + 2 * self.margin) * self.cell)

    @property
    def middle(self) -> float:
        return (self.lines - 1) / 2

    def pixels(self, places: ArrayLike) -> NDArray[np.int32]:
        return np.asarray(np.rint((np.asarray(places) + self.margin) * self.cell), np.int32)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round((x + self.margin) * self.cell), round((y + self.margin) * self.cell)

    def blank(self) -> NDArray[np.uint8]:
        return np.zeros((self.side, self.side), np.uint8)


def floats(values: ArrayLike) -> Floats:
    return np.asarray(values, np.float32)


def between(rng: Generator, low: float, high: float) -> float:
    """A random number that is as likely in each doubling from low to high."""
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def heading(angle: float) -> Floats:
    return floats([np.cos(angle), np.sin(angle)])


def colour(hue: float, saturation: float, value: float) -> Floats:
    """The colour that a screen would show for a hue in degrees."""
    return floats(colorsys.hsv_to_rgb(hue / 360 % 1, saturation, value)[::-1]) ** GAMMA


def any_colour(rng: Generator) -> Floats:
    return colour(rng.uniform(0, 360), rng.random() ** 2, rng.uniform(0.05, 1))


def noise(rng: Generator, shape: tuple[int, ...], across: int, down: int | None = None) -> Floats:
    """Smooth noise of about unit spread, with so many bumps across and down."""
    coarse = rng.standard_normal((down or across, across), np.float32)
    return floats(cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC))


def grain(rng: Generator, side: int, strength: float) -> Floats:
    """Wood grain, as a factor near 1."""
    shape = (side, side)
    streaks = noise(rng, shape, int(side / rng.uniform(2, 7)), int(rng.integers(2, 9)))
    streaks += noise(rng, shape, int(rng.integers(6, 30)), 3)
    factor = floats(np.maximum(1 + strength * streaks, 0.2))
    return factor if rng.random() < 0.5 else floats(cv2.transpose(factor))


def tinted(factor: Floats, tint: Floats) -> Floats:
    return floats(cv2.merge([factor * channel for channel in tint]))


def scaled(picture: Floats, factor: NDArray[Any]) -> Floats:
    """The picture with each pixel multiplied by one grey factor."""
    return floats(cv2.multiply(picture, cv2.cvtColor(floats(factor), cv2.COLOR_GRAY2BGR)))


def mixed(under: Floats, over: Floats, alpha: NDArray[Any]) -> Floats:
    """`over`, a picture or one colour, laid on `under`. An 8-bit alpha runs to 255."""
    weight = floats(alpha) / np.float32(255 if alpha.dtype == np.uint8 else 1)
    return scaled(under, 1 - weight) + (
        tinted(weight, over) if over.ndim == 1 else scaled(over, weight)
    )


def softened(mask: NDArray[Any], sigma: float) -> Floats:
    """A Gaussian blur that stays cheap when it is wide."""
    picture = floats(mask)
    if sigma < 4:
        return floats(cv2.GaussianBlur(picture, (0, 0), max(sigma, 0.1)))
    small = cv2.resize(picture, None, fx=2 / sigma, fy=2 / sigma, interpolation=cv2.INTER_AREA)
    return floats(cv2.resize(cv2.GaussianBlur(small, (0, 0), 2), picture.shape[1::-1]))


def write(rng: Generator, mask: NDArray[np.uint8], text: str, at: ArrayLike, height: float) -> None:
    """Print white text on a mask, centred on a pixel."""
    x, y = np.asarray(at) + np.array([-0.42 * height * len(text), height / 2])
    weight = int(rng.integers(1, 3))
    cv2.putText(mask, text, (int(x), int(y)), 0, height / 22, (255,), weight, cv2.LINE_AA)
