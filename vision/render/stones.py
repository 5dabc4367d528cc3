"""Stones as lit, flattened spheres, drawn where a camera sees them against the table."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from vision.render.hardships import Hardship, Hardships
from vision.render.texture import (
    Ground,
    any_colour,
    between,
    colour,
    floats,
    heading,
    noise,
    scaled,
    softened,
)
from vision.values import Floats

_VIEW_ZONE = 4
"""Cells. Stones this near to each other are seen from the same angle and share a sprite."""


@dataclass(frozen=True, eq=False)
class Stones:
    places: Floats
    """n × 2: where each one touches the table, in cells."""
    is_white: NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class StoneSet:
    radius: float
    half_height: float
    black: Floats
    white: Floats
    gloss: float
    shininess: float
    sheen: float
    """How much of the room the whole surface mirrors: it turns black stones grey."""
    unevenness: float
    windows: Floats | None = None
    """A square map of the bright things overhead, which polished stones mirror."""
    smudged: float = 0
    """The share of the stones that have a chip, a spot or dirt on them."""


@dataclass(frozen=True, eq=False)
class Lamp:
    direction: Floats
    """A unit vector towards the lamp; z is up."""
    tint: Floats
    softness: float
    """The width of its shadows' edges, in cells."""


@dataclass(frozen=True, eq=False)
class Light:
    lamps: tuple[Lamp, ...]
    ambient: Floats
    """With the lamps' tints this sums to about 1, the light on a flat, open table."""


def random_set(rng: Generator) -> StoneSet:
    radius = rng.uniform(0.44, 0.51) if rng.random() < 0.7 else rng.uniform(0.35, 0.45)
    white_hue = rng.uniform(30, 90) if rng.random() < 0.5 else rng.uniform(0, 360)
    windows = noise(rng, (32, 32), int(rng.integers(3, 12)), int(rng.integers(3, 12)))
    windows = softened(windows > rng.uniform(0.6, 1.6), 0.8) * between(rng, 0.04, 0.6)
    return StoneSet(
        radius=radius,
        half_height=radius * rng.uniform(0.22, 0.55),
        black=colour(rng.uniform(0, 360), 0.6 * rng.random() ** 2, between(rng, 0.06, 0.3)),
        white=colour(white_hue, 0.22 * rng.random() ** 2, rng.uniform(0.8, 1)),
        gloss=between(rng, 0.02, 2.5),
        shininess=between(rng, 6, 400),
        sheen=between(rng, 0.002, 0.06),
        unevenness=between(rng, 0.02, 0.13),
        windows=floats(windows) if rng.random() < 0.35 else None,
    )


def with_hardships(rng: Generator, stone_set: StoneSet, hardships: Hardships) -> StoneSet:
    if Hardship.LARGE_STONES in hardships:
        radius = rng.uniform(0.5, 0.56)
        stone_set = replace(stone_set, radius=radius, half_height=radius * rng.uniform(0.3, 0.6))
    if Hardship.DULL_STONES in hardships:
        white = stone_set.white * np.float32(rng.uniform(0.5, 0.85))
        stone_set = replace(stone_set, white=white, smudged=rng.random() ** 2)
    return stone_set


def with_pale_black(rng: Generator, stone_set: StoneSet) -> StoneSet:
    """The set with black stones that are grey, or so shiny that much of each looks white."""
    black = colour(rng.uniform(0, 360), 0.4 * rng.random() ** 2, rng.uniform(0.15, 0.36))
    stone_set = replace(stone_set, black=black, sheen=between(rng, 0.015, 0.08))
    if rng.random() < 0.5:
        return replace(stone_set, gloss=between(rng, 0.8, 3), shininess=between(rng, 6, 60))
    return stone_set


def colour_like_a_stone(rng: Generator, stone_set: StoneSet, tint: Floats) -> Floats:
    """A board's colour, moved most of the way to that of the black stones or of the white."""
    stone = stone_set.white if rng.random() < 0.5 else stone_set.black + stone_set.sheen
    kept = rng.uniform(0, 0.45)
    return floats(np.minimum(tint**kept * stone ** (1 - kept) * np.exp(rng.normal(0, 0.15)), 1))


def lamp_at(azimuth: float, elevation: float, tint: Floats, softness: float) -> Lamp:
    rise = np.radians(elevation)
    return Lamp(floats([*heading(azimuth) * np.cos(rise), np.sin(rise)]), tint, softness)


def random_light(rng: Generator, low_lamp: bool = False) -> Light:
    def tint(share: float) -> Floats:
        return floats(share * np.exp(rng.normal(0, 0.13) * np.array([1, 0, -1])))

    if rng.random() < 0.2 or low_lamp:  # a low sun, or one desk lamp in a dark room
        ambient = between(rng, 0.015, 0.3)
        lamps = [(rng.uniform(11, 40), 1 - ambient, between(rng, 0.01, 0.08))]
    else:
        ambient = rng.uniform(0.15, 0.85)
        shares = rng.dirichlet(np.ones(rng.choice([1, 1, 2, 3]))) * (1 - ambient)
        lamps = [(rng.uniform(20, 88), share, between(rng, 0.03, 0.3)) for share in shares]
    return Light(
        tuple(lamp_at(rng.uniform(0, 7), up, tint(share), soft) for up, share, soft in lamps),
        tint(ambient),
    )


def seen_at(places: Floats, stone_set: StoneSet, eye: Floats) -> Floats:
    """The places on the table behind the stones' centres: their parallax."""
    return floats(eye[:2] + (places - eye[:2]) * eye[2] / (eye[2] - stone_set.half_height))


def cast_shadows(
    ground: Ground, surface: Floats, stones: Stones, stone_set: StoneSet, light: Light
) -> Floats:
    def shade(slope: Floats, spread: float, softness: float) -> Floats:
        mask = ground.blank()
        lean = float(np.hypot(*slope)) * stone_set.half_height
        width = 2 * spread * stone_set.radius * ground.cell
        length = 2 * float(np.hypot(spread * stone_set.radius, lean)) * ground.cell
        angle = float(np.degrees(np.arctan2(slope[1], slope[0])))
        for x, y in ground.pixels(stones.places - slope * stone_set.half_height).tolist():
            cv2.ellipse(mask, ((x, y), (length, width), angle), (1,), -1)
        return softened(mask, softness * ground.cell)

    openness = 1 - 0.7 * shade(floats([0, 0]), 0.95, 0.11)
    lit = [openness * share for share in light.ambient]
    for lamp in light.lamps:
        reached = 1 - shade(lamp.direction[:2] / lamp.direction[2], 1, lamp.softness)
        lit = [sum_ + reached * share for sum_, share in zip(lit, lamp.tint, strict=True)]
    return floats(cv2.multiply(surface, cv2.merge(lit)))


def paint_stones(
    rng: Generator,
    ground: Ground,
    surface: Floats,
    stones: Stones,
    stone_set: StoneSet,
    light: Light,
    eye: Floats,
    glare: Floats | None = None,
) -> Floats:
    """The surface with the stones and their shadows on it, for a camera at `eye`."""
    picture = cast_shadows(ground, surface, stones, stone_set, light)
    if glare is not None:
        # Each stone hides the lamp from a sliver of the board on the camera's side.
        away = floats(ground.middle - eye[:2]) / eye[2]
        mirroring = Light((Lamp(floats([*away, 1]), floats([0.8] * 3), 0.05),), floats([0.2] * 3))
        picture += cast_shadows(ground, glare, stones, stone_set, mirroring)
    middle = ground.side // 2
    bounce = floats(cv2.mean(surface[middle - 40 : middle + 40, middle - 40 : middle + 40])[:3])
    centres = ground.pixels(seen_at(stones.places, stone_set, eye))
    # No two stones of a real set have quite the same shade or size.
    shades = rng.normal(0, stone_set.unevenness, (len(centres), 4))
    brightness = floats(np.exp(shades[:, :1] + 0.3 * shades[:, 1:]))
    sizes = np.clip(1 + rng.normal(0, 0.35 * stone_set.unevenness, len(centres)), 0.92, 1.06)
    sprites: dict[tuple[int, int], _Sprite] = {}
    for index in np.argsort(-np.linalg.norm(stones.places - eye[:2], axis=1)):
        zone = np.rint(stones.places[index] / _VIEW_ZONE).astype(int)
        key = int(zone[0]), int(zone[1])
        if key not in sprites:
            view = eye - floats([*zone * _VIEW_ZONE, 0])
            sprites[key] = _sprite(ground.cell, stone_set, light, view, bounce)
        sprite = sprites[key]
        side = 2 * round(len(sprite.clear) // 2 * sizes[index]) + 1
        left, top = centres[index] - side // 2
        under = picture[max(top, 0) :, max(left, 0) :][:side, :side]
        if min(left, top) >= 0 and under.shape[:2] == (side, side):
            stone = sprite.white if stones.is_white[index] else sprite.black
            under *= cv2.resize(sprite.clear, (side, side))
            under += cv2.resize(stone, (side, side)) * brightness[index]
            if stone_set.smudged and rng.random() < stone_set.smudged:
                _smudge(rng, under)
    return picture


def _smudge(rng: Generator, stone: Floats) -> None:
    centre = rng.normal(0.5, 0.07, 2) * len(stone)
    spot = tuple(centre), tuple(rng.uniform(0.06, 0.35, 2) * len(stone)), rng.uniform(0, 180)
    cv2.ellipse(stone, spot, (any_colour(rng) * 0.5).tolist(), -1)


@dataclass(frozen=True, eq=False)
class _Sprite:
    black: Floats
    white: Floats
    clear: Floats
    """How much of the table shows through."""


def _sprite(cell: int, stone_set: StoneSet, light: Light, view: Floats, bounce: Floats) -> _Sprite:
    view = floats(view / np.linalg.norm(view))
    axes = floats([stone_set.radius, stone_set.radius, stone_set.half_height])
    lean = np.hypot(*view[:2]) / view[2] * stone_set.half_height
    reach = int(np.hypot(stone_set.radius, lean) * cell) + 2
    y, x = np.mgrid[-reach : reach + 1, -reach : reach + 1] / cell
    # Squash space until the stone is a unit sphere, and meet it with each pixel's ray.
    start = floats(np.dstack([x, y, np.zeros_like(x)])) / axes
    ray = view / axes / np.linalg.norm(view / axes)
    nearest = start - (start @ ray)[..., None] * ray
    miss = np.linalg.norm(nearest, axis=2)
    hit = nearest + np.sqrt(np.maximum(1 - miss**2, 0))[..., None] * ray
    normal = hit / axes
    normal /= np.linalg.norm(normal, axis=2, keepdims=True)
    up = normal[..., 2:]

    diffuse = light.ambient * (0.55 + 0.45 * up) + bounce * 0.45 * (1 - up)
    grazing = (1 - np.clip(normal @ view, 0, 1))[..., None] ** 4
    mirrored = stone_set.sheen * (1 + 5 * grazing) * (light.ambient + 0.3 + bounce * (1 - up))
    for lamp in light.lamps:
        rise = lamp.direction[2]
        # Light seeps a little way round a stone, and neighbours shade its foot from a low lamp.
        facing = np.clip(normal @ lamp.direction + 0.1, 0, None) / (max(rise, 0.4) + 0.1)
        facing *= np.clip(hit[..., 2] + 0.1 + 1.6 * rise, 0, 1)
        halfway = (lamp.direction + view) / np.linalg.norm(lamp.direction + view)
        glint = np.clip(normal @ halfway, 0, 1) ** stone_set.shininess
        strength = stone_set.gloss * min(1, stone_set.shininess / 80)
        diffuse = diffuse + facing[..., None] * lamp.tint
        mirrored = mirrored + strength * glint[..., None] * lamp.tint
    if stone_set.windows is not None:
        bounced = 2 * (normal @ view)[..., None] * normal - view
        spots = np.clip(16 + 15 * bounced[..., :2], 0, 31).astype(int)
        skyward = np.clip(3 * bounced[..., 2], 0, 1)
        mirrored = mirrored + (stone_set.windows[spots[..., 1], spots[..., 0]] * skyward)[..., None]
    alpha = np.clip((1 - miss) * stone_set.radius * cell + 0.5, 0, 1)
    return _Sprite(
        black=scaled(floats(diffuse * stone_set.black + mirrored), alpha),
        white=scaled(floats(diffuse * stone_set.white + mirrored), alpha),
        clear=floats(np.dstack([1 - alpha] * 3)),
    )
