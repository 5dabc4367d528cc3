"""Corners from the command line, and corners that a page insists on."""

import numpy as np
import pytest

from table.errors import Refused
from table.table import Table
from tests.vision.scenes import LATE, OPENING, photo
from vision.values import Frame

SMALLER = photo(OPENING, 2, (320, 240))
BOTH = np.hstack(
    [np.pad(SMALLER.image, ((0, 60), (0, 0), (0, 0)), "edge"), photo(LATE, 1, (400, 300)).image]
)


def read_by(table, image=BOTH):
    table.see(Frame(image, 0, is_photo=True))
    return table.camera_view()


def test_given_corners_choose_the_smaller_of_two_boards():
    with Table(None) as table:
        table.camera.given_corners = SMALLER.corners
        view = read_by(table)
    assert (view.board, len(view.others)) == (OPENING, 1)


def test_corners_outside_the_picture_are_reported_and_not_used(caplog):
    with Table(None) as table:
        table.camera.given_corners = tuple((x + 900, y) for x, y in SMALLER.corners)
        assert read_by(table).board == LATE
    assert "outside the picture, which is 720×300 pixels" in caplog.text


def test_corners_with_no_grid_near_them_are_taken_only_if_the_page_insists():
    corners = [[0.2, 0.2], [0.8, 0.2], [0.8, 0.8], [0.2, 0.8]]
    bare = np.random.default_rng(0).integers(120, 130, (240, 320, 3), np.uint8)
    with Table(None) as table:
        read_by(table, bare)
        with pytest.raises(Refused):
            table.command({"type": "corners", "corners": corners})
        table.command({"type": "corners", "corners": corners, "insist": True})
        assert np.abs(np.subtract(table.camera_view().corners, corners)).max() < 0.05
