"""A game as a camera would film it: still boards, and a hand that comes and goes between."""

from collections.abc import Iterator, Sequence
from itertools import cycle

import cv2
import numpy as np

from vision.geometry import all_points, project
from vision.render.camera import to_image
from vision.render.hands import paint_hand
from vision.render.photo import Studio
from vision.render.texture import floats
from vision.values import Frame, Image, Rows

_HAND_SECONDS = 1.0


def render_film(
    boards: Sequence[Rows],
    seed: int = 0,
    size: tuple[int, int] = (960, 720),
    fps: int = 10,
    hold: float = 1.5,
) -> Iterator[Frame]:
    """Frames in which each board stands still for `hold` seconds."""
    studio = Studio(seed, size)
    speckles = cycle([studio.speckle() for _ in range(3)])
    for number, picture in enumerate(_pictures(studio, boards, seed, fps, hold)):
        yield Frame(np.asarray(cv2.add(picture, next(speckles))), number / fps)


def _pictures(
    studio: Studio, boards: Sequence[Rows], seed: int, fps: int, hold: float
) -> Iterator[Image]:
    arm = _Arm(studio, seed)
    first, steps = "".join(boards[0]), round(_HAND_SECONDS * fps)
    shown: tuple[str, Image] | None = None
    for turn, rows in enumerate(boards):
        text = "".join(rows)
        gone = first.count("X") - text.count("X"), first.count("O") - text.count("O")
        picture = studio.shoot(rows, gone)
        if shown:
            changed = all_points(9)[np.array(list(text)) != np.array(list(shown[0]))]
            place = changed.mean(axis=0) if len(changed) else np.array([4, 4])
            x, y = project(studio.camera.view, place)[0]
            for step in range(steps):
                reach = np.sin(np.pi * (step + 0.5) / steps)
                under = shown[1] if 2 * step < steps else picture
                yield arm.over(under, x, y, reach, from_top=turn % 2 == 0)
        yield from [picture] * round(hold * fps)
        shown = text, picture


class _Arm:
    """One hand, painted once and slid over the pictures."""

    def __init__(self, studio: Studio, seed: int) -> None:
        side = studio.camera.size[1]
        self._tip = side / 2, studio.cell
        rng = np.random.default_rng(seed)
        hand = paint_hand(rng, side, floats(self._tip), np.pi / 2, studio.cell * 0.85)
        self._sprite = np.dstack([to_image(hand.picture), np.uint8(hand.alpha * 255)])

    def over(self, picture: Image, x: float, y: float, reach: float, from_top: bool) -> Image:
        height, width = picture.shape[:2]
        sign, edge = (-1, 0) if from_top else (1, height)
        tip_y = edge + (y - edge) * reach
        move = floats([[sign, 0, x - sign * self._tip[0]], [0, sign, tip_y - sign * self._tip[1]]])
        hand = cv2.warpAffine(self._sprite, move, (width, height), flags=cv2.INTER_NEAREST)
        alpha = floats(hand[..., 3]) / 255
        colours = cv2.cvtColor(hand, cv2.COLOR_BGRA2BGR)
        return np.asarray(cv2.blendLinear(picture, colours, 1 - alpha, alpha))
