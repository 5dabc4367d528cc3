"""Render `sample_images/` and the camera positions shown in the docs."""

from pathlib import Path

import numpy as np

from referee.formats.notation import parse_move
from referee.rules.opening import random_opening
from referee.rules.position import Position
from vision.files.photos import write_picture
from vision.geometry import resized
from vision.render.camera import aim, light_unevenly, to_image
from vision.render.photo import Studio, render_photo
from vision.render.texture import GAMMA, floats
from vision.values import Rows

_ROOT = Path(__file__).parent.parent
_SIZE = (800, 600)
_FIRST_MOVE = "E6 left 3"


def _sample(name: str, rows: Rows, seed: int) -> None:
    path = _ROOT / "sample_images" / f"render-{name}.jpg"
    write_picture(path, render_photo(rows, seed, _SIZE).image)
    path.with_suffix(".txt").write_text("\n".join(rows) + "\n")


def _positions(rows: Rows) -> None:
    studio = Studio(1, _SIZE)
    write_picture(_ROOT / "docs/images/camera-good.jpg", resized(studio.shoot(rows), 0.5))
    studio.camera = aim(4, _SIZE, cell=36, tilt=70, azimuth=20)
    light = floats(studio.shoot(rows) / 255) ** GAMMA
    light = light_unevenly(np.random.default_rng(0), light * np.float32(0.25), 36, 1)
    write_picture(_ROOT / "docs/images/camera-bad.jpg", resized(to_image(light), 0.5))


def main() -> None:
    opening = random_opening(3)
    after = Position(opening, 1).play(parse_move(_FIRST_MOVE)).after
    _sample("opening", opening.rows, seed=1)
    _sample("move-1", after.rows, seed=1)
    _sample("empty", ("." * 9,) * 9, seed=2)
    _positions(opening.rows)


if __name__ == "__main__":
    main()
