"""Light that hides things: mirrored in the board's varnish, or scattered in the lens."""

import cv2
import numpy as np
from numpy.random import Generator

from vision.render.texture import Ground, between, floats, grain, mixed, noise, softened, tinted
from vision.values import Floats, Image


def mirrored_lamp(rng: Generator, ground: Ground, board: Floats, harshness: float) -> Floats:
    """The light that a flat, shiny board adds. Stones are curved, so they do not share in it."""
    spot, shape = ground.blank(), (ground.side, ground.side)
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        centre = ground.pixel(*rng.uniform(-0.5, ground.lines - 0.5, 2))
        sides = between(rng, 2, 11) * ground.cell, between(rng, 0.7, 6) * ground.cell
        box = centre, sides, rng.uniform(0, 180)
        if rng.random() < 0.5:
            cv2.ellipse(spot, box, (1,), -1)
        else:
            cv2.fillPoly(spot, [cv2.boxPoints(box).astype(np.int32)], (1,))
    shine = softened(spot, between(rng, 0.03, 0.9) * ground.cell)
    shine += softened(spot, 1.5 * ground.cell) * between(rng, 0.02, 0.4)
    if rng.random() < 0.3:  # a creased plastic sheet
        creases = noise(rng, shape, int(rng.integers(8, 50)), int(rng.integers(8, 50)))
        shine *= np.clip(0.6 + 0.5 * creases, 0, 1.3)
    shine *= grain(rng, ground.side, between(rng, 0.01, 0.15))
    # Ink under the varnish shines as the wood does. Ink on top of it, or in a groove, does not.
    green = board[..., 1]
    inked = np.clip(green / (softened(green, 0.3 * ground.cell) + 1e-4), 0, 1)
    shine *= 1 - rng.uniform(0.7 * (1 - harshness), 1) * (1 - inked)
    tint = np.exp(rng.normal(0.05, 0.12) * np.array([1, 0, -1]))
    return tinted(shine, floats(tint * between(rng, 0.3, 1 + 3 * harshness**2)))


def bloomed(rng: Generator, image: Image, centre: Floats, cell: float, harshness: float) -> Image:
    """A haze round a pixel. At full harshness its middle may be pure white."""
    x, y = (np.arange(side) - at for side, at in zip(image.shape[1::-1], centre, strict=True))
    wide, tall = between(rng, 0.5, 2.2) * np.exp(rng.normal(0, 0.2, 2)) * cell
    haze = floats(np.outer(np.exp(-0.5 * (y / tall) ** 2), np.exp(-0.5 * (x / wide) ** 2)))
    haze = haze ** between(rng, 0.6, 1.5) * rng.uniform(0.4, 0.3 + harshness)
    if rng.random() < 0.6:
        return mixed(floats(image), floats([255] * 3), np.minimum(haze, 1)).astype(np.uint8)
    return np.asarray(cv2.convertScaleAbs(image + tinted(haze, floats([200] * 3))))
