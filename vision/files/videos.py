"""Read a video file as frames with the file's own timestamps."""

import math
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Self, cast

import cv2

from vision.files.containers import is_cut_short
from vision.files.errors import FileError, TooLargeError, naming
from vision.files.kinds import FileKind, require
from vision.files.limits import MAX_FRAME_RATE, MAX_VIDEO_PIXELS
from vision.values import Frame, Image

NO_FFMPEG = (
    "this build of OpenCV has no FFmpeg, which streams and most videos need. Install another"
    " release of opencv-python"
)

_USUAL_RATE = 25.0
"""Frames a second, for a file that states none."""

_BAD_FRAMES_SKIPPED = 100
"""In a row. OpenCV reports a damaged frame and the end of the file in the same way."""

_MOST_PIXELS_ON_ONE_THREAD = 1280 * 720
"""Frames this small decode quickly, and sharing them among threads costs a tenth more CPU."""

_PAUSE = 0.25
"""Seconds without a frame that mean a recorder left out a picture because it had not changed."""

_LONGEST_SKIP = 0.45
"""Seconds. A longer gap between decoded frames may be a pause on a frame that was skipped."""

_IDLE_STEP = 0.5
"""Seconds between the frames that are given while nothing happens. Any move takes longer."""

_CAPTURE_OPTIONS = "OPENCV_FFMPEG_CAPTURE_OPTIONS"

_LONGEST_HOLD = 5.0
"""Seconds for which such a picture is repeated: longer than the referee waits to call a foul."""

_LAST_HOLD = 1.0
"""Seconds given to the last picture of such a recording, whose true length is lost."""


class Video:
    """An open video file. Raises FileError if it is missing, cut, foreign or past a limit."""

    def __init__(self, path: Path, *, skim: bool = False) -> None:
        """With `skim`, frames that no other frame depends on are not decoded, which is often half
        of them. It sets an environment variable for a moment, so no other thread may open a stream.
        """
        require(path, FileKind.VIDEO)
        self._path = path
        self._open(skim)
        stated_rate = self._capture.get(cv2.CAP_PROP_FPS)
        count = self._capture.get(cv2.CAP_PROP_FRAME_COUNT)
        self._interval = 1 / (stated_rate if 0 < stated_rate < math.inf else _USUAL_RATE)
        self.duration = count * self._interval if count > 0 else None
        """Seconds, as the file states them."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._capture.release()

    def frames(
        self, rate: float = 10.0, is_idle: Callable[[], bool] = lambda: False
    ) -> Iterator[Frame]:
        """One pass through the video, at about `rate` frames a second or fewer.

        The frames between are never converted to colour, which is a third of their cost. Where the
        file pauses on one picture, the picture is repeated, so that it is seen to hold still.
        While `is_idle` says that nothing is happening, only two frames a second are given.
        """
        step = 1 / rate
        due = previous = 0.0
        shown: Frame | None = None
        has_pauses = False
        for time in self._times():
            is_pause = not self._is_skimming and time - previous > max(_PAUSE, 2 * step)
            if shown is not None and is_pause:
                has_pauses = True
                yield from _held(shown, min(time - shown.time, _LONGEST_HOLD), step)
            previous = time
            is_due = time >= due - step / 4
            # In a file with pauses, convert every frame: we learn only from the next frame's time
            # that one must be repeated, and by then it is gone.
            if is_due or has_pauses:
                found, image = self._capture.retrieve()
                if not found:
                    continue
                shown = Frame(cast(Image, image), time)
                if is_due:
                    yield shown
                    due = time + _IDLE_STEP if is_idle() else max(due + step, time + step / 2)
        if shown is not None and has_pauses:
            yield from _held(shown, _LAST_HOLD, step)

    def _open(self, skim: bool) -> None:
        self._is_skimming = skim
        with naming(self._path), self._path.open("rb") as file:
            if is_cut_short(file):
                raise FileError(self._path, "the video is cut short; copy it again from the camera")
            with _skipping_unneeded_frames() if skim else nullcontext():
                self._capture = _capture_of(self._path, file.fileno())
        try:
            self._check()
        except FileError:
            self.close()
            raise

    def _check(self) -> None:
        width = int(self._capture.get(cv2.CAP_PROP_FRAME_WIDTH))
        height = int(self._capture.get(cv2.CAP_PROP_FRAME_HEIGHT))
        if width * height > MAX_VIDEO_PIXELS:
            limit = f"the limit of {MAX_VIDEO_PIXELS / 1e6:g} megapixels"
            raise TooLargeError(self._path, f"the video is {width}×{height} pixels, over {limit}")
        # Some releases of OpenCV leave a phone's upright video on its side unless asked.
        self._capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
        if not self._capture.isOpened() or not self._grab():
            cause = "no picture could be decoded: the video is damaged, or needs saving as H.264"
            raise FileError(self._path, cause if has_ffmpeg() else NO_FFMPEG)

    def _grab(self) -> bool:
        return any(self._capture.grab() for _ in range(_BAD_FRAMES_SKIPPED))

    def _stamp(self) -> float:
        return self._capture.get(cv2.CAP_PROP_POS_MSEC) / 1000

    def _stop_skimming(self, stamp: float) -> None:
        """Go back to the frame with this stamp, and decode every frame from there on."""
        self.close()
        self._open(skim=False)
        # From the start, since OpenCV seeks by a frame's number and a steady rate.
        while self._stamp() < stamp and self._grab():
            pass

    def _times(self) -> Iterator[float]:
        """Step through the frames, giving each one's time, which starts at 0 and only rises."""
        stamp, time, count = self._stamp(), 0.0, 1
        yield time
        while self._grab():
            if self._is_skimming and not 0 < self._stamp() - stamp <= _LONGEST_SKIP:
                self._stop_skimming(stamp)
                continue
            previous, stamp = stamp, self._stamp()
            time += stamp - previous if stamp > previous else self._interval
            count += 1
            if count > MAX_FRAME_RATE * (time + 1):
                limit = f"the limit of {MAX_FRAME_RATE} frames a second"
                raise TooLargeError(self._path, f"the video is over {limit}")
            yield time


def has_ffmpeg() -> bool:
    return cv2.videoio_registry.hasBackend(cv2.CAP_FFMPEG)


def _capture_of(path: Path, descriptor: int) -> cv2.VideoCapture:
    # FFmpeg takes "12:30.mp4" for a protocol and "100%d.jpg" for a pattern, and a Linux name that
    # is not UTF-8 crashes OpenCV. So on Linux we pass the open file descriptor instead.
    nameless = Path(f"/proc/self/fd/{descriptor}")
    name = str(nameless if nameless.exists() else path.absolute())
    if not has_ffmpeg():
        return cv2.VideoCapture(name)
    capture = cv2.VideoCapture(name, cv2.CAP_FFMPEG, [cv2.CAP_PROP_N_THREADS, 1])
    pixels = capture.get(cv2.CAP_PROP_FRAME_WIDTH) * capture.get(cv2.CAP_PROP_FRAME_HEIGHT)
    if pixels <= _MOST_PIXELS_ON_ONE_THREAD:
        return capture
    # The number of threads can be set only on opening.
    capture.release()
    return cv2.VideoCapture(name, cv2.CAP_FFMPEG)


@contextmanager
def _skipping_unneeded_frames() -> Iterator[None]:
    # OpenCV takes this setting only from the environment, as it opens a file.
    usual = os.environ.get(_CAPTURE_OPTIONS)
    os.environ[_CAPTURE_OPTIONS] = "avdiscard;nonref"
    try:
        yield
    finally:
        if usual is None:
            del os.environ[_CAPTURE_OPTIONS]
        else:
            os.environ[_CAPTURE_OPTIONS] = usual


def _held(frame: Frame, seconds: float, step: float) -> Iterator[Frame]:
    for tick in range(1, round(seconds / step)):
        yield Frame(frame.image, frame.time + tick * step)
