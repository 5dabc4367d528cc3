import time

import cv2
import numpy as np
import pytest

from vision.files.errors import FileError
from vision.live.phone import MAX_FRAMES_A_SECOND, Phone
from vision.live.playback import Playback
from vision.live.source import SourceError, SourceKind, SourceStatus
from vision.live.sources import open_source
from vision.values import Frame

PICTURE = np.full((48, 64, 3), 120, np.uint8)


def drained(source):
    frames = []
    while source.status in (SourceStatus.CONNECTING, SourceStatus.LIVE):
        if (frame := source.take(0.01)) is not None:
            frames.append(frame)
    return frames


def test_a_film_loses_no_frame_to_a_slow_consumer():
    film = Playback((Frame(PICTURE, count / 1000) for count in range(50)), "film")
    first = film.take(0)
    time.sleep(0.1)
    assert [frame.time for frame in (first, *drained(film))] == [n / 1000 for n in range(50)]
    assert film.status is SourceStatus.ENDED


def test_a_frame_is_not_given_before_its_time():
    film = Playback([Frame(PICTURE, 5.0), Frame(PICTURE, 3600.0)], "film")
    assert film.take(0).time == 5.0
    assert film.take(0.01) is None
    assert film.status is SourceStatus.LIVE


def test_a_film_that_breaks_off_has_failed_and_not_ended():
    def frames():
        yield Frame(PICTURE, 0.0)
        raise FileError("film.mp4", "it is cut short")

    film = Playback(frames(), "film.mp4")
    assert len(drained(film)) == 1
    assert film.status is SourceStatus.FAILED


def test_a_video_file_is_played(tmp_path):
    path = tmp_path / "film.avi"
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 10, (64, 48))
    for _ in range(3):
        writer.write(PICTURE)
    writer.release()
    source = open_source(str(path))
    assert (source.kind, source.name) == (SourceKind.VIDEO, "film.avi")
    assert [frame.time for frame in drained(source)] == pytest.approx([0, 0.1, 0.2])


def test_a_photo_is_given_once_and_its_silence_is_no_fault(tmp_path):
    path = tmp_path / "盤.png"
    path.write_bytes(cv2.imencode(".png", PICTURE)[1].tobytes())
    source = open_source(str(path))
    assert [frame.is_photo for frame in drained(source)] == [True]
    assert source.status is SourceStatus.PHOTOS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("nothing.mp4", "nothing.mp4"),
        (".", "not a video or a photo"),
        ("", "not a video or a photo"),
        ("ftp://127.0.0.1/video", "starts with http"),
        ("http://", "names no camera"),
        ("http://127.0.0.1:port/", "cannot be read"),
    ],
)
def test_an_unusable_source_is_named_with_its_cause(text, cause):
    with pytest.raises(SourceError, match=cause):
        open_source(text)


def test_a_phone_is_awaited_then_live_then_in_photo_mode():
    phone = Phone()
    assert phone.status is SourceStatus.WAITING
    assert phone.push(PICTURE)
    assert phone.status is SourceStatus.LIVE
    assert phone.take(0).image is PICTURE
    assert Phone(takes_photos=True).status is SourceStatus.PHOTOS


def test_a_flood_of_frames_is_refused(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 7.0)
    phone = Phone()
    assert sum(phone.push(PICTURE) for _ in range(100)) == MAX_FRAMES_A_SECOND
    monkeypatch.setattr(time, "monotonic", lambda: 8.0)
    assert phone.push(PICTURE)
