"""Read a film's parts, or a series of photos, as one run of frames."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from recordings.events import Skipped, Unusable
from recordings.inputs import InputFile
from recordings.order import in_taken_order
from vision.files.containers import video_taken_at
from vision.files.errors import FileError
from vision.files.videos import Video
from vision.values import Frame

_BETWEEN_PARTS = 0.1
"""Seconds from the last frame of one part to the first frame of the next."""

_PAUSE = 25.0
"""Seconds between two parts in which moves may have been missed. The referee allows for that
once the board has been out of view for 20."""

_EARLIEST = datetime(2005, 1, 1, tzinfo=UTC)
"""A camera whose clock was never set says 1904, 1970 or 2000. That still gives the order."""


@dataclass(frozen=True, eq=False, kw_only=True)
class RecordedFrame(Frame):
    file: InputFile
    seconds: float
    """Since the start of its own file."""
    taken: datetime
    done: float
    """The share of the recording that came before it."""


@dataclass(frozen=True)
class FilmingPaused:
    """Nobody saw the board from this time, on the frames' clock, until the next frame."""

    time: float


def film_frames(
    files: Sequence[InputFile], is_idle: Callable[[], bool]
) -> Iterator[RecordedFrame | FilmingPaused | Unusable]:
    """Every part is checked before the first frame is given, so a cut part gives no half game."""
    parts, file = in_taken_order(files, video_taken_at), files[0]
    try:
        total = 0.0
        # A film in one file is checked by being opened below.
        for file, _ in parts if len(parts) > 1 else ():
            with Video(file.path) as video:
                total += video.duration or 0
        time = played = 0.0
        ended: datetime | None = None
        for file, taken in parts:
            with Video(file.path, skim=True) as video:
                length = video.duration or 0.0
                stated = _believable(taken)
                began = stated or file.modified - timedelta(seconds=length)
                # A camera may give every part of one recording the same time.
                began = max(began, ended or began)
                if stated and ended and (stated - ended).total_seconds() >= _PAUSE:
                    yield FilmingPaused(time)
                    time += _PAUSE
                start = time
                for frame in video.frames(is_idle=is_idle):
                    time = start + frame.time
                    yield RecordedFrame(
                        frame.image,
                        time,
                        file=file,
                        seconds=frame.time,
                        taken=began + timedelta(seconds=frame.time),
                        done=min((played + frame.time) / (total or length or math.inf), 1),
                    )
            time, played = time + _BETWEEN_PARTS, played + length
            ended = began + timedelta(seconds=length)
    except FileError as error:
        yield file.unusable(error)


def photo_frames(files: Sequence[InputFile]) -> Iterator[RecordedFrame | Skipped | Unusable]:
    """Each frame's time is its photo's place in the series."""
    # A film needs no Pillow.
    from vision.files.photos import photo_taken_at, read_photo

    has_read = False
    for index, (file, taken) in enumerate(in_taken_order(files, photo_taken_at)):
        try:
            image, taken = read_photo(file.path), _believable(taken) or file.modified
        except FileError as error:
            is_last_hope = index == len(files) - 1 and not has_read
            yield file.unusable(error) if is_last_hope else file.skipped(error)
            continue
        has_read = True
        yield RecordedFrame(
            image, index, True, file=file, seconds=0, taken=taken, done=index / len(files)
        )


def _believable(taken: datetime | None) -> datetime | None:
    # Some cameras write local time where UTC belongs, which can be up to 14 hours ahead.
    latest = datetime.now(UTC) + timedelta(days=1)
    return taken if taken and _EARLIEST <= taken <= latest else None
