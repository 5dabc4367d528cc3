from pathlib import Path

import cv2
import numpy as np
import pytest

from tests.vision.scenes import EMPTY, LATE, OPENING, on_larger_board, photo, with_hand
from vision.files.photos import read_photo
from vision.geometry import grid_from, outline, project
from vision.reader import Reader
from vision.render.camera import aim
from vision.render.decoys import DECOYS
from vision.render.photo import Studio
from vision.render.scene import Recipe, random_scene
from vision.values import NoBoard

SAMPLES = sorted((Path(__file__).parents[2] / "sample_images").glob("*.jpg"))

read = Reader().read


@pytest.mark.parametrize("rows", [OPENING, LATE, EMPTY], ids=["opening", "late", "empty"])
def test_a_board_is_found_and_read_unaided(rows):
    reading = read(photo(rows).image)
    assert reading.rows == rows
    assert reading.sure
    assert np.abs(np.subtract(reading.corners, photo(rows).corners)).max() < 4


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_each_sample_image_matches_its_diagram(path):
    assert list(read(read_photo(path)).rows) == path.with_suffix(".txt").read_text().split()


def test_the_top_is_the_side_nearest_the_top_of_the_picture():
    upside_down = cv2.rotate(photo(LATE).image, cv2.ROTATE_180)
    assert read(upside_down).rows == tuple(row[::-1] for row in LATE[::-1])


@pytest.mark.parametrize(
    ("cell", "tilt", "azimuth"), [(38, 60, 0), (36, 55, 35), (15, 20, 10)], ids=str
)
def test_a_low_or_distant_camera_still_reads(cell, tilt, azimuth):
    studio = Studio(1, (640, 480))
    studio.camera = aim(4, (640, 480), cell=cell, tilt=tilt, azimuth=azimuth)
    assert read(studio.shoot(LATE, prisoners=(9, 14))).rows == LATE


def test_a_small_board_is_found_in_a_large_picture():
    studio = Studio(1, (640, 480))
    studio.camera = aim(4, (1920, 1080), cell=15, tilt=20)
    assert read(studio.shoot(LATE)).rows == LATE


def shot_with_one_stone_moved(row, column, step):
    studio = Studio(1, (640, 480))
    studio.places[row * 9 + column] = np.add((column, row), step)
    return read(studio.shoot(LATE))


def test_a_stone_a_third_of_a_cell_off_is_on_its_point():
    assert shot_with_one_stone_moved(4, 2, (0.32, 0)).rows == LATE


def test_a_stone_between_two_points_puts_both_in_doubt():
    reading = shot_with_one_stone_moved(4, 2, (0.5, 0))
    assert reading.rows == (*LATE[:4], ".O??.OO.X", *LATE[5:])
    assert reading.crooked == ((4, 2), (4, 3))


@pytest.mark.parametrize(
    "gains", [(0.7, 1.1, 0.7), (0.45, 0.8, 1.1), (1.25, 0.95, 0.6)], ids=["green", "warm", "cold"]
)
def test_coloured_light_changes_nothing(gains):
    image = np.clip(photo(LATE).image * np.array(gains), 0, 255).astype(np.uint8)
    assert read(image).rows == LATE


def test_a_point_burnt_out_by_glare_is_not_called_empty():
    sparse = (*EMPTY[:4], "..X.O....", *EMPTY[5:])
    spot = project(grid_from(photo(sparse).corners, 9), (4, 4))[0].astype(int)
    image = cv2.circle(photo(sparse).image.copy(), spot.tolist(), 58, (255, 255, 255), -1)
    rows = read(image).rows
    assert rows[4][4] in "?O"
    assert (rows[3][4], rows[5][4], rows[4][2]) == ("?", "?", "X")


def test_prisoners_lined_up_like_a_tenth_row_are_not_the_board():
    studio = Studio(1, (640, 480))
    studio.places = np.vstack([studio.places, [(x, 9) for x in range(9)]])
    assert read(studio.shoot((*OPENING, "XXXOOOO.."))).rows == OPENING
    assert read(studio.shoot((*OPENING, "OOOOOOOOO"))).rows == OPENING


@pytest.mark.parametrize("seed", range(6))
def test_nothing_is_said_of_the_points_under_a_hand(seed):
    image, under = with_hand(photo(OPENING), seed)
    reading = read(image)
    assert reading.covered
    assert {reading.rows[row][column] for row, column in under} == {"?"}
    assert all(a in (b, "?") for a, b in zip("".join(reading.rows), "".join(OPENING), strict=True))


@pytest.mark.parametrize("kind", DECOYS)
def test_other_grids_are_no_board(kind):
    scene = random_scene(np.random.default_rng(7), Recipe(LATE, decoy=kind, harshness=0))
    assert isinstance(read(scene.image), NoBoard)


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (480, 640)])
def test_a_blank_picture_of_any_shape_is_no_board(shape):
    assert read(np.full((*shape, 3), 128, np.uint8)) is NoBoard.NOT_FOUND


def test_a_board_that_runs_out_of_the_picture_is_not_guessed_at():
    assert read(photo(LATE).image[:, :390]) is NoBoard.CUT_OFF


@pytest.mark.parametrize(("lines", "reason"), [(13, NoBoard.SIZE_13), (19, NoBoard.SIZE_19)])
def test_a_larger_board_is_named_unless_its_size_is_given(lines, reason):
    rows = on_larger_board((*LATE[:5], *EMPTY[:4]), lines, 2, 3)
    image = photo(rows, size=(720, 600)).image
    assert read(image) is reason
    assert read(image, lines).rows == rows


def test_a_larger_board_is_named_though_rows_of_stones_lie_beside_it():
    studio = Studio(1, (720, 600), lines=13)
    studio.camera = aim(6, (720, 720), cell=36, tilt=10)
    studio.places = np.vstack([studio.places, [(x, y) for y in (13, 14) for x in range(13)]])
    rows = on_larger_board((*LATE[:5], *EMPTY[:4]), 13, 2, 3)
    assert read(studio.shoot((*rows, "X" * 13, "O" * 13))) is NoBoard.SIZE_13


@pytest.mark.parametrize(("lines", "top", "left"), [(13, 0, 0), (13, 2, 2), (19, 7, 3)])
def test_an_opening_marks_the_playing_area_on_a_larger_board(lines, top, left):
    rows = on_larger_board(OPENING, lines, top, left)
    assert read(photo(rows, size=(720, 600)).image).rows == OPENING


def test_corners_pick_out_part_of_a_larger_board():
    studio = Studio(1, (720, 600), lines=13)
    part = cv2.perspectiveTransform(np.add(outline(9), (3, 2))[None], studio.camera.view)[0]
    reading = read(studio.shoot(on_larger_board(LATE, 13, 2, 3)), corners=part + 4)
    assert reading.rows == LATE


@pytest.mark.parametrize("rows", [OPENING, EMPTY], ids=["opening", "empty"])
def test_rough_corners_in_any_order_snap_to_the_grid(rows):
    true = np.array(photo(rows).corners)
    rough = np.add(true, [(22, -14), (-18, 20), (25, 12), (-10, -21)])
    reading = read(photo(rows).image, corners=rough[[2, 0, 1, 3]])
    assert reading.rows == rows
    assert np.abs(reading.corners - true).max() < 4


@pytest.mark.parametrize(
    "corners", [[(5, 5)] * 4, [(0, 0), (9, 9), (50, 50), (99, 99)], outline(9) * 30 + 5000]
)
def test_impossible_corners_are_no_board(corners):
    assert read(photo(LATE).image, corners=corners) is NoBoard.NOT_FOUND
