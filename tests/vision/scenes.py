"""Positions and pictures that the vision and calibration tests share."""

from functools import cache

import numpy as np

from vision.geometry import grid_from, project
from vision.render.camera import to_image
from vision.render.hands import paint_hand
from vision.render.photo import render_photo
from vision.render.scene import Recipe, random_scene
from vision.render.texture import colour

OPENING = (
    "XXOOOOOXX",
    "OXXOXOXXX",
    "OOXXOXXXX",
    "OOOOXXOXO",
    "XOOO.XXOX",
    "OOOXOXOOX",
    "XOOXXOXXO",
    "XXXOXOOOX",
    "XXOXOOOOX",
)
PUSHED = (*OPENING[:3], "OX...XOXO", *OPENING[4:])
LATE = (
    "XOX..X...",
    "O..XXXX..",
    "XOXXOO.X.",
    "..O.XOXOX",
    ".OO..OO.X",
    ".XX.OOO.O",
    "X..XOXO..",
    "XOX...XO.",
    "XXOXXXOX.",
)
EMPTY = ("." * 9,) * 9


@cache
def photo(rows, seed=1, size=(640, 480)):
    return render_photo(rows, seed, size)


def coloured(rows):
    """The position in red and green stones, always at the same table."""
    colours = colour(0, 0.9, 0.6), colour(125, 0.8, 0.8)
    recipe = Recipe(rows, colours=colours, cells=(30, 30), harshness=0, upright=True)
    return random_scene(np.random.default_rng(3), recipe).image


def on_larger_board(rows, lines, top, left):
    board = np.full((lines, lines), ".")
    board[top : top + 9, left : left + 9] = [list(row) for row in rows]
    return tuple("".join(row) for row in board)


def with_hand(rendered, seed=0, reach=(4, 3), towards=np.pi / 2):
    """The picture with a hand that reaches a place on the board, and the points well under it."""
    grid = grid_from(rendered.corners, 9)
    height, width = rendered.image.shape[:2]
    tip, beside = project(grid, [reach, np.add(reach, (1, 0))])
    finger = 0.9 * np.linalg.norm(beside - tip)
    hand = paint_hand(np.random.default_rng(seed), width, tip, towards, finger)
    alpha = hand.alpha[:height, :, None]
    image = rendered.image * (1 - alpha) + to_image(hand.picture)[:height] * alpha
    spots = {(r, c): project(grid, [c, r])[0].astype(int) for r in range(9) for c in range(9)}
    under = [
        cell for cell, (x, y) in spots.items() if alpha[y - 6 : y + 7, x - 6 : x + 7].min() > 0.9
    ]
    return image.astype(np.uint8), under
