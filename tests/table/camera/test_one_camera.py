"""Only a person changes a source that a person chose."""

import json

import pytest

from storage.settings import SavedSettings
from table.camera import source_selector
from table.camera.source_selector import Sender
from table.errors import Refused
from table.roles import Role
from tests.table.players import BOARDS, picture
from tests.vision.live.waiting import eventually
from tools.browser import IdleCamera
from tools.mjpeg_camera import MjpegCamera
from vision.files.photos import write_picture
from vision.live import phone
from vision.live.playback import Playback
from vision.values import Frame

MUM, DAD = Sender("mum"), Sender("dad")


def camera_of(players):
    camera = players.state["camera"]
    return camera["kind"], camera["status"]


def is_refused(push, sender):
    try:
        push(picture(), sender)
    except Refused as refusal:
        return refusal.code == "not-now"
    return False


@pytest.fixture(autouse=True)
def no_webcam(monkeypatch):
    monkeypatch.setattr(source_selector, "first_webcam", lambda: None)


@pytest.fixture
def stream():
    with MjpegCamera() as camera:
        yield camera


def test_no_phone_or_photo_takes_the_source_from_a_stream_that_sees_no_board(players, stream):
    players.table.watch(stream.url)
    assert is_refused(players.table.push_frame, MUM)
    assert is_refused(players.table.push_photo, MUM)
    assert camera_of(players)[0] == "stream"


def test_a_page_gives_the_source_back_to_the_stream_even_after_a_restart(sit_down, stream):
    players = sit_down()
    players.table.watch(stream.url.replace("//", "//me:s3cret@") + "/s3cret?key=s3cret")
    assert "s3cret" not in json.dumps(players.table.camera_view())
    players.table.push_photo(picture(), Sender("mum", insists=True))
    players.table.close()
    players = sit_down()
    players.table.watch(None)
    view = players.table.camera_view()
    assert (view["source"], view["given"]) == ("phone", f"http://127.0.0.1:{stream.port}")
    with pytest.raises(Refused, match="players' key"):
        players.table.command({"type": "source", "source": view["given"]}, Role.CAMERA)
    players.say("source", source=view["given"])
    assert eventually(lambda: camera_of(players) == ("stream", "live"))
    assert is_refused(players.table.push_photo, MUM)


@pytest.mark.parametrize("sees_board", [False, True])
def test_a_webcam_that_nobody_chose_gives_way_unless_it_has_seen_a_board(
    players, monkeypatch, sees_board
):
    monkeypatch.setattr(source_selector, "first_webcam", lambda: 0)
    monkeypatch.setattr(source_selector, "open_source", lambda _: IdleCamera())
    players.table.watch(None)
    players.show(BOARDS[0] if sees_board else None, None)
    assert is_refused(players.table.push_frame, MUM) == sees_board


def test_a_second_phone_is_turned_away_until_somebody_taps(players):
    players.table.watch("phone")
    assert not is_refused(players.table.push_frame, MUM)
    assert is_refused(players.table.push_frame, DAD)
    assert is_refused(players.table.push_photo, DAD)
    assert not is_refused(players.table.push_frame, Sender("dad", insists=True))
    assert is_refused(players.table.push_frame, MUM)
    assert not is_refused(players.table.push_frame, DAD)


def test_a_phone_that_has_gone_is_replaced_without_a_tap(players, monkeypatch):
    players.table.push_frame(picture(), MUM)
    monkeypatch.setattr(phone, "GONE_SECONDS", -1)
    assert not is_refused(players.table.push_frame, DAD)


def test_a_phone_may_change_its_own_mode_and_anyone_may_take_the_next_photo(players):
    players.table.push_frame(picture(), MUM)
    assert not is_refused(players.table.push_photo, MUM)
    assert is_refused(players.table.push_frame, DAD)
    assert not is_refused(players.table.push_photo, DAD)
    assert not is_refused(players.table.push_frame, DAD)


def test_a_file_is_never_played_again_unasked(sit_down, home, tmp_path):
    path = tmp_path / "opening.png"
    write_picture(path, picture())
    sit_down().table.watch(str(path))
    assert SavedSettings(home / "settings.json").current.source is None
    # As the first release left it.
    SavedSettings(home / "settings.json").remember(source=str(path))
    players = sit_down()
    players.table.watch(None)
    assert camera_of(players) == ("phone", "waiting")


@pytest.mark.parametrize("source", [None, "phone"])
@pytest.mark.parametrize(("photos", "status"), [(2, "photos"), (0, "waiting")])
def test_a_game_in_photo_mode_is_resumed_in_photo_mode(sit_down, source, photos, status):
    players = sit_down()
    for rows in (None, *BOARDS[:photos]):
        players.watcher.rows = rows
        players.table.push_photo(picture())
    players.table.close()
    players = sit_down()
    players.table.watch(source)
    assert camera_of(players) == ("phone", status)
    assert not is_refused(players.table.push_frame, MUM)


def test_the_demo_can_be_watched_again(players):
    def frames():
        for count, rows in enumerate(BOARDS):
            players.watcher.rows = rows
            yield Frame(picture(), count / 1000)

    sources = players.table.sources
    sources.demo = lambda: Playback(frames(), "demo")
    players.table.watch(sources.demo())
    for game in (1, 2):
        assert eventually(lambda: camera_of(players) == ("demo", "ended"))
        assert (players.match["id"], players.game["status"]) == (game, "finished")
        players.say("source", source="demo")
