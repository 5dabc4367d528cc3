"""A camera: where it stands, and what its lens and sensor do to the light."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from vision.geometry import Matrix, project, scaling, translation
from vision.render.hardships import Hardship, Hardships
from vision.render.texture import (
    GAMMA,
    Ground,
    between,
    floats,
    heading,
    mixed,
    noise,
    scaled,
    softened,
)
from vision.values import Corners, Floats, Image


@dataclass(frozen=True, eq=False)
class Camera:
    eye: Floats
    """Its place over the table, in cells; z is up."""
    view: Matrix
    """From places on the table to pixels."""
    size: tuple[int, int]

    def corners(self, lines: int) -> Corners:
        last = lines - 1
        seen = project(self.view, [[0, 0], [last, 0], [last, last], [0, last]])
        return tuple((x, y) for x, y in seen.tolist())


def aim(
    middle: float,
    size: tuple[int, int],
    *,
    cell: float,
    tilt: float,
    azimuth: float = 0,
    roll: float = 0,
    distance: float = 24,
) -> Camera:
    """A camera that shows the place (middle, middle) centred, at `cell` pixels a cell.

    Angles are in degrees. At azimuth 0 it stands beyond the board's last row.
    """
    lean = np.radians(tilt)
    near = heading(np.radians(90 + azimuth)).astype(float)
    # With y down the picture and z up, these axes are left-handed; only dot products use them.
    backward = np.array([*near * np.sin(lean), np.cos(lean)])
    right = np.array([near[1], -near[0], 0])
    down = np.array([*near * np.cos(lean), -np.sin(lean)])
    eye = np.array([middle, middle, 0]) + distance * backward
    axes = np.array([right, down, -backward])
    view = scaling(cell * distance) @ np.column_stack([axes[:, :2], -axes @ eye])
    turn = np.vstack([cv2.getRotationMatrix2D((0, 0), roll, 1), [0, 0, 1]])
    return Camera(floats(eye), translation(size[0] / 2, size[1] / 2) @ turn @ view, size)


def expose(ground: Ground, picture: Floats, camera: Camera) -> Floats:
    """The light that reaches the camera from a painted ground."""
    to_places = translation(-ground.margin, -ground.margin) @ scaling(1 / ground.cell)
    return floats(
        cv2.warpPerspective(
            picture, camera.view @ to_places, camera.size, borderMode=cv2.BORDER_REPLICATE
        )
    )


def to_image(light: Floats) -> Image:
    return np.asarray(cv2.convertScaleAbs(cv2.pow(np.maximum(light, 0), 1 / GAMMA), alpha=255))


def light_unevenly(rng: Generator, light: Floats, cell: float, harshness: float) -> Floats:
    """Add a fall-off across the table, the shade of things out of view, and glare."""
    shape = light.shape[:2]
    factor = np.exp(noise(rng, shape, int(rng.integers(2, 5))) * between(rng, 0.03, 0.4))
    if rng.random() < 0.35:
        shade = noise(rng, shape, int(rng.integers(2, 7))) > rng.uniform(-0.3, 0.8)
        depth = rng.uniform(0.3, 0.93) * harshness
        factor *= 1 - depth * softened(shade, between(rng, 0.04, 1) * cell)
    light = scaled(light, factor)
    if rng.random() < 0.3:
        spot = np.zeros(shape, np.uint8)
        centre = tuple(rng.uniform(0.2, 0.8, 2) * shape[::-1])
        axes = tuple(rng.uniform(1, 7, 2) * cell)
        cv2.ellipse(spot, (centre, axes, rng.uniform(0, 180)), (1,), -1)
        veil = softened(spot, between(rng, 0.3, 2) * cell) * between(rng, 0.05, 0.8) * harshness
        light = light + veil[..., None]
    return light


def develop(
    rng: Generator,
    light: Floats,
    cell: float,
    harshness: float = 1,
    hardships: Hardships = frozenset(),
    gain: float = 1,
) -> Image:
    """A photo from some camera, good or bad. At harshness 0 every flaw is mild.

    `gain` multiplies the exposure that the camera would choose.
    """

    def flaw(chance: float) -> bool:
        return bool(rng.random() < chance * harshness)

    warmth = rng.normal(0.1, 0.6 if flaw(0.3) else 0.15)
    balance = np.exp(warmth * np.array([-1.2, 0, 0.7]) + rng.normal(0, 0.06, 3))
    bright = np.percentile(light[::8, ::8].max(axis=2), 92) + 1e-3
    exposure = between(rng, 0.07, 2.8) if flaw(0.4) else rng.uniform(0.55, 1.2)
    exposure *= gain
    if Hardship.DARK in hardships:
        exposure = between(rng, 0.1 - 0.05 * harshness, 0.3)
        balance *= np.exp(rng.normal(0, 0.45) * np.array([1, 0, -1]))
    light = floats(cv2.transform(light, np.diag(balance / balance.max() * exposure / bright)))
    if Hardship.DARK in hardships:  # A webcam cuts off the darkest tones to hide its noise.
        light = light - np.float32(exposure * between(rng, 0.003, 0.05 * harshness))
    elif Hardship.GLARE in hardships and rng.random() < 0.7:  # A phone squeezes the highlights.
        light = light * np.float32(rng.uniform(1, 2.5))
        light = floats(light / cv2.sqrt(1 + light * light))
    if flaw(0.25):  # flare in the lens
        light = light + floats(
            np.exp(rng.normal(-0.3, 0.5, 3)) * between(rng, 0.004, 0.06) * exposure
        )
    blur = cell * (between(rng, 0.04, 0.11) if flaw(0.2) else between(rng, 0.012, 0.04))
    image = to_image(softened(light, blur))
    if flaw(0.08):
        smear = np.zeros((9, 9), np.float32)
        x, y = np.rint(heading(rng.uniform(0, 7)) * min(4, cell * 0.12)).astype(int).tolist()
        cv2.line(smear, (4 - x, 4 - y), (4 + x, 4 + y), (1,))
        image = np.asarray(cv2.filter2D(image, -1, smear / smear.sum()))
    if flaw(0.1):
        image = _washed_out(rng, image, cell)
    return _process(rng, image, 11 if flaw(0.25) else 3, 25 if flaw(0.4) else 75)


def _washed_out(rng: Generator, image: Image, cell: float) -> Image:
    """A lamp mirrored in varnish, which the camera's highlight curve turns to a white haze."""
    x, y = (np.arange(side) - rng.uniform(0.25, 0.75) * side for side in image.shape[1::-1])
    wide, tall = rng.uniform(0.7, 3, 2) * cell
    haze = np.outer(np.exp(-0.5 * (y / tall) ** 2), np.exp(-0.5 * (x / wide) ** 2))
    hazy = mixed(floats(image), floats([255] * 3), haze * rng.uniform(0.3, 0.9))
    return hazy.astype(np.uint8)


def _process(rng: Generator, image: Image, most_noise: float, least_quality: int) -> Image:
    """What a camera's own software does: a tone curve, colour, noise, sharpening and JPEG."""
    levels = np.linspace(0, 1, 256) ** between(rng, 0.75, 1.45)
    levels += rng.uniform(-0.3, 0.9) * (levels**2 * (3 - 2 * levels) - levels)
    picture = floats(cv2.LUT(image, floats(levels * 255)))
    vividness = between(rng, 0.6, 1.4) if rng.random() < 0.97 else 0
    picture = floats(cv2.transform(picture, np.eye(3) * vividness + (1 - vividness) / 3))
    speckle = rng.standard_normal(picture.shape, np.float32) * between(rng, 0.5, most_noise)
    picture += softened(speckle, 0.7) * 1.5 if rng.random() < 0.4 else speckle
    if rng.random() < 0.4:
        picture += (picture - softened(picture, rng.uniform(0.8, 2))) * rng.uniform(0.3, 1.4)
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(least_quality, 98))]
    data = cv2.imencode(".jpg", np.clip(picture, 0, 255).astype(np.uint8), quality)[1]
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR))
