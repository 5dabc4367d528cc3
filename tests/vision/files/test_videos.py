import os
import shutil
import subprocess
import sys
from datetime import UTC, datetime

import numpy as np
import pytest

from vision.files import videos
from vision.files.containers import video_taken_at
from vision.files.errors import FileError, TooLargeError
from vision.files.videos import Video

# OpenCV's wheels cannot write the formats that phones do.
pytestmark = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="needs ffmpeg")

H264 = ("-c:v", "libx264", "-pix_fmt", "yuv420p")
HEVC = ("-c:v", "libx265", "-pix_fmt", "yuv420p10le", "-x265-params", "log-level=none")


def ffmpeg(*arguments, data=None):
    subprocess.run(["ffmpeg", "-v", "error", *map(str, arguments)], input=data, check=True)


def film(path, *options, rate=30, seconds=2):
    """A clock: the brightness is 100 times the time. The top left corner is white."""
    frames = np.zeros((round(rate * seconds), 64, 96), np.uint8)
    frames[:] = (np.arange(len(frames)) * 100 / rate)[:, None, None]
    frames[:, :16, :16] = 255
    raw = ("-f", "rawvideo", "-pix_fmt", "gray", "-s", "96x64", "-r", rate, "-i", "-")
    ffmpeg(*raw, *options, path, data=frames.tobytes())
    return path


def frames_of(path, skim=False):
    with Video(path, skim=skim) as video:
        return list(video.frames())


def shown_time(frame):
    return frame.image[24:40, 24:40].mean() / 100


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("game.mp4", H264),
        ("対局.MOV", HEVC),
        ("game.mkv", H264),
        ("game.mts", H264),
        ("game.avi", ("-c:v", "mjpeg")),
    ],
)
def test_a_video_gives_ten_frames_a_second_at_their_own_times(tmp_path, name, options):
    frames = frames_of(film(tmp_path / name, *options))
    assert [frame.time for frame in frames] == pytest.approx(np.arange(20) / 10, abs=0.01)
    assert [shown_time(frame) for frame in frames] == pytest.approx(np.arange(20) / 10, abs=0.06)


@pytest.mark.parametrize(("rate", "count"), [(5, 10), (10, 20), (25, 20), (60, 21)])
def test_faster_videos_are_thinned_and_slower_ones_are_not(tmp_path, rate, count):
    assert len(frames_of(film(tmp_path / "game.mp4", *H264, rate=rate))) == count


def test_a_rotated_mov_comes_out_upright(tmp_path):
    side, turned = film(tmp_path / "side.mp4", *H264, seconds=0.2), tmp_path / "turned.mov"
    ffmpeg("-i", side, "-c", "copy", turned)
    # The track's matrix, as a phone held upright writes it: a quarter turn clockwise.
    data = bytearray(turned.read_bytes())
    matrix = data.rindex(b"tkhd") + 44
    data[matrix : matrix + 20] = np.array([0, 1 << 16, 0, -(1 << 16), 0], ">i4").tobytes()
    turned.write_bytes(data)
    image = frames_of(turned)[0].image
    assert image.shape == (96, 64, 3)
    assert image[4, -4].min() > 200


@pytest.mark.parametrize("skim", [False, True])
def test_a_picture_that_a_variable_rate_pauses_on_is_seen_to_hold_still(tmp_path, skim):
    pause = ("-vf", "select='not(between(t,0.01,0.5)+between(t,0.99,1.7))'", "-vsync", "vfr")
    frames = frames_of(film(tmp_path / "game.mp4", *pause, *H264), skim)
    times = [frame.time for frame in frames]
    assert np.diff(times).min() > 0 and np.diff(times).max() < 0.2
    held = [shown_time(frame) for frame in frames if 1.0 < frame.time < 1.7]
    assert held == pytest.approx([0.97] * 7, abs=0.025)


@pytest.mark.parametrize(
    ("name", "options"),
    [("a.mp4", ()), ("a.mp4", ("-movflags", "faststart")), ("a.mkv", ()), ("a.avi", ())],
)
def test_a_cut_video_is_refused_on_opening(tmp_path, name, options):
    path = film(tmp_path / name, *H264, *options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 9 // 10])
    with pytest.raises(FileError, match=f"{name}: the video is cut short"):
        Video(path)


def test_a_video_with_no_picture_is_refused_and_ffmpeg_keeps_quiet(tmp_path, capfd):
    (tmp_path / "a.mp4").write_bytes(b"\0\0\0\x10ftypisom\0\0\0\0")
    with pytest.raises(FileError, match="no picture could be decoded"):
        Video(tmp_path / "a.mp4")
    assert capfd.readouterr() == ("", "")


def test_frame_size_and_rate_have_limits(tmp_path, monkeypatch):
    path = film(tmp_path / "a.mp4", *H264, rate=1000, seconds=0.6)
    with pytest.raises(TooLargeError, match="300 frames a second"):
        frames_of(path)
    monkeypatch.setattr(videos, "MAX_VIDEO_PIXELS", 96 * 64 - 1)
    with pytest.raises(TooLargeError, match="96×64 pixels"):
        Video(path)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such names")
@pytest.mark.parametrize("name", ["12:30 100%d.jpg", os.fsdecode("対局.mp4".encode("shift_jis"))])
def test_no_name_confuses_the_decoder(tmp_path, monkeypatch, name):
    path = film(tmp_path / "a.mp4", *H264, seconds=0.5).rename(tmp_path / name)
    monkeypatch.chdir(tmp_path)
    assert len(frames_of(path.relative_to(tmp_path))) == 5


def test_while_nothing_happens_two_frames_a_second_are_given(tmp_path):
    times = []
    with Video(film(tmp_path / "a.mp4")) as video:
        for frame in video.frames(is_idle=lambda: times[-1] < 0.8):
            times.append(round(frame.time, 1))
    assert times[:5] == [0, 0.5, 1, 1.1, 1.2]


def with_b_frames(count):
    return (*H264, "-x264-params", f"bframes={count}:b-adapt=0:b-pyramid=none:scenecut=0")


def test_skimming_leaves_out_only_frames_that_no_other_needs(tmp_path):
    frames = frames_of(film(tmp_path / "a.mp4", *with_b_frames(1), rate=10, seconds=1.1), True)
    assert [frame.time for frame in frames] == pytest.approx(np.arange(6) / 5)
    assert [shown_time(frame) for frame in frames] == pytest.approx(np.arange(6) / 5, abs=0.03)
    assert "OPENCV_FFMPEG_CAPTURE_OPTIONS" not in os.environ


def test_skimming_stops_where_it_would_leave_half_a_second_unseen(tmp_path):
    frames = frames_of(film(tmp_path / "a.mp4", *with_b_frames(7), rate=10), skim=True)
    assert [shown_time(frame) for frame in frames] == pytest.approx(np.arange(20) / 10, abs=0.03)


def test_a_film_that_an_iphone_sent_later_is_dated_when_it_was_taken(tmp_path):
    sent = ("-metadata", "creation_time=2025-06-01T00:00:00Z", "-movflags", "use_metadata_tags")
    taken = ("-metadata", "com.apple.quicktime.creationdate=2025-05-05T10:02:03+0900")
    path = film(tmp_path / "a.mov", *H264, *sent, *taken, seconds=0.1)
    assert video_taken_at(path) == datetime(2025, 5, 5, 1, 2, 3, tzinfo=UTC)
