"""Hands, with nails, rings and sleeves, reaching over the table."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from vision.render.texture import (
    any_colour,
    between,
    colour,
    floats,
    heading,
    mixed,
    noise,
    scaled,
    softened,
    tinted,
)
from vision.values import Floats


@dataclass(frozen=True, eq=False)
class Hand:
    picture: Floats
    alpha: Floats


def paint_hand(
    rng: Generator, side: int, tip: Floats, towards: float, finger: float, shaded: bool = False
) -> Hand:
    """A hand on a clear square, its forefinger's tip at `tip`, its arm leading away `towards`.

    `finger` is the width of a finger. Lengths are in pixels. A `shaded` hand is in its owner's
    shadow.
    """
    back = heading(towards)
    across = floats([-back[1], back[0]]) * rng.choice([-1, 1])
    skin = colour(rng.uniform(2, 30), rng.uniform(0.15, 0.62), rng.uniform(0.33, 0.97))
    if shaded:  # Light that has passed through a finger is red, and light from the sky is blue.
        skin = floats(skin * np.exp(rng.uniform([-0.2, -0.5, 0], [0.9, 0, 0.1])))
    if rng.random() < 0.1:  # a glove, or a light of some other colour
        skin = any_colour(rng)
    paint = np.zeros((side, side, 3), np.float32) + skin
    exposure = between(rng, 0.25, 1) if shaded else 1
    height = np.zeros((side, side), np.float32)

    def at(backwards: float, sideways: float) -> Floats:
        return floats(tip + (back * backwards + across * sideways) * finger)

    def limb(joints: list[Floats], width: float, tint: Floats | None = None) -> None:
        mask = np.zeros((side, side), np.uint8)
        path = [np.array(joints, np.int32)]
        cv2.polylines(mask, path, False, (1,), max(2, round(width * finger)))
        left, top, wide, tall = cv2.boundingRect(mask)
        if wide:
            box = np.s_[max(top - 1, 0) : top + tall + 1, max(left - 1, 0) : left + wide + 1]
            radius = width * finger / 2
            depth = np.minimum(cv2.distanceTransform(mask[box], cv2.DIST_L2, 5), radius)
            bulge = np.sqrt(depth * (2 * radius - depth)) / max(width, 1) ** 0.6
            height[box] = np.maximum(height[box], bulge)
            if tint is not None:
                paint[box][mask[box] > 0] = tint

    reach = rng.uniform(3, 5)
    limb([at(reach + 1.6, 1.5), at(reach + 3, 1.5)], rng.uniform(4, 4.8))
    elbow = at(40, 1.5 + rng.normal(0, 8))
    limb([at(reach + 4, 1.5), elbow], rng.uniform(3, 3.8))
    splay, pointing = rng.uniform(-0.15, 0.6), rng.random() < 0.45
    nail = any_colour(rng) if rng.random() < 0.12 else skin * 0.8 + rng.uniform(0.02, 0.25)
    for index in range(-1, 4):
        if index < 0:
            root, end = at(reach + 3, 0), at(reach - rng.uniform(-1, 2), -rng.uniform(0.9, 2.8))
        else:
            length = reach * (1, 1.08, 1, 0.78)[index]
            length *= rng.uniform(0.2, 0.55) if pointing and index else 1
            root, end = at(reach + 0.7, index), at(reach - length, index * (1 + splay))
        joint = floats((root + end) / 2 + rng.normal(0, 0.16 * finger, 2))
        limb([root, joint, end], rng.uniform(0.88, 1.08))
        _mark_finger(rng, paint, joint, end, finger, skin, nail)
    if rng.random() < 0.65:
        cloths = [colour(0, 0, rng.uniform(0.04, 0.2)), colour(0, 0, 0.93), any_colour(rng)]
        cuff = at(reach + rng.uniform(5, 9), 1.5)
        limb([cuff, elbow], rng.uniform(4.2, 6), cloths[rng.integers(3)])

    alpha = softened(height > 0, between(rng, 0.6, 2.5))
    shape = height.shape
    relief = softened(height, 1.5) + noise(rng, shape, int(side / finger) + 2) * finger * 0.05
    slope_x, slope_y = cv2.Sobel(relief, -1, 1, 0) / 8, cv2.Sobel(relief, -1, 0, 1) / 8
    lamp_x, lamp_y = heading(rng.uniform(0, 7)) * rng.uniform(0, 1.1)
    lit = (1 + slope_x * lamp_x + slope_y * lamp_y) / np.sqrt(1 + slope_x**2 + slope_y**2)
    relief_share = rng.uniform(0.25, 0.9)
    lit = 1 - relief_share + relief_share * np.maximum(lit, 0)
    lit *= 1 + noise(rng, shape, int(between(rng, 30, 200))) * rng.uniform(0.01, 0.09)
    paint[..., 2] *= 1 + noise(rng, shape, int(rng.integers(8, 30))) * rng.uniform(0, 0.1)
    exposure *= between(rng, 0.6, 1.5)
    return Hand(floats(np.maximum(scaled(paint, lit * exposure), 0)), alpha)


def _mark_finger(
    rng: Generator,
    paint: Floats,
    joint: Floats,
    end: Floats,
    finger: float,
    skin: Floats,
    nail: Floats,
) -> None:
    along = (end - joint) / (np.linalg.norm(end - joint) + 1e-6) * finger
    angle = float(np.degrees(np.arctan2(along[1], along[0])))

    def patch(centre: Floats, length: float, width: float, tint: Floats) -> None:
        axes = (length * finger, width * finger)
        cv2.ellipse(paint, (tuple(centre.tolist()), axes, angle), tint.tolist(), -1)

    if rng.random() < 0.7:
        patch(end, 0.75, 0.6, nail)
    for step in (-0.15, 0, 0.15):
        patch(joint + along * step, 0.04, rng.uniform(0.3, 0.7), skin * rng.uniform(0.6, 1))
    if rng.random() < 0.08:
        patch(joint - along, 0.3, 1, colour(45, rng.uniform(0, 0.6), rng.uniform(0.3, 1)))


def paint_sleeve(rng: Generator, side: int, tip: Floats, towards: float, finger: float) -> Hand:
    """An elbow, a cuff or a head of hair, mostly dark, with no skin to give it away."""
    mask, shape = np.zeros((side, side), np.uint8), (side, side)
    width = between(rng, 2, 6) * finger
    bend = tip + heading(towards) * width * 0.4
    ends = [bend + heading(towards + turn * rng.uniform(0, 1.5)) * side for turn in (-1, 1)]
    cv2.polylines(mask, [np.array([ends[0], bend, ends[1]], np.int32)], False, (1,), round(width))
    folds = noise(rng, shape, int(between(rng, 8, 60)), int(between(rng, 8, 60)))
    outline = softened(mask, 0.4 * finger) + folds * rng.uniform(0, 0.12) > 0.5
    cloth = colour(rng.uniform(0, 360), 0.7 * rng.random() ** 2, between(rng, 0.04, 0.35))
    if rng.random() < 0.2:
        cloth = any_colour(rng)
    picture = tinted(np.exp(folds * between(rng, 0.05, 0.6)), cloth)
    return Hand(picture, softened(outline, between(rng, 0.6, 2.5)))


def paint_thing(rng: Generator, side: int, spot: Floats, towards: float, width: float) -> Hand:
    """A pen, a card or a phone: it hides the board as a hand does."""
    mask = np.zeros((side, side), np.uint8)
    sides = between(rng, 0.7, 3) * width, between(rng, 2, 7) * width
    outline = cv2.boxPoints((tuple(spot.tolist()), sides, float(np.degrees(towards))))
    cv2.fillPoly(mask, [outline.astype(np.int32)], (1,))
    pattern = np.exp(noise(rng, mask.shape, int(between(rng, 4, 60))) * between(rng, 0.02, 0.3))
    return Hand(tinted(pattern, any_colour(rng)), softened(mask, 0.7))


def lay_hand(picture: Floats, hand: Hand, shadow_fall: Floats, shadow: float) -> Floats:
    """The picture with the hand over it, and a shadow of depth 0-1 that falls so many pixels."""
    shift = floats([[1, 0, shadow_fall[0]], [0, 1, shadow_fall[1]]])
    shade = cv2.warpAffine(hand.alpha, shift, hand.alpha.shape[::-1])
    shade = softened(shade, 2 + float(np.linalg.norm(shadow_fall)) / 4)
    return mixed(scaled(picture, 1 - shadow * shade), hand.picture, hand.alpha)
