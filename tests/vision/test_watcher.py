import cv2
import numpy as np
import pytest

from tests.vision.scenes import LATE, OPENING, PUSHED, on_larger_board, photo, with_hand
from tests.vision.watching import Camera, moved
from vision.locator import BoardLocator
from vision.render.film import render_film
from vision.values import Frame, NoBoard, Sight
from vision.watcher import Watcher


def test_each_still_board_of_a_film_is_read_once():
    watcher = Watcher()
    seen = [watcher.see(frame) for frame in render_film([OPENING, PUSHED], size=(640, 480))]
    assert [one.reading.rows for one in seen if one.reading] == [OPENING, PUSHED]
    assert Sight.MOVING in {one.sight for one in seen}


def test_a_hand_that_only_pauses_is_not_read_and_a_change_of_light_is():
    camera = Camera()
    camera.show(photo(OPENING).image)
    camera.show(with_hand(photo(PUSHED))[0], seconds=0.6)
    assert camera.last.sight is Sight.MOVING
    half_lit = photo(PUSHED).image.copy()
    half_lit[:, :320] //= 2
    assert camera.show(half_lit) == [PUSHED]


def test_a_resting_hand_gives_no_reading_however_long_it_stays():
    camera = Camera()
    camera.show(photo(OPENING).image)
    assert camera.show(with_hand(photo(PUSHED))[0], seconds=8) == []
    assert camera.last.sight is Sight.COVERED
    assert camera.show(photo(PUSHED).image) == [PUSHED]


def test_something_that_stays_over_a_corner_leaves_only_its_points_in_doubt():
    def under_a_finger(rows):
        return with_hand(photo(rows), reach=(1, 7), towards=0.75 * np.pi)[0]

    camera = Camera()
    camera.show(photo(OPENING).image)
    assert camera.show(under_a_finger(OPENING), seconds=5) == []
    assert camera.show(under_a_finger(OPENING), seconds=3) != []
    (board,) = camera.show(under_a_finger(PUSHED))
    assert (board[:6], board[8][0]) == (PUSHED[:6], "?")


def test_a_hand_that_lies_where_the_board_used_to_be_does_not_hide_it():
    camera = Camera(expected=OPENING)
    camera.show(photo(OPENING).image)
    beside = with_hand(photo(PUSHED), reach=(-1.5, 4), towards=np.pi)[0]
    assert camera.show(moved(beside, x=117)) == [PUSHED]


def test_a_trembling_camera_is_read_as_soon_as_a_steady_one():
    trembling = [moved(photo(LATE).image, x, y) for x, y in [(0, 0), (2, -1), (-1, 2)]]
    assert Camera().show(*trembling, seconds=0.4) == [LATE]


def test_drifting_exposure_is_not_movement():
    camera, image = Camera(), photo(OPENING).image
    camera.show(image)
    for gain in (0.97, 0.94, 0.91):
        assert camera.show(cv2.convertScaleAbs(image, alpha=gain)) == []
        assert camera.last.sight is Sight.STEADY


def test_a_shaking_camera_is_read_once_two_readings_agree():
    shaking = [moved(photo(LATE).image, x, y) for x, y in [(0, 0), (17, 9), (-12, 16)]]
    assert set(Camera().show(*shaking, seconds=4)) == {LATE}


@pytest.fixture
def reads(monkeypatch):
    """The times at which the nets were run."""
    times, locate = [], BoardLocator.locate

    def noting(self, frame, expected):
        times.append(frame.time)
        return locate(self, frame, expected)

    monkeypatch.setattr(BoardLocator, "locate", noting)
    return times


def half_shaded(image):
    return (image * np.interp(np.arange(640), [280, 360], [0.5, 1])[:, None]).astype(np.uint8)


CHANGES = {"shade": half_shaded, "drift": lambda image: moved(image, 13, -9)}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_the_games_position_is_known_again_without_the_nets_and_a_move_is_not(reads, change):
    camera = Camera(expected=OPENING)
    camera.show(photo(OPENING).image)
    assert camera.show(change(photo(OPENING).image)) == [OPENING]
    assert len(reads) == 1
    assert camera.show(change(photo(PUSHED).image)) == [PUSHED]


def test_a_board_that_the_referee_did_not_accept_is_read_afresh_in_a_new_light(reads):
    camera = Camera(expected=OPENING)
    camera.show(photo(PUSHED).image)
    assert camera.show(half_shaded(photo(PUSHED).image)) == [PUSHED]
    assert len(reads) == 2


def test_a_picture_that_was_restless_is_left_alone_once_it_rests():
    camera, image = Camera(), photo(LATE).image
    camera.show(image, moved(image, 17, 9), seconds=3)
    assert camera.show(image) == [LATE]
    assert camera.show(image, seconds=3) == []


def test_a_camera_that_has_drifted_is_not_expected_to_hold_still():
    camera = Camera(expected=OPENING)
    camera.show(photo(OPENING).image)
    camera.show(moved(photo(OPENING).image, 13, -9))
    swaying = [moved(photo(PUSHED).image, x, y) for x, y in [(13, -9), (0, 0), (13, 9)]]
    assert set(camera.show(*swaying, seconds=1.3)) == {PUSHED}


def test_a_hand_that_keeps_moving_is_not_read(reads):
    camera = Camera()
    camera.show(photo(OPENING).image)
    camera.show(photo(PUSHED).image)
    hands = [with_hand(photo(PUSHED), reach=(x, 5))[0] for x in (2, 4, 6)]
    assert camera.show(*hands, seconds=5) == []
    assert (len(reads), camera.last.sight) == (2, Sight.MOVING)


BUMPS = {
    "a cell sideways": lambda image: moved(image, x=39),
    "a cell up": lambda image: moved(image, y=-36),
    "turned 60°": lambda image: moved(image, degrees=60),
    "upside down": lambda image: cv2.rotate(image, cv2.ROTATE_180),
    "portrait": lambda image: cv2.rotate(image, cv2.ROTATE_90_CLOCKWISE),
    "mirrored": lambda image: cv2.flip(image, 1),
    "resized": lambda image: cv2.resize(image, (1280, 960)),
}


@pytest.mark.parametrize("bump", BUMPS)
def test_after_a_bump_the_coordinates_stay_on_the_same_side(bump):
    camera = Camera(expected=OPENING)
    camera.show(photo(OPENING).image)
    assert camera.show(BUMPS[bump](photo(PUSHED).image)) == [PUSHED]


def test_the_playing_area_of_a_larger_board_is_followed_through_a_nudge():
    image = photo(on_larger_board(LATE, 13, 2, 2)).image
    camera = Camera(expected=LATE)
    assert camera.show(image) == [LATE]
    assert camera.show(moved(image, x=30)) == [LATE]


def test_a_board_that_is_taken_away_is_searched_for_until_it_is_back():
    camera, image = Camera(), photo(LATE).image
    camera.show(image)
    assert camera.show(np.full_like(image, 90)) == []
    assert (camera.last.sight, camera.last.no_board) == (Sight.SEARCHING, NoBoard.NOT_FOUND)
    assert camera.show(image) == [LATE]


def test_photos_are_read_at_once_from_any_side():
    watcher = Watcher()
    watcher.see(Frame(photo(OPENING).image, 0, is_photo=True))
    watcher.expect(OPENING)
    from_opposite = cv2.rotate(photo(PUSHED, seed=5).image, cv2.ROTATE_180)
    assert watcher.see(Frame(from_opposite, 0, is_photo=True)).reading.rows == PUSHED
