"""A well-lit wooden table that stays the same from one position to the next."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.geometry import all_points
from vision.render.camera import aim, expose, to_image
from vision.render.stones import Light, Stones, StoneSet, lamp_at, paint_stones
from vision.render.surface import paint_grid, paint_slab
from vision.render.texture import Ground, colour, floats, grain, softened, tinted
from vision.values import Corners, Image, Rows

_STONES = StoneSet(
    radius=0.47,
    half_height=0.19,
    black=colour(220, 0.1, 0.11),
    white=colour(50, 0.04, 0.93),
    gloss=0.35,
    shininess=45,
    sheen=0.008,
    unevenness=0,
)


@dataclass(frozen=True, eq=False)
class Rendered:
    image: Image
    corners: Corners
    rows: Rows


class Studio:
    """One seed's board, lamp and camera."""

    def __init__(self, seed: int, size: tuple[int, int], lines: int = 9) -> None:
        rng = self._rng = np.random.default_rng(seed)
        self.cell = min(size) / (lines + 3.2)
        ground = self._ground = Ground(lines, margin=6, cell=max(24, round(self.cell)))
        self.camera = aim(
            ground.middle,
            size,
            cell=self.cell,
            tilt=rng.uniform(12, 30),
            azimuth=rng.uniform(-8, 8),
            distance=3 * lines,
        )
        lamp = lamp_at(rng.uniform(3.6, 5.8), rng.uniform(45, 65), floats([0.52, 0.55, 0.57]), 0.09)
        self._light = Light((lamp,), floats([0.45, 0.44, 0.43]))
        cloth = colour(rng.uniform(140, 220), rng.uniform(0.15, 0.35), rng.uniform(0.35, 0.5))
        wood = colour(rng.uniform(33, 39), rng.uniform(0.45, 0.58), rng.uniform(0.82, 0.9))
        table = tinted(grain(rng, ground.side, 0.02), cloth)
        slab = paint_slab(rng, ground, table, wood, rim=0.75)
        self._surface = paint_grid(rng, ground, slab, wood, worn=False)
        self.places = all_points(lines) + rng.normal(0, 0.025, (lines**2, 2))
        heap = np.array([(-2 - n // 9, n % 9) for n in range(27)]) * [0.98, 1]
        self._heap = heap + rng.normal(0, 0.04, heap.shape) + [-0.2, 0]

    def shoot(self, rows: Rows, prisoners: tuple[int, int] = (0, 0)) -> Image:
        """The position, with so many black and white stones lying beside the board."""
        points = np.array(list("".join(rows)))
        blacks = self._heap[: max(prisoners[0], 0)]
        whites = len(rows) - 1 - self._heap[: max(prisoners[1], 0)]
        places = np.vstack([self.places[points != "."], blacks, whites])
        is_white = [*(points[points != "."] == "O"), *[False] * len(blacks), *[True] * len(whites)]
        stones = Stones(floats(places), np.array(is_white, bool))
        picture = paint_stones(
            self._rng, self._ground, self._surface, stones, _STONES, self._light, self.camera.eye
        )
        return to_image(softened(expose(self._ground, picture, self.camera), 0.6))

    def speckle(self) -> Image:
        """A frame's worth of sensor noise, to be added to a picture."""
        width, height = self.camera.size
        return self._rng.integers(0, 4, (height, width, 3), np.uint8)


def render_photo(rows: Rows, seed: int = 0, size: tuple[int, int] = (960, 720)) -> Rendered:
    studio = Studio(seed, size, len(rows))
    image = np.asarray(cv2.add(studio.shoot(rows), studio.speckle()), np.uint8)
    return Rendered(image, studio.camera.corners(len(rows)), tuple(rows))
