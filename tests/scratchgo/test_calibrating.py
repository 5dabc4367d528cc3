"""What `calibrate` says, and what it does beside a running `play`."""

from dataclasses import replace

import pytest

from scratchgo.demo_game import OPENING
from storage.home import Home
from table.table import Table
from tests.vision.live.waiting import eventually
from vision.files.photos import read_photo
from vision.reader import Reader
from webui.server import Server


def test_a_bare_file_is_calibrated_on(scratchgo, photos):
    assert "learned this set" in scratchgo("calibrate", photos[0]).out
    assert scratchgo("calibrate", photos[0], "--source", "0").status == 2


def test_a_board_in_mid_game_is_said_to_teach_nothing(scratchgo, photos):
    said = scratchgo("calibrate", photos[2]).out
    assert "learned nothing: lay out an opening" in said
    assert "Only the board's place is saved" in said


def test_a_hand_on_the_board_is_something_to_improve(scratchgo, photos, monkeypatch):
    read = Reader.read
    monkeypatch.setattr(Reader, "read", lambda *a, **k: replace(read(*a, **k), covered=True))
    said = scratchgo("calibrate", photos[0]).out
    assert "covers the board" in said
    assert "nothing to improve" not in said


@pytest.fixture
def running(home):
    folder = Home(home)
    with (
        folder.claim(),
        Table(folder) as table,
        Server(table, home=home, host="127.0.0.1", port=0) as server,
    ):
        table.watch("phone")
        folder.announce(server.site.url)
        yield table


def test_a_running_play_takes_up_the_new_profile(scratchgo, running, photos):
    assert "takes it up at once" in scratchgo("calibrate", photos[0]).out
    assert eventually(lambda: running.camera_view().calibrated)


def test_beside_a_running_play_its_camera_is_used(scratchgo, running, photos):
    early = scratchgo("calibrate", "--source", "phone")
    assert (early.status, "no picture from its camera yet" in early.err) == (1, True)
    running.push_photo(read_photo(photos[0]))
    [found] = scratchgo("calibrate", "--json").objects
    assert (found["board"], found["learned"]) == (list(OPENING), True)
