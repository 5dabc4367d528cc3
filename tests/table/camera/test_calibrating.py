"""Calibration from the live picture, with the real reader on rendered photos."""

import numpy as np
import pytest

from calibration.calibrate import learn
from calibration.profile import load_profile
from table.camera import calibrator
from table.errors import Refused
from table.table import Table
from tests.sent import AsSent, sent
from tests.table.players import BOARDS
from tests.vision.live.waiting import eventually
from vision.files.photos import write_picture
from vision.render.photo import render_photo

SIZE = (640, 480)


@pytest.fixture(scope="module")
def opening():
    return render_photo(BOARDS[0], size=SIZE)


@pytest.fixture
def table(folder):
    with Table(folder) as table:
        yield AsSent(table)


def test_roughly_dragged_corners_snap_to_the_grid(table, opening):
    table.push_photo(opening.image)
    true = np.array(opening.corners)
    dragged = true + np.array([(7, -6), (-8, 5), (6, 7), (-5, -8)])
    table.command({"type": "corners", "corners": (dragged / SIZE).tolist()})
    assert np.abs(np.array(table.camera_view()["corners"]) * SIZE - true).max() < 6


@pytest.mark.parametrize(
    "corners",
    [
        [[0.5, 0.5]] * 4,
        [[0, 0], [0.3, 0.3], [0.6, 0.6], [1, 1]],
        [[-0.5, -0.5], [0, -0.5], [0, 0], [-0.5, 0]],
    ],
    ids=["one point", "one line", "outside the picture"],
)
def test_corners_that_hold_no_board_are_refused(table, opening, corners):
    table.push_photo(opening.image)
    before = table.camera_view()
    with pytest.raises(Refused) as caught:
        table.command({"type": "corners", "corners": corners})
    assert caught.value.code == "no-board"
    assert table.camera_view() == before


def test_calibrating_saves_a_profile_until_it_is_forgotten(table, folder, opening):
    with pytest.raises(Refused, match="no picture yet"):
        table.command({"type": "calibrate"})
    table.push_photo(opening.image)
    table.command({"type": "calibrate"})
    assert load_profile(folder.profile).lessons is not None
    view = table.camera_view()
    assert (view["calibrated"], view["board"]) == (True, list(BOARDS[0]))
    table.command({"type": "forget-calibration"})
    assert not folder.profile.exists()
    assert not table.camera_view()["calibrated"]


def test_a_corrected_point_goes_into_the_profile(table, folder, opening):
    table.push_photo(opening.image)
    table.command({"type": "correct", "points": {"E5": "."}, "revision": table.snapshot().revision})
    assert "." in load_profile(folder.profile).lessons.marks
    assert table.camera_view()["camera"]["unlearned"] == []


def test_a_corrected_stone_that_looks_like_the_other_kind_is_named_as_unlearned(table, opening):
    table.push_photo(opening.image)
    points = {"D8": "O" if BOARDS[0][1][3] == "X" else "X"}
    table.command({"type": "correct", "points": points, "revision": table.snapshot().revision})
    assert table.camera_view()["camera"]["unlearned"] == ["D8"]
    table.command({"type": "forget-calibration"})
    assert table.camera_view()["camera"]["unlearned"] == []


def test_a_photo_as_the_source_starts_a_game_and_stays_in_view(table, opening, tmp_path):
    write_picture(tmp_path / "opening.png", opening.image)
    table.watch(str(tmp_path / "opening.png"))
    assert eventually(lambda: sent(table.snapshot().state)["camera"]["status"] == "photos")
    assert sent(table.snapshot().state)["game"]["start"] == list(BOARDS[0])
    assert table.camera_view()["width"] == SIZE[0]


def test_a_point_that_could_not_be_learned_is_never_shown_as_misread_again(table, opening):
    table.push_photo(opening.image)
    truth = "O" if BOARDS[0][8][8] == "X" else "X"
    revision = table.snapshot().revision
    table.command({"type": "correct", "points": {"J1": truth}, "revision": revision})
    table.push_photo(opening.image)
    assert table.camera_view()["board"][8][8] == truth
    assert BOARDS[1][8] == BOARDS[0][8]
    table.push_photo(render_photo(BOARDS[1], size=SIZE).image)
    assert table.camera_view()["camera"]["doubt"] == ["J1"]


def test_a_correction_is_shown_though_a_picture_arrives_while_it_is_learned(
    table, opening, monkeypatch
):
    def learn_during_a_photo(*arguments):
        table.push_photo(opening.image)
        return learn(*arguments)

    table.push_photo(opening.image)
    monkeypatch.setattr(calibrator, "learn", learn_during_a_photo)
    table.command({"type": "correct", "points": {"J1": "."}, "revision": table.snapshot().revision})
    assert table.camera_view()["board"][8][8] == "."


def test_the_board_is_found_again_after_corners_that_hold_nothing(table, opening):
    table.push_photo(opening.image)
    beside = [[0.01, 0.1], [0.12, 0.1], [0.12, 0.3], [0.01, 0.3]]
    table.command({"type": "corners", "corners": beside, "insist": True})
    assert table.camera_view()["board"] != list(BOARDS[0])
    table.command({"type": "find-board"})
    table.push_photo(opening.image)
    assert table.camera_view()["board"] == list(BOARDS[0])
