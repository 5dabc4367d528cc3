"""From what a person types after `--source` to a running source."""

import re
import sys
import threading
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from vision.files import kinds
from vision.files.errors import FileError
from vision.files.photos import read_photo
from vision.files.videos import Video
from vision.live.capture import ThreadedSource
from vision.live.devices import connect_stream, connect_webcam
from vision.live.phone import Phone
from vision.live.playback import Playback
from vision.live.source import Source, SourceError, SourceKind
from vision.live.webcams import ask_permission
from vision.values import Frame

STREAM_SCHEMES = ("http", "https", "rtsp", "rtsps", "rtmp", "tcp", "udp")

_WEBCAM_NUMBER = re.compile(r"[0-9]{1,2}")
"""OpenCV takes a number from 100 up as the choice of a driver."""


def is_webcam(text: str) -> bool:
    return _WEBCAM_NUMBER.fullmatch(text) is not None


def lasting_name(text: str) -> str:
    """The same source, named so that it is found again from any working folder."""
    if text == Phone.name or is_webcam(text) or "://" in text:
        return text
    return str(Path(text).absolute())


def open_source(text: str) -> Source:
    """Start a camera number, stream URL, video, photo or `phone`.

    A camera or stream that is not there is no error, since it may yet come. An unusable file or
    URL raises `SourceError`.
    """
    if text == Phone.name:
        return Phone()
    if is_webcam(text):
        return _open_webcam(int(text))
    if "://" in text:
        return ThreadedSource(SourceKind.STREAM, _stream_name(text), partial(connect_stream, text))
    try:
        return _open_file(Path(text))
    except FileError as error:
        raise SourceError(str(error)) from error


def _open_webcam(number: int) -> Source:
    if sys.platform == "darwin" and threading.current_thread() is threading.main_thread():
        ask_permission(number)
    return ThreadedSource(SourceKind.WEBCAM, str(number), partial(connect_webcam, number))


def _stream_name(url: str) -> str:
    """The URL without the two places where cameras keep a password: the user and the query."""
    try:
        parts = urlsplit(url)
        has_address = bool(parts.hostname) and parts.port != 0
    except ValueError as error:
        raise SourceError(f"the stream's address cannot be read: {error}") from error
    name = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
    if parts.scheme not in STREAM_SCHEMES:
        raise SourceError(f"{name}: a stream's address starts with {', '.join(STREAM_SCHEMES)}")
    if not has_address:
        raise SourceError(f"{name}: the stream's address names no camera")
    return name


def _open_file(path: Path) -> Source:
    kind = kinds.kind_of(path)
    if kind is kinds.FileKind.PHOTO:
        return Playback([Frame(read_photo(path), 0.0, is_photo=True)], path.name, SourceKind.PHOTO)
    if kind is kinds.FileKind.VIDEO:
        return Playback(_frames_of(Video(path)), path.name, SourceKind.VIDEO)
    raise SourceError(f"{path}: this is not a video or a photo. `scratchgo replay` may read it")


def _frames_of(video: Video) -> Iterator[Frame]:
    with video:
        yield from video.frames()
